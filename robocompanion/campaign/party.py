"""How a unit of the party stands between fights: its points, its flags and the damage that it carries."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from robocompanion.core.errors import UserError
from robocompanion.core.game import Game
from robocompanion.core.rules.cards import Gauge
from robocompanion.core.rules.roster import entrant
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.review import cost_of
from robocompanion.core.sheets.sheet import Unit
from robocompanion.core.words import counted
from robocompanion.store.documents import Document
from robocompanion.store.units import unit_of


class PartyMember(NamedTuple):
    unit: Unit
    worth: str  # Such as "30 points" or, in a game without prices, its rating.
    to_spend: dict[str, int]  # By the kind of each sheet that has points left or, if negative, is over its budget.
    errors: list[str]
    flags: list[str]
    damage: list[Gauge]  # Those that are not full.


def points_spent(game: Game, unit: Unit, rules: Rules) -> int:
    """Return what a unit costs or, in a game without prices, what it is rated at."""
    cost = cost_of(game.price(unit, rules))
    return game.generator.points(unit, rules) if cost is None else cost


def member_of(game: Game, rules: Rules, documents: Sequence[Document]) -> PartyMember:
    """Work out how a unit stands. Raises UserError if a sheet is damaged."""
    unit = unit_of(game, documents)
    reviews, generator = game.review(unit, rules), game.generator
    cost = cost_of(reviews)
    return PartyMember(
        unit=unit,
        worth=generator.worth(generator.points(unit, rules)) if cost is None else counted(cost, "point"),
        to_spend={sheet.kind: review.to_spend for sheet, review in zip(unit, reviews, strict=True) if review.to_spend},
        errors=[error for review in reviews for error in review.errors],
        flags=[flag.message for review in reviews for flag in review.flags],
        damage=damaged_gauges(game, rules, unit, documents[0].damage),
    )


def damaged_gauges(game: Game, rules: Rules, unit: Unit, damage: dict[str, int]) -> list[Gauge]:
    """Return the gauges that this damage leaves short. A unit that cannot fight has none."""
    if damage:
        from robocompanion.core.rules.engine import starting_gauges  # Most starts have no need of it.

        with suppress(UserError):
            carrying = entrant(unit, 0, gauges=damage)
            gauges = starting_gauges(game.combat, carrying, game.build(carrying, rules), rules)
            return [each for each in gauges if each.key in damage and each.value != each.maximum]
    return []
