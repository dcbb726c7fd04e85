"""The referee's briefing for an encounter: all that is needed to run it on paper."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from robocompanion.core.game import Game
from robocompanion.core.rules.roster import SIDES, Entrant, numbered
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Row, Section
from robocompanion.core.words import capital, counted, isolated
from robocompanion.fight.mission.cast import cast_for
from robocompanion.fight.mission.model import NO_MISSION, Mission
from robocompanion.fight.mission.words import (
    behavior_words,
    condition_words,
    effect_words,
    event_words,
    objective_words,
)
from robocompanion.printing.blocks import band, compact_sections, prose, section_block, start_document, two_ends
from robocompanion.printing.boxes import ACCENT, Box, hairline, stack
from robocompanion.printing.facts import UnitFacts, unit_facts
from robocompanion.printing.flow import Block, Flow
from robocompanion.printing.gauges import gauge_rows
from robocompanion.printing.text import CAPTION, FIGURE, SMALL, STRONG, paragraph


class Briefing(NamedTuple):
    name: str
    roster: Sequence[Entrant]
    sides: tuple[str, str] = SIDES
    notes: str = ""
    problems: Sequence[str] = ()  # Why any unit is left out.
    mission: Mission = NO_MISSION


def _status(entrant: Entrant, turn_name: str) -> str:
    said = ["Ally"] if entrant.ally and not entrant.side else []
    said += ["Hidden"] if entrant.hidden else []
    if entrant.arrives is not None:
        said.append(f"Arrives on {turn_name.lower()} {entrant.arrives}" if entrant.arrives else "Arrives when called")
    return " · ".join(said)


def _mission(mission: Mission, turn: str) -> Iterator[Section]:
    objectives = [
        Row(
            objective_words(each, wins, turn),
            "Secret" if each.secret else "",
            f"{'Win when' if wins else 'Lose if'} {condition_words(each, turn)}.",
        )
        for wins, conditions in ((True, mission.win), (False, mission.lose))
        for each in conditions
    ]
    sections = (
        ("Objectives", objectives),
        ("At the start", [Row("", text=capital(effect_words(each))) for each in mission.start]),
        ("Events", [Row(f"{at + 1}.", text=event_words(each, turn)) for at, each in enumerate(mission.event)]),
        ("Behaviors", [Row("", text=behavior_words(name, each)) for name, each in mission.behavior.items()]),
    )
    return (Section(title, tuple(rows)) for title, rows in sections if rows)


def _house_rules(game: Game, rules: Rules) -> Iterator[Section]:
    changed, usual = [], []
    for each in game.house_rules:
        value = rules[each.name]
        meaning = dict(each.choices).get(value, "")
        row = Row(each.title, text=value) if each.columns else Row(each.title, value, meaning)
        if value != each.default:
            changed.append(row)
        elif not each.columns:  # The usual tables would fill a page.
            usual.append(row)
    for title, rows in (("Changed for this game", changed), ("As usual", usual)):
        if rows:
            yield Section(title, tuple(rows))


def _add_group(flow: Flow, unit: UnitFacts, names: Sequence[str], status: str, above: Box) -> None:
    title = names[0] if len(names) == 1 else f"{isolated(unit.name)} × {len(names)}"
    heading = stack(
        [above, two_ends((title, FIGURE), (unit.cost_and_tier, SMALL), flow.width), hairline(flow.width, ACCENT, 1, 4)]
    )
    gauges = gauge_rows(unit.gauges, flow.column, 8.5) or [paragraph(flow.column, (unit.cannot_fight, SMALL))]
    stats = [Block(Box(), [row], gap=0) for row in compact_sections(unit, flow.column)]
    if len(names) == 1:
        flow.add_columns([Block(Box(), [paragraph(flow.column, (status, CAPTION)), *gauges], gap=2), *stats], heading)
    else:
        flow.add_columns(stats, heading)
        tags = [stack([Box(4), two_ends((name, STRONG), (status, CAPTION), flow.column), Box(2)]) for name in names]
        flow.add_columns([Block(Box(), [tag, *gauges], gap=0) for tag in tags])
    flow.skip(10)


def briefing_pages(
    game: Game, rules: Rules, briefing: Briefing, width: float, height: float, step: Callable[[], object]
) -> list[Box]:
    """Lay out a briefing, and call `step` after each unit."""
    flow = Flow(width, height)
    versus = " against ".join(map(isolated, briefing.sides))
    start_document(flow, f"{game.title} · Briefing", briefing.name.strip() or "Unnamed encounter", versus)
    mission, turn_name = briefing.mission, game.combat.battle_type.turn_name
    texts = (("Read out", mission.briefing), ("Notes", briefing.notes), ("Left out", "\n".join(briefing.problems)))
    for title, text in texts:
        if text.strip():
            flow.add(prose(title, text, width))
    for section in _mission(mission, turn_name):
        flow.add(section_block(section, width))
    copies = cast_for(mission, numbered(briefing.roster), briefing.sides)
    named = [(copy.but(name=entrant.name), copy) for entrant, copy in zip(briefing.roster, copies, strict=True)]
    for side, title in enumerate(briefing.sides):
        members = [(entrant, copy.name) for entrant, copy in named if entrant.side == side]
        above = band(f"Side {side + 1}", title, counted(len(members), "unit"), width)
        if not members:
            flow.add_columns([], above)
        for entrant, group in groupby(members, key=lambda member: member[0]):
            names = [name for _, name in group]
            status = _status(entrant, turn_name)
            _add_group(flow, unit_facts(game, rules, entrant), names, status, above)
            above = Box()
            for _ in names:
                step()
    sections = [section_block(section, flow.column) for section in _house_rules(game, rules)]
    flow.add_columns(sections, band("Rules", "House rules in force", "", width))
    return flow.pages
