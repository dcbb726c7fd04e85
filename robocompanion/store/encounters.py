"""From a prepared encounter and the library's sheets to the units that take the field."""

from collections.abc import Iterator
from contextlib import suppress

from robocompanion.core.errors import UserError
from robocompanion.core.game import Game
from robocompanion.core.rules.roster import Entrant, dumped, entrant
from robocompanion.fight.encounter import Encounter, Group
from robocompanion.store.documents import DamagedDocument
from robocompanion.store.library import Library
from robocompanion.store.units import entrant_of, unit_of


def group_entrant(library: Library, game: Game, group: Group) -> Entrant:
    made = _entrant(library, game, group)
    return made.but(name=made.sheet_names[-1]) if group.by_machine else made


def _entrant(library: Library, game: Game, group: Group) -> Entrant:
    details = group.model_dump(include={"gauges", "hidden", "arrives", "ally"})
    documents = library.unit(group.source or "")
    if documents:  # The encounter's own starting values come before the damage that the unit carries.
        details["gauges"] = documents[0].damage | group.gauges
    if group.own:  # A tweaked copy is still that character, for awards and for damage carried.
        sources = tuple(each.id for each in documents)
        return entrant(tuple(map(game.sheet, group.own)), group.side, sources=sources, tweaked=bool(sources), **details)
    if not documents:
        raise UserError("A unit of this encounter is no longer in the library.")
    if documents[0].trashed:
        raise UserError(f"“{documents[0].name}” is in the trash. Restore it, or remove it from the encounter.")
    return entrant_of(game, documents, group.side, **details)


def groups_in(library: Library, campaign: str) -> Iterator[Group]:
    """Yield the groups of all a campaign's encounters."""
    for entry in library.entries(campaign, "encounter"):
        with suppress(DamagedDocument):
            yield from library.unit(entry.id)[0].read(Encounter).groups


def players_sheets(library: Library, campaign: str) -> set[str]:
    """Return the ids of the sheets that are in the party or only ever on its side, and of their machines."""
    groups = list(groups_in(library, campaign))
    friends = {each.source for each in groups} - {each.source for each in groups if each.side}
    entries = [each for each in library.entries(campaign, "sheet") if each.party or each.id in friends]
    return {key for each in entries for key in (each.id, each.partner) if key}


def needs_own_sheets(library: Library, game: Game, entrant: Entrant, recorded: bool) -> bool:
    """Whether the library's sheets cannot stand in for a fight's copy of them, because they are gone or it is tweaked.

    Fights begun before version 0.3.0 have not `recorded` their tweaks, so there the sheets are compared.
    """
    documents = library.unit(entrant.sources[0]) if entrant.sources else []
    if entrant.tweaked or not documents or documents[0].trashed:
        return True
    if recorded or dumped(unit_of(game, documents)) == dumped(game.unit(entrant)):
        return False
    # One of the party is more likely to have advanced since, unless an encounter still has this version.
    return entrant.side == 1 or any(each.own == entrant.sheets for each in groups_in(library, documents[0].campaign))


def sheet_names(library: Library, game: Game, group: Group) -> tuple[str, ...]:
    """Return the names that a group's sheets have now, or none if they are gone."""
    with suppress(UserError):
        return tuple(group_entrant(library, game, group).sheet_names)
    return ()


def with_names_followed(library: Library, game: Game, encounter: Encounter) -> Encounter:
    """Return the encounter with its mission calling each unit by the name that it has in the library now."""
    return encounter.following([sheet_names(library, game, group) for group in encounter.groups])


def roster_of(library: Library, game: Game, encounter: Encounter) -> list[Entrant]:
    return [each for group in encounter.groups for each in [group_entrant(library, game, group)] * group.count]
