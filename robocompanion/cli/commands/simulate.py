"""`simulate`: many battles between two sides."""

import time
from collections.abc import Iterator
from pathlib import Path

import click

from robocompanion.analysis.simulation.matchup import Matchup
from robocompanion.analysis.simulation.report import Report
from robocompanion.analysis.simulation.simulator import MAX_BATTLES, Simulator
from robocompanion.analysis.simulation.table import TURN_LIMIT
from robocompanion.analysis.verdict import difficulty, left_out_words, loss_words
from robocompanion.cli.common import echo_json, echo_lines, jobs_option, json_option, rule_option, seed_option
from robocompanion.cli.encoding import encoding_option
from robocompanion.cli.progress import watching
from robocompanion.cli.sides import SIDES, TACTICS_HELP, mission_option, read_matchup, sides_option
from robocompanion.core.rules.questions import SHARP
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.fight.mission.problems import left_out


@click.command("simulate")
@sides_option
@mission_option
@click.option("--battles", type=click.IntRange(1, MAX_BATTLES), default=1000, show_default=True)
@seed_option
@click.option("--tactics", default=SHARP, show_default=True, metavar="NAME[,NAME]", help=TACTICS_HELP)
@jobs_option
@encoding_option
@rule_option
@json_option
def command(
    sides: tuple[str, ...],
    mission: Path | None,
    battles: int,
    seed: int,
    tactics: str,
    jobs: int | None,
    changes: Rules,
    as_json: bool,
) -> None:
    """Play many battles and report who wins."""
    matchup, _ = read_matchup(sides, mission, tactics, changes)
    start = time.perf_counter()
    with Simulator(jobs) as simulator, watching("Simulating") as progress:
        report = simulator.run(matchup, battles, seed, progress)
    seconds = time.perf_counter() - start
    if as_json:
        echo_json(_as_data(matchup, report) | {"seed": seed, "seconds": seconds})
    else:
        echo_lines([*_as_lines(matchup, report), "", f"Seed {seed}, {seconds:.1f} s."])


def _as_data(matchup: Matchup, report: Report) -> dict[str, object]:
    return {
        "battles": report.battles,
        "wins": [report.winners[0], report.winners[1]],
        "draws": report.draws,
        "mean_turns": report.mean_turns,
        "win_chance": report.win_chance,
        "margin": report.margin,
        "lost": report.mean_lost,
        "endings": [{"label": each.label, "chance": chance} for each, chance in report.chances_of_endings().items()],
        "difficulty": difficulty(report),
        "left_out": left_out(matchup.direct(matchup.line_up())),
        "turn_limit": TURN_LIMIT,
        "units": [
            {"name": unit.name, "side": unit.side} | report.of_unit(place)._asdict()
            for place, unit in enumerate(matchup.roster)
        ],
    }


def _as_lines(matchup: Matchup, report: Report) -> Iterator[str]:
    yield f"{SIDES[0]} wins {report.win_chance:.1%} ± {report.margin:.1%} of {report.battles:,} battles."
    yield f"{SIDES[1]} wins {report.per_battle(report.winners[1]):.1%}."
    if report.draws:
        yield f"{report.per_battle(report.draws):.1%} are draws, as is any battle past {TURN_LIMIT} turns."
    yield f"A battle lasts {report.mean_turns:.1f} turns on average."
    yield f"That is {difficulty(report)} for the first side. {loss_words(matchup, report)}"
    yield from filter(None, [left_out_words(matchup)])
    yield ""
    if matchup.has_mission:
        yield from (f"{chance:6.1%}  {ending.label}" for ending, chance in report.chances_of_endings().items())
        yield ""
    yield "Side  Survives   Deals   Takes"
    for place, unit in enumerate(matchup.roster):
        survives, deals, takes = report.of_unit(place)
        yield f"{unit.side + 1:4}{survives:10.1%}{deals:8.1f}{takes:8.1f}  {unit.name}"
