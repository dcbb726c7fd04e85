"""The Mecha and Weapons tabs."""

from PySide6.QtWidgets import QWidget

from robocompanion.core.dice.expression import damage_spread
from robocompanion.core.words import counted
from robocompanion.systems.multi_lock.sheets.models import BONUSES, Gun, Launcher, volley_sizes
from robocompanion.ui.editors.parts import FieldGroup, ItemList, OptionalNumber, Pickable, Place, Stepper, Text

_BONUS_TEXTS = {
    "strike": "For guns and unguided missiles. A total of 5 hits.",
    "dodge": "Must match the strike, and costs an attack.",
    "roll": "Free. Matching the strike halves missile damage.",
}


def mecha_tab(at: Place) -> list[QWidget]:
    frame = FieldGroup(
        "Machine",
        Text(at / "pilot", "Flown by", placeholder="The pilot’s name"),
        Stepper(at / "mdc", "M.D.C.", "The damage that it can take.", step=10),
        Stepper(at / "attacks", "Attacks", "Each round. Dodges and interceptions spend them too."),
    )
    initiative = Stepper(at / "initiative", "Initiative", "Added to each round’s d20.")
    bonuses = FieldGroup(
        "Bonuses", initiative, *(Stepper(at / name, label, _BONUS_TEXTS[name]) for name, label in BONUSES.items())
    )
    return [frame, bonuses]


def weapons_tab(at: Place) -> list[QWidget]:
    guns = ItemList(
        at / "guns",
        "gun",
        lambda gun: [Text(gun / "name", "Gun name"), _dice(gun, "Damage")],
        [Pickable(Gun(name="Gun"), "Gun")],
        about="A gun never runs out, and can shoot at incoming missiles.",
        summary=lambda gun: gun.damage,
        presets=True,
    )
    launchers = ItemList(
        at / "launchers",
        "launcher",
        _launcher,
        [Pickable(Launcher(name="Missiles"), "Launcher")],
        about="A launcher fires volleys, which can be split over many targets or sent against incoming missiles.",
        summary=lambda launcher: f"{counted(launcher.ammunition, 'missile')} of {launcher.damage}",
        presets=True,
    )
    return [FieldGroup("Launchers", launchers), FieldGroup("Guns", guns)]


def _dice(weapon: Place, label: str) -> Text:
    return Text(weapon / "damage", label, lambda: damage_spread(weapon.value.damage), placeholder="1d6x10")


def _launcher(launcher: Place) -> list[QWidget]:
    volleys = launcher / "volleys"
    sizes = volleys.via(lambda text: volleys.holding(volley_sizes(text)), lambda: ", ".join(map(str, volleys.value)))
    guided = "Its guidance bonus takes the place of the pilot’s strike bonus."
    undodged = "Four or more missiles at one target cannot be dodged."
    return [
        Text(launcher / "name", "Launcher name"),
        _dice(launcher, "Damage of each"),
        Text(sizes, "Volley sizes", undodged, placeholder="1, 2, 4", live=False),  # Or a half-typed list is tidied.
        Stepper(launcher / "ammunition", "Ammunition", "Missiles carried."),
        OptionalNumber(launcher / "guidance", "Guidance bonus", switch="Guided", start=3, about=guided),
    ]
