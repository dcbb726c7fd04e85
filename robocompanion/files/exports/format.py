"""The exported file's shape and limits, and its contents as they are held in memory."""

import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Final, Literal, Self

from pydantic import Field

from robocompanion.core.sheets.sheet import Model
from robocompanion.fight.encounter import Encounter
from robocompanion.fight.play.history import Setup
from robocompanion.fight.play.moments import Moment
from robocompanion.store.documents import Campaign, Document, DocumentType, Episode, FightName, Log, Preset

FORMAT: Final = "robocompanion"
VERSION: Final = 1
# A part is a fight, a portrait, or the list of documents. Only one part at a time is unpacked in memory.
MAX_BYTES = 4_000_000_000
MAX_PARTS = 100_000
MAX_PART_BYTES = 200_000_000
MAX_BRACKETS = 5_000_000  # In a part. Each takes some thirty times its size in memory.
MAX_IMAGE_BYTES = 10_000_000
FILE_TOO_LARGE = f"A file can be at most {MAX_BYTES // 10**9} GB, with {MAX_PARTS:,} fights and portraits."
PART_TOO_LARGE = (
    f"One fight, or all the other documents together, can be at most {MAX_PART_BYTES // 10**6} MB, "
    f"with {MAX_BRACKETS:,} lists and objects."
)
# The model of each type of document's body. A sheet's is its game's.
BODIES: dict[DocumentType, type[Model]] = {
    "campaign": Campaign,
    "preset": Preset,
    "encounter": Encounter,
    "fight": FightName,
    "log": Log,
    "episode": Episode,
}

Key = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")]


class ExportedDocument(Document):
    """A campaign, or something in one."""

    id: Key
    campaign: Key


class Play(Model):
    """A fight's whole history. `position` is the moment that it stands at, and `played` is in Unix time."""

    setup: Setup
    moments: Annotated[tuple[Moment, ...], Field(min_length=1, fail_fast=True)]
    position: Annotated[int, Field(ge=0)]
    played: Annotated[float, Field(ge=0, allow_inf_nan=False)]


class Bundle(Model):
    """Sheets, encounters or whole campaigns, exported by RoboCompanion."""

    format: Literal["robocompanion"]
    version: Literal[1]
    whole: bool = Field(description="Whether the campaigns are complete, or only name their documents' game and rules.")
    for_players: bool = Field(False, description="Whether it is a referee's export for the players.")
    documents: Annotated[list[ExportedDocument], Field(fail_fast=True)]
    plays: dict[Key, Play] = Field({}, description="By the id of each fight's document.")
    images: dict[str, str] = Field({}, description="Portraits in base64, by the SHA-256 of their bytes.")


@dataclass(frozen=True, slots=True)
class PackedPlay:
    """A `Play` as compressed JSON, which takes about a hundredth of the memory."""

    setup: bytes
    rest: bytes

    @classmethod
    def of(cls, play: Play) -> Self:
        return cls(_compressed(play.setup.model_dump_json()), _compressed(play.model_dump_json(exclude={"setup"})))

    def json(self) -> bytes:
        return b'{"setup":%s,%s' % (zlib.decompress(self.setup), zlib.decompress(self.rest).removeprefix(b"{"))

    def unpack(self) -> Play:
        return Play.model_validate_json(self.json())

    def with_setup(self, change: Callable[[Setup], Setup]) -> Self:
        setup = change(Setup.model_validate_json(zlib.decompress(self.setup)))
        return replace(self, setup=_compressed(setup.model_dump_json()))


@dataclass(frozen=True, slots=True)
class Contents:
    """What a `Bundle` holds, in a form that is small enough to keep in memory."""

    whole: bool
    documents: Sequence[Document]
    plays: dict[str, PackedPlay]
    images: dict[str, bytes]
    for_players: bool = False


def _compressed(text: str) -> bytes:
    return zlib.compress(text.encode(), 3)


def brackets(text: str) -> int:
    """Count the lists and objects that some JSON may open."""
    return text.count("[") + text.count("{")
