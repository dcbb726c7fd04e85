"""In every game, a pilot's lines are part of the sheet."""

from random import Random

import pytest

from robocompanion.analysis.squads import squad
from robocompanion.core.rules.events import Kind
from robocompanion.core.sheets.sheet import PilotLine
from robocompanion.systems import GAME_TITLES, load_game
from tests.support.random_play import random_answer, random_fight, samples

pytestmark = pytest.mark.parametrize("game_id", GAME_TITLES)

AWKWARD = (
    PilotLine(text="Eat 12 missiles - all of them! (2)", weapon="Mk 2 - with sauce: hot"),
    PilotLine(when="evading", text='"Armor 5", **really**?'),
    PilotLine(when="hit", text="くっ、やるな！"),
    PilotLine(when="hit", text="Wait... Armor 3, Energy 2"),
    PilotLine(when="falling"),
)


def test_lines_come_back_from_a_stat_block(game_id):
    game = load_game(game_id)
    for sheet in samples(game_id)[0]:
        spoken = sheet.but(lines=AWKWARD)
        reading = game.stat_block.read(game.stat_block.write(spoken))
        assert [each.lines for each in reading.sheets] == [AWKWARD]


def test_lines_are_read_as_people_type_them(game_id):
    game, sheet = load_game(game_id), samples(game_id)[0][0]
    typed = "says: When attacking with Gun Pod: Take this, and this!\nSAYS: being hit – “Ouch!”"
    (read,) = game.stat_block.read(f"{game.stat_block.write(sheet.but(lines=(), notes=''))}\n{typed}").sheets
    assert read.lines == (PilotLine(weapon="Gun Pod", text="Take this, and this!"), PilotLine(when="hit", text="Ouch!"))


def test_samples_have_lines_and_only_for_weapons_that_they_have(game_id):
    game = load_game(game_id)
    assert samples(game_id)[0][0].lines
    for unit in samples(game_id):
        assert {line.weapon for line in unit[0].lines} <= {"", *game.description.weapons(unit, game.rules())}


def test_a_units_weapons_are_named_as_in_its_attacks(game_id):
    game, rng, named = load_game(game_id), Random(2), set()
    for _ in range(3):  # In any one fight, a side may run before anyone shoots.
        fight = random_fight(game, rng)
        while fight.position < 25 and not fight.battle.over:
            fight.submit(random_answer(fight.request, rng))
        for event in fight.log():
            if event.kind is Kind.ATTACK:
                unit = game.unit(fight.setup.roster[fight.battle.units[event.actor].entry])
                named |= {event.function} & set(game.description.weapons(unit, fight.rules))
    assert named


def test_generated_aces_have_lines_for_every_occasion(game_id):
    game = load_game(game_id)
    generator = game.generator
    made = dict(squad(game, "mixed", generator.default_points, len(generator.roles), 1, game.rules()))
    occasions = {role: {line.when for line in unit[0].lines} for role, unit in made.items() if unit[0].lines}
    assert occasions == {role: {"attacking", "evading", "hit", "falling"} for role in generator.aces}
