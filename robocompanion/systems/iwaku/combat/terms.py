"""What each roll needs, for its prompt and its line of the log."""

from collections.abc import Sequence

from robocompanion.core.rules.table import Terms
from robocompanion.systems.iwaku.battle.build import RAISE, TRANSFORM, Pool, UsableFunction
from robocompanion.systems.iwaku.battle.pools import Throw, modifiers_at
from robocompanion.systems.iwaku.battle.state import Robot
from robocompanion.systems.iwaku.sheets.seishin import FLASH


def attack(unit: Robot, pool: Pool, targets: Sequence[Robot]) -> Terms:
    # Analysis is shown only where it holds for every target.
    adds = min((modifiers_at(unit, pool, each).bonus_parts for each in targets), key=len, default=[])
    sure = pool.attack_mods.lock_on
    about = "Lock-on makes it hit" if sure else "It hits with more successes than the defense"
    return Terms(about, adds, moot=bool(targets) and all(FLASH in each.effects for each in targets))


def defense(unit: Robot, pool: Pool, incoming: Throw) -> Terms:
    mods, held = modifiers_at(incoming.unit, incoming.pool, unit), int(pool.defense_mods.concentration)
    adds, needed = [("Concentration", held)], incoming.roll.successes + mods.bonus
    if max(needed, incoming.roll.on_morale + mods.bonus) <= held and not (mods.luck or mods.lock_on):
        return Terms(adds=adds, moot=True)
    about = "It must match the attack’s successes"
    goal = "to match the attack" if mods.luck or mods.lock_on else "to stop the hit"
    return Terms(about, adds, needed=needed, goal=goal, against=[incoming.unit])


def aid(function: UsableFunction, needs: int, unit: Robot, pool: Pool, target: Robot) -> Terms:
    if function.use is RAISE:
        about = f"It needs more successes than {target.name} has morale"
        return Terms(about, needed=needs, goal=f"to rally {target.name}", against=[target])
    if function.use is TRANSFORM:
        earlier = [("Earlier turns", unit.progress.get(function.index, 0))]
        return Terms(adds=earlier, needed=function.needs, goal="to transform")
    return Terms(f"Each success gives back 1 {function.gauge}")
