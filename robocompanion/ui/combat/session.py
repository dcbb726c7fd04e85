"""A fight being played: the one way by which the window changes it."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QObject, Signal

from robocompanion.fight.orders.overrides import SetDice
from robocompanion.fight.play.requests import Input
from robocompanion.store.disk.errors import ChangedElsewhere
from robocompanion.store.documents import Document
from robocompanion.ui.workspace import Workspace


class FightSession(QObject):
    changed = Signal()
    stepped = Signal()  # Changed from this window, as opposed to by an import or another program.
    marks_changed = Signal()

    def __init__(self, workspace: Workspace, key: str, parent: QObject) -> None:
        super().__init__(parent)
        self.workspace, self.key = workspace, key
        self.marked: frozenset[int] = frozenset()  # The units that the referee's orders go to.
        self.forecasts: bool = workspace.library.setting("forecasts", True)
        self.enemy_reactions: bool = workspace.library.setting("enemy-reactions", False)
        self.just_revealed: int | None = None  # The enemy whose stats the last change revealed, if only one's.
        self._load()
        self._known = self._known_enemies()
        workspace.changed.connect(self._follow)

    def _load(self) -> None:
        fights = self.workspace.library.fights
        self._version, self.fight = fights.version(self.key), fights.open(self.key)

    def _follow(self, keys: list[str]) -> None:
        library = self.workspace.library
        with self.workspace.trying():
            if library.entry(self.key) and library.fights.version(self.key) != self._version:
                self._load()
                self._show()

    @property
    def name(self) -> str:
        entry = self.workspace.library.entry(self.key)
        return entry.name if entry else self.fight.setup.name

    def do(self, change: Callable[[], object]) -> None:
        """Make a change to the fight.

        If the change is refused or cannot be saved, the user is told, and the fight stays as it was saved.
        """
        self.fight.enemy_reactions = self.enemy_reactions
        with self.workspace.trying():
            try:
                change()
            except ChangedElsewhere:
                self.workspace.library.file.catch_up()
                self.workspace.announce([self.workspace.campaign, self.key])
                raise
            self._version = self.workspace.library.fights.version(self.key)
        self._show()
        self.stepped.emit()

    def _known_enemies(self) -> set[int]:
        return {unit.id for unit in self.fight.battle.units if unit.side and unit.revealed and not unit.turned}

    def _show(self) -> None:
        before, self._known = self._known, self._known_enemies()
        revealed = self._known - before
        self.just_revealed = revealed.pop() if len(revealed) == 1 else None
        self.marked = frozenset(index for index in self.marked if index < len(self.fight.battle.units))
        self.changed.emit()

    def submit(self, entry: Input) -> None:
        self.do(lambda: self.fight.submit(entry))

    def save(self, label: str, documents: Iterable[Document]) -> None:
        """Make a change to the library, such as an award. Undo takes it back before any step of the fight."""
        self.workspace.save(label, documents)
        self._show()

    def go_to(self, position: int) -> None:
        if position != self.fight.position:
            self.do(lambda: self.fight.go_to(position))

    def mark(self, units: frozenset[int]) -> None:
        self.marked = units
        self.marks_changed.emit()

    def set_dice(self, dice: SetDice) -> None:
        """Say who rolls real dice. The campaign remembers a change of sides for its next fight."""

        def change() -> None:
            if self.fight.setup.at_table and dice.typed != self.fight.real_dice.typed:
                self.workspace.remember_real_dice(*dice.typed)
            self.fight.set_dice(dice)

        self.do(change)

    def toggle_forecasts(self) -> None:
        on = self.forecasts = not self.forecasts
        self.do(lambda: self.workspace.library.set_setting("forecasts", on))

    def toggle_enemy_reactions(self) -> None:
        on = self.enemy_reactions = not self.enemy_reactions
        self.do(lambda: self.workspace.library.set_setting("enemy-reactions", on))

    @property
    def undo_label(self) -> str | None:
        return self.fight.undo_label

    @property
    def redo_label(self) -> str | None:
        return self.fight.redo_label

    def undo(self) -> None:
        self.do(self.fight.undo)

    def redo(self) -> None:
        self.do(self.fight.redo)
