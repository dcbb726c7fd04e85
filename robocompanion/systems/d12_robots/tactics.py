"""How the app plays a side."""

from collections.abc import Callable, Iterator
from functools import partial
from operator import itemgetter
from random import Random

from robocompanion.core.rules.initiative import targeting
from robocompanion.core.rules.questions import Pick, Tactics, pick_usual
from robocompanion.systems.d12_robots import odds
from robocompanion.systems.d12_robots.battle.pools import attack_pool, defense_pool, why_not_repair
from robocompanion.systems.d12_robots.battle.state import ARMS, HEAD, LEGS, Bot, D12RobotsBattle
from robocompanion.systems.d12_robots.questions import Action, Move, Other, Pursuer, Shed, Target, can_plan
from robocompanion.systems.d12_robots.sheets import skills
from robocompanion.systems.d12_robots.sheets.skills import GUNNERY, REPAIR

# A change of form costs one attack, out of the three or so that a robot has left to make.
WORTH_CHANGING = 1.4
# A planned hit is lost whenever the target would have evaded with hits to spare.
PLANNED_HIT = 0.7


def _mean_damage(battle: D12RobotsBattle, unit: Bot, vehicle: bool | None = None) -> float:
    best = odds.best_attack(battle, unit, vehicle)
    return best.mean_damage if best else 0


def _other_form(battle: D12RobotsBattle, unit: Bot, *, now: float, gain: float) -> int | None:
    """Return the form to change to, if its mean damage would be over `gain` times what it is `now`."""
    free = battle.rules["changing-form"] == "free"
    if unit.members or (free and unit.changed):
        return None
    better = _mean_damage(battle, unit, not unit.as_vehicle) > now * (1 if free else gain)
    return (0 if unit.as_vehicle else 1) if better else None


def _always_attack(move: Move, rng: Random) -> Action:
    best = odds.best_attack(move.battle, move.unit)
    if best and best.mean_damage:
        return best.weapon
    form = _other_form(move.battle, move.unit, now=0, gain=1)
    return Other.WAIT if form is None else form


def _best_action(move: Move, rng: Random) -> Action:
    """Pick whichever of an attack, a repair, a plan and a change of form is worth most."""
    battle, unit = move.battle, move.unit
    best = odds.best_attack(battle, unit)
    worth: dict[Action, float] = {Other.WAIT: 0} | ({best.weapon: best.mean_damage} if best else {})
    if not why_not_repair(unit) and (patient := _patient(battle, unit)).damage:
        worth[REPAIR] = odds.mean(odds.repair_odds(unit, patient))
    if can_plan(unit) and any(_strikers(battle, unit)):
        worth[skills.TACTICS] = odds.mean(odds.plan_odds(battle, unit)) * PLANNED_HIT
    action = max(worth, key=worth.__getitem__)
    form = _other_form(battle, unit, now=worth[action], gain=WORTH_CHANGING)
    return action if form is None else form


def _repair_or_wait(move: Move, rng: Random) -> Action:
    repairs = not why_not_repair(move.unit) and _patient(move.battle, move.unit).damage
    return REPAIR if repairs else Other.WAIT


def _patient(battle: D12RobotsBattle, unit: Bot) -> Bot:
    return max(battle.standing[unit.side], key=lambda each: (odds.mean(odds.repair_odds(unit, each)), each.damage))


def _strikers(battle: D12RobotsBattle, unit: Bot) -> Iterator[tuple[Bot, float]]:
    """Yield each ally who could use a plan, with its mean damage."""
    for ally in battle.standing[unit.side]:
        if ally is not unit and not ally.planned and (mean := _mean_damage(battle, ally)):
            yield ally, mean


def _aim(pick: Callable[[Target, list[Bot], Random], Bot], question: Target, rng: Random) -> Bot:
    """Answer with the ally who most needs a repair or a plan, or with the enemy that `pick` picks."""
    battle, unit = question.battle, question.unit
    if question.aims:
        return pick(question, targeting.targets(battle, unit), rng)
    if question.skill == REPAIR:
        return _patient(battle, unit)
    return max(_strikers(battle, unit), key=itemgetter(1), default=(unit, 0))[0]


def _easiest(question: Target, enemies: list[Bot], rng: Random) -> Bot:
    pool = attack_pool(question.unit, question.skill)
    return max(enemies, key=lambda each: odds.mean_net_hits(pool, defense_pool(each)))


def _relaxed(question: Target, enemies: list[Bot], rng: Random) -> Bot:
    return targeting.relaxed_pick(question.battle, enemies, rng)


def _most_weakened(question: Target, enemies: list[Bot], rng: Random) -> Bot:
    """Pick the enemy from whom an attack takes the most danger, since damage takes dice away."""
    pool = attack_pool(question.unit, question.skill)

    def worth(target: Bot) -> float:
        left = max(1, target.integrity)
        return odds.mean_net_hits(pool, defense_pool(target), left) / left * (0.1 + _danger(target))

    return max(enemies, key=worth) if len(enemies) > 1 else enemies[0]


def _danger(unit: Bot) -> float:
    """Return the mean hits of a robot's best weapon, in whichever form suits that."""
    weapons = unit.weapons or [GUNNERY]
    return max(odds.mean_hits(attack_pool(unit, each, vehicle=each == GUNNERY)) for each in weapons)


def _shed(question: Shed, rng: Random) -> str:
    """Give up one leg and one arm freely, since each costs less than damage. The rest go only to stay in the fight."""
    unit, damage = question.unit, question.damage
    spare = unit.spare_limbs
    for pair in (LEGS, ARMS):
        if not unit.lost(pair):
            return pair[0]
    stopped = unit.limb_stops(damage)
    saves_it = not unit.indestructible and damage - stopped * len(spare) < unit.integrity <= damage
    return next(limb for limb in (HEAD, *LEGS, *ARMS) if limb in spare) if saves_it else ""


def _fastest(question: Pursuer, rng: Random) -> Bot | None:
    battle = question.battle
    chances = {each: odds.escape_chance(battle, question.runner, each) for each in battle.in_sight[question.unit.side]}
    return min((each for each in chances if chances[each] < 1 - 1e-9), key=chances.__getitem__, default=None)


_ALWAYS: Tactics = {Shed: _shed, Pursuer: _fastest, Pick: pick_usual}
TACTICS: dict[str, Tactics] = {
    "default": {**_ALWAYS, Move: _best_action, Target: partial(_aim, _most_weakened)},
    "casual": {**_ALWAYS, Move: _best_action, Target: partial(_aim, _relaxed)},
    "aggressive": {**_ALWAYS, Move: _always_attack, Target: partial(_aim, _easiest)},
}


HOLDING_FIRE: Tactics = {Move: _repair_or_wait}
