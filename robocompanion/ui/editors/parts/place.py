"""Places within the unit under edit, for controls to bind to."""

from collections.abc import Callable
from typing import Any, Protocol, runtime_checkable

from robocompanion.core.sheets.editing import value_at, with_sheet, with_value
from robocompanion.core.sheets.review import Field, Review
from robocompanion.core.sheets.sheet import Sheet, Unit
from robocompanion.core.words import clipped
from robocompanion.ui.editors.draft import Pricing, UnitDraft

MOST_IN_LABEL = 20  # Characters of a name, so that the label still shows what was done.


@runtime_checkable
class Named(Protocol):
    """A sheet, or an item on one, that has a name."""

    name: str


class Place:
    """A place in the draft: `Place(draft, "mecha") / "functions" / 2 / "rank"`. A list moves its item's `step`.

    Reviews name their fields by the same paths, which is how a problem leads to its control. Since mypy cannot
    check them, a test follows every path in every game's editor.
    """

    def __init__(self, draft: UnitDraft, step: str | int | None, parent: "Place | None" = None) -> None:
        self.draft, self.step, self.parent = draft, step, parent
        self._put: Callable[[Any], Sheet | Unit] | None = None
        self._get: Callable[[], Any] | None = None
        self._belongs: Callable[[Any], bool] | None = None

    def __truediv__(self, step: str | int) -> "Place":
        return Place(self.draft, step, self)

    def via(self, put: Callable[[Any], Sheet | Unit], get: Callable[[], Any] | None = None) -> "Place":
        """Returns the same place, for a value whose change takes a rule. `put` gives the new sheet or unit."""
        place = Place(self.draft, None, self)
        place._put, place._get = put, get
        return place

    def only(self, belongs: Callable[[Any], bool], put: Callable[[Any], Sheet | Unit]) -> "Place":
        """Returns the place of a list that has only some of this list's items."""
        place = self.via(put, lambda: tuple(filter(belongs, self.value)))
        place._belongs = belongs
        return place

    def renumbered(self, field: Field) -> Field:
        """Returns a review's field as this place counts its items. It is empty for an item that `only` left out."""
        if not (self.parent and self._belongs):
            return self.parent.renumbered(field) if self.parent else field
        depth, items = len(self.field), self.parent.value
        if field[:depth] != self.field or len(field) == depth:
            return field
        index = int(field[depth])
        among_these = sum(map(self._belongs, items[:index]))
        return (*self.field, among_these, *field[depth + 1 :]) if self._belongs(items[index]) else ()

    @property
    def _steps(self) -> Field:
        return () if self.step is None else (self.step,)

    @property
    def field(self) -> Field:
        """The sheet's kind, then the path within the sheet."""
        return (*self.parent.field, *self._steps) if self.parent else self._steps

    @property
    def index(self) -> int:
        """The position of this item in its list."""
        return int(self.field[-1])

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
        """Returns the unit as it would be with this value here."""
        if self._put:
            value = self._put(value)
        elif self.parent:
            return self.parent.holding(with_value(self.parent.value, self._steps, value))
        return with_sheet(self.draft.unit, value) if isinstance(value, Sheet) else value

    def preview(self, value: Any) -> Pricing:
        return self.draft.preview(lambda: self.holding(value))

    def set(self, value: Any, what: str, *, typed: bool = False) -> bool:
        return self.draft.apply(self.label(what), lambda: self.holding(value), str(self.field) if typed else None)

    def label(self, what: str) -> str:
        """Words what was done, after the names of the sheet and of the item: "Longbow, Rifle: Rank 2 → 3"."""
        field = self.field
        if field[1:] == ("name",):
            return what
        # What holds this place, from the sheet inward. An item's name is left out while that is what changes.
        within = field[:-2] if field[-1] == "name" else field[:-1]
        holders = (self.sheet, *(value_at(self.draft.sheets, within[:end]) for end in range(2, len(within) + 1)))
        names = (clipped(holder.name, MOST_IN_LABEL) for holder in holders if isinstance(holder, Named) and holder.name)
        return f"{', '.join(names) or 'Unnamed'}: {what}"
