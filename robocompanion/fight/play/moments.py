"""The moments of a fight, and the takes that were set aside when the referee played on from an earlier one."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Annotated

from pydantic import Field

from robocompanion.core.rules.events import Event
from robocompanion.core.sheets.sheet import Model
from robocompanion.fight.play.requests import Input


class Moment(Model):
    """One undoable step. Finished actions are kept as results, so a later fix to the rules cannot rewrite them."""

    label: str
    checkpoint: str  # The battle before the action that is still open.
    inputs: tuple[Input, ...] = ()  # What that action has been given so far, the app's own dice included.
    events: tuple[Event, ...] = ()  # What this moment adds to the log.
    enemy_phase: bool = False  # Whether tactics are playing the enemy phase, and have only stopped for the players.
    ends_phase: bool = False  # Whether that phase ran to its end here, rather than the referee breaking it off.


class Take(Model):
    """Play that other play has displaced. The moment that it follows may be in another take."""

    after: str  # That moment's id.
    start: Annotated[int, Field(ge=1)]  # The position of its first moment.
    moments: Annotated[tuple[Moment, ...], Field(min_length=1)]

    def holds(self, moment_id: str) -> bool:
        return any(id_of(moment, position) == moment_id for position, moment in enumerate(self.moments, self.start))


def id_of(moment: Moment, position: int) -> str:
    """Return an id that a moment has in every copy of its fight."""
    inputs = [each.model_dump_json(exclude_defaults=True) for each in moment.inputs]
    return sha256(f"{position} {moment.checkpoint} {inputs}".encode()).hexdigest()[:16]


def set_aside(moments: Sequence[Moment], position: int) -> tuple[Take, ...]:
    """Return the moments after a position as one take, or no take if there are none."""
    later = tuple(moments[position + 1 :])
    return (Take(after=id_of(moments[position], position), start=position + 1, moments=later),) if later else ()


def takes_after(takes: Sequence[Take], moments: Sequence[Moment], position: int) -> list[Take]:
    """Return the takes that go on from the moment at this position."""
    return [each for each in takes if each.start == position + 1 and each.after == id_of(moments[position], position)]
