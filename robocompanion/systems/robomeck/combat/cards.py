"""A unit's card in the combat window."""

from robocompanion.core.rules.cards import Card, Gauge, Tag, referee_tags
from robocompanion.core.sums import arithmetic
from robocompanion.systems.robomeck.battle.state import (
    AMMUNITION,
    ASSISTING,
    DEAD,
    DIVING,
    DYING,
    EFFECTS,
    FLEEING,
    FULL_COVER,
    GRABBING,
    GRAPPLING,
    LUNGING,
    PARTIAL_COVER,
    SALVAGEABLE,
    STUNNED,
    WITHDRAWING,
    Craft,
    RobomeckBattle,
)
from robocompanion.systems.robomeck.sheets.models import BANDS

_AIMED = {
    GRABBING: "Neither can move, and shots between them need no roll.",
    GRAPPLING: "Neither can move, and anyone Close shoots either at point blank.",
    LUNGING: "It tries its grapple last in the round.",
    DIVING: "It crashes last in the round, unless it is shot down first.",
}
_ABOUT = EFFECTS | {
    WITHDRAWING: "A slower unit cannot close on it.",
    FLEEING: "It leaves the battle on its next turn.",
    ASSISTING: "It adds its Str to an ally’s grapple this round.",
    DYING: "Use Stabilize within a turn.",
}


def card(battle: RobomeckBattle, unit: Craft) -> Card:
    build = unit.build
    subtitle = (unit.other_name or build.mecka.name) if build.mecka else unit.form.name
    if len(build.forms) > 1:
        subtitle = ", ".join(filter(None, (subtitle, unit.form.name)))
    place = None if unit.out else battle.place(unit)
    return Card(subtitle, tuple(_gauges(unit)), tuple(_tags(battle, unit)), spent=_spent(battle, unit), order=place)


def _gauges(unit: Craft) -> list[Gauge]:
    build, mecka = unit.build, unit.build.mecka
    gauges = [Gauge("mhp", "MHP", unit.mhp, mecka.mhp, fatal="destroyed", carries=True)] if mecka else []
    if build.named or not mecka or unit.hp < build.hp:
        gauges.append(Gauge("hp", "HP", unit.hp, build.hp, fatal="" if mecka else "unconscious", carries=True))
    if build.fortune:
        gauges.append(Gauge("fortune", "FP", unit.fortune, build.fortune))
    if build.pilot.role == "character":
        gauges.append(Gauge("xp", "XP", unit.xp))
    for weapon in build.weapons:
        if weapon.ammunition:
            left = unit.ammunition(weapon)
            gauges.append(Gauge(f"{AMMUNITION}{weapon.index}", weapon.name, left, weapon.ammunition, carries=True))
    return gauges


def _tags(battle: RobomeckBattle, unit: Craft) -> list[Tag]:
    tags = [] if unit.out else _place_tags(battle, unit)
    if unit.fate == SALVAGEABLE or (unit.fate == DEAD and unit.outcome not in ("killed", "dead")):
        tags.append(Tag(unit.fate))  # Its outcome tells any other fate.
    elif not (unit.hp or unit.dead or DYING in unit.effects):
        tags.append(Tag("Unconscious", "Awake with 1 hp after an hour of rest.", "bad"))
    for name in unit.effects:
        if name in _ABOUT:
            good = name in (PARTIAL_COVER, FULL_COVER)
            tags.append(Tag(name, _ABOUT[name], "good" if good else "bad" if name in (*EFFECTS, DYING) else "plain"))
        elif name in _AIMED and (enemy := battle.aimed_at(unit, name)) and not enemy.hidden and not unit.out:
            tags.append(Tag(f"{name} {enemy.name}", _AIMED[name]))
    labels = [name for name in unit.effects if name not in _ABOUT and name not in _AIMED]
    return tags + referee_tags(battle, unit, labels, "next roll")


def _place_tags(battle: RobomeckBattle, unit: Craft) -> list[Tag]:
    defense = arithmetic(unit.form.defense + unit.defense_modifiers)
    tags = [Tag(unit.armor_class, f"What an attack must reach: {defense}.", fixed=True)]
    bands = {enemy.name: battle.band(unit, enemy) for enemy in battle.enemies(unit)}
    if bands and battle.opened:
        span = " to ".join(BANDS[band] for band in sorted({min(bands.values()), max(bands.values())}))
        each = ", ".join(f"{name}: {BANDS[band]}" for name, band in bands.items())
        tags.append(Tag(span, f"Range. {each}", fixed=True))
    if unit.form.air:
        tags.append(Tag("Air", "Nothing on the ground can chase it or run from it.", fixed=True))
    if holders := [holder for holder in battle.holders(unit) if not holder.hidden]:
        pinned = any(GRAPPLING in holder.effects for holder in holders)
        tags.append(Tag("Pinned" if pinned else "Held", "It cannot move until it breaks free.", "bad"))
    return tags


def _spent(battle: RobomeckBattle, unit: Craft) -> str:
    if unit.out or battle.ordered < max(1, battle.turn):
        return ""
    if not unit.actions:
        return "acted" if unit.id in battle.order else "surprised" if battle.turn == 1 else "waiting"
    return "stunned" if STUNNED in unit.effects else ""
