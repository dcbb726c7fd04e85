"""Paste a sheet: the text on the left, and on the right what is made of it as it is typed."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtGui import QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QCheckBox, QDialog, QPlainTextEdit, QTextEdit

from robocompanion.core.errors import UserError
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.reading import Unread
from robocompanion.core.words import counted
from robocompanion.files.imports.homes import NEW_CAMPAIGN, Answers, campaigns_of
from robocompanion.files.imports.importing import carry_out
from robocompanion.files.imports.incoming import Incoming, incoming_json, incoming_stat_blocks
from robocompanion.files.imports.planning import plan_import
from robocompanion.files.pasting import with_unread_as_notes
from robocompanion.files.text import FileText, file_text, json_within
from robocompanion.stat_blocks.cleaning import split_lines
from robocompanion.store.documents import Campaign
from robocompanion.systems import GAME_TITLES, load_game
from robocompanion.ui import theme
from robocompanion.ui.files.encoding import encoding_panel
from robocompanion.ui.files.importing import ImportDialog, ImportPreview, compare, show_outcome
from robocompanion.ui.files.level_ups import CHOICES, LevelUpCard
from robocompanion.ui.files.paste_preview import (
    Preview,
    make_preview,
    remark,
    sheet_panels,
    unread_panel,
    warnings_panel,
)
from robocompanion.ui.shell.window import MainWindow
from robocompanion.ui.widgets.buttons import Button
from robocompanion.ui.widgets.layouts import STRETCH, Item, add, clear, column, fit, row, scrolling
from robocompanion.ui.widgets.panels import EmptyState, Panel
from robocompanion.ui.widgets.text import caption, paragraph, set_refusal
from robocompanion.ui.widgets.work.dialog import WorkDialog, with_library
from robocompanion.ui.widgets.work.tasks import TaskProgress, one_shot

AT_ONCE = 100  # Sheets that can be added with no need of a progress bar.


class PasteDialog(WorkDialog):
    def __init__(self, window: MainWindow, text: str, file: FileText | None = None) -> None:
        self.editor = QPlainTextEdit("\n".join(split_lines(text)))
        self._findings = column(spacing=10, margin=(0, 0, 6, 0))
        halves = (("The text", self.editor, 4), ("What was understood", scrolling(self._findings), 5))
        both = row(*((column(caption(title), (half, 1)), share) for title, half, share in halves), spacing=16)
        above = [encoding_panel(file.assumed, partial(self._decode, file.path))] if file and file.assumed else []
        super().__init__(window, "Paste a sheet", *above, (both, 1), accept="Add to the library")
        self._window, self._rules = window, _rules_by_game(window)
        self._preview: Preview | None = None
        self._own_campaign = False
        self._has_it_all = False  # Whether the library has every sheet of the text, just as it is.
        self._cards: list[LevelUpCard] = []
        self._as_notes = paragraph()
        self.buttons.insertWidget(0, self._as_notes, 8)
        self.editor.setAccessibleName("Stat block")
        self.editor.setPlaceholderText("Paste a stat block here, as it was posted.")
        self.editor.setTabChangesFocus(True)
        self._pause = one_shot(self, self._read)
        self.editor.textChanged.connect(self._edited)
        fit(self, theme.px(1040), theme.px(640))
        self.editor.setFocus()
        self._edited()
        self._read()

    def _decode(self, path: Path, encoding: str) -> None:
        """Reads the file again. Undo in the text field brings back what was there, with any edits."""
        try:
            text = file_text(path, encoding).text
        except UserError as error:
            self.fail(str(error))
        else:
            self.editor.selectAll()
            self.editor.insertPlainText("\n".join(split_lines(text)))

    def _edited(self) -> None:
        self._preview = None
        self.task.cancel()
        set_refusal(self.accept_button, "The text is still being read.")
        self._pause.start(120)

    def _read(self) -> None:
        self._pause.stop()
        text, workspace = self.editor.toPlainText(), self._window.workspace
        game, campaign, rules, path = workspace.game.id, workspace.campaign, self._rules, workspace.library.file.path
        if json := json_within(text):
            self._offer_export(json)
            return

        def work(progress: TaskProgress) -> tuple[Preview, ImportPreview | None]:
            preview = make_preview(text, game, rules, progress)
            if not 0 < len(preview.sheets) <= AT_ONCE:
                return preview, None
            return preview, with_library(path, partial(compare, _batches(preview), campaign, Answers()))(progress)

        self.run("Reading", work, lambda found: self._show(*found))

    def _show(self, preview: Preview, comparison: ImportPreview | None) -> None:
        self._preview, unread = preview, preview.unread
        self._own_campaign &= preview.other_rule is not None
        clear(self._findings)
        add(self._findings, *(Panel(remark("hint", "accent", *hint), edge="accent") for hint in self._hints(preview)))
        plan = comparison.plan if comparison else None
        self._has_it_all = bool(plan and plan.same and not (plan.new or plan.conflicts or plan.doubts))
        if self._has_it_all:
            add(self._findings, Panel(remark("hint", "accent", paragraph("You have this already, unchanged.", "text"))))
        if unread:
            add(self._findings, unread_panel(unread, self._go_to, self._mend))
        if preview.noted:
            title = f"Numbers that went to the notes: {counted(len(preview.noted), 'line')}"
            add(self._findings, warnings_panel(title, "line", preview.noted, self._go_to))
        if preview.differences:
            add(self._findings, warnings_panel("Printed costs that differ", "cost", preview.differences, self._go_to))
        self._cards = self._level_ups(comparison) if comparison and not comparison.plan.doubts else []
        # A card says all that matters of its sheets, and by the budgets that count.
        is_all_reviewed = comparison and self._cards and not comparison.plan.new
        add(self._findings, *self._cards, *([] if is_all_reviewed else sheet_panels(preview)))
        add(self._findings, STRETCH if preview.sheets else (self._no_sheet(), 1))
        self._as_notes.setText("Lines that were not understood go into the notes." if unread and preview.sheets else "")
        self._name_the_button()
        set_refusal(self.accept_button, None if preview.sheets else "There is no sheet in the text yet.")
        marked = {each.line: "warning" for each in preview.differences[:200]}
        marked |= {each.line: "warning" for each in preview.noted[:200]} | {each.line: "bad" for each in unread[:200]}
        self.editor.setExtraSelections([self._mark(number, tone) for number, tone in marked.items()])

    def _offer_export(self, json: str) -> None:
        go_on = partial(self._go_on, self._window.workspace.campaign, partial(incoming_json, json))
        about = "An exported file has no stat block to mend, so it goes straight to Import."
        clear(self._findings)
        add(self._findings, (EmptyState("file", "This is JSON", about, Button("Import it", go_on)), 1))
        set_refusal(self.accept_button, "There is no stat block in the text.")

    def _level_ups(self, comparison: ImportPreview) -> list[LevelUpCard]:
        reviewed = zip(comparison.plan.level_ups, comparison.reviews, strict=False)
        cards = [LevelUpCard(self._window.workspace, level_up, review, CHOICES) for level_up, review in reviewed]
        for card in cards:
            card.choice.activated.connect(self._name_the_button)
        return cards

    def _name_the_button(self) -> None:
        sheets = len(self._preview.sheets) if self._preview else 0
        choices = {card.choice.currentText() for card in self._cards}
        if choices and not self._own_campaign:
            self.accept_button.set("Import" if len(choices) > 1 else choices.pop())
        elif self._has_it_all and not self._own_campaign:
            self.accept_button.set("Open mine")
        else:
            self.accept_button.set(f"Add {counted(sheets, 'sheet')}" if sheets else "Add")

    def _choose_own_campaign(self, chosen: bool) -> None:
        self._own_campaign = chosen
        self._name_the_button()

    def _no_sheet(self) -> EmptyState:
        header = self._window.workspace.game.kinds[0].label
        about = f"One starts with a line such as “{header}: Name”. Bullets, Markdown and BBCode are fine."
        return EmptyState("paste", "No sheet yet", about)

    def _hints(self, preview: Preview) -> Iterator[list[Item]]:
        if game := preview.other_game:
            read_so = Button("Read it as that game’s", lambda: self._line(1).insertText(f"System: {game}\n"))
            yield [paragraph(f"This looks like a sheet for {GAME_TITLES[game]}.", "text"), row(read_so, STRETCH)]
        if other := preview.other_rule:
            own = QCheckBox("Add it to a new campaign with that rule")
            own.setChecked(self._own_campaign)
            own.toggled.connect(self._choose_own_campaign)
            words = f"This has fewer errors with the house rule “{other.rule.title}” set to {other.value}."
            yield [paragraph(words, "text"), own]
        for each in dict.fromkeys(passage.game for passage in preview.passages if passage.reading.sheets):
            if each is not self._window.workspace.game:
                where = "your campaign of that game" if each.id in self._rules else "a new campaign"
                yield [paragraph(f"Sheets for {each.title} will go to {where}.", "text")]

    def _line(self, number: int, selected: bool = False) -> QTextCursor:
        cursor = QTextCursor(self.editor.document().findBlockByNumber(number - 1))
        if selected:
            cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
        return cursor

    def _mark(self, number: int, tone: str) -> QTextEdit.ExtraSelection:
        mark, look = QTextEdit.ExtraSelection(), QTextCharFormat()
        look.setForeground(theme.color(tone))
        look.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
        mark.cursor, mark.format = self._line(number, selected=True), look  # type: ignore[attr-defined,unused-ignore]
        return mark

    def _go_to(self, number: int) -> None:
        self.editor.setTextCursor(self._line(number, selected=True))
        self.editor.setFocus()

    def _mend(self, line: Unread) -> None:
        if self._preview:  # Otherwise the text has changed, and the line may be another.
            self._go_to(line.line)
            self.editor.insertPlainText(line.suggestion)

    def accept(self) -> None:
        if (preview := self._preview) is None or not preview.sheets:
            return
        window, other = self._window, preview.other_rule if self._own_campaign else None
        rules = {other.rule.name: other.value} if other else None
        into = NEW_CAMPAIGN if other else window.workspace.campaign
        chosen = {key: each for card in self._cards for key, each in card.chosen.items()}
        try:
            plan = (
                plan_import(window.library, _batches(preview, rules), into) if len(preview.sheets) <= AT_ONCE else None
            )
            if plan and not plan.doubts and all(each.document.id in chosen for each in plan.conflicts):
                show_outcome(window, carry_out(window.library, plan, chosen.__getitem__))
                QDialog.accept(self)
                return
        except UserError as error:
            self.fail(str(error))
            return
        self._go_on(into, lambda _: _batches(preview, rules))

    def _go_on(self, into: str, read: Callable[[TaskProgress], Sequence[Incoming]]) -> None:
        """Hand over to Import, which asks what cannot be settled here."""
        further = ImportDialog(self._window, into)
        further.setParent(self, further.windowFlags())  # Cancelling it comes back to the text.
        further.accepted.connect(partial(QDialog.accept, self))
        further.run("Checking", read, further.offer)
        further.open()


def _batches(preview: Preview, rules: Rules | None = None) -> list[Incoming]:
    return incoming_stat_blocks(with_unread_as_notes(preview.text, preview.passages), rules)


def _rules_by_game(window: MainWindow) -> dict[str, Rules]:
    """Return for each game the house rules of the campaign that a pasted sheet would go to."""
    rules: dict[str, Rules] = {window.workspace.game.id: window.workspace.rules}
    for game in GAME_TITLES.keys() - rules.keys():
        with suppress(UserError, ValueError):  # It has no campaign, or a damaged one.
            changes = min((each.read(Campaign).rules for each in campaigns_of(window.library, game)), key=bool)
            rules[game] = load_game(game).rules(changes)
    return rules
