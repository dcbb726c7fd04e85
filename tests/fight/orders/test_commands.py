import pytest

from robocompanion.core.rules.roster import entrant
from robocompanion.fight.orders.commands import orders
from robocompanion.fight.orders.overrides import GrantBonus
from robocompanion.fight.orders.targets import named_units
from robocompanion.fight.play.history import Fight, Setup
from robocompanion.files.samples import PARTY, sample_units
from robocompanion.systems import GAME_TITLES, load_game
from tests.support.fights import BRAM, NOOR, RAIDER, fight_of, sample


@pytest.fixture(scope="module")
def fight():
    return fight_of([NOOR, BRAM], [RAIDER] * 12, entrant(sample(RAIDER), 1, name="量産型ザク"))


@pytest.mark.parametrize(
    ("typed", "ids"),
    [
        ("noor", {0}),
        ("raider 1", {2}),
        ("RAI 2–4, bram", {1, 3, 4, 5}),
        ("12", {13}),
        ("party", {0, 1}),
        ("enem", set(range(2, 15))),
        ("all", set(range(15))),
        ("ザク", {14}),
        ("nobody", set()),
        (" , ?", set()),
    ],
)
def test_whom_typed_letters_mean(fight, typed, ids):
    assert named_units(fight.battle, typed) == ids


@pytest.mark.parametrize(
    ("typed", "label"),
    [
        ("-3", "Armor −3"),
        ("armor-3", "Armor −3"),
        ("−2 en", "Energy −2"),
        ("sp + 2", "SP +2"),
        ("armor 4", "Armor = 4"),
        ("morale =-2", "Morale = -2"),
        ("bonus 2", "Bonus dice +2"),
        ("stun", "Stunned"),
        ("move", "Give back a move"),
        ("draw", "End: a draw"),
        ("On  fire", "Add the effect “On fire”"),
        ("Burning 3", "Add the effect “Burning 3”"),
    ],
)
def test_the_first_order_is_the_one_meant(fight, typed, label):
    assert orders(fight.game, fight.battle, fight.battle.units[:1], typed)[0].label == label


@pytest.mark.parametrize("game_id", GAME_TITLES)
def test_a_bonus_is_ordered_by_that_word_or_the_games_own(game_id):
    game = load_game(game_id)
    roster = [entrant(sample_units(game, PARTY)[0], 0)]
    battle = Fight(game, Setup(game=game.id, name="Test", rules={}, seed=1, roster=roster)).battle
    for word in ("bonus", game.combat.bonus_name):
        assert orders(game, battle, battle.units, f"{word} 2")[0].override == GrantBonus(units=(0,), amount=2)
