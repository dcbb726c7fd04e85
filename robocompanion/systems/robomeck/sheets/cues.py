"""What a mecka's sheet says of its look."""

from robocompanion.core.sheets.cues import Cues, Frame, bulk_of
from robocompanion.core.sheets.sheet import Sheet
from robocompanion.systems.robomeck.sheets.models import Mecka


def _frame(mecka: Mecka, flies: bool) -> Frame | None:
    if mecka.frame == "ship":
        return "ship"
    if mecka.frame == "vehicle":
        return "fighter" if flies else "tank"
    if not mecka.has_arms:
        return "fighter" if flies else "drone"
    return None


def cues(mecka: Sheet) -> Cues:
    assert isinstance(mecka, Mecka)
    flies = any(mode.air for mode in mecka.modes)
    gun = next((weapon for weapon in mecka.weapons if not weapon.missile), None)
    return Cues(
        frame=_frame(mecka, flies),
        bulk=bulk_of(mecka.mhp, light=20, heavy=35),
        weapon=gun.name if gun else "missiles" if mecka.weapons else "fist",
        long_ranged=gun is not None and gun.range == "Very Long",
        back="wings" if flies else "missiles" if any(weapon.missile for weapon in mecka.weapons) else None,
    )
