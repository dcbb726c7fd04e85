"""Each figure of a forecast, against every way that the engine's own dice can fall."""

from collections import Counter
from copy import copy
from dataclasses import replace
from random import Random

import pytest

from robocompanion.analysis.simulation.table import SimulationTable
from robocompanion.core.dice.pools import success_odds
from robocompanion.core.rules.events import Kind
from robocompanion.core.rules.roster import entrant
from robocompanion.core.rules.table import CutShort
from robocompanion.fight.play.history import Fight, Setup
from robocompanion.fight.views.players import players_view
from robocompanion.systems.iwaku.combat.exchange import exchange
from robocompanion.systems.iwaku.game import GAME
from robocompanion.systems.iwaku.questions.moves import Move, PickTarget
from robocompanion.systems.iwaku.questions.reactions import Defend, React, StrikeFirst, SupportAttack
from robocompanion.systems.iwaku.sheets.kinds import ADD_ONS, KINDS
from robocompanion.systems.iwaku.sheets.models import AddOn, FunctionKind
from robocompanion.systems.iwaku.sheets.seishin import EFFECTS
from tests.support.iwaku_rules import CLASSIC, Arena, classic_unit, fn, guard, gun, trait, unit

DEFAULT = GAME.tactics["default"]


class Branching(SimulationTable):
    """Rolls as `path` says, and then the first result, keeping how many each roll has. Default tactics choose."""

    def __init__(self, battle, path, watch):
        super().__init__(battle, Random(0), (DEFAULT, DEFAULT))
        self.path, self.watch, self.widths, self.chance, self.events = path, watch, [], 1.0, []

    def _branch(self, chances):
        possible = [index for index, chance in enumerate(chances) if chance]
        self.path += [0] * (len(self.widths) == len(self.path))
        taken = possible[self.path[len(self.widths)]]
        self.widths.append(len(possible))
        self.chance *= chances[taken]
        return taken

    def successes(self, unit, label, count, sides, hits, why=(), secret=False):
        return self._branch(success_odds(count, len(hits), sides))

    def roll(self, unit, label, count, sides, hits=None, why=(), secret=False):
        return [1 + self._branch([1 / 6] * 6) for _ in range(count)]

    def decide(self, question):
        return self.watch(self, question) if self.watch else super().decide(question)

    def note(self, describe, /, *args, **kwargs):
        self.events.append(describe(*args, **kwargs))


def every_exchange(arena, targets, watch=None, start=()):
    """Yields the table after each way in which A's attack with its first weapon can go, from the rolls in `start`."""
    path = list(start)
    while True:
        battle = copy(arena.battle)
        battle.units, battle.gains = [replace(each, effects=dict(each.effects)) for each in battle.units], []
        battle.muster()
        table, attacker = Branching(battle, path, watch), battle.units[0]
        try:
            exchange(battle, attacker, attacker.build.attacks[0], [battle.units[each.id] for each in targets], table)
        except CutShort:
            del path[len(table.widths) :]
        yield table
        while len(path) > len(start) and path[-1] + 1 == table.widths[len(path) - 1]:
            path.pop()
        if len(path) == len(start):
            return
        path[-1] += 1


def outcomes(events, actors):
    """The first judgment of each strike by these units. Hybrid Morale's second pool is judged after it."""
    found, judged = [], set()
    for event in events:
        judged = set() if event.kind is Kind.ATTACK else judged
        if event.kind in (Kind.HIT, Kind.MISS) and event.targets not in judged:
            judged.add(event.targets)
            found += [event] * (event.actor in actors)
    return found


def amount(event):
    return event.changes[0].before if event.how == "paradox" else event.amount


def emptied(event):
    return any(change.before and not change.after for change in event.changes)


def assert_shown(forecast, true, total=1.0):
    for label, shown in forecast.figures:
        share = shown.endswith("%")
        number = {"none": 0, "<1%": 0, ">99%": 100}[shown] if shown[0] in "n<>" else float(shown.rstrip("%"))
        assert number == pytest.approx(true[label] / total * (100 if share else 1), abs=0.501 if share else 0.0501), (
            label
        )
    assert {"lose unit", "covered"} & set(+true) <= set(dict(forecast.figures))


def check_attack(arena, *targets):
    weapon, last, true = arena.A.build.attacks[0], targets[-1], Counter()
    enemies = [each.id for each in arena.battle.standing[1]]
    for table in every_exchange(arena, targets):
        after, ours = table.battle.units[last.id], outcomes(table.events, [0])[len(targets) - 1 :]
        figures = {
            "hit": bool(ours) and ours[0].tone == "hit",
            {"armor": "damage"}.get(weapon.gauge, weapon.gauge): sum(map(amount, ours)),
            "destroy": after.out == "destroyed",
            "rout": after.out == "fled",
            "−1 morale": any(c.unit == last.id and c.key == "morale" for each in table.events for c in each.changes),
            "covered": bool(ours) and ours[0].targets != (last.id,),
            "counter": sum(amount(each) for each in outcomes(table.events, enemies) if each.how in ("", "paradox")),
            "lose unit": bool(table.battle.units[0].out),
            "empty": any(each.targets == (last.id,) and emptied(each) for each in ours),
        }
        true.update({label: table.chance * value for label, value in figures.items()})
    options = PickTarget(arena.A, arena.battle, weapon, list(targets[:-1])).options()
    forecast = next(each for each in options if each.value is last).forecast()
    assert_shown(forecast, true)
    assert sum(forecast.chart.values()) == pytest.approx(1)
    return dict(forecast.figures)


def check_answers(arena, target, rng):
    """Follows random dice to each question of an exchange, and checks the figures of one of its options."""
    asked = []

    def wander(table, question):
        legal = [index for index, each in enumerate(question.options()) if each.forecast and not each.why_not]
        if legal:
            index = rng.choice(legal)
            asked.append((table.path[: len(table.widths)], table.chance, table.questions, question, index))
            asked[-1] += (question.options()[index].forecast(),)
        table.questions += 1
        return SimulationTable.decide(table, question)

    class Wandering(Branching):
        questions = 0

        def _branch(self, chances):
            self.path.append(rng.randrange(sum(map(bool, chances))))
            return super()._branch(chances)

    battle = copy(arena.battle)
    battle.units, battle.gains = [replace(each, effects=dict(each.effects)) for each in battle.units], []
    battle.muster()
    exchange(
        battle, battle.units[0], arena.A.build.attacks[0], [battle.units[target.id]], Wandering(battle, [], wander)
    )

    for start, total, number, question, index, forecast in asked:

        def pick(table, now, number=number, index=index):
            table.questions = vars(table).get("questions", -1) + 1
            if table.questions != number:
                return SimulationTable.decide(table, now)
            table.events.clear()
            return now.options()[index].value

        true = Counter()
        for table in every_exchange(arena, [target], pick, start):
            first, *rest = outcomes(table.events, range(len(battle.units)))
            struck, out = table.battle.units[first.targets[0]], [each for each in table.events if each.kind is Kind.OUT]
            ended = {each.how for each in out if each.actor == struck.id}
            shaken = any(
                c.unit == struck.id and c.key == "morale" and c.after < c.before
                for e in table.events
                for c in e.changes
            )
            figures = {"−1 morale": shaken}
            if isinstance(question, React | Defend):
                figures |= {"is hit": first.tone == "hit", "takes": amount(first), "lose unit": bool(ended)}
                figures |= {"deals": sum(map(amount, rest)), "destroy": bool(table.battle.units[0].out)}
            else:
                figures |= {"hit": first.tone == "hit", "destroy": "destroyed" in ended, "rout": "fled" in ended}
                figures |= dict.fromkeys(("damage", "energy"), amount(first))
                figures["empty"] = emptied(first)
            true.update({label: table.chance * value for label, value in figures.items()})
        assert_shown(forecast, true, total)
    return {type(each[3]) for each in asked}


SMALL = {"offensive": 2, "defensive": 1, "morale": 2}
ONE = {"offensive": 1, "defensive": 1, "morale": 1}
HYBRID, BIG = gun(AddOn.HYBRID_MORALE), fn(FunctionKind.OFFENSE, "Cannon", 5, AddOn.INCREASED_DAMAGE, en=1)
CLASSIC_HYBRID, ASSAULT = fn(FunctionKind.ASSAULT, "Gun", 3, AddOn.HYBRID_MORALE), fn(FunctionKind.ASSAULT, "Gun")
CASES = {
    "a rout": (unit("A", HYBRID, armor=3, **SMALL), unit("B", armor=3, morale_level=-4, **SMALL), {}),
    "stun or rout": (unit("A", gun(AddOn.HYBRID_MORALE, AddOn.STUN), **SMALL), unit("B", morale_level=-4, **SMALL), {}),
    "morale for the counter": (unit("A", HYBRID, **SMALL), unit("B", gun(mor=1), morale_level=1, **SMALL), {}),
    "energy for the counter": (unit("A", gun(AddOn.HYBRID_ENERGY), **SMALL), unit("B", BIG, energy=1, **SMALL), {}),
    "armor for the defense": (unit("A", guard(arm=1), armor=4, **SMALL), unit("B", guard(arm=1), armor=4, **SMALL), {}),
    "a paradox": (
        unit("A", HYBRID, **ONE),
        unit("B", gun(mor=9), morale_level=-4, **ONE),
        {"anomalous-paradox": "yes"},
    ),
    "classic": (classic_unit("A", CLASSIC_HYBRID), classic_unit("B", ASSAULT, armor=2, morale_level=-4), CLASSIC),
    "classic cover": (classic_unit("A", ASSAULT), [classic_unit("B", ASSAULT, armor=2), classic_unit("C")], CLASSIC),
}


@pytest.mark.parametrize("effects", [(), ("Luck", "Concentration")])
@pytest.mark.parametrize("case", CASES)
def test_an_attacks_figures_are_those_of_the_whole_exchange(case, effects):
    arena = Arena(*CASES[case])
    arena.A.effects = dict.fromkeys(effects, 0)
    for each in arena.battle.units:
        each.granted = 2 if each is arena.A else 1
    check_attack(arena, arena.B)


def test_a_target_that_total_defense_would_save_is_not_forecast_to_fall():
    arena = Arena(unit("A", **SMALL), unit("B", guard().but(rank=1), armor=3, **SMALL))
    assert check_attack(arena, arena.B)["destroy"] == "0%"


def test_the_risk_of_an_attack_counts_an_allys_support_attack():
    helper = unit("C", gun(AddOn.SUPPORT_ATTACK), offensive=3)
    arena = Arena(unit("A", armor=2, **SMALL), [unit("B", gun(mor=9), **SMALL), helper])
    assert check_attack(arena, arena.B)["lose unit"] == "69%"


@pytest.mark.parametrize("effects", [(), ("Luck",)])
def test_a_further_targets_figures_count_its_support_attack_and_the_primarys_luck(effects):
    enemies = [unit("B", **ONE), unit("C", gun(AddOn.SUPPORT_ATTACK), armor=2, **ONE)]
    arena = Arena(unit("A", gun(AddOn.MULTI_TARGET), armor=4, **SMALL), enemies)
    arena.A.effects = dict.fromkeys(effects, 0)
    check_attack(arena, arena.B, arena.C)


@pytest.mark.parametrize("effect", ["Invincibility", "Flash"])
def test_a_counterstrike_uses_up_what_would_have_stopped_a_later_support_attack(effect):
    enemies = [unit("B", gun(AddOn.COUNTERSTRIKE), **SMALL), unit("C", gun(AddOn.SUPPORT_ATTACK), **SMALL)]
    arena = Arena(unit("A", gun(AddOn.MULTI_TARGET), armor=4, **ONE), enemies)
    arena.A.effects = {effect: 0}
    assert float(check_attack(arena, arena.B, arena.C)["counter"]) > 0


def test_an_add_on_that_names_an_effect_leaves_it_in_play_and_in_forecasts(monkeypatch):
    def counter():
        arena = Arena(unit("A", gun(AddOn.SUPPORT_ATTACK), **SMALL), unit("B", **SMALL))
        return float(check_attack(arena, arena.B)["counter"])

    before = counter()
    monkeypatch.setitem(ADD_ONS, AddOn.SUPPORT_ATTACK, ADD_ONS[AddOn.SUPPORT_ATTACK]._replace(inflicts="Stunned"))
    assert counter() < before


def random_unit(name, rng, *must):
    def function(kind, name, *must):
        add_ons = {*rng.sample(KINDS[kind].add_ons, rng.randint(0, 2)), *must} - {
            AddOn.MORALE_AIDED,
            AddOn.ABSORB,
            AddOn.MORALE_DEFENSE,
        }
        add_ons &= set(KINDS[kind].add_ons)
        return fn(kind, name, rng.randint(2, 5), *sorted(add_ons), **rng.choice([{}, {}, {"en": 1}, {"arm": 1}]))

    kind = rng.choice(
        [FunctionKind.OFFENSE] * 4 + [FunctionKind.ENERGY_ATTACK] + [FunctionKind.MORALE_ATTACK] * (name == "A")
    )
    functions = function(kind, "Arm", *must), function(FunctionKind.DEFENSE, "Wall", *must), gun(), guard()
    stats = {"armor": rng.randint(2, 4), "energy": rng.randint(1, 3), "morale_level": rng.choice([0, 0, -4])}
    return unit(name, *functions, **stats, **ONE, traits=[trait("Eye", 1, "Arm", energy=rng.randint(0, 1))])


def test_each_figure_of_a_random_exchange_is_the_engines_own_frequency():
    asked = set()
    for seed in range(120):
        rng = Random(seed)
        helper = random_unit("C", rng, rng.choice([AddOn.SUPPORT_ATTACK, AddOn.SUPPORT_DEFENSE]), AddOn.SUPPORT_ATTACK)
        rival = random_unit("B", rng, *[AddOn.COUNTERSTRIKE] * (seed % 4 == 0))
        arena = Arena(random_unit("A", rng), [rival, helper])
        for each in arena.battle.units:
            each.effects = dict.fromkeys(rng.sample(sorted(set(EFFECTS) - {"Stunned", "Effort"}), rng.randint(0, 1)), 0)
            each.indestructible = rng.random() < 0.1
        check_attack(arena, arena.B)
        asked |= check_answers(arena, arena.B, rng)
    assert asked >= {React, Defend, StrikeFirst, SupportAttack}


def test_a_seishins_forecast_names_its_target():
    arena = Arena([unit("A", seishin=["Trust", "Analysis", "Hot Blood"]), unit("C"), unit("D")], unit("B"))
    arena.C.armor, arena.D.armor = 19, 5
    shown = {
        each.label: dict(each.forecast().figures)
        for each in Move(arena.A, arena.battle).options()
        if each.group == "Seishin"
    }
    assert shown["Trust"] == {"armor": "5 → 7", "on": "D"}
    assert (shown["Analysis"]["on"], shown["Hot Blood"]["at"]) == ("B", "B")


def test_the_players_forecast_of_a_revealed_enemy_tells_nothing_of_its_allies():
    def shown(*add_ons):
        sides = (unit("A", seishin=["Analysis"]), 0), (unit("B", gun(mor=9)), 1), (unit("C", gun(*add_ons)), 1)
        roster = tuple(entrant(each, side) for each, side in sides)
        fight = Fight(GAME, Setup(game="iwaku", name="Test", rules=GAME.rules(), seed=1, roster=roster))
        for label in ("Analysis", "B", "Gun"):
            fight.submit(fight.request.pick(next(each for each in fight.request.options if each.label == label)))
        return fight.request.options[0].forecast(), players_view(fight).offers[0].forecast

    (alone, told_alone), (helped, told_helped) = shown(), shown(AddOn.SUPPORT_ATTACK)
    assert told_alone == told_helped == alone != helped
