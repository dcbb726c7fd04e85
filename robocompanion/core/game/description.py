"""What a game says of its units and rules, for reading, printing and drawing."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from robocompanion.core.rules.cards import Gauge
from robocompanion.core.sheets.cues import Cues
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Section, Sheet, Unit


class Description(ABC):
    @abstractmethod
    def of(self, unit: Unit, rules: Rules) -> list[list[Section]]:
        """Describe each sheet of a unit, with the text of the rules that it uses."""

    @abstractmethod
    def reference(self, rules: Rules) -> Sequence[Section]:
        """The rules in force, in our own words. They fit one printed page."""

    def paper_rules(self, unit: Unit, rules: Rules) -> Sequence[Section]:
        """The rules that a printed character sheet repeats, to be enough to play from. Cards leave them out."""
        return ()

    def paper_tracks(self, unit: Unit, rules: Rules) -> Sequence[Gauge]:
        """What a printed sheet needs boxes for, beside the gauges of a unit that can fight."""
        return ()

    @abstractmethod
    def cues(self, machine: Sheet) -> Cues:
        """Say what a machine's first look should show, such as its bulk and its main weapon."""

    @abstractmethod
    def weapons(self, unit: Unit, rules: Rules) -> Sequence[str]:
        """Name what a unit attacks with, as its events do. Its pilot can have lines for each."""
