"""A function's line: "KIND (requirements) - name - rank [tags]"."""

import re
from dataclasses import dataclass, field
from typing import Any

from robocompanion.stat_blocks import (
    Remark,
    Unreadable,
    bracketed,
    key,
    mask,
    one_of,
    quote,
    shown,
    split_dashes,
    split_list,
    unquote,
)
from robocompanion.systems.iwaku.sheets.models import BASICS, COUNTED, AddOn, Function, FunctionKind
from robocompanion.systems.iwaku.stat_block.kinds import split_kind
from robocompanion.systems.iwaku.stat_block.requirements import (
    AMOUNTS,
    amount,
    not_a_requirement,
    requirement,
    requires,
    split_stray,
    write_requirements,
)

_TAGS = {
    "Basic": "basic",
    "Needs": "needs",
    **{str(add_on): add_on for add_on in AddOn},
    "Long Range": AddOn.LONG_RANGED,
    "Stunning": AddOn.STUN,
    "Repair Defense": AddOn.ABSORB,
    **{f"Type {each}": each for each in (AddOn.ARMOR_RESTORE, AddOn.ENERGY_RESTORE, AddOn.MORALE_RAISE)},
    **{kind.title(): kind for kind in (FunctionKind.SCENARIO_DEFENSE, FunctionKind.REFLEX_DEFENSE)},
    "Improved Criticals": AddOn.IMPROVED_CRITICAL,
}
_TAG_KEYS = frozenset(map(key, AddOn))
_BRACKETS = re.compile(r"\(([^()\[\]]*+)\)|\[([^\[\]]*+)\]|\{([^{}]*+)\}")
_NAMING = re.compile(r"(unlocks?|removes?)\b[ :]*+(.+)", re.I)
_COUNT = re.compile(r"(?:[ :]x? ?|[×+]|\()(\d++)\)?(?: successes)?$", re.I)
_RANK = re.compile(r"(?:(?:rank|level|lvl?|r)[ .:]*+)?(\d++)", re.I)
_LAST_RANK = re.compile(rf"(?<=[ :,=-]){_RANK.pattern}$", re.I)
_LABEL = re.compile(r"(?:add[- ]?ons?|requirements?|requires)(?::| -|$) ?", re.I)
_JOINED = re.compile(r"^(?:with|tags:|upgrades:|effects:) |(?<=\w),? (?:and|&|\+|/) ", re.I)
_SENTENCE = re.compile(r"(?i:if) |(?i:unlocks|removes) (?:the|an?|its|his|her|their) ")
_WORDS = re.compile(r"[^\W\d]++ [^\W\d]++ \w")
_PRICED_WORD = re.compile(rf"\b(?:{'|'.join(_TAGS).replace('-', '.?')}|unlock|remove)|{AMOUNTS}", re.I)


@dataclass(slots=True)
class _Tags:
    """All that a line says besides the kind and name."""

    ranks: list[int] = field(default_factory=list)
    requirements: list[tuple[str, Any]] = field(default_factory=list)
    add_ons: dict[AddOn, int] = field(default_factory=dict)
    fields: dict[str, Any] = field(default_factory=dict)
    naming: list[str] | None = None  # What "Unlocks A, B" adds B to.
    converted: FunctionKind | None = None  # The rulebook lists two kinds of classic Defense as if they were add-ons.

    def add(self, text: str) -> None:
        if fields := requirement(text):
            self.requirements += fields
        elif naming := _NAMING.fullmatch(text):
            self.naming = self.fields.setdefault(naming[1].lower().removesuffix("s") + "s", [])
            self.naming.append(unquote(naming[2]))
        elif rank := _RANK.fullmatch(text):
            self.ranks.append(amount(rank[1]))
        elif text[0].isdigit():
            raise not_a_requirement(text)
        else:
            count = _COUNT.search(text)
            word = text[: count.start()].removesuffix(" ") if count else text
            try:
                tag = one_of(word, _TAGS, "tag")
            except Unreadable as fault:
                if fault.right or self.naming is None or re.match(r"(?i)unl|rem", text):
                    raise
                self.naming.append(unquote(text))
            else:
                self._named(tag, amount(count[1]) if count else None)

    def _named(self, tag: str, count: int | None) -> None:
        if count not in (None, 1) and tag not in (*COUNTED, "needs"):
            raise Unreadable(f"{tag.title()} takes no number.")
        if isinstance(tag, AddOn):
            bought = self.add_ons.get(tag, 0) if tag in COUNTED else 0
            self.add_ons[tag] = bought + (1 if count is None else count)
        elif isinstance(tag, FunctionKind):
            self.converted = tag
        elif tag == "needs" and count is None:
            raise Unreadable("Needs takes a number of successes, as in “Needs 5”.")
        else:
            self.fields[tag] = count if tag == "needs" else True

    def take(self, brackets: re.Match[str]) -> str:
        """Round brackets in the middle of a line are part of the name, unless they hold tags."""
        items = split_list(brackets[brackets.lastindex or 0])
        if brackets.start() == 0 and not _meant_as_tags(items):
            raise not_a_requirement(items[0])
        if brackets[1] is not None and brackets.end() < brackets.endpos and not _meant_as_tags(items):
            return brackets[0]
        if brackets[1] and _describes(brackets[1]) and not _meant_as_tags(items):
            raise Remark(f"{shown(brackets[1])} is no tag.", brackets[0])
        for item in items:
            self.add(item)
        return ""


def _meant_as_tags(items: list[str]) -> bool:
    try:
        for item in items[:1]:
            _Tags().add(item)
    except Unreadable as fault:
        return bool(fault.right or re.search(r"(?i)\d ?(?:en|mo|ar)", items[0]))
    return True


def read_function(text: str) -> Function:
    (kind, rest), tags = split_kind(text), _Tags()
    name = _name_and_rank(" ".join(_BRACKETS.sub(tags.take, rest).split()).strip(" :,-"), tags)
    name, stray = split_stray(name)
    tags.requirements += stray
    if len(tags.ranks) != 1:
        raise Unreadable(f"A function has one rank, as in “{kind} - Name - 3”. A cost goes after it: “3 (4)”.")
    if not name and tags.fields.get("basic"):
        name = next((basic.name for basic in BASICS if basic.kind is kind), "")
    if not name:
        raise Unreadable(f"A function needs a name, as in “{kind} - Name - {tags.ranks[0]}”.")
    if tags.converted and kind is not FunctionKind.DEFENSE:
        raise Unreadable(f"Only a {FunctionKind.DEFENSE} can be a {tags.converted.title()}.")
    return Function(
        kind=tags.converted or kind,
        name=unquote(name),
        rank=tags.ranks[0],
        requires=requires(tags.requirements),
        add_ons=tags.add_ons,
        **tags.fields,
    )


def amend_function(function: Function, text: str) -> Function | None:
    """Return a function with the tags and requirements that are listed on a line below it."""
    label, names = _LABEL.match(text), _NAMING.match(text)
    if _SENTENCE.match(text) or (names and function.kind is not FunctionKind.TRANSFORM):
        return None
    listed = text[label.end() :] if label else text
    if label and listed.lower() in ("", "none", "n/a"):
        return function
    if not names and not re.search(r"(?i)\bif\b", listed):
        listed = _JOINED.sub(", ", listed).strip(", ")
    tags = _Tags()
    try:
        for item in split_list(listed) if label or len(listed) < 200 else ():
            tags.add(item)
    except Unreadable as fault:
        if label or (fault.right and len(listed) >= 8 and listed.count(" ") < 2):  # Shorter words are alike by chance.
            raise
        return None
    return None if tags.ranks or tags == _Tags() else read_function(f"{mask(write_function(function))} [{listed}]")


def _describes(text: str) -> bool:
    return _WORDS.search(text) is not None and not _PRICED_WORD.search(text)


def _name_and_rank(text: str, tags: _Tags) -> str:
    """Returns the name. The rank, and any tags that follow it without brackets, go to `tags`."""
    if re.search(r"[\[\]]", text):
        raise Unreadable(f"A square bracket has no partner in {shown(text)}.")
    parts = [part for part in split_dashes(f" {text} ".replace(" - - ", " - ")) if part]
    while len(parts) > 2 and requirement(parts[0]):
        tags.add(parts.pop(0))
    for place, part in enumerate(parts):
        rank = _RANK.match(part)
        after = part[rank.end() :] if rank else ""
        tags_follow = re.match(r",|: | ?\+", after) or (after[:1] == " " and place == len(parts) - 1 and not tags.ranks)
        if rank and ((place and (tags_follow or not after)) or (len(parts) == 1 and not after)):
            if _describes(tail := " - ".join([after, *parts[place + 1 :]]).lstrip(" :,-")):
                raise Remark(f"{shown(tail)} is no tag.", tail)
            tags.ranks.append(amount(rank[1]))
            for tag in split_list(",".join([after.lstrip(":").replace(" + ", ","), *parts[place + 1 :]])):
                tags.add(tag)
            while place > 1 and key(parts[place - 1]) in _TAG_KEYS:  # "Gun - Stun - 3"
                tags.add(parts[place := place - 1])
            return " - ".join(parts[:place])
    if not tags.ranks and (last := _LAST_RANK.search(text, max(0, len(text) - 40))):
        tags.ranks.append(amount(last[1]))
        return text[: last.start()].rstrip(" :,=-")
    if not tags.ranks and (first := re.match(rf"(?i){_RANK.pattern}: ", text)):
        tags.ranks.append(amount(first[1]))
        return text[first.end() :]
    return text


def write_function(function: Function) -> str:
    tags = [
        "Basic" if function.basic else "",
        *(f"{add_on} {count}" if add_on in COUNTED else add_on for add_on, count in function.add_ons.items()),
        *(f"Unlocks {quote(name)}" for name in function.unlocks),
        *(f"Removes {quote(name)}" for name in function.removes),
        f"Needs {function.needs}" if function.needs else "",
    ]
    start = f"{function.kind}{write_requirements(function.requires)}"
    return f"{start} - {quote(function.name)} - {function.rank}{bracketed(tags)}"
