"""In every game, the players' view is the same whatever the referee keeps from them."""

import os
from collections import Counter
from contextlib import suppress
from functools import reduce
from operator import getitem
from random import Random

import pytest
from pydantic import ValidationError

from robocompanion.core.dice.pools import throw
from robocompanion.core.errors import UserError
from robocompanion.core.rules.events import Kind
from robocompanion.core.rules.roster import dumped, entrant
from robocompanion.fight.orders.overrides import GrantBonus, MakeCheck, Note, Reveal, SetDice, SetEffect, SetGauge
from robocompanion.fight.play.history import Fight, Setup
from robocompanion.fight.play.requests import Choice, Numbered, Rolled
from robocompanion.fight.views.players import players_view, told
from robocompanion.fight.views.report import markdown, unit_reports
from robocompanion.fight.views.stage.view import START
from robocompanion.files.samples import ENEMIES, PARTY, sample_units
from robocompanion.looks.choosing import look_of
from robocompanion.systems import GAME_TITLES, load_game
from tests.support.campaigns import played_out
from tests.support.random_play import proposal, random_answer, samples

IDLING = ("Pass", "End turn", "Wait")
# Listed only where the enemy allows them. The keys on the screen must be the referee's, so that much is told.
LISTED_BY_THE_ENEMY = ("Every enemy that it can", "Kamikaze")


@pytest.fixture(params=GAME_TITLES)
def game(request):
    return load_game(request.param)


def seeded(seed):
    """TEST_SEED in the environment tries other fights."""
    return Random(f"{os.environ.get('TEST_SEED', 0)} {seed}")


class OwnDice:
    """Each unit has dice of its own, so that one unit's rolls do not shift another's."""

    def __init__(self):
        self.thrown = Counter()

    def __call__(self, roll):
        self.thrown[roll.unit.name] += 1
        rng = seeded(f"{roll.unit.name} {self.thrown[roll.unit.name]}")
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
    return players_view(fight, since=START), markdown(fight, "Test", for_players=True)


def seen_to_happen(fight):
    """A stronger enemy may hit harder or act sooner. From there on it is another fight."""
    request, units = fight.request, fight.battle.units
    outcomes = [event.text for event in fight.log() if event.tone in ("hit", "miss", "good", "out")]
    rolls = [event.text.partition(":")[0] for event in fight.log() if event.tone == "roll"]
    order = [fight.game.combat.card(fight.battle, unit).order for unit in units]
    return outcomes, rolls, order, request.unit and request.unit.id, type(getattr(request, "question", request))


def idle(fight):
    request = fight.request
    if not isinstance(request, Choice):
        return fight.submit(Numbered(value=request.default))
    idling = [option for option in request.options if option.label.startswith(IDLING) and not option.why_not]
    if type(request.question) not in fight.game.tactics["default"]:  # What a check asks is for the referee.
        idling += [option for option in request.options if not option.why_not]
    return fight.submit(request.pick(idling[0] if idling else proposal(fight, request)))


def answer_alike(fight, twin, rng):
    """Give both the same random answer. Returns whether the twin could take it."""
    request, answer = fight.request, random_answer(fight.request, rng)
    fight.submit(answer)
    if isinstance(twin.request, Choice):
        if not isinstance(request, Choice):
            return False
        picked = request.entries[answer.index]
        # Two options may share a label, and differ in their notes.
        place = [each is picked for each in open_entries(request, picked.label)].index(True)
        same = open_entries(twin.request, picked.label)
        if place >= len(same):
            return False
        answer = twin.request.pick(same[place])
    twin.submit(answer)
    return True


def open_entries(choice, label):
    return [each for each in choice.entries if each.label == label and not getattr(each, "why_not", "")]


def pass_over_the_unseen(fight):
    """Answer what the referee is asked only because of a hidden unit. Returns whether there was such a question."""
    request = fight.request
    if request.unit and request.unit.hidden:
        view = players_view(fight)
        assert (view.prompt, view.offers) == ("Waiting for the referee", ())
        assert request.unit.name not in [unit.name for unit in view.units]
        idle(fight)
        return True
    legal = [each for each in getattr(request, "options", ()) if not each.why_not and not each.minor]
    in_sight = [each for each in legal if not (each.unit and each.unit.hidden)]
    if len(in_sight) == 1 < len(legal) and all(setting.minor for setting in request.settings):
        fight.submit(request.pick(in_sight[0]))
        return True
    return False


@pytest.mark.parametrize("seed", range(3))
def test_the_gauges_and_effects_of_enemies_change_nothing(game, seed):
    rng = seeded(seed)
    fight, compared = begin(game, some_units(game, rng)), 0
    while fight.position < 20 and not fight.battle.over:
        before, twin = shown(fight), Fight(game, fight.setup, fight.moments, fight.position)
        for unit in fight.battle.standing[1]:
            gauge = rng.choice(game.combat.card(fight.battle, unit).gauges)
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
            compared += 1
        fight.submit(random_answer(fight.request, rng))
    assert compared


@pytest.mark.parametrize("revealed", [False, True])
@pytest.mark.parametrize("seed", range(3))
def test_units_in_hiding_and_in_reserve_change_nothing(game, seed, revealed):
    rng = seeded(seed)
    roster, enemies = some_units(game, rng), sample_units(game, ENEMIES)
    unseen = [entrant(rng.choice(enemies), 1, hidden=True), roster[-1].model_copy(update={"arrives": 0})]
    fight, twin = begin(game, roster, OwnDice()), begin(game, [*unseen, *roster], OwnDice())
    for each in (fight, twin) if revealed else ():
        each.submit(Reveal(units=[unit.id for unit in each.battle.in_sight[1]]))
    while fight.position < 25 and not fight.battle.over:
        while pass_over_the_unseen(twin):
            pass
        assert shown(twin) == shown(fight)
        assert answer_alike(fight, twin, rng)


def numbers_in(value, path=()):
    if type(value) is int:
        yield path
    elif isinstance(value, dict | list | tuple):
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from numbers_in(each, (*path, key))


def with_other_numbers(game, unit, rng):
    """The same names and looks throughout, with about half of the numbers raised."""
    unit = unit.but(sheets=dumped(tuple(sheet.but(look=look_of(game, sheet)) for sheet in game.unit(unit))))
    for *path, last in numbers_in(unit.sheets):
        changed = unit.model_copy(deep=True)
        reduce(getitem, path, changed.sheets)[last] += rng.choice((0, 1))
        with suppress(UserError, ValidationError):
            game.combat.build(game.unit(changed), game.rules())
            unit = changed
    return unit


def test_the_numbers_on_the_sheets_of_enemies_change_nothing(game):
    compared = 0
    for rng in map(seeded, range(8)):
        roster = some_units(game, rng)
        others = [with_other_numbers(game, unit, rng) if unit.side else unit for unit in roster]
        fight, twin = begin(game, roster, OwnDice()), begin(game, others, OwnDice())
        while fight.position < 15 and not fight.battle.over and seen_to_happen(twin) == seen_to_happen(fight):
            assert players_view(twin, since=START) == players_view(fight, since=START)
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
        for each in players_view(fight).offers:
            assert by_label.setdefault(each.label, each) == each
    assert by_label


def until_players_choose(fight):
    while fight.request.unit and fight.request.unit.side == 1:
        idle(fight)


def own_state(fight):
    """With the question, and what has been seen to come of the answers so far."""
    view = players_view(fight)
    cards = [(unit.name, unit.out, unit.card._replace(order=None)) for unit in view.units]
    return view.prompt, cards, [event.text for event in view.log if " range" in event.text][-2:]


def build_alike(game, unit):
    """The samples that could be taken for it: whether it is on foot, or a ship, is plain to see."""

    def outline(each):
        return each[-1].kind, getattr(each[-1], "frame", "") == "ship"

    return [each for each in samples(game.id) if outline(each) == outline(unit)]


def offered(fight):
    return [each for each in players_view(fight).offers if each.label not in LISTED_BY_THE_ENEMY]


def offers_beside_strangers(game, rng):
    """Pairs of what is offered against enemies that share only their names, through moves and checks."""
    party = [
        entrant(unit, 0, name=f"Hero {name}") for name, unit in zip("AB", rng.sample(samples(game.id), 2), strict=True)
    ]
    foes = rng.sample(samples(game.id), 2)
    fight, twin = (
        begin(
            game,
            [*party, *(entrant(unit, 1, name=f"Foe {name}") for name, unit in zip("AB", units, strict=True))],
            OwnDice(),
        )
        for units in (foes, [rng.choice(build_alike(game, foe)) for foe in foes])
    )
    for unit in (2, 3):
        twin.submit(
            *(
                SetEffect(units=(unit,), name=name)
                for name in rng.sample(list(game.combat.effects), min(2, len(game.combat.effects)))
            )
        )
    for _ in range(12):
        if rng.random() < 0.25:
            check = MakeCheck(units=(0,), name=rng.choice(game.combat.checks).name)
            fight.submit(check)
            twin.submit(check)
        until_players_choose(fight)
        until_players_choose(twin)
        if not fight.request.unit or own_state(fight) != own_state(twin):
            return
        yield offered(fight), offered(twin)
        if not answer_alike(fight, twin, rng):
            return


def test_what_is_offered_is_the_same_against_any_unrevealed_enemies(game):
    pairs = [pair for seed in range(6) for pair in offers_beside_strangers(game, seeded(seed))]
    assert len(pairs) > 12
    for ours, twins in pairs:
        assert ours == twins


@pytest.mark.parametrize("seed", range(2))
def test_an_option_is_barred_as_for_the_referee_unless_that_is_secret(game, seed):
    rng = seeded(seed)
    fight, notes = begin(game, some_units(game, rng)), []
    if seed:
        fight.submit(Reveal(units=(2,)))
    while fight.position < 25 and not fight.battle.over:
        options = [each for each in getattr(fight.request, "options", ()) if not each.idle]
        for offer, option in zip(players_view(fight).offers, options, strict=False):
            assert offer.why_not == ("" if option.why_not_is_secret else option.why_not)
            assert option.note.startswith(offer.note)
            assert bool(offer.note) == bool(option.note)
            notes.append(offer.note)
        fight.submit(random_answer(fight.request, rng))
    assert any(notes)


def test_no_check_offers_more_against_one_unrevealed_enemy_than_another(game):
    """Each check in turn. The twin's enemy is another, and hurt."""
    compared = 0
    for rng in map(seeded, range(2)):
        hero, foe = sample_units(game, PARTY)[rng.randrange(2)], rng.choice(samples(game.id))
        starts = [
            begin(game, [entrant(hero, 0, name="Hero"), entrant(unit, 1, name="Foe")], OwnDice())
            for unit in (foe, rng.choice(build_alike(game, foe)))
        ]
        gauge = game.combat.card(starts[1].battle, starts[1].battle.units[1]).gauges[0]
        with suppress(UserError):
            starts[1].submit(SetGauge(units=(1,), key=gauge.key, value=max(gauge.minimum + 1, gauge.value - 1)))
        for check in game.combat.checks:
            fight, twin = (Fight(game, each.setup, each.moments, each.position, dice=OwnDice()) for each in starts)
            for each in (fight, twin):
                each.submit(MakeCheck(units=(0,), name=check.name))
            for _ in range(3):
                if not players_view(fight).prompt or own_state(fight) != own_state(twin):
                    break
                assert offered(twin) == offered(fight)
                compared += 1
                if fight.request.unit.side or not answer_alike(fight, twin, rng):
                    break
    assert compared


def test_no_option_is_open_for_the_sake_of_an_ally_in_hiding(game):
    enemy = entrant(sample_units(game, ENEMIES)[0], 1, name="Foe")
    for unit in samples(game.id):
        roster = [entrant(unit, 0, name="Hero"), enemy]
        fight = begin(game, roster, OwnDice())
        twin = begin(game, [*roster, entrant(unit, 0, name="Lurker", hidden=True)], OwnDice())
        for gauge in game.combat.card(twin.battle, twin.battle.units[2]).gauges:
            if gauge.value > gauge.minimum + 1:
                twin.submit(SetGauge(units=(2,), key=gauge.key, value=-1, relative=True))
        for each in (fight, twin):
            while each.request.unit.name != "Hero":
                idle(each)
        assert players_view(twin).offers == players_view(fight).offers


@pytest.mark.parametrize("side", [0, 1])
def test_no_check_by_or_beside_a_hidden_unit_names_it(game, side):
    rng = seeded(side)
    lurker = entrant(sample_units(game, ENEMIES)[0], side, name="Lurker", hidden=True)
    start = begin(game, [lurker, *some_units(game, rng)])
    start.submit(SetDice(typed=(True, True)), Reveal(units=range(5)))
    looked = 0
    for check in game.combat.checks:
        fight = Fight(game, start.setup, start.moments, start.position)
        for unit in (0, 1):
            fight.submit(MakeCheck(units=(unit,), name=check.name))
            for _ in range(4):
                if fight.battle.units[0].hidden and fight.request.unit:
                    assert "Lurker" not in repr(players_view(fight))
                    looked += 1
                    aimed = [each for each in getattr(fight.request, "options", ()) if each.unit and not each.why_not]
                    fight.submit(fight.request.pick(aimed[0]) if aimed else random_answer(fight.request, rng))
    assert looked


def test_no_total_tells_how_much_an_unrevealed_enemy_could_take(game):
    enemy = max(sample_units(game, ENEMIES), key=len)  # One on foot could be killed with no damage at all.
    fight = begin(game, [entrant(sample_units(game, PARTY)[0], 0), entrant(enemy, 1)])
    ours, theirs = fight.battle.units
    played_out(fight)
    hits = [each for each in fight.log() if each.kind is Kind.HIT and not each.how and each.targets != (each.actor,)]
    dealt, taken = (str(sum(each.amount for each in hits if each.actor == unit.id)) for unit in (ours, theirs))
    # These are the sums of what was announced, and do not stop at a unit's last point.
    assert [row[3:5] for row in unit_reports(fight, for_players=True)] == [(dealt, taken), (taken, dealt)]
    assert [row[3:6] for row in unit_reports(fight)] == [row[3:6] for row in unit_reports(fight, for_players=True)]
    assert int(dealt) + int(taken)


def test_the_fields_of_events_tell_nothing_of_an_unrevealed_enemy(game):
    rng, kept = seeded(0), 0
    fight = begin(game, some_units(game, rng))
    while fight.position < 30 and not fight.battle.over:
        request = fight.request
        fight.submit(
            request.pick(proposal(fight, request)) if isinstance(request, Choice) else random_answer(request, rng)
        )
    enemies = {unit.id for unit in fight.battle.units if unit.side}
    for event in told(fight.log(), fight.battle):
        assert enemies.isdisjoint(change.unit for change in event.changes)
        if event.kind is not Kind.ROLL:
            assert enemies.isdisjoint(score.unit for score in event.scores)
        # An amount is open only where the line says it too.
        assert event.kind not in (Kind.HIT, Kind.MISS) or not event.amount or str(event.amount) in event.text
        kept += not enemies.isdisjoint(event.units)
    assert kept
