"""A first look follows from the sheet, and then stays put."""

import re
from hashlib import sha256
from importlib.resources import files

import pytest
from pydantic import ValidationError

from robocompanion.analysis.squads import squad
from robocompanion.core.sheets.cues import Cues
from robocompanion.core.sheets.sheet import Colors, Look
from robocompanion.files.samples import ENEMIES, PARTY, sample_documents, sample_units
from robocompanion.looks.choosing import design, first_look, in_uniform, keeping_look, look_of
from robocompanion.looks.parts import FRAMES, PARTS, STYLES, frame_of, part_in, parts_for
from robocompanion.systems import GAME_TITLES, load_game
from robocompanion.systems.iwaku.sheets.models import AddOn, Function, Mecha, Pilot, Requirements

IWAKU = load_game("iwaku")
EVERY_PART = {part for slot in PARTS for part in parts_for(slot)}


def test_every_part_has_a_file_and_every_file_is_a_part():
    folders = (files("robocompanion.resources") / "looks").iterdir()
    assert {
        f"{each.name}/{file.name.removesuffix('.svg')}" for each in folders for file in each.iterdir()
    } == EVERY_PART
    named = re.findall(r'"([a-z]+/[a-z-]+)"', (files("robocompanion.looks") / "choosing.py").read_text("utf-8"))
    assert set(named) <= EVERY_PART


@pytest.mark.parametrize("bulk", ["light", "medium", "heavy"])
def test_every_frame_can_be_designed_in_every_style(bulk):
    for style in STYLES:
        assert [frame_of(design("x", Cues(frame, bulk), style)) for frame in FRAMES] == list(FRAMES)


def test_first_looks_are_those_that_users_already_have():
    """A sheet with no look stored gets it from here, in any process. A change needs a migration that stores the old."""
    looks = [design(f"unit {n}", Cues(frame, "medium")) for n in range(40) for frame in FRAMES]
    assert sha256("".join(look.model_dump_json() for look in looks).encode()).hexdigest()[:12] == "0f32bb529d21"


def test_armor_shows_as_bulk_but_never_as_a_number():
    for name in ("Longbow", "Anvil", "Kite"):
        looks = {armor: first_look(IWAKU, Mecha(name=name, armor=armor, energy=armor)) for armor in range(1, 60)}
        assert len(set(looks.values())) == 3
        assert part_in(looks[1], "body") in ("body/vanguard", "body/swift", "body/wraith", "body/cockpit")
        assert part_in(looks[25], "legs") not in ("legs/swift", "legs/raptor", "legs/piston", "legs/greaves")


def test_the_main_weapon_shows_and_a_finisher_does_not():
    def weapon(*functions):
        return part_in(first_look(IWAKU, Mecha(name="Longbow", functions=functions)), "weapon")

    finisher = Function(name="Sun Sword", rank=6, requires=Requirements(morale=3))
    assert weapon(Function(name="Zap", add_ons={AddOn.LONG_RANGED: 1})) == "weapon/long-gun"
    assert weapon(Function(name="Twin AXES", rank=2), finisher) == "weapon/axe"


def test_a_name_can_call_for_another_frame_and_a_copy_looks_the_same():
    looks = {first_look(IWAKU, Mecha(name=name)) for name in ("Iron Wolf", "iron  wolf 2", "Iron Wolf (imported)")}
    assert [look.parts for look in looks] == [("beast/wolf",)]


def test_a_look_is_stored_once_an_edit_would_change_it():
    before = Mecha(name="Longbow", armor=5)
    assert keeping_look(IWAKU, before, before.but(energy=4)).look is None
    assert keeping_look(IWAKU, before, before.but(armor=25, name="Wall")).look == first_look(IWAKU, before)


def test_a_look_with_unknown_parts_gives_way_and_nothing_else_gets_into_a_drawing():
    assert look_of(IWAKU, Pilot(look=Look(parts=("hat/fez", "face/unknown")))) == first_look(IWAKU, Pilot())
    with pytest.raises(ValidationError):
        Look(parts=("../icons/add",))
    with pytest.raises(ValidationError):
        Colors(main='"/><image href="x')


@pytest.mark.parametrize("game", list(map(load_game, GAME_TITLES)), ids=list(GAME_TITLES))
def test_in_every_game(game):
    samples = [each.sheet(game) for each in sample_documents(game, "c") if each.type == "sheet"]
    assert all(frame_of(sheet.look) and set(sheet.look.parts) <= EVERY_PART for sheet in samples)
    plain = [sheet for folder in (PARTY, ENEMIES) for unit in sample_units(game, folder) for sheet in unit]
    for sheet in (*plain, *game.editing.new_unit(game.rules())):
        assert (frame_of(first_look(game, sheet)) == "pilot") == (sheet.kind == "pilot")

    made = [unit for _, unit in squad(game, "mixed", game.generator.default_points, 4, 1, game.rules())]
    leader, *others = in_uniform(game, made, seed=1)
    (main,) = {sheet.look.colors.main for unit in others for sheet in unit}
    assert leader[-1].look.colors.trim == main != leader[-1].look.colors.main
