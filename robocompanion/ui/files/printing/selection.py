"""From what is selected in the library to a print job."""

from collections.abc import Sequence

from robocompanion.campaign.chronicle import chronicle_of
from robocompanion.core.errors import UserError
from robocompanion.core.game import Game
from robocompanion.core.progress import Progress, watched
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.fight.encounter import Encounter
from robocompanion.printing.job import Job
from robocompanion.printing.layouts.briefing import Briefing
from robocompanion.store.documents import Entry
from robocompanion.store.encounters import group_entrant, with_names_followed
from robocompanion.store.library import Library
from robocompanion.store.units import entrant_of, first_sheets


def _briefing(library: Library, game: Game, encounter: Encounter) -> Briefing:
    roster, problems = [], []
    for group in encounter.groups:
        try:
            roster += [group_entrant(library, game, group)] * group.count
        except UserError as error:
            problems.append(str(error))
    mission = with_names_followed(library, game, encounter).mission
    return Briefing(encounter.name, roster, encounter.sides, encounter.notes, problems, mission)


def chronicle_job(game: Game, rules: Rules, campaign: str, library: Library, progress: Progress) -> Job:
    chronicle = chronicle_of(library, game, campaign, progress)
    keys = {hero.unit[0].portrait for hero in chronicle.party}
    return Job(game, rules, portraits={key: library.image(key) for key in keys}, chronicle=chronicle)


def job_for(game: Game, rules: Rules, selected: Sequence[Entry], library: Library, progress: Progress) -> Job:
    """Make a job that holds its own copy of everything, so that it can be laid out on another thread."""
    sheets = [entry.id for entry in first_sheets(selected) if entry.type == "sheet"]
    encounters = [library.get(entry.id) for entry in selected if entry.type == "encounter"]
    units = [entrant_of(game, documents, 0) for documents in map(library.unit, watched(sheets, progress)) if documents]
    briefings = [_briefing(library, game, document.read(Encounter)) for document in encounters if document]
    everyone = [*units, *(unit for briefing in briefings for unit in briefing.roster)]
    keys = {sheet.get("portrait") for unit in everyone for sheet in unit.sheets}
    return Job(game, rules, units, briefings, {key: library.image(key) for key in keys})
