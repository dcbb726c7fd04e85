"""Switches for what the text leaves open, and stand-ins for the values that it lacks."""

from robocompanion.core.dice.expression import parse_damage
from robocompanion.core.sheets.house_rules import HouseRule, Rules, switch
from robocompanion.core.sheets.rule_tables import whole
from robocompanion.systems.robomeck.sheets.models import BANDS, CLOSE, Missile

_EXTRA_DAMAGE = {"Short Range": 1, "Medium": 2, "Heavy": 3}


def extra_damage(missile: Missile, rules: Rules) -> int:
    """What each missile after the first adds to a volley."""
    return _EXTRA_DAMAGE.get(missile) or int(rules[f"{missile.lower()}-missile-bonus"])


HOUSE_RULES = (
    HouseRule(
        "opening-range",
        "Usual opening range",
        "The referee picks the range at the start of each fight. This one is proposed, and simulated fights use it.",
        "medium",
        tuple((band.lower(), band) for band in BANDS[CLOSE:]),
    ),
    switch(
        "shared-initiative",
        "Shared initiative",
        "Where the initiative ladder ends in a roll-off, the text lets similar opponents share one roll.",
        ("yes", "Copies of a common NPC share a roll"),
        ("no", "Every unit rolls"),
    ),
    switch(
        "cockpit-shots",
        "Cockpit shots from a mecka",
        "One can end any craft, whatever its MHP. The text allows them, but expects them only at Close range.",
        ("any-range", "At any range"),
        ("close", "Only at Close range"),
    ),
    *(
        HouseRule(
            f"{size.lower()}-missile-bonus",
            f"{size} missiles in a volley",
            f"The damage that each {size} missile after the first adds. The text gives it only for larger ones.",
            "1",
            parse=whole(0, 100),
            stand_in=True,
        )
        for size in ("Micro", "Mini")
    ),
    *(
        HouseRule(
            f"{kind}-damage",
            f"Damage of a {name}",
            "Against someone on foot. The text leaves firearms to its personal combat rules, which we lack.",
            dice,
            parse=parse_damage,
            stand_in=True,
        )
        for kind, name, dice in (("sidearm", "sidearm", "1d8"), ("high-powered", "high-powered firearm", "2d8"))
    ),
    HouseRule(
        "weapon-arm-damage",
        "Striking with weapon arms",
        "The text says only that weapon arms are damaged by it. The attacker takes this percentage of its blow.",
        "50",
        parse=whole(0, 100),
        stand_in=True,
    ),
)
