"""The right half of the paste window: what was made of the text."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby, islice

from PySide6.QtWidgets import QWidget

from robocompanion.core.progress import Progress
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.reading import Difference, Noted, Unread
from robocompanion.core.sheets.review import Review
from robocompanion.core.sheets.sheet import Sheet
from robocompanion.core.words import counted
from robocompanion.files.pasting import OtherRule, likelier_game, likelier_rule
from robocompanion.files.stat_blocks import Passage, read_text
from robocompanion.ui.widgets.buttons import Button
from robocompanion.ui.widgets.layouts import STRETCH, Item, add, column, row
from robocompanion.ui.widgets.panels import Glyph, Panel
from robocompanion.ui.widgets.text import Label, paragraph

LISTED = 12
_SEVERITIES = {"error": ("error", "bad"), "warning": ("warning", "warning")}


@dataclass(frozen=True)
class Preview:
    text: str
    passages: list[Passage]
    reviews: list[list[Review]]  # For each passage.
    differences: list[Difference]
    other_game: str | None
    other_rule: OtherRule | None

    @property
    def unread(self) -> list[Unread]:
        return [line for each in self.passages for line in each.reading.unread]

    @property
    def noted(self) -> list[Noted]:
        return [line for each in self.passages for line in each.reading.noted]

    @property
    def sheets(self) -> list[Sheet]:
        return [sheet for each in self.passages for sheet in each.reading.sheets]


def make_preview(text: str, game_id: str, known_rules: dict[str, Rules], progress: Progress) -> Preview:
    """Read and review a pasted text.

    `known_rules` are, for each game, those of the campaign that its sheets would join.
    """
    passages = read_text(text, game_id, progress)
    rules = [known_rules.get(each.game.id) or each.game.rules() for each in passages]
    reviews = [list(each.reviews(its, progress)) for each, its in zip(passages, rules, strict=True)]
    differences = [
        found for each, its in zip(passages, reviews, strict=True) for found in each.reading.differences(its)
    ]
    other_game = likelier_game(text, game_id) if text.strip() else None
    other_rule = likelier_rule(passages[0], rules[0]) if len(passages) == 1 and not other_game else None
    return Preview(text, passages, reviews, differences, other_game, other_rule)


def remark(icon: str, tone: str, *items: Item) -> Item:
    return row(column(Glyph(icon, tone, 18), STRETCH), (column(*items, spacing=4), 1), spacing=10)


def _line_button(number: int, go_to: Callable[[int], object]) -> Button:
    return Button(f"Line {number}", partial(go_to, number), kind="flat", tip="Go to this line.")


def and_more(left_out: int, noun: str) -> list[QWidget]:
    return [paragraph(f"And {counted(left_out, f'more {noun}')}.")] if left_out > 0 else []


def unread_panel(lines: list[Unread], go_to: Callable[[int], object], mend: Callable[[Unread], object]) -> Panel:
    panel = Panel(title=f"Not understood: {counted(len(lines), 'line')}", edge="bad")
    for line in lines[:LISTED]:
        items: list[Item] = [row((Label(line.text[:200], "strong", elide=True), 1), _line_button(line.line, go_to))]
        items.append(paragraph(line.cause[:400]))
        if line.suggestion:
            use = Button("Use that", partial(mend, line), icon="check")
            use.setAccessibleName(f"Use “{line.suggestion}”")
            items.append(row((paragraph(f"Did you mean “{line.suggestion[:200]}”?", "text"), 1), use))
        add(panel.body, column(*items, spacing=2))
    add(panel.body, *and_more(len(lines) - LISTED, "line"))
    return panel


def warnings_panel(title: str, noun: str, lines: Sequence[Noted | Difference], go_to: Callable[[int], object]) -> Panel:
    rows = (row((paragraph(each.message, "text"), 1), _line_button(each.line, go_to)) for each in lines[:LISTED])
    return Panel(*rows, *and_more(len(lines) - LISTED, noun), title=title, edge="warning")


def _side_by_side(lines: list[str]) -> str:
    """Join lines so that short stats share one."""
    runs = groupby(lines, lambda line: len(line) < 20)
    return "\n".join((",  " if short else "\n").join(run) for short, run in runs)


def sheet_panels(preview: Preview) -> list[QWidget]:
    return [*islice(_sheet_panels(preview), LISTED), *and_more(len(preview.sheets) - LISTED, "sheet")]


def _sheet_panels(preview: Preview) -> Iterator[Panel]:
    for passage, reviews in zip(preview.passages, preview.reviews, strict=True):
        game = passage.game
        for sheet, review in zip(passage.reading.sheets, reviews, strict=True):
            cost = Label(review.spent, "strong", "text" if review.legal else "bad")
            # As the app itself would write it, which shows just what was understood.
            stats = _side_by_side(game.stat_block.write(sheet.but(notes="")).split("\n")[1:])
            panel = Panel(
                Label(sheet.name[:200] or "Unnamed", "heading", elide=True),
                paragraph(stats[:3000] or "No stats: all are at their defaults.", "text", "small"),
                *([paragraph(f"Notes: {sheet.notes[:600]}", role="small")] if sheet.notes else []),
                title=game.kind(sheet.kind).label,
                spacing=4,
            )
            panel.header.addWidget(cost)
            for problem in (each for each in review.problems[:LISTED] if each.severity in _SEVERITIES):
                add(panel.body, remark(*_SEVERITIES[problem.severity], paragraph(problem.message, "text", "small")))
            for flag in review.flags[:LISTED]:
                add(panel.body, remark("flag", "warning", paragraph(f"Flag: {flag.message}", "text", "small")))
            yield panel
