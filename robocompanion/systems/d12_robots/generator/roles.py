"""The roles of generated robots."""

from typing import NamedTuple

from robocompanion.systems.d12_robots.sheets import skills, traits
from robocompanion.systems.d12_robots.sheets.models import Priority, Trait
from robocompanion.systems.d12_robots.sheets.terrain import Mode


class Role(NamedTuple):
    about: str
    weapon: str
    lean: int  # Ranks moved from Evade to the weapon.
    modes: tuple[Mode, ...]
    talents: tuple[str, ...]  # Where its other skill points go.
    traits: tuple[str, ...] = ()  # Those that it always has.
    wishes: tuple[Trait, ...] = ()  # What its other advantage points go to first.


_WHEELS = (Mode.ROAD, Mode.OFF_ROAD)
_MILITARY = Trait(name=traits.MILITARY_FORM)
ROLES = {
    "trooper": Role(
        "Fights on foot with an energy weapon.",
        skills.ENERGY_WEAPON,
        lean=0,
        modes=_WHEELS,
        talents=("Fidelity",),
        wishes=(Trait(name=traits.CONNECTOR),),
    ),
    "brawler": Role(
        "Hits hard and barely dodges.",
        skills.BRAWL,
        lean=1,
        modes=(Mode.TRACKED, Mode.OFF_ROAD),
        talents=("Intuition",),
        wishes=(Trait(name=traits.PRIORITY_BOOST, choice=Priority.POWER),),
    ),
    "artillery": Role(
        "Changes form, then fires seven dice.",
        skills.GUNNERY,
        lean=1,
        modes=(Mode.TRACKED,),
        talents=(),
        wishes=(_MILITARY,),
    ),
    "flier": Role(
        "A fast aircraft with guns.",
        skills.GUNNERY,
        lean=0,
        modes=(Mode.THRUST, Mode.VERTICAL_LIFT),
        talents=(),
        wishes=(_MILITARY, Trait(name=traits.HOTSHOT, choice=skills.AIR)),
    ),
    "scout": Role(
        "Hard to hit and hard to catch.",
        skills.ENERGY_WEAPON,
        lean=-1,
        modes=_WHEELS,
        talents=("Stealth", "Disguise"),
        wishes=(Trait(name=traits.HOTSHOT, choice="Stealth"),),
    ),
    "medic": Role(
        "Repairs its side in the field.",
        skills.ENERGY_WEAPON,
        lean=0,
        modes=_WHEELS,
        talents=(skills.REPAIR,),
        traits=(traits.TAO,),
        wishes=(Trait(name=traits.SKILL_PATCH, choice="System Fabrication"),),
    ),
    "commander": Role(
        "Plans its allies’ attacks.",
        skills.ENERGY_WEAPON,
        lean=0,
        modes=_WHEELS,
        talents=(skills.TACTICS,),
        traits=(traits.MASTER_TACTICIAN,),
        wishes=(Trait(name=traits.RESPECTED),),
    ),
}
VEHICLES = {
    Mode.ROAD: ("Courier van", "Rally coupe", "Night bus", "Patrol car"),
    Mode.OFF_ROAD: ("Dune buggy", "Logging truck", "Quarry hauler"),
    Mode.TRACKED: ("Bulldozer", "Snowcat", "Crawler crane"),
    Mode.THRUST: ("Stunt jet", "Survey jet"),
    Mode.VERTICAL_LIFT: ("Sky crane", "Tiltrotor"),
}


WAR_MACHINES = {  # The forms of the roles that fight with Gunnery.
    Mode.TRACKED: ("Battle tank", "Siege howitzer", "Rocket carrier"),
    Mode.THRUST: ("Strike jet", "Night fighter"),
    Mode.VERTICAL_LIFT: ("Gunship", "Jump jet"),
}
