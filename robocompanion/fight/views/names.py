"""Fits users' names into the lines that the rules have worded.

A log keeps its lines as sentences, so the names, which the battle knows, are looked up in them. Nothing else is.
"""

from dataclasses import replace
from typing import Any

from robocompanion.core.rules.battle import Battle
from robocompanion.core.rules.events import Event
from robocompanion.core.words import isolated, with_isolated

_LONGEST_NAME = 24


def worded(line: str, battle: Battle[Any], *others: str) -> str:
    """Return a line as it is shown or copied, with the names of the units and sides, and any `others`, isolated."""
    if isolated(line) == line:  # Nothing in it is written from the right.
        return line
    return with_isolated(line, (*(unit.name for unit in battle.units), *battle.sides, *others))


def shown(event: Event, battle: Battle[Any]) -> Event:
    """Return the event with its lines `worded`."""
    text, *detail = (worded(line, battle, event.function) for line in (event.text, *event.detail))
    return event if (text, *detail) == (event.text, *event.detail) else replace(event, text=text, detail=tuple(detail))


def in_brief(event: Event, battle: Battle[Any]) -> Event:
    """Return the event as it is `shown`, with long names cut short, so that its line keeps room for what happened."""
    event = shown(event, battle)
    text = event.text
    # A line that has been undone may name a unit that has yet to join.
    names = (battle.units[index].name for index in event.units if index < len(battle.units))
    for name in sorted((name for name in names if len(name) > _LONGEST_NAME), key=len, reverse=True):
        number = name.rpartition(" ")[2]
        text = text.replace(name, f"{name[: _LONGEST_NAME - 8].rstrip()}…{f' {number}' * number.isdecimal()}")
    return event if text == event.text else replace(event, text=text)
