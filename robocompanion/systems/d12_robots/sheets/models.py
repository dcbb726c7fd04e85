"""A robot's sheet."""

from enum import StrEnum
from typing import Annotated, Literal, Self, get_args

from pydantic import AfterValidator, Field

from robocompanion.core.sheets.sheet import Amount, Award, Model, Sheet, without_reasons
from robocompanion.systems.d12_robots.sheets.terrain import Mode
from robocompanion.systems.d12_robots.sheets.traits import LOWER_PRIORITY, PRIORITY_BOOST, TRAITS, Faction

MAX_ITEMS = 200  # Of each list on a sheet.
Names = Annotated[tuple[str, ...], Field(max_length=MAX_ITEMS)]

Letter = Literal["A", "B", "C", "D", "E"]
LETTERS: tuple[Letter, ...] = get_args(Letter)


class Priority(StrEnum):
    POWER = "Power"
    SIZE = "Size"
    FORM = "Alternate Form"
    SKILLS = "Skills"
    ADVANTAGES = "Advantages"

    @property
    def field(self) -> str:
        return self.name.lower()


class Priorities(Model):
    """The five priorities as handed out, before Priority Boost and Lower Priority."""

    power: Letter = "C"
    size: Letter = "D"
    form: Letter = "A"
    skills: Letter = "B"
    advantages: Letter = "E"

    @property
    def letters(self) -> dict[Priority, Letter]:
        return dict(zip(Priority, (self.power, self.size, self.form, self.skills, self.advantages), strict=True))


class Function(Model):
    """A primary function. One from the campaign's list brings its skills, and `skills` makes them up to four."""

    name: str = ""
    skills: Names = ()  # A skill named twice is doubled.


class Form(Model):
    name: str = ""
    modes: tuple[Mode, ...] = ()  # Empty for a form that is no vehicle.
    tool: bool = False  # It has a manipulation tool.


def _known_trait(name: str) -> str:
    if name not in TRAITS:
        raise ValueError(f"There is no advantage or disadvantage called “{name}”")
    return name


class Trait(Model):
    """An advantage or a disadvantage."""

    name: Annotated[str, AfterValidator(_known_trait)]
    choice: str = ""  # What it applies to: a skill, a priority, a class, an ally's name.


class Robot(Sheet):
    kind: Literal["robot"] = "robot"
    faction: Faction = Faction.AUTOBOT
    priorities: Priorities = Priorities()
    function: Function = Function()
    second_function: Function = Function()  # With Dual Primary Function.
    size: str = ""
    form: Form = Form()
    second_form: Form = Form()  # With Triple Changer.
    os: Names = ()  # A basic OS of its own, with Non-anthropomorphic Robot Form.
    skills: Annotated[dict[str, Amount], Field(max_length=MAX_ITEMS)] = {}  # Ranks bought at creation.
    mastery: str = ""  # The skill that Skills priority A raises to 5.
    traits: Annotated[tuple[Trait, ...], Field(max_length=MAX_ITEMS)] = ()
    quirks: Names = ()
    implant: Amount = 0  # The strength of a quirk that someone has programmed into it.
    awards: Annotated[tuple[Award, ...], Field(max_length=MAX_ITEMS)] = ()  # Skill points earned in play.
    advances: Names = ()  # Each raised its skill by one rank after creation.

    @property
    def earned(self) -> int:
        return sum(award.points for award in self.awards)

    def for_players(self, *, own: bool) -> Self:
        return self.but(implant=0, awards=self.awards if own else without_reasons(self.awards))

    def letter(self, priority: Priority, before: int | None = None) -> Letter:
        """Return a priority's letter after its boosts and reductions, or just those `before` a place in the traits."""
        place = LETTERS.index(self.priorities.letters[priority])
        for trait in self.traits[:before]:
            if trait.choice == priority:
                step = {PRIORITY_BOOST: -1, LOWER_PRIORITY: 1}.get(trait.name, 0)
                place = min(max(place + step, 0), len(LETTERS) - 1)
        return LETTERS[place]

    def choices(self, trait: str) -> list[str]:
        return [each.choice for each in self.traits if each.name == trait]

    def has(self, trait: str) -> bool:
        return bool(self.choices(trait))


def as_robot(sheet: Sheet) -> Robot:
    assert isinstance(sheet, Robot)
    return sheet
