"""Rolling a pool at the table."""

from robocompanion.core.rules.table import Table, Terms
from robocompanion.systems.d12_robots.battle.pools import REFEREE, Pool, RolledPool
from robocompanion.systems.d12_robots.battle.state import Bot
from robocompanion.systems.d12_robots.sheets.tables import SIDES

_OPPOSED = "It needs more hits than the other side"


def _terms(pool: Pool, about: str, challenger: Bot | None, hits: int | None) -> Terms:
    terms = Terms(about, pool.automatic, keep=pool.most if pool.most < pool.dice else 0)
    if challenger is None:
        return terms
    if not hits:
        return terms._replace(moot=True)
    about, goal = f"Each hit cancels one of {challenger.name}’s", f"to cancel all of {challenger.name}’s"
    return terms._replace(about=about, needed=hits, goal=goal, against=[challenger])


def roll(table: Table, unit: Bot, pool: Pool, secret: bool = False, about: str = _OPPOSED) -> RolledPool:
    """Roll a pool. `about` says what its hits are for."""
    table.expect(_terms, pool, about, None, None)
    return _throw(table, unit, pool, secret)


def oppose(table: Table, unit: Bot, pool: Pool, challenger: Bot, against: RolledPool) -> RolledPool:
    """Roll a pool that does nothing but cancel a challenger's hits."""
    table.expect(_terms, pool, "", challenger, against.hits)
    return _throw(table, unit, pool, secret=False)


def _throw(table: Table, unit: Bot, pool: Pool, secret: bool) -> RolledPool:
    if (REFEREE, unit.bonus) in pool.why:
        unit.bonus = 0
    return RolledPool(
        pool, table.successes(unit, pool.label, pool.dice, SIDES, pool.faces, why=pool.why, secret=secret)
    )
