from robocompanion.core.sheets.sheet import Award
from robocompanion.core.sheets.strength import Strength
from robocompanion.store.cached import strengths
from robocompanion.store.cached.strengths import recall, remember, strength_key
from robocompanion.systems.iwaku.game import GAME
from robocompanion.systems.iwaku.sheets.models import Mecha


def test_the_key_follows_only_what_bears_on_a_battle(monkeypatch):
    def key(rules=None, **fields):
        return strength_key(GAME, (Mecha(**fields),), GAME.rules(rules))

    usual = key()
    assert key(name="Other", notes="Red", portrait="a", budget=3, awards=(Award(),), plan=("Armor +2",)) == usual
    assert usual not in (key(armor=3), key({"edition": "classic"}))
    monkeypatch.setattr(strengths, "_version", lambda: "99.0")
    assert key() != usual


def test_only_the_latest_are_kept_and_a_damaged_one_is_forgotten(library, monkeypatch):
    monkeypatch.setattr(strengths, "KEPT", 2)
    library.set_setting("forecasts", False)
    for points in range(3):
        remember(library, str(points), Strength(points, in_squad=True))
    library.set_setting("strength 2", ["many"])
    assert [recall(library, str(each)) for each in range(3)] == [None, Strength(1, in_squad=True), None]
    assert library.setting("forecasts") is False
