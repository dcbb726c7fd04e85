"""What every page shares: the library, the open campaign, and the way to change and show things."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from random import getrandbits
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from robocompanion.campaign.episodes import file_fight
from robocompanion.core.errors import UserError
from robocompanion.core.rules.roster import SIDES, Entrant
from robocompanion.core.sheets.editing import unused_name
from robocompanion.fight.mission.model import NO_MISSION, Mission
from robocompanion.looks.painting import Gallery
from robocompanion.store.documents import Campaign, Document
from robocompanion.store.library import Library
from robocompanion.systems import load_game

if TYPE_CHECKING:
    from robocompanion.fight.play.history import Fight


class Workspace(QObject):
    changed = Signal(list)  # The ids of documents that were saved, undone or redone.
    show_requested = Signal(str)  # The id of a document to open.
    campaign_requested = Signal(str)  # The id of a campaign to switch to.
    chronicle_requested = Signal()  # To print it.
    told = Signal(str, bool)  # A message for the user, and whether it is about something that failed.
    window: QWidget | None = None  # The main window, for a dialog that no page owns.
    page_holder: QWidget | None = None  # Where its pages are shown.

    def __init__(self, library: Library, campaign: str) -> None:
        super().__init__()
        self.library, self.campaign = library, campaign
        self.gallery = Gallery(library.image)
        self.tried: dict[str, str] = {}  # The sheet on trial in each new test fight, by the id of the fight's setup.
        self._read_campaign()

    def _read_campaign(self) -> None:
        if document := self.library.get(self.campaign):
            campaign = document.read(Campaign)
            self.game = load_game(campaign.game)
            self.rules = self.game.rules(campaign.rules)

    @contextmanager
    def trying(self) -> Iterator[None]:
        """Tell the user of a UserError, such as a full disk, and go on."""
        try:
            yield
        except UserError as error:
            self.told.emit(str(error), True)

    def save(
        self, label: str, documents: Iterable[Document], delete: Iterable[str] = (), merge: str | None = None
    ) -> None:
        """Saves one undoable action. Raises UserError, having changed nothing, if it cannot."""
        self.announce(self.library.history.change(label, documents, delete, merge))

    def announce(self, keys: list[str]) -> None:
        if self.campaign in keys:
            self._read_campaign()
        self.changed.emit(keys)

    def show(self, key: str) -> None:
        self.show_requested.emit(key)

    def show_campaign(self, key: str) -> None:
        self.campaign_requested.emit(key)

    def begin_fight(
        self,
        name: str,
        roster: Sequence[Entrant],
        sides: tuple[str, str] = SIDES,
        notes: str = "",
        scene: bool = False,
        mission: Mission = NO_MISSION,
        encounter: str | None = None,
        episode: str | None = None,
        tried: str | None = None,
    ) -> None:
        """Begin a fight and show it. It is a test fight if `tried` gives the id of the sheet on trial."""
        from robocompanion.fight.play.history import Fight, Setup

        setup = Setup(
            game=self.game.id,
            name=unused_name(name, (each.name for each in self.library.entries(self.campaign, "fight"))),
            rules=self.rules,
            seed=getrandbits(32),
            roster=tuple(roster),
            sides=sides,
            notes=notes,
            scene=scene,
            mission=mission,
            test=tried is not None,
        )
        real_dice = self.real_dice if setup.at_table else (False, False)
        fight = Fight(self.game, setup, real_dice=real_dice)
        if tried:
            self.tried[fight.setup.id] = tried
        self.keep_fight(fight, encounter, episode)

    @property
    def real_dice(self) -> tuple[bool, bool]:
        """Whether the party and the enemies roll real dice as this campaign's next fight begins."""
        party, enemies = self.library.setting(f"real-dice {self.campaign}", (False, False))
        return party, enemies

    def remember_real_dice(self, party: bool, enemies: bool) -> None:
        self.library.set_setting(f"real-dice {self.campaign}", (party, enemies))

    def keep_fight(self, fight: "Fight", encounter: str | None = None, episode: str | None = None) -> None:
        keys = file_fight(self.library, self.campaign, fight, encounter, episode)
        self.announce(keys)
        self.show(keys[0])
