"""The awards of an episode. The sheets hold them, and their receipts say which fight or episode each came from."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from robocompanion.core.errors import UserError
from robocompanion.core.game import Game
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.fight.gains import GivenAward, awards_on, points_by_reason
from robocompanion.store.documents import Document
from robocompanion.store.library import Library
from robocompanion.store.units import unit_of


class SharedAward(NamedTuple):
    """One award, and the sheets that have it."""

    amount: str  # Such as "3 XP".
    reason: str
    sheets: list[Document]


class Recipients(NamedTuple):
    label: str
    sheets: list[str]


class NewAward(NamedTuple):
    sheets: Sequence[str]
    points: int
    reason: str


def awarded_sheets(library: Library, campaign: str) -> list[Document]:
    return library.documents(campaign, "sheet", containing='"receipts":{"')


def awards_from(game: Game, sheets: Iterable[Document], sources: Collection[str]) -> list[SharedAward]:
    """Return what these sheets have had from some fights, by their identities, and episodes, by their ids.

    An award that has since been taken off its sheet is left out, and so is what was spent in play.
    """
    found: dict[tuple[str, str], list[Document]] = {}
    for document in sheets:
        receipts = [document.receipts[each] for each in sources if each in document.receipts]
        if not receipts or document.kind not in game.growth.awards:
            continue
        earned = Counter(points_by_reason(award for receipt in receipts for award in receipt.awards))
        for receipt in receipts:
            earned.update({reason: points for reason, points in receipt.gains.points.items() if points > 0})
        with suppress(UserError):
            kept = {award.reason for award in awards_on(document.sheet(game))}
            for reason in (each for each in earned if each in kept):
                found.setdefault((game.growth.amount(earned[reason], document.kind), reason), []).append(document)
    return [SharedAward(amount, reason, holders) for (amount, reason), holders in found.items()]


def recipients(game: Game, units: Sequence[Sequence[Document]], side: str) -> Iterator[Recipients]:
    """Yield whom an award can go to among these units: any `side` as a whole, then each sheet."""
    for kind in (kind for kind in game.kinds if kind.id in game.growth.awards):
        earning = [each for unit in units for each in unit if each.kind == kind.id and _earns(game, each)]
        earns = game.growth.awards[kind.id]
        if len(earning) > 1 and side:
            everyone = list(dict.fromkeys(each.id for each in earning))
            yield Recipients(f"Each {kind.label.lower()} of {side} ({earns})", everyone)
        yield from (Recipients(f"{each.name} ({earns})", [each.id]) for each in earning)


def _earns(game: Game, document: Document) -> bool:
    with suppress(UserError):  # A damaged sheet is offered, so that the award says what is wrong with it.
        return game.growth.earns(document.sheet(game))
    return True


def checked_reason(reason: str) -> str:
    if not reason.strip():
        raise UserError("Say what the award is for. The reason is kept on the sheet.")
    return reason.strip()


def with_award(game: Game, sheets: Iterable[Document], source: str, award: GivenAward) -> list[Document]:
    """Return the sheets with an award from a fight or an episode, but for those that have had it from there."""
    given = []
    for document in sheets:
        if award not in (receipt := document.receipt(source)).awards:
            sheet = game.growth.award(document.sheet(game), award.points, award.reason)
            given.append(document.holding(sheet).with_receipt(source, receipt.but(awards=(*receipt.awards, award))))
    return given


def awarded_in_episode(library: Library, game: Game, episode: str, new: NewAward) -> list[Document]:
    """Return the sheets with an award that comes from no fight, but for those that this episode has given it."""
    if not new.points:
        raise UserError("Type the points of the award.")
    award = GivenAward(points=new.points, reason=checked_reason(new.reason), moment="")
    sheets = with_award(game, filter(None, map(library.get, new.sheets)), episode, award)
    if not sheets:
        raise UserError("That award has already been given in this episode. To give another, use another reason.")
    return sheets


def plans_covered(library: Library, game: Game, rules: Rules, awards: Iterable[NewAward]) -> list[str]:
    """Say what each unit that has had these awards can now buy of its plan."""
    sheets = (key for award in awards for key in award.sheets)
    firsts = dict.fromkeys(map(library.first_sheet, sheets))
    said = []
    for key in firsts:
        with suppress(UserError):  # Its partner's sheet may be damaged.
            unit = unit_of(game, library.unit(key))
            if labels := game.growth.affordable_plans(unit, rules):
                said.append(f"{unit[0].name} can now buy {', '.join(labels)} from the plan.")
    return said
