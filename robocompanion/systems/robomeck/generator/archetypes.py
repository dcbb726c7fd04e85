"""The roles of generated NPCs, each with a mecka of typical threat."""

from dataclasses import dataclass

from robocompanion.systems.robomeck.sheets.models import Mecka, Mode, Weapon


@dataclass(frozen=True, slots=True)
class Archetype:
    about: str
    nouns: str  # For its mecka's name, parted by spaces.
    mecka: Mecka
    fortune: int = 0


ARCHETYPES = {
    "grunt": Archetype(
        "A walker with one gun.",
        "Trooper Picket Drone Sentry",
        Mecka(modes=(Mode(mac=11),), weapons=(Weapon(name="Autocannon", damage="4d6"),)),
    ),
    "brawler": Archetype(
        "Runs in, and hits hardest with its fists.",
        "Mauler Ogre Breaker Mastiff",
        Mecka(
            modes=(Mode(speed="Fast"),), weapons=(Weapon(name="Scatter Gun", range="Short"),), melee="4d8", strength=4
        ),
    ),
    "sniper": Archetype(
        "A long gun and long sensors on a thin hull.",
        "Heron Needle Lancer Stilt",
        Mecka(modes=(Mode(mac=10),), weapons=(Weapon(name="Long Rifle", damage="3d10", range="Long"),), sensors="Long"),
    ),
    "artillery": Archetype(
        "Spreads heavy missiles over several targets, then falls back on its gun.",
        "Mortar Quiver Bombard Hive",
        Mecka(
            modes=(Mode(mac=11, arms="weapon arms"),),
            weapons=(
                Weapon(name="Missile Racks", damage="3d6", range="Long", missile="Heavy", volley=2, ammunition=4),
                Weapon(name="Howitzer", damage="3d6"),
            ),
            sensors="Long",
            denies_dex=True,
        ),
    ),
    "interceptor": Archetype(
        "A fast flier that shoots first.",
        "Shrike Dart Swift Wasp",
        Mecka(
            modes=(Mode(mac=13, speed="Very Fast", air=True, arms="no arms"),),
            weapons=(
                Weapon(name="Nose Laser", damage="3d8"),
                Weapon(name="Wing Missiles", damage="2d6", missile="Mini", volley=2, ammunition=4),
            ),
            sensors="Long",
        ),
    ),
    "spotter": Archetype(
        "Lends its radar to the whole side.",
        "Owl Lantern Beacon Watcher",
        Mecka(
            modes=(Mode(mac=13, speed="Fast", air=True, arms="no arms"),),
            weapons=(Weapon(name="Tail Gun", damage="3d6"),),
            sensors="Very Long",
            radar_support=True,
        ),
    ),
    "ace": Archetype(
        "A named pilot with Fortune Points, in a mecka that transforms.",
        "Sabre Comet Harrier Duelist",
        Mecka(
            modes=(Mode(name="Jet", mac=13, speed="Fast", air=True, arms="no arms"), Mode(name="Soldier")),
            weapons=(Weapon(name="Gun Pod", damage="2d8"),),
            melee="2d8",
            sensors="Long",
        ),
        fortune=2,
    ),
    "warship": Archetype(
        "A huge, slow target that fires two weapons at once.",
        "Bastion Leviathan Citadel Ark",
        Mecka(
            modes=(Mode(mac=10, speed="Slow", air=True, arms="no arms"),),
            weapons=(Weapon(name="Main Battery", damage="2d10", range="Long"), Weapon(name="Flak", damage="2d6")),
            frame="ship",
            sensors="Very Long",
            radar_support=True,
            cockpit=False,
            denies_dex=True,
            denies_level=True,
            weapons_at_once=2,
        ),
    ),
}
