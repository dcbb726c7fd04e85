"""The commands that use the library: import, list and export."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import click

from robocompanion.campaign.level_ups.review import review_of
from robocompanion.cli.common import FILE, echo_json, echo_lines, files_argument, json_option, printable
from robocompanion.cli.encoding import chosen_encoding, encoding_option, tell_encodings
from robocompanion.cli.progress import watching
from robocompanion.core.errors import UserError
from robocompanion.core.words import counted
from robocompanion.files.exports.exporting import Audience, every_campaign, export
from robocompanion.files.imports.flagged import flag_lines
from robocompanion.files.imports.homes import Answers
from robocompanion.files.imports.importing import Resolution, carry_out
from robocompanion.files.imports.incoming import read_incoming
from robocompanion.files.imports.namesakes import Doubt, unit_name
from robocompanion.files.imports.planning import ImportPlan, plan_import
from robocompanion.files.stat_blocks import noted_lines
from robocompanion.store.documents import DocumentType, Entry, tally
from robocompanion.store.library import Library

LISTED: tuple[DocumentType, ...] = ("sheet", "encounter", "fight", "log", "preset")


def _campaign_named(library: Library, name: str) -> str:
    campaigns = library.campaigns()
    found = [each.id for each in campaigns if name.casefold() in (each.name.casefold(), each.id)]
    if len(found) > 1:
        raise UserError(f"Several campaigns are called “{name}”. Give one of their ids: {', '.join(found)}.")
    if not found:
        names = printable(", ".join(each.name for each in campaigns)) or "none"
        raise UserError(f"There is no campaign “{name}”. The library has: {names}.")
    return found[0]


@click.command("import")
@files_argument
@encoding_option
@click.option(
    "--on-conflict",
    type=click.Choice([each.value for each in Resolution]),
    default=Resolution.BOTH.value,
    show_default=True,
    help="Where the library has another version of something: keep that, replace it, keep both, or update a character "
    "with the player’s build and the referee’s budget and awards.",
)
@click.option("--from", "sender", type=click.Choice(["player", "referee"]), help="Who sent it, for an update.")
@click.option("--dry-run", is_flag=True, help="Show what differs, and change nothing.")
@click.option("--campaign", metavar="NAME", help="The campaign for sheets and encounters of its game.")
@click.pass_obj
def import_command(
    path: Path | None,
    files: tuple[Path, ...],
    on_conflict: str,
    sender: str | None,
    dry_run: bool,
    campaign: str | None,
) -> None:
    """Add exported files and stat blocks to the library.

    Either all of them go in or none does, and Undo in the app takes them out again.
    """
    with watching("Reading") as progress:
        batches = read_incoming(files, progress, chosen_encoding())
    passages = [each for incoming in batches for each in incoming.passages]
    tell_encodings(passages)
    resolution = Resolution(on_conflict)
    with Library(path, only_to_read=dry_run) as library:
        into = _campaign_named(library, campaign) if campaign else ""
        is_update = resolution is Resolution.UPDATE or any(each.for_players for each in batches)
        answers = Answers(home=into if is_update else "", from_referee=sender == "referee" if sender else None)
        if resolution is Resolution.UPDATE and not dry_run:  # Asked first, so that nobody waits on a question.
            doubts = plan_import(library, batches, into, answers=answers).doubts
            answers = replace(answers, characters={each.unit[0].id: _ask_who(each) for each in doubts})
        lock = library.file.snapshot() if dry_run else library.file.transaction(catch_up=True)
        with lock, watching("Importing") as progress:
            plan = plan_import(library, batches, into, progress, answers)
            if into and not any(home.id == into for _, home in plan.homes):
                raise UserError(f"“{campaign}” can take nothing here: only sheets and encounters of its own game.")
            flags = flag_lines(plan, progress)
            outcome = None if dry_run else carry_out(library, plan, lambda _: resolution, progress)
    for line in (
        *_differences(plan, is_reviewed=dry_run or is_update),
        *noted_lines(passages),
        *(f"Flag on {each}" for each in flags),
    ):
        click.echo(printable(line))
    click.echo(outcome.message if outcome else f"New: {tally(each.type for each in plan.new)}. Nothing was changed.")
    for warning in (each for incoming in batches for each in incoming.warnings):
        click.echo(printable(warning), err=True)


def _differences(plan: ImportPlan, is_reviewed: bool) -> Iterator[str]:
    yield from plan.notices
    yield from map(_doubt_words, plan.doubts)
    for level_up in plan.level_ups if is_reviewed else ():
        yield from review_of(level_up).lines()
    for conflict in plan.other_conflicts if is_reviewed else plan.conflicts:
        yield f"{conflict.document.name}: {conflict.difference}."
    if plan.level_ups and not is_reviewed:
        yield "To take a player’s build and keep your budget and awards, use: --on-conflict update"


def _doubt_words(doubt: Doubt) -> str:
    return f"“{unit_name(doubt.unit)}” may be your {' or '.join(each.label for each in doubt.candidates)}."


def _is_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def _ask_who(doubt: Doubt) -> str:
    """Return the id of the library's character that an incoming one is, or "" if it is new."""
    if not _is_terminal():
        advice = "Import it in a terminal or in the app, which ask who it is. Nothing was changed."
        raise UserError(printable(f"{_doubt_words(doubt)} {advice}"))
    offered = [("", "A new character"), *doubt.candidates]
    echo_lines(f"{number}  {label}" for number, (_, label) in enumerate(offered))
    number: int = click.prompt(
        printable(f"Who is “{unit_name(doubt.unit)}”?"), type=click.IntRange(0, len(offered) - 1)
    )
    return offered[number][0]


@click.command("list")
@json_option
@click.pass_obj
def list_command(path: Path | None, as_json: bool) -> None:
    """List what the library holds outside its trash."""
    with Library(path, only_to_read=True) as library, library.file.snapshot():
        campaigns = [_holdings(library, entry) for entry in library.campaigns()]
    if as_json:
        echo_json(_as_data(campaigns))
    elif campaigns:
        echo_lines(line for each in campaigns for line in _as_lines(each))
    else:
        click.echo("The library is empty. Add to it with: robocompanion import FILE")


class Holdings(NamedTuple):
    campaign: Entry
    game: str | None  # None where the campaign is damaged.
    entries: dict[DocumentType, list[Entry]]


def _holdings(library: Library, campaign: Entry) -> Holdings:
    game = library.unit(campaign.id)[0].body.get("game")
    return Holdings(campaign, game, {type: library.entries(campaign.id, type) for type in LISTED})


def _as_data(campaigns: list[Holdings]) -> dict[str, object]:
    data: dict[str, object] = {
        f"{type}s": [_fields(entry, home) for home in campaigns for entry in home.entries[type]] for type in LISTED
    }
    data["campaigns"] = [
        {"id": each.campaign.id, "name": each.campaign.name, "system": each.game} for each in campaigns
    ]
    return data


def _fields(entry: Entry, home: Holdings) -> dict[str, object]:
    place = {"folder": entry.folder, "campaign": home.campaign.name, "system": home.game, "id": entry.id}
    partner = {"partner": entry.partner} if entry.type == "sheet" else {}
    return {"kind": entry.kind or entry.type, "name": entry.name, **place, **partner}


def _as_lines(home: Holdings) -> Iterator[str]:
    yield f"{home.campaign.name} ({home.game or 'damaged'}): {counted(len(home.entries['sheet']), 'sheet')}"
    for type, entries in home.entries.items():
        for entry in entries:
            folder = f"{entry.folder} / " if entry.folder else ""
            yield f"  {entry.kind if type == 'sheet' else type:<10} {folder}{entry.name}"


def _ask_audience() -> str:
    if not _is_terminal():
        return Audience.REFEREE
    answer: str = click.prompt("Whom is the file for?", type=click.Choice([each.value for each in Audience]))
    return answer


@click.command("export")
@click.option("-o", "--output", required=True, type=FILE, metavar="FILE", help="The JSON file to write.")
@click.option("--campaign", metavar="NAME", help="Export only this campaign.")
@click.option(
    "--for",
    "whom",
    type=click.Choice([each.value for each in Audience]),
    help="Whom the file is for. Without this, a terminal is asked and a script gets the referee’s.",
)
@click.pass_obj
def export_command(path: Path | None, output: Path, campaign: str | None, whom: str | None) -> None:
    """Write the whole library to one file.

    The referee's holds every campaign, with its house rules, portraits, fights, secrets and trash. The players' holds
    only the house rules, the party's sheets and records, the recaps and the players' logs.
    """
    audience = Audience(whom or _ask_audience())
    with Library(path, only_to_read=True) as library, watching("Exporting") as progress:
        keys = [_campaign_named(library, campaign)] if campaign else every_campaign(library)
        with suppress(OSError):  # There is no such file, or `export` says what is wrong with it.
            if not keys and output.is_file() and output.stat().st_size:  # As after a slip in --library.
                raise UserError(f"The library {library.file.path} is empty, so {output} has been left as it is.")
        done = export(library, keys, output, progress, audience)
    click.echo(f"Exported {done.counts} to {output}.")
    if audience is Audience.REFEREE and not whom:
        click.echo("It holds the referee’s secrets. To make a file for the players, add: --for players")
    if done.warning:
        click.echo(printable(done.warning), err=True)
