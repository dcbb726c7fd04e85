"""A mission's conditions, effects and behaviors as sentences."""

from collections.abc import Sequence

from robocompanion.core.words import capital, series
from robocompanion.fight.mission import model
from robocompanion.fight.mission.cast import SIDE_NAMES
from robocompanion.fight.mission.model import Behavior, Condition, Effect, MissionEvent


def listed(names: Sequence[str], joint: str = "and") -> str:
    """List units and sides in a sentence, such as "Noor, Bram and the enemies"."""
    worded = [f"the {name.lower()}" if name.lower() in SIDE_NAMES else name for name in names]
    return series(worded, joint) if names else "nobody"


def is_plural(names: Sequence[str]) -> bool:
    return len(names) > 1 or [name.lower() for name in names] == [SIDE_NAMES[1]]


def condition_words(condition: Condition, turn: str) -> str:
    """Return a clause to follow "when". `turn` is the game's word for a turn."""
    match condition:
        case model.TurnStarts():
            return f"{turn.lower()} {condition.turn_starts} starts"
        case model.TurnEnds():
            return f"{turn.lower()} {condition.turn_ends} ends"
        case model.Out(count=None):
            return f"{listed(condition.out)} {'are' if is_plural(condition.out) else 'is'} out"
        case model.Out():
            return f"{condition.count} of {listed(condition.out)} {'is' if condition.count == 1 else 'are'} out"
        case model.Below():
            return f"{_any_of(condition.below)} falls to {condition.percent:g}%"
        case model.Meets():
            return f"{_any_of(condition.meets)} meets {_any_of(condition.other)}"
        case model.RefereeButton():
            return f"the referee calls “{condition.referee}”"
        case model.All():
            return " and ".join(condition_words(each, turn) for each in condition.all)


def ending_words(condition: Condition, turn: str) -> str:
    """Return the name of the ending that a condition brings."""
    return capital(
        condition.referee if isinstance(condition, model.RefereeButton) else condition_words(condition, turn)
    )


def _any_of(names: Sequence[str]) -> str:
    return ("one of " if names and names[0].lower() in SIDE_NAMES else "") + listed(names, "or")


def objective_words(condition: Condition, wins: bool, turn: str) -> str:
    """Say what the party must do about a condition that `wins` or loses the mission."""
    match condition:
        case _ if condition.label:
            return condition.label
        case model.TurnStarts() | model.TurnEnds():
            return f"{'Hold until' if wins else 'Win before'} {condition_words(condition, turn)}"
        case model.Out(count=None):
            return f"{'Defeat' if wins else 'Protect'} {listed(condition.out)}"
        case model.Out():
            return f"{'Defeat' if wins else 'Do not lose'} {condition.count} of {listed(condition.out)}"
        case model.Below() if wins:
            return f"Bring {_any_of(condition.below)} down to {condition.percent:g}%"
        case model.Below():
            return f"Keep {listed(condition.below)} above {condition.percent:g}%"
        case model.RefereeButton():
            return condition.referee if wins else f"Avoid: {condition.referee}"
    return f"{'Win when' if wins else 'Lose if'} {condition_words(condition, turn)}"


def effect_words(effect: Effect) -> str:
    match effect:
        case model.Say():
            return f"{listed(effect.by)} says “{effect.say}”" if effect.by else f"read out “{effect.say}”"
        case model.Arrive():
            return f"bring in {listed(effect.arrive)}"
        case model.Retreat():
            return f"withdraw {listed(effect.retreat)}"
        case model.Defect():
            return f"move {listed(effect.change_sides)} to the other side"
        case model.GiveOrder():
            return f"order “{effect.order}”" + (f" for {listed(effect.who)}" if effect.who else "")
        case model.Win():
            return "the party wins" + (f" ({effect.win})" if isinstance(effect.win, str) else "")
        case model.Lose():
            return "the party loses" + (f" ({effect.lose})" if isinstance(effect.lose, str) else "")


def trigger_words(event: MissionEvent, turn: str) -> str:
    lead = "Each time" if event.repeat else "When"
    when = condition_words(event.when, turn)
    if event.repeat and isinstance(event.when, model.TurnStarts | model.TurnEnds):
        lead, when = "When", f"{when}, and likewise each later one"
    return f"{lead} {when}"


def outcome_words(event: MissionEvent) -> str:
    return "; ".join(map(effect_words, event.then)) or "nothing"


def event_words(event: MissionEvent, turn: str) -> str:
    return f"{trigger_words(event, turn)}: {outcome_words(event)}"


def behavior_words(name: str, behavior: Behavior) -> str:
    words = [f"hunts {listed(behavior.hunts)}"] if behavior.hunts else []
    words += [f"guards {listed(behavior.guards)}"] if behavior.guards else []
    words += ["holds fire"] if behavior.holds_fire else []
    words += ["cannot be destroyed"] if behavior.cannot_be_destroyed else []
    words += [f"plays {behavior.tactics} tactics"] if behavior.tactics else []
    return f"{capital(listed([name]))}: {', '.join(words) or 'as usual'}"
