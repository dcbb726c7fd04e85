"""What only the classic edition does at a table: the grant of dice, its two pools, and Passive Restore."""

from collections.abc import Callable

from robocompanion.core.dice.pools import MAX_POOL
from robocompanion.core.rules.table import Table, Terms
from robocompanion.systems.iwaku.battle.build import PilotPool, Pool, PoolResult, UsableFunction
from robocompanion.systems.iwaku.battle.pools import why_unusable
from robocompanion.systems.iwaku.battle.state import IwakuBattle, Robot
from robocompanion.systems.iwaku.combat import log, morale
from robocompanion.systems.iwaku.combat.paying import pay
from robocompanion.systems.iwaku.sheets.classic import PASSIVE_RESTORES


def ask_grant(unit: Robot, function: UsableFunction, table: Table) -> None:
    prompt = f"How many dice does the narration of {unit.name}’s {function.name} earn?"
    unit.granted = table.number(unit, prompt, 0, MAX_POOL, min(unit.granted, MAX_POOL))


def roll(unit: Robot, function: UsableFunction, pool: Pool, table: Table, on: Callable[[], Terms]) -> PoolResult:
    """Roll the pilot pool and then the mecha pool."""
    pilot = pool.pilot or PilotPool()
    by_pilot = pilot.sure
    if pilot.dice:
        label = f"{pilot.trait or 'a trait'} (pilot pool)"
        table.expect(_pilot_terms, on)
        by_pilot += table.successes(unit, label, pilot.dice, 6, range(1, pilot.rank + 1), pilot.parts)
    table.expect(_mecha_terms, on, by_pilot)
    by_mecha = table.successes(unit, f"{function.name} (mecha pool)", pool.dice, 6, function.hits, pool.parts)
    rolled = PoolResult(by_pilot + by_mecha, by_pilot=by_pilot)
    table.note(log.pools_added, unit, rolled, sure=pilot.sure > 0, has_trait=pilot.rank > 0)
    return rolled


def passive_restores(battle: IwakuBattle, table: Table) -> None:
    """Roll each Passive Restore of the side whose phase begins."""
    for unit in battle.standing[battle.phase]:
        for function in unit.build.passive_restores:
            gauges = PASSIVE_RESTORES[function.written.kind]
            if unit.out or why_unusable(unit, function) or not any(unit.missing(gauge) for gauge in gauges):
                continue
            pay(battle, unit, function.bare, table)
            table.expect(Terms, needed=1, goal="to regain 1", pass_or_fail=True)
            if not table.successes(unit, function.name, function.bare.dice, 6, function.hits, function.bare.parts):
                continue
            for gauge in gauges:
                if unit.refill(gauge, 1):
                    table.note(log.changed, unit, gauge, 1, function.name)
            morale.count_mending(battle, unit, unit)
    morale.add_gains(battle, table)


def _pilot_terms(terms: Callable[[], Terms]) -> Terms:
    return Terms("Its successes are added to the mecha pool’s", moot=terms().moot)


def _mecha_terms(terms: Callable[[], Terms], by_pilot: int) -> Terms:
    whole = terms()
    return whole._replace(adds=[("Pilot pool", by_pilot), *whole.adds])
