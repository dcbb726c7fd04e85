"""Stat blocks for any game. A game declares each line once, and gets both reading and writing:

    def read_weapon(value: str) -> Weapon:              # "Laser - 2d6 [Guided, Ammo 4]"
        rest, tags = split_brackets(value)
        name, _, dice = rest.partition(" - ")
        return Weapon(name=unquote(name), dice=read_dice(dice), ...)

    def write_weapon(weapon: Weapon) -> str:
        return f"{quote(weapon.name)} - {weapon.dice}{bracketed(...)}"

    BLOCK = StatBlock(
        SheetFormat(Pilot, "Pilot", [number("Level", "level"), text("Squad", "squad"), flag("Medic", "medic")]),
        SheetFormat(Mecka, "Mecka", [
            choice("Moves", "moves", ("air", "ground")),
            names("Modes", "modes"),
            Stat("Weapon", "weapons", read_weapon, write_weapon, many=True),
        ]),
    )

That `BLOCK` is the game's `stat_block`. Headers, bare names, notes, pilots' lines,
forum markup, letter case, British spellings, the models' bounds and "did you mean" are all dealt with here.
"System: ID" lines are passed over: `files.stat_blocks` writes them, and picks the game by them.

Text passes through four steps: `cleaning` takes the markup off each line, `sorting` gives it a role with the help of
`lines`, `layout` corrects that by the lines above it, and `reader` gathers the lines into sheets.

A parser gets the cleaned text after its keyword, with single spaces and plain dashes. It raises UserError or lets
pydantic refuse. Read numbers with `whole_number`, which holds the limit, and fixed words with `one_of`, which makes
suggestions. Write every free name with `quote` and read it with `unquote`: until then, whatever was in quotes
holds no dash, comma, bracket, space or digit, so a parser can split on those without care.
"""

from collections.abc import Callable
from functools import cached_property

from robocompanion.core.progress import Progress, unwatched
from robocompanion.core.sheets.reading import Reading
from robocompanion.core.sheets.sheet import Sheet
from robocompanion.stat_blocks.costs import split_cost
from robocompanion.stat_blocks.layout import after_name, sorted_lines
from robocompanion.stat_blocks.lines import Vocabulary, split_keyword
from robocompanion.stat_blocks.quoting import in_quotes, mask, quote, quote_text, unquote
from robocompanion.stat_blocks.reader import Reader, Whole
from robocompanion.stat_blocks.stats import SheetFormat, Stat, awards, choice, flag, names, number, tags_below, text
from robocompanion.stat_blocks.values import (
    Remark,
    Unreadable,
    bracketed,
    key,
    one_of,
    read_dice,
    shown,
    split_brackets,
    split_dashes,
    split_list,
    split_number,
    whole_number,
)

__all__ = [
    "Remark",
    "SheetFormat",
    "Stat",
    "StatBlock",
    "Unreadable",
    "awards",
    "bracketed",
    "choice",
    "flag",
    "in_quotes",
    "key",
    "mask",
    "names",
    "number",
    "one_of",
    "quote",
    "quote_text",
    "read_dice",
    "shown",
    "split_brackets",
    "split_cost",
    "split_dashes",
    "split_keyword",
    "split_list",
    "split_number",
    "tags_below",
    "text",
    "unquote",
    "whole_number",
]


class StatBlock:
    """A game's stat blocks. With `priced`, a line may end in its cost: "(4)", "- 4 SP".

    `tidy` may move a keyword to the front of a line, and `whole` mends a sheet once all its lines are read.
    """

    def __init__(
        self,
        *forms: SheetFormat,
        priced: bool = False,
        tidy: Callable[[str], str] = str,
        whole: Whole = lambda sheet, following: sheet,
    ) -> None:
        self.forms, self._priced, self._tidy, self._whole = forms, priced, tidy, whole

    @cached_property
    def _vocabulary(self) -> Vocabulary:
        return Vocabulary(self.forms, self._priced, self._tidy)

    def read(self, text: str, progress: Progress = unwatched) -> Reading:
        return Reader(self._vocabulary, self._whole).read(sorted_lines(text, self._vocabulary, progress), progress)

    def write(self, sheet: Sheet) -> str:
        """Write the header, the stats and the notes, with no line end after the last."""
        form = next(form for form in self.forms if isinstance(sheet, form.model))
        stats = [line for stat in form.all_stats for line in stat.lines(sheet)]
        notes = [f"Note: {quote_text(line)}" for line in sheet.notes.split("\n")] if sheet.notes else []
        like_stats = after_name(f"{form.header}: {sheet.name}", self._vocabulary)
        return "\n".join([f"{form.header}: {(quote if like_stats else quote_text)(sheet.name)}", *stats, *notes])
