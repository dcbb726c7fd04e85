"""The Tests tab: the unit's chance in each test against each target."""

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from robocompanion.core.sums import arithmetic, total
from robocompanion.core.words import percent, signed
from robocompanion.systems.rogue_space.battle.build import tests_of
from robocompanion.systems.rogue_space.battle.rolls import PLAIN_TESTS, SIX_TESTS, TARGETS
from robocompanion.systems.rogue_space.odds import passes
from robocompanion.ui import theme
from robocompanion.ui.editors.parts import Bound, FieldGroup, Place
from robocompanion.ui.widgets.gauges import Align
from robocompanion.ui.widgets.layouts import column
from robocompanion.ui.widgets.text import Label, set_tip


class _Cell(Label):
    """The likelier, the stronger its tint."""

    chance = 0.0

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.color("accent", 0.3 * self.chance))
        super().paintEvent(event)


class Chances(Bound):
    edits = False

    def __init__(self, at: Place) -> None:
        super().__init__(at)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(3)
        grid.setColumnStretch(0, 2)
        titles = ("Roll", *(f"{name} {target}" for target, name in TARGETS.items()))
        for across, title in enumerate(titles, 1):
            heading = Label("\n".join(title.rsplit(" ", 1)), "small", "muted")
            heading.setAlignment(Align.AlignHCenter | Align.AlignBottom)
            grid.addWidget(heading, 0, across)
            grid.setColumnStretch(across, 1)
        self._cells = {test: [_Cell() for _ in titles] for test in SIX_TESTS + PLAIN_TESTS}
        for down, (test, cells) in enumerate(self._cells.items(), 1):
            set_tip(name := Label(test.name, "strong"), f"{test.uses}.")
            formula = test.formula if "mecha" in at.draft.sheets else test.attribute.title()
            below = [Label(formula, "small", "muted", elide=True)] if test.system else []
            grid.addLayout(column(name, *below, spacing=0), down, 0)
            grid.setRowMinimumHeight(down, theme.px(32))
            for across, cell in enumerate(cells):
                cell.setAccessibleName(f"{test.name}, {titles[across]}")
                cell.setAlignment(Align.AlignCenter)
                grid.addWidget(cell, down, across + 1)

    def refresh(self) -> None:
        for test, parts in tests_of(self.at.draft.unit, self.at.draft.rules).items():
            (roll, *chances), modifier = self._cells[test], total(parts)
            roll.set(f"2d6{signed(modifier)}", "accent")
            set_tip(roll, arithmetic(parts))
            for cell, target in zip(chances, TARGETS, strict=True):
                cell.chance = passes(modifier, target)
                cell.setText(percent(cell.chance))


def odds_tab(at: Place) -> list[QWidget]:
    where = "inside the mech" if "mecha" in at.draft.sheets else "on foot"
    return [FieldGroup("Chance to pass", Chances(at), about=f"Exact odds of meeting each target, {where}.")]
