"""The five skill families, and the skills that the rules themselves call for. House rules list the others."""

from enum import StrEnum

TOP_RANK = 5


class Family(StrEnum):
    FUNCTION = "Function"
    OPERATION = "Operation"
    INTERFACE = "Interface"
    COMPUTING = "Computing"
    MANIPULATION = "Manipulation"


BRAWL = "Brawl"
ENERGY_WEAPON = "Energy Weapon"
MELEE_WEAPON = "Melee Weapon"
GUNNERY = "Gunnery"
EVADE = "Evade"
FLIGHT = "Flight"
TACTICS = "Tactics"
REPAIR = "Repair"
FIDELITY = "Fidelity"
SILICON_PSYCHOLOGY = "Silicon Psychology"
PROGRAM_FABRICATION = "Program Fabrication"
POWER = "Power"  # Rolled like a skill, but in no family.
WEAPONS = (ENERGY_WEAPON, BRAWL, MELEE_WEAPON, GUNNERY)

MANEUVER = "Maneuver"  # In a basic OS or a primary function: the one for the robot's own alternate form.
GROUND = "Maneuver (Ground)"
AIR = "Maneuver (Air and Space)"
SURFACE = "Maneuver (Liquid Surface)"
SUBMERGED = "Maneuver (Submerged)"
UNDERGROUND = "Maneuver (Underground)"

FIXED_SKILLS = {
    skill: family
    for family, skills in {
        Family.FUNCTION: (ENERGY_WEAPON, BRAWL, MELEE_WEAPON, EVADE, FLIGHT),
        Family.OPERATION: (GUNNERY, GROUND, AIR, SURFACE, SUBMERGED, UNDERGROUND, "Stealth", "Disguise"),
        Family.INTERFACE: ("User Interface", FIDELITY, "Intuition", "Leadership"),
        Family.COMPUTING: (TACTICS,),
        Family.MANIPULATION: (REPAIR,),
    }.items()
    for skill in skills
}

FAMILY_TEXTS = {
    Family.FUNCTION: "Physical feats in robot form, and driving a vehicle without linking in.",
    Family.OPERATION: "Driving, flying and firing a vehicle, your own alternate form included.",
    Family.INTERFACE: "Dealing with others, and taking in the world.",
    Family.COMPUTING: "Models, designs and simulations.",
    Family.MANIPULATION: "Building and mending. Needs both hands, or a form with a manipulation tool.",
}


def resistances(skill: str, family: Family | None) -> tuple[tuple[str, ...], ...]:
    """List what usually resists a skill, best first. Those in one group are as fitting as each other."""
    if skill == SILICON_PSYCHOLOGY:
        return (FIDELITY,), ("User Interface", "Chutzpah")
    if family is Family.MANIPULATION:
        return ((POWER,),)
    # The text names only those two. The rest are our proposals.
    if skill in WEAPONS:
        return ((EVADE,),)
    if skill in ("Stealth", "Disguise"):
        return (("Sensors", "Intuition"),)
    if skill in ("Sensors", "Intuition"):
        return (("Stealth", "Disguise"),)
    return ((skill,), (FIDELITY,)) if family is Family.INTERFACE else ((skill,),)
