"""The Mecka and Weapons tabs."""

from typing import get_args

from PySide6.QtWidgets import QWidget

from robocompanion.core.dice.expression import damage_spread
from robocompanion.core.words import signed
from robocompanion.systems.robomeck.battle.build import MOST_MISSILES, missile_rule
from robocompanion.systems.robomeck.review.describe import ARMS, FRAMES
from robocompanion.systems.robomeck.sheets.models import (
    BAND_TEXTS,
    BANDS,
    CLOSE,
    SPEEDS,
    Missile,
    Mode,
    Weapon,
    mode_name,
)
from robocompanion.ui.editors.parts import (
    Columns,
    DropDown,
    FieldGroup,
    Fold,
    ItemList,
    OptionalNumber,
    Pickable,
    Place,
    Stepper,
    Text,
    Toggle,
    When,
    dotted,
)

_RANGES = [Pickable(band, band, about) for band, about in zip(BANDS, BAND_TEXTS, strict=True)][CLOSE:]
_NEW_MODES = (
    Pickable(Mode(name="Soldier"), "Soldier", "On the ground, with hands."),
    Pickable(Mode(name="Jet", mac=13, speed="Fast", air=True, arms="no arms"), "Jet", "In the air, with no arms."),
)
_NEW_WEAPONS = (
    Pickable(Weapon(name="Gun"), "Gun", "Any cannon or beam."),
    Pickable(Weapon(name="Missiles", missile="Medium", ammunition=8), "Missiles", "Fired in volleys."),
)


def mecka_tab(at: Place) -> list[QWidget]:
    frame = FieldGroup(
        "Frame",
        DropDown(at / "frame", "Kind", [Pickable(frame, frame.title(), about) for frame, about in FRAMES.items()]),
        Stepper(at / "mhp", "MHP", "It works fully until these run out.", low=1),
        Stepper(at / "weapons_at_once", "Weapons at once", "Most mecka use one in a turn.", low=1),
        Columns(
            Toggle(at / "denies_dex", "Denies Dex", "Too bulky to add it to MAC."),
            Toggle(at / "denies_level", "Denies level", "Half level is left out of MAC."),
            Toggle(at / "cockpit", "Cockpit", "A called shot can find it."),
        ),
    )

    def sensors() -> list[QWidget]:
        ranges = [option._replace(about="") for option in _RANGES]
        return [
            DropDown(at / "sensors", "Range", ranges, "Missiles, and any shot at Long range, need radar that far."),
            Toggle(at / "radar_support", "Radar support", "Its whole side shares its sensors."),
        ]

    def hand_to_hand() -> list[QWidget]:
        return [
            Stepper(at / "strength", "Str", "Adds to its blows and its grapples. Most mecka have +2."),
            Text(at / "melee", "Damage", lambda: damage_spread(at.sheet.melee), placeholder="1d6"),
        ]

    return [
        frame,
        Fold(at, "Modes", lambda: dotted(*(mode.name for mode in at.sheet.modes)), lambda: _modes(at)),
        Fold(at, "Sensors", lambda: dotted(at.sheet.sensors, "Radar support" * at.sheet.radar_support), sensors),
        Fold(at, "Hand to hand", lambda: dotted(at.sheet.melee, f"Str {signed(at.sheet.strength)}"), hand_to_hand),
    ]


def _modes(at: Place) -> list[QWidget]:
    def detail(mode: Place) -> list[QWidget]:
        speeds = [Pickable(speed, speed) for speed in SPEEDS]
        return [
            Text(mode / "name", "Name", "A fight starts in the first mode. Changing is free, at the start of a turn."),
            Stepper(mode / "mac", "Base MAC", "The pilot adds Dex and half level.", low=0),
            DropDown(mode / "speed", "Speed", speeds, "The faster unit acts first, and decides a chase."),
            DropDown(mode / "arms", "Arms", [Pickable(arms, arms.capitalize(), about) for arms, about in ARMS.items()]),
            Toggle(mode / "air", "Flies", "It fires before ground units, which can neither chase nor outrun it."),
        ]

    modes = ItemList(
        at / "modes",
        "mode",
        detail,
        _NEW_MODES,
        summary=lambda mode: f"MAC {mode.mac}, {mode.speed}, {'air' if mode.air else 'ground'}",
        why_kept=lambda index: "A mecka needs one mode." if len(at.sheet.modes) == 1 else "",
    )
    return [modes]


def weapons_tab(at: Place) -> list[QWidget]:
    classes = [Pickable(None, "Not a missile")]
    classes += [Pickable(size, size, missile_rule(size, at.draft.rules)) for size in get_args(Missile)]

    def modes() -> list[Pickable]:
        names = [mode_name(mode, index) for index, mode in enumerate(at.sheet.modes)]
        return [Pickable("", "Every mode"), *(Pickable(name, name) for name in names)]

    def detail(weapon: Place) -> list[QWidget]:
        volley = Stepper(weapon / "volley", "Missiles a round", "At one target or several.", low=1, high=MOST_MISSILES)
        return [
            Text(weapon / "name", "Name"),
            Text(weapon / "damage", "Damage", lambda: damage_spread(weapon.value.damage), placeholder="2d8+2"),
            DropDown(weapon / "range", "Range", _RANGES[:-1]),
            DropDown(weapon / "missile", "Missile class", classes),
            When(weapon, lambda: weapon.value.missile, volley),
            OptionalNumber(
                weapon / "ammunition",
                "Ammunition",
                switch="Can run out",
                start=8,
                about="Each shot or missile uses one.",
            ),
            When(
                weapon, lambda: len(at.sheet.modes) > 1 or weapon.value.mode, DropDown(weapon / "mode", "Mode", modes)
            ),
        ]

    weapons = ItemList(
        at / "weapons",
        "weapon",
        detail,
        _NEW_WEAPONS,
        about="Add a gun or missiles. A mecka with arms can also strike without one.",
        summary=lambda weapon: f"{weapon.damage}, {weapon.range}" + (", missiles" if weapon.missile else ""),
        presets=True,
    )
    return [weapons]
