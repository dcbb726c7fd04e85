"""The parts in resources/looks, and which of them suit each other."""

from collections.abc import Mapping
from typing import Literal

from robocompanion.core.sheets.cues import Frame
from robocompanion.core.sheets.sheet import Look

Style = Literal["real", "super", "mass"]  # Real robot, super robot or mass-produced.
STYLES: tuple[Style, ...] = ("real", "super", "mass")

# Each frame's slots, from the bottom layer up.
FRAMES: Mapping[Frame, tuple[str, ...]] = {
    "mecha": ("back", "legs", "body", "arms", "shoulders", "head", "weapon"),
    "fighter": ("fighter",),
    "tank": ("tank",),
    "ship": ("ship",),
    "drone": ("drone",),
    "beast": ("beast",),
    "pilot": ("suit", "face", "mark", "hair", "headgear"),
}
OPTIONAL = ("back", "mark", "headgear")
HELMETS = ("headgear/helmet", "headgear/crested", "headgear/visor", "headgear/mask", "headgear/android")

# Each part with the styles and the bulks that it suits. One that names no style, or no bulk, suits them all.
PARTS: Mapping[str, Mapping[str, str]] = {
    "head": {
        "ranger": "real",
        "hawk": "real super",
        "cyclops": "real mass",
        "knight": "real super",
        "wedge": "real mass",
        "mantis": "real super",
        "lancer": "real",
        "lion": "super",
        "periscope": "mass",
        "paladin": "super",
        "oni": "super",
        "crown": "super",
        "trooper": "mass",
        "scope": "mass",
        "bucket": "mass real",
    },
    "body": {
        "vanguard": "real light medium",
        "swift": "real super light",
        "wraith": "real super light medium",
        "champion": "super medium heavy",
        "samurai": "super medium heavy",
        "fortress": "heavy",
        "trooper": "mass real medium heavy",
        "cockpit": "mass light medium",
        "boiler": "mass medium heavy",
    },
    "shoulders": {
        "plate": "real mass light medium",
        "blade": "real super light medium",
        "turbine": "real",
        "drum": "mass real",
        "pinion": "super light medium",
        "spire": "super",
        "lamellar": "super medium heavy",
        "spiked": "super mass heavy",
        "round": "mass light medium",
        "missiles": "real mass heavy",
        "bulwark": "real mass heavy",
    },
    "arms": {
        "standard": "real mass light medium",
        "finned": "real super light medium",
        "gauntlet": "super medium heavy",
        "piston": "mass light medium",
        "heavy": "heavy",
        "buckler": "medium heavy",
        "talon": "super light",
        "gunner": "real mass",
    },
    "legs": {
        "standard": "real medium heavy",
        "swift": "real super light",
        "raptor": "real mass light",
        "champion": "super medium heavy",
        "greaves": "super real light medium",
        "trooper": "mass medium heavy",
        "piston": "mass light medium",
        "fortress": "heavy",
        "treads": "mass heavy",
    },
    "back": {
        "thrusters": "real mass",
        "wings": "real super light medium",
        "feathers": "real super light medium",
        "cannons": "real mass medium heavy",
        "racks": "real mass heavy",
        "radar": "mass light medium",
        "tanks": "real mass",
        "jet-wing": "super real",
        "blades": "super light medium",
        "cape": "super",
        "halo": "super",
        "bat": "super",
        "banner": "super heavy",
    },
    "weapon": {
        "rifle": "real mass",
        "long-gun": "real light",
        "cannon": "medium heavy",
        "gatling": "real mass medium heavy",
        "launcher": "mass heavy",
        "sword": "super",
        "saber": "real super light medium",
        "axe": "super mass medium heavy",
        "lance": "super",
        "hammer": "super heavy",
        "drill": "super",
        "claw": "super light",
        "fist": "super",
        "shield": "heavy",
        "tool": "mass light",
    },
    "fighter": {"interceptor": "", "swept": "light", "lancer": "", "twin-boom": "medium heavy", "bomber": "heavy"},
    "tank": {
        "battle-tank": "medium heavy",
        "hover-tank": "light medium",
        "gun-truck": "light",
        "artillery": "heavy",
        "missile-carrier": "medium",
    },
    "ship": {"corvette": "light", "freighter": "light", "cruiser": "", "carrier": "heavy", "dreadnought": "heavy"},
    "drone": {"watcher": "", "rotor": "light", "shard": "", "pod": "medium heavy", "spider": "medium heavy"},
    "beast": {"wolf": "light medium", "serpent": "", "wyvern": "", "scorpion": "medium heavy", "ram": "heavy"},
    "suit": dict.fromkeys(("flight-suit", "armor", "uniform", "jacket", "cloak", "scarf"), ""),
    "face": dict.fromkeys(("bold", "calm", "bright", "stern", "sly", "fierce", "warm", "weary"), ""),
    "mark": dict.fromkeys(("scar", "glasses", "freckles", "eyepatch", "paint", "beard", "mustache"), ""),
    "hair": dict.fromkeys(
        ("spiky", "long", "bob", "ponytail", "crop", "curls", "swept", "veil", "braids", "topknot", "mohawk", "shaved"),
        "",
    ),
    "headgear": dict.fromkeys(
        ("headset", "goggles", "headband", "cap", "helmet", "crested", "visor", "mask", "android"), ""
    ),
}
_KNOWN = {f"{slot}/{name}" for slot, names in PARTS.items() for name in names}


def slot_of(part: str) -> str:
    return part.partition("/")[0]


def parts_for(slot: str) -> list[str]:
    return [f"{slot}/{name}" for name in PARTS[slot]]


def frame_of(look: Look) -> Frame | None:
    """Return the frame that a look's parts make up, or None if it lacks one that the frame needs."""
    filled = {slot_of(part) for part in look.parts if part in _KNOWN}.union(OPTIONAL)
    return next((frame for frame, slots in FRAMES.items() if filled.issuperset(slots)), None)


def part_in(look: Look, slot: str) -> str | None:
    """Return the look's part in a slot. One that this version does not have is passed over."""
    return next((part for part in look.parts if part in _KNOWN and slot_of(part) == slot), None)


def with_part(look: Look, slot: str, part: str | None) -> Look:
    others = [each for each in look.parts if slot_of(each) != slot]
    return look.but(parts=tuple(sorted([*others, part] if part else others)))
