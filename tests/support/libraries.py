"""Libraries with something of everything in them, and ways to move things between them."""

from base64 import b64decode
from random import Random

from robocompanion.fight.encounter import Encounter, Group
from robocompanion.fight.orders.overrides import Note
from robocompanion.fight.play.history import Fight, Setup
from robocompanion.fight.play.requests import Idle
from robocompanion.files.exports.exporting import every_campaign, export
from robocompanion.files.imports.importing import Resolution, carry_out
from robocompanion.files.imports.incoming import read_incoming
from robocompanion.files.imports.planning import plan_import
from robocompanion.files.samples import sample_documents
from robocompanion.store.documents import Campaign, new_campaign, new_document
from robocompanion.store.encounters import roster_of
from robocompanion.store.listing import contents
from robocompanion.store.units import unit_documents
from robocompanion.systems import load_game
from tests.support.random_play import random_answer, random_rules

PORTRAIT = b64decode("iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==")


def step(fight, rng):
    fight.submit(Note(text="Over") if isinstance(fight.request, Idle) else random_answer(fight.request, rng))


def add_campaign(library, game_id="iwaku", seed=0, text="星川 <b>&", steps=6):
    """Samples, a generated unit, house rules, a portrait, trash, and a fight paused within an action.

    Returns the ids of the campaign and the fight.
    """
    game, rng = load_game(game_id), Random(seed)
    rules = random_rules(game, rng)
    changes = {name: value for name, value in rules.items() if value != game.rules()[name]}
    campaign = new_campaign(Campaign(name=f"{game.title} {text}", game=game_id, rules=changes))
    first, *samples = sample_documents(game, campaign.id, game.rules())
    first = first.but(body=first.body | {"portrait": library.add_image(PORTRAIT), "notes": text})
    unit = game.generator.generate(rng.choice(list(game.generator.roles)), game.generator.default_points, rng, rules)
    trash = [each.but(trashed=True) for each in unit_documents(campaign.id, unit, folder=text)]
    tweaked = Group(side=1, own=[each.body for each in trash])
    duel = Encounter(name="Duel", notes=text, groups=(Group(side=0, source=first.id), tweaked))
    documents = [campaign, first, *samples, *trash, new_document(campaign.id, "encounter", duel)]
    library.history.change("Start", documents)
    setup = Setup(game=game_id, name="Fight", rules=rules, seed=seed, roster=roster_of(library, game, duel))
    fight = Fight(game, setup)
    while fight.position < steps or not (fight.moments[-1].inputs or fight.position > steps + 30):
        step(fight, rng)
    step(fight, rng)
    fight.undo()
    return campaign.id, library.add_fight(campaign.id, fight)


def everything(library):
    """All that an export must give back."""
    documents = {key: library.get(key) for each in every_campaign(library) for key in contents(library, each)}
    fights = {key: library.fights.get(key) for key, each in documents.items() if each.type == "fight"}
    images = {key: library.image(key) for each in documents.values() if (key := each.body.get("portrait"))}
    return documents, fights, images


def exported(library, keys=None, name="export.json"):
    path = library.file.path.with_name(name)
    export(library, keys or every_campaign(library), path)
    return path


def import_files(library, *paths, on_conflict="both", into=""):
    return carry_out(library, plan_import(library, read_incoming(paths), into), lambda _: Resolution(on_conflict))


def edit(library, key, **changes):
    document = library.get(key)
    library.history.change("Edit", [document.but(body=document.body | changes)])


def first_pilot(library, campaign):
    return next(each for each in library.entries(campaign, "sheet") if each.partner)


def damage(library, key):
    sql = "UPDATE revisions SET content = x'ff00' WHERE id = (SELECT revision FROM documents WHERE id = ?)"
    library.file.db.execute(sql, [key])
