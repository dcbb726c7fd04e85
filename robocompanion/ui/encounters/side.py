"""One side of an encounter."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from robocompanion.core.words import counted
from robocompanion.ui import theme
from robocompanion.ui.encounters.draft import EncounterDraft
from robocompanion.ui.encounters.group_row import GroupRow
from robocompanion.ui.widgets.buttons import Button
from robocompanion.ui.widgets.documents.unit_picker import pick_unit
from robocompanion.ui.widgets.fields import line_edit
from robocompanion.ui.widgets.layouts import STRETCH, FlowLayout, column, row, scroll_to, scrolling
from robocompanion.ui.widgets.panels import EmptyState, Panel
from robocompanion.ui.widgets.text import Label


class SidePanel(Panel):
    def __init__(self, draft: EncounterDraft, side: Literal[0, 1], tweak: Callable[[int], None]) -> None:
        super().__init__()
        self._draft, self._side, self._tweak = draft, side, tweak
        whose = ("the party", "the enemies")[side]
        self._name = line_edit(f"Name of {whose}")
        theme.restyle(self._name, role="title")
        self._name.textEdited.connect(partial(draft.rename_side, side))
        self._total = Label(tone="muted")
        self._rows: list[GroupRow] = []
        self._list = column(spacing=6)
        self._scroll = scrolling(column(self._list, STRETCH))
        self._empty = EmptyState(
            ("party", "skull")[side], "Nobody yet", "Add units from the library, or generate some."
        )
        self._empty.hide()  # Or the window would first grow to hold both it and the list.
        add = Button("Add a unit", lambda: pick_unit(add, draft.workspace, partial(draft.add, side)), icon="add")
        add.setAccessibleName(f"Add a unit to {whose}")
        generate = Button("Generate…", self._generate, icon="generate")
        generate.setAccessibleName(f"Generate units for {whose}")
        self._party = Button("Add the party", draft.add_party, icon="party", tip="Every unit in the party.")
        self.body.addLayout(row((self._name, 1), self._total))
        self.body.addLayout(FlowLayout(add, generate, self._party))
        self.body.addWidget(self._scroll, 1)
        self.body.addWidget(self._empty, 1)

    def refresh(self) -> None:
        groups, members = self._draft.encounter.groups, self._draft.members
        if self._name.text() != (name := self._draft.encounter.sides[self._side]):
            self._name.setText(name)
        places = [index for index, group in enumerate(groups) if group.side == self._side]
        while len(self._rows) > len(places):
            self._rows[-1].hide()
            self._rows.pop().deleteLater()
        while len(self._rows) < len(places):
            self._rows.append(GroupRow(self._draft, 0, self._tweak))
            self._rows[-1].opened.connect(partial(scroll_to, self._scroll, self._rows[-1]))
            self._list.addWidget(self._rows[-1])
        for group_row, index in zip(self._rows, places, strict=True):
            group_row.index = index
            group_row.refresh()
        units = counted(sum(groups[index].count for index in places), "unit")
        points = sum(groups[index].count * members[index].points for index in places)
        self._total.setText(f"{units} · {self._draft.workspace.game.generator.worth(points)}" if places else "")
        self._scroll.setVisible(bool(places))
        self._empty.setVisible(not places)
        self._party.setVisible(self._side == 0 and bool(self._draft.absent_party()))

    def _generate(self) -> None:
        from robocompanion.ui.encounters.forces import ask_to_generate

        ask_to_generate(self, self._draft, self._side)
