"""The library's tables. A released migration never changes: add another below it."""

from __future__ import annotations

from sqlite3 import Connection
from typing import TYPE_CHECKING

from robocompanion.core.words import folded, natural_order
from robocompanion.store.migrations.campaigns import file_old_fights, keep_old_fists, mark_the_party
from robocompanion.store.migrations.rewriting import compact_portraits, pack_setups, repack_moments, type_events

if TYPE_CHECKING:
    from sqlite_utils import Database

RECORD = "_sqlite_migrations"  # Where sqlite-utils notes each migration that it has applied.
_SET = "robocompanion"


def first_tables(db: Database) -> None:
    for statement in (
        # One thing that a user did. `state` is "done", "undone", or "fixed" for what undo passes over.
        """CREATE TABLE actions (
            id INTEGER PRIMARY KEY, label TEXT NOT NULL, time REAL NOT NULL, state TEXT NOT NULL, merge TEXT)""",
        "CREATE INDEX actions_by_state ON actions (state, id)",
        # A document as an action left it. `content` is NULL where the action deleted it.
        """CREATE TABLE revisions (
            id INTEGER PRIMARY KEY, action INTEGER NOT NULL REFERENCES actions, document TEXT NOT NULL,
            previous INTEGER, content TEXT)""",
        "CREATE INDEX revisions_by_action ON revisions (action)",
        "CREATE INDEX revisions_by_document ON revisions (document)",
        # Each document's current revision, with copies of the fields that lists and searches need.
        # `unit_words` has its machine's words too, and is in the index so that a search reads nothing else.
        """CREATE TABLE documents (
            id TEXT PRIMARY KEY, revision INTEGER NOT NULL REFERENCES revisions, campaign TEXT NOT NULL,
            type TEXT NOT NULL, kind TEXT NOT NULL, name TEXT NOT NULL, folder TEXT NOT NULL, partner TEXT,
            trashed INTEGER NOT NULL, sort TEXT NOT NULL, words TEXT NOT NULL, unit_words TEXT NOT NULL)""",
        "CREATE INDEX documents_in_order ON documents (campaign, type, trashed, folder, sort, unit_words)",
        "CREATE INDEX documents_by_type ON documents (type)",
        "CREATE INDEX documents_by_partner ON documents (partner)",
        "CREATE INDEX documents_by_revision ON documents (revision)",
        "CREATE TABLE fights (id TEXT PRIMARY KEY, position INTEGER NOT NULL, played REAL NOT NULL)",
        "CREATE TABLE setups (fight TEXT PRIMARY KEY REFERENCES fights, content TEXT NOT NULL)",
        """CREATE TABLE moments (
            fight TEXT NOT NULL REFERENCES fights, position INTEGER NOT NULL, content BLOB NOT NULL,
            PRIMARY KEY (fight, position))""",
        "CREATE TABLE images (key TEXT PRIMARY KEY, data BLOB NOT NULL)",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    ):
        db.execute(statement)


def search_index(db: Database) -> None:
    """Version 0.2.0 made an index here. Only the name is still needed, to know that version's libraries."""


def no_search_index(db: Database) -> None:
    for dropped in ("TABLE IF EXISTS trigram_uses", "TABLE IF EXISTS trigrams", "INDEX documents_by_revision"):
        db.execute(f"DROP {dropped}")


def plain_letters(db: Database) -> None:
    """Searches pass over accents, and numbers in names sort by their value."""
    db.register_function(folded)
    db.register_function(natural_order)
    db.execute(
        "UPDATE documents SET sort = natural_order(name), words = folded(words), unit_words = folded(unit_words)"
    )


def commit_marks(db: Database) -> None:
    """Each of the latest commits leaves a random mark, by which a program knows a file that holds its work."""
    db.execute("CREATE TABLE commits (id INTEGER PRIMARY KEY, mark TEXT NOT NULL)")


def fight_versions(db: Database) -> None:
    """Each save of a fight takes a new `version`. Undo compares it with those that an import made and replaced.

    Only the clock could say whether an older fight was played after its import, so each counts as played.
    """
    for column in ("version", "first_version", "replaced_version"):
        db.execute(f"ALTER TABLE fights ADD COLUMN {column} INTEGER")
    db.execute("UPDATE fights SET version = rowid")


def campaign_tables(db: Database) -> None:
    """Documents can be of the party and be filed in an episode, and each fight's summary is kept.

    A summary holds while its `stamp` is its fight's. `words` are those by which a search finds the fight.
    """
    for statement in (
        "ALTER TABLE documents ADD COLUMN party INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE documents ADD COLUMN episode TEXT",
        "CREATE INDEX the_party ON documents (campaign) WHERE party",
        """CREATE TABLE summaries (
            fight TEXT PRIMARY KEY, stamp TEXT NOT NULL, content TEXT NOT NULL, story TEXT NOT NULL,
            words TEXT NOT NULL)""",
    ):
        db.execute(statement)


MIGRATIONS = [
    first_tables,
    search_index,
    no_search_index,
    plain_letters,
    commit_marks,
    fight_versions,
    repack_moments,
    compact_portraits,
    type_events,
    campaign_tables,
    mark_the_party,
    file_old_fights,
    keep_old_fists,
    pack_setups,
]


def tables(connection: Connection) -> set[str]:
    return {name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}


def applied(connection: Connection) -> set[str]:
    sql = f"SELECT name FROM {RECORD} WHERE migration_set = ?"
    return {name for (name,) in connection.execute(sql, (_SET,))} if RECORD in tables(connection) else set()


def known() -> set[str]:
    return {migration.__name__ for migration in MIGRATIONS}


def has_pending(connection: Connection) -> bool:
    """Whether any migration has yet to be applied, as all have to an empty file."""
    return applied(connection) < known()


def is_outdated(connection: Connection) -> bool:
    """Whether an earlier version made it. An empty file is not."""
    return set() < applied(connection) < known()


def migrate(connection: Connection) -> None:
    from sqlite_utils import Database, Migrations  # Importing it would take a tenth of each start.

    migrations = Migrations(_SET)
    for migration in MIGRATIONS:
        migrations()(migration)
    migrations.apply(Database(connection, execute_plugins=False))
