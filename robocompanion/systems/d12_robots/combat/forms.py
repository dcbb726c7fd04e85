"""Changing form, linking in to a vehicle, and joining into a connector."""

from functools import partial

from robocompanion.core.rules.questions import Option
from robocompanion.core.rules.table import Table
from robocompanion.systems.d12_robots.battle.state import COMBINED, Bot, D12RobotsBattle
from robocompanion.systems.d12_robots.combat import log
from robocompanion.systems.d12_robots.combat.asking import ask
from robocompanion.systems.d12_robots.questions import LINK_IN, form_options
from robocompanion.systems.d12_robots.sheets.skills import POWER
from robocompanion.systems.d12_robots.sheets.terrain import VEHICLE_MODES, Mode, maneuver_skill


def take_form(unit: Bot, form: int, table: Table) -> None:
    def vehicles() -> list[Option[Mode]]:
        skills = {mode: maneuver_skill(mode) for mode in VEHICLE_MODES}
        return [Option(mode, mode, f"{skill} {unit.rank(skill)}") for mode, skill in skills.items()]

    linked = None
    if form == LINK_IN:
        linked = ask(table, unit, f"What kind of vehicle does {unit.name} link in to?", vehicles)
    unit.form, unit.linked, unit.moving = max(0, form), linked, None
    table.note(log.changed_form, unit)


def change_form(battle: D12RobotsBattle, unit: Bot, table: Table) -> None:
    take_form(unit, ask(table, unit, f"What does {unit.name} become?", partial(form_options, unit)), table)


def combine(battle: D12RobotsBattle, unit: Bot, table: Table) -> None:
    def skills(member: Bot) -> list[Option[str]]:
        ranks = member.build.ranks
        return [Option(skill, skill, f"rank {rank}") for skill, rank in ranks.items() if skill != POWER]

    members = battle.partners(unit)
    lent = {POWER: max(each.rank(POWER) for each in (unit, *members))}
    for member in (unit, *members):
        skill = ask(table, member, f"Which skill does {member.name} give the connector?", partial(skills, member))
        lent[skill] = max(lent.get(skill, 0), member.rank(skill))
    if members != battle.partners(unit):  # The referee has taken one away.
        return
    unit.form, unit.linked, unit.moving = 0, None, None
    unit.members, unit.lent = tuple(each.id for each in members), lent
    for member in members:
        battle.take_out(member, COMBINED, table)
    detail = ", ".join(f"{skill} {rank}" for skill, rank in lent.items())
    table.note(log.LEADS_CONNECTOR, unit, detail=(detail,))


def separate(battle: D12RobotsBattle, unit: Bot, table: Table) -> None:
    for index in unit.members:
        if battle.units[index].out == COMBINED:
            battle.units[index].actions = 0
            battle.arrive(battle.units[index], table)
    unit.members, unit.lent = (), {}
