"""The odds between two units as they stand, with traits, add-ons and active seishin counted."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from robocompanion.systems.iwaku.battle.aftermath import Aftermath, aftermath
from robocompanion.systems.iwaku.battle.answers import IncomingAttack, guards
from robocompanion.systems.iwaku.battle.build import COUNTER, Pool, PoolResult, Stance, UsableFunction
from robocompanion.systems.iwaku.battle.damage import AttackModifiers
from robocompanion.systems.iwaku.battle.pools import (
    Throw,
    action_pool,
    defense_pool,
    modifiers_at,
    morale_modifiers,
    sound,
)
from robocompanion.systems.iwaku.battle.state import Robot
from robocompanion.systems.iwaku.odds import classic
from robocompanion.systems.iwaku.odds.paradox import paradox_odds
from robocompanion.systems.iwaku.odds.strikes import (
    Odds,
    RankedDice,
    Weights,
    dice_of,
    hit_chances,
    pools_of,
    strike_odds,
)
from robocompanion.systems.iwaku.sheets.seishin import FLASH

_ROUNDING = 1e-14


class AimedAttack(NamedTuple):
    """An attack as aimed at one target, before or after its dice are rolled."""

    weapon: UsableFunction
    pool: Pool
    mods: AttackModifiers
    roll: PoolResult | None = None


def aimed(attacker: Robot, weapon: UsableFunction, target: Robot) -> AimedAttack:
    pool = action_pool(attacker, weapon)
    return AimedAttack(weapon, pool, modifiers_at(attacker, pool, target))


def thrown(throw: Throw, weapon: UsableFunction, target: Robot) -> AimedAttack:
    return AimedAttack(weapon, throw.pool, modifiers_at(throw.unit, throw.pool, target), throw.roll)


def facing(incoming: IncomingAttack, shield: Robot) -> AimedAttack:
    """Return an incoming attack as this shield would face it. For a further target, Luck is already settled."""
    attack = thrown(incoming.attack, incoming.weapon, shield)
    if incoming.further and attack.mods.luck:
        roll = None if incoming.rolled_again else attack.roll
        return attack._replace(mods=attack.mods._replace(luck=False), roll=roll)
    return attack


class Prospect(NamedTuple):
    """What may come of an attack against one defense."""

    weapon: UsableFunction
    target: Robot
    guard: UsableFunction | None
    defense: Pool
    odds: Odds

    def endings(self) -> Iterator[tuple[float, Aftermath]]:
        """Yield each way that the strike can leave its target, with its chance."""
        odds, parts = self.odds, [(False, self.odds)]
        if shaking := odds.shaking:
            damage = {amount: chance - shaking.damage.get(amount, 0.0) for amount, chance in odds.damage.items()}
            parts = [(False, Odds(odds.hit - shaking.hit, damage)), (True, shaking)]
        for shaken, part in parts:
            for amount, chance in part.damage.items():
                missed = 0.0 if amount else part.missed
                if missed > _ROUNDING:
                    yield missed, aftermath(self.target, self.weapon, False, 0, shaken, self.defense)
                if chance - missed > _ROUNDING:
                    yield chance - missed, aftermath(self.target, self.weapon, True, amount, shaken, self.defense)

    def target_after(self, after: Aftermath) -> Robot:
        """Return a copy of the target as this ending leaves it."""
        effects = {name: ends for name, ends in self.target.effects.items() if name != FLASH}
        rolls = self.guard and not self.defense.defense_mods.flash
        hurt = replace(self.target, out=after.out, effects=effects, bonus=0 if rolls else self.target.bonus)
        after.apply(hurt, effects_end=0)
        return hurt

    def chance_to_finish(self) -> float:
        return sum(chance for chance, after in self.endings() if after.out)

    def chance_to_answer(self) -> float:
        """Return the chance that the target is neither out nor stunned."""
        return sum(chance for chance, after in self.endings() if not after.stopped)


def prospect(attack: AimedAttack, target: Robot, guard: UsableFunction | None, stance: Stance) -> Prospect:
    defense, (weapon, pool, mods, roll) = defense_pool(target, guard, stance), attack
    if weapon.classic:
        odds = classic.strike_odds(pools_of(pool, weapon), mods, pools_of(defense, guard), defense.defense_mods, roll)
    else:
        odds = _odds(attack, target, guard, defense, None)
    if pool.morale_parts:
        second = RankedDice(pool.morale_dice, weapon.rank), morale_modifiers(mods), defense.dice, defense.defense_mods
        weights = hit_chances(*second, roll.on_morale if roll else None)
        odds = odds._replace(shaking=_odds(attack, target, guard, defense, weights))
    return Prospect(weapon, target, guard, defense, odds)


def _odds(attack: AimedAttack, target: Robot, guard: UsableFunction | None, defense: Pool, weights: Weights) -> Odds:
    """Return the current edition's odds, in which a Paradox counts as damage to all the target's armor."""
    weapon, pool, mods, roll = attack
    terms = dice_of(pool, weapon), mods, dice_of(defense, guard), defense.defense_mods
    odds = strike_odds(*terms, rolled=roll.successes if roll else None, weights=weights)
    if not weapon.paradox:
        return odds
    damage = dict(odds.damage)
    rolled = PoolResult(roll.successes, roll.pips) if roll else None
    for amount, chance in paradox_odds(*terms, rolled=rolled, weights=weights).items():
        if chance > 0 and amount < target.armor:
            damage[amount] = max(0.0, damage.get(amount, 0.0) - chance)
            damage[target.armor] = damage.get(target.armor, 0.0) + chance
    return Odds(odds.hit, damage)


def least_damage(attack: AimedAttack, target: Robot, defenses: list[UsableFunction], stance: Stance) -> Prospect:
    """Return the prospect against whichever of these defenses lets the least through."""
    choices = [prospect(attack, target, guard, stance) for guard in sound(defenses) or (None,)]
    return choices[0] if len(choices) == 1 else min(choices, key=lambda choice: choice.odds.mean)


def plain_prospect(attacker: Robot, weapon: UsableFunction, target: Robot) -> Prospect:
    """Return a strike's prospect against the target's best defense, without Total Defense."""
    return least_damage(aimed(attacker, weapon, target), target, guards(target, COUNTER), COUNTER)
