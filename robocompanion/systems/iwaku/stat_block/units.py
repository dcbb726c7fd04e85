"""What can be told only from a whole unit: which functions a link names, and how many dice a pool has."""

import re
from functools import partial

from robocompanion.core.sheets.house_rules import settle_rules
from robocompanion.core.sheets.sheet import Sheet
from robocompanion.stat_blocks import Unreadable
from robocompanion.systems.iwaku.battle.building import too_many_dice
from robocompanion.systems.iwaku.house_rules import HOUSE_RULES
from robocompanion.systems.iwaku.sheets.models import MAX_ITEMS, Links, Mecha, Pilot, name_key, relinked, with_basics

_AND = re.compile(r" (?:and|or|&|\+) | ?/ ?", re.I)
_USUAL_RULES = settle_rules(HOUSE_RULES, {})


def whole_sheet(sheet: Sheet, following: Sheet | None) -> Sheet:
    assert isinstance(sheet, Pilot | Mecha)
    own = sheet if isinstance(sheet, Mecha) else following if isinstance(following, Mecha) else Mecha()
    whole = relinked(sheet, partial(_unjoined, own))
    if excess := too_many_dice(whole if isinstance(whole, Pilot) else None, own, _USUAL_RULES):
        raise Unreadable(excess)
    return whole


def _unjoined(mecha: Mecha, links: Links) -> Links:
    """Split a link such as "Gun and Sword" where the mecha has each of them, and no function of that whole name."""
    if not any(map(_AND.search, links)):
        return links
    known = {name_key(function.name) for function in with_basics(mecha)}

    def named(link: str) -> list[str]:
        parts = _AND.split(link)
        return parts if name_key(link) not in known and known.issuperset(map(name_key, parts)) else [link]

    split = tuple(name for link in links for name in named(link))
    return split if len(split) <= MAX_ITEMS else links
