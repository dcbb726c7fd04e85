"""What the window remembers between runs. It is kept in the library as soon as it changes."""

from contextlib import suppress
from typing import Any, cast

from pydantic import ConfigDict
from PySide6.QtWidgets import QApplication

from robocompanion.core.errors import UserError
from robocompanion.core.sheets.sheet import Model
from robocompanion.store.library import Library
from robocompanion.ui import theme
from robocompanion.ui.theme.appearance import APPEARANCE

TEXT_SCALES = (0.9, 1.0, 1.15, 1.3, 1.5)


def application() -> QApplication:
    return cast(QApplication, QApplication.instance())


class Preferences(Model):
    model_config = ConfigDict(extra="ignore")  # A library may hold preferences that another version kept.

    campaign: str = ""
    page: str = ""  # A document's id, or nothing for the home page.
    geometry: str = ""
    sidebar_width: int = 280
    sidebar_open: bool = True
    theme: str = "system"
    text_scale: float = 1.0
    motion: str = "full"


class Memory:
    def __init__(self, library: Library) -> None:
        self._library = library
        self.kept = Preferences()
        with suppress(ValueError):  # Damage here must not keep anyone from their library.
            self.kept = Preferences.model_validate(library.setting("window", {}))
        self._saved = self.kept

    def keep(self, **changes: Any) -> None:
        self.kept = self.kept.but(**changes)
        if self.kept != self._saved:
            with suppress(UserError):  # On a full disk, a place not remembered is not worth a message.
                self._library.set_setting("window", self.kept.model_dump())
                self._saved = self.kept

    def dress(self) -> None:
        APPEARANCE.motion = self.kept.motion
        theme.apply(application(), self.kept.theme, self.kept.text_scale)

    def set_appearance(self, **changes: Any) -> None:
        self.keep(**changes)
        self.dress()

    def step_text(self, step: int) -> None:
        place = TEXT_SCALES.index(self.kept.text_scale) + step
        self.set_appearance(text_scale=TEXT_SCALES[max(0, min(place, len(TEXT_SCALES) - 1))])
