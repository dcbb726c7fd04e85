"""Skills, feats, group checks and saving throws."""

from functools import partial

from robocompanion.core.dice.free_rolls import roll_opposed
from robocompanion.core.rules.checks import Check
from robocompanion.core.rules.questions import Option
from robocompanion.core.rules.table import Table
from robocompanion.core.sums import Part, total
from robocompanion.core.words import signed
from robocompanion.systems.robomeck.battle.dice import HARD, VERY_HARD
from robocompanion.systems.robomeck.battle.state import Craft, RobomeckBattle
from robocompanion.systems.robomeck.combat import log
from robocompanion.systems.robomeck.combat.checks.asking import TASK_NOTES, ask, ask_dc
from robocompanion.systems.robomeck.combat.rolls import check
from robocompanion.systems.robomeck.sheets import pilot as derived
from robocompanion.systems.robomeck.sheets.models import ABILITIES, Ability, CommonSkill
from robocompanion.systems.robomeck.sheets.pilot import COMMON_SKILLS, SAVES, SKILL_TEXTS, modifier

_NOTES = {
    "Detection": {HARD: "an amateur’s ambush", VERY_HARD: "an expert’s ambush"},
    "Stealth": {HARD: "relaxed opponents", VERY_HARD: "opponents on alert"},
}


def _attempt(
    table: Table, unit: Craft, name: str, parts: list[Part], why_not: str = "", *, any_dc: bool = False
) -> bool:
    dc = ask_dc(table, unit, name, parts, notes=_NOTES.get(name, TASK_NOTES), why_not=why_not, any_dc=any_dc)
    return check(table, unit, f"the {name} roll", parts, dc) >= dc


def _why_not_sneak(battle: RobomeckBattle, units: list[Craft]) -> str:
    in_machine = not battle.over and any(unit.build.mecka and not unit.out for unit in units)
    return "Stealth does not work in a mecka" if in_machine else ""


def _common(skill: CommonSkill, battle: RobomeckBattle, unit: Craft, table: Table) -> None:
    why_not = _why_not_sneak(battle, [unit]) if skill == "Stealth" else ""
    _attempt(table, unit, skill, derived.common_skill(unit.build.pilot, skill), why_not)


def _trained(battle: RobomeckBattle, unit: Craft, table: Table) -> None:
    pilot = unit.build.pilot

    def offer() -> list[Option[int]]:
        options = [
            Option(index, skill.name or "Unnamed skill", signed(total(derived.trained_skill(pilot, skill))))
            for index, skill in enumerate(pilot.skills)
        ]
        return options or [Option(0, "Trained skill", why_not="The pilot’s sheet lists no such skill")]

    index = ask(table, unit, f"Which skill does {unit.name} use?", offer)
    skill = pilot.skills[index]
    _attempt(table, unit, skill.name or "skill", derived.trained_skill(pilot, skill))


def _feat(battle: RobomeckBattle, unit: Craft, table: Table) -> None:
    pilot = unit.build.pilot
    options = [Option(ability, ability.title(), signed(modifier(pilot, ability))) for ability in ABILITIES]
    ability = ask(table, unit, f"Which ability does {unit.name} use?", options.copy)
    able = [ally for ally in _group(battle, unit) if ally is not unit and modifier(ally.build.pilot, ability) > 0]
    helping = table.number(unit, f"How many of those with a bonus in {ability.title()} help?", 0, len(able), 0)
    helpers = [("Helpers", helping)] if helping else []
    _attempt(table, unit, ability.title(), [derived.ability_part(pilot, ability), *helpers])


def _pilot_check(battle: RobomeckBattle, unit: Craft, table: Table) -> None:
    _attempt(table, unit, "Pilot Check", derived.pilot_check(unit.build.pilot))


def _grab_object(battle: RobomeckBattle, unit: Craft, table: Table) -> None:
    why_not = "It has no hands in this mode" if unit.build.mecka and unit.form.arms != "hands" else ""
    _attempt(table, unit, "Dexterity", [derived.ability_part(unit.build.pilot, "dexterity")], why_not)


def _save(name: str, battle: RobomeckBattle, unit: Craft, table: Table) -> None:
    _attempt(table, unit, f"{name} save", derived.save(unit.build.pilot, name), any_dc=True)


def _group(battle: RobomeckBattle, unit: Craft) -> list[Craft]:
    return [unit] + [ally for ally in battle.in_sight[unit.side] if ally is not unit and ally.hp > 0]


def group_check(units: list[Craft], skill: CommonSkill, table: Table, why_not: str = "") -> bool:
    """The best of them rolls, with +1 for each of the others who has more than +1."""
    ratings = {unit: derived.common_skill(unit.build.pilot, skill) for unit in units}
    best = max(units, key=lambda unit: total(ratings[unit]))
    helping = sum(total(ratings[unit]) > 1 for unit in units if unit is not best)
    return _attempt(table, best, skill, ratings[best] + ([("Helpers", helping)] if helping else []), why_not)


def _group_search(skill: CommonSkill, battle: RobomeckBattle, unit: Craft, table: Table) -> None:
    group_check(_group(battle, unit), skill, table)


def _group_stealth(weakness: Ability, save: str, battle: RobomeckBattle, unit: Craft, table: Table) -> None:
    units = _group(battle, unit)
    if not group_check(units, "Stealth", table, _why_not_sneak(battle, units)):
        return
    for each in units:
        pilot = each.build.pilot
        clumsy = modifier(pilot, weakness) < 0
        if clumsy and check(table, each, f"a {save} save", derived.save(pilot, save), HARD) < HARD:
            table.note(log.GIVES_AWAY, each)
            return
    table.note(log.UNNOTICED, unit)


def _edges(unit: Craft) -> dict[str, int]:
    """Return the bonus of each skill and ability that a unit may roll in an opposed check."""
    pilot = unit.build.pilot
    common = {str(skill): total(derived.common_skill(pilot, skill)) for skill in COMMON_SKILLS}
    trained = {skill.name or "Unnamed skill": total(derived.trained_skill(pilot, skill)) for skill in pilot.skills}
    return common | trained | {ability.title(): modifier(pilot, ability) for ability in ABILITIES}


_GROUP = "The best of the side rolls, with +1 for each other who has more than +1."
CHECKS = (
    *(Check(skill, SKILL_TEXTS[skill], partial(_common, skill), "Skills") for skill in COMMON_SKILLS),
    Check("Trained skill", "Any other skill on the pilot’s sheet.", _trained, "Skills"),
    Check("Physical feat", "One ability, with +1 for each helper who has a bonus in it.", _feat, "Skills"),
    Check(
        "Opposed check",
        "Each rolls a skill or an ability, and the opponent wins a tie.",
        partial(roll_opposed, sides=20, edges=_edges),
        "Skills",
    ),
    Check("Pilot Check", "Any hard piece of flying or driving.", _pilot_check, "Skills"),
    Check("Grab an object", "A Dex check to catch what does not resist.", _grab_object, "Skills"),
    Check("Group Detection", _GROUP, partial(_group_search, "Detection"), "Group checks"),
    Check("Group Find", _GROUP, partial(_group_search, "Find"), "Group checks"),
    Check(
        "Group hides",
        f"{_GROUP} Anyone with a Wis penalty also needs a Will save.",
        partial(_group_stealth, "wisdom", "Will"),
        "Group checks",
    ),
    Check(
        "Group sneaks",
        f"{_GROUP} Anyone with a Dex penalty also needs a Reflex save.",
        partial(_group_stealth, "dexterity", "Reflex"),
        "Group checks",
    ),
    *(
        Check(f"{name} save", f"Against {threat}. It negates or halves the harm.", partial(_save, name), "Saves")
        for name, threat in zip(SAVES, ("poison, drink or weather", "what can be dodged", "fear or guile"), strict=True)
    ),
)
