"""`generate`: NPCs made to a budget."""

import click

from robocompanion.analysis.squads import MAX_SQUAD, squad
from robocompanion.cli.common import rule_option, seed_option
from robocompanion.cli.progress import watching
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Sheet
from robocompanion.files.stat_blocks import write_sheets
from robocompanion.systems import DEFAULT_GAME, load_game


@click.command("generate")
@click.option("--system", default=DEFAULT_GAME, metavar="ID", help="The game.", show_default=True)
@click.option("--points", type=int, help="For each unit.")
@click.option("--role", help="One of the game’s roles, or mixed.")
@click.option("--build", default="ordinary", help="ordinary, as people build, or tuned to win.", show_default=True)
@click.option("--faction", default="", help="In a game that has them, such as Autobot.")
@click.option("--count", type=click.IntRange(1, MAX_SQUAD), default=1)
@seed_option
@rule_option
def command(
    system: str, points: int | None, role: str | None, build: str, faction: str, count: int, seed: int, changes: Rules
) -> None:
    """Print the stat blocks of new NPCs."""
    game = load_game(system.lower())
    role = (role or next(iter(game.generator.roles))).lower()
    points = game.generator.default_points if points is None else points
    sheets: list[Sheet] = []
    with watching("Generating") as progress:
        units = squad(
            game,
            role,
            points,
            count,
            seed=seed,
            rules=game.rules(changes),
            build=build.lower(),
            faction=faction.capitalize(),
        )
        for done, (_, unit) in enumerate(units, 1):
            sheets += unit
            progress(min(done, count), count)
    click.echo(write_sheets(game, sheets).rstrip())
