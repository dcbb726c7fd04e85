"""Where each incoming document would go, and which of them differ from the library's own."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from robocompanion.campaign.level_ups.updating import LevelUp, fingerprints, level_up
from robocompanion.core.errors import UserError
from robocompanion.core.progress import Progress, unwatched, watched
from robocompanion.core.words import clipped
from robocompanion.files.exports.exporting import play_of
from robocompanion.files.exports.format import PackedPlay
from robocompanion.files.exports.links import filing, links, play_relinked, relinked
from robocompanion.files.exports.validation import checked
from robocompanion.files.imports.homes import Answers, Home, campaigns_of, find_home, shared_characters
from robocompanion.files.imports.incoming import Incoming, without_repeats
from robocompanion.files.imports.namesakes import Doubt, Places, adopted, doubts, find_namesakes
from robocompanion.store.documents import Document, derived_id, new_id
from robocompanion.store.library import Library
from robocompanion.store.listing import campaign_of, in_trash
from robocompanion.store.units import units_of


@dataclass(frozen=True, slots=True)
class Arrival:
    """One incoming document, and how it compares with the library's."""

    document: Document  # With the id, campaign and links that it would have here.
    play: PackedPlay | None
    fingerprint: str  # Of its batch.
    revision: int | None  # That of the library's own document with this id, if there is one.
    difference: str = ""  # How the two differ, in words.
    for_players: bool = False  # What a referee sends the players is an update, and never comes in as a second copy.


@dataclass
class ImportPlan:
    """What an import would do. `carry_out` refuses it if any of the `revisions` has changed since."""

    arrivals: dict[str, Arrival] = field(default_factory=dict)
    images: list[bytes] = field(default_factory=list)
    homes: list[tuple[Incoming, Document]] = field(default_factory=list)  # Each batch, and its campaign here.
    level_ups: list[LevelUp] = field(default_factory=list)  # One for each unit that differs from the library's.
    doubts: list[Doubt] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    revisions: dict[str, int | None] = field(default_factory=dict)  # Of each document that it depends on.

    @property
    def conflicts(self) -> list[Arrival]:
        return [each for each in self.arrivals.values() if each.difference]

    @property
    def other_conflicts(self) -> list[Arrival]:
        """The conflicts that are no part of a level-up."""
        reviewed = self._in_level_ups
        return [each for each in self.conflicts if each.document.id not in reviewed]

    @property
    def new(self) -> list[Document]:
        reviewed = self._in_level_ups
        return [each.document for key, each in self.arrivals.items() if each.revision is None and key not in reviewed]

    @property
    def same(self) -> list[Document]:
        reviewed = self._in_level_ups
        here = (each for key, each in self.arrivals.items() if each.revision and key not in reviewed)
        return [each.document for each in here if not each.difference]

    @property
    def _in_level_ups(self) -> set[str]:
        return {sheet.id for each in self.level_ups for sheet in each.theirs}


def plan_import(
    library: Library,
    batches: Sequence[Incoming],
    into: str = "",
    progress: Progress = unwatched,
    answers: Answers | None = None,
) -> ImportPlan:
    """Work out what an import would do, changing nothing.

    What is not a whole campaign goes `into` that one if it is of the same game, or else to the best there is.
    """
    plan, answers = ImportPlan(), answers or Answers()
    for batch in sorted(batches, key=lambda each: (not each.whole, each.by_name)):
        planned = [home for other, home in plan.homes if other.game is batch.game and not home.trashed]
        home = find_home(library, batch, into, answers, planned)
        campaign = _plan_campaign(library, plan, home)
        plan.homes.append((home.incoming, campaign))
        plan.images += batch.images
        sheets = _plan_documents(library, plan, home, campaign, answers, progress)
        _plan_level_ups(library, plan, home, campaign, sheets, progress)
    return plan


def _plan_campaign(library: Library, plan: ImportPlan, home: Home) -> Document:
    """Return the campaign that a batch goes to, as it will be. If it is new or changes, it is an arrival too."""
    incoming, theirs = home.incoming, home.incoming.campaign
    if home.campaign and not incoming.for_players:
        return home.campaign
    if home.campaign:
        campaign = home.campaign.but(body=theirs.body, follows=theirs.id)
        plan.notices += _notice_of_rules(incoming, home.campaign)
    else:
        is_itself = (incoming.whole and not incoming.for_players) or not library.entry(theirs.id)
        key = _free_id(library, plan, incoming, theirs) if is_itself else new_id()
        follows = theirs.id if incoming.for_players else theirs.follows
        campaign = theirs.but(id=key, campaign=key, trashed=theirs.trashed and incoming.whole, follows=follows)
        if (incoming.whole or incoming.for_players) and not library.entry(key):
            plan.notices += _notice_of_characters(library, incoming)
    _add_arrival(library, plan, incoming, campaign, None)
    return campaign


def _notice_of_rules(incoming: Incoming, ours: Document) -> Iterator[str]:
    with suppress(UserError):  # Damaged ones are simply replaced.
        was, now = ours.house_rules(incoming.game), incoming.rules
        changes = []
        for rule in (each for each in incoming.game.house_rules if was[each.name] != now[each.name]):
            old, new = (clipped(" ".join(each[rule.name].split()), 40) or "none" for each in (was, now))
            changes.append(f"{rule.title}: {old} → {new}.")
        if changes:
            yield f"The referee’s house rules differ from yours. {' '.join(changes)}"
    if ours.name != incoming.campaign.name:
        yield f"Your “{clipped(ours.name, 60)}” becomes the referee’s “{clipped(incoming.campaign.name, 60)}”."


def _notice_of_characters(library: Library, incoming: Incoming) -> Iterator[str]:
    if found := shared_characters(library, incoming, campaigns_of(library, incoming.game.id)):
        name, there = clipped(found.names[0], 60), clipped(found.campaign.name, 60)
        yield f"“{name}” may be in your campaign “{there}” already. If so, add this to that campaign, to keep just one."


def _plan_documents(
    library: Library, plan: ImportPlan, home: Home, campaign: Document, answers: Answers, progress: Progress
) -> list[Document]:
    """Add a batch's documents to the plan, and return its sheets, with the ids that they get here."""
    incoming, documents = home.incoming, home.incoming.documents
    if incoming.by_name and home.campaign:
        planned = (each.document for each in plan.arrivals.values() if each.document.campaign == campaign.id)
        documents = without_repeats(documents, [each for each in planned if each.type == "sheet" and not each.trashed])
    ids = {each.id: _free_id(library, plan, incoming, each.but(campaign=campaign.id)) for each in documents}
    places = _places(library, plan, home, documents, ids, answers)
    ids |= {key: ours.id for key, ours in places.items()}

    def follow(key: str) -> str:
        return ids.get(key, key)

    sheets = []
    for document in watched(documents, progress):
        play, key = incoming.plays.get(document.id), ids[document.id]
        if ours := places.get(document.id):
            document = adopted(incoming.game, document, ours, is_text=incoming.by_name)
        placed = relinked(document, follow).but(id=key, campaign=campaign.id)
        if incoming.for_players and (ours := library.get(key)):
            placed = _as_kept_at_home(placed, ours)
        if placed.type == "sheet":
            # Text that seems to be the referee's may be the player's own, so it is no record of what the referee has.
            if home.from_referee and not incoming.by_name:
                placed = placed.but(received=fingerprints(placed.body))
            elif not (home.from_referee or incoming.whole):
                placed = placed.but(taken=fingerprints(placed.body))
            sheets.append(placed)
        _add_arrival(library, plan, incoming, placed, play and play_relinked(play, follow))
    return sheets


def _places(
    library: Library, plan: ImportPlan, home: Home, documents: Sequence[Document], ids: dict[str, str], answers: Answers
) -> Places:
    """Find the library's sheets whose places these take. `ids` are those that they would have if they took none."""
    if home.campaign is None:
        return {}
    campaign, sheets = home.campaign.id, [each for each in documents if each.type == "sheet"]
    # What an earlier import had to give another id, or what is in the trash, is known already.
    known = {each.id for each in sheets if ids[each.id] in plan.arrivals or _was_imported(library, each, ids[each.id])}
    sheets = [each for each in sheets if each.id not in known]
    taken = {*plan.arrivals, *(ids[key] for key in known)}
    matches = find_namesakes(library, campaign, sheets, answers.characters, taken)
    plan.doubts += doubts(library, campaign, sheets, matches, only_party=not home.from_referee)
    earlier = {(each.document.kind, each.document.name) for each in plan.conflicts}
    for sheet in (unit[0] for unit in units_of(sheets)):
        if sheet.id not in matches.places and (sheet.kind, sheet.name) in earlier:
            name = clipped(sheet.name, 60)
            plan.notices.append(f"“{name}” is in two of the files, and they differ. The second is added as new.")
    return matches.places


def _was_imported(library: Library, sheet: Document, key: str) -> bool:
    return in_trash(library, key) or (key != sheet.id and library.entry(key) is not None)


def _as_kept_at_home(theirs: Document, ours: Document) -> Document:
    """Return what a referee has sent, filed where the player has put it. An episode keeps the player's own notes."""
    notes = {"notes": ours.body.get("notes", "")} if theirs.type == "episode" else {}
    return theirs.but(body=theirs.body | notes, folder=ours.folder, trashed=ours.trashed)


def _plan_level_ups(
    library: Library, plan: ImportPlan, home: Home, campaign: Document, sheets: Sequence[Document], progress: Progress
) -> None:
    game = home.incoming.game
    differing = [unit for unit in units_of(sheets) if any(plan.arrivals[each.id].difference for each in unit)]
    for unit in watched(differing, progress):
        with suppress(UserError):  # A damaged sheet has no points to keep, so it is a conflict like any other.
            rules = campaign.house_rules(game)
            found = level_up(library, game, rules, unit, from_referee=home.from_referee, arriving=plan.arrivals)
            plan.level_ups.append(found)
            plan.revisions |= {each.id: revision_of(library, each.id) for each in found.updated}


def revision_of(library: Library, key: str) -> int | None:
    entry = library.entry(key)
    return entry and entry.revision


def _free_id(library: Library, plan: ImportPlan, incoming: Incoming, document: Document) -> str:
    """Return its own id, unless that belongs here to a document of another campaign or file."""
    key = document.id
    while True:
        if earlier := plan.arrivals.get(key):
            same = earlier.document.but(id=document.id) == document and earlier.play == incoming.plays.get(document.id)
            if same:
                return key
        elif not (entry := library.entry(key)) or (
            (entry.type, entry.kind) == (document.type, document.kind) and _is_same_campaign(library, key, document)
        ):
            return key
        key = derived_id(document.campaign, key)


def _is_same_campaign(library: Library, key: str, document: Document) -> bool:
    if document.type != "campaign":
        return campaign_of(library, key) == document.campaign
    return library.unit(key)[0].body.get("game") in (None, document.body["game"])  # A damaged one has none.


def _add_arrival(
    library: Library, plan: ImportPlan, incoming: Incoming, document: Document, play: PackedPlay | None
) -> None:
    entry = library.entry(document.id)
    try:
        fields = ", ".join(_differences(library, incoming, document, play)) if entry else ""
        difference = fields and f"Differs in {fields}"
    except UserError:
        difference = "Yours is damaged"
    revision = plan.revisions[document.id] = entry and entry.revision
    plan.arrivals[document.id] = Arrival(
        document, play, incoming.fingerprint, revision, difference, incoming.for_players
    )


def _differences(library: Library, incoming: Incoming, theirs: Document, play: PackedPlay | None) -> Iterator[str]:
    ours = checked(library.get(theirs.id) or theirs, incoming.game)
    if ours != theirs:  # An export drops links to what is gone.
        ours = relinked(
            ours, lambda key: key if key in (*links(theirs), *filing(theirs)) or library.entry(key) else None
        )
    # An export of single documents leaves out where they are filed, which is then no difference.
    compared = (name for name in ours.body if name not in ("encounter", "begun"))
    yield from (name.replace("_", " ") for name in compared if ours.body[name] != theirs.body[name])
    differs = {
        "folder": ours.folder != theirs.folder,
        "machine": ours.partner != theirs.partner,
        "being in the trash": ours.trashed != theirs.trashed,
        "episode": theirs.episode not in (None, ours.episode),
        "being in the party": ours.party != theirs.party,
        "player": ours.player != theirs.player,
        "damage carried": ours.damage != theirs.damage,
        "whose campaign it is": ours.follows != theirs.follows,
        "record": ours.record != theirs.record,
    }
    yield from filter(differs.get, differs)
    if play:
        mine, other = play_of(library, ours.id), play.unpack()
        if mine.but(played=other.played) != other:
            yield f"play: yours is at step {mine.position}, the other at step {other.position}"
