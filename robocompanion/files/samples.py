"""The sample content that each game ships with, as stat blocks in resources/samples."""

import json
from importlib.resources.abc import Traversable

from robocompanion.core.game import Game
from robocompanion.core.resources import RESOURCES
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Look, Sheet, Unit, pair
from robocompanion.fight.encounter import Encounter, Group
from robocompanion.store.documents import Document, Preset, new_document
from robocompanion.store.units import unit_documents

PARTY, ENEMIES = "Party", "Enemies"


def sample_folder(game: Game, rules: Rules | None) -> Traversable:
    return RESOURCES / "samples" / game.sample_set(game.rules(rules))


def sample_units(game: Game, folder: str, rules: Rules | None = None) -> list[Unit]:
    text = (sample_folder(game, rules) / f"{folder}.txt").read_text(encoding="utf-8")
    return pair(game.stat_block.read(text).sheets, game.kinds)


def stock_presets(game: Game, rules: Rules | None = None) -> list[Preset]:
    """Return the presets that every campaign under these rules can pick from."""
    stock = sample_folder(game, rules) / "presets.json"
    presets = json.loads(stock.read_text(encoding="utf-8")) if stock.is_file() else []
    return [Preset(name=each["item"]["name"], **each) for each in presets]


def drawn_units(game: Game, folder: str, rules: Rules | None = None) -> list[Unit]:
    """Return the sample units, each with the look that was chosen for it."""
    looks = json.loads((sample_folder(game, rules) / "looks.json").read_text(encoding="utf-8"))

    def drawn(sheet: Sheet) -> Sheet:
        return sheet.but(look=Look.model_validate(looks[sheet.name])) if sheet.name in looks else sheet

    return [tuple(map(drawn, unit)) for unit in sample_units(game, folder, rules)]


def sample_documents(game: Game, campaign: str, rules: Rules | None = None) -> list[Document]:
    """Return the party, the enemies, any presets and, last, an encounter between the two."""
    party, enemies = (
        [unit_documents(campaign, unit, folder, party=folder == PARTY) for unit in drawn_units(game, folder, rules)]
        for folder in (PARTY, ENEMIES)
    )
    named = {first.name: first.id for first, *_ in enemies}
    groups = [Group(side=0, source=first.id) for first, *_ in party]
    met = game.sample_enemies or dict.fromkeys(named, 1)
    groups += [Group(side=1, source=named[name], count=count) for name, count in met.items()]
    return [
        *(document for unit in party + enemies for document in unit),
        *(new_document(campaign, "preset", each) for each in stock_presets(game, rules)),
        new_document(campaign, "encounter", Encounter(name="Sample battle", groups=tuple(groups))),
    ]
