"""Plays the sample battle in a real window, to show that this Python and this Qt can keep the app running."""

from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtWidgets import QApplication

from robocompanion.fight.play.requests import Choice, Idle
from robocompanion.store.library import Library
from robocompanion.ui.app.window import AppWindow
from robocompanion.ui.campaign import actions
from robocompanion.ui.combat.page import FightPage

MOST_ANSWERS = 2000


def play_sample_battle() -> str:
    """Lets the tactics answer for both sides, in a library that is then thrown away. Returns how the battle ended."""
    app = QApplication.instance() or QApplication(["robocompanion", "-style", "Fusion"])
    with TemporaryDirectory() as folder, Library(Path(folder, "library.sqlite")) as library:
        window = AppWindow(library)
        window.show()
        app.processEvents()
        try:
            actions.play(window.workspace, actions.add_samples(window.workspace))
            page = window.page
            assert isinstance(page, FightPage)
            for answers in range(MOST_ANSWERS):
                fight = page.session.fight
                if isinstance(request := fight.request, Idle):
                    return f"The sample battle ended after {answers} answers: {page.question.prompt.text()}"
                assert isinstance(request, Choice)
                page.question.answer(request.pick(fight.autopilot.pick(request)))
                app.processEvents()
        finally:
            window.close()
    raise RuntimeError("The sample battle did not end.")
