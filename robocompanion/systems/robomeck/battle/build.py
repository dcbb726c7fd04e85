"""All that a battle needs of a unit's sheets, worked out once."""

from dataclasses import dataclass, replace
from functools import cached_property

from robocompanion.core.dice.expression import Expression, parse_damage
from robocompanion.core.errors import UserError
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Unit
from robocompanion.core.sums import Part, total
from robocompanion.systems.robomeck.house_rules import extra_damage
from robocompanion.systems.robomeck.sheets import pilot as derived
from robocompanion.systems.robomeck.sheets.models import (
    BANDS,
    CLOSE,
    MEDIUM,
    SHORT,
    SPEEDS,
    Arms,
    Firearm,
    Mecka,
    Missile,
    Pilot,
    Weapon,
    mode_name,
    modes_of,
    pilot_and_mecka,
    weapon_name,
)

STRIKE = "Strike"
FISTS = -1  # The index of a mecka's hand to hand strike among its weapons.
MOST_MISSILES = 100  # In one round.
STOCK_PILOT = Pilot(role="common NPC")  # Flies a mecka that comes without a pilot.


@dataclass(frozen=True)
class Armament:
    """A weapon, with its dice and range worked out."""

    index: int
    name: str
    damage: Expression
    reach: int
    missile: Missile | None = None
    large: bool = False  # Any missile but Micro and Mini.
    extra: int = 0  # Damage for each missile after the first.
    volley: int = 1
    ammunition: int | None = None
    firearm: Firearm | None = None  # For one that is held by hand. It does no mecka damage.

    @cached_property
    def mean(self) -> float:
        return self.damage.mean

    def mean_of(self, missiles: int) -> float:
        """The mean damage of a volley."""
        return self.mean + self.extra * (missiles - 1)


@dataclass(frozen=True, slots=True)
class Form:
    """One mode of a mecka, or a person on foot."""

    index: int
    name: str
    defense: tuple[Part, ...]
    mac: int
    speed: int = 0
    air: bool = False
    arms: Arms = "no arms"
    weapons: tuple[Armament, ...] = ()  # Those that work in this mode.


@dataclass(frozen=True, slots=True, kw_only=True)
class Build:
    pilot: Pilot
    mecka: Mecka | None = None
    hp: int
    attack: tuple[Part, ...]
    attack_bonus: int
    dex: int
    pilot_check: tuple[Part, ...]
    forms: tuple[Form, ...]
    weapons: tuple[Armament, ...] = ()
    sensors: int = MEDIUM
    strength: int = 0
    frame: str = ""  # Empty for a person on foot.

    @property
    def named(self) -> bool:
        """Whether the pilot matters enough to the story to cheat fate and to eject."""
        return self.pilot.role != "common NPC"

    @property
    def fortune(self) -> int:
        return max(0, self.pilot.fortune) if self.named else 0

    @property
    def xp(self) -> int:
        return self.pilot.unspent_xp if self.pilot.role == "character" else 0


def _armament(weapon: Weapon, index: int, rules: Rules) -> Armament:
    missile = weapon.missile
    return Armament(
        index=index,
        name=weapon_name(weapon, index),
        damage=parse_damage(weapon.damage),
        reach=BANDS.index(weapon.range),
        missile=missile,
        large=missile not in (None, "Micro", "Mini"),
        extra=extra_damage(missile, rules) if missile else 0,
        volley=min(max(1, weapon.volley), MOST_MISSILES) if missile else 1,
        ammunition=None if weapon.ammunition is None else max(0, weapon.ammunition),
    )


def fists(mecka: Mecka) -> Armament:
    damage = parse_damage(mecka.melee)
    # Mecka that hit each other always do damage, however weak the arm.
    return Armament(FISTS, STRIKE, damage.plus(max(mecka.strength, 1 - damage.lowest)), CLOSE)


def firearms(pilot: Pilot, rules: Rules) -> tuple[Armament, ...]:
    """What a pilot can shoot with on foot: one firearm, or none."""
    if pilot.firearm == "none":
        return ()
    name, reach = ("Sidearm", SHORT) if pilot.firearm == "sidearm" else ("Rifle", MEDIUM)
    return (Armament(0, name, parse_damage(rules[f"{pilot.firearm}-damage"]), reach, firearm=pilot.firearm),)


def _forms(pilot: Pilot, mecka: Mecka, rules: Rules) -> tuple[tuple[Form, ...], tuple[Armament, ...]]:
    """Return a mecka's form in each mode, and all of its weapons."""
    if mecka.mhp < 1 or not mecka.modes:
        raise UserError("It needs at least 1 MHP and one mode.")
    guns = tuple(_armament(weapon, index, rules) for index, weapon in enumerate(mecka.weapons))
    strike = (fists(mecka),) if mecka.has_arms else ()
    forms = tuple(
        Form(
            index,
            mode_name(mode, index),
            defense=(defense := tuple(derived.mecka_armor_class(pilot, mecka, mode))),
            mac=total(defense),
            speed=SPEEDS.index(mode.speed),
            air=mode.air,
            arms=mode.arms,
            weapons=tuple(gun for gun in guns if index in modes_of(mecka.weapons[gun.index], mecka))
            + (strike if mode.arms != "no arms" else ()),
        )
        for index, mode in enumerate(mecka.modes)
    )
    return forms, guns + strike


def build(unit: Unit, rules: Rules) -> Build:
    pilot, mecka = pilot_and_mecka(unit)
    pilot = pilot or STOCK_PILOT
    attack, defense = tuple(derived.attack(pilot)), tuple(derived.armor_class(pilot))
    carried = firearms(pilot, rules)
    on_foot = Build(
        pilot=pilot,
        hp=max(1, total(derived.hit_points(pilot))),
        attack=attack,
        attack_bonus=total(attack),
        dex=derived.modifier(pilot, "dexterity"),
        pilot_check=tuple(derived.pilot_check(pilot)),
        forms=(Form(0, "On foot", defense, total(defense), weapons=carried),),
        weapons=carried,
    )
    if mecka is None:
        return on_foot
    try:
        forms, weapons = _forms(pilot, mecka, rules)
    except UserError as error:
        raise UserError(f"{mecka.name or 'The mecka'} cannot fight. {error}") from error
    sensors = BANDS.index(mecka.sensors)
    return replace(
        on_foot, mecka=mecka, forms=forms, weapons=weapons, sensors=sensors, strength=mecka.strength, frame=mecka.frame
    )


def missile_rule(missile: Missile, rules: Rules) -> str:
    if missile in ("Micro", "Mini"):
        limits = "Line of sight only. At point blank the attacker takes half."
    else:
        limits = "Needs radar guidance. At Close range the attacker takes half."
    return f"One roll for each target, and +{extra_damage(missile, rules)} for each further missile. {limits}"


def firearm_rule(firearm: Firearm) -> str:
    at = "any craft’s cockpit" if firearm == "high-powered" else "a vehicle’s driver"
    return f"It wounds people, and takes no MHP. A called shot on {at} forces a DC 18 Pilot Check."
