"""Which campaign each incoming batch goes to, and whether it comes from the referee or from a player."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from robocompanion.campaign.level_ups.updating import fingerprints
from robocompanion.files.imports.incoming import Incoming
from robocompanion.files.imports.namesakes import doubts, find_namesakes
from robocompanion.store.documents import Document
from robocompanion.store.library import Library
from robocompanion.store.units import units_of

NEW_CAMPAIGN = "a new campaign"


@dataclass(frozen=True)
class Answers:
    """What the user has said of an import. Whatever is left unsaid is worked out."""

    home: str = ""  # The campaign that takes it, even if it is a whole campaign or a file for the players.
    from_referee: bool | None = None
    characters: Mapping[str, str] = field(default_factory=dict)  # By incoming id: the library's, or "" if it is new.


class Home(NamedTuple):
    """Where a batch goes."""

    incoming: Incoming  # As much of the batch as goes in.
    campaign: Document | None  # None where the batch brings its own campaign, or needs a new one.
    from_referee: bool = False


def campaigns_of(library: Library, game: str) -> list[Document]:
    found = (library.get(entry.id) for entry in library.campaigns())
    return [each for each in found if each and each.body.get("game") == game]


def find_home(library: Library, incoming: Incoming, into: str, answers: Answers, planned: Sequence[Document]) -> Home:
    """Find the campaign that incoming documents go to.

    `planned` are the campaigns of this game that earlier batches go to.
    """
    known = [] if NEW_CAMPAIGN in (into, answers.home) else campaigns_of(library, incoming.game.id)
    chosen = next((each for each in known if each.id == answers.home), None)
    origin = incoming.campaign.follows or (incoming.campaign.id if incoming.for_players else None)
    if own := next((each for each in known if each.id == origin and not each.follows), None):
        if incoming.whole or incoming.for_players:
            return Home(_builds_only(incoming), chosen or own)
    elif incoming.for_players:
        return _home_for_players(library, incoming, chosen, known, answers)
    if incoming.whole and (chosen is None or chosen.id == incoming.campaign.id):
        return Home(incoming, None)

    def fitness(campaign: Document) -> tuple[bool, ...]:
        is_origin = bool({campaign.id, campaign.follows} & ({incoming.campaign.id, origin} - {None}))
        same_rules = campaign.body.get("rules") == incoming.campaign.body["rules"]
        return campaign is chosen, campaign.id == into, is_origin, same_rules

    home = max([*planned, *known], key=fitness, default=None)
    from_referee = bool(home and home.follows) if answers.from_referee is None else answers.from_referee
    return Home(replace(incoming, whole=False) if incoming.whole else incoming, home, from_referee)


def _home_for_players(
    library: Library, incoming: Incoming, chosen: Document | None, known: Sequence[Document], answers: Answers
) -> Home:
    """Choose the campaign that follows this referee's already, or else the one in which the character was built."""
    home = chosen or next((each for each in known if each.follows == incoming.campaign.id), None)
    shared = shared_characters(library, incoming, [home] if home else known)
    if shared and (shared.by_id or (shared.ours and not _may_be_another_table(library, shared))):
        home = shared.campaign
    is_run_here = bool(shared and _is_run_here(library, shared))
    if home and (is_run_here if answers.from_referee is None else not answers.from_referee):
        return Home(_builds_only(incoming), home)  # A player has clicked "For the players".
    return Home(incoming, home, from_referee=True)


class SharedCharacters(NamedTuple):
    """The characters of a batch that one of the library's campaigns seems to have."""

    campaign: Document
    by_id: bool
    ours: list[Document]  # The first sheet of each that has been matched.
    names: list[str]  # Theirs, and those that are in doubt.


def shared_characters(library: Library, incoming: Incoming, campaigns: Sequence[Document]) -> SharedCharacters | None:
    """Find the campaign that has most of the batch's characters, of those that follow no referee's."""
    sheets, found = incoming.sheets, []
    for campaign in (each for each in campaigns if not each.follows):
        matches = find_namesakes(library, campaign.id, sheets)
        matched = [unit[0] for unit in units_of(sheets) if unit[0].id in matches.places]
        doubtful = [each.unit[0] for each in doubts(library, campaign.id, sheets, matches, only_party=False)]
        if names := [each.name for each in matched + doubtful]:
            by_id = any(each.id in matches.certain for each in matched)
            found.append(SharedCharacters(campaign, by_id, [matches.places[each.id] for each in matched], names))
    return max(found, key=lambda each: (each.by_id, len(each.ours), len(each.names)), default=None)


def _is_run_here(library: Library, shared: SharedCharacters) -> bool:
    """Whether this library is their referee's: they are in its party, which has been given awards or has fought."""
    party = [each for each in shared.ours if each.party]
    return any(each.receipts for each in party) or bool(party and library.entries(shared.campaign.id, "fight"))


def _may_be_another_table(library: Library, shared: SharedCharacters) -> bool:
    """Whether the namesakes are the party of a campaign that is being run here, as when both use the samples."""
    is_prepared = any(each.party for each in shared.ours) and library.entries(shared.campaign.id, "encounter")
    return bool(is_prepared) or _is_run_here(library, shared)


def _builds_only(incoming: Incoming) -> Incoming:
    """Keep only the units that a player has built or changed. The rest of their campaign came from this one."""
    built = (
        unit for unit in units_of(incoming.sheets) if any(each.received != fingerprints(each.body) for each in unit)
    )
    documents = list({each.id: each for unit in built for each in unit}.values())
    return replace(incoming, whole=False, for_players=False, documents=documents, plays={})
