"""NPCs made to a threat rating."""

from bisect import bisect_left
from dataclasses import dataclass, replace
from random import Random

from robocompanion.core.dice import MAX_POOL, throw
from robocompanion.core.expression import parse_damage
from robocompanion.core.generator import Generator
from robocompanion.core.house_rules import Rules
from robocompanion.core.sheet import Unit
from robocompanion.systems.robomeck.build import build
from robocompanion.systems.robomeck.pilot import ALWAYS_PRIME, HIT_DIE, LEVELS, roll_score
from robocompanion.systems.robomeck.sheets import ABILITIES, Mecka, Mode, Pilot, Weapon, pilot_and_mecka
from robocompanion.systems.robomeck.threat import threat

_TYPICAL = 20  # The threat for which the roles' dice are written.
_MOST_MHP = 9999
_GIVEN = [
    "Arlo",
    "Bex",
    "Cato",
    "Dara",
    "Emeric",
    "Fen",
    "Galia",
    "Hale",
    "Ines",
    "Joro",
    "Kesi",
    "Lio",
    "Mirek",
    "Noa",
    "Orsa",
    "Pell",
    "Rune",
    "Suvi",
    "Teo",
    "Vesna",
]
_FAMILY = [
    "Ashgrove",
    "Brandt",
    "Calloway",
    "Draeger",
    "Esk",
    "Farrow",
    "Ishida",
    "Korr",
    "Lindqvist",
    "Marrow",
    "Okoro",
    "Quill",
    "Stroud",
    "Varga",
]
_COLORS = ["Ash", "Cobalt", "Copper", "Dusk", "Ember", "Frost", "Iron", "Jade", "Night", "Rust", "Slate", "Storm"]


@dataclass(frozen=True, slots=True)
class Archetype:
    about: str
    nouns: str
    mecka: Mecka
    fortune: int = 0


def _machine(*modes: Mode, weapons: tuple[Weapon, ...], **rest: object) -> Mecka:
    return Mecka.model_validate({"modes": modes, "weapons": weapons} | rest)


ARCHETYPES = {
    "grunt": Archetype(
        "A walker with one gun.",
        "Trooper Picket Drone Sentry",
        _machine(Mode(mac=11), weapons=(Weapon(name="Autocannon", damage="4d6"),)),
    ),
    "brawler": Archetype(
        "Runs in, and hits hardest with its fists.",
        "Mauler Ogre Breaker Mastiff",
        _machine(Mode(speed="Fast"), weapons=(Weapon(name="Scatter Gun", range="Short"),), melee="4d8", strength=4),
    ),
    "sniper": Archetype(
        "A long gun and long sensors on a thin hull.",
        "Heron Needle Lancer Stilt",
        _machine(Mode(mac=10), weapons=(Weapon(name="Long Rifle", damage="3d10", range="Long"),), sensors="Long"),
    ),
    "artillery": Archetype(
        "Spreads heavy missiles over several targets, then runs dry.",
        "Mortar Quiver Bombard Hive",
        _machine(
            Mode(mac=11, speed="Slow", arms="weapon arms"),
            weapons=(
                Weapon(name="Missile Racks", damage="2d8", range="Long", missile="Heavy", volley=3, ammunition=9),
                Weapon(name="Machine Guns", damage="2d4"),
            ),
            sensors="Long",
            denies_dex=True,
        ),
    ),
    "interceptor": Archetype(
        "A fast flier that shoots first.",
        "Shrike Dart Swift Wasp",
        _machine(
            Mode(mac=13, speed="Very Fast", air=True, arms="no arms"),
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
        _machine(
            Mode(mac=13, speed="Fast", air=True, arms="no arms"),
            weapons=(Weapon(name="Tail Gun", damage="3d6"),),
            sensors="Very Long",
            radar_support=True,
        ),
    ),
    "ace": Archetype(
        "A named pilot with Fortune Points, in a mecka that transforms.",
        "Sabre Comet Harrier Duelist",
        _machine(
            Mode(name="Jet", mac=13, speed="Fast", air=True, arms="no arms"),
            Mode(name="Soldier"),
            weapons=(Weapon(name="Gun Pod", damage="2d8"),),
            melee="2d8",
            sensors="Long",
        ),
        fortune=2,
    ),
    "warship": Archetype(
        "A huge, slow target that fires two weapons at once.",
        "Bastion Leviathan Citadel Ark",
        _machine(
            Mode(mac=10, speed="Slow", air=True, arms="no arms"),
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


def _level(points: int) -> int:
    return min(LEVELS[-1], 1 + points // 12)


def _pilot(archetype: Archetype, points: int, rng: Random) -> Pilot:
    scores = {ability: roll_score("Prime" if ability in ALWAYS_PRIME else "Normal", rng) for ability in ABILITIES}
    level = min(LEVELS[-1], _level(points) + bool(archetype.fortune))
    return Pilot.model_validate(
        {
            "name": f"{rng.choice(_GIVEN)} {rng.choice(_FAMILY)}",
            "role": "important NPC" if archetype.fortune else "common NPC",
            "level": level,
            "hit_rolls": throw(rng, level - 1, HIT_DIE),
            "fortune": min(archetype.fortune, points // 12),
        }
        | scores
    )


def _scaled(damage: str, ratio: float) -> str:
    dice = parse_damage(damage)
    if not dice.count:
        return str(max(1, round(dice.bonus * ratio)))
    count = min(MAX_POOL, max(1, round(dice.count * ratio)))
    return str(replace(dice, count=count, bonus=max(round(dice.bonus * ratio), -count * dice.multiplier)))


def _fit(pilot: Pilot | None, mecka: Mecka, ratio: float, points: int, rules: Rules) -> Mecka:
    """Scale the dice, then find the MHP that brings the threat to `points`."""
    weapons = tuple(each.but(damage=_scaled(each.damage, ratio)) for each in mecka.weapons)
    mecka = mecka.but(weapons=weapons, melee=_scaled(mecka.melee, ratio), mhp=1)
    built = build((pilot, mecka) if pilot else (mecka,), rules)

    def rating(mhp: int) -> float:
        return threat(replace(built, mecka=mecka.but(mhp=mhp)))

    enough = 1 + bisect_left(range(1, _MOST_MHP), float(points), key=rating)
    return mecka.but(mhp=min({max(1, enough - 1), enough}, key=lambda mhp: abs(rating(mhp) - points)))


class NpcGenerator(Generator):
    roles = {role: archetype.about for role, archetype in ARCHETYPES.items()}
    budgets = range(8, 151)
    default_points = _TYPICAL
    parts = ("name", "pilot")

    def generate(self, role: str, points: int, rng: Random, rules: Rules) -> Unit:
        return self.reroll((), set(), role, points, rng, rules)

    def reroll(self, unit: Unit, keep: set[str], role: str, points: int, rng: Random, rules: Rules) -> Unit:
        archetype, (old_pilot, old_mecka) = ARCHETYPES[role], pilot_and_mecka(unit)
        pilot = _pilot(archetype, points, rng)
        name = f"{rng.choice(_COLORS)} {rng.choice(archetype.nouns.split())}"
        if old_pilot and "pilot" in keep:
            pilot = old_pilot
        if "name" in keep:
            pilot = pilot.but(name=old_pilot.name) if old_pilot else pilot
            name = old_mecka.name if old_mecka else name
        armor = rng.randint(-1, 1)
        modes = tuple(mode.but(mac=mode.mac + armor) for mode in archetype.mecka.modes)
        mecka = archetype.mecka.but(name=name, modes=modes)
        # Better pilots make up the rest, so the dice grow more slowly than the threat.
        return pilot, _fit(pilot, mecka, (points / _TYPICAL) ** 0.8 * rng.uniform(0.85, 1.15), points, rules)

    def points(self, unit: Unit, rules: Rules) -> int:
        return round(threat(build(unit, rules)))

    def resize(self, unit: Unit, points: int, rng: Random, rules: Rules) -> Unit:
        (pilot, mecka), before = pilot_and_mecka(unit), self.points(unit, rules)
        if mecka is None or before in (0, points):
            return unit
        ratio = points / before
        if pilot and ratio < 1:
            level = max(LEVELS[0], min(pilot.level, pilot.level + _level(points) - _level(before)))
            fewer = {"level": level, "hit_rolls": pilot.hit_rolls[: level - 1], "fortune": int(pilot.fortune * ratio)}
            pilot = pilot.but(**fewer)
        mecka = _fit(pilot, mecka, ratio if ratio > 1 else ratio**0.8, points, rules)
        return (pilot, mecka) if pilot else (mecka,)


GENERATOR = NpcGenerator()
