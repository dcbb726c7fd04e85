"""What a battle scene can draw from the fields of events, without reading their text."""

import pytest

from robocompanion.core.rules.battle import Cue
from robocompanion.core.rules.events import GaugeChange, Kind, Score
from robocompanion.systems.iwaku.sheets.models import AddOn, FunctionKind
from tests.support.iwaku_rules import BRACE, CLASSIC, COUNTER, TOTAL, Arena, classic_unit, fn, guard, gun, trait, unit


def only(table, kind):
    (found,) = (event for event in table.events if event.kind is kind)
    return found


@pytest.mark.parametrize(
    ("attack", "defense", "told"),
    [
        (3, 2, (Kind.HIT, "", 1, 0)),
        (4, 2, (Kind.HIT, "", 2, 1)),
        (6, 2, (Kind.HIT, "", 3, 2)),
        (2, 2, (Kind.MISS, "blocked", 0, 0)),
        (2, 3, (Kind.MISS, "dodged", 0, 0)),
        (0, 0, (Kind.MISS, "missed", 0, 0)),
    ],
)
def test_a_strike_says_how_it_ended(attack, defense, told):
    table = Arena(unit("A"), unit("B")).play("Gun", attack, COUNTER, defense, 0, 0)
    strike = next(event for event in table.events if event.scores)
    assert (strike.kind, strike.how, strike.amount, strike.critical) == told
    assert (strike.actor, strike.targets, strike.function) == (0, (1,), "Gun")
    assert [(each.actor, each.how) for each in table.events if each.kind is Kind.ATTACK] == [(0, ""), (1, "counter")]


def test_a_hit_shows_concentrations_success_and_what_was_needed():
    table = Arena(unit("A", seishin=["Concentration"]), unit("B", armor=2)).play("Concentration", "Gun", 4, TOTAL, 1)
    power, hit, out = (only(table, kind) for kind in (Kind.POWER, Kind.HIT, Kind.OUT))
    assert (power.function, power.changes) == ("Concentration", (GaugeChange(0, "seishin_points", 20, 19),))
    assert hit.scores == (Score(0, 4, (("Concentration", 1),), 2, True), Score(1, 1, (), 5, True))
    assert (hit.amount, hit.changes) == (3, (GaugeChange(1, "armor", 2, 0),))
    assert (out.actor, out.how, only(table, Kind.DEFENSE).how) == (1, "destroyed", "extra-die")


def test_a_hit_brought_to_nothing_is_blocked_and_flash_is_a_dodge():
    arena = Arena([unit("A"), unit("C")], unit("B"))
    assert only(arena.play("Gun", 3, BRACE, 2), Kind.MISS).how == "blocked"
    arena.B.effects["Flash"] = 0
    assert next(each.how for each in arena.play("Gun", 3, COUNTER, 0, 0).events if each.kind is Kind.MISS) == "dodged"


def test_open_fields_give_away_neither_critical_defense_nor_the_armor_that_a_paradox_takes():
    table = Arena(unit("A"), unit("B", guard(AddOn.CRITICAL_DEFENSE))).play("Gun", 4, TOTAL, 2)
    assert only(table, Kind.HIT).critical == 1
    arena = Arena(unit("A", offensive=1), unit("B", defensive=1), {"anomalous-paradox": "yes"})
    arena.A.bonus = 2
    hit = only(arena.play("Gun", [3, 3, 3], TOTAL, [4, 4]), Kind.HIT)
    assert (hit.how, hit.amount, hit.changes) == ("paradox", 0, (GaugeChange(1, "armor", 20, 0),))


def test_allies_who_step_in_and_strike_back_are_named():
    helpers = [unit("B"), unit("C", guard(AddOn.SUPPORT_DEFENSE)), unit("D", gun(AddOn.SUPPORT_ATTACK))]
    table = Arena(unit("A"), helpers).play("Gun", "B", 3, "C steps in", TOTAL, 2, "D with Gun", 0, 0)
    step, hit = only(table, Kind.STEP_IN), only(table, Kind.HIT)
    assert (step.actor, step.targets, hit.targets) == (2, (1,), (2,))
    assert [(each.actor, each.how) for each in table.events if each.kind is Kind.ATTACK] == [(0, ""), (3, "support")]


def test_only_a_finished_transform_is_a_transformation():
    shift = fn(FunctionKind.TRANSFORM, "Shift", unlocks=("Blade",), needs=3)
    arena = Arena(unit("A", shift, fn(FunctionKind.OFFENSE, "Blade"), traits=[trait("Knack", 2, "Shift")]), unit("B"))
    assert only(arena.play("Shift", 2), Kind.CHECK).how == "failed"
    arena.next_turn()
    assert only(arena.play("Shift", 1), Kind.TRANSFORM).scores == (Score(0, 1, (("Earlier turns", 2),), 3, True),)


def test_the_classic_editions_one_critical_is_overwhelming():
    arena = Arena(classic_unit("A", fn(FunctionKind.ASSAULT, "Gun")), classic_unit("B"), CLASSIC)
    assert only(arena.play("Gun", 2, 2, 1, 1), Kind.HIT).critical == 2


class AfterFirstStrike:
    """A director that sends one unit away, or over to the other side."""

    def __init__(self, arena, name, defects):
        self.battle, self.unit, self.defects = arena.battle, getattr(arena, name), defects
        self.battle.director = self

    def saw_attack(self, attacker, targets):
        pass

    def cue(self, cue, table):
        if cue is Cue.STRIKE_ENDS:
            self.unit.side, self.unit.out = (1 - self.unit.side, "") if self.defects else (self.unit.side, "retreated")
            self.battle.director = None
            self.battle.muster()


@pytest.mark.parametrize("defects", [False, True])
@pytest.mark.parametrize("name", ["A", "B"])
@pytest.mark.parametrize("first", [False, True])
def test_a_unit_that_leaves_after_a_strike_neither_strikes_nor_is_struck(first, name, defects):
    rival = unit("B", gun(*[AddOn.COUNTERSTRIKE] * first))
    arena = Arena([unit("A"), unit("C", gun(AddOn.SUPPORT_ATTACK))], [rival, unit("D")])
    AfterFirstStrike(arena, name, defects)
    table = arena.play("Gun", "B", *(("Counterstrike with Gun", 3, 2) if first else (3, COUNTER, 2)))
    assert [pool.unit for pool in table.pools] == (["B", "A"] if first else ["A", "B"])
