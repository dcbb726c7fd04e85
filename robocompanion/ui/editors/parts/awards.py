"""The list of the referee's awards on a sheet."""

from robocompanion.core.sheets.sheet import Award
from robocompanion.core.words import capital, signed
from robocompanion.ui.editors.parts.choices import Pickable
from robocompanion.ui.editors.parts.entries import Stepper, Text
from robocompanion.ui.editors.parts.item_list import ItemList
from robocompanion.ui.editors.parts.place import Place


def award_list(at: Place, earns: str, *, amount_about: str, about: str = "", noun: str = "award") -> ItemList:
    """Lists a sheet's awards. `earns` is what the game awards, such as "points" or "XP"."""
    return ItemList(
        at,
        noun,
        lambda award: [
            Text(award / "reason", "Reason", placeholder="What it was for"),
            Stepper(award / "points", f"{capital(earns)} awarded", amount_about),
        ],
        [Pickable(Award(), "Award")],
        about=about,
        title=lambda award: award.reason or "Award",
        summary=lambda award: f"{signed(award.points)} {earns.removesuffix('s') if abs(award.points) == 1 else earns}",
    )
