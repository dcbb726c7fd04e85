"""Ordinary builds: each role has a few ways to play, and each unit its own leanings, seishin and extras."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from random import Random

from robocompanion.systems.iwaku.generator import classic, names
from robocompanion.systems.iwaku.generator.gear import equip, gear, improve, knack, quirks
from robocompanion.systems.iwaku.generator.names import one_of
from robocompanion.systems.iwaku.generator.spending import Spender
from robocompanion.systems.iwaku.generator.styles import USUAL_LEANINGS, BuildStyle, build_in, veteran_kit
from robocompanion.systems.iwaku.generator.wishes import Aspect, Wish
from robocompanion.systems.iwaku.sheets.editions import CLASSIC, edition
from robocompanion.systems.iwaku.sheets.models import AddOn, Function, FunctionKind, Trigger
from robocompanion.systems.iwaku.sheets.upgrades import Upgrade, together

_FREE_SEISHIN = ("Flash", "Invincibility", "Accelerate", "Analysis")
_QUIRK_DUES = ((0.5, 5), (8, 30), (30, 60))
_VARIED: tuple[Aspect, ...] = ("offense", "defense", "armor", "seishin", "morale", "repair")


def _style(rng: Random, gains: list[Trigger], learns: str, kit: list[Wish], **leanings: float) -> BuildStyle:
    """Vary a role's style for one unit. It `learns` the seishin named in about their order."""
    learned = sorted(enumerate(learns.split(", ")), key=lambda each: each[0] + rng.uniform(0, 3))
    usual: Mapping[str, float] = {str(aspect): each for aspect, each in USUAL_LEANINGS.items()} | leanings
    return BuildStyle(
        gains=rng.sample(gains, len(gains)),
        seishin=[rng.choice(_FREE_SEISHIN), *(name for _, name in learned)],
        leanings={aspect: usual.get(aspect, 1) * rng.uniform(0.75, 1.3) for aspect in _VARIED},
        kit=[wish._replace(due=wish.due * rng.uniform(0.85, 1.15)) for wish in kit],
    )


def _knack(rng: Random, link: str) -> Upgrade:
    name = one_of(names.KNACKS, rng)
    return rng.choice((knack(name, link), knack(name, link, score=3, morale=1)))


def _barrier(rng: Random, *add_ons: AddOn) -> Upgrade:
    return equip(gear(FunctionKind.DEFENSE, one_of(names.BARRIERS, rng), 5, *add_ons, energy=1))


def _second_weapon(rng: Random) -> Upgrade:
    weapons = (
        gear(FunctionKind.OFFENSE, one_of(names.HEAVY_GUNS, rng), 5, energy=1),
        gear(FunctionKind.OFFENSE, one_of(names.HEAVY_GUNS, rng), 4, AddOn.INCREASED_DAMAGE, energy=1),
        gear(FunctionKind.OFFENSE, one_of(names.BARRAGES, rng), 4, AddOn.MULTI_TARGET, energy=1),
    )
    return equip(rng.choice(weapons))


def _veteran(rng: Random, weapon: str, guard: str) -> list[Wish]:
    return veteran_kit(weapon, guard, barrier=one_of(names.BARRIERS, rng), instinct=one_of(names.INSTINCTS, rng))


def _grunt(weapon: str, guard: str, rng: Random) -> BuildStyle:
    habit = rng.choice(
        (improve(weapon, AddOn.SUPPORT_ATTACK), improve(guard, AddOn.SUPPORT_DEFENSE), _knack(rng, weapon))
    )
    upgrade = _second_weapon(rng) if rng.random() < 0.7 else improve(weapon, AddOn.IMPROVED_CRITICAL)
    kit = [Wish(rng.uniform(7, 20), habit), Wish(rng.uniform(16, 30), upgrade), *_veteran(rng, weapon, guard)]
    gains = [Trigger.ALLY_DESTROYED, Trigger.ENEMY_DESTROYED, Trigger.TAKING_DAMAGE]
    return _style(rng, gains, "Lock-on, Concentration, Iron Wall, Guts, Trust, Direct Hit", kit, seishin=0.85)


def _brawler(weapon: str, guard: str, rng: Random) -> BuildStyle:
    blow = rng.choice((AddOn.INCREASED_DAMAGE, AddOn.IMPROVED_CRITICAL, AddOn.STUN))
    kit = [Wish(5, improve(weapon, AddOn.COUNTERSTRIKE)), Wish(27, improve(weapon, blow))]
    kit += [Wish(rng.uniform(16, 40), _knack(rng, rng.choice((weapon, guard)))), *_veteran(rng, weapon, guard)]
    gains = [Trigger.TAKING_DAMAGE, Trigger.ENEMY_DESTROYED]
    return _style(rng, gains, "Iron Wall, Guts, Hot Blood, Direct Hit, Effort, Guts+, Soul", kit, defense=0.6)


def _sniper(weapon: str, guard: str, rng: Random) -> BuildStyle:
    kit = [Wish(2.2, improve(weapon, AddOn.LONG_RANGED)), Wish(12, _knack(rng, weapon))]
    siege_gun = gear(FunctionKind.OFFENSE, one_of(names.HEAVY_GUNS, rng), 5, AddOn.LONG_RANGED, energy=2)
    extras = (improve(weapon, AddOn.IMPROVED_CRITICAL), improve(weapon, AddOn.SUPPORT_ATTACK))
    kit += [Wish(28, rng.choice(extras)), Wish(100, equip(siege_gun))]
    gains = [Trigger.ENEMY_DESTROYED, Trigger.AVOIDING_DAMAGE, Trigger.BATTLE_START]
    seishin = "Concentration, Lock-on, Direct Hit, Hot Blood, Intuition, Luck, Soul"
    return _style(rng, gains, seishin, kit + _veteran(rng, weapon, guard), offense=1.2, armor=0.9, defense=0.7)


def _tank(weapon: str, guard: str, rng: Random) -> BuildStyle:
    toughness = improve(guard, rng.choice((AddOn.REDUCE_DAMAGE, AddOn.CRITICAL_DEFENSE)))
    kit = [Wish(3, improve(guard, AddOn.SUPPORT_DEFENSE)), Wish(28, rng.choice((toughness, toughness, _barrier(rng))))]
    kit += [Wish(rng.uniform(18, 45), _knack(rng, rng.choice((weapon, guard)))), Wish(50, _second_weapon(rng))]
    gains = [Trigger.TAKING_DAMAGE, Trigger.ALLY_DESTROYED, Trigger.AVOIDING_DAMAGE]
    seishin = "Iron Wall, Guts, Trust, Concentration, Guts+, Bonds"
    return _style(rng, gains, seishin, kit + _veteran(rng, weapon, guard), offense=0.85, defense=0.9, armor=1.4)


def _support(weapon: str, guard: str, rng: Random) -> BuildStyle:
    repair = gear(FunctionKind.REPAIR_OTHERS, one_of(names.REPAIRS, rng), 2, energy=rng.choice((1, 2)))
    habit = rng.choice((improve(weapon, AddOn.SUPPORT_ATTACK), _knack(rng, repair.name)))
    kit = [
        Wish(0, equip(repair)),
        Wish(14, improve(guard, AddOn.ABSORB)),
        Wish(26, habit),
        Wish(55, _second_weapon(rng)),
    ]
    kit += [
        Wish(90, equip(gear(FunctionKind.RESTORE_OTHERS, one_of(names.RESTORES, rng), 2))),
        *_veteran(rng, weapon, guard),
    ]
    gains = [Trigger.REPAIRING, Trigger.ALLY_DESTROYED]
    return _style(
        rng, gains, "Concentration, Trust, Inspire, Bonds, Resupply, Friendship", kit, repair=1.2, defense=0.9
    )


def _demoralizer(weapon: str, guard: str, rng: Random) -> BuildStyle:
    # Morale comes back each turn, so the Morale skill must also earn its keep in attack and defense.
    name = one_of(names.TERRORS, rng)
    kit = [
        Wish(2.2, equip(gear(FunctionKind.MORALE_ATTACK, name, 4, morale=1))),
        Wish(4, improve(weapon, AddOn.MORALE_AIDED)),
    ]
    kit += [Wish(10, improve(guard, AddOn.MORALE_DEFENSE)), Wish(45, improve(weapon, AddOn.HYBRID_MORALE))]
    kit += [Wish(rng.uniform(26, 50), improve(name, AddOn.MULTI_TARGET)), Wish(rng.uniform(14, 40), _knack(rng, name))]
    kit += [Wish(70, improve(name, AddOn.LONG_RANGED)), *_veteran(rng, weapon, guard)]
    gains = [Trigger.BATTLE_START]
    seishin = "Concentration, Lock-on, Iron Wall, Intuition, Effort, Luck"
    return _style(rng, gains, seishin, kit, morale=1.6, defense=0.85, armor=0.9)


def _ace(weapon: str, guard: str, rng: Random) -> BuildStyle:
    blow = rng.choice((AddOn.IMPROVED_CRITICAL, AddOn.INCREASED_DAMAGE, AddOn.COUNTERSTRIKE))
    finisher = gear(FunctionKind.OFFENSE, one_of(names.FINISHERS, rng), 5, blow, morale=2, energy=rng.choice((0, 1)))
    kit = [Wish(8, _knack(rng, rng.choice((weapon, guard)))), Wish(24, equip(finisher)), *_veteran(rng, weapon, guard)]
    gains = [Trigger.AVOIDING_DAMAGE, Trigger.ENEMY_DESTROYED, Trigger.BATTLE_START]
    seishin = "Concentration, Lock-on, Hot Blood, Intuition, Direct Hit, Luck, Soul, Zeal"
    return _style(rng, gains, seishin, kit, seishin=1.3, offense=1.1, defense=0.9, armor=0.9)


def _boss(weapon: str, guard: str, rng: Random) -> BuildStyle:
    last, form = one_of(names.FINISHERS, rng), one_of(names.FORMS, rng)
    finisher = gear(
        FunctionKind.OFFENSE, last, 5, AddOn.INCREASED_DAMAGE, AddOn.MULTI_TARGET, AddOn.IMPROVED_CRITICAL, morale=3
    )
    transform = Function(kind=FunctionKind.TRANSFORM, name=form, rank=4, unlocks=(last,))
    kit = [Wish(9, improve(weapon, AddOn.MULTI_TARGET)), Wish(rng.uniform(16, 40), _knack(rng, weapon))]
    kit += [
        Wish(rng.uniform(30, 60), improve(guard, AddOn.REDUCE_DAMAGE)),
        Wish(90, improve(weapon, AddOn.MULTI_TARGET)),
    ]
    kit += [Wish(50, improve(weapon, AddOn.MULTI_TARGET)), *_veteran(rng, weapon, guard)]
    kit += [Wish(120, together(equip(finisher, transform), knack("Iron Will", form, score=6)))]
    gains = [Trigger.TAKING_DAMAGE, Trigger.ALLY_DESTROYED]
    return _style(rng, gains, "Iron Wall, Guts, Concentration, Hot Blood, Guts+, Zeal", kit, armor=1.4, defense=0.7)


STYLES: dict[str, Callable[[str, str, Random], BuildStyle]] = {
    "grunt": _grunt,
    "brawler": _brawler,
    "sniper": _sniper,
    "tank": _tank,
    "support": _support,
    "demoralizer": _demoralizer,
    "ace": _ace,
    "boss": _boss,
}


def spend(spender: Spender, role: str, weapon: str, guard: str, rng: Random) -> None:
    """Spend a unit's points. `weapon` and `guard` are the names of its basic functions."""
    style = STYLES[role](weapon, guard, rng)
    own = [Wish(rng.uniform(*dues), each) for dues, each in zip(_QUIRK_DUES, quirks(weapon, guard, rng), strict=False)]
    if edition(spender.rules) is CLASSIC and role in classic.BUY_A_DEFENSE:
        own.append(
            Wish(rng.uniform(18, 34), equip(gear(FunctionKind.DEFENSE, one_of(names.BARRIERS, rng), 4, energy=1)))
        )
    build_in(replace(style, kit=[*style.kit, *own]), spender)
