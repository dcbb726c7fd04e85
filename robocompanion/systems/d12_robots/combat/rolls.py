"""Rolling a pool at the table."""

from robocompanion.core.rules.table import Table, Terms
from robocompanion.systems.d12_robots.battle.pools import REFEREE, Pool, RolledPool
from robocompanion.systems.d12_robots.battle.state import Bot
from robocompanion.systems.d12_robots.sheets.tables import SIDES

_OPPOSED = "It needs more hits than the other side"


def _terms(pool: Pool, about: str) -> Terms:
    return Terms(about, pool.automatic, keep=pool.most if pool.most < pool.dice else 0)


def _opposing_terms(pool: Pool, challenger: Bot, hits: int) -> Terms:
    if not hits:
        return _terms(pool, "")._replace(moot=True)
    terms = _terms(pool, f"Each hit cancels one of {challenger.name}’s")
    return terms._replace(needed=hits, goal=f"to cancel all of {challenger.name}’s", against=[challenger])


def roll(table: Table, unit: Bot, pool: Pool, *, secret: bool = False, about: str = _OPPOSED) -> RolledPool:
    """Roll a pool. `about` says what its hits are for."""
    table.expect(_terms, pool, about)
    return _throw(table, unit, pool, secret=secret)


def oppose(table: Table, unit: Bot, pool: Pool, challenger: Bot, against: RolledPool) -> RolledPool:
    """Roll a pool that does nothing but cancel a challenger's hits."""
    table.expect(_opposing_terms, pool, challenger, against.hits)
    return _throw(table, unit, pool, secret=False)


def _throw(table: Table, unit: Bot, pool: Pool, *, secret: bool) -> RolledPool:
    if (REFEREE, unit.bonus) in pool.why:
        unit.bonus = 0
    return RolledPool(
        pool, table.successes(unit, pool.label, pool.dice, SIDES, pool.faces, why=pool.why, secret=secret)
    )
