"""The characters that a player can start from."""

from functools import partial
from random import Random
from typing import NamedTuple

from robocompanion.core.sheets.generator import Concept
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Unit
from robocompanion.systems.d12_robots.generator.building import built
from robocompanion.systems.d12_robots.generator.roles import ROLES, Role
from robocompanion.systems.d12_robots.sheets import skills, traits
from robocompanion.systems.d12_robots.sheets.models import Form, Function, Robot, Trait
from robocompanion.systems.d12_robots.sheets.terrain import Mode
from robocompanion.systems.d12_robots.sheets.traits import Faction


class _Outline(NamedTuple):
    title: str
    about: str
    role: Role
    robot: Robot
    how_to_play: tuple[str, str, str]


def _robot(name: str, function: str, form: Form, quirk: str, faction: Faction = Faction.AUTOBOT) -> Robot:
    return Robot(name=name, faction=faction, function=Function(name=function), form=form, quirks=(quirk,))


_HACKER = ROLES["trooper"]._replace(
    talents=(skills.SILICON_PSYCHOLOGY, skills.PROGRAM_FABRICATION, "System Fabrication"),
    wishes=(Trait(name=traits.HOTSHOT, choice=skills.SILICON_PSYCHOLOGY),),
)
_OUTLINES = (
    _Outline(
        "Warrior",
        "A steady shot, and simple to play",
        ROLES["trooper"]._replace(wishes=()),
        _robot("Bollard", "Warrior", Form(name="Fire engine", modes=(Mode.ROAD,)), "Stops at every red light"),
        (
            "Stay in robot form, and fire your Energy Weapon every round.",
            "Shoot whoever is already damaged: each unit of damage takes a die from its Evade.",
            "Change to the fire engine for a chase. It is fastest on paved roads.",
        ),
    ),
    _Outline(
        "Junk brawler",
        "Hits hard, and sheds limbs to stay up",
        ROLES["brawler"]._replace(traits=(traits.JUNKION_FU,)),
        _robot("Oddments", "Warrior", Form(name="Scrap hauler", modes=(Mode.OFF_ROAD,)), "Talks in old advertisements"),
        (
            "Brawl from the first round. You dodge badly, so end fights quickly.",
            "When you are hit, Junkion-Fu gives up a limb in place of damage. One leg and one arm cost the least.",
            "Keep your last arm: without it you cannot attack.",
        ),
    ),
    _Outline(
        "Tank",
        "Changes form, then fires seven dice",
        ROLES["artillery"],
        _robot("Barbican", "Warrior", Form(name="Battle tank", modes=(Mode.TRACKED,)), "Hums while aiming"),
        (
            "Change form at once. Gunnery works only as a vehicle.",
            "A vehicle rolls seven dice, in defense as well as in attack.",
            "Tracks are slow but go anywhere, so run for uneven ground.",
        ),
    ),
    _Outline(
        "Jet",
        "A Decepticon flier that few can catch",
        ROLES["flier"],
        _robot(
            "Contrail",
            "Interceptor",
            Form(name="Strike jet", modes=(Mode.THRUST,)),
            "Must have the last word",
            Faction.DECEPTICON,
        ),
        (
            "Change to the jet at once, and attack with Gunnery.",
            "Thrust wins nearly any chase, so break away when your dice run low.",
            "Turning at speed takes a Maneuver check.",
        ),
    ),
    _Outline(
        "Scout",
        "Hard to hit and hard to find",
        ROLES["scout"],
        _robot("Sidelight", "Scout", Form(name="Rally coupe", modes=(Mode.ROAD,)), "Collects road signs"),
        (
            "Go ahead of the others with Stealth, or park in plain sight with Disguise.",
            "Your Evade is your best combat skill: draw the fire.",
            "Finish off damaged enemies, who have few dice left to dodge with.",
        ),
    ),
    _Outline(
        "Medic",
        "Repairs friends in the field",
        ROLES["medic"],
        _robot("Tourniquet", "Medic", Form(name="Ambulance", modes=(Mode.ROAD,)), "Scolds the wounded"),
        (
            "Repair in place of an attack. With the Tao of the Junkion you need no tools.",
            "Each unit that you mend gives your patient a die back. Those with high Power are the hardest.",
            "Keep out of harm: your own damage takes dice from Repair too.",
        ),
    ),
    _Outline(
        "Commander",
        "Plans the attacks of the others",
        ROLES["commander"],
        _robot("Lodestar", "Commander", Form(name="Long-haul truck", modes=(Mode.ROAD,)), "Makes speeches"),
        (
            "Roll Tactics in place of an attack. Master Tactician adds 2 hits.",
            "Give the net hits to the friend with the best attack.",
            "Shoot for yourself when you are alone, or the enemy has a better tactician.",
        ),
    ),
    _Outline(
        "Mind thief",
        "A Decepticon who reprograms prisoners",
        _HACKER,
        _robot(
            "Palimpsest",
            "Military Scientist",
            Form(name="Broadcast van", modes=(Mode.ROAD,)),
            "Finishes your sentences",
            Faction.DECEPTICON,
        ),
        (
            "Study a prisoner with Silicon Psychology, against its Fidelity.",
            "Carry the net hits into Program Fabrication, as a synergistic check.",
            "The prisoner must beat the program’s strength or gain a quirk. A damaged one has fewer dice.",
        ),
    ),
)


def _make(outline: _Outline, rules: Rules, points: int) -> Unit:
    return (built(outline.robot, outline.role, points, Random(outline.title), rules),)


def concepts(rules: Rules) -> list[Concept]:
    return [Concept(each.title, each.about, each.how_to_play, partial(_make, each, rules)) for each in _OUTLINES]
