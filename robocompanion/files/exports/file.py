"""Reads and writes an exported file, one fight or portrait at a time."""

import json
from base64 import b64decode, b64encode
from collections.abc import Iterable, Iterator
from contextlib import suppress
from io import TextIOWrapper
from pathlib import Path
from typing import Any, BinaryIO

from pydantic import ValidationError
from pydantic_core import to_json

from robocompanion.core.errors import UserError
from robocompanion.core.progress import Progress, unwatched
from robocompanion.fight.play.old_logs import with_typed_events
from robocompanion.files.exports.format import (
    FILE_TOO_LARGE,
    FORMAT,
    MAX_BRACKETS,
    MAX_BYTES,
    MAX_PART_BYTES,
    MAX_PARTS,
    PART_TOO_LARGE,
    VERSION,
    Bundle,
    Contents,
    PackedPlay,
    Play,
    brackets,
)
from robocompanion.files.exports.json_stream import JsonStream
from robocompanion.files.exports.links import with_new_portraits
from robocompanion.files.exports.validation import checked_image, first_fault
from robocompanion.files.text import JSON_START
from robocompanion.store.disk.whole_files import replacing
from robocompanion.store.migrations.campaigns import converted
from robocompanion.store.portraits import compact, portrait_key

_FOREIGN = "This is JSON, but not a file that RoboCompanion exported."


def is_json(path: Path) -> bool:
    """Tell by its content whether a file is JSON. The stat block reader says what is wrong with any other path."""
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            start = file.read(4096)
    except OSError:
        return False
    return bool(JSON_START.match(start.decode(json.detect_encoding(start), errors="ignore")))


def read_export(path: Path, progress: Progress = unwatched) -> Contents:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise UserError(FILE_TOO_LARGE)
        with path.open("rb") as file:
            return parse(file, progress)
    except OSError as error:
        raise UserError(f"{error.strerror}.") from None


def parse(file: BinaryIO, progress: Progress = unwatched) -> Contents:
    """Read an export and check its shape. `incoming_export` checks that what it holds can be used."""
    encoding = json.detect_encoding(file.read(4))
    file.seek(0)
    try:
        with TextIOWrapper(file, encoding, newline="") as text:
            return _Reader(JsonStream(text), progress).read()
    except UnicodeError as error:
        raise UserError(f"The file is damaged or incomplete (it is not all {encoding.upper()}).") from error


class _Reader:
    """Takes a file's fields in any order. A fault waits until the file is known to be ours, and not a newer one."""

    def __init__(self, stream: JsonStream, progress: Progress) -> None:
        self._stream, self._progress = stream, progress
        self._fields: dict[str, Any] = {}  # All but the fights and portraits.
        self._plays: dict[str, PackedPlay] = {}
        self._played: dict[str, float] = {}  # When each fight was played, unless by the simulator.
        self._images: dict[str, bytes] = {}
        self._new_keys: dict[str, str] = {}  # Of the portraits that were made smaller.
        self._fault = ""
        self._parts = 0

    def read(self) -> Contents:
        if self._stream.peek() != "{":
            raise UserError(_FOREIGN)
        for name in self._stream.names():
            if name in ("plays", "images") and self._stream.peek() == "{":
                for key in self._stream.names():
                    (self._add_play if name == "plays" else self._add_image)(key, self._part())
            elif name in Bundle.model_fields:
                self._fields[name] = self._part()
            else:
                self._part()
                self._fault = self._fault or f"{name[:200]}: Extra inputs are not permitted."
        self._stream.finish()
        bundle = self._bundle()
        documents = converted(bundle.documents, self._played if bundle.whole else {})
        plays = self._plays
        if keys := self._new_keys:
            documents = [with_new_portraits(each, keys) for each in documents]
            plays = {key: play.with_setup(lambda setup: with_new_portraits(setup, keys)) for key, play in plays.items()}
        return Contents(
            whole=bundle.whole,
            documents=documents,
            plays=plays,
            images=self._images,
            for_players=bundle.for_players,
        )

    def _part(self) -> Any:
        self._progress(0, 0)
        self._parts += 1
        if self._parts > MAX_PARTS + len(Bundle.model_fields):
            raise UserError(FILE_TOO_LARGE)
        return self._stream.value()

    def _add_play(self, key: str, value: Any) -> None:
        try:
            play = Play.model_validate(value)
            self._plays[key] = PackedPlay.of(play.but(moments=with_typed_events(play.moments)))
            if play.setup.at_table:
                self._played[key] = play.played
        except ValidationError as error:
            self._fault = self._fault or f"plays.{key[:64]}.{first_fault(error)}"

    def _add_image(self, key: str, value: Any) -> None:
        data = b""
        with suppress(ValueError, TypeError):  # `checked_image` says that it is damaged.
            data = b64decode(value, validate=True)
        try:
            data = compact(checked_image(key, data))
        except UserError as error:
            self._fault = self._fault or str(error)
            return
        self._images[new := portrait_key(data)] = data
        if new != key:
            self._new_keys[key] = new

    def _bundle(self) -> Bundle:
        if self._fields.get("format") != FORMAT:
            raise UserError(_FOREIGN)
        if isinstance(version := self._fields.get("version"), int) and version > VERSION:
            raise UserError("This file is from a newer version of RoboCompanion. Update the app to import it.")
        if self._fault:
            raise UserError(self._fault)
        try:
            return Bundle.model_validate(self._fields)
        except ValidationError as error:
            raise UserError(first_fault(error)) from None


def write_export(contents: Contents, path: Path) -> None:
    """Write the file whole or not at all. One that could not be imported again is refused."""
    with replacing(path) as temporary, temporary.open("wb") as file:
        for part in _parts(contents):
            file.write(part)
            if len(part) > MAX_PART_BYTES or brackets(part.decode()) > MAX_BRACKETS:
                raise UserError(f"That is too much to import again. {PART_TOO_LARGE} Export less at a time.")
            if file.tell() > MAX_BYTES or len(contents.plays) + len(contents.images) > MAX_PARTS:
                raise UserError(f"That is too much to import again. {FILE_TOO_LARGE} Export less at a time.")


def _parts(contents: Contents) -> Iterator[bytes]:
    head = {"format": FORMAT, "version": VERSION, "whole": contents.whole, "documents": contents.documents}
    yield to_json(head | ({"for_players": True} if contents.for_players else {})).removesuffix(b"}")
    yield from _members("plays", ((key, play.json()) for key, play in contents.plays.items()))
    yield from _members("images", ((key, b'"%s"' % b64encode(data)) for key, data in contents.images.items()))
    yield b"}\n"


def _members(name: str, values: Iterable[tuple[str, bytes]]) -> Iterator[bytes]:
    yield b",%s:{" % to_json(name)
    for index, (key, value) in enumerate(values):
        yield b"%s%s:%s" % (b"," if index else b"", to_json(key), value)
    yield b"}"
