"""Questions: what the rules ask of whoever controls a unit."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from robocompanion.core.rules.fighter import Fighter
from robocompanion.core.words import percent

T = TypeVar("T")
DECLINE_KEY = "0"  # For passing, taking a hit, and any other way of doing nothing.
END_PHASE_KEY = "X"  # No other action ever has it.


@dataclass(frozen=True, slots=True)
class Forecast:
    figures: tuple[tuple[str, str], ...]  # Most telling first: (("hit", "84%"), ("destroy", "42%")).
    chart: Mapping[int, float] = field(default_factory=dict)  # The chance of each amount.
    chart_label: str = "damage"


@dataclass(slots=True)
class Option(Generic[T]):
    """Players see its `note` and `why_not`. Two fields keep an enemy's stats out of those."""

    value: T
    label: str
    note: str = ""  # A few words beside the label: its dice, its cost.
    about: str = ""  # The rule behind it.
    why_not: str = ""  # Why it cannot be chosen. Empty for a legal option.
    group: str = ""  # Options outside the main list, such as "Seishin", are shown compactly under this title.
    unit: Fighter | None = None  # A click on this unit's card picks the option.
    minor: bool = False  # Legal, but no reason to ask: the question is skipped if one other option is legal.
    idle: bool = False  # It only passes the move on, so the player screen leaves it out.
    key: str = ""  # The key of an action that all units share, so that it is the same for each. Idle ones need none.
    forecast: Callable[[], Forecast | None] | None = None
    secret: bool = False  # Its note and forecast are for the referee alone, even once all stats are revealed.
    open_note: str | None = None  # What players see in place of a note that is kept from them.
    why_not_is_secret: bool = False  # They are not told whether it is barred, since an unrevealed enemy decides that.


class Setting(NamedTuple):
    """An option that adjusts a question instead of answering it."""

    label: str
    group: str
    change: Callable[[], None]
    on: bool = False
    about: str = ""
    unit: Fighter | None = None  # A setting that picks a unit is offered on that unit's card, and not in the list.
    minor: bool = True  # False where the setting is reason enough to ask, such as a trait with a cost.
    name: str = ""  # What it is always called, where its label also says how it stands.


@dataclass(slots=True)
class Question(ABC, Generic[T]):
    """Cheap to make: the simulator answers by its type, and only a window calls the methods."""

    unit: Any  # The Fighter whose side decides. Subclasses narrow the type.

    @abstractmethod
    def prompt(self) -> str: ...

    def referees_prompt(self) -> str:
        """The prompt with any figure that `prompt`, which players see, leaves out for an unrevealed enemy."""
        return self.prompt()

    @abstractmethod
    def options(self) -> list[Option[T]]:
        """Worked out from the battle as it is now, since the referee can change it while we wait."""

    def settings(self) -> list[Setting]:
        return []

    @property
    def aims(self) -> bool:
        """Whether the answer decides whom the unit's own move goes for. A hunter then sees only its prey."""
        return False

    def shielded_by(self, guards: Sequence[Any]) -> T | None:
        """The answer by which one of these allies takes an attack in the unit's place, if any of them can."""
        return None


@dataclass(slots=True)
class Pick(Question[T]):
    """A choice that takes no judgment of the battle. Its tactics are `pick_usual`."""

    unit: Fighter
    text: str
    offer: Callable[[], list[Option[T]]]
    switches: Callable[[], list[Setting]] = list
    usual: T | None = None

    def prompt(self) -> str:
        return self.text

    def options(self) -> list[Option[T]]:
        return self.offer()

    def settings(self) -> list[Setting]:
        return self.switches()


# For each type of question, a function that gives the value of a legal option, or a Setting to change first.
Tactics = Mapping[type, Callable[[Any, Random], Any]]
CASUAL = "casual"  # The name of the tactics that play as a relaxed table does.
SHARP = "default"  # The name of those that play as well as we can.


def pick_usual(question: Pick[T], rng: Random) -> T:
    """The `usual` option, or else the first legal one."""
    if question.usual is not None:
        return question.usual
    return next(option.value for option in question.options() if not option.why_not)


def chance_to(outcome: str, chance: float) -> Forecast:
    """A forecast of one figure."""
    return Forecast(((outcome, percent(chance)),))
