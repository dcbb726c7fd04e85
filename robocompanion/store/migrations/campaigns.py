"""Converts what versions before 0.3.0 stored, in libraries and in exports alike.

They knew the party by its folder's name, and had no episodes. Each evening's fights become one episode.
Rogue Space's bare fists had another default, which its campaigns keep as a house rule.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from typing import TYPE_CHECKING

from pydantic import ValidationError

from robocompanion.store.documents import LAST_TIME, Document, Episode, derived_id, new_document, search_words

if TYPE_CHECKING:
    from sqlite_utils import Database

_BREAK = 8 * 3600  # Seconds without play that part two episodes. An evening may go on past midnight.


def converted(documents: Sequence[Document], played: Mapping[str, float]) -> list[Document]:
    """Return an export's documents as this version has them. `played` says when each fight at the table was."""
    old = [each for each in documents if "party" not in each.model_fields_set]
    changed = {each.id: each.but(party=True) for each in old if _is_in_party_folder(each)}
    changed |= {each.id: _with_old_fists(each) for each in old if each.type == "campaign"}
    changed |= {each.id: each for each in _filed(old, played)}
    return [changed.pop(each.id, each) for each in documents] + list(changed.values())


def mark_the_party(db: Database) -> None:
    for revision, document in _stored(db, 'revisions WHERE lower(content) GLOB \'*"folder":"party"*\''):
        if _is_in_party_folder(document):
            _rewrite(db, revision, document.but(party=True))
            db.execute("UPDATE documents SET party = 1 WHERE revision = ?", (revision,))


def file_old_fights(db: Database) -> None:
    current = "revisions JOIN documents ON revision = revisions.id WHERE type IN ('fight', 'encounter')"
    at_table = """SELECT id, played FROM fights JOIN setups ON fight = id
        WHERE NOT instr(content, ', simulated battle ') AND NOT instr(content, '"simulated":true')"""
    played = dict(db.execute(at_table).fetchall())
    for document in _filed([each for _, each in _stored(db, current)], played):
        if document.type == "episode":
            _add(db, document)
            continue
        # Its earlier versions too, or undoing a renaming would take it out of its episode.
        for revision, version in _stored(db, "revisions WHERE document = ?", document.id):
            body = document.body | {"name": version.name}
            _rewrite(db, revision, version.but(episode=document.episode, body=body))
        db.execute("UPDATE documents SET episode = ? WHERE id = ?", (document.episode, document.id))


def keep_old_fists(db: Database) -> None:
    """A fight needs no change, since it holds the value of every house rule."""
    campaigns = """revisions WHERE content GLOB '*"game":"rogue-space"*'"""
    for revision, document in _stored(db, campaigns):
        if document.type == "campaign":
            _rewrite(db, revision, _with_old_fists(document))


def _with_old_fists(campaign: Document) -> Document:
    rules = campaign.body.get("rules", {})
    if campaign.body.get("game") != "rogue-space" or not isinstance(rules, dict):
        return campaign
    return campaign.but(body=campaign.body | {"rules": {"unarmed": "Medium, Heavy"} | rules})


def _is_in_party_folder(document: Document) -> bool:
    return document.type == "sheet" and document.folder.lower() == "party"


def _filed(documents: Sequence[Document], played: Mapping[str, float]) -> Iterator[Document]:
    """Yield new episodes, and the fights as they are filed in them. Only a campaign's last episode is open."""
    encounters = {(each.campaign, each.name): each.id for each in documents if each.type == "encounter"}
    fights = [each for each in documents if each.type == "fight" and each.id in played and not each.trashed]
    campaigns: dict[str, list[list[Document]]] = defaultdict(list)
    for fight in sorted(fights, key=lambda each: played[each.id]):
        evenings = campaigns[fight.campaign]
        if not evenings or played[fight.id] - played[evenings[-1][-1].id] > _BREAK:
            evenings.append([])
        evenings[-1].append(fight)
    for campaign, evenings in campaigns.items():
        for number, evening in enumerate(evenings, 1):
            day = date.fromtimestamp(min(played[evening[0].id], LAST_TIME))
            episode = Episode(name=f"Episode {number}", number=number, date=day, closed=number < len(evenings))
            yield (made := new_document(campaign, "episode", episode, id=derived_id("episode", evening[0].id)))
            for fight in evening:
                unnumbered = re.sub(r" \d+$", "", fight.name)  # A fight was named for its encounter.
                encounter = encounters.get((campaign, fight.name)) or encounters.get((campaign, unnumbered))
                body = {"encounter": encounter, "begun": min(played[fight.id], LAST_TIME)}
                yield fight.but(episode=made.id, body=fight.body | body)


def _stored(db: Database, source: str, *values: str) -> Iterator[tuple[int, Document]]:
    """Yield revisions with their documents. A damaged one is left as it is."""
    for revision, content in db.execute(f"SELECT revisions.id, CAST(content AS BLOB) FROM {source}", values).fetchall():
        try:
            yield revision, Document.model_validate_json(content)
        except ValidationError:
            continue


def _rewrite(db: Database, revision: int, document: Document) -> None:
    db.execute("UPDATE revisions SET content = ? WHERE id = ?", (document.model_dump_json(), revision))


def _add(db: Database, episode: Document) -> None:
    """Add an episode by an action that Undo passes over. This spells out the tables as they are at this migration."""
    sql = "INSERT INTO actions VALUES (NULL, 'New episode', strftime('%s', 'now'), 'fixed', NULL)"
    row = (db.execute(sql).lastrowid, episode.id, episode.model_dump_json())
    revision = db.execute("INSERT INTO revisions VALUES (NULL, ?, ?, NULL, ?)", row).lastrowid
    words = search_words("", episode.body)
    sql = "INSERT INTO documents VALUES (?, ?, ?, 'episode', '', ?, '', NULL, 0, ?, ?, ?, 0, NULL)"
    db.execute(sql, (episode.id, revision, episode.campaign, episode.name, episode.sort_key, words, words))
