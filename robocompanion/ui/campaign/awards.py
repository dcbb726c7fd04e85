"""The fields of one award: to whom, how much, and for what."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from robocompanion.campaign.rewards.awards import NewAward, Recipients
from robocompanion.ui import theme
from robocompanion.ui.widgets.fields import ComboBox, SpinBox, line_edit
from robocompanion.ui.widgets.layouts import row

_MOST_POINTS = 99_999


class AwardRow(QWidget):
    def __init__(self, choices: Sequence[Recipients], *, chosen: int = 0, points: int = 0, reason: str = "") -> None:
        super().__init__()
        self.who = ComboBox("Award to", ((each.sheets, each.label) for each in choices))
        self.who.setSizeAdjustPolicy(ComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.who.setMinimumWidth(theme.px(230))
        self.who.setCurrentIndex(chosen)
        self.points = SpinBox("Points", -_MOST_POINTS, _MOST_POINTS, points)
        self.reason = line_edit("Reason", reason, "For what")
        self.reason.setMinimumWidth(theme.px(200))
        row((self.who, 1), self.points, (self.reason, 1), on=self)

    @property
    def award(self) -> NewAward:
        return NewAward(self.who.currentData(), self.points.value(), self.reason.text())
