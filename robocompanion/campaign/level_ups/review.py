"""What a level-up would change, worked out before anything does. The windows and the command show this one result."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from robocompanion.analysis.differences import Change, cost_words, sheet_changes, sold_back
from robocompanion.campaign.level_ups.updating import LevelUp
from robocompanion.core.game import Game
from robocompanion.core.sheets.review import Review, cost_of
from robocompanion.core.sheets.sheet import Award, Sheet, Unit
from robocompanion.core.words import clipped, counted, signed
from robocompanion.fight.gains import awards_on
from robocompanion.store.units import unit_of


class SheetReview(NamedTuple):
    label: str  # The sheet's kind and name.
    spending: str  # Such as "15 → 18 of 18 points". Empty where nothing has a price.
    changes: list[Change]


class Finding(NamedTuple):
    severity: Literal["error", "flag", "warning", "hint"]
    message: str


class LevelUpReview(NamedTuple):
    name: str
    spending: str  # The unit's points spent against its points earned.
    sheets: list[SheetReview]
    remarks: list[Finding]

    @property
    def legal(self) -> bool:
        return all(each.severity != "error" for each in self.remarks)

    @property
    def verdict(self) -> str:
        return " · ".join(filter(None, ("Legal" if self.legal else "Not legal", self.spending)))

    def lines(self) -> Iterator[str]:
        yield f"{self.name}: {self.verdict}"
        for sheet in self.sheets:
            yield f"  {sheet.label}" + (f": {sheet.spending}" if sheet.spending else "")
            for each in sheet.changes:
                yield f"    {each.words}" + (f" ({cost_words(each.cost)})" if each.cost else "")
        yield from (f"  {each.message}" for each in self.remarks)


def review_of(level_up: LevelUp) -> LevelUpReview:
    game = level_up.game
    before, sent, after = (unit_of(game, each) for each in (level_up.mine, level_up.theirs, level_up.updated))
    was = {sheet.kind: (sheet, its) for sheet, its in zip(before, game.review(before, level_up.rules), strict=True)}
    reviews = game.review(after, level_up.rules)
    sheets, remarks = [], list[Finding]()
    for sheet, review in zip(after, reviews, strict=True):
        kind = game.kind(sheet.kind)
        old, old_review = was.get(sheet.kind, (None, Review()))
        if found := _changes(game, old, old_review, sheet, review):
            sheets.append(SheetReview(f"{kind.label} {sheet.name}".strip(), _sheet_spending(old_review, review), found))
        remarks += _findings(f"{kind.label}: " if after[1:] else "", old_review, review)
    remarks += _kept_from_home(game, sent, after) if level_up.from_referee else _claims(game, sent, after)
    if not sheets:
        remarks.append(Finding("hint", "The build stays as it is."))
    remarks.sort(key=lambda each: ("error", "flag", "warning", "hint").index(each.severity))
    return LevelUpReview(level_up.name, _unit_spending(reviews), sheets, remarks)


def _changes(game: Game, old: Sheet | None, old_review: Review, new: Sheet, review: Review) -> list[Change]:
    found = sheet_changes(game, old, new, old_review.lines, review.lines)
    return found + (
        [Change("New portrait", after="New portrait")]
        if new.portrait and new.portrait != (old and old.portrait)
        else []
    )


def _sheet_spending(before: Review, after: Review) -> str:
    return f"{before.total} → {after.spent}" if after.spent and before.total != after.total else after.spent


def _unit_spending(reviews: Sequence[Review]) -> str:
    spent, budgets = cost_of(reviews), [each.budget for each in reviews]
    if spent is None:
        return ""
    if None in budgets:
        return f"{counted(spent, 'point')} spent, with no budget"
    return f"{spent} spent of {counted(sum(filter(None, budgets)), 'point')} earned"


def _findings(sheet: str, before: Review, after: Review) -> Iterator[Finding]:
    yield from (Finding("error", sheet + error) for error in after.errors)
    known = {flag.message for flag in before.flags}
    yield from (Finding("flag", f"New flag: {flag.message}") for flag in after.flags if flag.message not in known)
    for sold in sold_back(before, after):
        yield Finding("warning", f"Sold back: {counted(-sold.cost, 'point')} from {sold.words}.")


def _claims(game: Game, sent: Unit, after: Unit) -> Iterator[Finding]:
    """Say where the player's own count of what they have earned is not the referee's."""
    theirs, ours = (Counter(award for sheet in unit for award in awards_on(sheet)) for unit in (sent, after))
    for award in (theirs - ours).elements():
        yield Finding("warning", f"Their copy has an award that yours does not: {_worded(award)}. It is not taken.")
    for award in (ours - theirs).elements():
        yield Finding("hint", f"Their copy lacks your award {_worded(award)}. It is kept.")
    claimed, earned = (_earnings(game, unit) for unit in (sent, after))
    for name in (name for name in earned if claimed.get(name) != earned[name]):
        says, has = ("none" if each.get(name) is None else each[name] for each in (claimed, earned))
        is_more = claimed.get(name) is None or (claimed[name] or 0) > (earned[name] or 0)
        message = f"Their copy gives its {game.growth.earnings[name]} as {says}. Yours stays at {has}."
        yield Finding("warning" if is_more else "hint", message)


def _earnings(game: Game, unit: Unit) -> dict[str, int | None]:
    """Return the unit's total of each number that is the referee's to set. None is a number left unset."""
    totals: dict[str, int | None] = {}
    for name, value in (each for sheet in unit for each in sheet if game.growth.earnings.get(each[0])):
        so_far = totals.get(name, 0)
        totals[name] = None if value is None or so_far is None else so_far + value
    return totals


def _worded(award: Award) -> str:
    return signed(award.points) + (f" for “{clipped(award.reason, 80)}”" if award.reason else "")


def _kept_from_home(game: Game, sent: Unit, after: Unit) -> Iterator[Finding]:
    for theirs, ours in zip(sent, after, strict=True):
        for change in sheet_changes(game, theirs, ours):
            yield Finding("hint", f"Yours, which the referee has yet to take: {change.words}")
