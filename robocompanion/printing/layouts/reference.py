"""The rules in force on one page, in the largest type that fits."""

from collections.abc import Iterator
from math import inf

from robocompanion.core.game import Game
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Row, Section
from robocompanion.printing.blocks import section_block, start_document
from robocompanion.printing.boxes import Box
from robocompanion.printing.flow import Block, Flow, fitted

_SCALES = [percent / 100 for percent in range(130, 65, -4)]
_SCRAP = 60


def _evened(blocks: list[Block]) -> Iterator[Block]:
    """Divide the section that lies across the middle of the page, unless either part would be a scrap."""
    room = sum(block.height + block.gap for block in blocks) / 2
    for block in blocks:
        if _SCRAP < room < block.height - _SCRAP and (part := block.take(room + _SCRAP / 4, inf)):
            yield Block(Box(), [part])
            room = 0
        room -= block.height + block.gap
        yield block


def reference_pages(game: Game, rules: Rules, width: float, height: float) -> list[Box]:
    sections = game.description.reference(rules)
    changed = [each for each in game.house_rules if rules[each.name] != each.default]
    if changed:
        rows = [Row(each.title, text="Your own table." if each.columns else rules[each.name]) for each in changed]
        sections = [*sections, Section("House rules", tuple(rows))]

    def fill(flow: Flow) -> None:
        start_document(flow, "Rules reference", game.title)
        flow.add_columns(list(_evened([section_block(section, flow.column) for section in sections])))

    return fitted(width, height, _SCALES, fill).pages
