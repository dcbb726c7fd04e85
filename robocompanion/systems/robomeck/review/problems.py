"""A unit's derived values and problems. The game has no prices."""

from collections.abc import Iterator
from contextlib import suppress

from robocompanion.core.dice.expression import parse_damage
from robocompanion.core.errors import UserError
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.review import Field, Line, Problem, Review, explained
from robocompanion.core.sheets.sheet import Unit
from robocompanion.core.words import counted
from robocompanion.systems.robomeck.battle.build import MOST_MISSILES, STOCK_PILOT, build
from robocompanion.systems.robomeck.review.threat import threat
from robocompanion.systems.robomeck.sheets import pilot as derived
from robocompanion.systems.robomeck.sheets.models import (
    ABILITIES,
    BANDS,
    CIRCLES,
    LONG,
    MEDIUM,
    Mecka,
    Pilot,
    Weapon,
    mac_label,
    mode_name,
    modes_of,
    pilot_and_mecka,
    weapon_name,
)
from robocompanion.systems.robomeck.sheets.pilot import ALWAYS_PRIME, BEST_SCORE, HIT_DIE, LEVELS, PRIME, SUB_NORMAL


def review(unit: Unit, rules: Rules) -> list[Review]:
    pilot, mecka = pilot_and_mecka(unit)
    reviews = {}
    if pilot:
        problems = (*_ability_problems(pilot), *_pilot_problems(pilot))
        tier = f"Level {pilot.level} {pilot.role}"
        reviews["pilot"] = Review(
            problems=problems, tier=tier, derived=tuple(_pilot_values(pilot)), saved=pilot.unspent_xp
        )
    if mecka:
        values = _mecka_values(pilot, mecka) if pilot else [*_base_macs(mecka), *_mecka_values(STOCK_PILOT, mecka)]
        with suppress(UserError):  # Its problems say why it cannot be rated.
            values.append(Line("Threat", round(threat(build(unit, rules))), ("mhp",)))
        reviews["mecka"] = Review(
            problems=tuple(_mecka_problems(mecka)),
            tier="" if mecka.frame == "mecka" else mecka.frame.title(),
            derived=tuple(values),
        )
    return [reviews[sheet.kind] for sheet in unit]


def _pilot_values(pilot: Pilot) -> list[Line]:
    return [
        explained("HP", derived.hit_points(pilot), ("constitution",)),
        explained("AC", derived.armor_class(pilot), ("armor",)),
        explained("Attack", derived.attack(pilot), ("level",)),
        explained("Pilot Check", derived.pilot_check(pilot), ("wisdom",)),
        *(explained(name, derived.save(pilot, name), (ability,)) for name, (ability, _) in derived.SAVES.items()),
    ]


def _base_macs(mecka: Mecka) -> list[Line]:
    """Return each mode's MAC as written. A mecka alone shows these, since its full MACs count a stock pilot."""
    modes = enumerate(mecka.modes)
    return [Line(f"Base {mac_label(mecka, index)}", mode.mac, ("modes", index, "mac")) for index, mode in modes]


def _mecka_values(pilot: Pilot, mecka: Mecka) -> list[Line]:
    return [
        explained(mac_label(mecka, index), derived.mecka_armor_class(pilot, mecka, mode), ("modes", index, "mac"))
        for index, mode in enumerate(mecka.modes)
    ]


def _ability_problems(pilot: Pilot) -> Iterator[Problem]:
    for ability in ABILITIES:
        score = pilot.scores[ability]
        if not SUB_NORMAL <= score <= BEST_SCORE:
            yield Problem("error", f"{ability.title()} is {SUB_NORMAL} to {BEST_SCORE}, not {score}.", (ability,))
        elif ability in ALWAYS_PRIME and score < PRIME:
            yield Problem("error", f"{ability.title()} is always Prime: {PRIME} or more.", (ability,))
    extra = [ability for ability in derived.graded(pilot, "Prime") if ability not in ALWAYS_PRIME]
    weak = derived.graded(pilot, "Sub-Normal")
    if len(extra) > len(weak):
        more = counted(len(extra) - len(weak), "more Sub-Normal ability", "more Sub-Normal abilities")
        yield Problem("error", f"Each extra Prime is bought with a score of 9. This needs {more}.", (extra[-1],))
    elif len(extra) < len(weak):
        yield Problem("hint", f"A Sub-Normal {weak[-1].title()} buys one more Prime ability.", (weak[-1],))


def _pilot_problems(pilot: Pilot) -> Iterator[Problem]:
    if pilot.level not in LEVELS:
        yield Problem("error", f"The level is {LEVELS[0]} to {LEVELS[-1]}, not {pilot.level}.", ("level",))
    for index, roll in enumerate(derived.hit_rolls(pilot)):
        if not 1 <= roll <= HIT_DIE:
            yield Problem("error", f"The hit die of level {index + 2} is a d8, not {roll}.", ("hit_rolls", index))
    labels = {"armor": "Armor", "fortune": "Fortune Points", "experience": "XP"}
    for (field, label), value in zip(labels.items(), (pilot.armor, pilot.fortune, pilot.experience), strict=True):
        if value < 0:
            yield Problem("error", f"{label} cannot be below 0.", (field,))
    if pilot.role == "common NPC" and pilot.fortune:
        yield Problem("warning", "A common NPC cannot spend Fortune Points.", ("fortune",))
    if pilot.role != "character":
        if pilot.unspent_xp:
            yield Problem("warning", "An NPC cannot spend XP.", ("experience",))
        return
    if missing := [circle for circle in CIRCLES if all(each.circle != circle for each in pilot.relationships)]:
        message = f"A character starts with three relationships. Still to add: {', '.join(missing)}."
        yield Problem("warning", message, ("relationships",))
    for index, each in enumerate(pilot.relationships):
        if not each.goal.strip():
            message = f"A goal with {each.name or 'this relation'} gives a way to earn XP."
            yield Problem("hint", message, ("relationships", index, "goal"))


def _dice_problems(name: str, dice: str, field: Field) -> Iterator[Problem]:
    try:
        parse_damage(dice)
    except UserError as error:
        yield Problem("error", f"{name}: {error}", field)


def _mecka_problems(mecka: Mecka) -> Iterator[Problem]:
    if mecka.mhp < 1:
        yield Problem("error", "It needs at least 1 MHP.", ("mhp",))
    if mecka.weapons_at_once < 1:
        yield Problem("error", "It can use at least one weapon at a time.", ("weapons_at_once",))
    if not mecka.modes:
        yield Problem("error", "It needs at least one mode.", ("modes",))
    yield from _dice_problems("Hand to hand", mecka.melee, ("melee",))
    seen: set[str] = set()
    for index, mode in enumerate(mecka.modes):
        name = mode_name(mode, index)
        if name.casefold() in seen:
            yield Problem("error", f"Two modes are called {name}.", ("modes", index, "name"))
        seen.add(name.casefold())
    if not (mecka.weapons or mecka.has_arms):
        yield Problem("warning", "With no weapons and no arms, it cannot attack.", ("weapons",))
    for index, weapon in enumerate(mecka.weapons):
        yield from _weapon_problems(mecka, weapon, index)


def _weapon_problems(mecka: Mecka, weapon: Weapon, index: int) -> Iterator[Problem]:
    name, at, reach = weapon_name(weapon, index), ("weapons", index), BANDS.index(weapon.range)
    yield from _dice_problems(name, weapon.damage, (*at, "damage"))
    if weapon.ammunition is not None and weapon.ammunition < 1:
        yield Problem("warning", f"{name} has no ammunition.", (*at, "ammunition"))
    if weapon.missile and not 1 <= weapon.volley <= MOST_MISSILES:
        yield Problem("error", f"{name} fires 1 to {MOST_MISSILES} missiles in a round.", (*at, "volley"))
    if not modes_of(weapon, mecka):
        yield Problem("warning", f"{name} needs the mode “{weapon.mode}”, which this mecka lacks.", (*at, "mode"))
    if reach > LONG:
        yield Problem("warning", f"{name} reaches only Long range: nothing attacks further.", (*at, "range"))
    elif weapon.missile in ("Micro", "Mini"):
        if reach > MEDIUM:
            yield Problem("warning", f"{name} flies by line of sight, so only to Medium range.", (*at, "range"))
    elif reach > BANDS.index(mecka.sensors) and (weapon.missile or reach > MEDIUM):
        yield Problem("hint", f"{name} outreaches the sensors, so its full range needs radar support.", ("sensors",))
