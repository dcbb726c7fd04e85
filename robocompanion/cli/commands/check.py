"""`check`: price sheets and list their problems."""

from collections.abc import Iterator
from itertools import chain, groupby
from pathlib import Path
from typing import NamedTuple

import click

from robocompanion.cli.common import (
    echo_json,
    files_argument,
    jobs_option,
    json_option,
    printable,
    read_passages,
    rule_option,
    rules_by_game,
)
from robocompanion.cli.encoding import encoding_option
from robocompanion.cli.progress import watching
from robocompanion.core.errors import UserError
from robocompanion.core.progress import Progress, watched
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.reading import Difference, Noted, differences
from robocompanion.core.sheets.review import Review
from robocompanion.core.sheets.sheet import Sheet
from robocompanion.files.stat_blocks import Passage


class Measured(NamedTuple):
    """A unit's strength, for the text and for the JSON."""

    words: str
    data: dict[str, object]


class Checked(NamedTuple):
    system: str
    sheet: Sheet
    review: Review
    differences: list[Difference]
    noted: list[Noted]
    measured: Measured | None  # With --strength, for a unit's first sheet.


@click.command("check")
@files_argument
@click.option("--strength", is_flag=True, help="Also simulate what each unit fights like. It takes a second or so.")
@jobs_option
@encoding_option
@rule_option
@json_option
@click.pass_context
def command(
    ctx: click.Context, files: tuple[Path, ...], strength: bool, jobs: int | None, changes: Rules, as_json: bool
) -> None:
    """Price the sheets in stat block files and list their problems and flags."""
    passages = read_passages(files)
    rules = rules_by_game([passage.game for passage in passages], changes)
    measured = [_measure(each, rules[each.game.id], jobs) if strength else {} for each in passages]
    data, texts, legal = [], [], True
    with watching("Pricing") as progress:
        # Only the output is kept: a review takes far more memory.
        checked = (
            _check(passage, rules[passage.game.id], own, progress)
            for passage, own in zip(passages, measured, strict=True)
        )
        for each in chain.from_iterable(checked):
            legal &= each.review.legal
            if as_json:
                data.append(_as_data(each))
            else:
                texts.append("\n".join(map(printable, _as_lines(each))))
    if as_json:
        echo_json({"sheets": data})
    else:
        click.echo("\n\n".join(texts))
    ctx.exit(0 if legal else 1)


def _measure(passage: Passage, rules: Rules, jobs: int | None) -> dict[int, Measured]:
    """Find what each unit fights like, by the place of its first sheet."""
    from robocompanion.analysis.simulation.simulator import Simulator
    from robocompanion.analysis.strength import fights_like

    measured, place = {}, 0
    with Simulator(jobs) as simulator, watching("Simulating") as progress:
        for unit in watched(passage.units, progress):
            try:
                found = fights_like(passage.game, unit, rules, simulator)
            except UserError as error:
                measured[place] = Measured(f"No strength: {error}", {"fights_like": None})
            else:
                about = {"margin": found.margin, "beyond": found.beyond or None, "in_squad": found.in_squad}
                words = f"Fights like {found.in_full(passage.game.generator)}."
                measured[place] = Measured(words, {"fights_like": found.points, "strength": about})
            place += len(unit)
    return measured


def _check(passage: Passage, rules: Rules, measured: dict[int, Measured], progress: Progress) -> Iterator[Checked]:
    costs = passage.reading.costs_by_sheet()
    noted = {place: list(lines) for place, lines in groupby(passage.reading.noted, lambda each: each.sheet)}
    for place, review in enumerate(passage.reviews(rules, progress)):
        found = differences(costs[place], review) if place in costs else []
        yield Checked(
            system=passage.game.id,
            sheet=passage.reading.sheets[place],
            review=review,
            differences=found,
            noted=noted.get(place, []),
            measured=measured.get(place),
        )


def _as_data(checked: Checked) -> dict[str, object]:
    system, sheet, review, differences, noted, measured = checked
    return {
        "system": system,
        "kind": sheet.kind,
        "name": sheet.name,
        "total": review.total,
        "budget": review.budget,
        "tier": review.tier,
        "lines": [{"label": line.label, "points": line.points} for line in review.lines],
        "derived": [{"label": line.label, "value": line.points} for line in review.derived],
        "problems": [
            {"severity": problem.severity, "message": problem.message}
            for problem in review.problems
            if problem.severity != "hint"
        ],
        "hints": [problem.message for problem in review.problems if problem.severity == "hint"],
        "flags": [{"message": flag.message} for flag in review.flags],
        "differences": [
            {"line": each.line, "label": each.label, "printed": each.printed, "points": each.ours, "why": each.why}
            for each in differences
        ],
        "noted": [{"line": each.line, "text": each.text} for each in noted],
        **(measured.data if measured else {}),
    }


def _as_lines(checked: Checked) -> Iterator[str]:
    _, sheet, review, differences, noted, measured = checked
    verdict = [review.spent, review.tier, "legal" if review.legal else "ILLEGAL"]
    yield f"{sheet.name or 'Unnamed'} ({sheet.kind}): {', '.join(filter(None, verdict))}"
    if measured:
        yield f"  {measured.words}"
    yield from (f"{line.points:6}  {line.label}" for line in review.lines)
    if review.derived:
        yield "  " + ", ".join(f"{line.label} {line.points}" for line in review.derived)
    yield from (f"  {problem.severity.title()}: {problem.message}" for problem in review.problems)
    yield from (f"  Flag: {flag.message}" for flag in review.flags)
    yield from (f"  Line {each.line}: {each.message}" for each in differences)
    yield from (f"  Line {each.line}: {each.message}" for each in noted)
