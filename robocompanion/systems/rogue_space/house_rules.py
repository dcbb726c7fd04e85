"""Our stand-ins for the tables that the text lacks, and switches for what it leaves open."""

from functools import partial

from robocompanion.core.sheets.house_rules import HouseRule, switch
from robocompanion.core.sheets.rule_tables import whole
from robocompanion.core.sheets.sheet import MAX_NUMBER
from robocompanion.systems.rogue_space.sheets.catalog import COLUMNS, rows


def _table(name: str, title: str, about: str, *default: str) -> HouseRule:
    columns = tuple(COLUMNS[name])
    return HouseRule(name, title, about, "; ".join(default), columns=columns, parse=partial(rows, name), stand_in=True)


HOUSE_RULES = (
    switch(
        "initiative",
        "When initiative is rolled",
        "The text has infantry add their current HP, but does not say how often anyone rolls.",
        ("each-round", "At the start of each round"),
        ("once", "Once, on entering the fight"),
    ),
    switch(
        "melee-defense",
        "Defending in melee",
        "The text has one test for melee defense and another for dodging, and does not say if a blow can be dodged.",
        ("power", "Always Fighting + Power"),
        ("better", "The better of Power and Movement"),
    ),
    switch(
        "fatal-weapons",
        "Mech weapons with no second rating",
        "They kill infantry outright, unless the referee rules otherwise.",
        ("kill", "A hit kills, with no armor roll"),
        ("extra-heavy", "They count as Extra Heavy"),
    ),
    HouseRule(
        "budget",
        "Build points",
        "What a mech may cost, unless its sheet has a budget of its own.",
        "40",
        parse=whole(0, MAX_NUMBER),
        stand_in=True,
    ),
    HouseRule(
        "held",
        "Dodge lost while held",
        "The text names the test for grappling, but not what a hold does.",
        "2",
        parse=whole(0, 9),
        stand_in=True,
    ),
    _table(
        "parts",
        "Parts",
        "A mech has one of each part, and their systems are summed. Arms come as a pair, each with the listed HP.",
        "head, Periscope, 1, 1, 0, 0, 0",
        "head, Standard, 4, 2, 1, 0, 0",
        "head, Bunker, 6, 4, 1, 0, 0",
        "head, Hawkeye, 7, 1, 2, 0, 0",
        "torso, Skeleton, 2, 3, 0, 0, 0",
        "torso, Standard, 5, 4, 0, 0, 1",
        "torso, Racer, 7, 3, 0, 1, 1",
        "torso, Bastion, 9, 6, 0, 0, 1",
        "torso, Citadel, 12, 8, 0, -1, 2",
        "arms, Loader, 2, 2, 0, 0, 0",
        "arms, Standard, 4, 3, 0, 0, 1",
        "arms, Marksman, 6, 3, 1, 0, 0",
        "arms, Crusher, 8, 4, 0, 0, 2",
        "legs, Stilts, 1, 2, 0, 0, 0",
        "legs, Standard, 4, 3, 0, 1, 0",
        "legs, Treads, 5, 5, 0, 0, 1",
        "legs, Sprinter, 7, 2, 0, 2, 0",
    ),
    _table(
        "weapons",
        "Mech weapons",
        "Against infantry a weapon has a second rating, or is Fatal. Fits lists the parts that can hold it.",
        "Machine Gun, 1, Light, Heavy, ranged, head torso arms legs",
        "Flamer, 2, Light, Extra Heavy, ranged, head torso arms",
        "Autocannon, 3, Medium, Extra Heavy, ranged, torso arms",
        "Rocket Pod, 6, Heavy, Fatal, ranged, torso arms legs",
        "Rail Gun, 10, Extra Heavy, Fatal, ranged, torso arms",
        "Claw, 5, Heavy, Extra Heavy, melee, arms legs",
        "Heat Axe, 9, Extra Heavy, Fatal, melee, arms",
    ),
    _table(
        "upgrades",
        "Upgrades",
        "A mech has at most two. Each changes a system, the HP of every part, or the armor rating, which starts Light.",
        "Layered Plating, 7, Armor, 1",
        "Composite Shell, 14, Armor, 2",
        "Braced Frame, 4, HP, 1",
        "Fire Control, 5, Targeting, 1",
        "Tuned Gyros, 5, Movement, 1",
        "Hot Reactor, 4, Power, 1",
    ),
    _table(
        "defects",
        "Defects",
        "A mech has at most two, and each gives its points back.",
        "Bare Frame, 6, Armor, -1",
        "Metal Fatigue, 3, HP, -1",
        "Sensor Ghosts, 2, Targeting, -1",
        "Stiff Joints, 3, Movement, -1",
        "Weak Servos, 2, Power, -1",
    ),
    _table("unarmed", "A mech’s bare fists", "Any mech can strike in melee without a weapon.", "Light, Medium"),
    _table(
        "ratings",
        "Damage and armor rolls",
        "The dice of each rating. Damage is the damage roll less the armor roll.",
        "Light, 2, lowest",
        "Medium, 1, sum",
        "Heavy, 2, highest",
        "Extra Heavy, 2, sum",
    ),
    _table(
        "locations",
        "Hit locations",
        "The part that each face of the location die hits.",
        "1, head",
        "2, left arm",
        "3, right arm",
        "4, torso",
        "5, torso",
        "6, legs",
    ),
    _table(
        "situations",
        "Cover, aim, range and Thrusters",
        "The referee says when these apply. The first three change a ranged attack, and Boosting a Movement test.",
        "In cover, -2",
        "Aiming, 1",
        "At long range, -1",
        "Boosting, 1",
    ),
)
