"""What a game's tabs are made of.

A game's package in ui/editors/games defines its `EDITOR`:

    def frame(at: Place) -> list[QWidget]:
        return [FieldGroup("Frame", Stepper(at / "armor", "Armor", "At 0 it is destroyed.", step=2))]

    EDITOR = GameEditor(tabs=(Tab("Mecha", "mecha", frame),))

What most sheets leave alone, or what is long, goes in a `Fold`, so that a tab opens on a few controls.
Each control saves its own changes, and finds its prices by reviewing the unit as it would be after the click.
"""

from robocompanion.ui.editors.parts.arranging import Columns, FieldGroup, FieldNote, Seldom, When
from robocompanion.ui.editors.parts.bound import Bound, GameEditor, Tab
from robocompanion.ui.editors.parts.choices import DropDown, EditButton, Pickable, Picks, Pips, Toggle
from robocompanion.ui.editors.parts.entries import LongText, OptionalNumber, Stepper, Text
from robocompanion.ui.editors.parts.folds import Fold, dotted
from robocompanion.ui.editors.parts.item_list import ItemList
from robocompanion.ui.editors.parts.place import Place

__all__ = [
    "Bound",
    "Columns",
    "DropDown",
    "EditButton",
    "FieldGroup",
    "FieldNote",
    "Fold",
    "GameEditor",
    "ItemList",
    "LongText",
    "OptionalNumber",
    "Pickable",
    "Picks",
    "Pips",
    "Place",
    "Seldom",
    "Stepper",
    "Tab",
    "Text",
    "Toggle",
    "When",
    "dotted",
]
