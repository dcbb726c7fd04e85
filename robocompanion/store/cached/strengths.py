"""The strengths that have been measured, which are kept among the library's settings."""

import json
from contextlib import suppress
from functools import cache
from hashlib import sha256

from pydantic import TypeAdapter

from robocompanion.core.errors import UserError
from robocompanion.core.game import Game
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Unit
from robocompanion.core.sheets.strength import Strength
from robocompanion.store.library import Library

KEPT = 10_000  # The latest. Those of old sheets, rules and versions of the app are never asked for, and so drop out.


@cache
def _version() -> str:
    from importlib.metadata import version  # Not before, for a quicker start.

    return version("robocompanion")


def strength_key(game: Game, unit: Unit, rules: Rules) -> str:
    """Digest all that a unit's strength depends on."""
    sheets = [sheet.on_field() for sheet in unit]
    return sha256(json.dumps([_version(), game.id, sorted(rules.items()), sheets]).encode()).hexdigest()[:32]


@cache
def _reader() -> TypeAdapter[Strength]:
    return TypeAdapter(Strength)


def recall(library: Library, key: str) -> Strength | None:
    with suppress(ValueError):  # A damaged one is measured again.
        if stored := library.setting(f"strength {key}"):
            return _reader().validate_python(stored)
    return None


def remember(library: Library, key: str, strength: Strength) -> None:
    # On a full disk, a figure not remembered is not worth a message.
    with suppress(UserError), library.file.transaction() as db:
        library.set_setting(f"strength {key}", strength)
        latest = "SELECT rowid FROM settings WHERE name GLOB 'strength *' ORDER BY rowid DESC"
        db.execute(f"DELETE FROM settings WHERE rowid IN ({latest} LIMIT -1 OFFSET ?)", (KEPT,))
