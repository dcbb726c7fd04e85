"""A sheet for reading and printing, and the rules on one page."""

from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Row, Section, Unit, sections, topic
from robocompanion.core.sums import total
from robocompanion.core.words import signed
from robocompanion.systems.rogue_space.battle.build import FISTS, infantry_weapon, tests_of
from robocompanion.systems.rogue_space.battle.rolls import MELEE, SHOOT, SIX_TESTS, TARGETS, Test
from robocompanion.systems.rogue_space.sheets.catalog import GEAR, Catalog, Gear, Weapon, catalog, hold_rule
from robocompanion.systems.rogue_space.sheets.design import design
from robocompanion.systems.rogue_space.sheets.models import Location, Mech, Pilot, Rating, Reach, pilot_and_mech

_TARGETS = ", ".join(f"{number} {name.lower()}" for number, name in TARGETS.items())
Rolls = dict[Test, str]  # Each test's roll, such as "2d6+1".


def describe(unit: Unit, rules: Rules) -> list[list[Section]]:
    """Describe each sheet of a unit. The last is the one that fights, so it also has the tests."""
    (pilot, mech), known, rolls = pilot_and_mech(unit), catalog(rules), _rolls(unit, rules)
    described = [sections(_pilot(pilot, _rolls((pilot,), rules), known))] if pilot else []
    described += [sections(_mech(mech, rolls, known))] if mech else []
    edge = design(mech, known).systems["movement"] if mech else None
    initiative = Row("Initiative", "2d6 + HP" if edge is None else _roll(edge))
    described[-1].append(Section("Tests", (initiative, *(Row(f"{test.name} test", rolls[test]) for test in SIX_TESTS))))
    return described


def paper_rules(unit: Unit, rules: Rules) -> list[Section]:
    fight, in_mech = _fight(rules), isinstance(unit[-1], Mech)
    at_hand = ("Attacks", "Damage", "Wrecked parts" if in_mech else "Location", "Grapple", "Situations")
    return [topic("In a fight", {name: fight[name] for name in at_hand} | {"Other tests": f"Meet {_TARGETS}."})]


def _roll(modifier: int) -> str:
    return f"2d6{signed(modifier) if modifier else ''}"


def _rolls(unit: Unit, rules: Rules) -> Rolls:
    return {test: _roll(total(parts)) for test, parts in tests_of(unit, rules).items()}


def _armor(rating: Rating, known: Catalog) -> Row:
    return Row("Armor", rating, f"Takes {known.dice[rating]} off each hit" if rating in known.dice else "")


def _weapon(weapon: Weapon, rolls: Rolls, known: Catalog, place: Location | None = None) -> Row:
    def damage(rating: Rating | None) -> str:
        if rating is None:
            return "fatal"
        return f"{known.dice[rating]} ({rating})" if rating in known.dice else "no effect"

    test = SHOOT if weapon.reach is Reach.RANGED else MELEE
    text = f"Against mechs: {damage(weapon.against_mechs)}. Against infantry: {damage(weapon.against_infantry)}."
    return Row(f"{weapon.name} ({place})" if place else weapon.name, f"{test.name} {rolls[test]}", text)


def _pilot(pilot: Pilot, rolls: Rolls, known: Catalog) -> dict[str, list[Row]]:
    weapons = [_weapon(infantry_weapon(each), rolls, known) for each in (*pilot.weapons, FISTS)]
    return {
        "Attributes": [Row(name.title(), signed(score)) for name, score in pilot.attributes.items()],
        "On foot": [Row("HP", str(pilot.hp)), _armor(pilot.armor, known), *weapons],
    }


def _mech(mech: Mech, rolls: Rolls, known: Catalog) -> dict[str, list[Row]]:
    plan = design(mech, known)
    parts = [Row(slot.title(), part.name, part.about) for slot, part in plan.parts.items()]
    weapons = [_weapon(item, rolls, known, place) for place, item in plan.items.items() if isinstance(item, Weapon)]
    gear = [Row(item.name, at.capitalize(), item.about) for at, item in plan.items.items() if isinstance(item, Gear)]
    return {
        "Weapons and gear": [*weapons, _weapon(known.unarmed, rolls, known), *gear],
        "Hit location, on a d6": [Row(place.capitalize(), faces) for place, faces in known.faces.items()],
        "Parts": [*parts, _armor(plan.armor, known)],
        "Upgrades and defects": [Row(quirk.name, "", quirk.about) for quirk in plan.quirks.values()],
    }


def _fight(rules: Rules) -> dict[str, str]:
    known = catalog(rules)
    dice = ", ".join(f"{rating} {each}" for rating, each in known.dice.items())
    locations = ", ".join(f"{faces} {place}" for place, faces in known.faces.items())
    situations = ", ".join(f"{name.lower()} {signed(by)}" for name, by in known.situations.items())
    when = "each round" if rules["initiative"] == "each-round" else "once"
    ward = "Melee" if rules["melee-defense"] == "power" else "the better of Melee and Dodge"
    fatal = "kills outright" if rules["fatal-weapons"] == "kill" else "counts as Extra Heavy"
    return {
        "Initiative": f"Rolled {when}: 2d6 plus Movement for a mech, or plus current HP on foot. One action each.",
        "Attacks": f"Shoot is opposed by Dodge, and Melee by {ward}. The defender wins a tie.",
        "Grapple": f"An action: win Melee against Melee. {hold_rule(int(rules['held']))} "
        "Breaking free is an action and the same test.",
        "Situations": f"The referee applies these (stand-ins): {situations}.",
        "Damage": f"The damage roll less the armor roll, at least 0. Stand-in dice: {dice}.",
        "Location": f"A d6 (stand-in): {locations}.",
        "Wrecked parts": "The part’s item is lost, its systems stay, and later hits on it go to the torso. "
        "A wrecked torso ends the mech.",
        "Infantry against mechs": "Light and Medium weapons do nothing. Heavy is Light, and Extra Heavy is Medium.",
        "Mechs against infantry": f"A weapon uses its second rating. One that has none {fatal}.",
    }


def reference(rules: Rules) -> list[Section]:
    topics = {
        "Tests": {
            "The roll": "2d6 plus an attribute. In a mech, Fighting and Acquiring are 2 lower and a system is added.",
            "Passive": f"Meet or beat the target: {_TARGETS}.",
            "Opposed": "The higher total wins, and the defender wins a tie.",
            **{test.name: f"{test.formula}. {test.uses}." for test in SIX_TESTS},
        },
        "A fight": _fight(rules),
        "Building": {
            "Pilot": "Share 3 points among five attributes, none above +2. One may drop to −1 for another point.",
            "Mech": f"{rules['budget']} points (stand-in) buy a head, torso, arms and legs. Each part and each arm "
            "holds one item. Armor starts Light. At most 2 upgrades and 2 defects, all different.",
            **{gear.name: f"{gear.price} points, {' or '.join(gear.fits)}. {gear.about}." for gear in GEAR},
        },
    }
    return [topic(title, texts) for title, texts in topics.items()]
