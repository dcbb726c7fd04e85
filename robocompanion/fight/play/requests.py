"""What a fight waits for, and the inputs that answer it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress, repeat
from math import ceil
from typing import Annotated, Any, Literal

from pydantic import Field

from robocompanion.core.errors import UserError
from robocompanion.core.rules.events import MOOT, Dice, Event, Kind, Score
from robocompanion.core.rules.fighter import Fighter
from robocompanion.core.rules.questions import Option, Question, Setting
from robocompanion.core.rules.table import Terms
from robocompanion.core.sheets.sheet import Model
from robocompanion.core.sums import Part, arithmetic, total
from robocompanion.core.words import counted
from robocompanion.fight.mission.orders import MissionOverride
from robocompanion.fight.orders.overrides import Override


class Picked(Model):
    kind: Literal["picked"] = "picked"
    index: int  # Among the question's options, then its settings.
    label: str


class Rolled(Model):
    kind: Literal["rolled"] = "rolled"
    faces: tuple[int, ...] = ()
    successes: int | None = None  # Typed instead of the faces.
    total: int | None = None  # Typed instead of the faces, where the roll is `summed`.


class Numbered(Model):
    kind: Literal["number"] = "number"
    value: int


Answer = Picked | Rolled | Numbered
Input = Annotated[Answer | Override | MissionOverride, Field(discriminator="kind")]


@dataclass(frozen=True, slots=True)
class Choice:
    unit: Fighter
    question: Question[Any]
    options: list[Option[Any]]
    settings: list[Setting]

    @property
    def entries(self) -> list[Option[Any] | Setting]:
        return [*self.options, *self.settings]

    def pick(self, entry: Option[Any] | Setting) -> Picked:
        index = next(index for index, each in enumerate(self.entries) if each is entry)
        return Picked(index=index, label=entry.label)

    def found_again(self, stored: Picked) -> Picked:
        """Find a stored pick by its label, since a later version may have added options before it."""
        labels = [entry.label for entry in self.entries]
        moved = stored.label in labels and labels[stored.index : stored.index + 1] != [stored.label]
        return stored.but(index=labels.index(stored.label)) if moved else stored

    def entry_for(self, value: object) -> Option[Any] | Setting:
        """Return the legal option or the setting that tactics mean by this value."""
        if isinstance(value, Setting):
            return next(setting for setting in self.settings if setting.label == value.label)
        return next(option for option in self.options if option.value == value and not option.why_not)

    def check(self, answer: Answer) -> None:
        entries = dict(enumerate(self.entries))
        if (
            not isinstance(answer, Picked)
            or (entry := entries.get(answer.index)) is None
            or entry.label != answer.label
        ):
            raise UserError("That is not one of the options.")
        if isinstance(entry, Option) and entry.why_not:
            raise UserError(entry.why_not)


@dataclass(frozen=True, slots=True)
class Roll:
    unit: Fighter
    label: str
    count: int
    sides: int
    hits: range | None
    why: tuple[Part, ...]
    needs_faces: bool
    secret: bool
    summed: bool = False  # Whether the sum of the faces will do.
    terms: Terms = Terms()  # noqa: RUF009 - it cannot be changed
    success_name: str = "success"  # As in `Battle`.

    @property
    def succeeds_on(self) -> str:
        """The faces that succeed, such as "4 or less"."""
        hits = self.hits or ()
        if len(hits) < 2:
            return "".join(map(str, hits))
        if len(hits) == self.sides:
            return "any face"
        return f"{hits[-1]} or less" if hits[0] == 1 else f"{hits[0]} or more"

    @property
    def adds(self) -> tuple[Part, ...]:
        return tuple(part for part in self.terms.adds if part[1])

    @property
    def reach(self) -> range:
        """What the dice alone can come to."""
        kept = self.terms.keep or self.count
        if self.hits is None:
            return range(kept, kept * self.sides + 1)
        return range(kept if len(self.hits) == self.sides else 0, kept + 1 if self.hits else 1)

    @property
    def needed_of_dice(self) -> int | None:
        """The least that the dice alone must come to."""
        needed = self.terms.needed
        return None if needed is None else ceil((needed - total(self.adds)) / self.terms.times)

    @property
    def cannot_matter(self) -> bool:
        """Whether the same will happen whatever the dice show."""
        least, reach = self.needed_of_dice, self.reach
        decided = self.terms.pass_or_fail and least is not None and least not in reach[1:]
        return self.terms.moot or decided or (len(reach) == 1 and not self.needs_faces)

    @property
    def open_terms(self) -> bool:
        """Whether the players know all that the number needed comes from."""
        return all(each.revealed and not each.hidden for each in self.terms.against)

    @property
    def needless(self) -> bool:
        """Whether nobody need be asked for it. A player still is, where not to ask would give a stat away."""
        return self.cannot_matter and (self.open_terms or self.unit.side != 0)

    def successes(self, rolled: Rolled) -> int:
        return sum(face in (self.hits or ()) for face in rolled.faces) if rolled.successes is None else rolled.successes

    def dice(self, rolled: Rolled) -> Dice | None:
        lit = () if self.hits is None else tuple(face in self.hits for face in rolled.faces)
        return Dice(self.sides, rolled.faces, lit, self._kept(rolled.faces)) if rolled.faces else None

    def _kept(self, faces: Sequence[int]) -> tuple[bool, ...]:
        if not 0 < self.terms.keep < len(faces):
            return ()
        places = range(len(faces))
        best = sorted(places, key=faces.__getitem__, reverse=not self.terms.lowest)[: self.terms.keep]
        return tuple(place in best for place in places)

    def score(self, rolled: Rolled) -> Score | None:
        """Return what the roll comes to, unless its faces are only read one by one."""
        terms, counts = self.terms, self.hits is not None
        if counts:
            dice = min(self.successes(rolled), self.reach[-1])
        elif self.summed or self.count == 1 or terms.keep:
            dice = rolled.total or sum(compress(rolled.faces, self._kept(rolled.faces) or repeat(True)))
        else:
            return None
        against = tuple(each.id for each in terms.against if terms.needed is not None)
        return Score(self.unit.id, dice, self.adds, terms.needed, successes=counts, times=terms.times, against=against)

    def rolled_text(self, score: Score) -> str:
        """Say what the dice alone came to."""
        return counted(score.rolled, self.success_name) if score.successes else str(score.rolled)

    def event(self, rolled: Rolled, unseen: Sequence[int]) -> Event:
        """Make the roll's event. Players hear of it only once they see the `unseen` units that it is for."""
        text, score = f"{self.unit.name} rolls {self.label}", self.score(rolled)
        pool = f"{self.count}d{self.sides}" + (f", succeeding on {self.succeeds_on}" if self.hits else "")
        return Event(
            text=text if score is None else f"{text}: {self.rolled_text(score)}",
            units=(self.unit.id, *unseen),
            detail=(f"{pool}: {arithmetic(self.why)}" if self.why else pool,),
            tone="roll",
            dice=self.dice(rolled),
            secrecy="referee" if self.secret else "open",
            kind=Kind.ROLL,
            actor=self.unit.id,
            function=self.label,
            how=MOOT if self.cannot_matter and self.open_terms else "",
            scores=(score,) if score else (),
        )

    def check(self, answer: Answer) -> None:
        dice = counted(self.count, "die", "dice")
        if not isinstance(answer, Rolled):
            raise UserError(f"This needs a roll of {dice}.")
        if (answer.successes is not None and self.needs_faces) or (answer.total is not None and not self.summed):
            raise UserError(f"This roll needs the face of each die: type {counted(self.count, 'number')}.")
        if answer.total is not None:
            if not self.count <= answer.total <= self.count * self.sides:
                raise UserError(f"{self.count}d{self.sides} comes to {self.count} to {self.count * self.sides}.")
        elif answer.successes is not None:
            if not 0 <= answer.successes <= self.count:
                raise UserError(f"With {dice} there can be 0 to {counted(self.count, self.success_name)}.")
        elif len(answer.faces) != self.count:
            raise UserError(f"That is {counted(len(answer.faces), 'face')}, but the roll has {dice}.")
        for face in answer.faces:
            if not 1 <= face <= self.sides:
                raise UserError(f"A d{self.sides} has no {face}.")


@dataclass(frozen=True, slots=True)
class Number:
    unit: Fighter
    prompt: str
    low: int
    high: int
    default: int

    def check(self, answer: Answer) -> None:
        if not isinstance(answer, Numbered) or not self.low <= answer.value <= self.high:
            raise UserError(f"This needs a number from {self.low} to {self.high}.")


@dataclass(frozen=True, slots=True)
class Idle:
    """The battle is over, or has only one side. Overrides and checks still work."""

    unit: None = None

    def check(self, answer: Answer) -> None:
        raise UserError("The battle is over.")


Request = Choice | Roll | Number | Idle
