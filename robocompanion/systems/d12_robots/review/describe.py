"""A sheet for reading and printing, with the rules that it uses."""

from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Row, Section, sections
from robocompanion.core.words import counted, numeral, signed
from robocompanion.systems.d12_robots.battle.pools import ROBOT_DICE, VEHICLE_DICE
from robocompanion.systems.d12_robots.sheets import traits
from robocompanion.systems.d12_robots.sheets.creation import Creation
from robocompanion.systems.d12_robots.sheets.models import Function, Priority, Robot
from robocompanion.systems.d12_robots.sheets.skills import ENERGY_WEAPON, EVADE, GUNNERY, POWER, WEAPONS
from robocompanion.systems.d12_robots.sheets.tables import SIDES
from robocompanion.systems.d12_robots.sheets.terrain import Mode, bonuses, maneuver_skill


def speed_text(mode: Mode) -> str:
    return ", ".join(f"{where.lower()} {signed(bonus)}" for where, bonus in bonuses(mode).items() if bonus is not None)


def priority_text(made: Creation, priority: Priority, letter: str) -> str:
    """What a letter gives, put in this place."""
    allowance = made.tables.allowances[letter]
    return {
        Priority.POWER: f"Rank {allowance.power}",
        Priority.SKILLS: counted(allowance.skill_points, "point") + (", one skill at 5" if letter == "A" else ""),
        Priority.ADVANTAGES: counted(allowance.advantage_points, "point"),
    }.get(priority, f"Class {letter}")


def _roll(made: Creation, skill: str, dice: int) -> str:
    """Word a skill's roll, such as "5d12, 9+"."""
    if not (rank := made.power if skill == POWER else made.rank(skill)):
        return "no hits"
    hotshot = skill in made.robot.choices(traits.HOTSHOT)
    return f"{dice + hotshot}d{SIDES}{f' keep {dice}' * hotshot}, {made.tables.hits[rank][0]}+"


def _combat(made: Creation) -> list[Row]:
    """The rolls of a fight, and the rules for reading them."""
    barred = made.robot.has(traits.NO_ENERGY_WEAPON) * (ENERGY_WEAPON,)
    on_foot = [skill for skill in WEAPONS if skill not in (GUNNERY, *barred) and made.rank(skill)]
    rows = [Row("Turn order", _roll(made, POWER, ROBOT_DICE), "Power. Most hits first.")]
    rows += [Row(f"Attack: {skill}", _roll(made, skill, ROBOT_DICE), "Robot form") for skill in on_foot]
    if made.rank(GUNNERY):
        rows.append(Row(f"Attack: {GUNNERY}", _roll(made, GUNNERY, VEHICLE_DICE), "As a vehicle"))
    driving = EVADE
    if made.rules["vehicle-defense"] == "maneuver":
        driving = max(map(maneuver_skill, made.robot.form.modes), key=made.rank, default=EVADE)
    rows.append(Row("Defense", _roll(made, EVADE, ROBOT_DICE), EVADE))
    rows.append(Row("Defense as a vehicle", _roll(made, driving, VEHICLE_DICE), driving))
    changing = "is free, once a round" if made.rules["changing-form"] == "free" else "takes the action"
    rule = (
        "Each die that reaches its number is a hit. Hits beyond the defender’s are damage, and each unit of damage "
        f"takes a die from every roll. Changing form {changing}."
    )
    if made.robot.has(traits.JUNKION_FU):
        stops = "1 damage" if made.rules["limb-stops"] == "one" else "a whole hit"
        rule += (
            f" A limb stops {stops}, and takes {counted(made.tables.hamper_dice, 'die', 'dice')} from what it hampers."
        )
    return [*rows, Row("", text=rule)]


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

    functions = [function_row("Primary Function", robot.function)]
    functions += [function_row("Second Function", robot.second_function)] * robot.has(traits.DUAL_FUNCTION)
    forms = [Row("Robot form", f"{ROBOT_DICE} dice", f"Flies: {speed_text(Mode.FLIGHT)}" if made.flies else "")]
    for form in made.forms:
        modes = [f"{mode}: {speed_text(mode)}" for mode in form.modes] + ["Has a manipulation tool"] * form.tool
        forms.append(Row(form.name or "Alternate form", f"{VEHICLE_DICE} dice", ". ".join(modes)))
    rows = {
        "Robot": [Row("Faction", robot.faction.value), *functions, *map(priority_row, Priority)],
        "Combat": _combat(made),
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
