"""The stand-in combat's actions: attacks, repairs and plans."""

from robocompanion.core.rules.questions import Option, Setting
from robocompanion.core.rules.table import Table
from robocompanion.systems.d12_robots import odds
from robocompanion.systems.d12_robots.battle.pools import (
    attack_pool,
    base_power,
    defense_pool,
    skill_pool,
)
from robocompanion.systems.d12_robots.battle.state import (
    DESTROYED,
    TOOLS,
    Bot,
    D12RobotsBattle,
)
from robocompanion.systems.d12_robots.combat import forms, log
from robocompanion.systems.d12_robots.combat.asking import ask
from robocompanion.systems.d12_robots.combat.rolls import oppose, roll
from robocompanion.systems.d12_robots.questions import Shed, repair_option
from robocompanion.systems.d12_robots.sheets.skills import REPAIR, TACTICS


def attack(battle: D12RobotsBattle, unit: Bot, weapon: str, target: Bot, table: Table) -> None:
    table.note(log.ATTACKS, unit, target, weapon)
    pool, unit.planned = attack_pool(unit, weapon), 0
    struck = roll(table, unit, pool, about=f"Each hit that {target.name} does not cancel is 1 damage")
    evaded = oppose(table, target, defense_pool(target), unit, struck)
    damage = odds.net_hits(struck.hits, evaded.hits)
    table.note(log.struck, unit, struck, target, evaded, damage)
    while damage and target.spare_limbs and (limb := table.choose(Shed(target, damage, unit))):
        damage -= target.limb_stops(damage)
        target.effects[limb] = 1
        table.note(log.SHEDS, target, limb.removeprefix("Lost "))
    damage = min(damage, target.losable)
    if not damage:
        return
    target.damage += damage
    unit.tally(target, damage, kill=not target.integrity)
    table.note(log.damage_changed, target, damage)
    if not target.integrity:
        battle.take_out(target, DESTROYED, table)
        forms.separate(battle, target, table)


def repair(unit: Bot, patient: Bot, table: Table) -> None:
    table.note(log.works_on, unit, patient)
    worked = roll(table, unit, skill_pool(unit, REPAIR))
    resisted = oppose(table, patient, base_power(patient), unit, worked)
    mended = min(patient.damage, odds.net_hits(worked.hits, resisted.hits))
    patient.damage -= mended
    table.note(log.repaired, unit, worked, patient, resisted, mended)
    if mended:
        table.note(log.damage_changed, patient, -mended)


def repair_check(battle: D12RobotsBattle, unit: Bot, table: Table) -> None:
    def toggle() -> None:
        if unit.effects.pop(TOOLS, None) is None:
            unit.effects[TOOLS] = 1

    def options() -> list[Option[Bot]]:
        return [repair_option(unit, each) for each in (unit, *battle.within_reach(unit))]

    def settings() -> list[Setting]:
        return [Setting("Tools or a laboratory", "At hand", toggle, TOOLS in unit.effects)]

    patient = ask(table, unit, f"Who does {unit.name} repair?", options, settings)
    if not patient.hidden:
        battle.show(unit, table)
    repair(unit, patient, table)


def plan(battle: D12RobotsBattle, unit: Bot, ally: Bot, table: Table) -> None:
    """Roll Tactics, which works only in synergy: its net hits go into an ally's next attack."""
    rival = odds.best_tactician(battle, 1 - unit.side)
    table.note(log.plans, unit, ally)
    own = roll(table, unit, skill_pool(unit, TACTICS))
    against = oppose(table, rival, skill_pool(rival, TACTICS), unit, own)
    gained = odds.net_hits(own.hits, against.hits)
    ally.planned = max(ally.planned, gained)
    table.note(log.planned, unit, own, rival, against, gained)
