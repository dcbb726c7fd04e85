"""Whom a unit's odds and advice are measured against."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu

from robocompanion.core.sheets.sheet import Unit
from robocompanion.core.words import clipped
from robocompanion.store.documents import Entry
from robocompanion.store.units import unit_of
from robocompanion.systems.iwaku.odds import face_off
from robocompanion.ui.editors.draft import UnitDraft
from robocompanion.ui.editors.parts import Bound, Place
from robocompanion.ui.widgets.buttons import Button, add_item, attach_menu
from robocompanion.ui.widgets.documents.summaries import name_of
from robocompanion.ui.widgets.documents.unit_picker import pick_unit
from robocompanion.ui.widgets.layouts import column


class _Choice(QObject):
    """Holds the chosen opponent's id. It is a child of the draft, so that all its tabs share it."""

    key: str | None = None


def _choice(draft: UnitDraft) -> _Choice:
    return draft.findChild(_Choice) or _Choice(draft)


def chosen(draft: UnitDraft) -> Entry | None:
    """Returns the unit or the encounter that the user has chosen, if any."""
    return draft.workspace.library.entry(_choice(draft).key) if draft.workspace else None


def opponent(draft: UnitDraft) -> Unit:
    """Returns the chosen unit, or else the reference trooper."""
    entry = chosen(draft)
    documents = draft.workspace.library.unit(entry.id) if draft.workspace and entry and entry.type == "sheet" else []
    return unit_of(draft.game, documents) or face_off.reference_opponent(draft.rules)


class OpponentButton(Bound):
    edits = False

    def __init__(self, at: Place, *, whole_fights: bool = False) -> None:
        """Where `whole_fights` are simulated, the usual opponent is an equal, and an encounter can be chosen."""
        super().__init__(at)
        self._whole_fights = whole_fights
        self._usual = "An equal opponent" if whole_fights else face_off.reference_opponent(at.draft.rules)[0].name
        self._button = Button("", kind="flat", icon="target", tip="Choose the opponent")
        self._button.setAccessibleName("Opponent")
        column(attach_menu(self._button, self._fill), on=self)

    def _fill(self, menu: QMenu) -> None:
        add_item(menu, self._usual, partial(self._choose, None))
        if not (workspace := self.at.draft.workspace):
            return
        add_item(menu, "A unit from the library…", lambda: pick_unit(self._button, workspace, self._choose))
        if self._whole_fights and (encounters := workspace.library.entries(workspace.campaign, "encounter")):
            listed = menu.addMenu("An encounter")
            for each in encounters:
                add_item(listed, clipped(name_of(each), 60), partial(self._choose, each.id))

    def _choose(self, key: str | None) -> None:
        _choice(self.at.draft).key = key
        self.at.draft.changed.emit()

    def refresh(self) -> None:
        entry = chosen(self.at.draft)
        if entry and (entry.type == "sheet" or self._whole_fights):
            self._button.set(f"Against {clipped(name_of(entry), 24)}")
        else:
            self._button.set(f"Against {self._usual.lower() if self._whole_fights else self._usual}")
