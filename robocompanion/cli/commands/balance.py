"""`balance`: the second side, tuned to a difficulty."""

from itertools import groupby
from pathlib import Path

import click

from robocompanion.analysis.balancer import Balancer, Squad, describe_changes, entrants
from robocompanion.analysis.simulation.simulator import Simulator
from robocompanion.analysis.verdict import DIFFICULTIES, left_out_words, loss_words
from robocompanion.cli.common import echo_lines, jobs_option, rule_option, seed_option
from robocompanion.cli.encoding import encoding_option
from robocompanion.cli.progress import watching
from robocompanion.cli.sides import TACTICS_HELP, mission_option, read_matchup, sides_option
from robocompanion.core.errors import UserError
from robocompanion.core.rules.questions import CASUAL
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.files.stat_blocks import write_sheets


@click.command("balance")
@sides_option
@mission_option
@click.option("--difficulty", type=click.Choice(list(DIFFICULTIES), case_sensitive=False), required=True)
@click.option("--tactics", default=CASUAL, show_default=True, metavar="NAME[,NAME]", help=TACTICS_HELP)
@click.option(
    "--lock", "locks", multiple=True, metavar="NAME", help="Leave this enemy as it is. Repeat it for several."
)
@click.option("--by-number", is_flag=True, help="Change how many enemies there are before how strong they are.")
@seed_option
@jobs_option
@encoding_option
@rule_option
def command(
    sides: tuple[str, ...],
    mission: Path | None,
    difficulty: str,
    tactics: str,
    locks: tuple[str, ...],
    by_number: bool,
    seed: int,
    jobs: int | None,
    changes: Rules,
) -> None:
    """Print the second side's stat blocks, tuned to a difficulty for the first. What changed goes to standard error."""
    matchup, roster = read_matchup(sides, mission, tactics, changes)
    if unknown := [name for name in locks if not matchup.cast.places([name])]:
        raise UserError(f"--lock: No unit here is called “{unknown[0]}”.")
    locked = matchup.cast.places(locks)
    rows = groupby((unit, place in locked) for place, unit in enumerate(roster))
    squads = [Squad(unit, len(list(copies)), lock) for (unit, lock), copies in rows]
    with Simulator(jobs) as simulator, watching("Balancing") as progress:
        proposal = Balancer(
            matchup=matchup,
            squads=squads,
            target=DIFFICULTIES[difficulty],
            simulator=simulator,
            by_number=by_number,
            progress=progress,
            seed=seed,
        ).propose()

    game, report = matchup.game, proposal.report
    enemies = [game.unit(each) for each in entrants(proposal.squads) if each.side == 1]
    click.echo(write_sheets(game, [sheet for unit in enemies for sheet in unit]).rstrip())
    told = [f"The first side won {report.win_chance:.0%} of {report.battles} trials. {loss_words(matchup, report)}"]
    told += [] if proposal.on_target else [f"Nothing nearer to {DIFFICULTIES[difficulty].chance:.0%} was found."]
    for change in describe_changes(matchup, squads, proposal.squads):
        told += [change.title, *(f"  {line}" for line in change.lines)]
    echo_lines(filter(None, [*told, left_out_words(matchup)]), err=True)
