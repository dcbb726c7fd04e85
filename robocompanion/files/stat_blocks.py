"""Stat blocks in and out: pasted text and files to sheets of whichever games they name, and sheets to text."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from robocompanion.core.errors import UserError
from robocompanion.core.game import Game
from robocompanion.core.progress import Progress, unwatched, watched
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.reading import Reading, Unread
from robocompanion.core.sheets.review import Review
from robocompanion.core.sheets.sheet import Sheet, Unit, pair
from robocompanion.core.words import first_few
from robocompanion.files.markup import Markup, dressed
from robocompanion.files.text import MAX_BYTES, TOO_LARGE, FileText, file_text, json_within
from robocompanion.stat_blocks import Unreadable, one_of
from robocompanion.stat_blocks.cleaning import clean, split_lines
from robocompanion.stat_blocks.costs import printed_total
from robocompanion.stat_blocks.sorting import system_named
from robocompanion.systems import DEFAULT_GAME, GAME_TITLES, load_game

_GAME_NAMES = {name: game_id for game_id, title in GAME_TITLES.items() for name in (game_id, title)}


class HoldsJson(UserError):
    """A file that was read for stat blocks has JSON instead."""

    def __init__(self, path: Path, json: str) -> None:
        super().__init__(f"{path}: This is JSON, not a stat block. An exported file goes into the library by import.")
        self.json = json


@dataclass(frozen=True, slots=True)
class Passage:
    """A stretch of text that belongs to one game. Its line numbers count from the top of the whole text."""

    game: Game
    reading: Reading
    file: FileText | None = None  # None for pasted text.

    @property
    def units(self) -> list[Unit]:
        return pair(self.reading.sheets, self.game.kinds)

    def reviews(self, rules: Rules, progress: Progress = unwatched) -> Iterator[Review]:
        """Yield a review for each sheet. A pilot and the machine after it are reviewed together."""
        return (review for unit in watched(self.units, progress) for review in self.game.review(unit, rules))


def read_text(text: str, game_id: str = DEFAULT_GAME, progress: Progress = unwatched) -> list[Passage]:
    """Read stat blocks for a preview.

    What cannot be read is in each passage's `reading.unread`. Text with no stats gives no passage.
    """
    if len(text) > MAX_BYTES:
        raise UserError(TOO_LARGE)
    return [passage for passage in _passages(split_lines(text), game_id, progress) if passage.reading != Reading()]


def _passages(lines: list[str], game_id: str, progress: Progress) -> Iterator[Passage]:
    start = 0
    for place, line in enumerate(lines):
        named = system_named(clean(line)[0]) if "system" in line.lower() or not line.isascii() else None
        if named is None:
            continue
        try:
            following = one_of(named, _GAME_NAMES, "game")
        except Unreadable as fault:
            meant = f"System: {_GAME_NAMES[fault.right]}" if fault.right else ""
            unread = Unread(place + 1, line.strip(), f"{fault} The games are: {', '.join(GAME_TITLES)}.", meant)
            yield _passage(lines, start, place, game_id, progress)
            yield Passage(load_game(game_id), Reading(unread=[unread]))
            return  # With no game to read them by, the lines below could only be misread.
        if following != game_id:
            passage = _passage(lines, start, place, game_id, progress)
            game_id = following
            if passage.reading != Reading():  # Otherwise there is at most a title, which the next sheet keeps.
                yield passage
                start = place
    yield _passage(lines, start, len(lines), game_id, progress)


def _passage(lines: list[str], start: int, end: int, game_id: str, progress: Progress) -> Passage:
    game = load_game(game_id)
    return Passage(game, game.stat_block.read("\n".join(lines[start:end]), progress).moved(start))


def read_file(path: Path, progress: Progress = unwatched, encoding: str = "", *, alone: bool = False) -> list[Passage]:
    """Reads all of a file's sheets, or raises a UserError that names the file and the line."""
    file = file_text(path, encoding, alone=alone)
    if json := json_within(file.text):
        raise HoldsJson(path, json)
    passages = [replace(passage, file=file) for passage in read_text(file.text, progress=progress)]
    notice = f" {file.notice}".rstrip()
    unread = [line for passage in passages for line in passage.reading.unread]
    if unread:
        others = first_few([str(each.line) for each in unread[1:]], 8)
        more = f" (Also not read: line{'s' if len(unread) > 2 else ''} {others}.)" if others else ""
        raise UserError(f"{path}, line {unread[0].line}: {unread[0].message}{more}{notice}")
    if not passages:
        start = f"One starts with a line such as “{load_game().kinds[0].label}: Name”."
        raise UserError(f"{path}: There is no sheet here. {start}{notice}")
    return passages


def encoding_notices(passages: Iterable[Passage]) -> list[str]:
    """Return a sentence for each file whose encoding was assumed."""
    return list(dict.fromkeys(each.file.notice for each in passages if each.file and each.file.assumed))


def noted_lines(passages: Iterable[Passage]) -> list[str]:
    """Return a sentence for each line with a number that went to the notes."""
    return [
        f"{f'{each.file.path.name}, line' if each.file else 'Line'} {noted.line}: {noted.message}"
        for each in passages
        for noted in each.reading.noted
    ]


def write_sheets(game: Game, sheets: Iterable[Sheet]) -> str:
    """Write stat blocks for a file."""
    return joined_blocks(game, map(game.stat_block.write, sheets))


def post_units(game: Game, units: Iterable[Unit], rules: Rules, style: Markup) -> str:
    """Write stat blocks for people to read, with each priced sheet's total as its last line."""
    reviewed = (each for unit in units for each in zip(unit, game.price(unit, rules), strict=True))
    blocks = (game.stat_block.write(sheet) + _total_line(review) for sheet, review in reviewed)
    return joined_blocks(game, (dressed(block, style) for block in blocks))


def _total_line(review: Review) -> str:
    line = f"Total: {review.spent}"
    # A total that the reader would not take for one, such as one below 0, would come back as a note.
    return f"\n{line}" if printed_total(line) == review.total else ""


def joined_blocks(game: Game, blocks: Iterable[str]) -> str:
    """Join stat blocks into one text, which names its game unless that is the default."""
    system = [] if game.id == DEFAULT_GAME else [f"System: {game.id}"]
    return "\n\n".join([*system, *blocks]) + "\n"
