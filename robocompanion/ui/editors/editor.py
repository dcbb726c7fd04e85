"""The editor of one unit, for any game, whether or not its sheets are in the library."""

from collections.abc import Callable, Iterable, Mapping

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtWidgets import QLineEdit, QScrollArea, QTabWidget, QWidget

from robocompanion.core.game import Game
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.review import Field
from robocompanion.core.sheets.sheet import Unit
from robocompanion.ui.editors.draft import OnChange, UnitDraft
from robocompanion.ui.editors.games import editor_of
from robocompanion.ui.editors.header import SheetCard
from robocompanion.ui.editors.parts import Bound, Fold, ItemList, Tab
from robocompanion.ui.editors.parts.bound import in_view, refresh_within, reprice_within
from robocompanion.ui.editors.parts.place import Place
from robocompanion.ui.editors.profile.tab import profile_tab
from robocompanion.ui.editors.side import SideColumn
from robocompanion.ui.widgets.keyboard.undo_keys import LeaveUndoKeys
from robocompanion.ui.widgets.layouts import STRETCH, boxed, column, row, scrolling
from robocompanion.ui.widgets.text import literal, paragraph
from robocompanion.ui.widgets.work.tasks import one_shot
from robocompanion.ui.workspace import Workspace

PRICING_DELAY = 30  # Milliseconds: long enough for an edit to be painted first, and too short to see.


def _nearness(control: Bound, field: Field) -> int:
    """Counts the steps that the control's field shares with `field`. It is 0 unless one lies within the other."""
    own, field = control.at.field, control.at.renumbered(field)
    shared = min(len(own), len(field))
    return shared if control.edits and own[:shared] == field[:shared] else 0


def _nearest(field: Field, root: QWidget) -> Bound | None:
    for each in in_view(root):
        each.turn_to(each.at.renumbered(field))
        each.refresh()
    best = max(in_view(root), key=lambda each: _nearness(each, field), default=None)
    return best if best and _nearness(best, field) > 1 else None


def _control_for(field: Field, root: QWidget) -> Bound | None:
    """Finds the control that is nearest to a field, and opens the fold that it is in."""
    found = _nearest(field, root)
    if found and _nearness(found, field) == len(field):
        return found
    shut = [each.opened() for each in in_view(root) if isinstance(each, Fold) and not each.heading.isChecked()]
    found = _nearest(field, root)
    for fold in shut:
        fold.heading.setChecked(bool(found and fold.isAncestorOf(found)))
    return found


class UnitEditor(QWidget):
    """Edits one unit. A `workspace` adds presets, portraits and opponents from the library.

    `tools` go on the card of the sheet of their kind or, if the unit has no such sheet, in its place.
    `trying` makes a widget to go under the unit's picture.
    """

    def __init__(
        self,
        unit: Unit,
        game: Game,
        rules: Rules,
        on_change: OnChange,
        workspace: Workspace | None = None,
        *,
        tools: Mapping[str, QWidget] | None = None,
        trying: Callable[[Place], Bound] | None = None,
        parent: QWidget | None = None,
    ) -> None:
        super().__init__(parent)
        self.draft = draft = UnitDraft(unit, game, rules, on_change, workspace)
        own = editor_of(game.id)
        tabs = (*own.tabs, Tab("Profile", "", profile_tab, wide=True))
        first = Place(draft, unit[0].kind)
        self._tabs = [tab for tab in tabs if not tab.kind or tab.kind in draft.sheets]
        self._built: dict[int, QWidget] = {}
        self.tabs, self._refusal = QTabWidget(), paragraph(tone="bad")
        self.side = SideColumn(draft, *([trying(first)] if trying else []))
        self.notice = paragraph(tone="warning", role="small")
        self._pages = [column(margin=(0, 10, 0, 0)) for _ in self._tabs]
        for tab, page in zip(self._tabs, self._pages, strict=True):
            self.tabs.addTab(boxed(page), literal(tab.title))
        cards = self._cards(tools or {})
        if len(unit) == 2 and own.between:
            cards.insert(1, (own.between(first), 0))
        self._header = boxed(column(row(*cards, spacing=10), *([own.banner(first)] if own.banner else [])))
        body = row((self.tabs, 1), self.side, spacing=10)
        column(self._header, self.notice, self._refusal, (body, 1), on=self)
        self.notice.hide()
        self._pricing = one_shot(self, self._reprice)
        self.tabs.currentChanged.connect(self._turn)
        draft.wanted.connect(self.go_to)
        draft.changed.connect(self._refresh)
        draft.refused.connect(self._refuse)
        self.setFocusProxy(self.tabs)
        LeaveUndoKeys(self)
        self._turn()

    def _cards(self, tools: Mapping[str, QWidget]) -> list[tuple[QWidget, int]]:
        cards = []
        for kind in self.draft.game.kinds:
            own = [tools[kind.id]] if kind.id in tools else []
            if kind.id in self.draft.sheets:
                own = [SheetCard(Place(self.draft, kind.id), kind, *own)]
            cards += [(card, 1) for card in own]
        return cards

    def show_unit(self, unit: Unit) -> None:
        """Follow a change from outside, such as an undo. The unit must have sheets of the same kinds as before."""
        self.draft.show(unit)

    def show_kind(self, kind: str) -> None:
        """Turn to a sheet's first tab, unless one of its tabs is showing."""
        places = [index for index, tab in enumerate(self._tabs) if tab.kind == kind]
        if places and self.tabs.currentIndex() not in places:
            self.tabs.setCurrentIndex(places[0])

    def _content(self, index: int) -> QWidget:
        """Returns a tab's content, which is built when it is first needed."""
        if index not in self._built:
            tab = self._tabs[index]
            parts = tab.build(Place(self.draft, tab.kind or self.draft.unit[0].kind))
            if len(parts) == 1 and isinstance(parts[0], ItemList):
                parts[0].fill_tab()
                content = boxed(column(*parts))
            else:
                content = scrolling(column(*parts, STRETCH, spacing=10))
            self._pages[index].addWidget(content)
            refresh_within(content)
            content.show()
            self._built[index] = content
        return self._built[index]

    def _shown(self) -> tuple[QWidget, ...]:
        return self._header, self.side, self._content(self.tabs.currentIndex())

    def _refresh(self) -> None:
        self._refusal.hide()
        for root in self._shown():
            refresh_within(root)
        self.side.refresh()
        self._pricing.start(PRICING_DELAY)

    def _reprice(self) -> None:
        self._pricing.stop()
        for root in self._shown():
            reprice_within(root)

    def _turn(self) -> None:
        self.side.setHidden(self._tabs[self.tabs.currentIndex()].wide)
        self._refresh()
        self._reprice()

    def _refuse(self, message: str) -> None:
        if self.draft.workspace:
            self.draft.workspace.told.emit(message, True)
        else:
            self._refusal.setText(message)
            self._refusal.show()

    def _turn_to_tab_of(self, field: Field) -> Bound | None:
        """Turns to a tab that shows the field, by choice the one in view, or else to the field's sheet."""
        for index, tab in sorted(enumerate(self._tabs), key=lambda each: each[0] != self.tabs.currentIndex()):
            if tab.kind in ("", field[0]) and (found := _control_for(field, self._content(index))):
                self.tabs.setCurrentIndex(index)
                return found
        self.show_kind(str(field[0]))
        return None

    def go_to(self, field: Field) -> None:
        """Show the tab, the item and the control for a field, which is led by its sheet's kind."""
        found = _control_for(field, self._header) or self._turn_to_tab_of(field)
        self._turn()
        if not found:
            return
        control = found.control(found.at.renumbered(field))
        control.setFocus()
        if isinstance(control, QLineEdit):
            control.selectAll()
        QTimer.singleShot(30, control, lambda: self._scroll_to(control))  # Once the tab has been laid out.

    def _scroll_to(self, control: QWidget) -> None:
        areas: Iterable[QScrollArea] = self.tabs.findChildren(QScrollArea)
        for area in areas:
            if area.isAncestorOf(control):
                middle = control.mapTo(area, control.rect().center()).y() + area.verticalScrollBar().value()
                area.ensureVisible(0, int(middle), 0, 140)  # With the controls around it.

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self.isVisible():
            self.side.retint()
        super().changeEvent(event)
