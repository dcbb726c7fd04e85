"""The lines: what a pilot says on the stage."""

from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from robocompanion.core.sheets.sheet import Occasion, PilotLine
from robocompanion.ui.editors.parts import DropDown, Fold, ItemList, Pickable, Place, Text, dotted

_OCCASIONS: dict[Occasion, str] = {
    "attacking": "Attacking",
    "evading": "Evading",
    "hit": "Being hit",
    "falling": "Falling",
}
_ABOUT = "What the pilot shouts on the player screen"


class _When(NamedTuple):
    occasion: Occasion
    weapon: str = ""

    def __str__(self) -> str:
        return f"Attacking with {self.weapon}" if self.weapon else _OCCASIONS[self.occasion]


def _when(line: PilotLine) -> _When:
    return _When(line.when, line.weapon)


def _detail(at: Place) -> list[QWidget]:
    def choices() -> list[Pickable]:
        weapons = dict.fromkeys(filter(None, at.draft.game.description.weapons(at.draft.unit, at.draft.rules)))
        whens = [*map(_When, _OCCASIONS), *(_When("attacking", weapon) for weapon in weapons)]
        return [Pickable(each, str(each)) for each in whens]

    when = at.via(lambda to: at.holding(at.value.but(when=to.occasion, weapon=to.weapon)), lambda: _when(at.value))
    about = "Of several lines for one occasion, the stage picks one. A weapon's own lines come first."
    return [Text(at / "text", "Says", placeholder="Hold still."), DropDown(when, "When", choices, about)]


def lines_fold(at: Place) -> Fold:
    def build() -> list[QWidget]:
        new = [Pickable(PilotLine(when=occasion), label) for occasion, label in _OCCASIONS.items()]
        lines = ItemList(
            at / "lines",
            "line",
            _detail,
            new,
            about=f"{_ABOUT}. Lines cost nothing, and change no rule.",
            title=lambda line: line.text or "Empty line",
            summary=lambda line: str(_when(line)),
        )
        return [lines]

    return Fold(at, "Lines", lambda: dotted(*(f"“{each.text}”" for each in at.sheet.lines[:3]), empty=_ABOUT), build)
