"""An episode's page: its story, fights, scenes, encounters and awards, beside its notes."""

from collections.abc import Iterator
from datetime import date
from functools import partial
from typing import Any

from PySide6.QtCore import QDate, QSignalBlocker
from PySide6.QtWidgets import QMenu, QPlainTextEdit

from robocompanion.campaign.episodes import Chapter, chapter_of
from robocompanion.campaign.fights import award_sources, story_told
from robocompanion.campaign.overview import MOST_IN_VIEW, Overview
from robocompanion.campaign.recap import Recaps
from robocompanion.campaign.rewards.awards import (
    awarded_in_episode,
    awarded_sheets,
    awards_from,
    plans_covered,
    recipients,
)
from robocompanion.campaign.summaries.story import listed
from robocompanion.core.errors import UserError
from robocompanion.ui import theme
from robocompanion.ui.campaign import episodes
from robocompanion.ui.campaign.awards import AwardRow
from robocompanion.ui.campaign.lines import encounter_line, fight_line, tried, two_lines
from robocompanion.ui.campaign.recap import show_recap
from robocompanion.ui.library import actions
from robocompanion.ui.library.catching_up import CatchingUp
from robocompanion.ui.page import Page
from robocompanion.ui.widgets.buttons import Button, add_item, attach_menu, icon_button
from robocompanion.ui.widgets.dialogs import Dialog
from robocompanion.ui.widgets.documents.summaries import name_of
from robocompanion.ui.widgets.fields import DateBox, SpinBox, line_edit
from robocompanion.ui.widgets.layouts import STRETCH, Item, add, clear, column, row, scrolling
from robocompanion.ui.widgets.panels import Glyph, Panel
from robocompanion.ui.widgets.text import Label, caption, paragraph, set_refusal, set_tip
from robocompanion.ui.workspace import Workspace

_MOST_CHECKS, _MOST_OFFERED = 12, 30


class EpisodePage(Page):
    narrow_below = 1000

    def __init__(self, workspace: Workspace, key: str) -> None:
        super().__init__(workspace, key)
        self._chapter = self._read()
        self._overview: Overview
        self._state = caption("", "accent")
        self._name = line_edit("Title", placeholder="Give it a title")
        theme.restyle(self._name, role="title")
        self._name.textEdited.connect(lambda text: self._change("title", name=text or self._plain_name()))
        self._number, self._date = SpinBox("Episode number", 0, 9999), DateBox("Date")
        self._number.setPrefix("No. ")
        self._number.valueChanged.connect(self._renumber)
        self._date.dateChanged.connect(lambda day: self._change("date", date=day.toPython()))
        self._earlier = icon_button("left", "Previous episode", partial(self._turn, -1))
        self._later = icon_button("right", "Next episode", partial(self._turn, 1))
        self._switch = Button("", self._open_or_close)
        recap = Button("Recap…", tried(workspace, show_recap, self, key), kind="primary", icon="copy")
        set_tip(recap, "About ten lines for the group’s chat, to edit and copy.")
        self._players = self._notes("Notes for the players", "What everyone knows. It goes in their export.")
        self._referees = self._notes("The referee’s notes", "Plans and secrets. They stay with you.")
        self._players.textChanged.connect(
            lambda: self._change("notes for the players", players_notes=self._players.toPlainText())
        )
        self._referees.textChanged.connect(
            lambda: self._change("the referee’s notes", notes=self._referees.toPlainText())
        )
        self._lists = column(spacing=12, margin=(0, 0, 4, 0))
        top = row((column(self._state, self._name, spacing=0), 1), self._earlier, self._later, 6, self._switch, recap)
        notes = column(
            row(self._number, (self._date, 1)),
            4,
            row(Glyph("eye"), (caption("Notes for the players"), 1)),
            (self._players, 1),
            4,
            row(Glyph("hidden"), (caption("The referee’s notes"), 1)),
            (self._referees, 1),
        )
        body = row((scrolling(self._lists), 5), (notes, 3), spacing=12)
        column(top, (body, 1), spacing=14, margin=(24, 16, 24, 16), on=self)
        self._catching_up = CatchingUp(self, workspace, self._show_lists)
        workspace.changed.connect(self._follow)
        self._show_fields()
        self._show_lists()
        self.setFocusProxy(self._name if not self._chapter.episode.subtitle else recap)

    def _read(self) -> Chapter:
        return chapter_of(self.workspace.library.unit(self.key)[0])

    def _notes(self, name: str, placeholder: str) -> QPlainTextEdit:
        notes = QPlainTextEdit()
        notes.setAccessibleName(name)
        notes.setPlaceholderText(placeholder)
        notes.setTabChangesFocus(True)
        notes.setMinimumSize(theme.px(120), theme.px(40))
        return notes

    def _follow(self, keys: list[str]) -> None:
        if not self.workspace.library.entry(self.key):
            return
        with self.workspace.trying():
            before, self._chapter = self._chapter.episode, self._read()
            self._show_fields()
            now = self._chapter.episode
            only_typed = now == before.but(name=now.name, notes=now.notes, players_notes=now.players_notes)
            if keys != [self.key] or not only_typed:
                self._show_lists()

    def _change(self, what: str, **fields: Any) -> None:
        """Save a change to the episode. If this fails, the user is told and the page shows what is stored."""
        with self.workspace.trying():
            try:
                label = f"Episode {self._chapter.episode.number}: {what}"
                self.workspace.save(label, [self._chapter.but(**fields)], merge=self.key + what)
            except UserError:
                self._show_fields()
                raise

    def _plain_name(self, number: int | None = None) -> str:
        return f"Episode {self._chapter.episode.number if number is None else number}"

    def _renumber(self, number: int) -> None:
        self._change("number", number=number, name=self._chapter.episode.subtitle or self._plain_name(number))

    def _show_fields(self) -> None:
        episode = self._chapter.episode
        if self._name.text() not in (episode.subtitle, episode.name):
            self._name.setText(episode.subtitle)
        for notes, text in ((self._players, episode.players_notes), (self._referees, episode.notes)):
            if notes.toPlainText() != text:
                with QSignalBlocker(notes):
                    notes.setPlainText(text)
        with QSignalBlocker(self._number), QSignalBlocker(self._date):
            if self._number.value() != episode.number:
                self._number.setValue(episode.number)
            if self._date.date() != (day := _as_qt(episode.date)):
                self._date.setDate(day)

    def _show_lists(self) -> None:
        workspace, chapter = self.workspace, self._chapter
        self._catching_up.begin()
        self._overview = overview = Overview(
            workspace.library, workspace.campaign, only_kept=self._catching_up.isActive()
        )
        self._state.set(f"Episode {chapter.episode.number}" + (" · Open" if self._is_open() else ""))
        self._switch.set("Close the episode" if self._is_open() else "Reopen")
        closing = "The next fight then begins a new episode."
        set_tip(self._switch, closing if self._is_open() else "New fights and scenes then go in this episode.")
        keys = [each.id for each in overview.chapters]
        set_refusal(self._earlier, "This is the first episode." if keys[:1] == [self.key] else None, "Previous episode")
        set_refusal(self._later, "This is the latest episode." if keys[-1:] == [self.key] else None, "Next episode")
        if self._lists.parentWidget().isAncestorOf(self.window().focusWidget()):  # Or Qt would pass it to the library.
            self._switch.setFocus()
        clear(self._lists)
        encounters = (encounter_line(workspace, each) for each in overview.encounters_of(self.key))
        lines = [*self._fights(), *encounters, *self._awards()]
        if_none = paragraph("Each fight is filed in the episode that is open. Add the encounters that you plan for it.")
        play = Panel(*(lines or [if_none]), title="Fights and awards", margin=(16, 8, 12, 14), spacing=4)
        play.header.addWidget(attach_menu(Button("Add", kind="flat", icon="add"), self._fill_add_menu))
        told = list(self._story())
        story = [Panel(*told, title="The story", margin=(16, 14, 12, 14))] if told else []
        add(self._lists, *([play, *story] if lines else [*story, play]), STRETCH)

    def _is_open(self) -> bool:
        return bool(self._overview.open and self._overview.open.id == self.key)

    def _story(self) -> Iterator[Item]:
        workspace, chapter = self.workspace, self._chapter
        recaps = Recaps(workspace.library, workspace.game, workspace.campaign)
        lines = recaps.of_episode(chapter, self._overview.filed[self.key]).splitlines()
        for line in filter(str.strip, lines[1:] or chapter.episode.recap.splitlines()):
            yield paragraph(line, "text")

    def _fights(self) -> Iterator[Item]:
        for played in self._overview.filed[self.key]:
            yield fight_line(self.workspace, played)
            if checks := story_told(self.workspace.library, played).checks:
                more = [f"And {len(checks) - _MOST_CHECKS} more."] if checks[_MOST_CHECKS:] else []
                lines = (paragraph(each, role="small") for each in (*checks[:_MOST_CHECKS], *more))
                yield column(*lines, spacing=3, margin=(theme.px(20) + 16, 0, 0, 2))

    def _awards(self) -> Iterator[Item]:
        workspace = self.workspace
        sources = award_sources(self.key, self._overview.filed[self.key])
        for award in awards_from(workspace.game, awarded_sheets(workspace.library, workspace.campaign), sources):
            words = two_lines(award.reason, listed([each.name or "Unnamed" for each in award.sheets]))
            amount = Label(award.amount, "strong", "accent")
            yield row(Glyph("star", "accent", 20), (words, 1), amount, spacing=10, margin=(6, 5, 6, 5))

    def _turn(self, step: int) -> None:
        keys = [each.id for each in self._overview.chapters]
        self.workspace.show(keys[keys.index(self.key) + step])

    def _open_or_close(self) -> None:
        tried(self.workspace, episodes.close if self._is_open() else episodes.reopen, self._chapter)()

    def _fill_add_menu(self, menu: QMenu) -> None:
        workspace = self.workspace
        add_item(menu, "A scene outside combat", tried(workspace, episodes.begin_scene, self.key), icon="dice")
        if workspace.game.growth.awards:
            add_item(menu, "An award…", tried(workspace, lambda _: self._ask_award()), icon="star")
        menu.addSeparator()
        add_item(menu, "A new encounter", tried(workspace, actions.new_encounter, self.key), icon="add")
        for entry in [each for each in self._overview.missions() if each.episode != self.key][:_MOST_OFFERED]:
            add_item(menu, name_of(entry), tried(workspace, episodes.file_in, [entry], self._chapter))

    def _ask_award(self) -> None:
        workspace, library = self.workspace, self.workspace.library
        units = [library.unit(each.id) for each in self._overview.party[:MOST_IN_VIEW]]
        if not (choices := list(recipients(workspace.game, units, "the party"))):
            raise UserError("Nobody in the party can take an award. Add its units on the home page.")
        fields = AwardRow(choices, points=1)

        def give() -> None:
            sheets = awarded_in_episode(library, workspace.game, self.key, fields.award)
            workspace.save(f"Award: {fields.award.reason.strip()}", sheets)
            if covered := plans_covered(library, workspace.game, workspace.rules, [fields.award]):
                workspace.told.emit(" ".join(covered), False)

        Dialog(self.window(), "Give an award", fields, accept="Award", on_accept=give).open()
        fields.reason.setFocus()


def _as_qt(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)
