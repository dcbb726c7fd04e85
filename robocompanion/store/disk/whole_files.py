"""Writing a file so that it is either all there or as it was."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

from robocompanion.core.errors import UserError

UNFINISHED = ".part"


def beside(path: Path) -> Path:
    """Return an unused name in the same folder, from which a rename is atomic."""
    return path.with_name(f".{uuid4().hex}{UNFINISHED}")


def put_in_place(finished: Path, path: Path) -> None:
    with finished.open("rb+") as file:
        os.fsync(file.fileno())
    if path.exists():
        shutil.copymode(path, finished)
    finished.replace(path)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Write to the path that this yields. It takes the place of `path` if all goes well."""
    try:
        real = Path(os.path.realpath(path))
        if real.exists() and not (real.is_file() and os.access(real, os.W_OK)):
            raise UserError(f"{path} cannot be written: it is read-only, or not an ordinary file.")
        temporary = beside(real)
        try:
            yield temporary
            put_in_place(temporary, real)
        finally:
            temporary.unlink(missing_ok=True)
    except OSError as error:
        raise UserError(f"{path} cannot be written: {error.strerror}.") from error
