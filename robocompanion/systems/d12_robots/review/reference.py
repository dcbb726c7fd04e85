"""The rules in force, in brief and in our own words."""

from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Section, topic
from robocompanion.core.words import counted
from robocompanion.systems.d12_robots.review.describe import speed_text
from robocompanion.systems.d12_robots.sheets.creation import Creation
from robocompanion.systems.d12_robots.sheets.models import Robot
from robocompanion.systems.d12_robots.sheets.skills import FAMILY_TEXTS, REPAIR, TACTICS
from robocompanion.systems.d12_robots.sheets.tables import tables_of
from robocompanion.systems.d12_robots.sheets.terrain import Mode, bonuses

CHECK_TEXTS = {
    "Opposed check": "Both roll. More hits win, and the defender wins a tie.",
    "Static check": "Beat a fixed number, whether attacking it or resisting it.",
    "Unopposed check": "Make or design something. The hits are its strength.",
    "Repeated check": "Try the last check again. An opponent that learns gains a die.",
    "Synergistic check": "Add the net hits of an earlier check by the same side.",
    "Catastrophic check": "With all at stake, add the hits of 5 dice of Power.",
    "Hidden check": "Players see only their own roll, and not who won.",
    "Free roll": "Any dice at any rank, against a number to beat.",
    "Change form": "Change form, or link in to a vehicle, without spending an action.",
    "Speed roll": "Power, plus automatic hits for the vehicle and terrain.",
    "Chase": "Both roll for speed, and the higher is faster.",
    "Maneuver": "To turn or stop in flight or at speed 10 or more, beat a fifth of the speed.",
    "Difficult terrain": "Maneuver against the terrain’s static number.",
    "Set the terrain": "The ground and the sky, for everyone’s speed.",
    "Repair": "Against 5 dice of the patient’s Power. Each net hit mends 1 damage.",
    "Resist reprogramming": "Beat the program’s strength, or gain its quirk.",
    "Remove a quirk": "Beat both its host’s roll and the program’s strength.",
}
_TACTICS = "Against the enemy’s best tactician. Net hits are added to one robot’s next attack."
_NO_RULE = ("Free roll", "Change form", "Set the terrain")


def reference(rules: Rules) -> list[Section]:
    tables = tables_of(rules)
    faces = ", ".join(f"{faces[0]}+" for faces in tables.hits[1:])
    defense = "Evade" if rules["vehicle-defense"] == "evade" else "Evade, or a vehicle’s Maneuver"
    unused = _NO_RULE if rules["catastrophic-checks"] == "yes" else (*_NO_RULE, "Catastrophic check")
    topics = {
        "Rolls": {
            "Dice": "5d12 in robot form, 7d12 in alternate form or linked in, less 1 for each unit of damage.",
            "Hits (stand-in)": f"At ranks 1 to 5 a die hits on {faces}. Rank 0 scores no hits.",
            "Hampered": f"Damage or conditions can take {counted(tables.hamper_dice, 'die', 'dice')} from a family.",
        },
        "Combat (stand-in)": {
            "Order": "By a Power roll. Each round a robot attacks, repairs, plans with Tactics or breaks away.",
            "Attack": f"A weapon skill against {defense}. Net hits are damage, and {tables.damage_limit} is out.",
            "Weapons": "Energy Weapon, Brawl and Melee Weapon in robot form. Gunnery as a vehicle.",
            "Lost limbs": "An arm hampers attacks, a leg defense, the head every skill. Losing a pair leaves no dice.",
            "Changing form": "Free, once a round." if rules["changing-form"] == "free" else "Takes the action.",
            "Tactics": _TACTICS,
        },
        "Checks": {name: text for name, text in CHECK_TEXTS.items() if name not in unused},
        "Speed bonuses": {mode.value: speed_text(mode) for mode in Mode if any(bonuses(mode).values())},
        "Skill families": {family.value: text for family, text in FAMILY_TEXTS.items()},
        "Building": {
            "Priorities": f"A to E, once each, over {', '.join(tables.priority_names.values())}.",
            "Ranks": "The basic OS and primary function add up. More cost 1 each, or their full rank after creation.",
        },
    }
    return [topic(title, texts) for title, texts in topics.items()]


def paper_rules(robot: Robot, rules: Rules) -> list[Section]:
    """Return the rules of the checks that this robot's player will need."""
    made = Creation(robot, rules)
    texts = {name: CHECK_TEXTS[name] for name in ("Opposed check", "Static check", "Speed roll")}
    texts |= {skill: text for skill, text in ((REPAIR, CHECK_TEXTS[REPAIR]), (TACTICS, _TACTICS)) if made.rank(skill)}
    return [topic("Checks", texts)]
