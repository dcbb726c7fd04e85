"""Sheets: what a player or referee writes down about a pilot or a machine."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, ClassVar, Literal, NamedTuple, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field

MAX_NUMBER = 1_000_000  # On any sheet. A game may have a lower limit.
Amount = Annotated[int, Field(ge=0, le=MAX_NUMBER)]
Signed = Annotated[int, Field(ge=-MAX_NUMBER, le=MAX_NUMBER)]
Color = Annotated[str, Field(pattern=r"^#[0-9a-f]{6}$")]
PartName = Annotated[str, Field(pattern=r"^[a-z]{1,20}/[a-z-]{1,30}$")]  # Its slot and its name: "head/ranger".
Occasion = Literal["attacking", "evading", "hit", "falling"]
Share = Annotated[float, Field(ge=0, le=1)]


class Model(BaseModel):
    """Stored data. Pydantic checks only its shape, so an illegal draft still saves."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)


class Colors(Model):
    """The defaults are the colors in which the parts' files are drawn."""

    main: Color = "#c8d0dc"
    second: Color = "#3868b8"
    trim: Color = "#e84838"
    glow: Color = "#40f0d0"
    skin: Color = "#e8b088"
    hair: Color = "#704028"
    eyes: Color = "#508048"


class Crop(Model):
    """The square to show of a user's own picture."""

    side: Annotated[float, Field(ge=0.1, le=1)] = 1  # As a share of the picture's shorter side.
    across: Share = 0.5  # From 0 at the left edge to 1 at the right.
    down: Share = 0


class Look(Model):
    """How a pilot or a machine is drawn."""

    parts: Annotated[tuple[PartName, ...], Field(max_length=20)] = ()
    colors: Colors = Colors()
    crop: Crop | None = None


class PilotLine(Model):
    """Something that a pilot says on the stage."""

    when: Occasion = "attacking"
    weapon: Annotated[str, Field(max_length=200)] = ""  # The only one with which an attacking line is said.
    text: Annotated[str, Field(max_length=200)] = ""


class Sheet(Model):
    """Each game subclasses this, narrowing `kind` to one literal. Every field has a default."""

    off_field: ClassVar[tuple[str, ...]] = ()  # A game's own fields that, like all those below, bear on no battle.

    kind: str
    name: str = ""
    notes: str = ""
    portrait: str | None = None  # The library's key for an image.
    look: Look | None = None  # None until it differs from the first look, which follows from the sheet.
    lines: Annotated[tuple[PilotLine, ...], Field(max_length=100)] = ()

    def on_field(self) -> dict[str, Any]:
        """Return the stored form of only what bears on a battle."""
        return self.model_dump(mode="json", exclude={*Sheet.model_fields, *self.off_field} - {"kind"})

    def for_players(self, *, own: bool) -> Self:
        """Return the sheet without the secrets that revealing its stats does not tell. It may be a player's `own`."""
        return self


class Award(Model):
    """Points that the referee has given a sheet or, where negative, taken."""

    points: Signed = 1
    reason: str = ""


# What takes the field: a sheet, or a pilot and its machine, in the order of `Game.kinds`.
Unit = tuple[Sheet, ...]
S = TypeVar("S", bound=Sheet)


def sheet_of(unit: Unit, model: type[S]) -> S | None:
    return next((sheet for sheet in unit if isinstance(sheet, model)), None)


class SheetKind(NamedTuple):
    id: str
    label: str
    model: type[Sheet]


class Row(NamedTuple):
    name: str
    value: str = ""
    text: str = ""


class Section(NamedTuple):
    """Something to read or print: a part of a sheet, or a topic of the rules reference."""

    title: str
    rows: tuple[Row, ...]


def sections(rows: Mapping[str, list[Row]]) -> list[Section]:
    """Make sections from rows by title. A title with no rows is left out."""
    return [Section(title, tuple(own)) for title, own in rows.items() if own]


def topic(title: str, texts: Mapping[str, str]) -> Section:
    """A part of the rules reference, from each rule's text by its name."""
    return Section(title, tuple(Row(name, "", text) for name, text in texts.items()))


def pair(sheets: Iterable[Sheet], kinds: tuple[SheetKind, ...]) -> list[Unit]:
    """Group sheets into units: a pilot followed by a machine is one, and any other sheet stands alone."""
    order = [kind.id for kind in kinds]
    units: list[Unit] = []
    for sheet in sheets:
        if units and order.index(sheet.kind) > order.index(units[-1][-1].kind):
            units[-1] += (sheet,)
        else:
            units.append((sheet,))
    return units


def without_reasons(awards: Iterable[Award]) -> tuple[Award, ...]:
    return tuple(each.but(reason="") for each in awards)
