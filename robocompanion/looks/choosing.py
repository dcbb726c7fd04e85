"""Chooses a sheet's first look, and keeps it through edits.

A sheet with no look stored has its first look, which depends on its name and its game's `Cues` alone. Changing
what this module chooses therefore changes the pictures in users' libraries.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from hashlib import sha256
from typing import TypeVar

from robocompanion.core.game import Game
from robocompanion.core.sheets.cues import Cues, Frame
from robocompanion.core.sheets.sheet import Colors, Look, Sheet, Unit
from robocompanion.looks.palettes import EYES, HAIRS, SCHEMES, SKINS
from robocompanion.looks.parts import FRAMES, PARTS, STYLES, Style, frame_of, parts_for, slot_of, with_part

T = TypeVar("T", bound=str)

# The words that call for a part. The first part to match wins.
_HULL_WORDS = {
    "tank/gun-truck": "truck technical jeep",
    "tank/artillery": "howitzer artillery",
    "tank/missile-carrier": "battery",
    "tank/battle-tank": "panzer",
    "ship/carrier": "carrier",
    "ship/dreadnought": "dreadnought battleship flagship",
    "ship/cruiser": "cruiser destroyer frigate",
    "ship/corvette": "corvette gunship",
    "ship/freighter": "freighter transport",
    "fighter/bomber": "bomber",
    "fighter/interceptor": "interceptor jet",
    "drone/pod": "pod",
    "drone/spider": "spider crab",
    "drone/rotor": "gnat copter",
    "drone/watcher": "drone probe",
    "beast/wolf": "wolf hound jackal lynx tiger lion panther",
    "beast/wyvern": "dragon wyvern drake",
    "beast/scorpion": "scorpion",
    "beast/ram": "boar rhino bull ram",
    "beast/serpent": "serpent viper cobra lamprey",
}
_WEAPON_WORDS = {
    "weapon/long-gun": "rail railgun sniper long coil gauss",
    "weapon/gatling": "gatling autocannon machine minigun vulcan flak",
    "weapon/launcher": "missile rocket launcher torpedo",
    "weapon/cannon": "cannon bazooka mortar howitzer buster broadside flamer",
    "weapon/saber": "saber sabre rapier lash whip",
    "weapon/sword": "sword blade katana knife",
    "weapon/axe": "axe halberd scythe",
    "weapon/lance": "lance spear pike",
    "weapon/hammer": "hammer maul mace flail",
    "weapon/drill": "drill bunker",
    "weapon/claw": "claw talon fang",
    "weapon/fist": "fist punch knuckle brawl",
    "weapon/shield": "shield",
    "weapon/tool": "torch wrench repair",
    "weapon/rifle": "rifle gun carbine pistol laser beam",
}
_HEADGEAR_WORDS = {
    "headgear/android": "drone robot android ai",
    "headgear/visor": "trooper soldier grunt guard",
    "headgear/mask": "raider pirate",
    "headgear/cap": "captain admiral marshal commander",
}
_ONLY_BY_CHOICE = ("mark/beard", "mark/mustache", "hair/shaved")  # A name says too little to guess at these.
_BACKS = {"wings": "back/wings", "missiles": "back/racks"}
_COPY_SUFFIX = re.compile(r"( \d{1,6}| \(\w{1,12}\)){1,4}$")


def _pick(seed: str, options: Iterable[T]) -> T:
    """Pick the option whose hash with the seed is highest, which is the same in every process and version of Python."""
    return max(options, key=lambda option: sha256(f"{seed}/{option}".encode(errors="replace")).digest())


def _one_in(count: int, seed: str) -> bool:
    return _pick(seed, map(str, range(count))) == "0"


def _called_for(name: str, words_by_part: Mapping[str, str]) -> str | None:
    words = {word.removesuffix("s") for word in re.findall(r"\w+", name.casefold())}
    return next((part for part, own in words_by_part.items() if not words.isdisjoint(own.split())), None)


def weapon_called(name: str) -> str | None:
    """Return the weapon part that a word in this name calls for."""
    return _called_for(name, _WEAPON_WORDS)


def _suited(slot: str, style: Style, bulk: str) -> list[str]:
    def suits(tags: set[str]) -> bool:
        styles, bulks = tags.intersection(STYLES), tags.difference(STYLES)
        return (style in styles or not styles) and (bulk in bulks or not bulks)

    return [f"{slot}/{name}" for name, tags in PARTS[slot].items() if suits(set(tags.split()))]


def _pilot(seed: str) -> Look:
    slots = ("suit", "face", "hair", "mark") if _one_in(3, f"{seed}/mark") else ("suit", "face", "hair")
    parts = [_pick(seed, (each for each in parts_for(slot) if each not in _ONLY_BY_CHOICE)) for slot in slots]
    if headgear := _called_for(seed, _HEADGEAR_WORDS):
        parts.append(headgear)
    elif _one_in(2, f"{seed}/headgear"):
        parts.append(_pick(seed, (each for each in parts_for("headgear") if each not in _HEADGEAR_WORDS)))
    colors = SCHEMES[_pick(seed, SCHEMES)].but(skin=_pick(seed, SKINS), hair=_pick(seed, HAIRS), eyes=_pick(seed, EYES))
    return Look(parts=tuple(sorted(parts)), colors=colors)


@lru_cache(maxsize=1024)
def design(seed: str, cues: Cues, style: Style | None = None) -> Look:
    """Design a look whose parts suit each other and the cues. Words in the seed, such as "wolf", count too."""
    if cues.frame == "pilot":
        return _pilot(seed)
    hull = _called_for(seed, _HULL_WORDS)
    frame: Frame = cues.frame or next((each for each in FRAMES if hull and each == slot_of(hull)), "mecha")
    style = style or _pick(seed, STYLES)
    parts = {slot: _pick(seed, _suited(slot, style, cues.bulk)) for slot in FRAMES[frame]}
    wanted = (
        hull,
        "weapon/long-gun" if cues.long_ranged else weapon_called(cues.weapon),
        cues.back and _BACKS[cues.back],
        "legs/treads" if cues.tracked else None,
    )
    parts |= {slot_of(part): part for part in wanted if part and slot_of(part) in parts}
    return Look(parts=tuple(sorted(parts.values())), colors=SCHEMES[_pick(seed, SCHEMES)])


def cues_of(game: Game, sheet: Sheet) -> Cues:
    return game.description.cues(sheet) if sheet.kind == game.kinds[-1].id else Cues(frame="pilot")


def first_look(game: Game, sheet: Sheet) -> Look:
    """Design the look that follows from a sheet. A copy, such as "Gnat 2" or "Gnat (imported)", looks the same."""
    return design(_COPY_SUFFIX.sub("", " ".join(sheet.name.casefold().split())), cues_of(game, sheet))


def look_of(game: Game, sheet: Sheet) -> Look:
    return sheet.look if sheet.look and frame_of(sheet.look) else first_look(game, sheet)


def keeping_look(game: Game, before: Sheet, after: Sheet) -> Sheet:
    """Return an edited sheet that looks as it did before, unless the edit chose a look."""
    if after.look:
        return after
    look = look_of(game, before)
    return after if not before.look and first_look(game, after) == look else after.but(look=look)


def repainted(look: Look, scheme: Colors) -> Look:
    """Return the look in a scheme's colors. A pilot's skin, hair and eyes stay."""
    return look.but(colors=scheme.but(skin=look.colors.skin, hair=look.colors.hair, eyes=look.colors.eyes))


def in_uniform(game: Game, units: Sequence[Unit], seed: int) -> list[Unit]:
    """Give a squad mass-produced parts in one scheme. The first unit leads it, as a super robot in the trim's color."""
    if len(units) < 2:
        return list(units)
    scheme = SCHEMES[_pick(str(seed), SCHEMES)]
    leaders_scheme = scheme.but(main=scheme.trim, trim=scheme.main)

    def dressed(sheet: Sheet, leads: bool) -> Sheet:
        look = design(sheet.name, cues_of(game, sheet), "super" if leads else "mass")
        look = repainted(look, leaders_scheme if leads else scheme)
        if frame_of(look) == "pilot" and leads:
            look = with_part(look, "headgear", "headgear/cap")
        elif frame_of(look) == "mecha" and leads:
            look = with_part(look, "back", _pick(sheet.name, ("back/cape", "back/banner")))
        return sheet.but(look=look)

    return [tuple(dressed(sheet, leads=index == 0) for sheet in unit) for index, unit in enumerate(units)]
