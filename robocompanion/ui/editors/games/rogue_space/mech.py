"""The Mech tab."""

from collections.abc import Iterable

from PySide6.QtWidgets import QWidget

from robocompanion.systems.rogue_space.sheets.catalog import Gear, MechPart, Quirk, Weapon, catalog
from robocompanion.systems.rogue_space.sheets.models import MOST_QUIRKS, Location, Slot
from robocompanion.ui.editors.parts import DropDown, FieldGroup, Fold, OptionalNumber, Pickable, Picks, Place, dotted

_STAND_INS = "stand-ins, which the house rules page can change"


def _from_catalog(at: Place, label: str, things: Iterable[MechPart | Weapon | Gear], *first: Pickable) -> DropDown:
    options = [*first, *(Pickable(each.name, f"{each.name}: {each.about}") for each in things)]
    spelled = {option.value.lower(): option.value for option in options}  # A pasted name may be in any letter case.
    return DropDown(at.via(at.holding, lambda: spelled.get(at.value.lower(), at.value)), label, options)


def mech_tab(at: Place) -> list[QWidget]:
    known, empty = catalog(at.draft.rules), Pickable("", "Nothing")
    parts = (_from_catalog(at / slot.value, slot.title(), known.parts[slot].values()) for slot in Slot)
    mounts = (
        _from_catalog(at / place.item_field, f"{place.capitalize()} mount", known.fitting(place), empty)
        for place in Location
    )
    most = f"At most {MOST_QUIRKS}. These are {_STAND_INS}."
    return [
        FieldGroup("Parts", *parts, about=f"Their systems add up, the arms once. These are {_STAND_INS}."),
        FieldGroup("Weapons and gear", *mounts, about="An item is lost with its part. A second one is only a spare."),
        _quirks(at / "upgrades", "Upgrades", known.upgrades.values(), most),
        _quirks(at / "defects", "Defects", known.defects.values(), f"Each gives points back. {most}"),
        _budget(at / "budget"),
    ]


def _quirks(at: Place, title: str, quirks: Iterable[Quirk], about: str) -> Fold:
    options = [Pickable(each.name, each.name, each.about) for each in quirks]
    return Fold(
        at,
        title,
        lambda: dotted(*at.value, empty="None"),
        lambda: [Picks(at, options, columns=3, key=str.lower)],
        about,
    )


def _budget(at: Place) -> Fold:
    usual = int(at.draft.rules["budget"])

    def build() -> list[QWidget]:
        about = f"Instead of the usual {usual}."
        return [OptionalNumber(at, "Build points", switch="A budget of its own", start=usual, about=about)]

    return Fold(at, "Budget", lambda: "The usual" if at.value is None else "Its own", build)
