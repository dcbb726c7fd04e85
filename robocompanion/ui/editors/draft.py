"""The unit under edit: what a change would do to it, and making the change."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from robocompanion.core.errors import UserError
from robocompanion.core.game import Game
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.review import Review
from robocompanion.core.sheets.sheet import Sheet, Unit
from robocompanion.core.sheets.voices import following_weapons
from robocompanion.core.words import counted, signed
from robocompanion.looks.choosing import keeping_look
from robocompanion.looks.painting import Gallery
from robocompanion.ui.widgets.text import set_refusal
from robocompanion.ui.workspace import Workspace

# Keeps a change: its label, the unit after it, and a key that the keystrokes of one value share. May raise UserError.
OnChange = Callable[[str, Unit, str | None], None]
Edit = Callable[[], Unit]  # Gives the unit as it would be after a click. Raises UserError if that cannot be done.


class Pricing(NamedTuple):
    """What a click would do."""

    points: int | None = None  # None where nothing has a price.
    errors: tuple[str, ...] = ()  # Those that it would bring about.
    refusal: str = ""

    @property
    def price(self) -> str:
        return "" if self.points is None else f"{signed(self.points)} pt" if self.points else "free"

    def after(self, label: str) -> str:
        """Returns the label, with the price if there is one to pay or get back."""
        return f"{label} ({self.price})" if self.points else label

    def unless_free(self) -> "Pricing":
        """Drops a price of 0, for controls that seldom cost points and where "free" would be noise."""
        return self._replace(points=self.points or None)

    @property
    def about(self) -> str:
        points = self.points or 0
        cost = f"{'Costs' if points > 0 else 'Gives back'} {counted(abs(points), 'point')}." if points else ""
        return self.refusal or "\n".join(filter(None, (cost, *(f"Then: {error}" for error in self.errors))))

    def show_on(self, button: QWidget, about: str) -> None:
        """Disables the button and says why, or tells the price in its tooltip."""
        set_refusal(button, self.refusal, f"{about}\n{self.about}".strip())


def following(game: Game, rules: Rules, sheet: Sheet, *, before: Sheet, after: Sheet) -> Sheet:
    """Mends the links and lines of `sheet`, now that a sheet of its unit, perhaps itself, has been edited."""
    sheet = game.editing.follow(sheet, before, after)
    if not (game.editing.names_weapons(after) and any(line.weapon for line in sheet.lines)):
        return sheet
    return following_weapons(sheet, *(game.description.weapons((each,), rules) for each in (before, after)))


class UnitDraft(QObject):
    """Holds the unit as it is `stored` and as it is edited, with its reviews. Every control edits through it."""

    changed = Signal()
    refused = Signal(str)
    wanted = Signal(object)  # A field to go to, led by its sheet's kind.

    def __init__(
        self, unit: Unit, game: Game, rules: Rules, on_change: OnChange, workspace: Workspace | None = None
    ) -> None:
        super().__init__()
        self.game, self.rules, self.workspace, self._on_change = game, rules, workspace, on_change
        self.gallery = workspace.gallery if workspace else Gallery(lambda key: None)
        self._open(unit)

    def _open(self, unit: Unit) -> None:
        blanks = [sheet.but(name="") for sheet in self.game.editing.new_unit(self.rules)]
        # The sheets that were blank when they were opened. Their look follows them while they are first built.
        self.new_kinds = {sheet.kind for sheet in unit if sheet.but(name="") in blanks}
        self._take(unit)

    def _take(self, unit: Unit) -> None:
        self.stored = unit
        self.unit = tuple(self.game.editing.editable(sheet, self.rules) for sheet in unit)
        self.sheets = {sheet.kind: sheet for sheet in self.unit}
        self.reviews: dict[str, Review] = dict(zip(self.sheets, self.game.review(self.unit, self.rules), strict=True))

    def show(self, unit: Unit) -> None:
        if unit != self.stored:
            self._open(unit)
            self.changed.emit()

    def _followed(self, unit: Unit) -> Unit:
        for before, after in zip(self.unit, unit, strict=True):
            if before is not after:
                unit = tuple(following(self.game, self.rules, sheet, before=before, after=after) for sheet in unit)
        return unit

    def preview(self, edit: Edit) -> Pricing:
        """Prices an edit by reviewing the unit as it would be, so that no control knows a rule."""
        try:
            reviews = self.game.price(self._followed(edit()), self.rules)
        except UserError as error:
            return Pricing(refusal=str(error))
        now = self.reviews.values()
        known = {problem.message for review in now for problem in review.problems}
        problems = (problem for review in reviews for problem in review.problems)
        errors = tuple(each.message for each in problems if each.severity == "error" and each.message not in known)
        points = sum(review.total for review in reviews) - sum(review.total for review in now)
        return Pricing(points if any(review.lines for review in (*now, *reviews)) else None, errors)

    def _as_stored(self, was: Sheet, edited: Sheet) -> Sheet:
        sheet = self.game.editing.as_stored(edited, self.rules)
        return sheet if sheet.kind in self.new_kinds else keeping_look(self.game, was, sheet)

    def apply(self, label: str, edit: Edit, merge: str | None = None) -> bool:
        """Makes an edit, and returns whether it was kept. If not, the controls show the unit as it was."""
        try:
            unit = self._followed(edit())
            if unit != self.unit:
                # A sheet that the edit left alone goes back exactly as it came.
                sheets = zip(self.stored, self.unit, unit, strict=True)
                unit = tuple(was if new == old else self._as_stored(was, new) for was, old, new in sheets)
                self._on_change(label, unit, merge)
                self._take(unit)
        except UserError as error:
            self.changed.emit()
            self.refused.emit(str(error))
            return False
        self.changed.emit()
        return True
