"""What a fight leaves in the library: awards, lasting changes to sheets, and damage for the next encounter."""

from collections.abc import Iterable

from robocompanion.core.battle import Fighter
from robocompanion.core.encounter import Encounter
from robocompanion.core.errors import UserError
from robocompanion.core.report import carry_damage
from robocompanion.store.documents import Document, new_document
from robocompanion.store.units import unit_of
from robocompanion.ui.combat.play import Play


def party(play: Play) -> list[tuple[Fighter, list[Document]]]:
    """Those of the players' units whose sheets are still in the library. Of several copies, the first."""
    fight, library = play.fight, play.workspace.library
    found: dict[tuple[str, ...], tuple[Fighter, list[Document]]] = {}
    for unit in fight.battle.units:
        sources = fight.setup.roster[unit.entry].sources
        if unit.side == 0 and sources and sources not in found:
            documents = [each for key in sources if (each := library.get(key)) and not each.trashed]
            if len(documents) == len(sources):
                found[sources] = unit, documents
    return list(found.values())


def award(play: Play, documents: Iterable[Document], points: int, reason: str) -> int:
    """Returns how many sheets it went to."""
    if not reason.strip():
        raise UserError("Say what the award is for. The reason is kept on the sheet.")
    game = play.fight.game
    awarded = {each.id: each.holding(game.award(each.sheet(game), points, reason.strip())) for each in documents}
    play.workspace.save(f"Award: {reason.strip()}", awarded.values())
    return len(awarded)


def _label(play: Play) -> str:
    # The sheets' history tells by this label that a fight has been entered, and forgets it on undo.
    return f"After {play.fight.setup.name} ({play.key[:6]})"


def unkept(play: Play) -> list[Document]:
    """The party's sheets as this fight has changed them for good, unless they have been given that already."""
    game, history, changed = play.fight.game, play.workspace.library.history, []
    for unit, documents in party(play):
        before = unit_of(game, documents)
        for document, was, now in zip(documents, before, game.sheets_after(unit, before), strict=True):
            if now != was and all(version.label != _label(play) for version in history.versions(document.id)):
                changed.append(document.holding(now))
    return changed


def keep(play: Play) -> None:
    play.workspace.save(_label(play), unkept(play))


def carry(play: Play, key: str | None) -> str:
    """Into that encounter, or a new one. Returns its id."""
    workspace = play.workspace
    fresh = Encounter(name=f"After {play.name}", sides=play.fight.setup.sides)
    document = workspace.library.get(key) or new_document(workspace.campaign, "encounter", fresh)
    workspace.save("Carry damage", [document.holding(carry_damage(play.fight, document.read(Encounter)))])
    return document.id
