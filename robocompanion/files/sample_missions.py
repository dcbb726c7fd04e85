"""The missions that each game ships with, in a `missions` folder among its samples.

`encounters.toml` there says who meets whom under which mission file, and `Units.txt` holds any units of their own.
"""

import tomllib
from collections.abc import Iterator
from contextlib import suppress

from robocompanion.core.game import Game
from robocompanion.core.rules.roster import Entrant
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Model
from robocompanion.fight.encounter import Encounter, Group
from robocompanion.files.missions import read_mission
from robocompanion.files.samples import drawn_units, sample_documents, sample_folder
from robocompanion.store.documents import DamagedDocument, Document, DocumentType, new_document
from robocompanion.store.library import Library
from robocompanion.store.units import entrant_of, unit_documents, units_of

FOLDER = "Missions"
_SAMPLE_TYPES: tuple[DocumentType, ...] = ("encounter", "preset", "sheet")  # Encounters first: they need sheets.


class SampleMission(Model):
    """A unit that is listed by its machine's name goes by that name."""

    name: str
    mission: str  # Its file.
    difficulty: str  # What it is tuned to, for the sample party.
    allies: dict[str, int] = {}  # How many of each.
    enemies: dict[str, int]
    hidden: tuple[str, ...] = ()
    notes: str


def sample_missions(game: Game, rules: Rules | None = None) -> list[SampleMission]:
    listing = sample_folder(game, rules) / "missions" / "encounters.toml"
    listed = tomllib.loads(listing.read_text(encoding="utf-8"))["encounter"] if listing.is_file() else []
    return [SampleMission.model_validate(each) for each in listed]


def samples_with_missions(game: Game, campaign: str, rules: Rules | None = None) -> list[Document]:
    """Return all of a game's samples: `sample_documents`, with the missions before the sample battle."""
    *documents, battle = sample_documents(game, campaign, rules)
    folder = sample_folder(game, rules) / "missions"
    if (folder / "Units.txt").is_file():
        units = drawn_units(game, "missions/Units", rules)
        documents += [document for unit in units for document in unit_documents(campaign, unit, FOLDER)]
    by_id = {
        unit[0].id: entrant_of(game, unit, 0) for unit in units_of([each for each in documents if each.type == "sheet"])
    }
    by_name = {name: unit for unit in by_id.values() for name in unit.sheet_names}
    party = [(by_id[group.source or ""], group) for group in battle.read(Encounter).groups if not group.side]
    for sample in sample_missions(game, rules):
        cast = [
            *party,
            *((by_name[name], _group(sample, name, by_name[name])) for name in sample.allies | sample.enemies),
        ]
        encounter = Encounter(
            name=sample.name,
            notes=sample.notes,
            groups=tuple(group.but(known_as=tuple(unit.sheet_names)) for unit, group in cast),
            mission=read_mission((folder / sample.mission).read_text(encoding="utf-8"), sample.mission),
        )
        documents.append(new_document(campaign, "encounter", encounter))
    return [*documents, battle]


def spare_samples(library: Library, game: Game, campaign: str, rules: Rules) -> Iterator[Document]:
    """Yield the samples of another edition that the user has neither changed nor put in an encounter of their own."""
    others = [each for each in game.sample_rules() if game.sample_set(game.rules(each)) != game.sample_set(rules)]
    stock = [each for other in others for each in samples_with_missions(game, campaign, other)]
    names, contents = {each.name for each in stock}, list(map(_content, stock))
    needed: set[str | None] = set()
    for entry in (each for kind in _SAMPLE_TYPES for each in library.entries(campaign, kind)):
        if entry.type == "encounter" or (entry.name in names and entry.id not in needed):
            with suppress(DamagedDocument):
                first, *machine = documents = library.unit(entry.id)
                shared = library.pilots_of(entry.id) or any(library.pilots_of(each.id)[1:] for each in machine)
                if not shared and all(_content(each) in contents for each in documents):
                    yield from documents
                elif entry.type == "encounter":
                    needed |= {group.source for group in first.read(Encounter).groups}


def _content(document: Document) -> Document:
    """Return a document without its ids, which differ each time that the samples are added."""
    if document.type == "encounter":
        encounter = document.read(Encounter)
        document = document.holding(encounter.but(groups=tuple(each.but(source="") for each in encounter.groups)))
    return document.but(id="", partner=None)


def _group(sample: SampleMission, name: str, unit: Entrant) -> Group:
    return Group(
        side=0 if name in sample.allies else 1,
        source=unit.sources[0],
        count=(sample.allies | sample.enemies)[name],
        by_machine=name != unit.name,
        ally=name in sample.allies,
        hidden=name in sample.hidden,
    )
