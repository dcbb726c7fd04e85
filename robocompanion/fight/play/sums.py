"""The sums of rolls and hits in words, from the scores that events carry."""

from robocompanion.core.rules.events import MOOT, Event, Kind, Score
from robocompanion.core.sums import added
from robocompanion.core.words import numeral


def after_dice(score: Score) -> str:
    """Say what is done to the dice, such as "× 10 + 6 (Bonus) = 156". It is empty where they are the total."""
    steps = " ".join(filter(None, (f"× {score.times}" if score.times > 1 else "", added(score.modifiers))))
    return steps and f"{steps} = {numeral(score.total)}"


def sums(event: Event) -> str:
    """Return the arithmetic that follows an event's text in the log. Give it only an event that its reader may know."""
    if event.kind is Kind.ROLL:
        return "".join(_of_roll(score, event.how == MOOT) for score in event.scores)
    said = [" against ".join(numeral(score.total) for score in event.scores)] if event.scores[1:] else []
    if event.parts[1:]:
        (label, first), *rest = event.parts
        said.append(f"{first} ({label}) {added(rest)}")
    return " · ".join(filter(None, said))


def told_in_full(event: Event) -> str:
    """Return an event's text with its sums."""
    said = sums(event)
    return f"{event.text}{' ' if event.kind is Kind.ROLL else ': '}{said}" if said else event.text


def _of_roll(score: Score, moot: bool) -> str:
    needed = "" if score.needed is None else f"needs {numeral(score.needed)}"
    asides = [f"· {each}" for each in (needed, "could not matter" if moot else "") if each]
    return " ".join(filter(None, (after_dice(score), *asides)))
