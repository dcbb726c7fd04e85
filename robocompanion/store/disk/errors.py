"""What can go wrong with the library file, in words for its user."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from robocompanion.core.errors import UserError


class LibraryError(UserError):
    """The library could not be read or written. Nothing in it has changed."""


class UnusableLibrary(LibraryError):
    """The file itself is at fault, so restoring a backup would help."""


class DamagedLibrary(UnusableLibrary):
    def __init__(self, path: Path, cause: object) -> None:
        super().__init__(f"The library {path} is damaged ({cause}). It has been left as it is.")


class ChangedElsewhere(LibraryError):
    def __init__(self) -> None:
        super().__init__(
            "Another copy of RoboCompanion has just changed the library. Nothing was overwritten: try again."
        )


class LibraryReplaced(LibraryError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"Another program has replaced or removed the library {path}. Nothing was written to it.")


_CAUSES = {
    sqlite3.SQLITE_FULL: "The disk is full, so that change was not made. Free some space and try again.",
    sqlite3.SQLITE_BUSY: "Another program is busy with the library. Try again in a moment.",
    sqlite3.SQLITE_READONLY: "The library {path} or its folder is read-only, so nothing can be saved.",
    sqlite3.SQLITE_CANTOPEN: "The library {path} cannot be opened. Check that its folder can be written to.",
    sqlite3.SQLITE_IOERR: "The disk refused to read or write {path}, so that change was not made. It may be full.",
}


def error_code(error: sqlite3.DatabaseError) -> int:
    """Return SQLite's primary code for an error."""
    try:
        return error.sqlite_errorcode & 0xFF
    except AttributeError:  # Python raised it and not SQLite, as for stored text that is not UTF-8.
        return sqlite3.SQLITE_CORRUPT


@contextmanager
def in_plain_words(path: Path) -> Iterator[None]:
    """Turn the errors of SQLite and of the system into a LibraryError."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        code = error_code(error)
        if code in _CAUSES:
            raise LibraryError(_CAUSES[code].format(path=path)) from error
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) and not isinstance(error, sqlite3.ProgrammingError):
            raise DamagedLibrary(path, error) from error
        raise
    except OSError as error:
        raise LibraryError(f"The library {path} cannot be used: {error.strerror}.") from error
