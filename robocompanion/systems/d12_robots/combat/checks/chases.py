"""Speed, chases and maneuvers."""

from functools import partial

from robocompanion.core.rules.questions import Option, Setting
from robocompanion.core.rules.table import Table
from robocompanion.core.words import signed
from robocompanion.systems.d12_robots import odds
from robocompanion.systems.d12_robots.battle.pools import skill_pool
from robocompanion.systems.d12_robots.battle.speed import fastest_mode, speed_pool, terrain_bonus
from robocompanion.systems.d12_robots.battle.state import Attempt, Bot, D12RobotsBattle
from robocompanion.systems.d12_robots.combat import log
from robocompanion.systems.d12_robots.combat.asking import ask
from robocompanion.systems.d12_robots.combat.checks.skill_checks import MAX_TARGET, attempt_check, static_target
from robocompanion.systems.d12_robots.combat.rolls import roll
from robocompanion.systems.d12_robots.sheets.terrain import (
    Ground,
    Mode,
    Sky,
    maneuver_skill,
    maneuver_target,
    terrain_under,
)


def _roll_speed(battle: D12RobotsBattle, unit: Bot, mode: Mode | None, table: Table, bonus: int | None = None) -> int:
    if mode is None:
        table.note(log.CANNOT_MOVE, unit)
        return 0
    score = roll(table, unit, speed_pool(battle, unit, mode, bonus), about="Its hits are its speed")
    unit.moving = (mode, score.hits)
    table.note(log.moves, unit, score)
    return score.hits


def race(battle: D12RobotsBattle, unit: Bot, rival: Bot, table: Table) -> int:
    """Roll both robots' best speed. Returns by how much the first is faster."""
    own, other = (_roll_speed(battle, each, fastest_mode(battle, each), table) for each in (unit, rival))
    return own - other


def terrain_settings(battle: D12RobotsBattle) -> list[Setting]:
    def change(terrain: Ground | Sky) -> None:
        if isinstance(terrain, Ground):
            battle.ground = terrain
        else:
            battle.sky = terrain

    return [
        Setting(each, group, partial(change, each), each in (battle.ground, battle.sky))
        for group, kinds in (("Ground", list(Ground)), ("Sky", list(Sky)))
        for each in kinds
    ]


def set_terrain(battle: D12RobotsBattle, unit: Bot, table: Table) -> None:
    def options(kinds: list[Ground] | list[Sky]) -> list[Option[str]]:
        return [Option(each, each, "now" if each in (battle.ground, battle.sky) else "") for each in kinds]

    ground = Ground(ask(table, unit, "What is the ground like?", partial(options, list(Ground))))
    battle.ground, battle.sky = ground, Sky(ask(table, unit, "And the sky?", partial(options, list(Sky))))
    table.note(log.TERRAIN, battle.ground.lower(), battle.sky.lower())


def _mode(battle: D12RobotsBattle, unit: Bot, table: Table, modes: list[Mode]) -> Mode:
    def option(mode: Mode) -> Option[Mode]:
        pool = speed_pool(battle, unit, mode)
        where = terrain_under(mode, battle.ground, battle.sky)
        why_not = f"Cannot move here: {where.lower()}" if terrain_bonus(battle, mode) is None else ""
        forecast = partial(odds.forecast, odds.hit_odds(pool), "", "speed")
        return Option(mode, mode, pool.note, why_not=why_not, forecast=forecast)

    text = f"How does {unit.name} move?" if modes else f"{unit.name} cannot move in this form"
    return ask(table, unit, text, lambda: list(map(option, modes)), partial(terrain_settings, battle))


def speed(battle: D12RobotsBattle, unit: Bot, table: Table) -> tuple[Mode, int]:
    """Ask how a robot moves, and roll. Returns that mode and its speed."""
    mode = _mode(battle, unit, table, list(unit.modes))
    bonus = terrain_bonus(battle, mode) or 0
    if bonus > 0 and mode is not Mode.OVERTHRUST:
        text = f"How much of its {signed(bonus)} does it use? Speed makes it harder to turn or stop."
        bonus = table.number(unit, text, 0, bonus, bonus)
    return mode, _roll_speed(battle, unit, mode, table, bonus)


def chase(battle: D12RobotsBattle, unit: Bot, table: Table) -> None:
    def option(rival: Bot) -> Option[Bot | None]:
        forecast = partial(odds.race_forecast, odds.speed_odds(battle, unit), odds.speed_odds(battle, rival))
        note = fastest_mode(battle, rival) or "cannot move"
        return Option(rival, rival.name, note, unit=rival, forecast=forecast, open_note=None if rival.revealed else "")

    def options() -> list[Option[Bot | None]]:
        own = f"{unit.name}’s mean speed is {odds.mean(odds.speed_odds(battle, unit)):.1f}"
        return [*map(option, battle.within_reach(unit)), Option(None, "Something at a known speed", about=own)]

    rival = ask(table, unit, f"Who does {unit.name} chase or outrun?", options, partial(terrain_settings, battle))
    if rival is None:
        known = table.number(unit, "What is its speed?", 0, MAX_TARGET, 5)
        lead = _roll_speed(battle, unit, fastest_mode(battle, unit), table) - known
    else:
        battle.show(unit, table)
        lead = race(battle, unit, rival, table)
    table.note(log.raced, unit, rival, lead)


def maneuver(battle: D12RobotsBattle, unit: Bot, table: Table) -> None:
    mode, pace = unit.moving or speed(battle, unit, table)
    target = maneuver_target(mode, pace)
    if target is None:
        table.note(log.TURNS_FREELY, unit, pace)
    else:
        attempt_check(battle, unit, Attempt(maneuver_skill(mode), target=target), table)


def difficult_terrain(battle: D12RobotsBattle, unit: Bot, table: Table) -> None:
    modes: list[Mode] = [mode for mode in unit.modes if mode is not Mode.FOOT]
    if not modes:
        table.note(log.refusal, unit, f"{unit.name} is not driving or flying. Change form, or make a static check")
        return
    skill = maneuver_skill(_mode(battle, unit, table, modes))
    attempt_check(battle, unit, Attempt(skill, target=static_target(unit, skill_pool(unit, skill), table)), table)
