"""The costs and totals that people print on their sheets."""

import re
from typing import NamedTuple

_UNIT = r"(?:sp|pts?|points?|starting points?|cp|p)\.?"
_AMOUNT = r"-?\d{1,3}"
_COST = re.compile(
    rf"(?:[(\[{{](?:costs?:? ?)?(?:({_AMOUNT})(?: ?{_UNIT})?|(free))[)\]}}]"
    rf"|(?:[-=,:|] ?| |^)(?:({_AMOUNT}) ?{_UNIT}|costs?:? ?({_AMOUNT})(?: ?{_UNIT})?))"
    r"(?P<rest> ?(?:\([^()]*+\)|\[[^\[\]]*+\]))?\.?$",
    re.I,
)
_TOTAL = re.compile(
    r"\(?(?:(?:(?:pilot|mecha?|grand) )?total(?: (?:used|spent|costs?|points|sp))*+"
    r"|(?:points |sp )?(?:used|spent)|cost|points)"
    rf"[ :=-]*+(\d{{1,6}})(?: ?{_UNIT})?(?: ?(?:/|of|out of) ?\d{{1,6}})?(?: ?{_UNIT})?(?: used| spent)?\)?\.?",
    re.I,
)
_TAIL = 160  # A cost is at the end of its line, so a long line is not searched from its start.


class CostedLine(NamedTuple):
    before: str
    cost: int | None
    after: str  # Any brackets that follow the cost.


def split_cost(text: str) -> CostedLine:
    """Split a line at its printed cost, if it has one."""
    match = _COST.search(text, max(0, len(text) - _TAIL))
    if not match:
        return CostedLine(text, None, "")
    points = int(match[1] or match[3] or match[4] or 0)
    return CostedLine(text[: match.start()].rstrip(" -=,:|"), points, match["rest"] or "")


def printed_total(text: str) -> int | None:
    match = _TOTAL.fullmatch(text)
    return int(match[1]) if match else None
