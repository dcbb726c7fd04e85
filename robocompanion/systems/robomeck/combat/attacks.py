"""Resolving a shot: the attack rolls, the damage, and what it does."""

from functools import partial

from robocompanion.core.rules.events import GaugeChange
from robocompanion.core.rules.table import Table, Terms
from robocompanion.core.sums import Part, total
from robocompanion.core.words import counted
from robocompanion.systems.robomeck.battle.build import FISTS
from robocompanion.systems.robomeck.battle.dice import VERY_HARD
from robocompanion.systems.robomeck.battle.shots import kamikaze_shot
from robocompanion.systems.robomeck.battle.state import Craft, RobomeckBattle, Shot
from robocompanion.systems.robomeck.combat import log
from robocompanion.systems.robomeck.combat.destruction import destroy, eject, kill, wreck
from robocompanion.systems.robomeck.combat.rolls import attack_roll, cheat_fate, check
from robocompanion.systems.robomeck.combat.wounds import suffer_wound
from robocompanion.systems.robomeck.questions.fate import Fate, Stake
from robocompanion.systems.robomeck.sheets.models import POINT_BLANK


def fire(battle: RobomeckBattle, shot: Shot, table: Table, spent: tuple[GaugeChange, ...] = ()) -> None:
    """Resolve a shot. `spent` is the ammunition that has gone, for its event."""
    unit, target, weapon = shot.unit, shot.target, shot.weapon.name
    table.note(log.attacks, shot, spent)
    if shot.rolls and not attack_roll(table, unit, weapon, target):
        return
    if shot.rolls == 2 and not attack_roll(table, unit, weapon, target, "the called shot"):
        if not shot.weapon.firearm:
            _destroy_cover(target, table)
        return
    if shot.at_cover:
        target.lose_cover()
        table.note(log.COVER_BLOCKS, unit, target, function=weapon)
        return
    parts = [] if shot.harmless_to_hull else _roll_damage(shot, table)
    damage, enemies = total(parts), battle.standing[unit.side]
    fate = Fate(target, _stake(shot, damage), "a hit", damage, attacker=unit, weapon=weapon, enemies=enemies)
    if cheat_fate(table, fate):
        return
    if shot.weapon.firearm:
        _firearm_hits(battle, shot, parts, table)
        return
    _destroy_cover(target, table)
    if shot.weapon.index == FISTS:
        battle.set_band(unit, target, POINT_BLANK)
    _hurt(unit, weapon, target, parts, table)
    if backlash := shot.self_damage(damage):
        cause = "Half of its own blast" if shot.weapon.missile else "Striking with weapon arms"
        _hurt(unit, weapon, unit, [(cause, backlash)], table)
    if shot.cockpit and target.mhp and not target.indestructible:
        _keep_control(unit, target, table)
    wreck(battle, [each for each in (target, unit) if each.wrecked], table)
    if not (target.build.mecka or target.indestructible):
        kill(battle, target, table)


def _stake(shot: Shot, damage: int) -> Stake:
    """What a hit would cost its target."""
    target = shot.target
    if target.indestructible:
        return Stake.HIT
    if target.build.mecka:
        return Stake.CRAFT if shot.cockpit or damage >= target.mhp else Stake.HIT
    return Stake.HIT if shot.weapon.firearm and damage < target.hp else Stake.LIFE


def _firearm_hits(battle: RobomeckBattle, shot: Shot, parts: list[Part], table: Table) -> None:
    """Shake the pilot of a craft, or wound someone on foot."""
    unit, target = shot.unit, shot.target
    if shot.harmless_to_hull:
        table.note(log.HITS_COCKPIT, unit, target, function=shot.weapon.name)
        if not target.indestructible:
            _keep_control(unit, target, table)
        wreck(battle, [target] if target.wrecked else [], table)
        return
    before, hp = target.hp, max(1, target.hp - total(parts)) if target.indestructible else target.hp - total(parts)
    target.hp = max(0, hp)
    unit.tally(target, before - target.hp, kill=not target.hp)
    table.note(log.damaged, unit, shot.weapon.name, target, parts, GaugeChange(target.id, "hp", before, target.hp))
    suffer_wound(battle, target, hp, table)


def _roll_damage(shot: Shot, table: Table) -> list[Part]:
    weapon, others = shot.weapon, shot.missiles - 1
    more = [(counted(others, "more missile"), others * weapon.extra)] if others else []
    rolled = weapon.damage.roll(table, shot.unit, "damage", partial(_damage_terms, shot, more))
    return [(f"{weapon.damage} rolled", rolled), *more]


def _damage_terms(shot: Shot, more: list[Part]) -> Terms:
    """Return the terms of a damage roll. It is moot where a mecka hits someone on foot, unless some comes back."""
    matters = shot.target.build.mecka or shot.backlash or shot.weapon.firearm
    return Terms("The total is the damage", more, moot=not matters)


def _destroy_cover(target: Craft, table: Table) -> None:
    if target.cover:
        target.lose_cover()
        table.note(log.COVER_LOST, target)


def _hurt(unit: Craft, weapon: str, target: Craft, parts: list[Part], table: Table) -> None:
    """Deal damage. Any hit is the end of someone on foot."""
    before = target.vitality
    lost = min(target.losable, total(parts)) if target.build.mecka else target.losable
    unit.tally(target, lost, kill=lost == before)
    if target.build.mecka:
        target.mhp -= lost
        table.note(log.damaged, unit, weapon, target, parts, GaugeChange(target.id, "mhp", before, target.mhp))
    else:
        target.hp -= lost
        change = GaugeChange(target.id, "hp", before, target.hp)
        table.note(log.HITS_PERSON, unit, target, function=weapon, changes=(change,))


def _keep_control(unit: Craft, target: Craft, table: Table) -> None:
    parts = target.build.pilot_check
    if check(table, target, "a Pilot Check to keep control", parts, VERY_HARD, stake=Stake.LIFE) < VERY_HARD:
        unit.kills += 1
        target.mhp = 0


def kamikaze(battle: RobomeckBattle, unit: Craft, target: Craft, table: Table) -> None:
    """Fly into a ship. Hit or miss, the craft is lost."""
    eject(unit, table, salvage=False)
    fire(battle, kamikaze_shot(unit, target), table)
    destroy(battle, unit, table)
