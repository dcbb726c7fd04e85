"""A game, as the rest of the app knows it. Shared code never asks which game it has."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, Protocol

from robocompanion.core.errors import UserError
from robocompanion.core.game.description import Description
from robocompanion.core.game.editing import Editing
from robocompanion.core.game.growth import Growth
from robocompanion.core.progress import Progress
from robocompanion.core.rules.combat import AnyCombat
from robocompanion.core.rules.questions import Tactics
from robocompanion.core.rules.roster import Entrant
from robocompanion.core.sheets.generator import Generator
from robocompanion.core.sheets.house_rules import HouseRule, Rules, settle_rules
from robocompanion.core.sheets.reading import Reading
from robocompanion.core.sheets.review import Review
from robocompanion.core.sheets.sheet import Sheet, SheetKind, Unit


class TextFormat(Protocol):
    def read(self, text: str, progress: Progress = ...) -> Reading: ...

    def write(self, sheet: Any) -> str:
        """Write a stat block that `read` turns back into the same sheet, but for its portrait and look."""


class Game(ABC):
    """A game's kinds of sheet and their review, and the way to its other parts."""

    id: str
    title: str
    credit: str  # Who made the game.
    kinds: tuple[SheetKind, ...]  # One kind, or the pilot's and then the machine's.
    house_rules: tuple[HouseRule, ...] = ()
    sample_enemies: Mapping[str, int] = {}  # How many of which the sample party meets. By default, one of each.

    description: Description
    editing: Editing
    growth = Growth()

    # A game imports each of these parts when it is first used, since the app starts without them.

    @property
    @abstractmethod
    def combat(self) -> AnyCombat: ...

    @property
    @abstractmethod
    def tactics(self) -> Mapping[str, Tactics]:
        """The tactics named "casual", "default" and "aggressive"."""

    @property
    def holding_fire(self) -> Tactics:
        """The answers that differ for a unit that never attacks, nor strikes back."""
        return {}

    @property
    @abstractmethod
    def generator(self) -> Generator: ...

    @property
    @abstractmethod
    def stat_block(self) -> TextFormat: ...

    @abstractmethod
    def review(self, unit: Unit, rules: Rules) -> list[Review]:
        """Return one review for each sheet. A pilot or machine may come without its partner."""

    def price(self, unit: Unit, rules: Rules) -> list[Review]:
        """The same, for a caller that needs only lines and errors. A game may leave out its flags and warnings."""
        return self.review(unit, rules)

    def sample_rules(self) -> list[Rules]:
        """House rules that lead to each of the game's sets of samples."""
        return [{}]

    def sample_set(self, rules: Rules) -> str:
        """The folder in resources/samples whose units can fight under these rules."""
        return self.id

    def rules(self, changes: Rules | None = None) -> dict[str, str]:
        return settle_rules(self.house_rules, changes or {})

    def kind(self, kind_id: str | None) -> SheetKind:
        for kind in self.kinds:
            if kind.id == kind_id:
                return kind
        raise UserError(f"{self.title} has no kind of sheet called “{kind_id}”.")

    def sheet(self, data: Mapping[str, Any]) -> Sheet:
        """Make a sheet from its stored form. Raises pydantic's ValidationError for the wrong shape."""
        return self.kind(data.get("kind")).model.model_validate(data)

    def unit(self, entrant: Entrant) -> Unit:
        return tuple(map(self.sheet, entrant.sheets))

    def build(self, entrant: Entrant, rules: Rules, *, scene: bool = False) -> Any:
        """Work out all that a battle or a scene needs of an entrant. Raises UserError if it cannot take part."""
        return (self.combat.build_for_scene if scene else self.combat.build)(self.unit(entrant), rules)
