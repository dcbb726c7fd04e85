"""NPCs and concepts to a budget. A mech is worth its build points, and infantry their HP, armor and weapon."""

from collections.abc import Sequence
from random import Random

from robocompanion.core.sheets.generator import Concept, Generator
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Unit
from robocompanion.systems.rogue_space.generator.concepts import OUTLINES
from robocompanion.systems.rogue_space.generator.people import (
    MOST_THREAT,
    fire_team,
    new_pilot,
    on_foot,
    threat_on_foot,
)
from robocompanion.systems.rogue_space.generator.shopping import TASTES, Extras, Ware, buy, on_sale
from robocompanion.systems.rogue_space.review.problems import review
from robocompanion.systems.rogue_space.sheets.catalog import (
    ECM,
    REPAIR_RIG,
    SHIELD,
    TARGETER,
    THRUSTERS,
    Gear,
    Weapon,
    catalog,
)
from robocompanion.systems.rogue_space.sheets.design import design
from robocompanion.systems.rogue_space.sheets.models import Location, Reach, Slot, pilot_and_mech

_INFANTRY = "infantry"
_PLACES = {
    TARGETER: Location.HEAD,
    ECM: Location.TORSO,
    SHIELD: Location.LEFT_ARM,
    REPAIR_RIG: Location.TORSO,
    THRUSTERS: Location.LEGS,
}
_LIKED_GEAR = {
    "trooper": (TARGETER, ECM, SHIELD, REPAIR_RIG),
    "brawler": (TARGETER, ECM, THRUSTERS),
    "sniper": (TARGETER, TARGETER, ECM),
    "tank": (SHIELD, SHIELD, ECM, REPAIR_RIG),
    "scout": (ECM, ECM, TARGETER, THRUSTERS),
}
_KEENNESS = 1.5  # An NPC buys the gear that it likes unless its points are short.
_MECHS = ("Anvil", "Badger", "Cinder", "Drover", "Ferrule", "Gantry", "Harrow", "Jackal", "Kiln", "Mattock", "Shrike")
_FIELDS = {
    "parts": [slot.value for slot in Slot],
    "weapons and gear": [place.item_field for place in Location],
    "upgrades and defects": ["upgrades", "defects"],
}


def _extras(role: str, rng: Random) -> Extras:
    gear = rng.choice(_LIKED_GEAR[role])
    spare = rng.choice([place for place in (Location.TORSO, Location.LEFT_ARM) if place is not _PLACES[gear]])
    return Extras(spare, {_PLACES[gear]: gear}, _KEENNESS, firepower=rng.uniform(2.5, 6))


class MechGenerator(Generator):
    aces = ("sniper",)
    roles = {role: taste.about for role, taste in TASTES.items()} | {
        _INFANTRY: f"People on foot, each of threat {MOST_THREAT} at most. A greater threat sends more of them."
    }
    measure = "threat"
    budgets = range(6, 81)
    rival, boss = "brawler", "tank"
    default_points = 40
    parts = ("pilot", *_FIELDS)

    def shares(self, role: str, points: int) -> Sequence[int]:
        return fire_team(points) if role == _INFANTRY else [points]

    def concepts(self, rules: Rules) -> list[Concept]:
        return [outline.concept(rules) for outline in OUTLINES]

    def reroll(self, unit: Unit, keep: set[str], role: str, points: int, rng: Random, rules: Rules) -> Unit:
        old_pilot, old_mech = pilot_and_mech(unit)
        pilot = old_pilot if old_pilot and "pilot" in keep else new_pilot(rng)
        if role == _INFANTRY:
            return (pilot if pilot is old_pilot else on_foot(pilot, points, rng),)
        wares = on_sale(catalog(rules), TASTES[role], _extras(role, rng))
        if old_mech:
            prices = review((old_mech,), rules)[0].lines
            for field in (field for part in keep for field in _FIELDS.get(part, ())):
                price = sum(line.points for line in prices if line.field[0] == field)
                wares[field] = [Ware(old_mech.model_dump()[field], price, 0)]
        mech = buy(wares, points, lambda field, ware: ware.worth + 4 * rng.random())
        return pilot, mech.but(name=f"{rng.choice(_MECHS)} {role.title()}")

    def points(self, unit: Unit, rules: Rules) -> int:
        pilot, mech = pilot_and_mech(unit)
        if mech:
            return review((mech,), rules)[0].total
        return threat_on_foot(pilot) if pilot else 0

    def resize(self, unit: Unit, points: int, rng: Random, rules: Rules) -> Unit:
        pilot, mech = pilot_and_mech(unit)
        if points == self.points(unit, rules):
            return unit
        if mech is None:
            assert pilot
            equipped = on_foot(pilot, points, rng)
            # A pilot who is already beyond `MOST_THREAT` must not come back weaker when asked to be stronger.
            return (pilot if points > threat_on_foot(pilot) >= threat_on_foot(equipped) else equipped,)
        known = catalog(rules)
        items = design(mech, known).items
        weapons = {place: item for place, item in items.items() if isinstance(item, Weapon)}
        best = max(weapons.values(), key=lambda item: item.price, default=None)
        # Each kind of gear once, since a second does not stack.
        places = {item: place for place, item in items.items() if isinstance(item, Gear) and place.slot in item.fits}
        spare = next((place for place in weapons if place is not Location.RIGHT_ARM), Location.TORSO)
        extras = Extras(
            spare, {place: gear for gear, place in (places or {SHIELD: _PLACES[SHIELD]}).items()}, keenness=1
        )
        wares = on_sale(known, TASTES["brawler" if best and best.reach is Reach.MELEE else "trooper"], extras)
        had = mech.model_dump()
        bought = buy(wares, points, lambda field, ware: ware.worth + 4 * (ware.value == had[field]))
        resized = mech.but(**bought.model_dump(include={"budget", *wares}))
        return (pilot, resized) if pilot else (resized,)


GENERATOR = MechGenerator()
