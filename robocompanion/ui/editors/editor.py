"""The editor of one unit, for any game, whether or not its sheets are in the library."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtWidgets import QLineEdit, QScrollArea, QTabWidget, QWidget

from robocompanion.core.game import Game
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.review import Field
from robocompanion.core.sheets.sheet import Unit
from robocompanion.ui.editors.draft import OnChange, UnitDraft
from robocompanion.ui.editors.games import editor_of
from robocompanion.ui.editors.header import SheetCard
from robocompanion.ui.editors.parts import Bound, Columns, ItemList, LongText, Tab
from robocompanion.ui.editors.parts.bound import in_view, refresh_within, reprice_within
from robocompanion.ui.editors.parts.place import Place
from robocompanion.ui.editors.profile.lines import lines_tab
from robocompanion.ui.editors.profile.look import look_tab
from robocompanion.ui.editors.side import ReviewPanel
from robocompanion.ui.widgets.layouts import STRETCH, boxed, column, row, scrolling
from robocompanion.ui.widgets.panels import Panel
from robocompanion.ui.widgets.text import literal, paragraph
from robocompanion.ui.widgets.undo_keys import LeaveUndoKeys
from robocompanion.ui.workspace import Workspace

PRICING_DELAY = 30  # Milliseconds: long enough for an edit to be painted first, and too short to see.


def _notes(at: Place) -> list[QWidget]:
    kinds = [kind for kind in at.draft.game.kinds if kind.id in at.draft.sheets]
    hint = "Story, habits, anything to remember."
    texts = {kind.label: LongText(Place(at.draft, kind.id) / "notes", f"{kind.label} notes", hint) for kind in kinds}
    return [Columns(*(Panel((text, 1), title=f"{label} notes") for label, text in texts.items()))]


def _nearness(control: Bound, field: Field) -> int:
    """Counts the steps that the control's field shares with `field`. It is 0 unless one lies within the other."""
    own = control.at.field
    shared = min(len(own), len(field))
    return shared if control.edits and own[:shared] == field[:shared] else 0


class UnitEditor(QWidget):
    """Edits one unit. A `workspace` adds presets, portraits and opponents from the library.

    `tools` go on the card of the sheet of their kind or, if the unit has no such sheet, in its place.
    `corner` makes a widget to go above the costs.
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
        more_tabs: Sequence[Tab] = (),
        corner: Callable[[Place], Bound] | None = None,
        parent: QWidget | None = None,
    ) -> None:
        super().__init__(parent)
        self.draft = draft = UnitDraft(unit, game, rules, on_change, workspace)
        form = editor_of(game.id)
        tabs = (
            *form.tabs,
            Tab("Look", "", look_tab),
            Tab("Lines", "", lines_tab),
            Tab("Notes", "", _notes),
            *more_tabs,
        )
        self._tabs = [tab for tab in tabs if not tab.kind or tab.kind in draft.sheets]
        self._built: dict[int, QWidget] = {}
        self.tabs, self.summary, self._refusal = QTabWidget(), ReviewPanel(draft), paragraph(tone="bad")
        self.notice = paragraph(tone="warning", role="small")
        self._pages = [column(margin=(0, 10, 0, 0)) for _ in self._tabs]
        for tab, page in zip(self._tabs, self._pages, strict=True):
            self.tabs.addTab(boxed(page), literal(tab.title))
        cards = self._cards(tools or {})
        if len(unit) == 2 and form.between:
            cards.insert(1, (form.between(Place(draft, unit[0].kind)), 0))
        first = Place(draft, unit[0].kind)
        self._header = boxed(column(row(*cards, spacing=10), *([form.banner(first)] if form.banner else [])))
        self._side = boxed(column(*([corner(first)] if corner else []), (self.summary, 1), spacing=10))
        self._side.setFixedWidth(self.summary.maximumWidth())
        body = row((self.tabs, 1), self._side, spacing=10)
        column(self._header, self.notice, self._refusal, (body, 1), on=self)
        self.notice.hide()
        self._pricing = QTimer(self)
        self._pricing.setSingleShot(True)
        self._pricing.timeout.connect(self._reprice)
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

    @property
    def is_pricing(self) -> bool:
        """Whether the prices in view have yet to follow the latest change."""
        return self._pricing.isActive()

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
                content = scrolling(column(*parts, *([STRETCH] if tab.kind or len(parts) > 1 else []), spacing=10))
            self._pages[index].addWidget(content)
            refresh_within(content)
            content.show()
            self._built[index] = content
        return self._built[index]

    def _shown(self) -> tuple[QWidget, ...]:
        return self._header, self._side, self._content(self.tabs.currentIndex())

    def _refresh(self) -> None:
        self._refusal.hide()
        for root in self._shown():
            refresh_within(root)
        self.summary.refresh()
        self._pricing.start(PRICING_DELAY)

    def _reprice(self) -> None:
        self._pricing.stop()
        for root in self._shown():
            reprice_within(root)

    def _turn(self) -> None:
        self._refresh()
        self._reprice()

    def _refuse(self, message: str) -> None:
        if self.draft.workspace:
            self.draft.workspace.told.emit(message, True)
        else:
            self._refusal.setText(message)
            self._refusal.show()

    def _control_for(self, field: Field, root: QWidget) -> Bound | None:
        for each in in_view(root):
            each.turn_to(field)
            each.refresh()
        best = max(in_view(root), key=lambda each: _nearness(each, field), default=None)
        return best if best and _nearness(best, field) > 1 else None

    def _turn_to_tab_of(self, field: Field) -> Bound | None:
        """Turns to a tab that shows the field, by choice the one in view, or else to the field's sheet."""
        for index, tab in sorted(enumerate(self._tabs), key=lambda each: each[0] != self.tabs.currentIndex()):
            if tab.kind in ("", field[0]) and (found := self._control_for(field, self._content(index))):
                self.tabs.setCurrentIndex(index)
                return found
        self.show_kind(str(field[0]))
        return None

    def go_to(self, field: Field) -> None:
        """Show the tab, the item and the control for a field, which is led by its sheet's kind."""
        found = self._control_for(field, self._header) or self._turn_to_tab_of(field)
        self._turn()
        if not found:
            return
        control = found.control(field)
        control.setFocus()
        if isinstance(control, QLineEdit):
            control.selectAll()
        QTimer.singleShot(0, control, lambda: self._scroll_to(control))  # Once the tab has been laid out.

    def _scroll_to(self, control: QWidget) -> None:
        areas: Iterable[QScrollArea] = self.tabs.findChildren(QScrollArea)
        for area in areas:
            if area.isAncestorOf(control):
                area.ensureWidgetVisible(control, 0, 120)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self.isVisible():
            self.summary.retint()
        super().changeEvent(event)
