"""The export for the players, with a word planted in every secret place."""

import json
from base64 import b64encode
from random import Random

import pytest

from robocompanion.core.errors import UserError
from robocompanion.core.rules.roster import entrant
from robocompanion.fight.encounter import Encounter, Group
from robocompanion.fight.mission import model
from robocompanion.fight.orders.overrides import Note
from robocompanion.fight.play.history import Fight, Setup
from robocompanion.files.exports.exporting import Audience, every_campaign, export
from robocompanion.files.samples import ENEMIES, PARTY, sample_units
from robocompanion.store.documents import Campaign, Log, new_campaign, new_document
from robocompanion.store.units import unit_documents
from robocompanion.systems import GAME_TITLES, load_game
from tests.support.libraries import PORTRAIT, add_campaign, edit, everything, exported, import_files, step

SECRET = "Zanzibar"
SECRET_PICTURE = PORTRAIT + SECRET.encode()
SECRET_MISSION = model.Mission(
    win=(model.RefereeButton(referee=SECRET, secret=True),),
    lose=(model.TurnEnds(turn_ends=9, label=SECRET, secret=True),),
    event=(model.MissionEvent(when=model.TurnStarts(turn_starts=8), then=(model.Say(say=SECRET),)),),
    behavior={SECRET: model.Behavior(holds_fire=True)},
)


def plant(library, game_id):
    """Returns the ids of the campaign, the party's sheets, an enemy, and the one fight that the players saw."""
    game, rng = load_game(game_id), Random(0)
    rules = {rule.name: rule.choices[-1][0] for rule in game.house_rules if rule.choices}
    campaign = new_campaign(Campaign(name="Friday", game=game_id, rules=rules))
    hero, foe = sample_units(game, PARTY)[0], sample_units(game, ENEMIES)[0]
    hero = (hero[0].but(notes=SECRET, portrait=library.add_image(PORTRAIT)), *hero[1:])
    foe = tuple(each.but(notes=SECRET, portrait=library.add_image(SECRET_PICTURE)) for each in foe)
    boss = tuple(each.but(name=SECRET) for each in foe)
    party, enemies = unit_documents(campaign.id, hero, party=True), unit_documents(campaign.id, boss, SECRET)
    enemies = [each.but(folder=PARTY) for each in enemies[:1]] + enemies[1:]  # A folder's name means nothing.
    party[1:] = [each.but(folder=SECRET) for each in party[1:]]
    trash = [each.but(trashed=True) for each in unit_documents(campaign.id, boss, party=True)]
    ally = unit_documents(campaign.id, boss)
    groups = (Group(side=1, own=[each.body for each in enemies]), Group(side=0, source=ally[0].id, ally=True))
    encounter = new_document(
        campaign.id, "encounter", Encounter(name=SECRET, notes=SECRET, groups=groups, mission=SECRET_MISSION)
    )
    dropped = new_campaign(Campaign(name=SECRET, game=game_id)).but(trashed=True)
    library.history.change(SECRET, [campaign, *party, *enemies, *ally, *trash, encounter, dropped])
    edit(library, party[0].id, notes="Known to all")  # The secret stays in an earlier version, and in the fights.

    def fight(*opponents, steps, **details):
        roster = (entrant(hero, 0), *opponents)
        made = Fight(game, Setup(game=game_id, name=SECRET, notes=SECRET, rules={}, seed=1, roster=roster, **details))
        for _ in range(steps):
            step(made, rng)
        return made

    library.add_fight(campaign.id, fight(entrant(boss, 1), steps=0))
    library.add_fight(campaign.id, fight(entrant(boss, 1), steps=3, simulated=True))
    thrown_away = library.add_fight(campaign.id, fight(entrant(boss, 1), steps=3))
    library.history.change("Trash", [library.get(thrown_away).but(trashed=True)])
    seen = fight(
        entrant(foe, 1), entrant(boss, 1, arrives=0), entrant(boss, 1, hidden=True), steps=0, mission=SECRET_MISSION
    )
    seen.submit(Note(text=SECRET), Note(text="Said <b>aloud</b>", public=True))
    seen.submit(Note(text=SECRET, public=True))
    seen.undo()
    return campaign.id, [each.id for each in party], enemies[0].id, library.add_fight(campaign.id, seen)


def for_players(library, keys):
    path = library.file.path.with_name("players.json")
    export(library, keys, path, audience=Audience.PLAYERS)
    return path


@pytest.mark.parametrize("game_id", GAME_TITLES)
def test_the_players_get_the_party_the_rules_and_their_log_and_no_secret(library, laptop, game_id):
    campaign, party, _, _ = plant(library, game_id)
    picture = b64encode(SECRET_PICTURE).decode()
    assert all(each in exported(library).read_text("utf-8") for each in (SECRET, picture))
    path = for_players(library, every_campaign(library))
    assert not any(each in path.read_text("utf-8") for each in (SECRET, picture))
    import_files(laptop, path)
    documents, fights, images = everything(laptop)
    (log,) = laptop.entries(campaign, "log")
    assert (set(documents), fights, list(images.values())) == ({campaign, *party, log.id}, {}, [PORTRAIT])
    assert all(documents[key].body == library.get(key).body for key in (campaign, *party))
    assert log.name == f"Fight 1: {sample_units(load_game(game_id), ENEMIES)[0][0].name}"
    assert documents[log.id].read(Log).lines[-1].text == "Said <b>aloud</b>"
    assert not import_files(laptop, for_players(library, [campaign])).written


def test_a_quirk_that_was_planted_in_a_players_robot_stays_with_the_referee(library):
    _, (robot,), _, _ = plant(library, "d12-robots")
    document = library.get(robot)
    library.history.change("Plant", [document.but(body=document.body | {"implant": 3})])
    documents = json.loads(for_players(library, [robot]).read_text("utf-8"))["documents"]
    assert [each["body"].get("implant", 0) for each in documents if each["type"] == "sheet"] == [0]


def test_a_selection_is_narrowed_in_the_same_way(library):
    _, party, enemy, fight = plant(library, "iwaku")
    for keys, types in (([party[0], enemy], ["sheet", "sheet"]), ([fight], ["log"])):
        text = for_players(library, keys).read_text("utf-8")
        assert SECRET not in text
        assert [each["type"] for each in json.loads(text)["documents"]] == ["campaign", *types]
    with pytest.raises(UserError, match="None of that is for the players"):
        for_players(library, [enemy])


def test_the_players_get_no_preset_and_no_enemys_dice(library):
    campaign, key = add_campaign(library, steps=25)
    documents = json.loads(for_players(library, [campaign]).read_bytes())["documents"]
    assert {each["type"] for each in documents} == {"campaign", "sheet", "log"}
    fight = library.fights.open(key)
    rolls = [each for each in fight.log() if each.dice]
    ours = [list(each.dice.faces) for each in rolls if not fight.battle.units[each.actor].side]
    shown = [line["faces"] for line in documents[-1]["body"]["lines"] if line["faces"]]
    assert len(ours) < len(rolls) and all(each in ours for each in shown)


def test_a_simulation_of_an_earlier_version_is_known_by_its_name():
    stored = {"game": "iwaku", "name": "Ambush, simulated battle 3", "rules": {}, "seed": 0, "roster": []}
    assert Setup.model_validate_json(json.dumps(stored)).simulated
    assert not Setup.model_validate(stored | {"simulated": False}).simulated
