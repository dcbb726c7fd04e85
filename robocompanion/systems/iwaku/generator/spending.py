"""Spending points on a unit, by changes that the review finds no fault with."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from robocompanion.core.sheets.house_rules import Rules, recommended_limits
from robocompanion.systems.iwaku.generator.tracks import Wish
from robocompanion.systems.iwaku.generator.traps import traps_of, ways_out
from robocompanion.systems.iwaku.review.caps import build_if_able
from robocompanion.systems.iwaku.review.flags import flags
from robocompanion.systems.iwaku.review.problems import review
from robocompanion.systems.iwaku.sheets.limits import LIMITS
from robocompanion.systems.iwaku.sheets.upgrades import Crew, Upgrade

ENTRY_LEVEL = 36  # The most points for which the recommended limits leave enough to buy.


class PaidWish(NamedTuple):
    wish: Wish
    points: int
    kind: str  # Of the sheet that it changed.


def appraise(crew: Crew, rules: Rules) -> tuple[int, int]:
    """A unit's points and the number of its faults. Unspent points are no fault yet."""
    reviews = review(crew, rules)
    problems = [each for one in reviews for each in one.problems if each.severity != "hint"]
    faults = sum(each.severity == "error" or each.field != ("budget",) for each in problems)
    return sum(one.total for one in reviews), faults


def budgeted(crew: Crew, rules: Rules) -> Crew:
    """The same sheets, each with its price as its budget."""
    pilot, mecha = review(crew, rules)
    return crew[0].but(budget=pilot.total), crew[1].but(budget=mecha.total)


class Spender:
    """A unit that is being bought for, up to `points`. `allows` can refuse a change by the unit that it would give."""

    def __init__(self, crew: Crew, points: int, rules: Rules, allows: Callable[[Crew], bool] = bool) -> None:
        self.crew, self.points, self.rules, self.allows = crew, points, rules, allows
        self.spent, self.faults = appraise(crew, rules)
        self.receipts: list[PaidWish] = []
        self._traps = traps_of(crew, rules)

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
        before, receipts, traps = (
            (self.crew, self.spent, self.faults, self._traps),
            len(self.receipts),
            len(self._traps),
        )
        if not self.pay(wish, least):
            return False
        if not self.leave_traps(but=traps):
            self.crew, self.spent, self.faults, self._traps = before
            del self.receipts[receipts:]
            return False
        return True

    def leave_traps(self, but: int = 0) -> bool:
        """Buy a way out of all but so many traps, as far as the points go. Returns whether they went far enough."""
        while len(self._traps) > but:
            wishes = (wish for trap in self._traps for wish in ways_out(trap, self.crew, self.rules))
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
        pilot, before = self.crew[0], self.spent
        if not self._change(wish.upgrade, lambda spent: before + least <= spent <= self.points):
            return False
        self.receipts.append(PaidWish(wish, self.spent - before, "mecha" if self.crew[0] == pilot else "pilot"))
        return True

    def _change(self, upgrade: Upgrade, fits: Callable[[int], bool], most_traps: int | None = None) -> bool:
        crew = upgrade.apply(self.crew, self.rules)
        if crew == self.crew:
            return False
        spent, faults = appraise(crew, self.rules)
        if faults > self.faults or not fits(spent) or not self.allows(crew):
            return False
        traps = traps_of(crew, self.rules)
        if most_traps is not None and len(traps) > most_traps:
            return False
        self.crew, self.spent, self.faults, self._traps = crew, spent, faults, traps
        return True
