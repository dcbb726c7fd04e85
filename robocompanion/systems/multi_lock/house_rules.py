"""The text's variants, and its percentages for groups whose books differ."""

from enum import StrEnum

from robocompanion.core.sheets.house_rules import HouseRule, switch
from robocompanion.core.sheets.rule_tables import whole


class Variant(StrEnum):
    MULTI_LOCK = "multi-lock"
    OLD = "old"
    SLIDING = "sliding"
    PER_MISSILE = "per-missile"
    NEW = "new"


def _percent(name: str, title: str, about: str, default: int) -> HouseRule:
    return HouseRule(name, title, about, str(default), parse=whole(0, 100))


HOUSE_RULES = (
    switch(
        "multi-lock",
        "Multi-Lock",
        "Whether one volley can be split over several targets, on one strike roll.",
        ("yes", "Up to one target for each missile"),
        ("no", "One target for each volley"),
    ),
    switch(
        "exact-split",
        "Splitting a volley",
        "The author’s group mostly had volleys divide exactly, but the text allows a remainder.",
        ("no", "As evenly as possible"),
        ("yes", "Every target gets the same number"),
    ),
    switch(
        "interception",
        "Shooting down missiles",
        "The text weighs five ways to settle it. The editor’s Interception tab compares their odds.",
        (Variant.MULTI_LOCK.value, "Countermissiles destroy one each, then one roll for all the rest"),
        (Variant.OLD.value, "Any number of countermissiles destroy one, then one roll for all"),
        (Variant.SLIDING.value, "One each, then one roll that gets harder with each leftover"),
        (Variant.PER_MISSILE.value, "One each, then a d6 for each leftover"),
        (Variant.NEW.value, "A matching volley destroys all, and guns destroy at least two"),
    ),
    _percent("leftover-chance", "Multi-lock and sliding: percent", "That countermissiles set off all leftovers.", 45),
    _percent("sliding-step", "Sliding: percent lost", "For each leftover past the first.", 5),
    HouseRule(
        "per-missile-faces",
        "Per-missile: highest face",
        "A leftover is destroyed on this or less of a d6.",
        "3",
        parse=whole(0, 6),
    ),
    _percent("old-chance", "Old: percent", "That a countermissile sets off the volley. A printed book has 75.", 85),
    _percent("gun-chance", "Guns: percent", "That a gun sets off the volley, in every variant but the new one.", 45),
    _percent("new-chance", "New: percent", "That too few countermissiles still set off the volley.", 75),
    _percent("new-gun-all", "New, guns: percent for all", "That a gun sets off the volley.", 40),
    _percent("new-gun-half", "New, guns: percent for half", "That it sets off half of the rest instead.", 30),
)
