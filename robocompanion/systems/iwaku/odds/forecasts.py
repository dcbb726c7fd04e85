"""What each option of a question is likely to bring."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from robocompanion.core.dice.pools import mean
from robocompanion.core.rules.questions import Forecast
from robocompanion.core.words import percent
from robocompanion.systems.iwaku.battle.aftermath import Aftermath
from robocompanion.systems.iwaku.battle.answers import IncomingAttack, Reaction
from robocompanion.systems.iwaku.battle.build import ATTACK, MEND, RAISE, TRANSFORM, Pool, UsableFunction
from robocompanion.systems.iwaku.battle.moves import morale_raised, successes_to_work
from robocompanion.systems.iwaku.battle.pools import action_pool, sound, supposing, usable
from robocompanion.systems.iwaku.battle.seishin_use import gain, granted, seishin_targets, why_not_on
from robocompanion.systems.iwaku.battle.state import IwakuBattle, Robot
from robocompanion.systems.iwaku.odds import exchanges
from robocompanion.systems.iwaku.odds.choices import best_reaction
from robocompanion.systems.iwaku.odds.exchanges import Prospects
from robocompanion.systems.iwaku.odds.matchups import Prospect, facing, plain_prospect, prospect
from robocompanion.systems.iwaku.odds.potential import about_turns, turns_to_transform
from robocompanion.systems.iwaku.odds.strikes import Odds, pools_of, total_odds
from robocompanion.systems.iwaku.sheets.models import AddOn
from robocompanion.systems.iwaku.sheets.seishin import CONCENTRATION, FLASH, INVINCIBILITY, IRON_WALL, Seishin

_FINISH = {"armor": "destroy", "morale": "rout", "energy": "empty"}
_AMOUNT = {"armor": "damage", "morale": "morale", "energy": "energy"}
_SHAKEN = "−1 morale"


def _chance(strikes: Prospects, happens: Callable[[Prospect, Aftermath], object]) -> str:
    return percent(
        sum(share * chance for share, strike in strikes for chance, after in strike.endings() if happens(strike, after))
    )


def _finished(strike: Prospect, after: Aftermath) -> bool:
    """Say whether a strike has taken the last of the gauge that it was aimed at."""
    if strike.weapon.gauge == "energy":
        return strike.target.energy > strike.defense.energy and not after.energy
    return after.out == ("destroyed" if strike.weapon.gauge == "armor" else "fled")


def _shaken(strike: Prospect, after: Aftermath) -> bool:
    return after.shaken


def _strikes(strikes: Prospects, weapon: UsableFunction, target: Robot) -> Forecast:
    """Forecast a strike at this target. Its hit and its damage count on whoever takes it."""
    chart = defaultdict[int, float](float)
    for share, strike in strikes:
        for amount, chance in strike.odds.damage.items():
            chart[amount] += share * chance
    if (stopped := 1 - sum(chart.values())) > 1e-9:
        chart[0] += stopped
    own = [each for each in strikes if each[1].target.id == target.id]
    figures = [
        ("hit", percent(sum(share * strike.odds.hit for share, strike in strikes))),
        (_AMOUNT[weapon.gauge], f"{mean(chart):.1f}"),
        (_FINISH[weapon.gauge], _chance(own, _finished)),
    ]
    if AddOn.HYBRID_MORALE in weapon.add_ons:
        routs = target.left("morale") == 1 and weapon.gauge != "morale"
        figures.append(("rout" if routs else _SHAKEN, _chance(own, _shaken)))
    if len(own) < len(strikes):
        figures.append(("covered", percent(sum(share for share, strike in strikes if strike.target.id != target.id))))
    return Forecast(tuple(figures), dict(chart), _AMOUNT[weapon.gauge])


def _with(forecast: Forecast, *figures: tuple[str, str]) -> Forecast:
    return replace(forecast, figures=(*forecast.figures, *figures))


def strike_back(unit: Robot, weapon: UsableFunction, target: Robot) -> Forecast:
    return _strikes(exchanges.strike_back(unit, weapon, target), weapon, target)


def _attack(battle: IwakuBattle, unit: Robot, weapon: UsableFunction, targets: list[Robot]) -> Forecast:
    strikes, risk = exchanges.outlook(battle, unit, weapon, targets)
    figures = [("counter", f"{risk.taken.get('armor', 0):.1f}" if risk.taken else "none")]
    figures += [("lose unit", percent(risk.lost))] if risk.lost > 1e-12 else []
    return _with(_strikes(strikes, weapon, targets[-1]), *figures)


def support_odds(battle: IwakuBattle, unit: Robot, function: UsableFunction, target: Robot) -> Odds:
    """Return the chance of each amount that an action gives, or of each number of successes to transform."""
    room = target.missing(function.gauge) if function.use is MEND else 0
    return _support_odds(function, action_pool(unit, function), successes_to_work(battle, function, target), room)


@lru_cache(maxsize=4096)
def _support_odds(function: UsableFunction, pool: Pool, needs: int, room: int) -> Odds:
    odds = total_odds(*pools_of(pool, function))
    again = sum(odds[:needs]) if pool.attack_mods.luck else 0.0
    amounts: dict[int, float] = {}
    for successes, chance in enumerate(odds):
        amount = successes
        if function.use is RAISE:
            amount = morale_raised(successes, len(odds) - 1, needs)
        elif function.use is MEND:
            amount = min(successes, room)
        kept = successes >= needs or not pool.attack_mods.luck
        amounts[amount] = amounts.get(amount, 0.0) + chance * (kept + again)
    return Odds(1 - amounts.get(0, 0.0), amounts)


def at_target(
    battle: IwakuBattle, unit: Robot, action: UsableFunction | Seishin, target: Robot, chosen: Sequence[Robot] = ()
) -> Forecast | None:
    if isinstance(action, Seishin):
        return _seishin_at(battle, unit, action, target)
    if action.use is ATTACK:
        return _attack(battle, unit, action, [*chosen, target])
    odds = support_odds(battle, unit, action, target)
    if action.use is TRANSFORM:
        progress = unit.progress.get(action.index, 0)
        turns = about_turns(turns_to_transform(action, action_pool(unit, action), battle.rules, progress))
        done = ("complete", percent(odds.at_least(action.needs - progress)))
        return Forecast((done, ("successes", f"{odds.mean:.1f}"), ("takes", turns)), odds.damage, "successes")
    figures = (("works", percent(odds.at_least(1))), (action.gauge, f"+{odds.mean:.1f}"))
    return Forecast(figures, odds.damage, action.gauge)


def _promise(unit: Robot, weapon: UsableFunction, target: Robot) -> tuple[float, float]:
    strike = plain_prospect(unit, weapon, target)
    return strike.chance_to_finish(), strike.odds.mean


def move(battle: IwakuBattle, unit: Robot, function: UsableFunction, targets: list[Robot]) -> Forecast | None:
    """Forecast a move whose target is not yet picked, at the most promising one."""
    if not targets:
        return None
    if function.use is ATTACK:
        target = max(targets, key=lambda each: _promise(unit, function, each))
    else:
        target = max(targets, key=lambda each: support_odds(battle, unit, function, each).mean)
    forecast = at_target(battle, unit, function, target)
    return _with(forecast, ("at", target.name)) if forecast and len(targets) > 1 else forecast


def defense(strike: Prospect, *answer: tuple[str, str]) -> Forecast:
    """Forecast what a defender takes from an attack that is already rolled, and then the figures of its `answer`."""
    odds, lost = strike.odds, strike.chance_to_finish()
    figures = [("is hit", percent(odds.hit)), ("takes", f"{odds.mean:.1f}"), ("lose unit", percent(lost)), *answer]
    figures += [(_SHAKEN, _chance([(1.0, strike)], _shaken))] if AddOn.HYBRID_MORALE in strike.weapon.add_ons else []
    return Forecast(tuple(figures), odds.damage, f"{_AMOUNT[strike.weapon.gauge]} taken")


def reaction(incoming: IncomingAttack, chosen: Reaction) -> Forecast:
    """Forecast what the shield takes, and what the counterattack or an ally's Support Attack deals."""
    attacker = incoming.attack.unit
    strike = prospect(facing(incoming, incoming.shield), incoming.shield, chosen.guard, chosen.stance)
    risk = exchanges.risk_of([list(exchanges.replies(incoming, chosen, strike, attacker))], attacker)
    gauges = {*risk.taken, *([chosen.counter.gauge] if chosen.counter else ())}
    answer = [("deals", f"{sum(risk.taken.values()):.1f}")] if gauges else []
    return defense(strike, *answer, *([("destroy", percent(risk.lost))] if "armor" in gauges else []))


def cover(incoming: IncomingAttack, ally: Robot) -> Forecast:
    """Forecast an ally's stepping in, with the best reaction to follow."""
    covered = replace(incoming, shield=ally)
    return reaction(covered, best_reaction(covered)[1])


def seishin(battle: IwakuBattle, unit: Robot, used: Seishin) -> Forecast | None:
    """Forecast what a seishin would change, on whichever target it would give the most."""
    targets = [each for each in seishin_targets(battle, unit, used) if not why_not_on(unit, used, each)]
    target = max(targets, key=lambda each: gain(used, each), default=None)
    forecast = _seishin_at(battle, unit, used, target) if target else None
    return _with(forecast, ("on", target.name)) if forecast and target and used.target != "self" else forecast


class _Strike(NamedTuple):
    attacker: Robot
    weapon: UsableFunction
    target: Robot


def _best_strike(attackers: list[Robot], targets: list[Robot]) -> _Strike | None:
    strikes = [
        _Strike(attacker, weapon, target)
        for attacker in attackers
        for weapon in sound(usable(attacker, attacker.build.attacks))
        for target in targets
    ]
    return max(strikes, key=lambda strike: plain_prospect(*strike).odds.mean, default=None)


def _seishin_at(battle: IwakuBattle, unit: Robot, used: Seishin, target: Robot) -> Forecast | None:
    if used.fills:
        level = target.level(used.fills.gauge)
        return Forecast(((used.fills.gauge.replace("_", " "), f"{level} → {level + gain(used, target)}"),))
    if used.moves:
        return Forecast((("moves", f"{unit.moves} → {unit.moves + used.moves}"),))
    analysis = used.target == "enemy"
    user, effects = granted(unit, used, target)
    enemies = [target] if analysis else battle.enemies(unit)
    changed, figures = supposing(user, effects), []
    if strike := _best_strike([user], enemies):
        _, weapon, enemy = strike
        was, now = (
            dict(_strikes(exchanges.outlook(battle, each, weapon, [enemy]).strikes, weapon, enemy).figures)
            for each in (user, changed)
        )
        figures += [
            (label, f"{was[label]} → {now[label]}") for label in was if now.get(label, was[label]) != was[label]
        ]
        figures += [("at", enemy.name)] if figures and not analysis else []
    if {FLASH, INVINCIBILITY, IRON_WALL, CONCENTRATION} & set(effects) and (threat := _best_strike(enemies, [user])):
        before, after = plain_prospect(*threat).odds, plain_prospect(*threat._replace(target=changed)).odds
        figures.append(("worst attack taken", f"{before.mean:.1f} → {after.mean:.1f}"))
    return Forecast(tuple(figures) or (("best attack", "no change"),))
