"""The migration of logs from before 0.3.0, whose events were only words and a tone.

It recovers what the stage and the careers need: rolls, hits, units that went out, and which events belong together.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from robocompanion.core.rules.events import Event, Kind, Score
from robocompanion.fight.play.moments import Moment

_ROLL = re.compile(r".*? rolls (.*?)(?:: (\d{1,9})( success(?:es)?)?)?", re.DOTALL)
_DAMAGE = re.compile(r"(?:(.*) hits .* for|.* takes) (\d{1,9}) damage\b.*", re.DOTALL)
_OUTRIGHT = re.compile(r"No armor saves .* from (.*)", re.DOTALL)
_EJECTING = "a Pilot Check to get out"  # This roll comes between a strike's last hit and its wreck.
_OUT = re.compile(r".* (?:is|has) (destroyed|fled|surrendered|dead|killed|unconscious)", re.DOTALL)


def with_typed_events(moments: Sequence[Moment]) -> tuple[Moment, ...]:
    """A fight's moments with their events typed and grouped. Those of a later version are returned as they are."""
    if any(event.kind is not Kind.OTHER for moment in moments for event in moment.events):
        return tuple(moments)
    # The groups count down from -1, since the fight will count its next strikes up from 1.
    migrated, strike, decided = [], -1, False
    for moment in moments:
        events = []
        for event in map(_typed, moment.events):
            if event.tone == "heading" or (event.kind is Kind.ROLL and decided and event.function != _EJECTING):
                strike, decided = strike - 1, False
            decided |= event.tone in ("hit", "miss", "good", "out")
            events.append(replace(event, strike=0 if event.tone == "referee" else strike))
        migrated.append(moment.but(events=tuple(events)))
        if not moment.inputs:  # Its action is finished.
            strike, decided = strike - 1, False
    return tuple(migrated)


def _typed(event: Event) -> Event:
    if not event.units:
        return event
    first, last = event.units[0], event.units[-1]
    if event.tone == "roll" and (roll := _ROLL.fullmatch(event.text)):
        scores = (Score(first, int(roll[2]), successes=bool(roll[3])),) if roll[2] else ()
        return replace(event, kind=Kind.ROLL, actor=first, function=roll[1], scores=scores)
    if event.tone == "hit" and len(event.units) == 2 and (hit := _DAMAGE.fullmatch(event.text)):
        return replace(event, kind=Kind.HIT, actor=first, targets=(last,), function=hit[1] or "", amount=int(hit[2]))
    if event.tone == "hit" and len(event.units) == 2 and (kill := _OUTRIGHT.fullmatch(event.text)):
        return replace(event, kind=Kind.HIT, actor=first, targets=(last,), function=kill[1])
    if event.tone in ("out", "referee") and (out := _OUT.fullmatch(event.text)):
        return replace(event, kind=Kind.OUT, actor=first, how=out[1])
    return event
