"""Rules drawn as cards. A card is a few lines, and a line is a sentence of blanks with tools at its end."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLayout, QLineEdit, QWidget

from robocompanion.ui.missions.blanks import Blank
from robocompanion.ui.theme import px
from robocompanion.ui.widgets.gauges import width_of
from robocompanion.ui.widgets.layouts import STRETCH, FlowLayout, column, row
from robocompanion.ui.widgets.panels import paint_plate
from robocompanion.ui.widgets.text import Label, paragraph

W = TypeVar("W", bound=QWidget)
_Key = tuple[type, str]
_AT_ONCE = 5  # Cards.


class SentenceRow(NamedTuple):
    lead: str  # Such as "When" or "then". The leads of a list of cards stand in a column.
    blanks: Sequence[Blank[Any]]
    tools: Sequence[Blank[Any]] = ()
    problem: str = ""


class Rule(NamedTuple):
    name: str  # For a screen reader.
    lines: Sequence[SentenceRow]


def _discard(widget: QWidget) -> None:
    widget.hide()
    widget.deleteLater()


def _keep(count: int, widgets: list[W], layout: QBoxLayout, make: Callable[[], W]) -> None:
    """Add or delete widgets at the end, until there are `count`. New ones show once they have been filled."""
    while len(widgets) > count:
        _discard(widgets.pop())
    while len(widgets) < count:
        widgets.append(make())
        layout.addWidget(widgets[-1])


class _Blanks:
    """The widgets of some blanks, in one layout."""

    def __init__(self, layout: QLayout) -> None:
        self.layout = layout
        self._blanks: dict[_Key, Blank[Any]] = {}
        self._widgets: dict[_Key, QWidget] = {}

    def set(self, blanks: Sequence[Blank[Any]]) -> None:
        self._blanks = {(type(each), each.name): each for each in blanks}
        if list(self._blanks) != list(self._widgets):
            old = self._widgets
            self._widgets = {key: old.pop(key) if key in old else self._make(key) for key in self._blanks}
            while self.layout.takeAt(0):
                pass
            for widget in self._widgets.values():
                self.layout.addWidget(widget)
                widget.show()
            for widget in old.values():
                widget.blockSignals(True)  # A number box reports its value once more as it loses the focus.
                _discard(widget)
        for key, blank in self._blanks.items():
            blank.show(self._widgets[key])

    def take_focus(self) -> None:
        """Put the focus where words are typed, or else on the first blank that can be changed."""
        stops = [each for each in self._widgets.values() if not isinstance(each, Label)]
        for widget in ([each for each in stops if isinstance(each, QLineEdit)] or stops)[:1]:
            widget.setFocus()

    def _make(self, key: _Key) -> QWidget:
        widget: QWidget = self._blanks[key].make(lambda: self._blanks[key])
        return widget


class _LineRow(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._lead, self._problem = Label(role="strong", tone="accent"), paragraph(tone="warning", role="small")
        self._lead.setContentsMargins(0, px(6), 0, px(6))
        self.blanks, self._tools = _Blanks(FlowLayout(spacing=5)), _Blanks(row(spacing=2))
        sentence = column(self.blanks.layout, self._problem, spacing=2)
        row(column(self._lead, STRETCH), (sentence, 1), column(self._tools.layout, STRETCH), spacing=6, on=self)

    def set(self, line: SentenceRow, lead_width: int) -> None:
        self._lead.setText(line.lead)
        self._lead.setFixedWidth(lead_width)
        self._lead.setVisible(bool(lead_width))
        self.blanks.set(line.blanks)
        self._tools.set(line.tools)
        self._problem.setText(line.problem)
        self._problem.setVisible(bool(line.problem))


class MissionCard(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._rows: list[_LineRow] = []
        self._rule: Rule | None = None
        self._lead_width = 0
        self._layout, self._edge = column(spacing=4, margin=(10, 6, 6, 6), on=self), "line"

    def set(self, rule: Rule, lead_width: int) -> None:
        if rule is self._rule and lead_width == self._lead_width:
            return
        self._rule, self._lead_width = rule, lead_width
        self.setAccessibleName(rule.name)
        focused = self.window().focusWidget()
        inside = focused is not None and self.isAncestorOf(focused)
        _keep(len(rule.lines), self._rows, self._layout, _LineRow)
        for line_row, line in zip(self._rows, rule.lines, strict=True):
            line_row.set(line, lead_width)
        if inside and focused.isHidden():  # The button that adds an effect makes way for it.
            self._rows[-1].blanks.take_focus()
        if (edge := "warning" if any(line.problem for line in rule.lines) else "line") != self._edge:
            self._edge = edge
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_plate(painter, self.rect(), "window", self._edge, cut=6)


class RuleList(QWidget):
    """Cards in a column or, while there are none, a hint at what belongs here.

    A card is slow to make, so a long list makes them as it is scrolled.
    """

    def __init__(self, hint: str = "") -> None:
        super().__init__()
        self.cards: list[MissionCard] = []
        self._rules: Sequence[Rule] = ()
        self._hint = paragraph(hint)
        self._layout = column(self._hint, spacing=6, on=self)

    def set(self, rules: Sequence[Rule]) -> None:
        self._rules = rules
        self._hint.setVisible(not rules)
        few_more = len(rules) <= len(self.cards) + _AT_ONCE
        self._show_cards(len(rules) if few_more else max(len(self.cards), _AT_ONCE))

    def card(self, place: int) -> MissionCard | None:
        """Return a rule's card, making it and those before it if need be."""
        if place >= len(self.cards):
            self._show_cards(place + 1)
        return self.cards[place] if 0 <= place < len(self.cards) else None

    def fill_view(self) -> None:
        """Make more cards if the last is in view. Call it when the list has been scrolled."""
        if len(self.cards) < len(self._rules) and not self.cards[-1].visibleRegion().isEmpty():
            self._show_cards(len(self.cards) + _AT_ONCE)

    def resizeEvent(self, event: QResizeEvent) -> None:
        QTimer.singleShot(0, self, self.fill_view)  # By then the cards have their places.

    def _show_cards(self, count: int) -> None:
        rules = self._rules
        _keep(min(count, len(rules)), self.cards, self._layout, MissionCard)
        leads = {line.lead for rule in rules for line in rule.lines if line.lead}
        lead_width = max((width_of(lead, "strong") + 2 for lead in leads), default=0)
        for card, rule in zip(self.cards, rules, strict=False):
            card.set(rule, lead_width)
