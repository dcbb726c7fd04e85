"""The recap, to edit and copy."""

from collections.abc import Callable

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from robocompanion.campaign.episodes import chapter_of
from robocompanion.campaign.fights import keep_up
from robocompanion.campaign.overview import Overview
from robocompanion.campaign.recap import Recaps, basis_of, for_chat
from robocompanion.core.markdown import DISCORD_LIMIT, chat_length, length_warning
from robocompanion.store.documents import Episode
from robocompanion.ui import theme
from robocompanion.ui.widgets.buttons import Button
from robocompanion.ui.widgets.dialogs import Dialog
from robocompanion.ui.widgets.layouts import fit
from robocompanion.ui.widgets.text import Label, paragraph, set_refusal
from robocompanion.ui.workspace import Workspace

_ABOUT = "It holds only what the players saw. Change what you like: the first line is the title."
_STALE = "More has happened since you edited this. Write it anew to bring that in."


class RecapDialog(Dialog):
    """Shows a recap. It gives the text to `keep` when it closes in any way, so that no edit is lost."""

    def __init__(
        self,
        parent: QWidget,
        workspace: Workspace,
        written: str,
        *,
        edited: str = "",
        stale: bool = False,
        keep: Callable[[str], object] = lambda _: None,
    ) -> None:
        self._workspace, self._written = workspace, written
        self.text, self._length = QPlainTextEdit(edited or written), Label("", "small", "muted")
        self.text.setAccessibleName("Recap")
        self.text.setTabChangesFocus(True)
        self._about = paragraph(_STALE, "warning") if stale else paragraph(_ABOUT)
        super().__init__(parent.window(), "Recap", self._about, (self.text, 1), accept="Copy", on_accept=self._copy)
        self._anew = Button("Write it anew", self._write_anew, icon="refresh")
        self.buttons.insertWidget(0, self._anew)
        self.buttons.insertWidget(1, self._length)
        self.cancel_button.set("Close")
        self.text.textChanged.connect(self._follow)
        self.finished.connect(lambda: keep(self.text.toPlainText().strip()))
        self._follow()
        fit(self, theme.px(760), theme.px(480))
        self.accept_button.setFocus()

    def _follow(self) -> None:
        text = self.text.toPlainText()
        length = chat_length(for_chat(text))
        self._length.set(f"{length:,} of {DISCORD_LIMIT:,} characters", "bad" if length > DISCORD_LIMIT else "muted")
        set_refusal(self._anew, "It is as it was written." if text == self._written else None, "Drop your edits.")

    def _write_anew(self) -> None:
        self.text.setFocus()
        self.text.selectAll()
        self.text.insertPlainText(self._written)  # Unlike setting the text, this can be undone.
        self._about.set(_ABOUT, "muted")

    def _copy(self) -> None:
        text = for_chat(self.text.toPlainText())
        QGuiApplication.clipboard().setText(text)
        self._workspace.told.emit(f"The recap is on the clipboard, as Markdown.{length_warning(text)}", False)


def show_recap(workspace: Workspace, parent: QWidget, key: str) -> None:
    """Open an episode's recap. Edits are kept in the episode."""
    library, chapter = workspace.library, chapter_of(workspace.library.unit(key)[0])
    keep_up(library, workspace.campaign)
    fights = Overview(library, workspace.campaign).filed[key]
    written = Recaps(library, workspace.game, workspace.campaign).written(chapter, fights)
    episode = chapter.episode

    def keep(text: str) -> None:
        recap = "" if text == written else text
        with workspace.trying():
            if recap != episode.recap and (now := library.get(key)):
                edited = now.read(Episode).but(recap=recap, recap_basis=recap and basis_of(written))
                workspace.save(f"{episode.title}: recap", [now.holding(edited)])

    stale = episode.recap_basis not in ("", basis_of(written))
    RecapDialog(parent, workspace, written, edited=episode.recap, stale=stale, keep=keep).open()
