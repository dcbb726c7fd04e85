"""The questions that checks share. Each can be cancelled, since a check may be picked by mistake."""

from collections.abc import Callable
from functools import partial

from robocompanion.core.rules.checks import Asker
from robocompanion.core.rules.questions import Forecast, Option, Setting, chance_to
from robocompanion.core.rules.table import Table
from robocompanion.core.sums import Part, arithmetic, total
from robocompanion.core.words import signed
from robocompanion.systems.robomeck.battle.dice import HARD, VERY_HARD, check_chance
from robocompanion.systems.robomeck.battle.state import Craft
from robocompanion.systems.robomeck.combat import log

TASK_NOTES = {HARD: "hard", VERY_HARD: "very hard"}
MOST_DC = 50
_OTHER_DC = -1
ask = Asker(log.refused)


def ask_dc(
    table: Table,
    unit: Craft,
    label: str,
    parts: list[Part],
    *,
    notes: dict[int, str] = TASK_NOTES,
    why_not: str = "",
    switches: Callable[[], list[Setting]] = list,
    any_dc: bool = False,
) -> int:
    """Ask for a DC of 12 to 18: an easier task needs no roll, and a harder is impossible. A save has `any_dc`."""

    def offer() -> list[Option[int]]:
        options = [
            Option(
                dc,
                f"DC {dc}",
                notes.get(dc, ""),
                about=arithmetic(parts),
                why_not=why_not,
                forecast=success(unit, parts, dc),
            )
            for dc in range(HARD, VERY_HARD + 1)
        ]
        return options + [Option(_OTHER_DC, "Another DC")] * any_dc

    dc = ask(table, unit, f"{unit.name}, {label} {signed(total(parts))}: which DC?", offer, switches)
    if dc == _OTHER_DC:
        dc = table.number(unit, "Which DC?", 1, MOST_DC, HARD)
        confirm(table, unit, f"{label} against DC {dc}", parts, dc)
    return dc


def success(unit: Craft, parts: list[Part], dc: int) -> Callable[[], Forecast]:
    return partial(chance_to, "succeed", check_chance(unit, parts, dc))


def confirm(table: Table, unit: Craft, label: str, parts: list[Part], dc: int, *, why_not: str = "") -> None:
    """Show the odds of a roll whose DC is already known, and let it be cancelled."""

    def offer() -> list[Option[bool]]:
        return [
            Option(
                True, "Roll", f"DC {dc}", about=arithmetic(parts), why_not=why_not, forecast=success(unit, parts, dc)
            )
        ]

    ask(table, unit, f"{unit.name}, {label} {signed(total(parts))}", offer)
