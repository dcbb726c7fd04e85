"""Closing in and pulling away, and what the radar then picks up."""

from robocompanion.core.rules.table import Table
from robocompanion.systems.robomeck.battle.ranges import can_leave_behind, closed_band, detects
from robocompanion.systems.robomeck.battle.state import (
    WITHDRAWING,
    Craft,
    RobomeckBattle,
)
from robocompanion.systems.robomeck.combat import log
from robocompanion.systems.robomeck.sheets.models import CLOSE


def close_in(battle: RobomeckBattle, unit: Craft, enemies: list[Craft], table: Table) -> None:
    unit.moved = True
    unit.lose_cover()
    _move(battle, unit, {enemy: closed_band(battle, unit, enemy) for enemy in enemies}, table, closing=True)


def pull_away(battle: RobomeckBattle, unit: Craft, table: Table) -> None:
    unit.lose_cover()
    unit.effects[WITHDRAWING] = 0
    bands = {enemy: max(CLOSE, battle.band(unit, enemy)) + 1 for enemy in can_leave_behind(battle, unit)}
    _move(battle, unit, bands, table, closing=False)


def _move(battle: RobomeckBattle, unit: Craft, bands: dict[Craft, int], table: Table, *, closing: bool) -> None:
    for enemy, band in bands.items():
        battle.set_band(unit, enemy, band)
    for band in sorted(set(bands.values())):
        enemies = [enemy for enemy in bands if bands[enemy] == band]
        table.note(log.moved, unit, enemies, band, closing)
    announce_contacts(battle, table)


def announce_contacts(battle: RobomeckBattle, table: Table | None) -> None:
    """Say which units have just come within the other side's radar. Without a table, only take note."""
    for unit in battle.in_sight[0] + battle.in_sight[1]:
        detected = any(detects(battle, enemy, battle.band(unit, enemy)) for enemy in battle.enemies(unit))
        if detected and not unit.detected and table:
            table.note(log.PICKED_UP, unit, battle.sides[1 - unit.side])
        unit.detected = detected
