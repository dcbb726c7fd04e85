"""`token`: a PNG of each unit, for a virtual tabletop."""

from pathlib import Path

import click

from robocompanion.cli.common import FILE, UserPath, printable, read_passages
from robocompanion.cli.encoding import encoding_option
from robocompanion.cli.progress import watching
from robocompanion.cli.qt import start_qt
from robocompanion.core.errors import UserError
from robocompanion.core.progress import watched
from robocompanion.core.words import counted
from robocompanion.looks.choosing import look_of
from robocompanion.store.disk.whole_files import replacing


@click.command("token")
@click.argument("files", nargs=-1, required=True, type=FILE)
@click.option(
    "-o",
    "--output",
    required=True,
    type=UserPath(file_okay=False, path_type=Path),
    metavar="FOLDER",
    help="Where to write them. A file with a unit’s name is replaced.",
)
@click.option("--size", type=click.IntRange(16, 4096), default=512, show_default=True, metavar="PIXELS")
@encoding_option
def command(files: tuple[Path, ...], output: Path, size: int) -> None:
    """Write a PNG of each unit, for a virtual tabletop."""
    units = [(passage.game, unit) for passage in read_passages(files) for unit in passage.units]
    start_qt()
    from robocompanion.looks.tokens import token, token_paths

    try:
        output.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UserError(f"The folder {output} cannot be made: {error.strerror}.") from error
    paths = token_paths(output, (unit[0].name for _, unit in units))
    with watching("Drawing") as progress:
        for (game, unit), path in zip(watched(units, progress), paths, strict=True):
            with replacing(path) as temporary:
                temporary.write_bytes(token(look_of(game, unit[-1]), None, size))
    click.echo(printable(f"Wrote {counted(len(units), 'token')} to {output}."))
