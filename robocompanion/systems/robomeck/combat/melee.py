"""Hand to hand, other than a plain strike: grabs, grapples, stunts and slaps."""

from robocompanion.core.rules.questions import Option, Pick
from robocompanion.core.rules.table import Table
from robocompanion.systems.robomeck.battle.dice import HARD, VERY_HARD
from robocompanion.systems.robomeck.battle.grappling import escape_dc, grapplers_of, strength_of
from robocompanion.systems.robomeck.battle.state import (
    ASSISTING,
    BLINDED,
    EFFECTS,
    GRABBING,
    GRAPPLING,
    KNOCKED_DOWN,
    ONE_TURN,
    Craft,
    RobomeckBattle,
)
from robocompanion.systems.robomeck.combat import log
from robocompanion.systems.robomeck.combat.rolls import attack_roll, cheat_fate, check
from robocompanion.systems.robomeck.questions.fate import Fate, Stake
from robocompanion.systems.robomeck.sheets.models import CLOSE, POINT_BLANK
from robocompanion.systems.robomeck.sheets.pilot import save


def _lands(battle: RobomeckBattle, unit: Craft, target: Craft, what: str, table: Table) -> bool:
    table.note(log.TRIES, unit, what, target)
    fate = Fate(target, Stake.HIT, what, attacker=unit, weapon=what)
    if not attack_roll(table, unit, what, target) or cheat_fate(table, fate):
        return False
    battle.set_band(unit, target, POINT_BLANK)
    return True


def grab(battle: RobomeckBattle, unit: Craft, target: Craft, table: Table) -> None:
    if _lands(battle, unit, target, "a grab", table):
        battle.let_go(unit)
        battle.aim_effect(unit, GRABBING, target)
        table.note(log.GRABS, unit, target)


def grapple(battle: RobomeckBattle, unit: Craft, target: Craft, table: Table) -> None:
    grapplers, dc = grapplers_of(battle, unit, target), HARD + target.build.strength
    if not _lands(battle, unit, target, "a grapple", table):
        return
    # It is part of an attack, which no point can make a success.
    if check(table, unit, "a Str check to grapple", strength_of(grapplers), dc, stake=None, against=[target]) < dc:
        return
    for each in grapplers:
        battle.let_go(each)
        battle.set_band(each, target, POINT_BLANK)
        battle.aim_effect(each, GRAPPLING, target)
        each.effects.pop(ASSISTING, None)
    if not break_free(battle, target, table):
        table.note(log.PINNED, target, unit)


def break_free(battle: RobomeckBattle, unit: Craft, table: Table) -> bool:
    holders = battle.holders(unit)
    dc = escape_dc(holders)
    if check(table, unit, "a Str check to break free", strength_of([unit]), dc, against=holders) < dc:
        return False
    for holder in holders:
        battle.set_band(unit, holder, CLOSE)
    return True


def stunt(battle: RobomeckBattle, unit: Craft, target: Craft, table: Table) -> None:
    if not _lands(battle, unit, target, "a stunt", table):
        return
    outcomes = [
        Option(KNOCKED_DOWN, "Knock it down", about=EFFECTS[KNOCKED_DOWN]),
        Option(BLINDED, "Blind it for a turn", about=EFFECTS[BLINDED]),
        Option("", "Something else", about="The referee says what happens."),
    ]
    if effect := table.choose(Pick(unit, f"What does the stunt do to {target.name}?", outcomes.copy)):
        target.effects.setdefault(effect, ONE_TURN)
        table.note(log.SUFFERS, target, effect.lower(), function=effect)


def slap(battle: RobomeckBattle, unit: Craft, target: Craft, table: Table) -> None:
    if not _lands(battle, unit, target, "a slap", table) or target.indestructible:
        return
    if check(table, target, "a Fortitude save", save(target.build.pilot, "Fortitude"), VERY_HARD) < VERY_HARD:
        unit.kills += 1
        battle.take_out(target, "knocked out", table)
