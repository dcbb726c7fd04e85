"""A sheet for reading and printing."""

from robocompanion.core.sheets.sheet import Row, Section, sections
from robocompanion.core.words import counted, signed
from robocompanion.systems.multi_lock.sheets.models import Launcher, Mecha


def _strike(bonus: int) -> str:
    return f"Strike d20{signed(bonus) if bonus else ''}"


def _launcher(launcher: Launcher, strike: int) -> Row:
    aim = f"{_strike(strike)}, unguided" if launcher.guidance is None else f"{_strike(launcher.guidance)}, guided"
    volleys = ", ".join(map(str, launcher.volleys))
    text = f"{aim}. {counted(launcher.ammunition, 'missile')}, in volleys of {volleys}"
    return Row(launcher.name, f"{launcher.damage} each", text)


def describe(mecha: Mecha) -> list[Section]:
    rows = {
        "Stats": [
            *([Row("Pilot", mecha.pilot)] if mecha.pilot else []),
            Row("M.D.C.", str(mecha.mdc)),
            Row("Attacks a round", str(mecha.attacks)),
            Row("Initiative", signed(mecha.initiative)),
            *(Row(label, signed(bonus)) for label, bonus in mecha.bonuses.items()),
        ],
        "Guns": [Row(gun.name, gun.damage, _strike(mecha.strike)) for gun in mecha.guns],
        "Launchers": [_launcher(launcher, mecha.strike) for launcher in mecha.launchers],
    }
    return sections(rows)
