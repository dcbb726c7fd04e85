"""A list on a sheet, beside the controls of its chosen item."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QMenu, QWidget

from robocompanion.core.sheets.editing import unused_name, with_value
from robocompanion.core.sheets.review import Field, worst_first
from robocompanion.ui import theme
from robocompanion.ui.editors.draft import Pricing
from robocompanion.ui.editors.parts.arranging import FieldGroup, When
from robocompanion.ui.editors.parts.bound import Bound, Live, now, refresh_within, reprice_within
from robocompanion.ui.editors.parts.choices import Pickable
from robocompanion.ui.editors.parts.place import Named, Place
from robocompanion.ui.editors.parts.presets import save_preset, saved_presets, stock_items
from robocompanion.ui.editors.parts.rows import ItemLine, RowList
from robocompanion.ui.widgets.buttons import Button, add_item, attach_menu, icon_button, popup_menu
from robocompanion.ui.widgets.layouts import STRETCH, add, boxed, clear, column, row, scrolling
from robocompanion.ui.widgets.panels import EmptyState, Panel
from robocompanion.ui.widgets.text import paragraph, set_refusal, set_tip


class ItemList(Bound):
    """A list with the controls of its chosen item. `detail` builds them once, on a place that follows the selection.

    `new` is what can be added: one option is added by a click, and several make a menu.
    """

    def __init__(
        self,
        at: Place,
        noun: str,
        detail: Callable[[Place], Sequence[QWidget]],
        new: Live[Sequence[Pickable]],
        *,
        about: str = "Add one to fill it in here.",  # Shown while the list is empty.
        title: Callable[[Any], str] = lambda item: item.name,
        summary: Callable[[Any], str] = lambda item: "",
        why_kept: Callable[[int], str] = lambda index: "",  # Why the item at this index cannot be deleted.
        copy: Callable[[Any], Any] = lambda item: item,  # An item as its duplicate or its preset should be.
        presets: bool = False,
        pinned: Callable[[Place], QWidget] | None = None,  # Builds what stays in view above the item's controls.
        numbered: bool = True,  # Whether a new item gets a number after its name if that is taken.
    ) -> None:
        super().__init__(at)
        self._noun, self._new, self._title, self._summary = noun, new, title, summary
        self._why_kept, self._copy, self._numbered, self._item = why_kept, copy, numbered, at / 0
        self._list = RowList(f"{noun.capitalize()} list")
        self._list.currentRowChanged.connect(self._select)
        self._add = Button(f"Add {noun}", self._offer_new, icon="add")
        self._duplicate = icon_button("copy", f"Duplicate {noun}", lambda: self._append(self._copy(self._item.value)))
        self._up = icon_button("up", f"Move {noun} up", lambda: self._move(-1))
        self._down = icon_button("down", f"Move {noun} down", lambda: self._move(1))
        self._delete = icon_button("trash", f"Delete {noun}", self._remove)
        adding = row((self._add, 1), spacing=2)
        if presets and at.draft.workspace:
            adding.addWidget(attach_menu(icon_button("preset", f"{noun.capitalize()} presets"), self._offer_presets))
        self._tools = boxed(row(self._duplicate, self._up, self._down, STRETCH, self._delete, spacing=2))
        self._master = boxed(column(adding, self._tools, (self._list, 100), STRETCH, spacing=4))
        self._master.setFixedWidth(min(theme.px(190), 215))
        self._build, self._fills_tab = detail, False
        self._details = column(spacing=10)
        self._detail = boxed(self._details)
        self._about, self._advice = about, column(paragraph(about, role="small"))
        self._empty = boxed(self._advice)
        self._side = boxed(column(self._empty, self._detail))
        self._beside = column(spacing=8)
        if pinned:
            add(self._beside, When(at, lambda: at.value, pinned(self._item)))
        add(self._beside, (self._side, 1))
        row(self._master, (self._beside, 1), spacing=10, on=self)

    def fill_tab(self) -> None:
        """Makes this a tab's only part, which scrolls the item's controls and leaves the list in place."""
        self._beside.addWidget(scrolling(self._side), 1)
        self._fills_tab = True
        clear(self._advice)
        add(self._advice, Panel(EmptyState("hint", f"No {self._noun} yet", self._about)))

    def _add_controls(self) -> None:
        """Builds the item's controls once the list is in its place, since Qt restyles them at each move."""
        parts = self._build(self._item)
        if self._fills_tab and not any(isinstance(part, FieldGroup) or part.findChild(FieldGroup) for part in parts):
            parts = [FieldGroup(self._noun, *parts)]  # Controls never stand on the bare page.
        self._detail.hide()
        add(self._details, *parts, STRETCH)
        refresh_within(self._detail)

    def _name(self, item: Any) -> str:
        return self._title(item) or f"Unnamed {self._noun}"

    def _row_of(self, index: int, item: Any) -> ItemLine:
        field, review = (*self.at.field[1:], index), self.at.review
        points = [line.points for line in review.lines if line.field[: len(field)] == field]
        problems = worst_first(each for each in review.problems if each.field[: len(field)] == field)
        flagged = any(each.field[: len(field)] == field for each in review.flags)
        mark = problems[0].severity if problems else "flag" if flagged else ""
        return ItemLine(self._name(item), self._summary(item), f"{sum(points)} pt" if points else "", mark)

    def refresh(self) -> None:
        items = self.at.value
        self._item.step = index = max(0, min(self._item.index, len(items) - 1))
        self._list.show_rows([self._row_of(*each) for each in enumerate(items)], index)
        if items and not self._details.count():
            self._add_controls()
        for part in (self._list, self._tools, self._detail):
            part.setVisible(bool(items))
        self._empty.setVisible(not items)
        for button in (self._up, self._down):
            button.setVisible(len(items) > 1)
        set_refusal(self._up, "It is first already." if index == 0 else "", "Move up")
        set_refusal(self._down, "It is last already." if index >= len(items) - 1 else "", "Move down")

    def reprice(self) -> None:
        if len(options := now(self._new)) == 1:
            preview = self.at.preview(self._with(options[0].value))
            self._add.set(preview.after(f"Add {self._noun}"))
            set_refusal(self._add, preview.refusal, options[0].about)
        if self.at.value:
            self.at.preview(self._with(self._copy(self._item.value))).show_on(self._duplicate, "Duplicate")
            kept = self._why_kept(self._item.index)
            (Pricing(refusal=kept) if kept else self.at.preview(self._rest())).show_on(self._delete, "Delete")

    def turn_to(self, field: Field) -> None:
        own = self.at.field
        if field[: len(own)] == own and len(field) > len(own):
            self._item.step = field[len(own)]

    def _select(self, index: int) -> None:
        self._item.step = index
        self.refresh()
        refresh_within(self)
        self.reprice()
        reprice_within(self)

    def _with(self, item: Any) -> tuple[Any, ...]:
        if self._numbered and isinstance(item, Named) and item.name:
            item = with_value(item, ("name",), unused_name(item.name, (each.name for each in self.at.value)))
        return (*self.at.value, item)

    def _rest(self) -> tuple[Any, ...]:
        return tuple(each for index, each in enumerate(self.at.value) if index != self._item.index)

    def _append(self, item: Any) -> None:
        items = self._with(item)
        if self.at.set(items, f"add {self._name(items[-1])}"):
            self._select(len(items) - 1)
            self.at.draft.wanted.emit(self._item.field)

    def _remove(self) -> None:
        if not self._why_kept(self._item.index):
            self.at.set(self._rest(), f"delete {self._name(self._item.value)}")

    def _move(self, by: int) -> None:
        items, place = list(self._rest()), self._item.index + by
        items.insert(place, self._item.value)
        if self.at.set(tuple(items), f"move {self._name(items[place])} {'up' if by < 0 else 'down'}"):
            self._select(place)

    def _offer(self, menu: QMenu, option: Pickable) -> None:
        preview = self.at.preview(self._with(option.value))
        text = f"{option.label}\t{preview.price}"
        action = add_item(menu, text, partial(self._append, option.value), why_not=preview.refusal)
        set_tip(action, preview.refusal or option.about)
        menu.setToolTipsVisible(True)

    def _offer_new(self) -> None:
        options = now(self._new)
        if len(options) == 1:
            self._append(options[0].value)
            return
        menu = popup_menu(self)
        for option in options:
            self._offer(menu, option)
        menu.popup(self._add.mapToGlobal(self._add.rect().bottomLeft()))

    def _offer_presets(self, menu: QMenu) -> None:
        why_not = "" if self.at.value else f"Add a {self._noun} first."
        add_item(menu, "Save as a preset", self._save_preset, icon="preset", why_not=why_not)
        model = type(now(self._new)[0].value)
        saved = saved_presets(self.at, model)
        names = set(map(self._name, saved))
        for items in (saved, [each for each in stock_items(self.at, model) if self._name(each) not in names]):
            menu.addSeparator()
            for item in items:
                self._offer(menu, Pickable(item, self._name(item), self._summary(item)))

    def _save_preset(self) -> None:
        save_preset(self.at, self._name(self._item.value), self._copy(self._item.value))
