"""In every game, the players' view is the same whatever the referee keeps from them."""

from collections import Counter
from contextlib import suppress
from functools import reduce
from operator import getitem
from random import Random

import pytest
from pydantic import ValidationError

from robocompanion.core.dice import throw
from robocompanion.core.errors import UserError
from robocompanion.core.fight import Fight, Setup
from robocompanion.core.overrides import GrantBonus, MakeCheck, Note, Reveal, SetDice, SetEffect, SetGauge
from robocompanion.core.players_view import players_view
from robocompanion.core.report import markdown, unit_reports
from robocompanion.core.requests import Choice, Numbered, Rolled
from robocompanion.core.roster import entrant
from robocompanion.exchange.samples import ENEMIES, PARTY, sample_units
from robocompanion.systems import GAME_TITLES, load_game
from tests.support.random_play import proposal, random_answer

IDLING = ("Pass", "End turn", "Wait")


@pytest.fixture(params=GAME_TITLES)
def game(request):
    return load_game(request.param)


class OwnDice:
    """Each unit has dice of its own, so that one unit's rolls do not shift another's."""

    def __init__(self):
        self.thrown = Counter()

    def __call__(self, roll):
        self.thrown[roll.unit.name] += 1
        rng = Random(f"{roll.unit.name} {self.thrown[roll.unit.name]}")
        if not roll.needs_faces:
            return Rolled(successes=min(roll.count, rng.choice((0, 1, 1, 2))))
        return Rolled(faces=throw(rng, roll.count, roll.sides))


def begin(game, roster, dice=None):
    return Fight(game, Setup(game=game.id, name="Test", rules={}, seed=1, roster=roster), dice=dice)


def some_units(game, rng):
    return [
        entrant(unit, side)
        for side, folder in enumerate((PARTY, ENEMIES))
        for unit in rng.sample(sample_units(game, folder), 2)
    ]


def shown(fight):
    return players_view(fight), markdown(fight, "Test", for_players=True)


def seen_to_happen(fight):
    """A stronger enemy may hit harder or act sooner. From there on it is another fight."""
    request, units = fight.request, fight.battle.units
    outcomes = [event.text for event in fight.log() if event.tone in ("hit", "miss", "good", "out")]
    rolls = [event.text.partition(":")[0] for event in fight.log() if event.tone == "roll"]
    order = [fight.game.card(fight.battle, unit).order for unit in units]
    return outcomes, rolls, order, request.unit and request.unit.id, type(getattr(request, "question", request))


def idle(fight):
    request = fight.request
    if not isinstance(request, Choice):
        return fight.submit(Numbered(value=request.default))
    idling = [option for option in request.options if option.label.startswith(IDLING) and not option.why_not]
    return fight.submit(request.pick(idling[0] if idling else proposal(fight, request)))


def answer_alike(fight, twin, rng):
    """Whether the twin could be given the same answer."""
    answer = random_answer(fight.request, rng)
    fight.submit(answer)
    if isinstance(twin.request, Choice):
        same = [
            each for each in twin.request.entries if each.label == answer.label and not getattr(each, "why_not", "")
        ]
        if not same:
            return False
        answer = twin.request.pick(same[0])
    twin.submit(answer)
    return True


@pytest.mark.parametrize("seed", range(3))
def test_the_gauges_and_effects_of_enemies_change_nothing(game, seed):
    rng = Random(seed)
    fight = begin(game, some_units(game, rng))
    while fight.position < 20 and not fight.battle.over:
        before, twin = shown(fight), Fight(game, fight.setup, fight.moments, fight.position)
        for unit in fight.battle.standing[1]:
            gauge = rng.choice(game.card(fight.battle, unit).gauges)
            value = rng.randint(gauge.minimum + 1, gauge.maximum or gauge.minimum + 9)
            for secret in (
                SetGauge(units=(unit.id,), key=gauge.key, value=value),
                GrantBonus(units=(unit.id,), amount=2),
                SetEffect(units=(unit.id,), name="Overheating"),
                Note(text="It is a decoy"),
            ):
                with suppress(UserError):  # The gauge has that value already.
                    twin.submit(secret)
        if seen_to_happen(twin) == seen_to_happen(fight):
            assert shown(twin) == before
        fight.submit(random_answer(fight.request, rng))


@pytest.mark.parametrize("revealed", [False, True])
@pytest.mark.parametrize("seed", range(3))
def test_units_in_hiding_and_in_reserve_change_nothing(game, seed, revealed):
    rng = Random(seed)
    roster, enemies = some_units(game, rng), sample_units(game, ENEMIES)
    unseen = [entrant(rng.choice(enemies), 1, hidden=True), roster[-1].model_copy(update={"arrives": 0})]
    fight, twin = begin(game, roster, OwnDice()), begin(game, [*unseen, *roster], OwnDice())
    for each in (fight, twin) if revealed else ():
        each.submit(Reveal(units=[unit.id for unit in each.battle.in_sight[1]]))
    while fight.position < 25 and not fight.battle.over:
        while twin.request.unit.hidden:
            view = players_view(twin)
            assert (view.prompt, view.offers) == ("Waiting for the referee", ())
            assert twin.request.unit.name not in [unit.name for unit in view.units]
            idle(twin)
        assert shown(twin) == shown(fight)
        assert answer_alike(fight, twin, rng)


def numbers_in(value, path=()):
    if type(value) is int:
        yield path
    elif isinstance(value, dict | list | tuple):
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from numbers_in(each, (*path, key))


def with_other_numbers(game, unit, rng):
    """The same names throughout, with about half of the numbers raised."""
    for *path, last in numbers_in(unit.sheets):
        changed = unit.model_copy(deep=True)
        reduce(getitem, path, changed.sheets)[last] += rng.choice((0, 1))
        with suppress(UserError, ValidationError):
            game.build(game.unit(changed), game.rules())
            unit = changed
    return unit


def test_the_numbers_on_the_sheets_of_enemies_change_nothing(game):
    compared = 0
    for rng in map(Random, range(8)):
        roster = some_units(game, rng)
        others = [with_other_numbers(game, unit, rng) if unit.side else unit for unit in roster]
        fight, twin = begin(game, roster, OwnDice()), begin(game, others, OwnDice())
        while fight.position < 15 and not fight.battle.over and seen_to_happen(twin) == seen_to_happen(fight):
            assert players_view(twin) == players_view(fight)
            compared += 1
            if not answer_alike(fight, twin, rng):
                break
    assert compared > 8


def test_no_option_tells_what_an_unknown_enemy_rules_out(game):
    """Such as flight from one that is faster."""
    party, by_label = [entrant(sample_units(game, PARTY)[0], 0)], {}
    for enemy in sample_units(game, ENEMIES):
        fight = begin(game, [*party, entrant(enemy, 1, name="Foe")], OwnDice())
        while fight.request.unit and fight.request.unit.side == 1:
            idle(fight)
        for offer in players_view(fight).offers:
            assert by_label.setdefault(offer.label, offer) == offer
    assert by_label


@pytest.mark.parametrize("side", [0, 1])
def test_no_check_by_or_beside_a_hidden_unit_names_it(game, side):
    rng = Random(side)
    lurker = entrant(sample_units(game, ENEMIES)[0], side, name="Lurker", hidden=True)
    start = begin(game, [lurker, *some_units(game, rng)])
    start.submit(SetDice(typed=(True, True)), Reveal(units=range(5)))
    for check in game.checks:
        fight = Fight(game, start.setup, start.moments, start.position)
        for unit in (0, 1):
            fight.submit(MakeCheck(units=(unit,), name=check.name))
            for _ in range(4):
                if fight.battle.units[0].hidden and fight.request.unit:
                    assert "Lurker" not in repr(players_view(fight))
                    aimed = [each for each in getattr(fight.request, "options", ()) if each.unit and not each.why_not]
                    fight.submit(fight.request.pick(aimed[0]) if aimed else random_answer(fight.request, rng))


def test_no_total_tells_how_much_an_unrevealed_enemy_could_take(game):
    fight = begin(game, [entrant(sample_units(game, PARTY)[0], 0), entrant(sample_units(game, ENEMIES)[0], 1)])
    ours, theirs = fight.battle.units
    ours.dealt, ours.taken, theirs.dealt, theirs.taken = 17, 4, 4, 17

    def totals(for_players):
        return [row[3:5] for row in unit_reports(fight, for_players)]

    assert totals(True) == [("?", "4"), ("4", "?")]
    theirs.revealed = True
    assert totals(True) == totals(False) == [("17", "4"), ("4", "17")]
