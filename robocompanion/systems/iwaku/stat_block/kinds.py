"""The words that a function's line starts with."""

import re

from robocompanion.stat_blocks import Unreadable, key, one_of, shown, split_keyword
from robocompanion.systems.iwaku.sheets.models import AddOn, FunctionKind
from robocompanion.systems.iwaku.stat_block.requirements import AMOUNTS

KIND_WORDS = {
    **{str(kind): kind for kind in FunctionKind},
    "REPAIR OTHER": FunctionKind.REPAIR_OTHERS,
    "RESTORE OTHER": FunctionKind.RESTORE_OTHERS,
    "SUPPORT OTHERS": FunctionKind.SUPPORT_OTHER,
    "TRANSFORMATION": FunctionKind.TRANSFORM,
}
# Words that are only part of a kind, or are taken for one, and the kind to suggest.
NEAR_KINDS = {
    "Attack": FunctionKind.OFFENSE,
    "Repair": FunctionKind.REPAIR_SELF,
    "Restore": FunctionKind.RESTORE_SELF,
    "Passive Restore": FunctionKind.PASSIVE_RESTORE_ARMOR,
}
_KINDS = {key(word): kind for word, kind in KIND_WORDS.items()}
# The rulebook lists these among the kinds.
_SUBTYPES = {
    **dict.fromkeys(("absorb", "repairdefense"), f"{FunctionKind.DEFENSE} [{AddOn.ABSORB}]"),
    **dict.fromkeys(("setup", "setuptransform", "transformsetup"), str(FunctionKind.TRANSFORM)),
    "moraledefense": f"{FunctionKind.DEFENSE} [{AddOn.MORALE_DEFENSE}]",
    "hybridmoraleoffense": f"{FunctionKind.OFFENSE} [{AddOn.HYBRID_MORALE}]",
    "hybridenergyoffense": f"{FunctionKind.OFFENSE} [{AddOn.HYBRID_ENERGY}]",
    "moraleaidedattack": f"{FunctionKind.OFFENSE} [{AddOn.MORALE_AIDED}]",
    "drain": f"{FunctionKind.ENERGY_ATTACK} [{AddOn.DRAIN}]",
    "moraleassault": f"{FunctionKind.ASSAULT} [{AddOn.MORALE_ASSAULT}]",
    "energyassault": f"{FunctionKind.ASSAULT} [{AddOn.ENERGY_ASSAULT}]",
}
_QUALIFIED = re.compile(
    r"^(repair|restore|support) ?[(:-] ?(self|others?|both)\b\)?"
    r"|^(passive restore) ?[(:-] ?(armou?r|energy|both)\b\)?",
    re.I,
)
_ANY_KIND = "|".join(sorted(KIND_WORDS, key=len, reverse=True)).replace("ENSE", "EN[SC]E")
_KIND_LATER = re.compile(
    rf"(?P<name>[^\W\d][^:()]{{0,80}}?)(?: - |: | \()(?P<kind>{_ANY_KIND})\b\)?(?=,? (?:- )?(?:[(\[]|rank|\d))", re.I
)
_ALSO_A_TAG = re.compile(r"morale (?:raise|\d)|(?:scenario|reflex) defen", re.I)
_BEFORE_KIND = re.compile(rf"(?:\(?({AMOUNTS})\)?|(basic) )[ :-]*+({_ANY_KIND}|attack|passive|trait)\b", re.I)


def _plain_kind(text: str) -> str:
    """Rewrite "SUPPORT (Self)" and "DRAIN" as the kinds and tags that they stand for."""
    subtype, separator, rest = split_keyword(text, _SUBTYPES)
    if subtype and (separator == "-" or rest.startswith("(") or text[:5].isupper()) and re.search(r"\d", rest):
        return f"{_SUBTYPES[subtype]} {rest}"
    return _QUALIFIED.sub(lambda words: " ".join(filter(None, words.groups())), text)


def kind_first(text: str) -> str:
    """Puts in order "1MOR ASSAULT Punch 4", "Basic Offense 2" and "Punch (Offense) Rank 4"."""
    if (plain := _plain_kind(text)) != text and not _named_like_a_kind(text):
        return plain
    if match := _BEFORE_KIND.match(text):
        return f"{match[3]} ({match[1] or match[2]}){text[match.end() :]}"
    match = _KIND_LATER.match(text)
    return _name_second(match) if match else text


def _name_second(match: re.Match[str]) -> str:
    rest = match.string[match.end() :]
    if key(match["name"]) in _KINDS or not re.search(r"\d", rest):
        return match.string
    rest = rest.replace(")", "", match[0].count("(") - match[0].count(")")) if "(" in match[0] else rest
    return f"{match['kind']} - {match['name']} -{rest.lstrip(',').removeprefix(' -')}"


def _named_like_a_kind(text: str) -> re.Match[str] | None:
    """Match a function whose name begins like a kind: "Assault Rifle (Offense) 3" is no ASSAULT."""
    match = _KIND_LATER.match(text)
    if not match or " - " in match["name"] or key(match["name"]) in _SUBTYPES:
        return None
    return None if _ALSO_A_TAG.match(text, match.start("kind")) else match


def split_kind(text: str) -> tuple[FunctionKind, str]:
    if labelled := re.match(r"(?i)functions?\b[ :-]*+", text):
        text = kind_first(text[labelled.end() :])
    elif named := _named_like_a_kind(text):
        text = _name_second(named)
    text = _plain_kind(text)
    keyword, separator, rest = split_keyword(text, _KINDS)
    if keyword and separator:
        return _KINDS[keyword], rest
    if keyword:  # "Offense Function 2", with no name, is how the rulebook lists a basic function.
        rest = re.sub(r"(?i)^function:? (?=\d(?:$| ?[(\[]))", "(Basic) ", rest)
        return _KINDS[keyword], re.sub(r"(?i)^function(?= ?[-:(]) ?", "", rest)
    word = re.split(r" - | ?[(:\d]", text, maxsplit=1)[0]
    if near := NEAR_KINDS.get(word.title()):
        raise Unreadable(f"There is no kind of function called {shown(word)}.", word, near)
    return one_of(word, FunctionKind, "kind of function"), text[len(word) :]
