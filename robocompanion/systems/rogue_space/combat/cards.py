"""A unit's card in the combat window. A mech's parts are placed as if it faced us."""

from robocompanion.core.rules.cards import Card, Gauge, Tag, referee_tags
from robocompanion.systems.rogue_space.battle.state import HELD, RogueSpaceBattle, Trooper
from robocompanion.systems.rogue_space.sheets.catalog import SITUATIONS, hold_rule
from robocompanion.systems.rogue_space.sheets.models import Location, Rating

_PLACES = {
    Location.HEAD: (35, 0, 30, 24),
    Location.TORSO: (28, 26, 44, 42),
    Location.LEFT_ARM: (74, 26, 26, 46),
    Location.RIGHT_ARM: (0, 26, 26, 46),
    Location.LEGS: (30, 70, 40, 30),
}


def card(battle: RogueSpaceBattle, unit: Trooper) -> Card:
    build = unit.build
    gauges = tuple(
        Gauge(
            place.value,
            place.capitalize() if build.mech else "HP",
            hp,
            build.hp[place],
            fatal=unit.downfall if place is Location.TORSO else "",
            carries=True,
            place=_PLACES[place] if build.mech else None,
        )
        for place, hp in unit.hp.items()
    )
    tags = [Tag(name, SITUATIONS[name]) for name in unit.effects if name in SITUATIONS]
    if unit.held_by is not None:
        tags.append(Tag(f"{HELD} by {battle.units[unit.held_by].name}", hold_rule(build.held_penalty), "bad"))
    if prisoner := battle.prisoner(unit):
        tags.append(Tag(f"Holds {prisoner.name}", "It lets go if it shoots, or turns on another enemy.", "good"))
    tags += referee_tags(battle, unit, [name for name in unit.effects if name not in SITUATIONS], "next test")
    if build.armor is not (Rating.LIGHT if build.mech else Rating.NONE):  # The usual goes without saying.
        dice = build.catalog.dice.get(build.armor)
        tags.append(
            Tag(f"{build.armor} armor", f"Takes {dice} off each hit.", fixed=True)
            if dice
            else Tag("No armor", tone="bad", fixed=True)
        )
    tags += [Tag(gear.name, f"{gear.about}.", "good", fixed=True) for place, gear in build.gear if unit.works(place)]
    tags += [
        Tag(f"{item.name} lost", f"It was in the {place}.", "bad")
        for place, item in build.weapons + build.gear
        if not (unit.works(place) or unit.out)
    ]
    subtitle = (unit.other_name or build.mech.name) if build.mech else "Infantry"
    return Card(subtitle, gauges, tuple(tags), spent="" if unit.actions > 0 else "acted", order=battle.place(unit))
