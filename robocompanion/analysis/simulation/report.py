"""What many battles came to. Only whole numbers are added up, so the order in which they arrive changes nothing."""

from collections import Counter
from dataclasses import dataclass, field
from math import sqrt
from typing import Any, NamedTuple

from robocompanion.analysis.simulation.table import TURN_LIMIT
from robocompanion.core.rules.battle import DRAW, Battle

Z = 1.96  # For 95% confidence.


def margin_of(wins: int, battles: int) -> float:
    """Return the longer side of Wilson's interval for the win chance, which stays honest near 0 and 1."""
    n, p = battles, wins / battles
    middle, spread = p + Z * Z / (2 * n), Z * sqrt(p * (1 - p) / n + Z * Z / (4 * n * n))
    low, high = (middle - spread) / (1 + Z * Z / n), (middle + spread) / (1 + Z * Z / n)
    return max(high - p, p - low)


class UnitReport(NamedTuple):
    """How a unit does in the average battle."""

    survives: float
    deals: float
    takes: float


class Ending(NamedTuple):
    label: str
    winner: int


def _ending(winner: int, battle: Battle[Any]) -> Ending:
    if winner == DRAW:
        stalemate = f": no result after {TURN_LIMIT} {battle.turn_name.lower()}s" if battle.turn > TURN_LIMIT else ""
        return Ending(f"Draw{stalemate}", winner)
    otherwise = ("Every enemy is out", "The whole party is out")[winner]
    return Ending(f"{('Victory', 'Defeat')[winner]}: {battle.ending or otherwise}", winner)


@dataclass
class Report:
    # For each battle by its number: the winner and the turns that it took.
    results: dict[int, tuple[int, int]] = field(default_factory=dict)
    # Totals for each unit, by its place in the roster.
    survived: Counter[int] = field(default_factory=Counter)
    dealt: Counter[int] = field(default_factory=Counter)
    taken: Counter[int] = field(default_factory=Counter)
    winners: Counter[int] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    endings: Counter[Ending] = field(default_factory=Counter)
    lost: int = 0  # Units that began on the first side and ended out of the fight.

    def record(self, number: int, winner: int, battle: Battle[Any]) -> None:
        turns = min(battle.turn, TURN_LIMIT)
        self.results[number] = winner, turns
        self.winners[winner] += 1
        self.lengths[turns] += 1
        self.endings[_ending(winner, battle)] += 1
        for unit in battle.units:
            survived = not unit.fallen
            self.survived[unit.id] += survived
            self.lost += not survived and unit.side == (1 if unit.turned else 0)
            self.dealt[unit.id] += unit.dealt
            self.taken[unit.id] += unit.taken

    def add(self, other: "Report") -> None:
        self.results |= other.results
        self.survived.update(other.survived)
        self.dealt.update(other.dealt)
        self.taken.update(other.taken)
        self.winners.update(other.winners)
        self.lengths.update(other.lengths)
        self.endings.update(other.endings)
        self.lost += other.lost

    def snapshot(self) -> "Report":
        copy = Report()
        copy.add(self)
        return copy

    def typical(self, winner: int) -> int | None:
        """Return the number of a battle with this winner that was of middling length."""
        alike = sorted((turns, number) for number, (won, turns) in self.results.items() if won == winner)
        return alike[len(alike) // 2][1] if alike else None

    @property
    def battles(self) -> int:
        return len(self.results)

    @property
    def draws(self) -> int:
        return self.winners[DRAW]

    def per_battle(self, total: int) -> float:
        return total / self.battles

    def of_unit(self, place: int) -> UnitReport:
        return UnitReport(*(self.per_battle(totals[place]) for totals in (self.survived, self.dealt, self.taken)))

    @property
    def win_chance(self) -> float:
        """The first side's chance to win."""
        return self.per_battle(self.winners[0])

    @property
    def margin(self) -> float:
        return margin_of(self.winners[0], self.battles)

    @property
    def mean_lost(self) -> float:
        return self.per_battle(self.lost)

    def chances_of_endings(self) -> dict[Ending, float]:
        """Return the chance of each way that a battle ended, the likeliest first."""
        endings = sorted(self.endings.items(), key=lambda each: (-each[1], each[0]))
        return {ending: self.per_battle(battles) for ending, battles in endings}

    @property
    def mean_turns(self) -> float:
        return self.per_battle(sum(turns * battles for turns, battles in self.lengths.items()))
