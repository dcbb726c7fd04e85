"""What is on its way into the library: checked, and sorted by campaign."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from io import BytesIO
from pathlib import Path

from pydantic_core import to_json

from robocompanion.core.errors import UserError
from robocompanion.core.game import Game
from robocompanion.core.progress import Progress, unwatched, watched
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Unit
from robocompanion.core.words import counted
from robocompanion.files.exports.file import is_json, parse, read_export
from robocompanion.files.exports.format import Contents, PackedPlay
from robocompanion.files.exports.links import with_links_within
from robocompanion.files.exports.plays import checked_play, mended
from robocompanion.files.exports.validation import blaming, check_links, checked, game_of
from robocompanion.files.imports.namesakes import content
from robocompanion.files.stat_blocks import HoldsJson, Passage, read_file
from robocompanion.store.documents import Campaign, Document, new_campaign
from robocompanion.store.units import unit_documents, units_of


@dataclass
class Incoming:
    """A batch of documents, from one campaign of a file or from the stat blocks of one game."""

    game: Game
    campaign: Document
    whole: bool = False  # Whether it is the campaign itself, or things to put into any campaign of its game.
    documents: list[Document] = field(default_factory=list)
    plays: dict[str, PackedPlay] = field(default_factory=dict)
    images: list[bytes] = field(default_factory=list)
    for_players: bool = False  # Whether it is a referee's export for the players.
    by_name: bool = False  # Stat blocks have no ids, so they are known by their names.
    passages: list[Passage] = field(default_factory=list)  # The text, for stat blocks.
    warnings: list[str] = field(default_factory=list)  # About fights that cannot come in as they are.

    @property
    def sheets(self) -> list[Document]:
        """Its sheets that are not in the trash."""
        return [each for each in self.documents if each.type == "sheet" and not each.trashed]

    @property
    def rules(self) -> dict[str, str]:
        return self.game.rules(self.campaign.body["rules"])

    @cached_property
    def fingerprint(self) -> str:
        """A hash that is the same each time that the same things are imported."""
        bodies = [each.body for each in self.documents]
        plays = [sha256(each.json()).hexdigest() for each in self.plays.values()]
        return sha256(to_json([self.campaign.body, bodies, plays])).hexdigest()


def read_incoming(paths: Iterable[Path], progress: Progress = unwatched, encoding: str = "") -> list[Incoming]:
    """Read exported files and stat blocks alike. Raises UserError unless all of them can be read."""
    batches: list[Incoming] = []
    texts: dict[Game, Incoming] = {}
    paths = dict.fromkeys(paths)
    for path in paths:
        progress(0, 0)
        for incoming in _read(path, progress, encoding, alone=len(paths) == 1):
            if not incoming.by_name:
                batches.append(incoming)
            elif (earlier := texts.setdefault(incoming.game, incoming)) is not incoming:
                earlier.documents += without_repeats(incoming.documents, earlier.documents)
                earlier.passages += incoming.passages
    return batches + list(texts.values())


def _read(path: Path, progress: Progress, encoding: str, *, alone: bool) -> list[Incoming]:
    quoted = ""
    if not is_json(path):
        try:
            return incoming_stat_blocks(read_file(path, progress, encoding, alone=alone))
        except HoldsJson as found:
            quoted = found.json
    try:
        return incoming_json(quoted, progress) if quoted else incoming_export(read_export(path, progress), progress)
    except UserError as error:
        raise UserError(f"{path}: {error}") from error


def incoming_json(text: str, progress: Progress = unwatched) -> list[Incoming]:
    """Read an export that was pasted, or quoted in a message."""
    return incoming_export(parse(BytesIO(text.encode(errors="replace")), progress), progress)


def without_repeats(sheets: Sequence[Document], earlier: Sequence[Document]) -> list[Document]:
    """Leave out each unit that an earlier file has brought. Twins within one file are meant, and both stay."""
    brought = Counter(map(content, units_of(earlier)))
    kept = []
    for unit in units_of(sheets):
        if brought[key := content(unit)]:
            brought[key] -= 1
        else:
            kept += unit
    return kept


def incoming_stat_blocks(passages: Sequence[Passage], rules: Rules | None = None) -> list[Incoming]:
    """Make a batch for each game. `rules` are the house rules of the campaign that it would found."""
    units: dict[Game, list[Unit]] = {}
    for passage in passages:
        units.setdefault(passage.game, []).extend(passage.units)
    batches = []
    for game in (each for each in units if units[each]):
        campaign = new_campaign(Campaign(name=game.title, game=game.id, rules=dict(rules or {})))
        documents = [document for unit in units[game] for document in unit_documents(campaign.id, unit)]
        its = [passage for passage in passages if passage.game is game]
        batches.append(Incoming(game, campaign, documents=documents, by_name=True, passages=its))
    return batches


def incoming_export(contents: Contents, progress: Progress = unwatched) -> list[Incoming]:
    """Check all that an exported file holds, and make a batch for each of its campaigns."""
    if len({each.id for each in contents.documents}) < len(contents.documents):
        raise UserError("Two documents have the same id.")
    if set(contents.plays) - {each.id for each in contents.documents if each.type == "fight"}:
        raise UserError("There is a history of a fight that is not in the file.")
    images = list(contents.images.values())
    batches = {}
    for campaign in (each for each in contents.documents if each.type == "campaign" and each.campaign == each.id):
        game = game_of(campaign)
        batches[campaign.id] = Incoming(game, checked(campaign, game), contents.whole, images=images)
        batches[campaign.id].for_players = contents.for_players and not campaign.follows
        check_links(campaign, {}, game)
        images = []  # The library keeps them apart from any campaign, so one incoming can carry them all.
    for document in watched([each for each in contents.documents if each.id not in batches], progress):
        incoming = batches.get(document.campaign)
        if incoming is None or document.type == "campaign":
            raise UserError(f"The campaign of “{document.name[:80]}” is not in the file.")
        if document.type == "fight":
            _add_fight(incoming, checked(document, incoming.game), contents.plays.get(document.id), progress)
        else:
            incoming.documents.append(checked(document, incoming.game))
    for incoming in batches.values():
        by_id = {each.id: each for each in incoming.documents}
        for each in incoming.documents:
            check_links(each, by_id, incoming.game)
        incoming.documents = [with_links_within(each, by_id) for each in incoming.documents]
    return list(batches.values())


def _add_fight(incoming: Incoming, document: Document, packed: PackedPlay | None, progress: Progress) -> None:
    """Add a fight, mended if need be. A spoiled one gives a warning, and does not keep out the rest of the file."""
    with blaming(document):
        stored = checked_play(packed.unpack() if packed else None, incoming.game)
    play, spoiled = mended(stored, incoming.game, progress)
    name = f"The fight “{document.name[:80]}”"
    if play is None:
        incoming.warnings.append(f"{name} cannot be resumed at any step, so it is left out. It stays in the file.")
        return
    incoming.documents.append(document)
    incoming.plays[document.id] = packed if packed and not spoiled else PackedPlay.of(play)
    if spoiled:
        which = f"step {spoiled[0]}" + (f" and {counted(len(spoiled) - 1, 'later step')}" if spoiled[1:] else "")
        now = " That includes where it stopped, so check its units." if play.position in spoiled else ""
        incoming.warnings.append(
            f"{name} cannot be resumed at {which}. Its log is whole, but there it stands as at the last good step.{now}"
        )
