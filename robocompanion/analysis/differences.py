"""How two versions of a sheet differ, in the words of their stat blocks, with what each difference costs."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import NamedTuple

from robocompanion.core.game import Game
from robocompanion.core.sheets.review import Field, Line, Review
from robocompanion.core.sheets.sheet import Sheet
from robocompanion.core.words import counted


class Change(NamedTuple):
    """A line of a stat block, in two versions. Either may lack it."""

    words: str  # Such as "Defensive 3 → 5", "New: …" or "Gone: …". Empty if the line is as it was.
    cost: int = 0
    before: str = ""
    after: str = ""


def cost_words(cost: int) -> str:
    """Word a cost, such as "2 points" or "1 point back"."""
    return counted(abs(cost), "point") + " back" * (cost < 0)


@dataclass
class StatLine:
    """One line of a stat block."""

    text: str
    stat: str  # The sheet's field that it fills, such as "functions".
    names: set[str] = field(default_factory=set)  # Of the items on it.
    is_list: bool = False  # Whether it has several items, with commas between them.
    cost: int = 0


def sheet_changes(
    game: Game,
    before: Sheet | None,
    after: Sheet,
    prices_before: Sequence[Line] = (),
    prices_after: Sequence[Line] = (),
) -> list[Change]:
    """Return each difference. Given the lines of both reviews, the costs sum to the difference between the totals."""
    changes = (each for each in side_by_side(game, before, after, prices_before, prices_after) if each.words)
    return sorted(changes, key=lambda each: not each.after)  # What is gone comes last.


def side_by_side(
    game: Game,
    before: Sheet | None,
    after: Sheet,
    prices_before: Sequence[Line] = (),
    prices_after: Sequence[Line] = (),
) -> list[Change]:
    """Return every line of both stat blocks, changed or not, each beside its other version."""
    old = _stat_lines(game, before, prices_before) if before else []
    return _paired(old, _stat_lines(game, after, prices_after))


def _stat_lines(game: Game, sheet: Sheet, prices: Sequence[Line]) -> list[StatLine]:
    """Return the lines of one sheet's stat block. Their costs sum to that of the `prices`."""
    values = sheet.model_dump()
    lines, owners = [], dict[Field, StatLine]()
    # Reading it back tells which field each line fills.
    for each in game.stat_block.read(game.stat_block.write(sheet)).understood:
        line = StatLine(each.text, str(each.fields[0][0]) if each.fields and each.fields[0] else each.role)
        line.is_list = len(each.fields) > 1
        lines.append(line)
        for place in each.fields:
            owners[place] = line
            owners.setdefault(place[:1], line)  # The first line of a list bears any price of the list as a whole.
            items = values.get(line.stat)
            if isinstance(items, tuple) and place[1:] and isinstance(place[1], int):
                line.names.update(_name_of(item) for item in items[place[1] : place[1] + 1] if isinstance(item, dict))
    for price in prices:
        if owner := owners.get(price.field[:2]) or (price.field and owners.get(price.field[:1])):
            owner.cost += price.points
        elif price.points:  # A stat block leaves out what is at its default, which may still have a price.
            lines.append(StatLine(price.label, str(price.field[:1]), cost=price.points))
    return lines


def _name_of(item: dict[str, object]) -> str:
    return str(item.get("name", "")).casefold()


def _paired(before: Sequence[StatLine], after: Sequence[StatLine]) -> list[Change]:
    unchanged: dict[str, list[StatLine]] = {}
    for line in before:
        unchanged.setdefault(line.text, []).append(line)
    pairs = [(unchanged[line.text].pop() if unchanged.get(line.text) else None, line) for line in after]
    gone = [line for lines in unchanged.values() for line in lines]
    rows: list[list[Change]] = []
    for old, new in pairs:
        if old:
            words = f"{new.text}, at a new price" if old.cost != new.cost else ""
        elif old := _earlier_form(new, gone):
            gone.remove(old)
            words = _from_to(old, new)
        else:
            words = f"New: {new.text}"
        rows.append([Change(words, new.cost - (old.cost if old else 0), old.text if old else "", new.text)])
    rows.append([])
    last_row = {line.stat: place for place, line in enumerate(after)}
    for line in gone:  # Each goes under the others of its stat.
        rows[last_row.get(line.stat, -1)].append(Change(f"Gone: {line.text}", -line.cost, before=line.text))
    return [change for row in rows for change in row]


def _earlier_form(line: StatLine, gone: Sequence[StatLine]) -> StatLine | None:
    """Return the line that this one was: of the same stat, about an item of the same name, and most alike."""
    alike = (each for each in gone if each.stat == line.stat and (each.names & line.names or not line.names))
    return max(alike, key=lambda each: len(_shared_lead(each.text, line.text)), default=None)


def _shared_lead(one: str, other: str) -> str:
    """Return the words with which both begin, but never all of either."""
    pairs = zip(one.split(" ")[:-1], other.split(" ")[:-1], strict=False)
    return "".join(f"{word} " for word, _ in takewhile(lambda pair: pair[0] == pair[1], pairs))


def _from_to(old: StatLine, new: StatLine) -> str:
    """Word a changed line. Of a list in which items have changed, only those are given."""
    keyword, _, items = new.text.partition(": ")
    if not ((old.is_list or new.is_list) and old.text.startswith(f"{keyword}: ")):
        lead = _shared_lead(old.text, new.text)
        kept = lead[: lead.index("[")] if "[" in lead else lead  # What is in brackets is given whole.
        return f"{old.text} → {new.text.removeprefix(kept)}"
    was, now = Counter(old.text.removeprefix(f"{keyword}: ").split(", ")), Counter(items.split(", "))
    if was - now and now - was:
        return f"{keyword}: {', '.join((was - now).elements())} → {', '.join((now - was).elements())}"
    return f"{old.text} → {items}"


def sold_back(before: Review, after: Review) -> list[Change]:
    """Return what was paid for before and now costs less or is gone, each with the points that come back."""

    def thing(line: Line) -> tuple[Field, str]:
        return line.field[:1], re.sub(r"(?: [+→]?\d*)+$", "", line.label).casefold()  # Whatever its rank.

    refunds: Counter[tuple[Field, str]] = Counter()
    labels = {thing(line): line.label for line in before.lines if line.points > 0}
    for line in before.lines:
        refunds[thing(line)] += line.points
    for line in after.lines:
        refunds[thing(line)] -= line.points
    return [Change(label, -refunds[key]) for key, label in labels.items() if refunds[key] > 0]
