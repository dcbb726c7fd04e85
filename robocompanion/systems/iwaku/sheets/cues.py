"""What a mecha's sheet says of its look."""

from robocompanion.core.sheets.cues import Cues, bulk_of
from robocompanion.core.sheets.sheet import Sheet
from robocompanion.systems.iwaku.sheets.models import AddOn, FunctionKind, Mecha


def cues(mecha: Sheet) -> Cues:
    assert isinstance(mecha, Mecha)
    bulk = bulk_of(mecha.armor, light=6, heavy=13)
    weapons = (each for each in mecha.functions if each.kind in (FunctionKind.OFFENSE, FunctionKind.ASSAULT))
    # A finisher, which needs morale, stays a surprise.
    weapon = max(weapons, key=lambda each: (not each.requires.morale, each.rank), default=None)
    if weapon is None:
        return Cues(bulk=bulk)
    return Cues(bulk=bulk, weapon=weapon.name, long_ranged=AddOn.LONG_RANGED in weapon.add_ons)
