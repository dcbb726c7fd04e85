"""Initiative, a unit's action, and an attack from the opposed test to the wrecked part."""

from robocompanion.core.rules.events import Score
from robocompanion.core.rules.initiative.rolled import HIGHEST_FIRST
from robocompanion.core.rules.table import Table, Terms
from robocompanion.core.sums import Part, total
from robocompanion.systems.rogue_space.battle.rolls import MELEE, SHOOT, Damage, Test, beats
from robocompanion.systems.rogue_space.battle.state import (
    Attack,
    RogueSpaceBattle,
    Trooper,
    location_picker,
    opposed_tests,
)
from robocompanion.systems.rogue_space.combat import log, terms
from robocompanion.systems.rogue_space.questions import Grab, Mend, Move, Other, PickLocation, Target
from robocompanion.systems.rogue_space.sheets.catalog import AIMING, RatingDice
from robocompanion.systems.rogue_space.sheets.models import Location, Rating, Reach


def roll_initiative(unit: Trooper, table: Table) -> int:
    adds = (("Movement", unit.build.movement) if unit.build.mech else ("HP", unit.vitality),)
    table.expect(Terms, HIGHEST_FIRST, adds=adds)
    return table.total(unit, "initiative", 2, 6, adds) + total(adds)


def roll_test(
    unit: Trooper,
    test: Test,
    table: Table,
    against: Trooper | None = None,
    *,
    more: tuple[Part, ...] = (),
    needed: int | None = None,
) -> Score:
    """Roll a test, which uses up the referee's bonus and any aim. `more` holds any further modifiers.

    `needed` is a passive test's target, or the total of the challenger that the unit answers.
    """
    table.expect(terms.test, unit, test, against, more=more, needed=needed)
    rolled = table.total(unit, test.name, 2, 6, (*unit.modifiers(test, against), *more))
    score = Score(unit.id, rolled, (*unit.modifiers(test, against), *more))  # With what the referee granted meanwhile.
    unit.bonus = 0
    if test is SHOOT:
        unit.effects.pop(AIMING, None)
    return score


def act(battle: RogueSpaceBattle, unit: Trooper, table: Table) -> None:
    action = table.choose(Move(unit, battle))
    if action is Other.PASS:
        battle.pass_action(unit, table)
    elif action is Other.REPAIR:
        _repair(battle, unit, table)
    elif action is Other.GRAPPLE:
        _grapple(battle, unit, table)
    elif action is Other.BREAK_FREE:
        _break_free(battle, unit, table)
    else:
        target = table.choose(Target(unit, battle, action))
        battle.spend_action(unit)
        battle.show(unit, table)
        if target.held_by != unit.id or action.reach is Reach.RANGED:
            _let_go(battle, unit, table)
        _attack(battle, Attack(unit, action, target), table)
        battle.end_strike(unit, [target], table)


def _let_go(battle: RogueSpaceBattle, unit: Trooper, table: Table) -> None:
    if prisoner := battle.prisoner(unit):
        prisoner.held_by = None
        table.note(log.freed, prisoner, unit)


def _roll_opposed(unit: Trooper, test: Test, rival: Trooper, answer: Test, table: Table) -> tuple[Score, Score]:
    """Roll both sides of an attack or a grapple, with the referee's effects on attack and defense."""
    ours = roll_test(unit, test, table, rival, more=unit.attack_modifiers)
    return ours, roll_test(rival, answer, table, unit, more=rival.defense_modifiers, needed=ours.total)


def _wrestle(name: str, unit: Trooper, rival: Trooper, table: Table) -> bool:
    """Roll Melee against Melee. Returns whether the unit wins."""
    ours, theirs = _roll_opposed(unit, MELEE, rival, MELEE, table)
    table.note(log.opposed, name, unit, ours, rival, theirs)
    return beats(ours, theirs)


def _grapple(battle: RogueSpaceBattle, unit: Trooper, table: Table) -> None:
    target = table.choose(Grab(unit, battle))
    battle.spend_action(unit)
    battle.show(unit, table)
    _let_go(battle, unit, table)
    table.note(log.grapples, unit, target)
    # The referee may take either unit out while the dice are awaited.
    if _wrestle("the grapple", unit, target, table) and not (unit.out or target.out):
        target.held_by = unit.id
        table.note(log.held, target, unit)
    battle.end_strike(unit, [target], table)


def _break_free(battle: RogueSpaceBattle, unit: Trooper, table: Table) -> None:
    assert unit.held_by is not None
    holder = battle.units[unit.held_by]
    battle.spend_action(unit)
    if _wrestle("the struggle", unit, holder, table):
        _let_go(battle, holder, table)


def _repair(battle: RogueSpaceBattle, unit: Trooper, table: Table) -> None:
    mech, place = table.choose(Mend(unit, battle))
    full = mech.build.hp[place]
    amount = table.number(unit, f"Referee: how many HP does the {place} regain?", 0, full - mech.hp[place], 1)
    battle.spend_action(unit)
    if mech is not unit:
        battle.show(unit, table)
    table.note(log.repaired, unit, mech, mech.set_hp(place, min(full, mech.hp[place] + amount)))


def _attack(battle: RogueSpaceBattle, attack: Attack, table: Table) -> None:
    unit, weapon, target = attack
    table.note(log.attacks, unit, weapon, target)
    test, answer = opposed_tests(weapon, target)
    ours, theirs = _roll_opposed(unit, test, target, answer, table)
    table.note(log.attack_rolled, attack, ours, theirs)
    if not beats(ours, theirs):
        return
    if (rating := target.rating_of(weapon)) is None:
        place, change = Location.TORSO, target.wound(Location.TORSO, target.vitality)
        table.note(log.fatal, attack, change)
    else:
        place, damage = _roll_damage(unit, rating, target, table)
        change = target.wound(place, damage.net)
        table.note(log.damaged, attack, damage, change)
    fatal = place is Location.TORSO and not change.after
    unit.tally(target, change.before - change.after, kill=fatal)
    if fatal:
        battle.take_out(target, target.downfall, table)
    elif not change.after:
        table.note(log.wrecked, target, place)


def _roll_damage(unit: Trooper, rating: Rating, target: Trooper, table: Table) -> tuple[Location, Damage]:
    """Roll damage, location and armor, and return where the hit lands and what it does."""
    dice = unit.build.catalog.dice
    table.expect(terms.damage, dice[rating])
    rolled = _roll_rating(unit, dice[rating], "damage", table)
    picker, faces, armor = location_picker(unit, target), [1], 0
    if target.build.mech:
        table.expect(terms.location, target, rolled)
        faces = table.roll(unit, "location", 2 if picker else 1, 6)
    if armor_dice := dice.get(target.build.armor):
        table.expect(terms.armor, armor_dice, target, rolled)
        armor = _roll_rating(target, armor_dice, "armor", table)
    damage = Damage(rating, rolled, armor, target.shield())
    if picker and damage.net:
        return table.choose(PickLocation(picker, target, faces, damage.net, attacker=unit)), damage
    return target.struck_at(faces[0]), damage


def _roll_rating(unit: Trooper, dice: RatingDice, label: str, table: Table) -> int:
    if dice.keep == "sum":
        return table.total(unit, label, dice.dice, 6)
    return dice.result(table.roll(unit, label, dice.dice, 6))
