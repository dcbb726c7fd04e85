"""A fight in review: how each unit did, the referee's notes, and the log to post."""

import re

from robocompanion.core.markdown import as_markdown_line
from robocompanion.core.rules.cards import Gauge
from robocompanion.core.rules.events import Event, Kind
from robocompanion.core.rules.fighter import WAITING, Fighter
from robocompanion.core.words import isolated
from robocompanion.fight.play.history import Fight
from robocompanion.fight.play.sums import told_in_full
from robocompanion.fight.views.deeds import damage_taken, deeds_in
from robocompanion.fight.views.names import shown, worded
from robocompanion.fight.views.players import seen, told
from robocompanion.fight.views.referee import figure_of, heading

COLUMNS = ("Unit", "Side", "Fate", "Dealt", "Taken", "Kills", "Left")


def by_side(fight: Fight) -> list[Fighter]:
    return sorted(fight.battle.units, key=lambda unit: unit.side)


def unit_reports(fight: Fight, for_players: bool = False) -> list[tuple[str, ...]]:
    """Return a row of COLUMNS for each unit.

    Damage is as it was announced, as in recaps and on the stage. What a unit really lost would tell how much it had.
    """
    battle = fight.battle
    units = [unit for unit in battle.units if seen(unit) or not for_players]
    log = list(told(fight.log(), battle) if for_players else fight.log())
    deeds, taken = deeds_in(log, [fight.setup.roster[unit.entry].side for unit in units]), damage_taken(log)
    outright = [each for each in deeds.exits if each.outright and each.shot_down]
    rows: list[tuple[str, ...]] = []
    for number, unit in sorted(enumerate(units), key=lambda each: each[1].side):
        gauges = fight.game.combat.card(battle, unit).gauges if unit.revealed or not for_players else ()
        left = ", ".join(f"{gauge.label} {figure_of(gauge)}" for gauge in gauges if _lasts(gauge))
        fate = "in reserve" if unit.out == WAITING else unit.outcome or "standing"
        dealt = _damage(deeds.dealt(number), fatal=sum(each.by == number for each in outright))
        took = _damage(taken[number], fatal=sum(each.unit == number for each in outright))
        side = "Ally" if unit.ally and unit.side == 0 else battle.sides[unit.side]
        rows.append((unit.name, side, fate, dealt, took, str(deeds.kills(number)), left))
    return rows


def _damage(amount: int, fatal: int) -> str:
    """Word a total of damage, such as "5 + 1 fatal". A `fatal` hit kills with no damage roll, and so adds none."""
    if not fatal:
        return str(amount)
    return f"{amount} + {fatal} fatal" if amount else f"{fatal} fatal"


def _lasts(gauge: Gauge) -> bool:
    """Whether it still means something after the fight, as armor does and this turn's attacks do not."""
    return gauge.maximum != 0 and bool(gauge.carries or gauge.fatal)


def notes(fight: Fight) -> str:
    """Return the encounter's notes, and then the referee's lines of the log that are about no unit."""
    written = (worded(each.text, fight.battle) for each in fight.log() if each.tone == "referee" and not each.units)
    return "\n\n".join(filter(None, (fight.setup.notes.strip(), "\n".join(written))))


def markdown(fight: Fight, name: str, for_players: bool) -> str:
    lines = [f"# {as_markdown_line(name)}", "", f"**{as_markdown_line(heading(fight))}**", ""]
    if fight.setup.notes.strip() and not for_players:
        lines += [as_markdown_line(fight.setup.notes), ""]
    rows = [COLUMNS, *unit_reports(fight, for_players)]
    table = [f"| {' | '.join(isolated(as_markdown_line(cell)) for cell in row)} |" for row in rows]
    lines += [table[0], "|---" * len(COLUMNS) + "|", *table[1:], ""]
    log = (shown(event, fight.battle) for event in fight.log())
    for event in told(log, fight.battle) if for_players else log:
        lines += _entry(event)
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip() + "\n"


def _entry(event: Event) -> list[str]:
    if event.tone == "heading":
        return ["", f"## {as_markdown_line(event.text)}", ""]
    faces = f" ({' '.join(map(str, event.dice.faces))})" if event.dice else ""
    text = told_in_full(event) if event.kind is Kind.ROLL else event.text  # Any other has its sums in its detail.
    return [f"- {as_markdown_line(text)}{faces}", *(f"  - {as_markdown_line(line)}" for line in event.detail)]
