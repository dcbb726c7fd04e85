"""What an interception that strikes does to a volley, in each variant of the rule."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from robocompanion.core.dice.pools import success_odds
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.systems.multi_lock.house_rules import Variant

GUN = 0  # In place of a number of countermissiles.


class Band(NamedTuple):
    """A d100 of `highest` or less destroys so many more missiles."""

    highest: int
    destroyed: int


class Interception(NamedTuple):
    """Some missiles are destroyed `outright`. For the rest there is one d100, or a d6 each, or no roll."""

    incoming: int
    outright: int
    bands: tuple[Band, ...] = ()  # From the lowest up.
    faces: int = 0  # How many faces of a d6 destroy a leftover.

    @property
    def left(self) -> int:
        return self.incoming - self.outright

    def more(self, d100: int) -> int:
        """Return how many of the leftovers this d100 destroys."""
        return next((destroyed for highest, destroyed in self.bands if d100 <= highest), 0)


def intercept(variant: Variant, incoming: int, counters: int, rules: Rules) -> Interception:
    """Work out what so many countermissiles, or a GUN, do to a volley."""

    def one_roll(outright: int, chance: int) -> Interception:
        left = incoming - outright
        return Interception(incoming, outright, (Band(chance, left),) if chance > 0 and left else ())

    if counters == GUN:
        if variant is not Variant.NEW:
            return one_roll(1, int(rules["gun-chance"]))
        if incoming <= 2:
            return Interception(incoming, incoming)
        every, half = int(rules["new-gun-all"]), int(rules["new-gun-half"])
        bands = Band(every, incoming - 1), Band(min(100, every + half), incoming // 2), Band(100, 1)
        return Interception(incoming, 1, bands)
    matched = min(counters, incoming)
    match variant:
        case Variant.OLD:
            return one_roll(1, int(rules["old-chance"]))
        case Variant.MULTI_LOCK:
            return one_roll(matched, int(rules["leftover-chance"]))
        case Variant.SLIDING:
            past_the_first = incoming - matched - 1
            return one_roll(matched, int(rules["leftover-chance"]) - int(rules["sliding-step"]) * past_the_first)
        case Variant.PER_MISSILE:
            return Interception(incoming, matched, faces=int(rules["per-missile-faces"]))
        case Variant.NEW:
            return one_roll(incoming if matched == incoming else 1, int(rules["new-chance"]))


@lru_cache(maxsize=1024)
def survivors(interception: Interception) -> dict[int, float]:
    """Return the chance of each number of missiles flying on."""
    if interception.faces:
        return {
            interception.left - hits: chance
            for hits, chance in enumerate(success_odds(interception.left, interception.faces, 6))
            if chance
        }
    rolls: dict[int, int] = defaultdict(int)
    for d100 in range(1, 101):
        rolls[interception.left - interception.more(d100)] += 1
    return {left: count / 100 for left, count in rolls.items()}


def explain(variant: Variant, rules: Rules, *, by_gun: bool) -> str:
    """Word a variant's rule, for countermissiles or for a gun."""
    if by_gun and variant is Variant.NEW:
        every, half = rules["new-gun-all"], rules["new-gun-half"]
        return f"One is destroyed, then {every}% for all, {half}% for half the rest, or else one more."
    if by_gun:
        return f"One is destroyed, then {rules['gun-chance']}% for all."
    return {
        Variant.OLD: f"One is destroyed however many are fired, then {rules['old-chance']}% for all.",
        Variant.MULTI_LOCK: f"One for one, then {rules['leftover-chance']}% for all the rest.",
        Variant.SLIDING: f"One for one, then {rules['leftover-chance']}% for all the rest, less "
        f"{rules['sliding-step']} for each leftover past the first.",
        Variant.PER_MISSILE: f"One for one, then each leftover goes on {rules['per-missile-faces']} or less of a d6.",
        Variant.NEW: f"As many destroy all. Fewer destroy one, then {rules['new-chance']}% for all.",
    }[variant]
