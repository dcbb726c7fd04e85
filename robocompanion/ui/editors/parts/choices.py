"""Controls that are clicked."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from robocompanion.core.sheets.review import Field
from robocompanion.core.words import capital
from robocompanion.ui.editors.draft import Edit, Pricing
from robocompanion.ui.editors.parts.arranging import FieldNote, labelled
from robocompanion.ui.editors.parts.bound import Bound, Live, now
from robocompanion.ui.editors.parts.place import Place
from robocompanion.ui.editors.parts.priced import Pip, Tile
from robocompanion.ui.widgets.buttons import Button
from robocompanion.ui.widgets.fields import ComboBox
from robocompanion.ui.widgets.layouts import STRETCH, boxed, column, row


class Pickable(NamedTuple):
    """A value on offer in a list, a menu or a set of tiles."""

    value: Any
    label: str
    about: str = ""
    tag: str = ""  # A word or two beside the label.


class EditButton(Bound):
    """A button for an edit of the whole unit. If that would raise UserError, it is disabled and says why."""

    edits = False

    def __init__(self, at: Place, text: str, edit: Edit, about: str = "", *, icon: str = "") -> None:
        super().__init__(at)
        self._text, self._edit, self._about = text, edit, about
        self._button = Button(text, lambda: at.draft.apply(at.label(text), edit), icon=icon)
        row(self._button, STRETCH, on=self)

    def reprice(self) -> None:
        preview = self.at.draft.preview(self._edit)
        self._button.set(preview.after(self._text))
        preview.show_on(self._button, self._about)


class Pips(Bound):
    """One button for each of a few numbers, such as ranks."""

    def __init__(self, at: Place, label: str, about: Live[str] = "", *, values: Sequence[int] = range(1, 7)) -> None:
        super().__init__(at)
        self._label = label
        self._pips = {value: Pip(str(value), f"{label} {value}", checkable=True) for value in values}
        for value, pip in self._pips.items():
            pip.clicked.connect(partial(self._pick, value))
            pip.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        labelled(self, label, boxed(row(*((pip, 1) for pip in self._pips.values()), spacing=4)), FieldNote(at, about))

    def _pick(self, value: int, *_: object) -> None:
        self.at.set(value, f"{self._label} {self.at.value} → {value}")

    def refresh(self) -> None:
        for value, pip in self._pips.items():
            pip.setChecked(value == self.at.value)

    def reprice(self) -> None:
        previews = {pip: Pricing() if pip.isChecked() else self.at.preview(value) for value, pip in self._pips.items()}
        priced = any(preview.points for preview in previews.values())
        for pip, preview in previews.items():
            pip.offer(preview if priced else preview.unless_free())

    def control(self, field: Field) -> QWidget:
        return self._pips.get(self.at.value) or super().control(field)


class Toggle(Bound):
    """A check box, with its rule below."""

    def __init__(self, at: Place, label: str, about: Live[str] = "") -> None:
        super().__init__(at)
        self._label, self._about, self._tile = label, about, Tile()
        self._tile.clicked.connect(lambda: at.set(not at.value, f"{label} {'off' if at.value else 'on'}"))
        column(self._tile, on=self)

    def refresh(self) -> None:
        self._tile.describe(self._label, now(self._about))
        self._tile.setChecked(bool(self.at.value))

    def reprice(self) -> None:
        self._tile.offer(self.at.preview(not self.at.value).unless_free())


class DropDown(Bound):
    """One of a list, with the rule of the chosen one below. A value that the list lacks is shown all the same."""

    def __init__(self, at: Place, label: str, options: Live[Sequence[Pickable]], about: Live[str] = "") -> None:
        super().__init__(at)
        self._label, self._offered, self._box = label, options, ComboBox(label)
        self._options: list[Pickable] = []
        self._box.setSizeAdjustPolicy(ComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._box.activated.connect(self._pick)
        note = FieldNote(at, lambda: self._options[self._box.currentIndex()].about or now(about))
        labelled(self, label, self._box, note)

    def _pick(self, index: int) -> None:
        self.at.set(self._options[index].value, f"{self._label} → {self._options[index].label}")

    def refresh(self) -> None:
        value, options = self.at.value, list(now(self._offered))
        if all(each.value != value for each in options):
            options.append(Pickable(value, capital(str(value)) if value else "Choose…"))
        if options != self._options:
            self._options = options
            self._box.clear()
            self._box.addItems([each.label for each in options])
        index = [each.value for each in options].index(value)
        self._box.setCurrentIndex(index)
        self._box.setItemText(index, options[index].label)

    def reprice(self) -> None:
        for index, option in enumerate(self._options):
            self._box.setItemText(index, self.at.preview(option.value).after(option.label))


class Picks(Bound):
    """Any number of options, held in a tuple. A value that is not among them gets a tile too, so it can be removed."""

    def __init__(
        self,
        at: Place,
        options: Live[Sequence[Pickable]],
        columns: int = 2,
        *,
        priced: bool = True,  # If not, its tiles do not say “free”.
        stray: str = "This cannot be chosen here. Click to remove it.",
        key: Callable[[Any], object] = lambda value: value,
    ) -> None:
        super().__init__(at)
        self._offered, self._columns, self._stray, self._key = options, columns, stray, key
        self._priced = priced
        self._options: list[Pickable] = []
        self._tiles: list[Tile] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(6)
        for place in range(columns):
            self._grid.setColumnStretch(place, 1)

    def _toggled(self, option: Pickable) -> tuple[Any, ...]:
        held = self.at.value
        others = tuple(each for each in held if self._key(each) != self._key(option.value))
        return others if len(others) < len(held) else (*held, option.value)

    def _preview(self, option: Pickable) -> Pricing:
        preview = self.at.preview(self._toggled(option))
        return preview if self._priced else preview.unless_free()

    def _pick(self, index: int, *_: object) -> None:
        option = self._options[index]
        self.at.set(self._toggled(option), f"{'remove' if self._tiles[index].isChecked() else 'add'} {option.label}")

    def refresh(self) -> None:
        offered = {self._key(each.value): each for each in now(self._offered)}
        held = {self._key(each): each for each in self.at.value}
        strays = [Pickable(value, str(value), self._stray) for key, value in held.items() if key not in offered]
        self._options = [*strays, *offered.values()]
        for index in range(len(self._tiles), len(self._options)):
            self._tiles.append(Tile())
            self._tiles[index].clicked.connect(partial(self._pick, index))
            self._grid.addWidget(self._tiles[index], *divmod(index, self._columns))
        for index, tile in enumerate(self._tiles):
            tile.setVisible(index < len(self._options))
        for option, tile in zip(self._options, self._tiles, strict=False):
            tile.describe(option.label, option.about, option.tag)
            tile.setChecked(self._key(option.value) in held)

    def reprice(self) -> None:
        for option, tile in zip(self._options, self._tiles, strict=False):
            tile.offer_when_seen(partial(self._preview, option))

    def control(self, field: Field) -> QWidget:
        """Finds the tile for a field, which names it by its place among those held or by its key."""
        held, step = self.at.value, next(iter(field[len(self.at.field) :]), None)
        wanted = self._key(held[step]) if isinstance(step, int) and step < len(held) else step
        pairs = zip(self._options, self._tiles, strict=False)
        return next((tile for option, tile in pairs if self._key(option.value) == wanted), super().control(field))
