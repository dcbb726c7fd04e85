"""The end of a craft, and whether its pilot gets out."""

from robocompanion.core.rules.events import GaugeChange, Tone
from robocompanion.core.rules.table import Table
from robocompanion.systems.robomeck.battle.dice import HARD, VERY_HARD
from robocompanion.systems.robomeck.battle.state import (
    DEAD,
    DYING,
    EJECTED,
    KNOCKED_OUT,
    SALVAGEABLE,
    SCRATCHED,
    Craft,
    RobomeckBattle,
)
from robocompanion.systems.robomeck.combat import log
from robocompanion.systems.robomeck.combat.rolls import check
from robocompanion.systems.robomeck.questions.fate import Stake

FATES = {
    DEAD: "is lost with the craft",
    EJECTED: "ejects, stunned for a round. An inquiry into the lost craft awaits",
    SALVAGEABLE: "crash-lands, stunned for a round. The craft can be salvaged",
    KNOCKED_OUT: "is thrown clear of the wreck, at 0 hp and out cold for an hour",
    SCRATCHED: "is only scratched, and stunned for a round",
}


def wreck(battle: RobomeckBattle, units: list[Craft], table: Table) -> None:
    """Destroy craft. The pilots get out first, so that the battle is not over while one has a point to spend."""
    for unit in units:
        eject(unit, table)
    for unit in units:
        destroy(battle, unit, table)


def destroy(battle: RobomeckBattle, unit: Craft, table: Table) -> None:
    unit.mhp = 0
    battle.let_go(unit)
    battle.take_out(unit, "destroyed", table)


def kill(battle: RobomeckBattle, unit: Craft, table: Table) -> None:
    unit.hp, unit.fate = 0, DEAD
    unit.effects.pop(DYING, None)
    battle.take_out(unit, "dead", table)


def eject(unit: Craft, table: Table, *, salvage: bool = True) -> None:
    """Let a pilot try to get out. A common NPC gets no roll, and dies with the craft."""
    if unit.build.named:
        roll_to_eject(unit, table, salvage=salvage)
    else:
        unit.fate = DEAD


def roll_to_eject(unit: Craft, table: Table, *, salvage: bool = True) -> None:
    result = check(table, unit, "a Pilot Check to get out", unit.build.pilot_check, HARD, stake=Stake.LIFE, graded=True)
    if result < HARD:
        unit.fate = DEAD
    elif unit.build.frame == "vehicle":
        unit.fate = SCRATCHED if result >= VERY_HARD else KNOCKED_OUT
    else:
        unit.fate = SALVAGEABLE if result >= VERY_HARD and salvage else EJECTED
    changes: tuple[GaugeChange, ...] = ()
    if unit.fate in (KNOCKED_OUT, DEAD):
        changes, unit.hp = (GaugeChange(unit.id, "hp", unit.hp, 0),), 0
    tone: Tone = "out" if unit.fate == DEAD else "good"
    table.note(log.MEETS_FATE, unit, FATES[unit.fate], function=unit.fate, changes=changes, tone=tone)
