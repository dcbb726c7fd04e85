"""What the library holds. Each document belongs to a campaign, and a campaign is a document too."""

import builtins
import datetime
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from hashlib import sha256
from typing import Annotated, Any, Literal, NamedTuple, Self, TypeVar, get_args
from uuid import uuid4

from pydantic import Field, ValidationError

from robocompanion.core.errors import UserError
from robocompanion.core.game import Game
from robocompanion.core.rules.events import Tone
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import MAX_NUMBER, Amount, Model, Sheet, Signed
from robocompanion.core.words import counted, folded, natural_order
from robocompanion.fight.gains import Receipt

M = TypeVar("M", bound=Model)
LAST_TIME = 2**34  # Unix time in the year 2514. A much later one is no date at all.
DocumentType = Literal["campaign", "sheet", "preset", "encounter", "fight", "log", "episode"]


class DamagedDocument(UserError):
    def __init__(self, name: str) -> None:
        super().__init__(f"“{name}” is damaged and cannot be read. Restore an earlier version of it, or a backup.")


def new_id() -> str:
    return uuid4().hex


def derived_id(*parts: str) -> str:
    """Make a new id that comes out the same each time, so that a second import finds what the first one made."""
    return sha256(" ".join(parts).encode()).hexdigest()[:32]


class Campaign(Model):
    name: str
    game: str
    rules: dict[str, str] = {}  # The house rules that differ from their defaults.


class Preset(Model):
    """A part of a sheet, kept for reuse."""

    name: str
    kind: str  # The list that it belongs in, such as "traits".
    item: dict[str, Any]


class FightName(Model):
    """A fight's body. Its setup and history are kept by `Fights`, beyond the reach of the library's undo."""

    name: str
    encounter: str | None = None  # The id of the encounter that it was begun from.
    begun: Annotated[float, Field(ge=0, le=LAST_TIME)] = 0  # In Unix time. It puts an episode's fights in order.


class Episode(Model):
    """One session of play. Its encounters, fights and scenes name it as their `episode`."""

    name: str
    number: Annotated[int, Field(ge=0, le=MAX_NUMBER)] = 1  # Its place in the journal.
    date: datetime.date
    closed: bool = False  # New fights go into the last episode that is not.
    notes: str = ""  # For the referee alone.
    players_notes: str = ""
    recap: str = ""  # As the referee has edited it. While it is empty, the recap is written from the fights.
    recap_basis: str = ""  # A hash of the written recap that the referee edited, which tells when more has happened.

    @property
    def subtitle(self) -> str:
        """The episode's name, unless that is only its number."""
        return "" if re.fullmatch(r"\s*(Episode \d+)?\s*", self.name) else self.name

    @property
    def title(self) -> str:
        """The episode's number and name, such as "Episode 3: The Long Fall"."""
        return ": ".join(filter(None, (f"Episode {self.number}", self.subtitle)))


class Record(Model):
    """The part of a career that the library's fights do not show: the referee's corrections, which add to them.

    An export for the players has no fights, so there this is the whole career.
    """

    sorties: Signed = 0
    kills: dict[str, Signed] = {}  # By the victim's name. That of a correction is "".
    shot_down: Signed = 0
    best_strike: Amount | None = None  # It stands in for that of the fights, until a later fight does better.
    best_strike_over: Amount = 0  # The fights' own best strike at the time.
    points: tuple[Signed, ...] = ()  # The unit's points at earlier sorties.


class LogLine(Model):
    text: str
    tone: Tone = "plain"
    faces: tuple[int, ...] = ()  # Of the dice, where the players saw them.
    detail: tuple[str, ...] = ()


class Log(Model):
    """A fight as the players heard it. It can be read, but not played."""

    name: str
    result: str = ""
    lines: tuple[LogLine, ...] = ()


class Document(Model):
    id: str = Field(default_factory=new_id)
    campaign: str
    type: DocumentType
    folder: str = ""
    partner: str | None = None  # A pilot's machine.
    trashed: bool = False
    body: dict[str, Any]
    receipts: dict[str, Receipt] = {}  # What a sheet has had from each fight, by `Setup.identity`, and episode.
    episode: str | None = None  # The one that an encounter or a fight is filed in.
    party: bool = False  # Whether a sheet is of the party. A unit goes by its first sheet's mark.
    # These are on a unit's first sheet:
    player: str = ""
    damage: dict[str, Signed] = {}  # By each damaged gauge's key, the value at which it begins the next fight.
    record: Record = Record()
    # These tell a document from its copies in other libraries:
    aliases: tuple[str, ...] = ()  # A sheet's ids there, the latest last.
    taken: dict[str, int] = {}  # A fingerprint of each field of a sheet, as it was last taken from a player.
    received: dict[str, int] = {}  # The same, as it last came in a referee's file.
    follows: str | None = None  # On a player's campaign, the id of the referee's.

    @property
    def name(self) -> str:
        return str(self.body.get("name", ""))

    @property
    def kind(self) -> str:
        return str(self.body.get("kind", ""))

    @property
    def sort_key(self) -> str:
        return natural_order(f"{self.body.get('number')} {self.name}" if self.type == "episode" else self.name)

    def holding(self, body: Model) -> Self:
        """Return the document with another body."""
        return self.but(body=body.model_dump(mode="json"))

    def receipt(self, source: str) -> Receipt:
        """Return what a sheet has had from one fight or episode."""
        return self.receipts.get(source, Receipt())

    def with_receipt(self, source: str, receipt: Receipt) -> Self:
        return self.but(receipts=self.receipts | {source: receipt})

    def renamed(self, name: str) -> Self:
        item = {"item": self.body["item"] | {"name": name}} if "item" in self.body else {}  # A preset's.
        return self.but(body=self.body | {"name": name} | item)

    def read(self, model: builtins.type[M]) -> M:
        try:
            return model.model_validate(self.body)
        except ValidationError as error:
            raise DamagedDocument(self.name) from error

    def house_rules(self, game: Game) -> Rules:
        """Return the value of every house rule of a campaign."""
        return game.rules(self.read(Campaign).rules)

    def sheet(self, game: Game) -> Sheet:
        try:
            return game.sheet(self.body)
        except ValidationError as error:
            raise DamagedDocument(self.name) from error


def new_document(campaign: str, type: DocumentType, body: Model, **details: Any) -> Document:
    return Document(campaign=campaign, type=type, body=body.model_dump(mode="json"), **details)


def new_campaign(campaign: Campaign) -> Document:
    key = new_id()
    return new_document(key, "campaign", campaign, id=key)


class Entry(NamedTuple):
    """A document as lists show it."""

    id: str
    type: DocumentType
    kind: str
    name: str
    folder: str
    partner: str | None
    revision: int
    party: bool
    episode: str | None


def tally(types: Iterable[str] | Mapping[str, int]) -> str:
    """Count documents by type, such as "1 campaign, 20 sheets"."""
    counts = Counter(types)
    return ", ".join(counted(counts[each], each) for each in get_args(DocumentType) if counts[each]) or "nothing"


def texts(value: Any) -> Iterator[str]:
    """Yield every piece of text in a body."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from texts(each)


def search_words(folder: str, body: Mapping[str, Any]) -> str:
    """Return the words by which a search finds a document, each once."""
    # The names of a picture's parts, and what a pilot says of others, would find the wrong sheets.
    own = [value for key, value in body.items() if key not in ("look", "lines")]
    return " ".join(dict.fromkeys(folded(" ".join([folder, *texts(own)])).split()))
