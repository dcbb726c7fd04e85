"""The concepts that a new unit can start from, with how to play each."""

from collections.abc import Mapping
from functools import partial
from random import Random
from typing import NamedTuple

from robocompanion.core.sheets.generator import Concept
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Unit
from robocompanion.systems.rogue_space.generator.people import on_foot
from robocompanion.systems.rogue_space.generator.shopping import TASTES, Extras, buy, on_sale
from robocompanion.systems.rogue_space.sheets.catalog import ECM, REPAIR_RIG, SHIELD, TARGETER, THRUSTERS, Gear, catalog
from robocompanion.systems.rogue_space.sheets.models import Location, Pilot, Rating, Reach, Sidearm

_PISTOL = (Sidearm(name="Pistol", rating=Rating.LIGHT),)
_KNIFE = (Sidearm(name="Knife", rating=Rating.LIGHT, reach=Reach.MELEE),)


class Outline(NamedTuple):
    """A concept before it has a budget."""

    name: str
    about: str
    how_to_play: tuple[str, str, str]
    pilot: Pilot
    mech: str = ""  # Its name. Infantry have none.
    role: str = ""
    gear: Mapping[Location, Gear] = {}  # The concept's own gear, which it buys as soon as it can afford to.
    spare: Location = Location.TORSO
    firepower: float = 3.5

    def concept(self, rules: Rules) -> Concept:
        return Concept(self.name, self.about, self.how_to_play, partial(self._unit, rules))

    def _unit(self, rules: Rules, points: int) -> Unit:
        if not self.mech:
            return (on_foot(self.pilot, points, Random(self.name)),)
        wares = on_sale(
            catalog(rules), TASTES[self.role], Extras(self.spare, self.gear, keenness=4, firepower=self.firepower)
        )
        mech = buy(wares, points, lambda field, ware: ware.worth).but(name=self.mech)
        return self.pilot, mech.but(budget=None) if mech.budget == int(rules["budget"]) else mech


OUTLINES = (
    Outline(
        "Sharpshooter",
        "One big gun, and a pick of where it lands",
        (
            "Shoot at slow mechs first: your Targeting meets their Movement.",
            "The Advanced Targeter rolls two locations. Pick the torso, or the arm with their best weapon.",
            "Your frame is thin, so ask the referee for cover.",
        ),
        Pilot(name="Imre Sandoval", fighting=2, acquiring=2, empathy=-1, hp=5, weapons=_PISTOL),
        mech="Needle",
        role="sniper",
        gear={Location.HEAD: TARGETER},
        firepower=7,
    ),
    Outline(
        "Wrestler",
        "Power, a blade and a grip",
        (
            "Strike at mechs with little Power. Their Movement does not help them.",
            "Grapple the enemy that your friends are shooting at. It dodges worse, and can attack only you.",
            "You can go on striking what you hold. A shot lets it go.",
        ),
        Pilot(name="Moira Tull", fighting=2, repairing=1, hp=8, weapons=_KNIFE),
        mech="Mangle",
        role="brawler",
        spare=Location.LEFT_ARM,
        firepower=7,
    ),
    Outline(
        "Outrider",
        "First to act, and hard to hit",
        (
            "Movement adds to your initiative and to every Dodge.",
            "When the referee agrees that your Thrusters help, switch on Boosting.",
            "Keep away from blades: a blow is met with Power, which you lack.",
        ),
        Pilot(name="Pax Adeyemi", fighting=2, acquiring=1, hp=5, weapons=_PISTOL),
        mech="Swift",
        role="scout",
        gear={Location.LEGS: THRUSTERS},
    ),
    Outline(
        "Bulwark",
        "A shield and thick plate",
        (
            "The Combat Shield adds 2 to every armor roll, for as long as its arm stands.",
            "Light weapons can barely hurt you, so deal with the heaviest gun first.",
            "Grapple an enemy that threatens a friend, and it can attack only you.",
        ),
        Pilot(name="Gudrun Achebe", fighting=2, empathy=1, hp=7, weapons=_PISTOL),
        mech="Doorstop",
        role="tank",
        gear={Location.LEFT_ARM: SHIELD},
    ),
    Outline(
        "Field mechanic",
        "Keeps the others fighting",
        (
            "The Repair Rig mends one part of any mech on your side, by as much as the referee says.",
            "Mend a wrecked arm, and its weapon works again.",
            "With ECM you pick which of two locations a hit takes. Spare the torso.",
        ),
        Pilot(name="Tobit Nakagawa", fighting=2, repairing=2, empathy=-1, hp=6, weapons=_KNIFE),
        mech="Tinker",
        role="trooper",
        gear={Location.LEFT_ARM: REPAIR_RIG, Location.HEAD: ECM},
    ),
    Outline(
        "Mech hunter",
        "On foot, and so at most threat 12",
        (
            "You add your HP to initiative, so you usually act before any mech.",
            "Only Heavy and Extra Heavy weapons harm a mech, and they count as Light and Medium.",
            "Most big guns kill you with one hit. Stay in cover.",
        ),
        Pilot(name="Yeva Corrigan", fighting=2, acquiring=1, weapons=_KNIFE),
    ),
)
