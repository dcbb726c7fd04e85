"""The two sides and the mission, as `simulate` and `balance` take them."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import click

from robocompanion.analysis.simulation.matchup import Matchup
from robocompanion.cli.common import FILE, printable, read_passages, require_legal, units_in
from robocompanion.cli.encoding import chosen_encoding
from robocompanion.cli.paths import user_path
from robocompanion.core.errors import UserError
from robocompanion.core.rules.roster import Entrant, entrant
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.fight.mission.cast import Cast, cast_for
from robocompanion.fight.mission.director import MissionDirector
from robocompanion.fight.mission.problems import problems
from robocompanion.files.missions import key_path, mission_in
from robocompanion.files.text import file_text

SIDES = ("The first side", "The second side")
TACTICS_HELP = "casual, default or aggressive. Two give each side its own."

sides_option = click.option(
    "--side", "sides", multiple=True, required=True, metavar="FILE[,FILE...]", help="Give it twice."
)
mission_option = click.option("--mission", type=FILE, metavar="FILE", help="A mission to play, as TOML.")


def read_matchup(
    sides: Sequence[str], mission: Path | None, tactics: str, changes: Rules
) -> tuple[Matchup, list[Entrant]]:
    """Read the files. Returns the matchup, and its roster as the files have it, before any copy is numbered."""
    names = [name.strip().lower() for name in tactics.split(",")]
    if len(sides) != 2 or len(names) > 2:
        raise UserError("A battle has two sides: give --side twice, and at most two tactics.")
    paths = [[user_path(name.strip()) for name in side.rstrip(", ").split(",")] for side in sides]
    game, first = units_in(read_passages(paths[0], among_others=True))
    _, second = units_in(read_passages(paths[1], among_others=True), game)
    rules = game.rules(changes)
    roster = [entrant(unit, 0) for unit in first] + [entrant(unit, 1) for unit in second]
    matchup = Matchup(game.id, roster, rules, (names[0], names[-1]), SIDES)
    matchup = _with_mission(matchup, mission) if mission else matchup
    require_legal(game, first + second, rules)
    return matchup, roster


def _with_mission(matchup: Matchup, path: Path) -> Matchup:
    """Add a mission. A rule that cannot be read is refused, and one that cannot happen is warned of, by its key."""
    decoded = file_text(path, chosen_encoding())
    if decoded.notice:
        click.echo(decoded.notice, err=True)
    mission = mission_in(decoded, str(path))
    cast = Cast(cast_for(mission, matchup.roster, SIDES), SIDES)
    for problem in problems(MissionDirector(mission, cast, matchup.game, matchup.line_up(), simulated=True)):
        message = printable(f"{path}: {key_path(problem.field)}: {problem.message}")
        if problem.severity == "error":
            raise UserError(message)
        click.echo(message, err=True)
    return replace(matchup, mission=mission)
