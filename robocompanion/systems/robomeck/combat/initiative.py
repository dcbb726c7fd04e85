"""How a battle opens, who has surprise, and the ladder that orders each round."""

from functools import partial
from itertools import groupby

from robocompanion.core.rules.checks import Cancelled
from robocompanion.core.rules.questions import Option, Pick, Setting
from robocompanion.core.rules.table import Table, Terms
from robocompanion.systems.robomeck.battle.ranges import firing_range
from robocompanion.systems.robomeck.battle.state import ASSISTING, Craft, RobomeckBattle, Rungs
from robocompanion.systems.robomeck.combat import log
from robocompanion.systems.robomeck.combat.checks.skills import group_check
from robocompanion.systems.robomeck.combat.moving import announce_contacts
from robocompanion.systems.robomeck.sheets.models import BAND_TEXTS, BANDS, CLOSE

ENHANCED_DEX = 3
_MOST_ROLL_OFFS = 8  # Dice that tie this often are left in the order of the roster.


def open_battle(battle: RobomeckBattle, table: Table) -> None:
    ambush: set[int] = set()

    def toggle(side: int) -> None:
        nonlocal ambush
        ambush = set() if side in ambush else {side}  # Only one side can.

    def ambushes() -> list[Setting]:
        about = "The players roll for it. A side with long range radar support is seldom caught this way."
        return [
            Setting(f"Ambush by {name}", "Surprise", partial(toggle, side), on=side in ambush, about=about)
            for side, name in enumerate(battle.sides)
        ]

    def bands() -> list[Option[int]]:
        return [Option(band, BANDS[band], BAND_TEXTS[band]) for band in range(CLOSE, len(BANDS))]

    usual = [band.lower() for band in BANDS].index(battle.rules["opening-range"])
    asked = (battle.in_sight[1] or battle.standing[1])[0]
    battle.opening = table.choose(
        Pick(asked, "At which range does the battle open?", bands, switches=ambushes, usual=usual)
    )
    table.note(log.OPENS, BANDS[battle.opening])
    sprung = [side for side in ambush if _ambush_works(battle, side, table)]
    battle.opened = True
    announce_contacts(battle, None)
    for unit in battle.standing[0] + battle.standing[1]:
        unit.surprises = unit.side in sprung or _snipes(battle, unit)
        if unit.surprises:
            table.note(log.SURPRISES, unit)


def _ambush_works(battle: RobomeckBattle, side: int, table: Table) -> bool:
    """Whether a side's ambush works. The players always roll: Stealth to set an ambush, Detection to spot one."""
    try:
        return group_check(battle.standing[0], "Detection" if side else "Stealth", table) != bool(side)
    except Cancelled:
        return False


def _snipes(battle: RobomeckBattle, unit: Craft) -> bool:
    return not unit.hidden and not unit.detected and firing_range(battle, unit, battle.enemies(unit)) >= 0


def _rungs(battle: RobomeckBattle, unit: Craft) -> Rungs:
    enemies, form, dex = battle.enemies(unit), unit.form, unit.build.dex
    swoops = form.air and firing_range(battle, unit, [enemy for enemy in enemies if not enemy.form.air]) >= 0
    reach = firing_range(battle, unit, enemies)
    enhanced = dex if dex >= ENHANCED_DEX else 0
    return Rungs(reach if reach < 0 else max(reach, CLOSE), swoops, form.speed, enhanced, not unit.hidden)


def order_round(battle: RobomeckBattle, table: Table) -> None:
    units = battle.standing[0] + battle.standing[1]
    if battle.turn == 1:
        units = [unit for unit in units if unit.surprises] or units
    rungs = {unit: _rungs(battle, unit) for unit in units}
    order: list[Craft] = []
    for _, tied in groupby(sorted(units, key=rungs.__getitem__, reverse=True), rungs.__getitem__):
        teams: dict[object, list[Craft]] = {}
        for unit in tied:
            teams.setdefault(_team(battle, unit), []).append(unit)
        order += _roll_off(list(teams.values()), 0, table)
    for unit in order:
        unit.actions += 1
        unit.effects.pop(ASSISTING, None)
    # The referee may have given a move to a unit that is not on the ladder.
    battle.set_order(order + [unit for unit in battle.units if unit.actions and unit not in rungs])
    battle.ordered = battle.turn
    if seen := {unit: rungs[unit] for unit in order if not unit.hidden}:
        table.note(log.ladder, seen)


def _team(battle: RobomeckBattle, unit: Craft) -> object:
    build = unit.build
    if build.named or battle.rules["shared-initiative"] == "no":
        return unit
    return unit.side, build.pilot.name, build.mecka and build.mecka.name


def _roll_off(teams: list[list[Craft]], depth: int, table: Table) -> list[Craft]:
    """Order tied teams by d20s. Each team's rolls are made when first needed, and kept for the whole battle."""
    if len(teams) == 1 or depth == _MOST_ROLL_OFFS:
        return [unit for team in teams for unit in team]
    by_face: dict[int, list[list[Craft]]] = {}
    for team in teams:
        rolls = max((unit.roll_off for unit in team), key=len)
        if len(rolls) <= depth:
            table.expect(Terms, "They are tied, and the highest acts first")
            rolls += (table.roll(team[0], "initiative again" if depth else "initiative", 1, 20)[0],)
        for unit in team:
            unit.roll_off = rolls
        by_face.setdefault(rolls[depth], []).append(team)
    return [unit for face in sorted(by_face, reverse=True) for unit in _roll_off(by_face[face], depth + 1, table)]
