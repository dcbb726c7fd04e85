"""The odds between two units as they stand, with traits, add-ons and active seishin counted."""

from robocompanion.systems.iwaku.build import Fitting, Pool
from robocompanion.systems.iwaku.classic import odds as classic
from robocompanion.systems.iwaku.odds import MAX_PARADOX_DICE, Odds, paradox_odds, strike_odds
from robocompanion.systems.iwaku.pools import Stance, action_pool, blow_at, defense_pool, usable
from robocompanion.systems.iwaku.sheets import FLEES_AT, AddOn
from robocompanion.systems.iwaku.state import Mission, Robot
from robocompanion.systems.iwaku.strike import Throw


def left(target: Robot, gauge: str) -> int:
    """How much an attack on this gauge can take."""
    return target.morale - FLEES_AT if gauge == "morale" else target.armor if gauge == "armor" else target.energy


def chance_to_finish(odds: Odds, weapon: Fitting, target: Robot, armor_spent: int = 0) -> float:
    """That the target is destroyed or flees. `armor_spent` is what its own defense costs it."""
    if weapon.gauge == "energy":
        return 0.0
    return odds.at_least(left(target, weapon.gauge) - (armor_spent if weapon.gauge == "armor" else 0))


def chance_to_stop(odds: Odds, weapon: Fitting, target: Robot, armor_spent: int = 0) -> float:
    """That the target cannot counterattack."""
    return odds.hit if AddOn.STUN in weapon.add_ons else chance_to_finish(odds, weapon, target, armor_spent)


def odds_against(
    battle: Mission, attack: Robot | Throw, weapon: Fitting, target: Robot, guard: Fitting | None, defense: Pool
) -> Odds:
    """The odds of a unit's strike, or of an attack that is already rolled, against one defense."""
    thrown = attack if isinstance(attack, Throw) else None
    attacker = attack.unit if isinstance(attack, Throw) else attack
    pool = thrown.pool if thrown else action_pool(attacker, weapon)
    blow = blow_at(attacker, pool, target)
    if pool.pilot:
        rolled = classic.as_rolled(thrown.successes, thrown.pilot_successes) if thrown else None
        pools = classic.pools_of(pool, weapon), classic.pools_of(defense, guard)
        return classic.strike_odds(pools[0], blow, pools[1], defense.ward, rolled)
    terms = pool.dice, len(weapon.hits), blow, defense.dice, len(guard.hits) if guard else 1, defense.ward
    odds = strike_odds(*terms, thrown.successes if thrown else None)
    paradox = battle.rules["anomalous-paradox"] == "yes" and weapon.gauge == "armor"
    if not paradox or max(pool.dice, defense.dice) > MAX_PARADOX_DICE:
        return odds
    damage = dict(odds.damage)
    for amount, chance in paradox_odds(*terms, (thrown.successes, thrown.pips) if thrown else None).items():
        if chance and amount < target.armor:
            damage[amount] -= chance
            damage[target.armor] = damage.get(target.armor, 0.0) + chance
    return Odds(odds.hit, damage)


def best_defense(
    battle: Mission, attack: Robot | Throw, weapon: Fitting, target: Robot, guards: list[Fitting], stance: Stance
) -> tuple[Fitting | None, Odds]:
    """Of these usable defenses, the one that lets the least through."""
    choices = [
        (guard, odds_against(battle, attack, weapon, target, guard, defense_pool(target, guard, stance)))
        for guard in guards or (None,)
    ]
    return choices[0] if len(choices) == 1 else min(choices, key=lambda choice: choice[1].mean)


def plain_odds(battle: Mission, attacker: Robot, weapon: Fitting, target: Robot) -> Odds:
    """A strike against the target's best defense, without Total Defense."""
    guards = usable(target, target.build.plain_defenses)
    return best_defense(battle, attacker, weapon, target, guards, Stance.COUNTER)[1]
