import json
from base64 import b64encode
from functools import cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest

from robocompanion.core.errors import UserError
from robocompanion.fight.play.checkpoint import save_battle
from robocompanion.fight.play.history import Fight, Setup
from robocompanion.files.exports import file
from robocompanion.files.exports.format import MAX_BRACKETS, MAX_BYTES, MAX_IMAGE_BYTES
from robocompanion.files.imports.importing import Resolution, carry_out
from robocompanion.files.imports.incoming import incoming_export, read_incoming
from robocompanion.files.imports.planning import plan_import
from robocompanion.store.library import Library
from robocompanion.store.listing import Listing
from robocompanion.systems import GAME_TITLES, load_game
from tests.support.libraries import add_campaign, everything, exported, import_files


@cache
def good_file(game_id="iwaku"):
    with TemporaryDirectory() as folder, Library(Path(folder, "library")) as library:
        campaign, fight = add_campaign(library, game_id, steps=2)
        others = [*Listing(library, campaign, "encounter", "duel"), *library.entries(campaign, "preset")[:1]]
        return exported(library, [fight, *(each.id for each in others)]).read_text(encoding="utf-8")


def parse(data):
    return file.parse(BytesIO(data))


def of_type(data, type):
    return next(each for each in data["documents"] if each["type"] == type)


def play(data):
    return next(iter(data["plays"].values()))


def image(content):
    return {sha256(content).hexdigest(): b64encode(content).decode()}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_any_usual_encoding_under_any_name(tmp_path, encoding):
    path = tmp_path / "saved.txt"
    path.write_text(f"\r\n {good_file()}", encoding=encoding)
    assert read_incoming([path]) == incoming_export(parse(good_file().encode()))


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda data: data.update(version=2, documents="of another shape"), "newer version"),
        (lambda data: data.update(format="compcon"), "not a file that RoboCompanion exported"),
        (lambda data: of_type(data, "sheet")["body"].update(name=7), "name: Input should be a valid string"),
        (lambda data: of_type(data, "sheet")["body"].update(kind="robot"), "no kind of sheet called “robot”"),
        (lambda data: of_type(data, "sheet").update(partner="nobody"), "does not have in this file"),
        (lambda data: (d := of_type(data, "sheet")).update(partner=d["id"]), "do not make a unit"),
        (lambda data: of_type(data, "encounter")["body"]["groups"][0].update(source="x"), "does not have"),
        (lambda data: of_type(data, "preset")["body"].update(item={"rank": "high"}), "fits no sheet"),
        (lambda data: of_type(data, "campaign")["body"].update(game="chess"), "no game “chess”"),
        (lambda data: of_type(data, "campaign")["body"].update(rules={"fun": "no"}), "no house rule “fun”"),
        (lambda data: data["documents"].remove(of_type(data, "campaign")), "campaign of “.*” is not in the file"),
        (lambda data: data["documents"].append(of_type(data, "sheet")), "same id"),
        (lambda data: data.update(plays={}), "history is not in the file"),
        (lambda data: play(data).update(position=999), "step that its history does not have"),
        (lambda data: (s := play(data)["setup"]).update(roster=s["roster"] * 101), "at most 200 units"),
        (lambda data: data.update(images=image(b"<svg/>")), "not a PNG or JPEG"),
        (lambda data: data.update(images=image(bytes(MAX_IMAGE_BYTES + 9))), "at most 10 MB"),
        (lambda data: data.update(deep=json.loads("[" * 300 + "]" * 300)), "200 levels"),
        (lambda data: data.update(wide="[" * (MAX_BRACKETS + 1)), "5,000,000 lists"),
    ],
)
def test_a_bad_file_is_refused_by_name_and_cause(tmp_path, spoil, message):
    data, path = json.loads(good_file()), tmp_path / "bad.json"
    spoil(data)
    path.write_text(json.dumps(data), encoding="utf-8")
    with pytest.raises(UserError, match=f"bad.json: .*{message}"):
        read_incoming([path])


def with_spoiled_steps(tmp_path, *steps):
    data, path = json.loads(good_file()), tmp_path / "spoiled.json"
    for step in steps:
        play(data)["moments"][step].update(checkpoint="{}")
    path.write_text(json.dumps(data), encoding="utf-8")
    return path


@pytest.mark.parametrize(("step", "stands_as"), [(0, 1), (1, 0), (2, 1)])
def test_a_fight_with_a_spoiled_step_comes_in_with_its_whole_log(library, tmp_path, step, stands_as):
    [(key, good)] = incoming_export(parse(good_file().encode()))[0].plays.items()
    path = with_spoiled_steps(tmp_path, step)
    [warning] = read_incoming([path])[0].warnings
    assert f"cannot be resumed at step {step}." in warning
    assert ("where it stopped" in warning) == (step == good.unpack().position)
    import_files(library, path)
    fight = library.fights.open(key)
    assert [each.events for each in fight.moments] == [each.events for each in good.unpack().moments]
    fight.go_to(step)
    assert fight.moments[step].checkpoint == good.unpack().moments[stands_as].checkpoint
    assert not read_incoming([exported(library)])[0].warnings


def test_a_step_whose_cards_cannot_be_shown_is_spoiled_wherever_the_fight_stands(tmp_path):
    data, path = json.loads(good_file("multi-lock")), tmp_path / "spoiled.json"
    fight = Fight(load_game("multi-lock"), Setup.model_validate(play(data)["setup"]))
    armed = next(unit for unit in fight.battle.units if unit.ammunition)
    armed.out, armed.ammunition = "fled", []  # The rules no longer read it, but its card does.
    good = fight.moments[0]
    bad = good.but(checkpoint=save_battle(fight.battle), inputs=())
    play(data).update(position=2, moments=[each.model_dump(mode="json") for each in (good, bad, bad)])
    path.write_text(json.dumps(data), encoding="utf-8")
    [incoming] = read_incoming([path])
    assert "at step 1 and 1 later step" in incoming.warnings[0]
    assert {each.checkpoint for kept in incoming.plays.values() for each in kept.unpack().moments} == {good.checkpoint}


def test_a_fight_with_no_good_step_is_named_and_the_rest_comes_in(tmp_path):
    [good] = incoming_export(parse(good_file().encode()))
    [incoming] = read_incoming([with_spoiled_steps(tmp_path, *range(len(play(json.loads(good_file()))["moments"])))])
    assert incoming.warnings == [
        "The fight “Fight” cannot be resumed at any step, so it is left out. It stays in the file."
    ]
    assert incoming.documents == [each for each in good.documents if each.type != "fight"] != []


def test_a_huge_file_is_refused_unread(tmp_path):
    with (tmp_path / "huge.json").open("wb") as file:
        file.write(b'{"format"')
        file.truncate(MAX_BYTES + 1)
    with pytest.raises(UserError, match="at most 4 GB"):
        read_incoming([tmp_path / "huge.json"])


def test_a_cut_or_garbled_file_gives_a_result_or_a_message():
    rng, whole, refused = Random(0), good_file().encode(), 0
    for _ in range(150):
        at = rng.randrange(len(whole))
        try:
            incoming_export(parse(whole[:at] + rng.choice([b"", rng.randbytes(1) + whole[at + 1 :]])))
        except UserError:
            refused += 1
    assert 75 < refused < 150


def mutate(value, rng):
    """Changes one thing at any depth, within checkpoints too."""
    if isinstance(value, str) and value.startswith('{"'):
        return json.dumps(mutate(json.loads(value), rng))
    if isinstance(value, dict | list) and value and rng.random() < 0.93:
        keys = list(value) if isinstance(value, dict) else list(range(len(value)))
        key = rng.choice(keys + 4 * [each for each in keys if each in ("documents", "plays", "body", "moments")])
        value[key] = mutate(value[key], rng)
        return value
    return rng.choice([None, -1, 0, 7, 10**9, 10**30, 1.5, True, "", "x", "\0", "\ud800", [], [[]], {}, {"kind": []}])


@pytest.mark.parametrize("game_id", GAME_TITLES)
def test_a_mutated_file_is_refused_or_imports_and_exports_whole(library, laptop, game_id):
    rng, refused = Random(game_id), 0
    for _ in range(80):
        try:
            batches = incoming_export(parse(json.dumps(mutate(json.loads(good_file(game_id)), rng)).encode()))
        except UserError:
            refused += 1
        else:
            carry_out(library, plan_import(library, batches), lambda _: Resolution.REPLACE)
    assert 20 < refused < 80
    import_files(laptop, exported(library))
    assert everything(laptop) == everything(library)
