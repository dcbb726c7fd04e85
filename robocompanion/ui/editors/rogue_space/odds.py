"""The Tests tab: the unit's chance in each test against each target."""

from PySide6.QtWidgets import QGridLayout, QWidget

from robocompanion.core.questions import percent
from robocompanion.core.review import arithmetic, signed, total
from robocompanion.systems.rogue_space.build import tests_of
from robocompanion.systems.rogue_space.odds import passes
from robocompanion.systems.rogue_space.rolls import PLAIN_TESTS, SIX_TESTS, TARGETS
from robocompanion.ui.editors.parts import At, Bound, Group
from robocompanion.ui.widgets.gauges import Align
from robocompanion.ui.widgets.text import Label, set_tip


class Chances(Bound):
    edits = False

    def __init__(self, at: At) -> None:
        super().__init__(at)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(12)
        grid.setColumnStretch(1, 2)
        titles = ("Roll", *(f"{name} {target}" for target, name in TARGETS.items()))
        for across, title in enumerate(titles, 2):
            heading = Label("\n".join(title.rsplit(" ", 1)), "small", "muted")
            heading.setAlignment(Align.AlignRight | Align.AlignBottom)
            grid.addWidget(heading, 0, across)
            grid.setColumnStretch(across, 1)
        self._cells = {test: [Label() for _ in titles] for test in SIX_TESTS + PLAIN_TESTS}
        for down, (test, cells) in enumerate(self._cells.items(), 1):
            grid.addWidget(name := Label(test.name, "strong"), down, 0)
            set_tip(name, f"{test.uses}.")
            grid.addWidget(Label(test.formula if test.system else "", "small", "muted", elide=True), down, 1)
            for across, cell in enumerate(cells, 2):
                cell.setAccessibleName(f"{test.name}, {titles[across - 2]}")
                grid.addWidget(cell, down, across, Align.AlignRight)

    def refresh(self) -> None:
        for test, parts in tests_of(self.at.draft.unit, self.at.draft.rules).items():
            (roll, *chances), modifier = self._cells[test], total(parts)
            roll.set(f"2d6{signed(modifier)}", "accent")
            set_tip(roll, arithmetic(parts))
            for cell, target in zip(chances, TARGETS, strict=True):
                cell.setText(percent(passes(modifier, target)))


def odds_tab(at: At) -> list[QWidget]:
    where = "inside the mech" if "mecha" in at.draft.sheets else "on foot"
    return [Group("Chance to pass", Chances(at), about=f"Exact odds of meeting each target, {where}.")]
