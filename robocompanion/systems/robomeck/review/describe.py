"""A sheet for reading and printing, with the rules that it uses."""

from robocompanion.core.errors import UserError
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Row, Section, Unit, sections
from robocompanion.core.sums import Part, arithmetic, total
from robocompanion.core.words import signed
from robocompanion.systems.robomeck.battle.build import STOCK_PILOT, firearm_rule, firearms, fists, missile_rule
from robocompanion.systems.robomeck.sheets import pilot as derived
from robocompanion.systems.robomeck.sheets.models import (
    ABILITIES,
    BANDS,
    Mecka,
    Pilot,
    Weapon,
    mac_label,
    pilot_and_mecka,
    weapon_name,
)

FRAMES = {
    "mecka": "At 0 MHP, a Pilot Check of 12 ejects and one of 18 saves the wreck.",
    "vehicle": "At 0 MHP, a Pilot Check of 12 survives at 0 hp and one of 18 is only scratched.",
    "ship": "A large target: any missile can call a shot on it, and a kamikaze can dive at it.",
}
ARMS = {
    "no arms": "It cannot fight hand to hand.",
    "weapon arms": "It can strike, but damages itself.",
    "arms": "It can strike, grapple and do stunts.",
    "hands": "It can strike, grab, grapple and do stunts.",
}


def describe(unit: Unit, rules: Rules) -> list[list[Section]]:
    """Describe each sheet of a unit. A mecka's figures count its pilot, and a pilot alone is on foot."""
    pilot, mecka = pilot_and_mecka(unit)
    described = [sections(_pilot(pilot, rules, on_foot=mecka is None))] if pilot else []
    return described + ([sections(_mecka(mecka, rules, pilot or STOCK_PILOT))] if mecka else [])


def _bonus(name: str, parts: list[Part]) -> Row:
    return Row(name, signed(total(parts)))


def _pilot(pilot: Pilot, rules: Rules, *, on_foot: bool) -> dict[str, list[Row]]:
    points = [Row("Fortune Points", str(pilot.fortune))] if pilot.role != "common NPC" else []
    points += [Row("Unspent XP", str(pilot.unspent_xp))] if pilot.role == "character" else []
    skills = [_bonus(name, derived.common_skill(pilot, name)) for name in derived.COMMON_SKILLS]
    skills += [_bonus(skill.name, derived.trained_skill(pilot, skill)) for skill in pilot.skills]
    skills += [Row("Medicine", pilot.medicine)] if pilot.medicine != "untrained" else []
    armor_class = derived.armor_class(pilot)
    rows = {
        "Abilities": [
            Row(ability.title(), f"{pilot.scores[ability]} ({signed(derived.modifier(pilot, ability))})")
            for ability in ABILITIES
        ],
        "Combat": [
            Row("HP", str(total(derived.hit_points(pilot)))),
            Row("AC", str(total(armor_class)), arithmetic(armor_class)),
            _bonus("Attack", derived.attack(pilot)),
            _bonus("Pilot Check", derived.pilot_check(pilot)),
            *(_bonus(name, derived.save(pilot, name)) for name in derived.SAVES),
            *points,
        ],
    }
    rows["On foot"] = [
        Row(gun.name, f"{gun.damage}, {BANDS[gun.reach]}", firearm_rule(pilot.firearm) if on_foot else "")
        for gun in firearms(pilot, rules)
    ]
    if pilot.role == "character":  # NPCs make no Appeals, and players roll Stealth and Detection for both sides.
        rows["Skills"] = skills
        rows["Appeals"] = [_bonus(name, derived.appeal(pilot, name)) for name in derived.APPEALS]
    elif pilot.trained or pilot.skills or pilot.medicine != "untrained":
        rows["Skills"] = skills
    return rows | {
        "Relationships": [
            Row(each.name, ", ".join(filter(None, (each.circle, each.nature))), each.goal)
            for each in pilot.relationships
        ],
        "Awards": [Row(award.reason or "Award", f"{signed(award.points)} XP") for award in pilot.awards],
    }


def _weapon(weapon: Weapon, index: int, rules: Rules) -> Row:
    facts = [f"{weapon.missile} missiles, {weapon.volley} a round."] if weapon.missile else []
    facts += [f"Ammunition {weapon.ammunition}."] if weapon.ammunition is not None else []
    facts += [f"Only in {weapon.mode} mode."] if weapon.mode else []
    facts += [missile_rule(weapon.missile, rules)] if weapon.missile else []
    return Row(weapon_name(weapon, index), f"{weapon.damage}, {weapon.range}", " ".join(facts))


def _mode(mecka: Mecka, index: int, pilot: Pilot) -> Row:
    mode = mecka.modes[index]
    about = f"{mode.speed} speed {'in the air' if mode.air else 'on the ground'}. {ARMS[mode.arms]}"
    return Row(mac_label(mecka, index), str(total(derived.mecka_armor_class(pilot, mecka, mode))), about)


def _strike(mecka: Mecka) -> Row:
    try:
        return Row("Strike", f"{fists(mecka).damage}, Close")
    except UserError:  # A draft's dice may be anything.
        return Row("Strike", f"{mecka.melee} + Str, Close")


def _mecka(mecka: Mecka, rules: Rules, pilot: Pilot) -> dict[str, list[Row]]:
    frame = [
        Row("MHP", str(mecka.mhp), FRAMES[mecka.frame]),
        Row("Sensors", mecka.sensors, "Shared with its whole side." if mecka.radar_support else ""),
        Row("Str", signed(mecka.strength)),
    ]
    frame += [Row("Weapons at once", str(mecka.weapons_at_once))] if mecka.weapons_at_once > 1 else []
    frame += [] if mecka.cockpit else [Row("Cockpit", "none to aim at")]
    return {
        mecka.frame.title(): frame,
        "Modes": [_mode(mecka, index, pilot) for index in range(len(mecka.modes))],
        "Weapons": [_weapon(weapon, index, rules) for index, weapon in enumerate(mecka.weapons)]
        + [_strike(mecka)] * mecka.has_arms
        + [Row("To hit", f"d20 {signed(total(derived.attack(pilot)))}", "It must reach the target’s MAC.")],
    }
