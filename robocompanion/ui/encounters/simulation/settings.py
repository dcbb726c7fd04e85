"""How an encounter is simulated. Few referees need this, so it has a dialog of its own."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from robocompanion.core.game import Game
from robocompanion.core.rules.questions import CASUAL
from robocompanion.ui.widgets.dialogs import Dialog
from robocompanion.ui.widgets.fields import ComboBox, SpinBox, captioned
from robocompanion.ui.widgets.layouts import row
from robocompanion.ui.widgets.text import paragraph

ABOUT = "Casual play is a relaxed table’s. Default is as sharp as the app can play, and aggressive always hits hardest."


class Settings(NamedTuple):
    tactics: tuple[str, str] = (CASUAL, CASUAL)
    battles: int = 500
    seed: int = 1


def ask_settings(parent: QWidget, game: Game, now: Settings, on_change: Callable[[Settings], object]) -> None:
    names = [(name, name.title()) for name in game.tactics]
    party, enemies = ComboBox("Party tactics", names), ComboBox("Enemy tactics", names)
    battles = ComboBox("Battles", [(count, f"{count:,}") for count in (100, 500, 2000, 5000, 20000)])
    seed = SpinBox("Seed", 0, 999_999, now.seed)
    for box, value in ((party, now.tactics[0]), (enemies, now.tactics[1]), (battles, now.battles)):
        box.setCurrentIndex(box.findData(value))
    fields = [(captioned(each), 1) for each in (party, enemies, battles, seed)]

    def accept() -> None:
        on_change(Settings((party.currentData(), enemies.currentData()), battles.currentData(), seed.value()))

    items = (row(*fields[:2]), paragraph(ABOUT, role="small"), row(*fields[2:]))
    Dialog(parent, "Simulation settings", *items, accept="Simulate", on_accept=accept).open()
