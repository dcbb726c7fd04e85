"""What a game does for the editor."""

from abc import ABC, abstractmethod

from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Sheet, Unit


class Editing(ABC):
    @abstractmethod
    def new_unit(self, rules: Rules) -> Unit:
        """What a player starts building from."""

    def editable(self, sheet: Sheet, rules: Rules) -> Sheet:
        """The same sheet, with whatever it has without saying so written out, so that it can be changed."""
        return sheet

    def as_stored(self, sheet: Sheet, rules: Rules) -> Sheet:
        """An edited sheet, without what `editable` would write out again."""
        return sheet

    def names_weapons(self, sheet: Sheet) -> bool:
        """Whether the player types the names of this sheet's weapons. If not, another name is another weapon."""
        return True

    def follow(self, sheet: Sheet, before: Sheet, after: Sheet) -> Sheet:
        """Mend the references of `sheet`, now that a sheet of its unit, perhaps itself, has been edited."""
        return sheet
