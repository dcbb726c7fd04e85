"""What a game's tabs are made of.

A game's package in ui/editors defines `TABS`, and may define `between(at)`, a widget to go between the two names:

    def frame(at: At) -> list[QWidget]:
        return [Group("Frame", Stepper(at / "armor", "Armor", "At 0 it is destroyed.", step=2))]

    TABS = (Tab("Mecha", "mecha", frame),)

Each control saves its own changes, and finds its prices by reviewing the unit as it would be after the click.
"""

from robocompanion.ui.editors.parts.arranging import Columns, Group, Note, Seldom, When
from robocompanion.ui.editors.parts.bound import Bound, Tab
from robocompanion.ui.editors.parts.choices import Action, Choice, Option, Picks, Pips, Toggle
from robocompanion.ui.editors.parts.entries import LongText, OptionalNumber, Stepper, Text
from robocompanion.ui.editors.parts.item_list import ItemList
from robocompanion.ui.editors.place import At

__all__ = [
    "Action",
    "At",
    "Bound",
    "Choice",
    "Columns",
    "Group",
    "ItemList",
    "LongText",
    "Note",
    "Option",
    "OptionalNumber",
    "Picks",
    "Pips",
    "Seldom",
    "Stepper",
    "Tab",
    "Text",
    "Toggle",
    "When",
]
