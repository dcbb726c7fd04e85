"""The forecasts, against every way that the engine's own rolls can fall."""

from collections import Counter
from itertools import product
from math import prod

import pytest

from robocompanion.core.dice.pools import success_odds
from robocompanion.core.rules import engine
from robocompanion.systems.iwaku.game import GAME
from robocompanion.systems.iwaku.questions.reactions import React
from robocompanion.systems.iwaku.sheets.models import AddOn, FunctionKind
from tests.support.iwaku_rules import CLASSIC, Arena, fn, trait
from tests.support.iwaku_rules import classic_unit as unit
from tests.support.script import Script

ATTACKER = unit(
    "A",
    fn(FunctionKind.ASSAULT, "Punch", 3, AddOn.IMPROVED_CRITICAL),
    traits=[trait(name, 4, use="Attack") for name in "xy"],
)
DEFENDER = unit("B", fn(FunctionKind.PASSIVE_DEFENSE, "Hull", 4), fn(FunctionKind.DEFENSE, "Dodge", 5))
ATTACK = (2, 4), (1, 3)
EFFECTS = [
    ((), ()),
    (("Luck", "Hot Blood"), ("Concentration",)),
    (("Concentration", "Direct Hit"), ()),
    (("Lock-on", "Luck"), ("Iron Wall",)),
]


class Watching(Script):
    """Notes each forecast while its question is open."""

    def __init__(self, *steps):
        super().__init__(*steps)
        self.charts = {}

    def choose(self, question):
        self.charts |= {each.label: each.forecast().chart for each in question.options() if each.forecast}
        return super().choose(question)


class Reacting(Script):
    """The default tactics meet the attack."""

    def choose(self, question):
        return (
            GAME.tactics["default"][React](question, None) if isinstance(question, React) else super().choose(question)
        )


def strike(effects, table):
    """Any steps that it leaves are a Luck roll that was not needed."""
    fight = Arena(ATTACKER, DEFENDER, CLASSIC)
    for each, names in zip(fight.battle.units, effects, strict=True):
        each.granted, each.effects = 3, dict.fromkeys(names, 0)
    engine.play_action(GAME.combat, fight.battle, table)
    return fight.B.taken


def every_roll(*pools):
    for rolled in product(*(enumerate(success_odds(dice, rank, 6)) for dice, rank in pools)):
        yield [successes for successes, _ in rolled], prod(chance for _, chance in rolled)


@pytest.mark.parametrize("effects", EFFECTS)
def test_an_attack(effects):
    damage = Counter()
    for rolls, chance in every_roll(*ATTACK):
        strike(effects, table := Reacting("Punch", *rolls, 0, 0, 0, 0))
        defense = [(pool.count, len(pool.hits)) for pool in table.pools if pool.unit == "B"]
        for later, likelihood in every_roll(*defense, *(ATTACK if "Luck" in effects[0] else ())):
            damage[strike(effects, Reacting("Punch", *rolls, *later))] += chance * likelihood
    strike(effects, table := Watching("Punch", 2, 1, "Defend", 0, 0))
    assert table.charts["Punch"] == pytest.approx(damage)


@pytest.mark.parametrize("effects", EFFECTS)
def test_a_reaction_to_dice_already_rolled(effects):
    damage = Counter()
    for rolls, chance in every_roll((2, 3), (2, 5), *(ATTACK if "Luck" in effects[0] else ())):
        damage[strike(effects, Script("Punch", 1, 1, "Total Defense", *rolls))] += chance
    strike(effects, table := Watching("Punch", 1, 1, "Total Defense", 0, 0))
    assert table.charts["Total Defense"] == pytest.approx(damage)
