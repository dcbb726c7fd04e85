"""The migrations that rewrite the fights and portraits of 0.1.0 and 0.2.0."""

from __future__ import annotations

import zlib
from contextlib import suppress
from typing import TYPE_CHECKING

from pydantic import ValidationError

from robocompanion.store.packing import pack, unpack
from robocompanion.store.portraits import compact, portrait_key, with_new_keys

if TYPE_CHECKING:
    from sqlite_utils import Database


def repack_moments(db: Database) -> None:
    """Compress each moment against those before it. They were compressed against the first."""
    for (fight,) in db.execute("SELECT id FROM fights").fetchall():
        sql = "SELECT position, content FROM moments WHERE fight = ? ORDER BY position"
        rows = db.execute(sql, (fight,)).fetchall()
        with suppress(zlib.error, TypeError, IndexError):  # A damaged fight is left as it is.
            first = zlib.decompress(rows[0][1])
            texts = [zlib.decompressobj(zdict=first).decompress(content) for _, content in rows]
            packed = [(content, fight, position) for content, (position, _) in zip(pack(texts), rows, strict=True)]
            db.conn.executemany("UPDATE moments SET content = ? WHERE fight = ? AND position = ?", packed)


def type_events(db: Database) -> None:
    """Give each event of each log the fields that its words stood for."""
    from robocompanion.fight.play.moments import Moment
    from robocompanion.fight.play.old_logs import with_typed_events

    for (fight,) in db.execute("SELECT id FROM fights").fetchall():
        rows = db.execute(
            "SELECT position, content FROM moments WHERE fight = ? ORDER BY position", (fight,)
        ).fetchall()
        with suppress(zlib.error, TypeError, ValidationError):  # A damaged fight is left as it is.
            moments = with_typed_events([*map(Moment.model_validate_json, unpack(content for _, content in rows))])
            texts = (moment.model_dump_json().encode() for moment in moments)
            packed = [(content, fight, position) for content, (position, _) in zip(pack(texts), rows, strict=True)]
            db.conn.executemany("UPDATE moments SET content = ? WHERE fight = ? AND position = ?", packed)


def compact_portraits(db: Database) -> None:
    """Store photographs as JPEG, and give their new keys to every sheet, earlier version and fight that shows them."""
    keys = {}
    for (key,) in db.execute("SELECT key FROM images").fetchall():
        (data,) = db.execute("SELECT CAST(data AS BLOB) FROM images WHERE key = ?", (key,)).fetchone()
        if (small := compact(data)) != data:
            keys[key] = portrait_key(small)
            db.execute("DELETE FROM images WHERE key = ?", (key,))
            db.execute("INSERT OR IGNORE INTO images VALUES (?, ?)", (keys[key], small))
    if keys:
        db.conn.create_function("with_new_keys", 1, lambda text: text and with_new_keys(text, keys))
        for table in ("revisions", "setups"):
            db.execute(f"UPDATE {table} SET content = CAST(with_new_keys(CAST(content AS BLOB)) AS TEXT)")


def pack_setups(db: Database) -> None:
    """Compress each fight's setup, which was plain JSON."""
    db.conn.create_function("packed", 1, zlib.compress)
    db.execute("UPDATE setups SET content = packed(CAST(content AS BLOB))")
