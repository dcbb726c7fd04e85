"""The Pilot tab."""

from PySide6.QtWidgets import QWidget

from robocompanion.systems.rogue_space.battle.build import infantry_weapon
from robocompanion.systems.rogue_space.review.problems import HIGHEST, LOWEST
from robocompanion.systems.rogue_space.sheets.catalog import catalog
from robocompanion.systems.rogue_space.sheets.models import ATTRIBUTES, Rating, Reach, Sidearm
from robocompanion.ui.editors.parts import (
    Columns,
    DropDown,
    FieldGroup,
    FieldNote,
    Fold,
    ItemList,
    Pickable,
    Place,
    Stepper,
    Text,
    listed,
)


def _ratings(at: Place) -> list[Pickable]:
    return [Pickable(rating, f"{rating}: {dice}") for rating, dice in catalog(at.draft.rules).dice.items()]


def pilot_tab(at: Place) -> list[QWidget]:
    scores = [Stepper(at / name, name.title(), low=LOWEST, high=HIGHEST, compact=True) for name in ATTRIBUTES]
    attributes = FieldGroup(
        "Attributes",
        Columns(*scores[:3]),
        Columns(*scores[3:], QWidget()),
        about="Share 3 points, and drop one attribute to −1 for a fourth. Fighting attacks and defends, and "
        "Acquiring notices and maneuvers. Both are 2 lower inside a mech.",
    )

    def summary() -> str:
        armor = "" if at.sheet.armor is Rating.NONE else f"{at.sheet.armor} armor"
        return listed(f"{at.sheet.hp} HP", armor, *(each.name for each in at.sheet.weapons))

    on_foot = Fold(at, "On foot", summary, lambda: _on_foot(at))
    on_foot.heading.setChecked("mecha" not in at.draft.sheets)  # It is all that infantry has.
    return [attributes, on_foot]


def _on_foot(at: Place) -> list[QWidget]:
    weapons = ItemList(
        at / "weapons",
        "weapon",
        _weapon,
        [Pickable(Sidearm(name="Rifle"), "Rifle")],
        about="What the pilot carries on foot. Only Heavy and Extra Heavy weapons harm a mech.",
        summary=lambda weapon: f"{weapon.rating}, {weapon.reach}",
    )
    return [
        Stepper(at / "hp", "HP", "A pilot with no mech fights as infantry, and adds current HP to initiative."),
        DropDown(at / "armor", "Armor", [Pickable(Rating.NONE, "None"), *_ratings(at)]),
        weapons,
    ]


def _weapon(weapon: Place) -> list[QWidget]:
    return [
        Text(weapon / "name", "Weapon name"),
        DropDown(weapon / "rating", "Damage", _ratings(weapon)),
        DropDown(weapon / "reach", "Reach", [Pickable(reach, reach.title()) for reach in Reach]),
        FieldNote(weapon, lambda: f"{infantry_weapon(weapon.value).about}."),
    ]
