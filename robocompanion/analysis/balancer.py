"""The balancer changes the enemies until a fight is as hard as the referee wants.

1. It lines changes up on a ladder, from no change outward, a point or a unit to each rung.
2. It strides out until the target is passed, then halves the gap. All line-ups play the same seeds, and one that is
   plainly off the target is dropped after a few battles.
3. Where one rung jumps right over the target, it starts new ladders from the rungs on either side. These keep
   the force's shape, even if that leaves the target out of reach.
"""

import json
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import permutations, takewhile
from math import ceil, sqrt
from random import Random
from typing import NamedTuple

from robocompanion.analysis.differences import sheet_changes
from robocompanion.analysis.simulation.matchup import Matchup
from robocompanion.analysis.simulation.report import Report
from robocompanion.analysis.simulation.simulator import Simulator
from robocompanion.analysis.verdict import DIFFICULTIES, HARDLY_ANYONE, Difficulty, difficulty
from robocompanion.core.errors import UserError
from robocompanion.core.progress import Progress, unwatched
from robocompanion.core.rules.roster import Entrant, dumped
from robocompanion.fight.mission.problems import never_arriving
from robocompanion.looks.choosing import keeping_look

MOST_BATTLES = 1350  # For one search. Resizing units takes time on top of these.
MOST_LADDERS = 20
MOST_ENEMIES = 30
LIMITS = (2, 100)  # How many times more or fewer points an enemy may have: at first, and where that is not enough.
# A line-up is judged after so many battles in all, and dropped as soon as it is plainly off the target.
JUDGED_AFTER = (10, 20, 40, 70, 110, 170, 260, 440)
NEAR = 0.45  # Of the tolerance: a line-up that lands this near after all its battles is taken.
MOST_SKEW = 1.25  # How many times as much one enemy may grow as another.


class Squad(NamedTuple):
    """One row of an encounter."""

    unit: Entrant
    copies: int
    locked: bool = False  # Whether the balancer must leave it as it is.


def entrants(squads: Iterable[Squad]) -> list[Entrant]:
    return [each.unit for each in squads for _ in range(each.copies)]


@dataclass(frozen=True, slots=True)
class Proposal:
    squads: list[Squad]  # In the order given.
    report: Report
    on_target: bool


class _LineUp(NamedTuple):
    points: tuple[int, ...]  # For each of the balancer's `_models`.
    copies: tuple[int, ...]  # For each squad.
    variant: int = 0  # Seeds how the points are spent.


class _Ladder(NamedTuple):
    rung: Callable[[int], _LineUp]  # Rung 0 is where it starts, and higher ones are harder.
    lowest: int
    highest: int
    stride: int


class _Miss(NamedTuple):
    """How much too hard a line-up is, and the standard error of that. Both are in tolerances."""

    by: float
    error: float


def aiming_at(chance: float) -> Difficulty:
    """Return a difficulty for any chance to win that the referee asks for."""
    return Difficulty(chance, tolerance=0.18 * sqrt(chance * (1 - chance)), least=0)


@dataclass(kw_only=True)
class Balancer:
    matchup: Matchup  # Gives the game, the rules, the tactics and the mission. Its roster is the `squads`.
    squads: Sequence[Squad]
    target: Difficulty
    simulator: Simulator
    by_number: bool = False  # Whether to change how many enemies there are before how strong they are.
    fixed_numbers: bool = False  # Whether how many there are must stay as it is.
    progress: Progress = unwatched
    seed: int = 0
    _reports: dict[str, Report] = field(default_factory=dict)  # By roster, since many rungs give the same one.
    _keys: dict[_LineUp, str] = field(default_factory=dict)
    _tried: list[_LineUp] = field(default_factory=list)
    _resized: dict[tuple[int, int, int], Entrant] = field(default_factory=dict)

    def propose(self) -> Proposal:
        """Find the smallest change that meets the target, or else the nearest line-up that the search met."""
        if not self._free:
            raise UserError("Every enemy is locked or on call, so there is nothing to change.")
        start = self._start
        if self.target == DIFFICULTIES["easy"] and difficulty(self._play(start, 100)) == "easy":
            return Proposal(list(self.squads), self._play(start, 100), on_target=True)
        ends, limit = self._reach_target()
        ladders: deque[_Ladder] = deque()
        for _ in range(MOST_LADDERS):
            ladders += self._next_ladders(ends, limit)
            if self._is_near(ends[0]) or not ladders or self._battles >= MOST_BATTLES:
                break
            ends = self._climb(ladders.popleft())
        if self._is_near(ends[0]):
            return Proposal(self._squads(ends[0]), self._report(ends[0]), on_target=True)
        best = min(
            self._tried,
            key=lambda each: (round(abs((miss := self._miss(each)).by) + miss.error, 6), self._points_changed(each)),
        )
        return Proposal(self._squads(best), self._report(best), on_target=abs(self._miss(best).by) <= 1)

    # The units

    @cached_property
    def _free(self) -> list[int]:
        """The squads that may be changed."""
        absent = never_arriving(self.matchup.mission, self.matchup.cast)
        owners = [index for index, squad in enumerate(self.squads) for _ in range(squad.copies)]
        present = {index for place, index in enumerate(owners) if place not in absent}
        return [
            at for at, squad in enumerate(self.squads) if squad.unit.side == 1 and not squad.locked and at in present
        ]

    @cached_property
    def _models(self) -> list[Entrant]:
        """Return one unit for each set of free squads that have the same sheets, which are then changed alike."""
        return list({json.dumps(self.squads[at].unit.sheets): self.squads[at].unit for at in self._free}.values())

    @cached_property
    def _start(self) -> _LineUp:
        """The encounter as it is."""
        return _LineUp(tuple(map(self._points, self._models)), tuple(each.copies for each in self.squads))

    def _points(self, unit: Entrant) -> int:
        return self.matchup.game.generator.points(self.matchup.game.unit(unit), self.matchup.rules)

    def _resized_model(self, model: int, points: int, variant: int) -> Entrant:
        key, game, unit = (model, points, variant), self.matchup.game, self._models[model]
        if key not in self._resized:
            before = game.unit(unit)
            after = game.generator.resize(before, points, Random(self.seed + variant), self.matchup.rules)
            was = {sheet.kind: sheet for sheet in before}
            sheets = tuple(keeping_look(game, was.get(sheet.kind, sheet), sheet) for sheet in after)
            resized = unit.but(sheets=dumped(sheets))
            # A unit that is worth what it was would only have been reshuffled.
            self._resized[key] = unit if self._points(unit) in (points, self._points(resized)) else resized
        return self._resized[key]

    def _squads(self, line_up: _LineUp) -> list[Squad]:
        squads = list(self.squads)
        for at in self._free:
            unit = squads[at].unit
            model = next(place for place, each in enumerate(self._models) if each.sheets == unit.sheets)
            sheets = self._resized_model(model, line_up.points[model], line_up.variant).sheets
            squads[at] = Squad(unit.but(sheets=sheets), line_up.copies[at])
        return squads

    # The ladders

    def _by_points(self, start: _LineUp, limit: int, but: int | None = None) -> _Ladder:
        """Return a ladder of line-ups that differ in points.

        Each rung gives or takes one point, shared in proportion among all the models `but` one. None gets more than
        `limit` times the points that it has in the encounter, or as many times fewer.
        """
        budgets, models = self.matchup.game.generator.budgets, [at for at in range(len(start.points)) if at != but]
        least = [min(own, max(budgets[0], ceil(own / limit))) for own in self._start.points]
        most = [max(own, min(budgets[-1], max(1, own) * limit)) for own in self._start.points]
        total = sum(max(1, start.points[each]) for each in models)

        def rung(step: int) -> _LineUp:
            points, given, before = list(start.points), 0, 0
            for model in models:
                before += max(1, points[model])
                share = round(step * before / total) - given
                given += share
                points[model] = max(least[model], min(most[model], points[model] + share))
            return start._replace(points=tuple(points))

        lowest, highest = (sum(bound[each] - start.points[each] for each in models) for bound in (least, most))
        return _Ladder(rung, lowest, highest, max(1, total // 5))

    def _by_number(self, start: _LineUp) -> _Ladder:
        """Return a ladder of line-ups that differ in how many enemies they have.

        The cheapest enemies go first, but one of each stays. Those added are of the kind that there are most of.
        """
        cheapest = sorted(self._free, key=lambda at: self._points(self.squads[at].unit))
        rank_and_file = max(cheapest, key=lambda at: self.squads[at].copies)

        def rung(step: int) -> _LineUp:
            copies = list(start.copies)
            for at in cheapest if step < 0 else [rank_and_file]:
                copies[at], step = max(1, copies[at] + step), min(0, copies[at] + step - 1)
            return start._replace(copies=tuple(copies))

        if self.fixed_numbers:
            return _Ladder(rung, 0, 0, 1)
        present = sum(start.copies[at] for at in cheapest)
        # The mission may name a copy by its number, which must then be there.
        lowest = next(step for step in range(len(cheapest) - present, 1) if self._can_be_played(rung(step)))
        return _Ladder(rung, lowest, max(0, MOST_ENEMIES - present), 1)

    def _points_changed(self, line_up: _LineUp) -> int:
        """Count the points that a line-up's models differ by from the encounter's own."""
        return sum(abs(new - old) for new, old in zip(line_up.points, self._start.points, strict=True))

    def _keeps_shape(self, line_up: _LineUp) -> bool:
        """Say whether all enemies change one way and about in proportion, and none catches up with a stronger one."""
        pairs = list(zip(self._start.points, line_up.points, strict=True))
        return not any(
            (new > old and other_new < other_old)
            or (old < other_old and new >= other_new)
            or (new - 1) * other_old > MOST_SKEW * other_new * old  # A single point is never too much.
            for (old, new), (other_old, other_new) in permutations(pairs, 2)
        )

    def _in_shape(self, ladder: _Ladder) -> _Ladder:
        """Return the part of a ladder that keeps the force's shape."""

        def last(steps: range) -> int:
            return max(takewhile(lambda step: self._keeps_shape(ladder.rung(step)), steps), key=abs, default=0)

        return ladder._replace(lowest=last(range(0, ladder.lowest - 1, -1)), highest=last(range(ladder.highest + 1)))

    def _reach_target(self) -> tuple[list[_LineUp], int]:
        """Change points and numbers until the target is met or passed. Return the last climb's ends, and its limit."""
        for limit in LIMITS:
            ends = [self._start]
            for by_number in (self.by_number, not self.by_number):
                ends = self._climb(self._by_number(ends[0]) if by_number else self._by_points(ends[0], limit))
                if len(ends) > 1 or self._is_near(ends[0]) or self._battles >= MOST_BATTLES:
                    return ends, limit
        return ends, limit

    def _next_ladders(self, ends: list[_LineUp], limit: int) -> Iterator[_Ladder]:
        """Yield the ladders to try after one that jumped over the target. `ends` are what `_climb` returned."""
        nearest, beyond = ends[0], ends[-1]
        jumped = [model for model, points in enumerate(nearest.points) if points != beyond.points[model]]
        if nearest.copies != beyond.copies:
            yield from (self._by_points(end, limit)._replace(stride=1) for end in ends)
        elif jumped:
            # The same points, spent in another way, are the smallest change. Then the other enemies make up the rest.
            yield self._by_points(nearest._replace(variant=len(self._keys)), limit)._replace(stride=1)
            if len(self._models) > 1:
                for end in sorted(ends, key=self._points_changed):
                    yield self._in_shape(self._by_points(end, limit, but=jumped[-1])._replace(stride=1))
            # One unit more or fewer is a small change only once, and only where a row has several.
            if nearest.copies == self._start.copies and any(nearest.copies[at] > 1 for at in self._free):
                ladder = self._by_number(nearest)
                steps = (step for step in (1, -1) if ladder.lowest <= step <= ladder.highest)
                yield from (self._by_points(ladder.rung(step), limit) for step in steps)

    def _climb(self, ladder: _Ladder) -> list[_LineUp]:
        """Return the rung on the target, or else the two on either side of it (the nearer first), or else the last."""
        easier = harder = None
        step, stride, seen = 0, ladder.stride, set()
        while step not in seen:
            seen.add(step)
            line_up = ladder.rung(step)
            self._judge(line_up)
            if self._is_near(line_up) or not self._report(line_up).battles:
                return [line_up]
            if self._miss(line_up).by < 0:
                easier = step
            else:
                harder = step
            if easier is not None and harder is not None:
                step = (easier + harder) // 2
            else:
                step = max(ladder.lowest, min(ladder.highest, step + stride if harder is None else step - stride))
                stride *= 2
        ends = [ladder.rung(end) for end in (easier, harder) if end is not None]
        return sorted(ends, key=lambda each: abs(self._miss(each).by))

    # The battles

    @property
    def _battles(self) -> int:
        return sum(report.battles for report in self._reports.values())

    def _matchup(self, line_up: _LineUp) -> Matchup:
        return replace(self.matchup, roster=entrants(self._squads(line_up)))

    def _can_be_played(self, line_up: _LineUp) -> bool:
        try:
            return bool(self._matchup(line_up))
        except UserError:
            return False

    def _report(self, line_up: _LineUp) -> Report:
        if line_up not in self._keys:
            self._keys[line_up] = json.dumps([(each.unit.sheets, each.copies) for each in self._squads(line_up)])
        return self._reports.setdefault(self._keys[line_up], Report())

    def _play(self, line_up: _LineUp, battles: int) -> Report:
        """Bring a line-up's report up to so many battles, as far as MOST_BATTLES allows."""
        report, spent = self._report(line_up), self._battles
        if (more := min(battles - report.battles, MOST_BATTLES - spent)) > 0:

            def progress(done: int, _: int) -> None:
                self.progress(spent + done, MOST_BATTLES)

            report.add(self.simulator.run(self._matchup(line_up), more, self.seed, progress, first=report.battles))
            self._tried.append(line_up)
        return report

    def _judge(self, line_up: _LineUp) -> None:
        """Play a line-up until it can be judged. It stops at set counts, which the number of cores cannot change."""
        for battles in JUDGED_AFTER:
            if not self._play(line_up, battles).battles:
                return
            miss = self._miss(line_up)
            if abs(miss.by) > NEAR / 2 + 1.5 * miss.error:
                return

    def _miss(self, line_up: _LineUp) -> _Miss:
        report, (chance, tolerance, _) = self._report(line_up), self.target
        miss = _Miss((chance - report.win_chance) / tolerance, sqrt(chance * (1 - chance) / report.battles) / tolerance)
        if self.target != DIFFICULTIES["easy"]:
            return miss
        lost = HARDLY_ANYONE / 2  # An easy fight is judged by its losses too.
        return max(miss, _Miss(report.mean_lost / lost - 1, sqrt(lost / report.battles) / lost))

    def _is_near(self, line_up: _LineUp) -> bool:
        return self._report(line_up).battles >= JUDGED_AFTER[-1] and abs(self._miss(line_up).by) <= NEAR


class SquadChange(NamedTuple):
    """What a proposal does to one squad."""

    title: str  # Such as "Scrap Raider: × 2 → × 3, points 9 → 11".
    lines: list[str]  # Each line of its stat blocks that differs.


def describe_changes(matchup: Matchup, before: Sequence[Squad], after: Sequence[Squad]) -> list[SquadChange]:
    game, found = matchup.game, []
    for old, new in zip(before, after, strict=True):
        was, now = (game.unit(each.unit) for each in (old, new))
        words = [f"× {old.copies} → × {new.copies}"] if new.copies != old.copies else []
        if was != now:
            points = [game.generator.points(each, matchup.rules) for each in (was, now)]
            words.append(f"{game.generator.measure} {points[0]} → {points[1]}")
        lines = [each.words for one, other in zip(was, now, strict=True) for each in sheet_changes(game, one, other)]
        change = SquadChange(f"{old.unit.name}: {', '.join(words)}", lines)
        found += [change] if words and change not in found else []
    return found
