"""A mech's sheet looked up in the catalog, and what its parts add up to."""

from dataclasses import dataclass

from robocompanion.core.sheets.review import Problem
from robocompanion.core.sums import Part, total
from robocompanion.systems.rogue_space.sheets.catalog import Catalog, Gear, MechPart, Quirk, Weapon
from robocompanion.systems.rogue_space.sheets.models import RATINGS, SYSTEMS, Location, Mech, Rating, Slot


@dataclass(slots=True)
class Design:
    """The catalog's entries for what a mech's sheet names. `unknown` has a problem for each name that it lacks."""

    parts: dict[Slot, MechPart]
    items: dict[Location, Weapon | Gear]
    quirks: dict[tuple[str, int], Quirk]  # By their fields on the sheet, such as ("upgrades", 0).
    unknown: list[Problem]

    def _changes(self, what: str) -> list[Part]:
        # A second copy of an upgrade or defect is an error, and does nothing.
        return [(each.name, each.by) for each in dict.fromkeys(self.quirks.values()) if each.changes.lower() == what]

    def system(self, system: str) -> list[Part]:
        scores = [(f"{part.name} {slot}", part.systems[system]) for slot, part in self.parts.items()]
        return [score for score in scores if score[1]] + self._changes(system)

    @property
    def systems(self) -> dict[str, int]:
        return {system: total(self.system(system)) for system in SYSTEMS}

    def hp(self, slot: Slot) -> list[Part]:
        parts = [(f"{self.parts[slot].name} {slot}", self.parts[slot].hp), *self._changes("hp")]
        short = 1 - total(parts)
        return [*parts, ("At least 1", short)] if short > 0 else parts

    @property
    def armor(self) -> Rating:
        step = Rating.LIGHT.step + total(self._changes("armor"))
        return RATINGS[min(max(step, 0), len(RATINGS) - 1)]


def design(mech: Mech, known: Catalog) -> Design:
    found = Design({}, {}, {}, [])

    def lacks(what: str, name: str, *field: str | int) -> None:
        found.unknown.append(Problem("error", f"The catalog has no {what} called “{name}”.", field))

    for slot, name in mech.parts.items():
        if part := known.parts[slot].get(name.lower()):
            found.parts[slot] = part
        else:
            lacks(slot, name, slot.value)
    for location, name in mech.items.items():
        if item := known.items.get(name.lower()):
            found.items[location] = item
        elif name:
            lacks("weapon or gear", name, location.item_field)
    for field, names, listed in (("upgrades", mech.upgrades, known.upgrades), ("defects", mech.defects, known.defects)):
        for index, name in enumerate(names):
            if quirk := listed.get(name.lower()):
                found.quirks[field, index] = quirk
            else:
                lacks(field.removesuffix("s"), name, field, index)
    return found
