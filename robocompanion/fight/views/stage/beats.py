"""Beats: the steps in which the stage plays a fight. Units are numbered as in the view that holds the beats."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from robocompanion.core.rules.cards import Gauge
from robocompanion.core.rules.events import Dice, Score
from robocompanion.core.words import signed


class Act(Enum):
    """What a beat shows."""

    LINE_UP = auto()
    BRIEFING = auto()
    PHASE = auto()  # Or a turn.
    ARRIVAL = auto()
    SPEECH = auto()
    ATTACK = auto()  # It is declared. The blow itself is a HIT or a MISS.
    CUT_IN = auto()
    AID = auto()
    GUARD = auto()
    STEP_IN = auto()
    ROLL = auto()
    HIT = auto()
    MISS = auto()
    NOTE = auto()  # A word over a unit: an effect, a move, a check's result.
    POWER = auto()
    TRANSFORM = auto()
    FALL = auto()
    RETREAT = auto()
    RESULT = auto()


class Status(NamedTuple):
    """How a unit stands at one beat."""

    side: int
    gauges: tuple[Gauge, ...]  # None of them, while its stats are unknown.
    out: str = ""
    present: bool = True
    taken: int = 0  # The damage that it has been seen to take.
    outcome: str = ""  # The word for how it went out, once it has.

    @property
    def vital(self) -> Gauge | None:
        """The gauge whose loss destroys it."""
        return next((each for each in self.gauges if each.fatal and each.maximum), None)

    @property
    def fate(self) -> str:
        """How it went out, such as "Destroyed" or "Ejected". Empty while it fights."""
        return (self.outcome or self.out).capitalize() if self.out else ""

    @property
    def wrecked(self) -> bool:
        return self.out in ("destroyed", "dead", "killed")

    def hurt(self, usual_armor: int) -> int:
        """How hurt it looks, from 0 to 3. One whose stats are unknown is judged as if it had the `usual_armor`."""
        vital = self.vital
        lost = 1 - vital.value / vital.maximum if vital and vital.maximum else self.taken / usual_armor * 0.75
        return (lost > 0) + (lost >= 0.4) + (lost >= 0.7)


class ShownRoll(NamedTuple):
    unit: int
    label: str
    dice: Dice | None
    score: Score | None
    judged: bool = False  # Whether the score has its modifiers and the number needed.
    earlier: bool = False  # Whether it is of the strike that this one answers.


class SceneMark(NamedTuple):
    """What has become of a unit in this scene, in a word and perhaps a number."""

    unit: int
    word: str
    tone: str = "text"  # One of the theme's, or "critical" or "overwhelming".
    change: int = 0  # What it has gained or lost.
    gauge: str = ""  # Of what, unless it is damage.
    settles: bool = True  # False for a step on the way, such as taking a guard.
    form: str = ""  # What it has transformed by.

    @property
    def figure(self) -> str:
        return f"{signed(self.change)} {self.gauge}".strip() if self.change else self.form


class Speech(NamedTuple):
    unit: int | None  # None for an unseen voice.
    line: str


class Best(NamedTuple):
    """The best pilot, by what was seen."""

    unit: int
    dealt: int
    kills: int


class SceneResult(NamedTuple):
    text: str
    winner: int
    best: Best | None


@dataclass(frozen=True, slots=True)
class Scene:
    """All that stands on the stage once a beat is over."""

    wings: tuple[tuple[int, ...], ...] = ((), ())  # The units on the left and on the right, the foremost first.
    actor: int | None = None
    targets: tuple[int, ...] = ()
    function: str = ""
    how: str = ""  # An attack's, as in its event. Else "aid" or "power".
    missiles: bool = False
    boosts: tuple[str, ...] = ()  # The seishin that the attacker has just used.
    rolls: tuple[ShownRoll, ...] = ()
    marks: tuple[SceneMark, ...] = ()
    speech: Speech | None = None
    caption: str = ""  # The log's line for the last thing that mattered.
    briefing: str = ""
    result: SceneResult | None = None

    def mark_of(self, unit: int) -> SceneMark | None:
        return next((mark for mark in self.marks if mark.unit == unit), None)

    @property
    def awaited(self) -> tuple[int, ...]:
        """The targets whose fate is still open."""
        return tuple(unit for unit in self.targets if not ((mark := self.mark_of(unit)) and mark.settles))


@dataclass(frozen=True, slots=True)
class Beat:
    act: Act
    was: Scene
    scene: Scene
    before: tuple[Status, ...]
    after: tuple[Status, ...]
    unit: int | None = None  # The one that it happens to.
    by: int | None = None  # The one whose blow or aid it is.
    how: str = ""  # As in its event.
    critical: int = 0
    landing: int = 0  # How many of the scene's last rolls are new.
    title: str = ""  # Of a phase, with the `subtitle` of its turn.
    subtitle: str = ""
    side: int | None = None  # Whose phase it is.


def line_up(statuses: tuple[Status, ...], first: int | None = None) -> Scene:
    """Return the scene in which a few of each side stand ready, with `first` in front."""
    standing = [unit for unit, status in enumerate(statuses) if status.present and not status.out]
    standing.sort(key=lambda unit: unit != first)
    return Scene(tuple(tuple(unit for unit in standing if statuses[unit].side == side)[:4] for side in (0, 1)), first)
