"""What the commands share. To refuse input, a command raises UserError: one message, and exit status 2."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from random import getrandbits
from typing import Any

import click

from robocompanion.cli.encoding import chosen_encoding, tell_encodings
from robocompanion.cli.paths import user_path
from robocompanion.cli.progress import watching
from robocompanion.core.errors import UserError
from robocompanion.core.game import Game
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Unit
from robocompanion.files.stat_blocks import Passage, read_file


class UserPath(click.Path):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return super().convert(user_path(value), param, ctx)


class IllegalBuild(click.ClickException):
    """It ends a command with one message, and exit status 1."""


def _rule_changes(ctx: click.Context, param: click.Parameter, values: tuple[str, ...]) -> dict[str, str]:
    changes = {}
    for each in values:
        name, equals, value = each.partition("=")
        if not equals:
            raise UserError(f"--rule takes NAME=VALUE, not “{each}”.")
        changes[name.strip().lower()] = value
    return changes


FILE = UserPath(path_type=Path, readable=False)  # The reader says what is wrong with a file.
files_argument = click.argument("files", nargs=-1, required=True, type=FILE)
jobs_option = click.option("--jobs", type=click.IntRange(1), help="How many cores to use. All, by default.")
seed_option = click.option(
    "--seed",
    type=int,
    default=lambda: getrandbits(32),
    help="The same seed gives the same result, on any number of cores.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
rule_option = click.option(
    "--rule",
    "changes",
    multiple=True,
    metavar="NAME=VALUE",
    callback=_rule_changes,
    help="Change a house rule. Repeat it for several.",
)


def rules_by_game(games: Sequence[Game], changes: Rules) -> dict[str, Rules]:
    """Return each game's house rules. A change needs only one of the games to know it."""
    names = {game.id: {rule.name for rule in game.house_rules} for game in games}
    known = set().union(*names.values())
    rules: dict[str, Rules] = {}
    for game in dict.fromkeys(games):
        foreign = known - names[game.id]
        rules[game.id] = game.rules({name: value for name, value in changes.items() if name not in foreign})
    return rules


def read_passages(paths: Sequence[Path], *, among_others: bool = False) -> list[Passage]:
    """Read stat block files. They are all that the command reads, unless they are `among_others`."""
    encoding, alone = chosen_encoding(), len(paths) == 1 and not among_others
    with watching("Reading") as progress:
        passages = [passage for path in paths for passage in read_file(path, progress, encoding, alone=alone)]
    tell_encodings(passages)
    return passages


def units_in(passages: Sequence[Passage], game: Game | None = None) -> tuple[Game, list[Unit]]:
    """Return the one game that these passages must share, and their units in order."""
    game = game or passages[0].game
    for each in passages:
        if each.file and each.game is not game:
            raise UserError(
                f"{each.file.path}: Sheets for {each.game.title} cannot be used with sheets for {game.title}."
            )
    return game, [unit for each in passages for unit in each.units]


def require_legal(game: Game, units: Iterable[Unit], rules: Rules) -> None:
    for unit in units:
        for sheet, review in zip(unit, game.review(unit, rules), strict=True):
            if review.errors:
                raise IllegalBuild(printable(f"{sheet.name} is not a legal build. {' '.join(review.errors)}"))


def printable(text: str) -> str:
    """Make users' text safe for one line of a terminal, which would act on any control character in it."""
    return text if text.isprintable() else "".join(char if char.isprintable() else " " for char in text)


def echo_lines(lines: Iterable[str], *, err: bool = False) -> None:
    click.echo("\n".join(map(printable, lines)), err=err)


def echo_json(data: object) -> None:
    click.echo(json.dumps(data, indent=2))
