"""The home page: a welcome while the campaign is empty, and later its party, next mission and episodes."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from robocompanion.campaign.overview import Overview
from robocompanion.core.words import clipped, day
from robocompanion.fight.encounter import Encounter
from robocompanion.store.documents import DamagedDocument, Entry
from robocompanion.store.listing import is_empty
from robocompanion.ui import theme
from robocompanion.ui.campaign import actions as campaigns
from robocompanion.ui.campaign import episodes
from robocompanion.ui.campaign.lines import encounter_line, fight_line, link_line, result_glyph, tried
from robocompanion.ui.campaign.party import party_section
from robocompanion.ui.library import actions
from robocompanion.ui.library.catching_up import CatchingUp
from robocompanion.ui.page import Page
from robocompanion.ui.shell.emblem import Banner
from robocompanion.ui.widgets.buttons import Button, Callback, add_item, attach_menu, icon_button
from robocompanion.ui.widgets.documents.summaries import name_of
from robocompanion.ui.widgets.gauges import paint_text
from robocompanion.ui.widgets.layouts import STRETCH, FlowLayout, Item, add, clear, column, row, scrolling
from robocompanion.ui.widgets.panels import Glyph, Panel, paint_button_plate
from robocompanion.ui.widgets.text import Label, caption, paragraph
from robocompanion.ui.workspace import Workspace

_MISSIONS = _EPISODES = 2  # The most that are listed.
_CARD_WIDTH, _SIDEBAR_WIDTH, _LONGEST_BRIEFING = 225, 280, 600


class BigButton(Button):
    """A large button with a line about what it does."""

    def __init__(self, icon: str, title: str, about: str, on_click: Callback) -> None:
        super().__init__(title, on_click)
        self._icon, self._title, self._about = icon, title, about
        self.setAccessibleDescription(about)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(200), theme.px(126))

    def paintEvent(self, event: QPaintEvent) -> None:
        area, side = self.rect().adjusted(14, 16, -10, -6), theme.px(26)
        role = "heading" if self.width() >= theme.px(170) else "strong"
        with QPainter(self) as painter:
            paint_button_plate(painter, self)
            theme.paint_icon(painter, QRect(area.x(), area.y(), side, side), self._icon, "accent")
            paint_text(painter, QRect(area.x(), area.y() + side + 8, area.width(), side - 4), self._title, role)
            painter.setFont(theme.font("small"))
            painter.setPen(theme.color("muted"))
            painter.drawText(area.adjusted(0, 2 * side + 6, 0, 0), Qt.TextFlag.TextWordWrap, self._about)


class HomePage(Page):
    def __init__(self, workspace: Workspace, key: str) -> None:
        super().__init__(workspace, key)
        self._body = column(margin=(24, 20, 24, 20), spacing=12)
        self._catching_up = CatchingUp(self, workspace, self._show)
        column(scrolling(self._body), on=self)
        workspace.changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        if self.isAncestorOf(self.window().focusWidget()):  # Or Qt would pass the focus to the library.
            self.setFocusProxy(None)  # type: ignore[arg-type,unused-ignore]
            self.setFocus()
        clear(self._body)
        self._across = self._cards_across()
        add(
            self._body,
            *(self._welcome() if is_empty(self.workspace.library, self.workspace.campaign) else self._home()),
        )

    def _welcome(self) -> list[Item]:
        play = tried(self.workspace, lambda workspace: campaigns.play(workspace, campaigns.add_samples(workspace)))
        first = Button("Play the sample battle", play, kind="primary", icon="play")
        browse = Button("Look through the samples", tried(self.workspace, campaigns.add_samples), icon="party")
        words = column(
            STRETCH,
            caption(self.workspace.game.title, "accent"),
            Label("RoboCompanion", "display", elide=True),
            paragraph("Build your machines, know the odds, and run the fight.", "text", "heading"),
            paragraph("Everything is saved on this computer as you go, and every step can be undone."),
            12,
            FlowLayout(first, browse, spacing=8),
            STRETCH,
        )
        self.setFocusProxy(first)
        banner = Banner(row((words, 3), (column(STRETCH), 2)), margin=36)
        return [(banner, 1), caption("Or start from nothing"), self._tiles()]

    def _home(self) -> list[Item]:
        workspace = self.workspace
        self._catching_up.begin()
        overview = Overview(workspace.library, workspace.campaign, only_kept=self._catching_up.isActive())
        panels = self._next_mission(overview), self._latest_episodes(overview)
        lists = (row if self._across > 2 else column)(*((panel, 1) for panel in panels), spacing=12)
        self.setFocusProxy(None)  # type: ignore[arg-type,unused-ignore]
        party = column(*party_section(workspace, overview, self._across, self._build_unit), spacing=4)
        return [(self._banner(), 3), party, (lists, 1)]

    def _banner(self) -> QWidget:
        workspace = self.workspace
        entry = workspace.library.entry(workspace.campaign)
        above = workspace.game.title + (" · Reading the fights…" if self._catching_up.isActive() else "")
        name = Label(name_of(entry) if entry else "", "display", elide=True)
        words = column(STRETCH, caption(above, "accent"), name, STRETCH, spacing=0)
        banner = Banner(row((words, 3), (column(STRETCH), 1)), margin=(28, 14, 24, 14))
        banner.setMaximumHeight(theme.px(190))
        return banner

    def _next_mission(self, overview: Overview) -> Panel:
        """List the battles under way and then the encounters. The first line has the lit button."""
        workspace = self.workspace
        lines: list[Item] = []
        for played in overview.under_way()[:_MISSIONS]:
            lines.append(fight_line(workspace, played, lit=not lines))
        for entry in overview.missions()[: max(1, _MISSIONS - len(lines))]:
            lines.append(encounter_line(workspace, entry, lit=not lines, tip=_briefing(workspace, entry)))

        def fill_menu(menu: QMenu) -> None:
            add_item(menu, "New encounter", tried(workspace, actions.new_encounter), icon="add")
            add_item(menu, "New scene outside combat", tried(workspace, episodes.begin_scene), icon="dice")

        if_none = "Nothing is waiting to be played. Make an encounter with New, and it shows here."
        return _list_panel("Next mission", lines, if_none, "More for missions", fill_menu)

    def _latest_episodes(self, overview: Overview) -> Panel:
        workspace = self.workspace
        lines: list[Item] = []
        for chapter in overview.chapters[::-1][:_EPISODES]:
            is_open = chapter is overview.open
            last = [each for each in overview.filed[chapter.id] if each.counts and each.summary.over][-1:]
            facts = ["Open" if is_open else day(chapter.episode.date), *(each.summary.standing for each in last)]
            glyph = result_glyph(last[0]) if last else Glyph("campaign", "accent" if is_open else "muted", 20)
            show = partial(workspace.show, chapter.id)
            lines.append(link_line(glyph, chapter.episode.title, " · ".join(facts), show))

        def fill_menu(menu: QMenu) -> None:
            add_item(menu, "New episode", tried(workspace, episodes.new_episode), icon="add")
            no_episode = None if lines else "There is no episode yet."
            add_item(menu, "Chronicle…", workspace.chronicle_requested.emit, icon="print", why_not=no_episode)

        if_none = "The first fight begins the first episode, and the journal keeps itself from there."
        return _list_panel("Latest episodes", lines, if_none, "More for episodes", fill_menu)

    def _cards_across(self) -> int:
        """It goes by the window, since the page's own width is not settled until the sidebar has come or gone."""
        return max(1, (self.window().width() - _SIDEBAR_WIDTH) // theme.px(_CARD_WIDTH))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._across != self._cards_across():
            self._show()

    def _build_unit(self) -> None:
        from robocompanion.ui.library.new_unit import ask_new_unit

        with self.workspace.trying():
            ask_new_unit(self.window(), self.workspace)

    def _tiles(self) -> Item:
        workspace = self.workspace
        rules, campaign = (
            partial(workspace.show, workspace.campaign),
            lambda: campaigns.ask_new(self.window(), workspace),
        )
        tiles = (
            BigButton(
                "machine",
                "Build a unit",
                "See what each choice costs as you make it.",
                self._build_unit,
            ),
            BigButton(
                "encounter",
                "Plan an encounter",
                "Pick two sides and see who is likely to win.",
                tried(self.workspace, actions.new_encounter),
            ),
            BigButton("settings", "House rules", "Decide what the game’s text leaves open.", rules),
            BigButton("campaign", "New campaign", "For another group, or another mecha game.", campaign),
        )
        return row(*((tile, 1) for tile in tiles), spacing=14)


def _list_panel(title: str, lines: Sequence[Item], if_none: str, more: str, fill: Callable[[QMenu], object]) -> Panel:
    """Return a panel of lines, with a menu in its corner that is called `more`."""
    panel = Panel(*(lines or [paragraph(if_none)]), STRETCH, title=title, margin=(16, 8, 12, 12), spacing=4)
    panel.header.addWidget(attach_menu(icon_button("more", more), fill))
    panel.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    return panel


def _briefing(workspace: Workspace, entry: Entry) -> str:
    with suppress(DamagedDocument):
        briefing = workspace.library.unit(entry.id)[0].read(Encounter).mission.briefing
        return clipped(" ".join(briefing.split()), _LONGEST_BRIEFING)
    return ""
