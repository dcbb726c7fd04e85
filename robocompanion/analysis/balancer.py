"""Changing the enemies' number and points until a fight is as hard as the referee wants."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

from robocompanion.analysis.matchup import Matchup
from robocompanion.analysis.report import Report
from robocompanion.analysis.simulator import Simulator
from robocompanion.core.roster import Entrant

# The party's chance to win.
DIFFICULTIES = {"easy": 0.9, "fair": 0.7, "hard": 0.5, "deadly": 0.25}
SEARCH_BATTLES = 200
CONFIRM_BATTLES = 400
MOST_ENEMIES = 30

Squad = tuple[Entrant, int]  # A unit, and how many copies of it there are.


def difficulty(win_chance: float) -> str:
    return min(DIFFICULTIES, key=lambda name: abs(DIFFICULTIES[name] - win_chance))


def changes(matchup: Matchup, before: Sequence[Squad], after: Sequence[Squad]) -> list[str]:
    """What differs, a line for each squad."""
    game, lines = matchup.game, []
    for (old, had), (new, count) in zip(before, after, strict=True):
        was, now = (game.generator.points(game.unit(each), matchup.rules) for each in (old, new))
        words = [f"× {had} → × {count}"] if count != had else []
        words += [f"{was} → {now} points"] if count and old.sheets != new.sheets else []
        lines += [f"{old.name}: {', '.join(words)}"] if words else []
    return lines


@dataclass(frozen=True, slots=True)
class Proposal:
    title: str
    squads: list[Squad]  # In the order given. A count of 0 drops the squad.
    report: Report  # From seeds that the search never saw.


@dataclass
class Balancer:
    """`matchup` gives the game, rules and tactics. `progress` hears how far along we are, and cancels by raising."""

    matchup: Matchup
    squads: Sequence[Squad]
    target: float
    simulator: Simulator
    progress: Callable[[float], None] = lambda done: None
    seed: int = 0

    def proposals(self) -> Iterator[Proposal]:
        """First by points alone, then by number with points for the fine tuning, where that differs."""
        self._trials = 0
        yield self._confirmed("Same enemies, other points", self._by_points(list(self.squads)))
        counted = self._by_number()
        if counted != list(self.squads):
            yield self._confirmed("Another number of enemies", self._by_points(counted))

    def _by_points(self, squads: list[Squad]) -> list[Squad]:
        game, rules = self.matchup.game, self.matchup.rules
        generator = game.generator
        enemies = [index for index, (unit, count) in enumerate(squads) if unit.side == 1 and count]
        points = {index: max(1, generator.points(game.unit(squads[index][0]), rules)) for index in enemies}
        total = sum(points.values())

        def resized(step: int) -> list[Squad]:
            """Each step is one point, shared among the squads in proportion."""
            changed, given, before = list(squads), 0, 0
            for index in enemies:
                before += points[index]
                share, given = round(step * before / total) - given, round(step * before / total)
                wanted = max(generator.budgets[0], min(generator.budgets[-1], points[index] + share))
                if share and wanted != points[index]:
                    unit, count = squads[index]
                    sheets = generator.resize(game.unit(unit), wanted, Random(self.seed), rules)
                    dumped = tuple(sheet.model_dump(mode="json") for sheet in sheets)
                    changed[index] = unit.model_copy(update={"sheets": dumped, "sources": ()}), count
            return changed

        return self._search(resized, -total, len(enemies) * generator.budgets[-1] - total, max(1, total // 6))

    def _by_number(self) -> list[Squad]:
        game, rules = self.matchup.game, self.matchup.rules
        enemies = [index for index, (unit, _) in enumerate(self.squads) if unit.side == 1 and unit.arrives != 0]
        enemies.sort(key=lambda index: game.generator.points(game.unit(self.squads[index][0]), rules))
        present = sum(self.squads[index][1] for index in enemies)

        def counted(step: int) -> list[Squad]:
            """The cheapest enemies are the first to go, and the ones that are added."""
            changed = list(self.squads)
            for index in enemies:
                unit, count = changed[index]
                changed[index], step = (unit, max(0, count + step)), min(0, count + step)
            return changed

        return self._search(counted, 1 - present, max(0, MOST_ENEMIES - present), 1)

    def _search(self, make: Callable[[int], list[Squad]], least: int, most: int, stride: int) -> list[Squad]:
        """Higher steps are harder. Stride out from 0 until the target is passed, then halve the gap."""
        chances: dict[int, float] = {}
        easier = harder = None
        step = 0
        while step not in chances:
            chances[step], close = self._try(make(step))
            if close:
                return make(step)
            easier, harder = (step, harder) if chances[step] > self.target else (easier, step)
            if easier is not None and harder is not None:
                step = (easier + harder) // 2
            else:
                step, stride = max(least, min(most, step + (stride if harder is None else -stride))), 2 * stride
        return make(min(chances, key=lambda each: (round(abs(chances[each] - self.target), 2), -abs(each))))

    def _try(self, squads: list[Squad]) -> tuple[float, bool]:
        """The win chance, and whether it is close enough. Battles stop as soon as it is plainly off."""
        self._trials += 1
        matchup, report = self._with(squads), Report()
        # Whole rounds, so that where we stop does not depend on the number of cores.
        for battles in (12, 28, 60, SEARCH_BATTLES - 100):
            report.add(self._run(matchup, battles, self.seed, first=report.battles))
            low, high = report.interval
            if not low <= self.target <= high:
                break
        return report.win_chance, report.battles == SEARCH_BATTLES and abs(report.win_chance - self.target) < 0.04

    def _confirmed(self, title: str, squads: list[Squad]) -> Proposal:
        self._trials += 2
        return Proposal(title, squads, self._run(self._with(squads), CONFIRM_BATTLES, self.seed + 1))

    def _run(self, matchup: Matchup, battles: int, seed: int, first: int = 0) -> Report:
        report = Report()
        for report in self.simulator.stream(matchup, battles, seed, first):  # noqa: B007
            self.progress(1 - 0.88**self._trials)  # We cannot know how many trials it will take.
        return report

    def _with(self, squads: list[Squad]) -> Matchup:
        return replace(self.matchup, roster=[unit for unit, count in squads for _ in range(count)])
