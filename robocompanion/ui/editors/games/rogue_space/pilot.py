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
    Fold,
    ItemList,
    Pickable,
    Place,
    Stepper,
    Text,
    dotted,
)

_USES = {
    "fighting": "Attacks and defends. It is 2 lower inside a mech.",
    "acquiring": "Notices and maneuvers. It is 2 lower inside a mech.",
}


def _ratings(at: Place) -> list[Pickable]:
    return [Pickable(rating, f"{rating}: {dice}") for rating, dice in catalog(at.draft.rules).dice.items()]


def pilot_tab(at: Place) -> list[QWidget]:
    attributes = FieldGroup(
        "Attributes",
        *(Stepper(at / name, name.title(), _USES.get(name, ""), low=LOWEST, high=HIGHEST) for name in ATTRIBUTES),
        about="Share 3 points, and drop one attribute to −1 for a fourth.",
    )

    def summary() -> str:
        armor = "" if at.sheet.armor is Rating.NONE else f"{at.sheet.armor} armor"
        return dotted(f"{at.sheet.hp} HP", armor, *(each.name for each in at.sheet.weapons))

    on_foot = Fold(at, "On foot", summary, lambda: _on_foot(at))
    return [attributes, on_foot if "mecha" in at.draft.sheets else on_foot.opened()]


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
