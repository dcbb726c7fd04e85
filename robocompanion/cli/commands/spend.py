"""`spend`: a unit with its leftover points spent."""

from pathlib import Path

import click

from robocompanion.cli.common import FILE, echo_lines, read_passages, require_legal, rule_option, units_in
from robocompanion.cli.encoding import encoding_option
from robocompanion.cli.progress import watching
from robocompanion.core.progress import watched
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.words import counted
from robocompanion.files.stat_blocks import write_sheets


@click.command("spend")
@click.argument("file", type=FILE)
@encoding_option
@rule_option
def command(file: Path, changes: Rules) -> None:
    """Print a unit's stat block with what is left of its budgets spent. The purchases go to standard error."""
    game, units = units_in(read_passages([file]))
    rules = game.rules(changes)
    with watching("Spending") as progress:
        spendings = [game.generator.spend(unit, rules) for unit in watched(units, progress)]
    click.echo(write_sheets(game, [sheet for each in spendings for sheet in each.unit]).rstrip())
    for unit, purchases in spendings:
        names = {sheet.kind: sheet.name for sheet in unit}
        told = [f"{names[each.kind]}: {each.label}, {counted(each.points, 'point')}. {each.why}" for each in purchases]
        nothing = f"{unit[0].name}: Nothing was bought. Only a sheet with a Budget line has points to spend."
        echo_lines(told or [nothing], err=True)
    require_legal(game, (each.unit for each in spendings), rules)
