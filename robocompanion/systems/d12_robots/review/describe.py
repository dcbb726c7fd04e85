"""A sheet for reading and printing, with the rules that it uses."""

from robocompanion.core.rules.cards import Gauge
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Row, Section, sections
from robocompanion.core.words import counted, numeral, signed
from robocompanion.systems.d12_robots.battle.build import build
from robocompanion.systems.d12_robots.battle.pools import (
    ROBOT_DICE,
    VEHICLE_DICE,
    attack_pool,
    defense_pool,
    skill_pool,
)
from robocompanion.systems.d12_robots.battle.state import ARMS, LEGS, Bot
from robocompanion.systems.d12_robots.sheets import traits
from robocompanion.systems.d12_robots.sheets.creation import Creation
from robocompanion.systems.d12_robots.sheets.models import Function, Priority, Robot
from robocompanion.systems.d12_robots.sheets.skills import GUNNERY, POWER
from robocompanion.systems.d12_robots.sheets.terrain import Mode, bonuses


def speed_text(mode: Mode) -> str:
    return ", ".join(f"{where.lower()} {signed(bonus)}" for where, bonus in bonuses(mode).items() if bonus is not None)


def priority_text(made: Creation, priority: Priority, letter: str) -> str:
    """Say what a letter gives, put in this place."""
    allowance = made.tables.allowances[letter]
    return {
        Priority.POWER: f"Rank {allowance.power}",
        Priority.SKILLS: counted(allowance.skill_points, "point") + (", one skill at 5" if letter == "A" else ""),
        Priority.ADVANTAGES: counted(allowance.advantage_points, "point"),
    }.get(priority, f"Class {letter}")


def _combat(robot: Robot, rules: Rules) -> list[Row]:
    """List the rolls of a fight, as an undamaged robot makes them, and the rules for reading them."""
    built = build(robot, rules)
    on_foot, as_vehicle = Bot(build=built), Bot(build=built, form=1)
    rows = [Row("Turn order", skill_pool(on_foot, POWER).note, "Power. Most hits first.")]
    for weapon in on_foot.weapons:
        unit, form = (as_vehicle, "As a vehicle") if weapon == GUNNERY else (on_foot, "Robot form")
        rows.append(Row(f"Attack: {weapon}", attack_pool(unit, weapon).note, form))
    for label, pool in (("Defense", defense_pool(on_foot)), ("Defense as a vehicle", defense_pool(as_vehicle))):
        rows.append(Row(label, pool.note, pool.label))
    changing = "is free, once a round" if rules["changing-form"] == "free" else "takes the action"
    rule = (
        "Each die that reaches its number is a hit. Hits beyond the defender’s are damage, and each unit of damage "
        f"takes a die from every roll. Changing form {changing}."
    )
    if robot.has(traits.JUNKION_FU):
        stops = "1 damage" if rules["limb-stops"] == "one" else "a whole hit"
        dice = counted(built.tables.hamper_dice, "die", "dice")
        rule += f" A limb stops {stops}, and takes {dice} from what it hampers."
    return [*rows, Row("", text=rule)]


def limb_tracks(robot: Robot) -> list[Gauge]:
    """Return the boxes in which a robot with Junkion-Fu ticks off its limbs on paper."""
    limbs = {"Arms": len(ARMS), "Legs": len(LEGS), "Head": 1} if robot.has(traits.JUNKION_FU) else {}
    return [Gauge(label.lower(), label, count, count) for label, count in limbs.items()]


def describe(robot: Robot, rules: Rules) -> list[Section]:
    made = Creation(robot, rules)
    tables = made.tables

    def hits_on(rank: int) -> str:
        return f"hits on {tables.hits[rank][0]}+"

    def priority_row(priority: Priority) -> Row:
        letter = made.robot.letter(priority)
        words = {Priority.SIZE: robot.size, Priority.FORM: robot.form.name, Priority.POWER: hits_on(made.power)}
        text = ", ".join(filter(None, (priority_text(made, priority, letter), words.get(priority))))
        return Row(tables.priority_names[priority], letter, text)

    def function_row(label: str, function: Function) -> Row:
        return Row(label, function.name, ", ".join(made.function_skills(function)))

    functions = map(function_row, ("Primary Function", "Second Function"), made.functions)
    forms = [Row("Robot form", f"{ROBOT_DICE} dice", f"Flies: {speed_text(Mode.FLIGHT)}" if made.flies else "")]
    for form in made.forms:
        modes = [f"{mode}: {speed_text(mode)}" for mode in form.modes] + ["Has a manipulation tool"] * form.tool
        forms.append(Row(form.name or "Alternate form", f"{VEHICLE_DICE} dice", ". ".join(modes)))
    rows = {
        "Robot": [Row("Faction", robot.faction.value), *functions, *map(priority_row, Priority)],
        "Combat": _combat(robot, rules),
        "Forms": forms,
        "Skills": [
            Row(skill, str(rank), f"{tables.skills[skill]}, {hits_on(rank)}") for skill, rank in made.ranks.items()
        ],
        "Advantages and disadvantages": [
            Row(label, numeral(cost), traits.TRAITS[trait.name].about)
            for trait, (label, cost) in zip(robot.traits, made.trait_costs, strict=True)
        ],
        "Quirks": [Row(quirk) for quirk in robot.quirks]
        + ([Row("Planted quirk", f"strength {robot.implant}")] if robot.implant else []),
        "Advancement": [Row(award.reason or "Award", signed(award.points)) for award in robot.awards]
        + ([Row("Earned points left", str(made.earned_left))] if robot.awards else []),
    }
    return sections(rows)
