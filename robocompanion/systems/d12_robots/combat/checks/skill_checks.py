"""Setting up each kind of skill check."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from robocompanion.core.dice.free_rolls import ask_number_to_beat, roll_pool
from robocompanion.core.rules.questions import Forecast, Option
from robocompanion.core.rules.table import Table
from robocompanion.core.words import counted
from robocompanion.systems.d12_robots import odds
from robocompanion.systems.d12_robots.battle.pools import ROBOT_DICE, Pool, resisting_pool, skill_pool, why_not_skill
from robocompanion.systems.d12_robots.battle.state import Attempt, Bot, D12RobotsBattle, Result
from robocompanion.systems.d12_robots.combat import log
from robocompanion.systems.d12_robots.combat.asking import ask
from robocompanion.systems.d12_robots.combat.checks import contests
from robocompanion.systems.d12_robots.sheets.skills import (
    FAMILY_TEXTS,
    POWER,
    PROGRAM_FABRICATION,
    SILICON_PSYCHOLOGY,
    TOP_RANK,
    resistances,
)
from robocompanion.systems.d12_robots.sheets.tables import SIDES

MAX_TARGET = 99
STRANGER = "Someone without a sheet"
STATIC = "A static target"
NOTHING = "Nothing: the hits are its strength"
# Enough for all the results that are kept. A digit in an option's label would be taken for its key.
_ORDINALS = (
    "second",
    "third",
    "fourth",
    "fifth",
    "sixth",
    "seventh",
    "eighth",
    "ninth",
    "tenth",
    "eleventh",
    "twelfth",
)


def _resistances(unit: Bot, against: str) -> list[str]:
    """List the skills that a robot can resist another with, the most fitting first. Power is the last resort."""
    groups = resistances(against, unit.build.tables.skills.get(against))
    fitting = (skill for group in groups for skill in sorted(group, key=unit.rank, reverse=True))
    return [skill for skill in fitting if unit.rank(skill) and not why_not_skill(unit, skill)] or [POWER]


def _ask_skill(
    table: Table,
    unit: Bot,
    text: str,
    *,
    against: str = "",
    first: Sequence[str] = (),
    forecast: Callable[[str], Forecast] | None = None,
    helped: bool = False,
) -> str:
    """Ask for a skill. Those that best resist `against`, or else the `first`, lead the list, and one is proposed."""

    def alone(skill: str) -> Forecast:
        return odds.forecast(odds.hit_odds(skill_pool(unit, skill)), "any hit", "hits")

    def option(skill: str, about: str, *, usual: bool) -> Option[str]:
        pool, why_not = resisting_pool(unit, skill, against), why_not_skill(unit, skill, helped=helped)
        if not (pool.faces or pool.automatic):
            return Option(skill, skill, about="Rank 0 scores no hits.", why_not=why_not, group="Rank 0")
        note = f"{pool.note}, the usual" if usual else pool.note
        return Option(skill, skill, note, about=about, why_not=why_not, forecast=partial(forecast or alone, skill))

    def options() -> list[Option[str]]:
        fitting = _resistances(unit, against) if against else [skill for skill in first if unit.rank(skill)]
        texts = {skill: FAMILY_TEXTS[family] for skill, family in unit.build.tables.skills.items()}
        texts[POWER] = "Raw strength and energy."
        listed = [
            option(skill, texts[skill], usual=[skill] == fitting[:1]) for skill in dict.fromkeys((*fitting, *texts))
        ]
        return sorted(listed, key=lambda each: each.group)

    return ask(table, unit, text, options)


def _ask_own_skill(table: Table, unit: Bot, *, helped: bool = False) -> str:
    return _ask_skill(table, unit, f"Which skill does {unit.name} use?", helped=helped)


def _ask_resistance(battle: D12RobotsBattle, unit: Bot, attempt: Attempt, rival: Bot, table: Table) -> None:
    def forecast(skill: str) -> Forecast:
        return contests.rivals_forecast(battle, unit, replace(attempt, resist=skill))

    attempt.rival = rival.id
    text = f"What does {rival.name} resist {attempt.skill} with?"
    attempt.resist = _ask_skill(table, rival, text, against=attempt.skill, forecast=forecast)


def static_target(unit: Bot, pool: Pool, table: Table) -> int:
    return ask_number_to_beat(table, unit, odds.hit_odds(pool))


def _ask_opponent(battle: D12RobotsBattle, unit: Bot, attempt: Attempt, table: Table, *others: str) -> None:
    """Ask what a check is up against, and note it in the `attempt`. It is a robot, a stranger or one of `others`."""

    def options() -> list[Option[Bot | str]]:
        listed: list[Option[Bot | str]] = [Option(other, other) for other in others]
        listed += [Option(each, each.name, unit=each) for each in battle.within_reach(unit)]
        return [*listed, Option(STRANGER, STRANGER)]

    against = ask(table, unit, f"What is {unit.name}’s {attempt.skill} up against?", options)
    if isinstance(against, Bot):
        _ask_resistance(battle, unit, attempt, against, table)
    elif against == STRANGER:
        attempt.rank = table.number(unit, "What is the opponent’s rank?", 0, TOP_RANK, 2)
    elif against == STATIC:
        attempt.target = static_target(unit, skill_pool(unit, attempt.skill), table)


def attempt_check(battle: D12RobotsBattle, unit: Bot, attempt: Attempt, table: Table) -> None:
    """Roll a check, and keep it for the robot to repeat."""
    result = contests.settle(battle, unit, attempt, table)
    unit.attempt = attempt
    # Only the removal of a quirk faces both a rival and a static target.
    if attempt.rival is not None and attempt.target and result.net:
        battle.units[attempt.rival].implant = 0
        table.note(log.RID_OF_QUIRK, battle.units[attempt.rival], secrecy=result.secrecy)


def opposed(battle: D12RobotsBattle, unit: Bot, table: Table) -> None:
    attempt = Attempt(_ask_own_skill(table, unit))
    _ask_opponent(battle, unit, attempt, table)
    attempt_check(battle, unit, attempt, table)


def static(battle: D12RobotsBattle, unit: Bot, table: Table) -> None:
    skill = _ask_own_skill(table, unit)
    attempt_check(battle, unit, Attempt(skill, target=static_target(unit, skill_pool(unit, skill), table)), table)


def unopposed(battle: D12RobotsBattle, unit: Bot, table: Table) -> None:
    attempt_check(battle, unit, Attempt(_ask_own_skill(table, unit)), table)


def hidden(battle: D12RobotsBattle, unit: Bot, table: Table) -> None:
    attempt = Attempt(_ask_own_skill(table, unit), hidden=True)
    _ask_opponent(battle, unit, attempt, table, STATIC)
    attempt_check(battle, unit, attempt, table)


def catastrophic(battle: D12RobotsBattle, unit: Bot, table: Table) -> None:
    if battle.rules["catastrophic-checks"] == "no":
        table.note(log.refusal, unit, "The house rules of this fight leave out catastrophic checks")
        return
    attempt = Attempt(_ask_own_skill(table, unit), catastrophic=(unit.id,))
    _ask_opponent(battle, unit, attempt, table, STATIC)
    attempt_check(battle, unit, attempt, table)


def repeated(battle: D12RobotsBattle, unit: Bot, table: Table) -> None:
    if unit.attempt is None:
        table.note(log.refusal, unit, f"{unit.name} has made no check to repeat")
        return
    attempt_check(battle, unit, replace(unit.attempt, tries=unit.attempt.tries + 1, carried=None), table)


def synergistic(battle: D12RobotsBattle, unit: Bot, table: Table) -> None:
    def label(result: Result, earlier: list[Result]) -> str:
        tries = sum((each.unit, each.skill) == (result.unit, result.skill) for each in earlier)
        return f"{battle.units[result.unit].name}’s {result.skill}" + (f", {_ORDINALS[tries - 1]} try" if tries else "")

    def options() -> list[Option[Result]]:
        own = [result for result in battle.results if battle.units[result.unit].side == unit.side]
        # The newest comes first. A hidden robot's has no number, since a gap would give the robot away.
        newest = [place for place, each in enumerate(own) if not battle.units[each.unit].hidden][::-1]
        keys = dict(zip(newest, "123456789", strict=False))
        return [
            Option(
                result,
                label(result, own[:place]),
                f"{counted(result.hits, 'hit')}, " + ("result unknown" if result.hidden else f"adds {result.net}"),
                unit=battle.units[result.unit],
                key=keys.get(place, ""),
                secret=result.hidden,
                open_note="result unknown" if result.hidden else None,
            )
            for place, result in enumerate(own)
        ][::-1]

    if not options():
        table.note(
            log.refusal, unit, "A synergistic check builds on an earlier check by the same side. Make that one first"
        )
        return
    carried = ask(table, unit, f"Which earlier check does {unit.name} build on?", options)
    attempt = Attempt(_ask_own_skill(table, unit, helped=carried.unit != unit.id), carried=carried)
    _ask_opponent(battle, unit, attempt, table, NOTHING, STATIC)
    attempt_check(battle, unit, attempt, table)


def _latest_program(battle: D12RobotsBattle, victim: Bot) -> Result | None:
    """Return the last program that another robot made or, with none, its last check of any kind."""
    others = [result for result in reversed(battle.results) if result.unit != victim.id]
    return next((result for result in others if result.skill == PROGRAM_FABRICATION), next(iter(others), None))


def resist_program(battle: D12RobotsBattle, unit: Bot, table: Table) -> None:
    program = _latest_program(battle, unit)
    proposed = max(1, min(MAX_TARGET, program.net)) if program else 1
    strength = table.number(unit, "What is the program’s strength?", 1, MAX_TARGET, proposed)
    attempt = Attempt("", target=strength, hidden=bool(program and program.hidden))
    attempt.catastrophic = (unit.id,) if battle.rules["catastrophic-checks"] == "yes" else ()

    def forecast(skill: str) -> Forecast:
        return contests.forecast(battle, unit, replace(attempt, skill=skill))

    text = f"What does {unit.name} resist the program with?"
    # The odds would tell a hidden program's strength.
    attempt.skill = _ask_skill(
        table, unit, text, against=SILICON_PSYCHOLOGY, forecast=None if attempt.hidden else forecast
    )
    result = contests.settle(battle, unit, attempt, table)
    if not result.net:
        unit.implant = max(unit.implant, strength)
        table.note(log.REPROGRAMMED, unit, strength, secrecy=result.secrecy)


def remove_quirk(battle: D12RobotsBattle, unit: Bot, table: Table) -> None:
    def options() -> list[Option[Bot]]:
        # A quirk may have been planted by a hidden check, so no card shows it to the players.
        return [
            Option(
                each,
                each.name,
                why_not="" if each.implant else "No quirk is planted",
                unit=each,
                secret=True,
                why_not_is_secret=True,
            )
            for each in battle.within_reach(unit)
        ]

    host = ask(table, unit, f"Whose planted quirk does {unit.name} remove?", options)
    text = f"Which skill does {unit.name} use on the quirk?"
    skill = _ask_skill(table, unit, text, first=(SILICON_PSYCHOLOGY, PROGRAM_FABRICATION))
    attempt = Attempt(skill, target=min(host.implant, MAX_TARGET))
    _ask_resistance(battle, unit, attempt, host, table)
    attempt_check(battle, unit, attempt, table)


def free_roll(battle: D12RobotsBattle, unit: Bot, table: Table) -> None:
    ranks = [unit.build.tables.hits[rank] for rank in range(1, TOP_RANK + 1)]
    roll_pool(table, unit, sides=SIDES, ranks=ranks, usual_dice=ROBOT_DICE, word=log.rolled_freely)
