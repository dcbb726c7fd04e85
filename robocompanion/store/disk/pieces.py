"""Packed backups. One library differs little from the next, so each piece that they share is stored once.

A packed backup is a small JSON file that lists its pieces by their hashes. The pieces are in one SQLite file beside it.
"""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, suppress
from functools import partial
from hashlib import blake2b
from pathlib import Path

from pydantic import BaseModel, ValidationError

from robocompanion.store.disk.errors import DamagedLibrary, in_plain_words
from robocompanion.store.disk.inspection import reading
from robocompanion.store.disk.whole_files import replacing

PACKED, POOL = ".packed", "pieces.db"
PIECE_BYTES = 16_384


class PackedBackup(BaseModel):
    contents: dict[str, int]  # How many documents of each type it holds, so that listing it needs no unpacking.
    pieces: list[str]


def read_packed(path: Path) -> PackedBackup:
    try:
        return PackedBackup.model_validate_json(path.read_bytes())
    except ValidationError as error:
        raise DamagedLibrary(path, "its list of pieces cannot be read") from error


def pack(whole: Path, contents: dict[str, int]) -> None:
    """Replaces a whole backup with a packed one, once every piece has been read back."""
    packed, path = PackedBackup(contents=contents, pieces=[]), whole.with_suffix(PACKED)
    with in_plain_words(path.with_name(POOL)), _pool(whole.parent) as pool, pool, whole.open("rb") as file:
        for piece in iter(partial(file.read, PIECE_BYTES), b""):
            packed.pieces.append(key := _hash(piece))
            if _stored(pool, key) != piece:  # This also mends a piece that has been damaged.
                pool.execute("INSERT OR REPLACE INTO pieces VALUES (?, ?)", (key, zlib.compress(piece)))
    for _ in _pieces(path, packed):
        pass
    with replacing(path) as temporary:
        temporary.write_text(packed.model_dump_json(), encoding="utf-8")
    whole.unlink()


def unpack(path: Path, whole: Path) -> None:
    with whole.open("wb") as file:
        file.writelines(_pieces(path, read_packed(path)))


def drop_unused_pieces(folder: Path) -> None:
    used: set[str] = set()
    for path in folder.glob(f"*{PACKED}"):
        with suppress(DamagedLibrary):
            used.update(read_packed(path).pieces)
    with in_plain_words(folder / POOL), _pool(folder) as pool, pool:
        unused = [row for row in pool.execute("SELECT hash FROM pieces") if row[0] not in used]
        pool.executemany("DELETE FROM pieces WHERE hash = ?", unused)


def _pool(folder: Path) -> closing[sqlite3.Connection]:
    pool = sqlite3.connect(folder / POOL)
    pool.execute("PRAGMA auto_vacuum = FULL")
    pool.execute("CREATE TABLE IF NOT EXISTS pieces (hash TEXT PRIMARY KEY, data BLOB NOT NULL)")
    return closing(pool)


def _pieces(path: Path, packed: PackedBackup) -> Iterator[bytes]:
    with in_plain_words(path.with_name(POOL)), reading(path.with_name(POOL)) as pool:
        for key in packed.pieces:
            if _hash(piece := _stored(pool, key)) != key:
                raise DamagedLibrary(path, f"a piece of it is missing from {POOL}")
            yield piece


def _stored(pool: sqlite3.Connection, key: str) -> bytes:
    """Returns a piece, or no bytes if it is missing or damaged."""
    for (data,) in pool.execute("SELECT data FROM pieces WHERE hash = ?", (key,)).fetchall():
        with suppress(zlib.error):
            return zlib.decompress(data)
    return b""


def _hash(piece: bytes) -> str:
    return blake2b(piece, digest_size=16).hexdigest()
