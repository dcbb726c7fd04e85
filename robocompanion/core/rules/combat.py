"""The combat rules that each game supplies, for the engine to run."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, Generic, TypeVar

from robocompanion.core.rules.battle import Battle
from robocompanion.core.rules.cards import Card
from robocompanion.core.rules.checks import Check
from robocompanion.core.rules.fighter import Fighter
from robocompanion.core.rules.table import Table
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Unit

B = TypeVar("B", bound=Battle[Any])
F = TypeVar("F", bound=Fighter)
BONUS_DICE = "bonus dice"


class CombatRules(ABC, Generic[B, F]):
    battle_type: type[B]
    fighter_type: type[F]
    checks: tuple[Check, ...] = ()
    effects: Mapping[str, str] = {}  # Those that the referee can add by name, and what each does.
    bonus_name: str = BONUS_DICE  # What `Fighter.bonus` is in this game.

    # Playing

    @abstractmethod
    def build(self, unit: Unit, rules: Rules) -> Any:
        """Work out once all that a battle needs of these sheets. Raises UserError if they cannot fight."""

    def build_for_scene(self, unit: Unit, rules: Rules) -> Any:
        """Do the same for a scene outside combat, which a game may open to sheets that cannot begin a battle."""
        return self.build(unit, rules)

    @abstractmethod
    def fresh(self, build: Any) -> F:
        """Make a fighter with full gauges."""

    def aids_allies(self, build: Any) -> bool:
        """Whether a unit is built to mend, rally or shield others, which it cannot show in a duel."""
        return False

    def enter(self, battle: B, unit: F, table: Table) -> None:
        """Apply what happens as a unit takes the field, at the start of the battle or later."""

    def start(self, battle: B, table: Table) -> None:
        """Begin the first turn."""
        battle.next_turn(table)
        for unit in battle.standing[0] + battle.standing[1]:
            self.enter(battle, unit, table)

    @abstractmethod
    def perform(self, battle: B, table: Table) -> bool:
        """Ask what the next unit does, and resolve it. Returns False, having done nothing, once the turn is over.

        The referee can change anything during any call to the table. If that takes out a unit involved, the
        action stops there and `perform` is called anew, so the battle must make sense at each such call.
        """

    @abstractmethod
    def next_turn(self, battle: B, table: Table) -> None:
        """Begin the turn after one that is over."""

    def tidy(self, battle: B, table: Table) -> None:
        """Follow up on units that have gone out, before the engine looks for a winner."""

    # Showing

    @abstractmethod
    def card(self, battle: B, unit: F) -> Card: ...

    @abstractmethod
    def acting_side(self, battle: B) -> int:
        """The side whose phase it is or, in a game with initiative, whose unit is up."""

    def heading(self, battle: B) -> str:
        return f"{battle.turn_name} {battle.turn}"

    # The referee's orders

    @abstractmethod
    def give_move(self, battle: B, unit: F) -> None:
        """Let a unit act once more this turn."""

    @abstractmethod
    def set_gauge(self, unit: F, key: str, value: int) -> None:
        """Set the gauge that has this key on the unit's card."""

    def add_effect(self, battle: B, unit: F, name: str) -> None:
        """Add one of `effects`, or a label of the referee's own that lasts until they end it."""
        unit.effects[name] = 0

    def sheets_after(self, unit: F, sheets: Unit) -> Unit:
        """The library's sheets with what this fighter earned or spent for good, such as experience."""
        return sheets


AnyCombat = CombatRules[Any, Any]
