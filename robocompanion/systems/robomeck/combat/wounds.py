"""A pilot's wounds, and dying of them."""

from robocompanion.core.rules.table import Table
from robocompanion.systems.robomeck.battle.state import DEAD, DYING, Craft, RobomeckBattle
from robocompanion.systems.robomeck.combat import log
from robocompanion.systems.robomeck.combat.destruction import kill
from robocompanion.systems.robomeck.combat.rolls import cheat_fate
from robocompanion.systems.robomeck.questions.fate import Fate, Stake

BEYOND_HELP = -10  # Any lower is death at once.


def die(battle: RobomeckBattle, unit: Craft, table: Table) -> None:
    if unit.out:
        unit.hp, unit.fate = 0, DEAD
        unit.effects.pop(DYING, None)
        table.note(log.DIES, unit)
    else:
        kill(battle, unit, table)


def suffer_wound(battle: RobomeckBattle, unit: Craft, hp: int, table: Table) -> None:
    """Apply what follows from a wound that has left a pilot with these hp, which may be below 0."""
    unit.tended = ""
    if hp < 0:
        unit.effects[DYING] = hp
    if hp < BEYOND_HELP:
        face_death(battle, unit, Fate(unit, Stake.LIFE, "a mortal wound", xp_only=True), table)
    elif hp <= 0:
        table.note(log.COLLAPSES, unit, "dying" if hp else "unconscious")
    if hp <= 0 and not (unit.out or unit.build.mecka):
        battle.take_out(unit, "unconscious", table)


def face_death(battle: RobomeckBattle, unit: Craft, fate: Fate, table: Table) -> None:
    if cheat_fate(table, fate):
        pull_through(unit, table)
    else:
        die(battle, unit, table)


def pull_through(unit: Craft, table: Table) -> None:
    unit.effects.pop(DYING, None)
    table.note(log.STABLE, unit)
