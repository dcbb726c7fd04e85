"""In every game, each roll says what it needs, and one that is said not to matter does not."""

from random import Random

import pytest

from robocompanion.core.dice.pools import throw
from robocompanion.core.rules.events import Score
from robocompanion.core.rules.roster import entrant
from robocompanion.fight.orders.overrides import MakeCheck
from robocompanion.fight.play.history import Fight, Setup
from robocompanion.fight.play.requests import Idle, Rolled
from robocompanion.fight.views.players import told
from robocompanion.fight.views.referee import unit_view
from robocompanion.fight.views.rolls import roll_prompt
from robocompanion.systems import GAME_TITLES, load_game
from tests.support.random_play import random_answer, samples

STEPS = 45


@pytest.fixture(params=GAME_TITLES)
def game(request):
    return load_game(request.param)


class Dice:
    """Seeded dice, but for a roll that cannot matter, whose dice all show their lowest face or their highest."""

    def __init__(self, seed, high=False):
        self.seed, self.high, self.rolls = seed, high, []

    def __call__(self, roll):
        self.rolls.append(roll)
        if roll.cannot_matter:
            return Rolled(faces=[roll.sides if self.high else 1] * roll.count)
        return Rolled(
            faces=throw(Random(f"{self.seed} {roll.unit.name} {roll.label} {self.step}"), roll.count, roll.sides)
        )

    step = 0


def begin(game, seed, dice):
    rng = Random(seed)
    roster = [entrant(rng.choice(samples(game.id)), side) for side in (0, 0, 1, 1)]
    return Fight(game, Setup(game=game.id, name="Test", rules={}, seed=seed, roster=roster), dice=dice)


def test_every_roll_says_what_it_needs(game):
    dice, rng = Dice(1), Random(1)
    fight = begin(game, 1, dice)
    for dice.step in range(STEPS):
        if isinstance(fight.request, Idle) or dice.step % 5 == 4:
            fight.submit(MakeCheck(units=(0,), name=rng.choice(game.combat.checks).name))
        else:
            fight.submit(random_answer(fight.request, rng))
    asked = [roll for roll in dice.rolls if not roll.needless]
    assert len(asked) > 5
    assert not [roll.label for roll in asked if not roll_prompt(roll, for_players=False).needed]


def test_a_roll_that_cannot_matter_changes_nothing(game):
    moot = 0
    for seed in range(4):
        pair, rng = (Dice(seed), Dice(seed, high=True)), Random(seed)
        low, high = (begin(game, seed, dice) for dice in pair)
        for step in range(STEPS):
            if isinstance(low.request, Idle):
                break
            answer = random_answer(low.request, rng)
            for fight in (low, high):
                fight.dice.step = step
                fight.submit(answer)
            assert [unit_view(low, unit) for unit in low.battle.units] == [
                unit_view(high, unit) for unit in high.battle.units
            ]
        moot += sum(roll.cannot_matter for roll in pair[0].rolls)
    assert moot or game.id == "robomeck"  # Its samples can all hit and miss each other.


def test_the_players_hear_no_enemys_modifier_nor_a_number_that_comes_from_one(game):
    rng, fight = Random(2), begin(game, 2, Dice(2))
    while fight.position < STEPS and not isinstance(fight.request, Idle):
        fight.submit(random_answer(fight.request, rng))
    events = [event for event in fight.log() if any(True for _ in told([event], fight.battle))]
    secrets, enemies = 0, {unit.id for unit in fight.battle.units if not unit.revealed}
    for whole, heard in zip(events, told(events, fight.battle), strict=True):
        assert not (heard.parts and enemies & set(whole.units))
        for score, told_score in zip(whole.scores, heard.scores, strict=False):
            if score.unit in enemies:
                assert told_score == Score(score.unit, score.rolled, successes=score.successes)
            if enemies & set(score.against):
                secrets += 1
                assert told_score.needed is None
    assert secrets
