"""Careers. Each is worked out from the fights that count, and from the `Record` on the unit's first sheet."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from robocompanion.campaign.fights import PlayedFight
from robocompanion.campaign.summaries.summary import Sortie
from robocompanion.store.documents import Record

ACE = 5  # Kills.
FIGURE_NAMES = ("Sorties", "Kills", "Shot down", "Best strike")


class Flown(NamedTuple):
    played: PlayedFight
    sortie: Sortie


class Figures(NamedTuple):
    """The figures of a career that the referee can correct."""

    sorties: int
    kills: int
    shot_down: int
    best_strike: int


class Career(NamedTuple):
    flown: Sequence[Flown]
    record: Record

    @property
    def victims(self) -> Counter[str]:
        """Kills by name. Those that the referee has added are under "", and any taken off do not show."""
        return Counter(name for _, sortie in self.flown for name in sortie.kills) + Counter(self.record.kills)

    @property
    def downed_by(self) -> Counter[str]:
        return Counter(name for _, sortie in self.flown for name in sortie.downed_by if name)

    @property
    def dead(self) -> bool:
        """Whether the rules killed its pilot on its latest sortie."""
        return any(sortie.dead for _, sortie in self.flown[-1:])

    @property
    def best(self) -> Flown | None:
        """The first sortie with the best strike of all, unless the record stands in for it."""
        best = max(self.flown, key=lambda each: each.sortie.best_strike, default=None)
        least = 0 if self.record.best_strike is None else max(self.record.best_strike, self.record.best_strike_over)
        return best if best and best.sortie.best_strike > least else None

    @property
    def figures(self) -> Figures:
        own, record, best = self._of_the_fights, self.record, self.best
        return Figures(
            sorties=max(0, own.sorties + record.sorties),
            kills=max(0, own.kills + sum(record.kills.values())),
            shot_down=max(0, own.shot_down + record.shot_down),
            best_strike=best.sortie.best_strike if best else record.best_strike or 0,
        )

    @property
    def points(self) -> list[int]:
        """The unit's points in each fight."""
        return [*self.record.points, *{played.fight.id: sortie.points for played, sortie in self.flown}.values()]

    @property
    def _of_the_fights(self) -> Figures:
        sorties = [each.sortie for each in self.flown]
        return Figures(
            sorties=len(sorties),
            kills=sum(len(each.kills) for each in sorties),
            shot_down=sum(len(each.downed_by) for each in sorties),
            best_strike=max((each.best_strike for each in sorties), default=0),
        )

    def corrected(self, wanted: Figures) -> Record:
        """Return the record that makes the career's figures these. Later fights go on adding to them."""
        own = self._of_the_fights
        named = {name: count for name, count in self.record.kills.items() if name}
        unnamed = wanted.kills - own.kills - sum(named.values())
        differs = wanted.best_strike != own.best_strike
        return self.record.but(
            sorties=wanted.sorties - own.sorties,
            kills=named | ({"": unnamed} if unnamed else {}),
            shot_down=wanted.shot_down - own.shot_down,
            best_strike=wanted.best_strike if differs else None,
            best_strike_over=own.best_strike if differs else 0,
        )

    def as_record(self) -> Record:
        """Return the whole career for a player, whose library has no fights. A victim that was hidden has no name."""
        unseen = Counter(name for _, sortie in self.flown for name in sortie.unseen_kills)
        whole = Career((), Record(kills=dict(self.victims - unseen), points=tuple(self.points)))
        return whole.corrected(self.figures)


def flown_by(fights: Iterable[PlayedFight]) -> dict[str, list[Flown]]:
    """Return the sorties in the fights that count, by the id of each unit's first sheet."""
    flown: dict[str, list[Flown]] = defaultdict(list)
    for played in fights:
        for sortie in played.summary.sorties if played.counts else ():
            flown[sortie.sheet].append(Flown(played, sortie))
    return flown


def recurring_enemies(flown: dict[str, list[Flown]]) -> list[str]:
    """Return the sheets of the enemies that are one of a kind and have been met again, the most troublesome first.

    One that has never downed anybody nor got away is only a stock unit.
    """

    def trouble(sheet: str) -> int:
        return sum(len(sortie.kills) + (not sortie.downed_by) for _, sortie in flown[sheet])

    recurring = [
        sheet
        for sheet, own in flown.items()
        if own[1:] and own[-1].sortie.side and len({played.fight.id for played, _ in own}) == len(own)
    ]
    return sorted(filter(trouble, recurring), key=trouble, reverse=True)
