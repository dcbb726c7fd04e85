"""The character sheet: one unit, on one page wherever it can be read at that size."""

from collections.abc import Sequence

from robocompanion.core.sheets.sheet import Section
from robocompanion.core.words import isolated
from robocompanion.printing.blocks import (
    add_ruled_lines,
    band,
    caption,
    continued,
    edge,
    framed,
    heading,
    prose,
    section_block,
    titled,
    with_portraits,
)
from robocompanion.printing.boxes import INK, Box, Portrait, beside, stack
from robocompanion.printing.facts import SheetFacts, UnitFacts
from robocompanion.printing.flow import Block, Flow, fitted
from robocompanion.printing.gauges import gauge_rows
from robocompanion.printing.text import GLUE, SMALL, TINY, Run, paragraph

_BOX = 11.5
_PICTURE, _FACE = 150, 68  # The sides of the last portrait, which is the machine's, and of its pilot's.


def _costs(facts: SheetFacts, width: float) -> Block:
    """Sets the prices in one paragraph, since nobody needs them in play."""
    runs: list[Run] = []
    for name, value, _ in facts.costs:
        label = f"{isolated(name)} "
        runs += [
            (label.replace(" ", GLUE) if len(label) < 32 else label, TINY),
            (f"({value})  ", TINY._replace(color=INK)),
        ]
    return titled("Costs", paragraph(width, *runs).parts, width)


def _blocks(facts: SheetFacts, rules: Sequence[Section], width: float) -> list[Block]:
    blocks = [section_block(section, width) for section in (facts.problems, *facts.sections, *rules) if section.rows]
    if facts.costs:
        blocks.append(_costs(facts, width))
    if facts.sheet.notes.strip():
        blocks.append(prose("Notes", facts.sheet.notes, width))
    return blocks


def _gauges(unit: UnitFacts, width: float) -> list[Box]:
    if unit.cannot_fight:
        return [paragraph(width, (f"No gauges to show. {unit.cannot_fight}", SMALL))]
    return gauge_rows(unit.gauges, width, _BOX)


def _top(unit: UnitFacts, game: str, portraits: Sequence[Portrait], width: float) -> list[Box]:
    """Sets the names and the first gauges beside the picture. The other gauges may go on to another page."""
    *pilots, machine = portraits
    narrow = width - _PICTURE - 12
    names = heading(game, unit.name, unit.partner, narrow - len(pilots) * (_FACE + 6))
    left = [stack([with_portraits(stack(names.parts[:-1]), narrow, pilots, _FACE), edge(narrow)])]
    below = _gauges(unit, narrow)
    while below and stack(left).height < _PICTURE and below[0].height < _PICTURE:
        left.append(below.pop(0))
    picture = Box(_PICTURE + 6, framed(machine, 0, 0, _PICTURE))
    top = beside((0, stack(left)), (width - _PICTURE, picture))
    return [top._replace(parts=[picture, *left]), *below]  # A name that is taller than a page goes under the picture.


def character_sheet(
    unit: UnitFacts, game: str, portraits: Sequence[Portrait], width: float, height: float
) -> list[Box]:
    def fill(flow: Flow) -> None:
        flow.running = continued(unit.name, flow.width)
        flow.add(Block(Box(), _top(unit, game, portraits, flow.width), gap=4))
        for facts in unit.sheets:
            blocks = _blocks(facts, unit.rules if facts is unit.sheets[-1] else (), flow.column)
            flow.add_columns(blocks, band(facts.kind, facts.name, facts.cost_and_tier, flow.width))
        add_ruled_lines(flow, caption("At the table", flow.width))

    # A sheet that no slight shrinking brings to one page may as well have full-size type.
    return fitted(width, height, (1.15, 1.07, 1, 0.92, 0.85, 1), fill).pages
