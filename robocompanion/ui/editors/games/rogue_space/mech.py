"""The Mech and Upgrades tabs."""

from collections.abc import Iterable

from PySide6.QtWidgets import QWidget

from robocompanion.systems.rogue_space.sheets.catalog import Gear, MechPart, Quirk, Weapon, catalog
from robocompanion.systems.rogue_space.sheets.models import MOST_QUIRKS, Location, Slot
from robocompanion.ui.editors.parts import DropDown, FieldGroup, OptionalNumber, Pickable, Picks, Place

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
    return [
        FieldGroup("Parts", *parts, about=f"Their systems add up, the arms once. These are {_STAND_INS}."),
        FieldGroup("Weapons and gear", *mounts, about="An item is lost with its part. A second one is only a spare."),
    ]


def _quirks(at: Place, quirks: Iterable[Quirk]) -> Picks:
    return Picks(at, [Pickable(each.name, each.name, each.about) for each in quirks], columns=3, key=str.lower)


def upgrades_tab(at: Place) -> list[QWidget]:
    known, usual = catalog(at.draft.rules), int(at.draft.rules["budget"])
    most = f"At most {MOST_QUIRKS}. These are {_STAND_INS}."
    own = OptionalNumber(at / "budget", "Build points", "A budget of its own", usual, f"Instead of the usual {usual}.")
    return [
        FieldGroup("Upgrades", _quirks(at / "upgrades", known.upgrades.values()), about=most),
        FieldGroup("Defects", _quirks(at / "defects", known.defects.values()), about=f"Each gives points back. {most}"),
        FieldGroup("Budget", own),
    ]
