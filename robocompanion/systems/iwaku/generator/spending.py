"""Spending points on a unit, by changes that the review finds no fault with."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from robocompanion.core.sheets.house_rules import Rules, recommended_limits
from robocompanion.core.sheets.review import Problem
from robocompanion.systems.iwaku.battle.building import build_if_able
from robocompanion.systems.iwaku.generator import classic
from robocompanion.systems.iwaku.generator.gear import drill
from robocompanion.systems.iwaku.generator.tracks import aspect_of, tracks
from robocompanion.systems.iwaku.generator.wishes import Wish
from robocompanion.systems.iwaku.review.flags import flags
from robocompanion.systems.iwaku.review.problems import review
from robocompanion.systems.iwaku.review.traps import traps
from robocompanion.systems.iwaku.sheets import upgrades
from robocompanion.systems.iwaku.sheets.editions import edition
from robocompanion.systems.iwaku.sheets.limits import LIMITS
from robocompanion.systems.iwaku.sheets.models import Crew, FunctionKind
from robocompanion.systems.iwaku.sheets.upgrades import Upgrade

ENTRY_LEVEL = 36  # The most points for which the recommended limits leave enough to buy.


class PaidWish(NamedTuple):
    wish: Wish
    points: int
    kind: str  # Of the sheet that it changed.


def _appraise(crew: Crew, rules: Rules) -> tuple[int, int]:
    """Return a unit's points and the number of its faults. Unspent points are no fault yet."""
    reviews = review(crew, rules)
    problems = [each for one in reviews for each in one.problems if each.severity != "hint"]
    faults = sum(each.severity == "error" or each.field != ("budget",) for each in problems)
    return sum(one.total for one in reviews), faults


def budgeted(crew: Crew, rules: Rules) -> Crew:
    """Give each sheet its price as its budget."""
    pilot, mecha = review(crew, rules)
    return crew.with_pilot(budget=pilot.total).with_mecha(budget=mecha.total)


def _traps_of(crew: Crew, rules: Rules) -> list[Problem]:
    """List the traps of a unit's functions, such as one whose skill is 1. The free picks are left out."""
    return [each for own in traps(None, build_if_able(*crew, rules), rules).values() for each in own]


def _ways_out(trap: Problem, crew: Crew, rules: Rules) -> Iterator[Wish]:
    """Yield purchases that each take a step out of a trap."""
    book, (stat, *place) = edition(rules), trap.field
    if stat in book.skills:
        yield Wish(0, upgrades.skill(str(stat)), trap.message)
    elif stat == "traits":
        yield from classic.first_traits(crew)
    elif stat == "functions":
        function = book.functions(crew.mecha)[int(place[0])]
        if function.kind is FunctionKind.TRANSFORM and book.links_traits:
            yield drill(function, crew.pilot)
        for track in tracks(crew, rules):
            helps = track.aspect == aspect_of(function) or classic.rolls_with(function, track)
            if helps and track.steps < track.pace.top:
                yield Wish(track.pace.due(track.steps + 1) / track.weight, track.up, track.why)


class Spender:
    """A unit that is being bought for, up to `points`. `allows` can refuse a change by the unit that it would give."""

    def __init__(self, crew: Crew, points: int, rules: Rules, allows: Callable[[Crew], bool] = bool) -> None:
        self.crew, self.points, self.rules, self.allows = crew, points, rules, allows
        self.spent, self.faults = _appraise(crew, rules)
        self.receipts: list[PaidWish] = []
        self._traps = _traps_of(crew, rules)

    def stay_honest(self) -> None:
        """From now on, refuse whatever would raise a flag or, at entry level, break the recommended limits."""
        limited = {**self.rules, **recommended_limits(LIMITS)}

        def objections(crew: Crew) -> int:
            made = build_if_able(*crew, self.rules)
            raised = sum(map(len, flags(*crew, made=made, points=self.points, rules=self.rules).values()))
            if self.points > ENTRY_LEVEL:
                return raised
            problems = (each for one in review(crew, limited) for each in one.problems)
            return raised + sum(each.severity == "error" and each.field != ("budget",) for each in problems)

        allows, most = self.allows, objections(self.crew)
        self.allows = lambda crew: allows(crew) and objections(crew) <= most

    def buy(self, wish: Wish, least: int = 0) -> bool:
        """Make a purchase that costs at least so much, with what gets it out of any trap, if all can be afforded."""
        before, receipts = (self.crew, self.spent, self.faults, self._traps), len(self.receipts)
        allowed = len(self._traps)
        if not self.pay(wish, least):
            return False
        if not self.leave_traps(but=allowed):
            self.crew, self.spent, self.faults, self._traps = before
            del self.receipts[receipts:]
            return False
        return True

    def leave_traps(self, but: int = 0) -> bool:
        """Buy a way out of all but so many traps, as far as the points go. Returns whether they went far enough."""
        while len(self._traps) > but:
            wishes = (wish for trap in self._traps for wish in _ways_out(trap, self.crew, self.rules))
            if not any(map(self.pay, sorted(wishes, key=lambda each: each.due))):
                return False
        return True

    def sell(self, upgrade: Upgrade) -> bool:
        """Make a change, if it gives points back and leads into no trap."""
        return self._change(upgrade, lambda spent: spent < self.spent, most_traps=len(self._traps))

    def grant(self, wishes: Callable[[Crew], Iterable[Wish]]) -> None:
        """Buy what is due soonest, again and again. With no points left, only what is due at once is tried."""
        refused: set[str] = set()
        while True:
            for wish in sorted(wishes(self.crew), key=lambda each: each.due):
                if wish.due > 0 and self.spent >= self.points:
                    return
                if wish.upgrade.label not in refused and self.buy(wish):
                    break
                refused.add(wish.upgrade.label)
            else:
                return

    def pay(self, wish: Wish, least: int = 0) -> bool:
        """Make one purchase that costs at least so much, whatever trap it leads into."""
        pilot, before = self.crew.pilot, self.spent
        if not self._change(wish.upgrade, lambda spent: before + least <= spent <= self.points):
            return False
        self.receipts.append(PaidWish(wish, self.spent - before, "mecha" if self.crew.pilot == pilot else "pilot"))
        return True

    def _change(self, upgrade: Upgrade, fits: Callable[[int], bool], most_traps: int | None = None) -> bool:
        crew = upgrade.apply(self.crew, self.rules)
        if crew == self.crew:
            return False
        spent, faults = _appraise(crew, self.rules)
        if faults > self.faults or not fits(spent) or not self.allows(crew):
            return False
        traps = _traps_of(crew, self.rules)
        if most_traps is not None and len(traps) > most_traps:
            return False
        self.crew, self.spent, self.faults, self._traps = crew, spent, faults, traps
        return True
