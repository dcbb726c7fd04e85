"""Buying the mech that best suits a taste, from whatever catalog the house rules give."""

from collections.abc import Callable, Mapping
from itertools import combinations
from typing import Any, NamedTuple

from robocompanion.systems.rogue_space.sheets.catalog import Catalog, Gear, MechPart, Quirk, Weapon
from robocompanion.systems.rogue_space.sheets.models import MOST_QUIRKS, Location, Mech, Reach, Slot


class Taste(NamedTuple):
    """How much a role values a point of each system, an HP of the torso and a step of armor."""

    about: str
    reach: Reach
    targeting: float
    movement: float
    power: float
    hp: float
    armor: float


TASTES = {
    "trooper": Taste("An all-round mech with a gun.", Reach.RANGED, targeting=4, movement=4, power=1, hp=1.7, armor=6),
    "brawler": Taste(
        "Closes in, with Power and a melee weapon.", Reach.MELEE, targeting=0.2, movement=3, power=5, hp=1.7, armor=6
    ),
    "sniper": Taste(
        "High Targeting and a big gun on a thin frame.", Reach.RANGED, targeting=8, movement=2, power=0.5, hp=1, armor=4
    ),
    "tank": Taste(
        "Slow, with thick parts and armor.", Reach.RANGED, targeting=3.5, movement=1.5, power=1, hp=3, armor=8
    ),
    "scout": Taste("Acts early and is hard to hit.", Reach.RANGED, targeting=3, movement=8, power=0.5, hp=1, armor=3),
}


class Extras(NamedTuple):
    """What one mech wants, on top of its role's taste."""

    spare: Location  # Where it may carry a second weapon. It attacks once a round, so a third would be idle.
    gear: Mapping[Location, Gear]
    keenness: float  # How much it values a piece of that gear, as a multiple of the price.
    firepower: float = 7  # How much it values each step of its main weapon's rating.


class Ware(NamedTuple):
    """One way to fill a field of the mech's sheet."""

    value: str | tuple[str, ...]
    price: int
    worth: float


def _part_worth(part: MechPart, taste: Taste) -> float:
    systems = part.targeting * taste.targeting + part.movement * taste.movement + part.power * taste.power
    return systems + part.hp * taste.hp * (1 if part.slot is Slot.TORSO else 0.4)


def _weapon_worth(weapon: Weapon, taste: Taste, extras: Extras, *, main: bool) -> float:
    for_each_step, for_wrong_reach = (extras.firepower, 30) if main else (2.2, 1)
    return weapon.against_mechs.step * for_each_step - (0 if weapon.reach is taste.reach else for_wrong_reach)


def _quirk_worth(quirk: Quirk, taste: Taste) -> float:
    worth = {"targeting": taste.targeting, "movement": taste.movement, "power": taste.power}
    worth |= {"hp": taste.hp, "armor": taste.armor}
    return quirk.by * worth[quirk.changes.lower()] * (2.2 if quirk.changes == "HP" else 1)


def on_sale(known: Catalog, taste: Taste, extras: Extras) -> dict[str, list[Ware]]:
    """List the wares for each field of a mech's sheet, each with its worth to this buyer."""
    wares = {
        slot.value: [Ware(part.name, part.price, _part_worth(part, taste)) for part in parts.values()]
        for slot, parts in known.parts.items()
    }
    for place in Location:
        main = place is Location.RIGHT_ARM
        mounts = wares[place.item_field] = [Ware("", 0, -100 if main else 0)]
        for item in known.fitting(place) if main or place is extras.spare else ():
            if isinstance(item, Weapon):
                mounts.append(Ware(item.name, item.price, _weapon_worth(item, taste, extras, main=main)))
        if gear := extras.gear.get(place):
            mounts.append(Ware(gear.name, gear.price, gear.price * extras.keenness))
    for field, quirks in (("upgrades", known.upgrades), ("defects", known.defects)):
        wares[field] = [
            Ware(
                tuple(each.name for each in chosen),
                sum(each.price for each in chosen),
                sum(_quirk_worth(each, taste) - 3 * (each.price < 0) for each in chosen),
            )
            for count in range(MOST_QUIRKS + 1)
            for chosen in combinations(quirks.values(), count)
        ]
    return wares


def buy(wares: dict[str, list[Ware]], points: int, worth: Callable[[str, Ware], float]) -> Mech:
    """Buy one ware for each field: spend as many of the points as can be, and get the most worth for them.

    If every mech costs more than the points, this buys the cheapest.
    """
    # By price, the most worth that the fields so far can have, and the values that give it.
    best: dict[int, tuple[float, dict[str, Any]]] = {0: (0, {})}
    for field, choices in wares.items():
        earlier, best = best, {}
        for ware in choices:
            gain = worth(field, ware)
            for spent, (so_far, fields) in earlier.items():
                price = spent + ware.price
                if price not in best or so_far + gain > best[price][0]:
                    best[price] = so_far + gain, fields | {field: ware.value}
    price = max((price for price in best if price <= points), default=min(best))
    return Mech(budget=max(points, price), **best[price][1])
