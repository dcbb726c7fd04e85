"""The house rules that limit builds, and what they do to prices. All are off unless a campaign turns them on."""

from functools import lru_cache
from sys import maxsize

from robocompanion.core.errors import UserError
from robocompanion.core.sheets.house_rules import HouseRule, Rules
from robocompanion.core.sheets.rule_tables import whole
from robocompanion.core.sums import Part
from robocompanion.systems.iwaku.sheets.models import MAX_NUMBER, Modification, name_key

OFF, NO_CAP = "off", maxsize


@lru_cache(maxsize=64)
def _number(text: str) -> int | None:
    try:
        return None if text.strip().lower() == OFF else whole(0, MAX_NUMBER)(text)
    except UserError:
        raise UserError(f"A limit is a whole number from 0 to {MAX_NUMBER}, or “{OFF}”, not “{text}”.") from None


def _limit(name: str, title: str, about: str, recommended: int) -> HouseRule:
    return HouseRule(name, title, about, OFF, parse=_number, recommended=str(recommended))


SKILL_CAP = _limit("skill-cap", "Highest skill", "The most dice that one skill may have.", 8)
TRAIT_CAP = _limit(
    "traits-per-function", "Traits on one function", "The most traits that may add their dice to one function.", 1
)
DAMAGE_CAP = _limit(
    "damage-cap",
    "Damage add-ons on one function",
    "The most Increased Damage and Improved Critical, counted together, that one function may have. "
    "While this is on, a classic Morale Assault may have neither, nor Hybrid Morale.",
    2,
)
ATTACK_CAP = _limit(
    "attack-cap",
    "Strongest attack",
    "The most successes that an attack may average with all its traits: 9 dice at rank 4 average 6. "
    "The classic edition’s dice are the referee’s, so it has no such limit.",
    6,
)
DEFENSE_CAP = _limit(
    "defense-cap",
    "Strongest defense",
    "The same for a defense. One that few attacks can beat is the strongest thing that points can buy. "
    "A classic defense may average half as many again, on 10 narration dice.",
    5,
)
ARMOR_CAP = _limit("armor-cap", "Most armor", "By the rulebook’s scale, more than 15 is a battleship’s.", 15)
DISCOUNT_CAP = _limit(
    "discount-cap",
    "Requirements in all",
    "The most requirements that a unit’s traits and functions may have, counting 1 for each MOR or EN, 2 for each ARM "
    "and a custom one’s discount. In the current edition, that is the points that they take off.",
    5,
)
LEAST_PRICE = _limit(
    "least-price",
    "Least price",
    "Requirements cannot bring a trait or a function below this. A Modification costs at least this, and at least "
    "what its dice would cost as a trait.",
    1,
)
CAPS_GROW = _limit(
    "caps-grow-past",
    "Caps grow past",
    "A unit of more points than this has every cap raised in proportion, so that veterans and bosses have room.",
    30,
)
LIMITS = (SKILL_CAP, TRAIT_CAP, ATTACK_CAP, DEFENSE_CAP, DAMAGE_CAP, ARMOR_CAP, DISCOUNT_CAP, CAPS_GROW, LEAST_PRICE)


def cap(rule: HouseRule, rules: Rules, points: int) -> int:
    """Return a cap's value for a unit that costs so many points. It is `NO_CAP` while the cap is off."""
    if (number := _number(rules[rule.name])) is None:
        return NO_CAP
    base = _number(rules[CAPS_GROW.name])
    return number * points // base if base and points > base else number


def withheld(price: int, discount: int, rules: Rules) -> list[Part]:
    """Return the part of a discount that would bring this price below the least, if there is one."""
    least = _number(rules[LEAST_PRICE.name]) or 0
    excess = discount - max(0, price - least)
    return [(f"House rule: least price {least}", excess)] if least and excess > 0 else []


def modification_parts(modification: Modification, rules: Rules) -> list[Part]:
    """Return a Modification's price in parts, or none where it costs just what the sheet says."""
    if (least := _number(rules[LEAST_PRICE.name])) is None:
        return []
    least = max(least, modification.dice * len(set(map(name_key, modification.links))))
    parts = [("As written", modification.price), (f"House rule: least price {least}", least - modification.price)]
    return parts if least > modification.price else []
