"""The unit under edit, and places within it for controls to bind to."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from robocompanion.core.editing import value_at, with_sheet, with_value
from robocompanion.core.errors import UserError
from robocompanion.core.game import AnyGame
from robocompanion.core.house_rules import Rules
from robocompanion.core.review import Field, Review, counted, signed
from robocompanion.core.sheet import Sheet, Unit
from robocompanion.ui.workspace import Workspace

MOST_IN_LABEL = 20  # Characters of a name, so that the label still shows what was done.

# Keeps a change: its label, the unit after it, and a key that the keystrokes of one value share. May raise UserError.
OnChange = Callable[[str, Unit, str | None], None]
Edit = Callable[[], Unit]  # Gives the unit as it would be after a click. Raises UserError if that cannot be done.


class Preview(NamedTuple):
    """What a click would do."""

    points: int | None = None  # None where nothing has a price.
    errors: tuple[str, ...] = ()  # Those that it would bring about.
    refusal: str = ""

    @property
    def price(self) -> str:
        return "" if self.points is None else f"{signed(self.points)} pt" if self.points else "free"

    def unless_free(self) -> "Preview":
        """For controls that mostly have nothing to do with points, where "free" would be noise."""
        return self._replace(points=self.points or None)

    @property
    def about(self) -> str:
        points = self.points or 0
        cost = f"{'Costs' if points > 0 else 'Gives back'} {counted(abs(points), 'point')}." if points else ""
        return self.refusal or "\n".join(filter(None, (cost, *(f"Then: {error}" for error in self.errors))))


class Draft(QObject):
    changed = Signal()
    refused = Signal(str)
    wanted = Signal(object)  # A field to go to, led by its sheet's kind.

    def __init__(
        self, unit: Unit, game: AnyGame, rules: Rules, on_change: OnChange, workspace: Workspace | None = None
    ) -> None:
        super().__init__()
        self.game, self.rules, self.workspace, self._on_change = game, rules, workspace, on_change
        self._take(unit)

    def _take(self, unit: Unit) -> None:
        self.stored = unit
        self.unit = tuple(self.game.editable(sheet, self.rules) for sheet in unit)
        self.sheets = {sheet.kind: sheet for sheet in self.unit}
        self.reviews: dict[str, Review] = dict(zip(self.sheets, self.game.review(self.unit, self.rules), strict=True))

    def show(self, unit: Unit) -> None:
        if unit != self.stored:
            self._take(unit)
            self.changed.emit()

    def _followed(self, unit: Unit) -> Unit:
        for before, after in zip(self.unit, unit, strict=True):
            if before is not after:
                unit = tuple(self.game.follow(sheet, before, after) for sheet in unit)
        return unit

    def preview(self, edit: Edit) -> Preview:
        """Prices come from reviewing the unit as it would be, so no control knows a rule."""
        try:
            reviews = self.game.review(self._followed(edit()), self.rules)
        except UserError as error:
            return Preview(refusal=str(error))
        now = self.reviews.values()
        known = {problem.message for review in now for problem in review.problems}
        problems = (problem for review in reviews for problem in review.problems)
        errors = tuple(each.message for each in problems if each.severity == "error" and each.message not in known)
        points = sum(review.total for review in reviews) - sum(review.total for review in now)
        return Preview(points if any(review.lines for review in (*now, *reviews)) else None, errors)

    def apply(self, label: str, edit: Edit, merge: str | None = None) -> bool:
        """Whether the change was kept. If not, the controls show the unit as it was."""
        try:
            unit = self._followed(edit())
            if unit != self.unit:
                # A sheet that the edit left alone goes back exactly as it came.
                sheets = zip(self.stored, self.unit, unit, strict=True)
                unit = tuple(was if new == old else self.game.as_stored(new, self.rules) for was, old, new in sheets)
                self._on_change(label, unit, merge)
                self._take(unit)
        except UserError as error:
            self.changed.emit()
            self.refused.emit(str(error))
            return False
        self.changed.emit()
        return True


def _clipped(name: str) -> str:
    return name if len(name) <= MOST_IN_LABEL else f"{name[: MOST_IN_LABEL - 1]}…"


class At:
    """A place in the draft: `At(draft, "mecha") / "functions" / 2 / "rank"`. A list moves its item's `step`."""

    def __init__(self, draft: Draft, step: str | int | None, parent: "At | None" = None) -> None:
        self.draft, self.step, self.parent = draft, step, parent
        self._put: Callable[[Any], Sheet | Unit] | None = None
        self._get: Callable[[], Any] | None = None

    def __truediv__(self, step: str | int) -> "At":
        return At(self.draft, step, self)

    def via(self, put: Callable[[Any], Sheet | Unit], get: Callable[[], Any] | None = None) -> "At":
        """The same place, for a value whose change takes a rule of the game: `put` gives the new sheet or unit."""
        place = At(self.draft, None, self)
        place._put, place._get = put, get
        return place

    @property
    def _steps(self) -> Field:
        return () if self.step is None else (self.step,)

    @property
    def field(self) -> Field:
        """The sheet's kind, then the path within the sheet."""
        return (*self.parent.field, *self._steps) if self.parent else self._steps

    @property
    def sheet(self) -> Any:
        return self.draft.sheets[str(self.field[0])]

    @property
    def review(self) -> Review:
        return self.draft.reviews[str(self.field[0])]

    @property
    def value(self) -> Any:
        if self._get:
            return self._get()
        return value_at(self.parent.value, self._steps) if self.parent else self.sheet

    def holding(self, value: Any) -> Unit:
        """The unit as it would be with this value here."""
        if self._put:
            value = self._put(value)
        elif self.parent:
            return self.parent.holding(with_value(self.parent.value, self._steps, value))
        return with_sheet(self.draft.unit, value) if isinstance(value, Sheet) else value

    def preview(self, value: Any) -> Preview:
        return self.draft.preview(lambda: self.holding(value))

    def set(self, value: Any, what: str, typed: bool = False) -> bool:
        return self.draft.apply(self.label(what), lambda: self.holding(value), str(self.field) if typed else None)

    def label(self, what: str) -> str:
        """What was done, after the names of the sheet and of the item: "Longbow, Rifle: Rank 2 → 3"."""
        field = self.field
        if field[1:] == ("name",):
            return what
        depth = len(field) - (field[-1] == "name")
        holders = (value_at(self.draft.sheets, field[:end]) for end in range(1, max(2, depth)))
        names = (_clipped(holder.name) for holder in holders if getattr(holder, "name", ""))
        return f"{', '.join(names) or 'Unnamed'}: {what}"
