"""The Pilot tab."""

from PySide6.QtWidgets import QWidget

from robocompanion.systems.rogue_space.battle.build import infantry_weapon
from robocompanion.systems.rogue_space.review.problems import HIGHEST, LOWEST
from robocompanion.systems.rogue_space.sheets.catalog import catalog
from robocompanion.systems.rogue_space.sheets.models import ATTRIBUTES, Rating, Reach, Sidearm
from robocompanion.ui.editors.parts import (
    DropDown,
    FieldGroup,
    FieldNote,
    ItemList,
    Pickable,
    Pips,
    Place,
    Stepper,
    Text,
)


def _ratings(at: Place) -> list[Pickable]:
    return [Pickable(rating, f"{rating}: {dice}") for rating, dice in catalog(at.draft.rules).dice.items()]


def pilot_tab(at: Place) -> list[QWidget]:
    weapons = ItemList(
        at / "weapons",
        "weapon",
        _weapon,
        [Pickable(Sidearm(name="Rifle"), "Rifle")],
        about="What the pilot carries on foot. Only Heavy and Extra Heavy weapons harm a mech.",
        summary=lambda weapon: f"{weapon.rating}, {weapon.reach}",
    )
    return [
        FieldGroup(
            "Attributes",
            *(Pips(at / name, name.title(), values=range(LOWEST, HIGHEST + 1)) for name in ATTRIBUTES),
            about="Share 3 points, and drop one attribute to −1 for a fourth. Fighting attacks and defends, and "
            "Acquiring notices and maneuvers. Both are 2 lower inside a mech.",
        ),
        FieldGroup(
            "On foot",
            Stepper(at / "hp", "HP", "A pilot with no mech fights as infantry, and adds current HP to initiative."),
            DropDown(at / "armor", "Armor", [Pickable(Rating.NONE, "None"), *_ratings(at)]),
            weapons,
        ),
    ]


def _weapon(weapon: Place) -> list[QWidget]:
    return [
        Text(weapon / "name", "Weapon name"),
        DropDown(weapon / "rating", "Damage", _ratings(weapon)),
        DropDown(weapon / "reach", "Reach", [Pickable(reach, reach.title()) for reach in Reach]),
        FieldNote(weapon, lambda: f"{infantry_weapon(weapon.value).about}."),
    ]
