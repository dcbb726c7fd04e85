"""A mission as it is stored, edited in the window and written in a mission file. The keys are the file's own."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, ConfigDict, Discriminator, Field, Tag

from robocompanion.core.sheets.sheet import Model

MAX_RULES = 200  # In any one list of a mission.
MAX_TURN = 999


def _listed(value: object) -> object:
    return (value,) if isinstance(value, str) else value


# A name is a pilot's, a machine's or a side's. Without a number it means all of a unit's copies.
Names = Annotated[tuple[str, ...], Field(max_length=MAX_RULES), BeforeValidator(_listed)]
TurnNumber = Annotated[int, Field(ge=1, le=MAX_TURN)]


def _by_key(noun: str, *keys: str) -> Discriminator:
    """Tell the members of a union apart by the one of `keys` that each has."""

    def key_of(value: Any) -> str | None:
        fields = vars(value) if isinstance(value, Model) else value if isinstance(value, dict) else ()
        return next((key for key in keys if key in fields), None)

    message = f"{noun} needs one of these keys: {', '.join(keys)}"
    return Discriminator(key_of, custom_error_type="no_kind", custom_error_message=message)


class _Condition(Model):
    # For a condition that is an objective:
    label: str = ""  # What it is called in the fight, in place of our wording.
    secret: bool = False  # Whether the players are kept from knowing it.


class TurnStarts(_Condition):
    turn_starts: TurnNumber


class TurnEnds(_Condition):
    turn_ends: TurnNumber


class Out(_Condition):
    out: Names
    count: Annotated[int, Field(ge=1)] | None = None  # How many of them. By default, all.


class Below(_Condition):
    """Any of those named is at or under `percent` of its armor, or whichever gauge first puts it out."""

    below: Names
    percent: Annotated[float, Field(ge=0, le=100)]


class Meets(_Condition):
    """One of these has attacked one of those, or the other way round."""

    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)
    meets: Names
    other: Names = Field(validation_alias="and", serialization_alias="and")


class RefereeButton(_Condition):
    """The referee has pressed the button with this label."""

    referee: str


_SIMPLE_KEYS = ("turn_starts", "turn_ends", "out", "below", "meets", "referee")
_Simple = (
    Annotated[TurnStarts, Tag("turn_starts")]
    | Annotated[TurnEnds, Tag("turn_ends")]
    | Annotated[Out, Tag("out")]
    | Annotated[Below, Tag("below")]
    | Annotated[Meets, Tag("meets")]
    | Annotated[RefereeButton, Tag("referee")]
)
SimpleCondition = Annotated[_Simple, _by_key("A condition", *_SIMPLE_KEYS)]


def _flattened(value: object) -> object:
    """Put the conditions of an `all` within an `all` in its place, which means the same."""
    while isinstance(value, list) and any(_is_all(each) for each in value):
        value = [part for each in value for part in (each["all"] if _is_all(each) else [each])]
    return value


def _is_all(value: Any) -> bool:
    return isinstance(value, dict) and value.keys() == {"all"} and isinstance(value["all"], list)


class All(_Condition):
    all: Annotated[tuple[SimpleCondition, ...], Field(max_length=MAX_RULES), BeforeValidator(_flattened)]


CONDITION_KEYS = (*_SIMPLE_KEYS, "all")
Condition = Annotated[_Simple | Annotated[All, Tag("all")], _by_key("A condition", *CONDITION_KEYS)]


class Say(Model):
    say: str
    by: Names = ()  # With nobody, it is the referee's narration.


class Arrive(Model):
    """Those named take the field, whether they are waiting or out."""

    arrive: Names


class Retreat(Model):
    retreat: Names


class Defect(Model):
    change_sides: Names


class GiveOrder(Model):
    order: str  # As the referee would type it: "armor +3", "Smoke, -1 die for 2 turns".
    who: Names = ()


class Win(Model):
    win: Literal[True] | str  # Text names the ending.


class Lose(Model):
    lose: Literal[True] | str


EFFECT_KEYS = ("say", "arrive", "retreat", "change_sides", "order", "win", "lose")
Effect = Annotated[
    Annotated[Say, Tag("say")]
    | Annotated[Arrive, Tag("arrive")]
    | Annotated[Retreat, Tag("retreat")]
    | Annotated[Defect, Tag("change_sides")]
    | Annotated[GiveOrder, Tag("order")]
    | Annotated[Win, Tag("win")]
    | Annotated[Lose, Tag("lose")],
    _by_key("An effect", *EFFECT_KEYS),
]


class MissionEvent(Model):
    when: Condition
    then: Annotated[tuple[Effect, ...], Field(max_length=MAX_RULES)]
    repeat: bool = False  # Whether it fires each time that its condition comes true, and not only the first.


class Behavior(Model):
    hunts: Names = ()  # It goes for these while any is in sight.
    guards: Names = ()  # It steps in for these where the game allows, and goes for whoever threatens them.
    holds_fire: bool = False
    cannot_be_destroyed: bool = False
    tactics: str = ""  # By default, its side's.


class Mission(Model):
    briefing: str = ""
    waiting: Names = ()  # Off the field until an event brings them.
    allies: Names = ()  # Of the party's side, but played by the tactics.
    start: Annotated[tuple[GiveOrder, ...], Field(max_length=MAX_RULES)] = ()  # Given as the first turn starts.
    win: Annotated[tuple[Condition, ...], Field(max_length=MAX_RULES)] = ()  # Any one of these.
    lose: Annotated[tuple[Condition, ...], Field(max_length=MAX_RULES)] = ()
    event: Annotated[tuple[MissionEvent, ...], Field(max_length=MAX_RULES)] = ()
    behavior: Annotated[dict[str, Behavior], Field(max_length=MAX_RULES)] = {}


NO_MISSION = Mission()


def written_events(mission: Mission) -> tuple[MissionEvent, ...]:
    """Return the mission's events, after one that gives the orders that it starts with."""
    opening = (MissionEvent(when=TurnStarts(turn_starts=1), then=mission.start),) if mission.start else ()
    return *opening, *mission.event


def parts_of(condition: Condition) -> list[SimpleCondition]:
    """Return the simple conditions that must all hold for this one to."""
    return list(condition.all) if isinstance(condition, All) else [condition]


def all_conditions(mission: Mission) -> list[SimpleCondition]:
    whole = (*mission.win, *mission.lose, *(event.when for event in mission.event))
    return [part for each in whole for part in parts_of(each)]
