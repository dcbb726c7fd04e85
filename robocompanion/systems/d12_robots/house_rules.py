"""Stand-ins for the tables that the text lacks, and switches for what it leaves open."""

from collections.abc import Callable, Iterable

from robocompanion.core.sheets.house_rules import HouseRule, switch, table_text
from robocompanion.systems.d12_robots.sheets import tables
from robocompanion.systems.d12_robots.sheets.models import Priority
from robocompanion.systems.d12_robots.sheets.skills import Family
from robocompanion.systems.d12_robots.sheets.traits import Faction

_SKILLS = {
    Family.FUNCTION: ("Climb", "Jump"),
    Family.INTERFACE: ("Chutzpah", "Sensors", "Communications"),
    Family.COMPUTING: ("Silicon Psychology", "Higher Mathematics", "Science", "Structural Design", "Robot Design"),
    Family.MANIPULATION: ("System Fabrication", "Program Fabrication", "Structure Fabrication"),
}
_FUNCTIONS = {
    Faction.AUTOBOT: {
        "Warrior": "Energy Weapon + Brawl + Evade + Gunnery",
        "Transportation": "Maneuver + Maneuver + Disguise + Sensors",
        "Scout": "Maneuver + Stealth + Sensors + Evade",
        "Medic": "Repair + Robot Design + Silicon Psychology + Science",
        "Engineer": "System Fabrication + System Fabrication + Structural Design + Repair",
        "Commander": "Leadership + Tactics + Chutzpah + Energy Weapon",
        "Scientist": "Science + Higher Mathematics + Program Fabrication + Sensors",
        "Signals": "Communications + User Interface",
    },
    Faction.DECEPTICON: {
        "Warrior": "Energy Weapon + Energy Weapon + Brawl + Evade",
        "Fire Support": "Gunnery + Gunnery + Sensors + Tactics",
        "Interceptor": "Maneuver + Gunnery + Flight + Evade",
        "Enforcer": "Brawl + Brawl + Melee Weapon + Chutzpah",
        "Infiltrator": "Stealth + Disguise + Sensors + Communications",
        "Military Scientist": "Science + Silicon Psychology + System Fabrication + Program Fabrication",
        "Commander": "Leadership + Tactics + Chutzpah + Fidelity",
        "Salvager": "Repair + Structure Fabrication",
    },
}


def _stand_in(
    name: str, title: str, about: str, default: str, *, parse: Callable[[str], object], columns: Iterable[str] = ()
) -> HouseRule:
    return HouseRule(name, title, about, default, columns=tuple(columns), parse=parse, stand_in=True)


HOUSE_RULES = (
    _stand_in(
        "hits",
        "What a hit is",
        "The text never says. These faces agree with all nine of its example rolls, none of which shows rank 5.",
        "1, 12; 2, 11; 3, 9; 4, 7; 5, 5",
        parse=tables.read_hits,
        columns=tables.HIT_COLUMNS,
    ),
    _stand_in(
        "priorities",
        "What each priority gives",
        "The skill points are the text’s. The Power ranks and advantage points are ours.",
        "A, 5, 10, 5; B, 4, 8, 4; C, 3, 6, 3; D, 2, 4, 2; E, 1, 2, 1",
        parse=tables.read_allowances,
        columns=tables.ALLOWANCE_COLUMNS,
    ),
    _stand_in(
        "priority-names",
        "What the priorities are called",
        "The text never lists the five priorities.",
        table_text((priority, priority) for priority in Priority),
        parse=tables.read_priority_names,
        columns=tables.NAME_COLUMNS,
    ),
    _stand_in(
        "skills",
        "More skills",
        "The text’s skill tables are missing. These come on top of the skills that its rules call for.",
        table_text((skill, family) for family, skills in _SKILLS.items() for skill in skills),
        parse=tables.read_skills,
        columns=tables.SKILL_COLUMNS,
    ),
    _stand_in(
        "functions",
        "Primary functions",
        "Four skill ranks each, or two for a partial function. A skill named twice is doubled. "
        "Plain Maneuver is the one for the robot’s own alternate form.",
        table_text((faction, *each) for faction, listed in _FUNCTIONS.items() for each in listed.items()),
        parse=tables.read_functions,
        columns=tables.FUNCTION_COLUMNS,
    ),
    _stand_in(
        "damage-limit",
        "Damage that puts a robot out",
        "The text’s combat rules are missing.",
        "5",
        parse=tables.read_damage_limit,
    ),
    _stand_in(
        "hamper-dice",
        "Dice lost by a hampered family",
        "Damage or conditions can hamper a whole family of skills, but the text does not say by how much. "
        "A lost limb costs as many.",
        "1",
        parse=tables.read_hamper_dice,
    ),
    switch(
        "initiative",
        "Turn order",
        "Robots act in the order of a Power roll.",
        ("once", "Roll once for the battle"),
        ("each-round", "Roll each round"),
        stand_in=True,
    ),
    switch(
        "changing-form",
        "Changing form in a fight",
        "The text does not say how long it takes to change form or link in.",
        ("action", "It takes the robot’s action"),
        ("free", "It is free, once a round"),
        stand_in=True,
    ),
    switch(
        "vehicle-defense",
        "Defending as a vehicle",
        "Attacks are rolled against Evade, but the text keeps Function skills such as Evade for robot form.",
        ("evade", "Evade defends in every form"),
        ("maneuver", "A vehicle defends with Maneuver"),
        stand_in=True,
    ),
    switch(
        "limb-stops",
        "What a Junkion-Fu limb stops",
        "A limb can be lost instead of damage, but the text does not say how much.",
        ("one", "One unit of damage"),
        ("all", "All the damage of one hit"),
        stand_in=True,
    ),
    switch(
        "catastrophic-checks",
        "Catastrophic checks",
        "An optional rule: where failure would end a character, it first rolls Power and adds the hits.",
        ("yes", "Used"),
        ("no", "Not used"),
    ),
)
