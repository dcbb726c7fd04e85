"""`odds`: the exact odds of one Iwaku strike."""

from pathlib import Path

import click

from robocompanion.cli.common import FILE, echo_json, json_option, read_passages, require_legal, rule_option, units_in
from robocompanion.cli.encoding import encoding_option
from robocompanion.core.errors import UserError
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Unit
from robocompanion.systems.iwaku.game import GAME
from robocompanion.systems.iwaku.odds.single_strike import single_strike


@click.command("odds")
@click.argument("attacker", type=FILE)
@click.argument("defender", type=FILE)
@click.option("--function", required=True, metavar="NAME", help="The attacker’s.")
@click.option("--defense", required=True, metavar="NAME", help="The defender’s.")
@click.option(
    "--reaction",
    type=click.Choice(["counter", "extra-die", "reduce"], case_sensitive=False),
    default="counter",
    help="counter, the default, is no Total Defense bonus.",
)
@click.option("--seishin", multiple=True, metavar="NAME", help="Active on the attacker.")
@click.option("--defender-seishin", multiple=True, metavar="NAME", help="Active on the defender.")
@encoding_option
@rule_option
@json_option
def command(
    attacker: Path,
    defender: Path,
    function: str,
    defense: str,
    reaction: str,
    seishin: tuple[str, ...],
    defender_seishin: tuple[str, ...],
    changes: Rules,
    as_json: bool,
) -> None:
    """The chance of each amount of damage from one Iwaku strike between fresh units."""
    units, rules = (_only_unit(attacker), _only_unit(defender)), GAME.rules(changes)
    odds, gauge = single_strike(
        units,
        rules,
        function=function,
        defense=defense,
        reaction=reaction,
        seishin=seishin,
        defender_seishin=defender_seishin,
    )
    require_legal(GAME, units, rules)
    damage = {str(amount): odds.damage[amount] for amount in sorted(odds.damage)}
    if as_json:
        echo_json({"damage": damage, "hit": odds.hit, "mean": odds.mean, "gauge": gauge})
        return
    click.echo(f"It hits {odds.hit:.2%} of the time, and takes {odds.mean:.2f} {gauge} on average.")
    for amount, chance in damage.items():
        click.echo(f"{amount:>4} {chance:8.2%} {'#' * round(40 * chance)}".rstrip())


def _only_unit(path: Path) -> Unit:
    game, units = units_in(read_passages([path], among_others=True))
    if game is not GAME:
        raise UserError(f"{path}: This command is for {GAME.title}. The combat window shows every game’s odds.")
    if len(units) > 1:
        raise UserError(f"{path}: This file holds {len(units)} units, and the odds need one.")
    return units[0]
