"""One check, from its pools to its outcome, whether it is opposed, static, hidden, catastrophic or all of them."""

from functools import partial, reduce

from robocompanion.core.rules.questions import Forecast, Option, Setting
from robocompanion.core.rules.table import Table
from robocompanion.core.words import percent
from robocompanion.systems.d12_robots import odds
from robocompanion.systems.d12_robots.battle.pools import (
    ROBOT_DICE,
    Pool,
    base_power,
    plain_pool,
    resisting_pool,
    skill_pool,
    why_not_skill,
)
from robocompanion.systems.d12_robots.battle.state import Attempt, Bot, D12RobotsBattle, Result
from robocompanion.systems.d12_robots.combat import log
from robocompanion.systems.d12_robots.combat.asking import ask
from robocompanion.systems.d12_robots.combat.rolls import roll
from robocompanion.systems.d12_robots.review.reference import CHECK_TEXTS
from robocompanion.systems.d12_robots.sheets.skills import Family
from robocompanion.systems.d12_robots.sheets.traits import RESPECTED

KEPT_RESULTS = 12


def _rival(battle: D12RobotsBattle, attempt: Attempt) -> Bot | None:
    return None if attempt.rival is None else battle.units[attempt.rival]


def _with_extras(unit: Bot, pool: Pool, other: Bot | None, attempt: Attempt) -> list[Pool]:
    """Return all that a robot rolls against `other`: its Power if the check is catastrophic, and then its pool."""
    among_friends = other is not None and other.side == unit.side
    if among_friends and unit.has(RESPECTED) and unit.build.tables.skills.get(pool.label) is Family.INTERFACE:
        pool = pool.plus(RESPECTED, 2)
    return [base_power(unit), pool] if unit.id in attempt.catastrophic else [pool]


def _own_pools(battle: D12RobotsBattle, unit: Bot, attempt: Attempt, *, carried: int) -> list[Pool]:
    """Return the pools of the robot that makes a check, with the hits `carried` from an earlier one."""
    *power, pool = _with_extras(unit, skill_pool(unit, attempt.skill), _rival(battle, attempt), attempt)
    return [*power, pool.plus(attempt.carried.skill, carried) if attempt.carried else pool]


def _opposing_pools(battle: D12RobotsBattle, unit: Bot, attempt: Attempt) -> list[Pool]:
    if rival := _rival(battle, attempt):
        pool = resisting_pool(rival, attempt.resist, attempt.skill, learned=attempt.tries)
        return _with_extras(rival, pool, unit, attempt)
    if attempt.rank is None:
        return []
    why = ("Opponent", ROBOT_DICE), ("Earlier attempts", attempt.tries)
    return [plain_pool(unit.build, "for the opponent", attempt.rank, why)]


def _is_helped(unit: Bot, attempt: Attempt) -> bool:
    return attempt.carried is not None and attempt.carried.unit != unit.id


def _is_unknown(attempt: Attempt) -> bool:
    """Whether it builds on a hidden result, whose worth the odds must not tell."""
    return attempt.carried is not None and attempt.carried.hidden


def _known_carry(attempt: Attempt) -> int:
    return attempt.carried.net if attempt.carried and not _is_unknown(attempt) else 0


def _net_odds(battle: D12RobotsBattle, unit: Bot, attempt: Attempt) -> odds.Odds:
    def summed(pools: list[Pool]) -> odds.Odds:
        return reduce(odds.added, map(odds.hit_odds, pools), odds.exactly(0))

    against = odds.at_least(summed(_opposing_pools(battle, unit, attempt)), attempt.target or 0)
    return odds.net_odds(summed(_own_pools(battle, unit, attempt, carried=_known_carry(attempt))), against)


def forecast(battle: D12RobotsBattle, unit: Bot, attempt: Attempt) -> Forecast:
    success = "success, at least" if _is_unknown(attempt) else "success"
    return odds.forecast(_net_odds(battle, unit, attempt), success, "net hits")


def rivals_forecast(battle: D12RobotsBattle, unit: Bot, attempt: Attempt) -> Forecast:
    """Forecast a check as the robot that resists it sees it."""
    net, resists = _net_odds(battle, unit, attempt), "resists, at most" if _is_unknown(attempt) else "resists"
    return odds.forecast(net, "", "hits through", (resists, percent(net[0])))


def _switches(battle: D12RobotsBattle, unit: Bot, attempt: Attempt) -> list[Setting]:
    def hide() -> None:
        attempt.hidden = not attempt.hidden

    def imperil(who: Bot) -> None:
        attempt.catastrophic = tuple(sorted({*attempt.catastrophic} ^ {who.id}))

    switches = [Setting("Hidden", "This check", hide, on=attempt.hidden, about=CHECK_TEXTS["Hidden check"])]
    if battle.rules["catastrophic-checks"] == "yes":
        about = "Failure would end the character, so it first rolls 5 dice of Power and adds the hits."
        for who in filter(None, (unit, _rival(battle, attempt))):
            on = who.id in attempt.catastrophic
            switches.append(
                Setting(f"Catastrophic for {who.name}", "This check", partial(imperil, who), on=on, about=about)
            )
    return switches


def settle(battle: D12RobotsBattle, unit: Bot, attempt: Attempt, table: Table) -> Result:
    """Show a check's odds and switches, and roll it unless it is cancelled."""
    rival = _rival(battle, attempt)

    def options() -> list[Option[None]]:
        why_not = why_not_skill(unit, attempt.skill, helped=_is_helped(unit, attempt))
        if rival and not why_not and rival not in battle.within_reach(unit):
            why_not = "Its opponent is out of reach"
        unsure = rival is not None and not (why_not or rival.revealed)  # Whether it can use the resisting skill.
        why_not = why_not or (why_not_skill(rival, attempt.resist) if rival else "")
        *power, pool = _own_pools(battle, unit, attempt, carried=_known_carry(attempt))
        return [
            Option(
                None,
                "Roll",
                pool.note + "".join(f", and Power {each.note}" for each in power),
                why_not=why_not,
                unit=rival,
                key="1",
                forecast=partial(forecast, battle, unit, attempt),
                secret=attempt.hidden,
                why_not_is_secret=unsure,
            )
        ]

    text = f"{unit.name}’s {attempt.skill}" + (f" against {rival.name}’s {attempt.resist}" if rival else "")
    text += f", attempt {attempt.tries + 1}" if attempt.tries else ""
    ask(table, unit, text, options, partial(_switches, battle, unit, attempt))
    return _roll(battle, unit, rival, attempt, table)


def _needs(attempt: Attempt) -> str:
    """Say what a check must beat. A hidden one keeps its static number to itself."""
    beats = ["the other side"] if attempt.rival is not None or attempt.rank is not None else []
    if attempt.target is not None:
        beats.append("a static number" if attempt.hidden else f"a static {attempt.target}")
    return f"It needs more hits than {' and '.join(beats)}" if beats else "Its hits are its strength"


def _roll(battle: D12RobotsBattle, unit: Bot, rival: Bot | None, attempt: Attempt, table: Table) -> Result:
    unseen = unit.hidden or (rival is not None and rival.hidden)
    hidden = attempt.hidden or unseen or _is_unknown(attempt)

    def secret(who: Bot | None, other: Bot | None) -> bool:
        """Players share one screen, so it shows a hidden check's roll only if no player is on its other side."""
        return hidden and (unseen or who is None or who.side == 1 or (other is not None and other.side == 0))

    carried = attempt.carried.net if attempt.carried else 0
    pools = _own_pools(battle, unit, attempt, carried=carried)
    own = [roll(table, unit, pool, secret=secret(unit, rival), about=_needs(attempt)) for pool in pools]
    pools, about = _opposing_pools(battle, unit, attempt), "Each hit cancels one"
    opposing = [roll(table, rival or unit, pool, secret=secret(rival, unit), about=about) for pool in pools]
    hits, against = sum(score.hits for score in own), max(sum(score.hits for score in opposing), attempt.target or 0)
    known = hits - carried if hidden else hits
    result = Result(unit.id, attempt.skill, hits=known, net=odds.net_hits(hits, against), hidden=hidden)
    if attempt.carried in battle.results:
        battle.results.remove(attempt.carried)
    battle.results = [*battle.results, result][-KEPT_RESULTS:]
    table.note(log.checked, unit, rival, attempt, result, own=own, opposing=opposing)
    if hidden and not unseen:
        table.note(log.KEPT_SECRET, unit)
    return result
