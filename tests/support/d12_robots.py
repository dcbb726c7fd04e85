"""Robots and scenes for testing the d12 game."""

from robocompanion.core.rules import engine
from robocompanion.core.rules.roster import entrant
from robocompanion.systems.d12_robots.game import GAME
from tests.support.script import Script

CHECKS = {check.name: check for check in GAME.combat.checks}


def robot(*lines, name="Robot"):
    reading = GAME.stat_block.read("\n".join([f"Robot: {name}", *lines]))
    assert not reading.unread, reading.unread
    return reading.sheets[0]


def scene(party, enemies=(), **rules):
    """A battle in its first round, in which the robots act in the order given."""
    rules = GAME.rules({name.replace("_", "-"): value for name, value in rules.items()})
    sides = [(sheet, side) for side, sheets in enumerate((party, enemies)) for sheet in sheets]
    roster = [entrant((sheet,), side) for sheet, side in sides]
    battle = engine.line_up(
        GAME.combat, roster, [GAME.combat.build((sheet,), rules) for sheet, _ in sides], rules, ("Party", "Enemies")
    )
    for unit in battle.units:
        unit.initiative = 0
    battle.turn = 1
    battle.set_order(battle.units)
    return battle, *battle.units


def act(battle, *steps):
    with Script(*steps) as table:
        engine.play_action(GAME.combat, battle, table)
    return table


def check(battle, unit, name, *steps):
    with Script(*steps) as table:
        CHECKS[name].run(battle, unit, table)
    return table


def options(table, number=0):
    """Those of one of the questions asked, by label."""
    return {option.label: option for option in table.asked[number][1]}
