"""`sheet`: stat blocks as a PDF."""

import os
from pathlib import Path
from typing import Literal

import click

from robocompanion.cli.common import FILE, printable, read_passages, require_legal, rule_option, rules_by_game
from robocompanion.cli.encoding import encoding_option
from robocompanion.cli.progress import watching
from robocompanion.cli.qt import start_qt
from robocompanion.core.errors import UserError
from robocompanion.core.game import Game
from robocompanion.core.rules.roster import Entrant, entrant
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.words import counted
from robocompanion.printing import LAYOUTS, PAPERS
from robocompanion.systems import DEFAULT_GAME, GAME_TITLES, load_game


@click.command("sheet")
@click.argument("files", nargs=-1, type=FILE)
@click.option("-o", "--output", required=True, type=FILE, metavar="OUT.pdf", help="The PDF file to write.")
@click.option(
    "--layout",
    type=click.Choice(list(LAYOUTS), case_sensitive=False),
    default="sheets",
    show_default=True,
    help="In a briefing of several files, the first is the party. A reference needs no file.",
)
@click.option("--paper", type=click.Choice(list(PAPERS), case_sensitive=False), help="By default, your country’s.")
@click.option(
    "--system", type=click.Choice(list(GAME_TITLES)), default=DEFAULT_GAME, help="For a reference with no file."
)
@encoding_option
@rule_option
@click.pass_obj
def command(
    library: Path | None,
    files: tuple[Path, ...],
    output: Path,
    layout: str,
    paper: str | None,
    system: str,
    changes: Rules,
) -> None:
    """Print character sheets, NPC cards, a briefing or the rules reference to a PDF.

    An illegal build is printed too, marked as such, and the exit status is 1.
    """
    if not files and layout != "reference":
        raise UserError("Name at least one file of stat blocks to print.")
    rosters = _rosters(files) or {load_game(system): []}
    rules = rules_by_game(list(rosters), changes)
    _refuse_to_overwrite(output, files, library)
    start_qt()
    from robocompanion.printing.job import Job, Printout, lay_out, usual_paper
    from robocompanion.printing.layouts.briefing import Briefing
    from robocompanion.printing.output import write_pdf

    title, printouts = printable(output.stem), []
    for game, roster in rosters.items():
        job = Job(game, rules[game.id], roster, [Briefing(title, roster)] if layout == "briefing" else [])
        with watching("Laying out") as progress:
            printouts.append(lay_out(job, layout, paper or usual_paper(), progress))
    pages = [page for printout in printouts for page in printout.pages]
    with watching("Writing") as progress:
        write_pdf(output, title, Printout(printouts[0].paper, pages), progress)
    click.echo(printable(f"Wrote {counted(len(pages), 'page')} to {output}."))
    for game, roster in rosters.items():
        require_legal(game, map(game.unit, roster), rules[game.id])


def _rosters(files: tuple[Path, ...]) -> dict[Game, list[Entrant]]:
    rosters: dict[Game, list[Entrant]] = {}
    passages = read_passages(files)
    party = passages[0].file if len(files) > 1 else None  # Of several files, the first is the party.
    for passage in passages:
        side: Literal[0, 1] = 0 if passage.file is party else 1
        roster = rosters.setdefault(passage.game, [])
        roster += [entrant(unit, side) for unit in passage.units]
    return rosters


def _refuse_to_overwrite(output: Path, files: tuple[Path, ...], library: Path | None) -> None:
    from robocompanion.store.disk.database import refuse_own_file
    from robocompanion.store.disk.places import default_path

    refuse_own_file(output, library or default_path())
    if os.path.realpath(output) in map(os.path.realpath, files):
        raise UserError(f"{output} is one of the files to print. Choose another name for the PDF.")
