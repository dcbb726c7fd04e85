"""The rules in force on one page, in the largest type that fits."""

from robocompanion.core.game import AnyGame
from robocompanion.core.house_rules import Rules
from robocompanion.exchange.printing.blocks import section_block, start_document
from robocompanion.exchange.printing.boxes import Box
from robocompanion.exchange.printing.flow import Flow, fitted

_SCALES = [percent / 100 for percent in range(130, 65, -4)]


def reference_pages(game: AnyGame, rules: Rules, width: float, height: float) -> list[Box]:
    sections = game.reference(rules)

    def fill(flow: Flow) -> None:
        start_document(flow, "Rules reference", game.title)
        flow.add_columns([section_block(section, flow.column) for section in sections])

    return fitted(width, height, _SCALES, fill).pages
