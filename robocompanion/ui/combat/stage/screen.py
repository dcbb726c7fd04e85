"""The player screen: a second window, for a TV. It is handed the players' view, and never sees the fight."""

from math import ceil

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QRegion,
    QResizeEvent,
    QTransform,
)
from PySide6.QtWidgets import QWidget

from robocompanion.fight.views.players import PlayersView
from robocompanion.fight.views.stage.beats import Act, Beat
from robocompanion.looks.painting import Gallery
from robocompanion.ui import theme
from robocompanion.ui.combat.log.view import LINE, paint_line
from robocompanion.ui.combat.objectives import objectives_height, paint_objectives
from robocompanion.ui.combat.painting import paint_wrapped, take_left, take_right, take_top
from robocompanion.ui.combat.stage.arena.banners import paint_banner, paint_poster
from robocompanion.ui.combat.stage.arena.frame import Frame, has_landed
from robocompanion.ui.combat.stage.arena.painting import paint_arena
from robocompanion.ui.combat.stage.canvas import Canvas
from robocompanion.ui.combat.stage.hud import paint_face, paint_hud, paint_speech
from robocompanion.ui.combat.stage.prompt import paint_offers
from robocompanion.ui.combat.stage.roster import Roster
from robocompanion.ui.combat.stage.widget import Stage
from robocompanion.ui.theme.appearance import APPEARANCE
from robocompanion.ui.widgets.gauges import Align, height_of, paint_text, width_of
from robocompanion.ui.widgets.layouts import fit
from robocompanion.ui.widgets.work.tasks import one_shot

# All is drawn for a window of this size, and enlarged to fill the real one.
_WIDTH, _HEIGHT = 960, 540
_HEADING, _ROSTER, _FOOT = 250, 142, 106
_PATIENCE = 20  # Seconds.
_LINGER = 5000  # Milliseconds for which a finished scene stays, before the stage turns to whoever is up.


class _Layout:
    """Where things go, in the units that the screen is drawn in."""

    def __init__(self, size: QSize, view: PlayersView | None) -> None:
        self.zoom = min(size.width() / _WIDTH, size.height() / _HEIGHT)
        self.whole = QRect(0, 0, ceil(size.width() / self.zoom), ceil(size.height() / self.zoom))
        area = self.whole.adjusted(6, 5, -6, -4)
        with theme.on_stage():
            heading = min(area.width() // 2, max(_HEADING, width_of(view.heading if view else "", "title") + 14))
            objectives = objectives_height(view.mission, area.width() - heading) if view else 0
        self.objectives = take_top(area, max(29, objectives))
        self.heading = take_left(self.objectives, heading if objectives else area.width()).adjusted(2, 0, -6, 0)
        self.heading.setHeight(24)
        self.foot = area.adjusted(0, area.height() - _FOOT + 4, 0, 0)
        area.setBottom(area.bottom() - _FOOT)
        self.arena = area.adjusted(-6, 0, 6, 0)
        area.adjust(0, 4, 0, -4)
        self.rosters = take_left(area, _ROSTER), take_right(area, _ROSTER)
        self.arena_on_screen = QTransform.fromScale(self.zoom, self.zoom).mapRect(QRectF(self.arena)).toRect()


class PlayerScreen(Stage):
    """The window. It belongs to the main one, so that it stays on the TV from one fight to the next."""

    closed = Signal()
    owner: QWidget | None = None  # The header of the fight that is open, with which it closes.
    view: PlayersView | None = None  # None while it stands by.

    def __init__(self, parent: QWidget, gallery: Gallery) -> None:
        super().__init__(parent, gallery, _PATIENCE)
        self._heading = ""  # It keeps time with the stage.
        self._captioned = "", ""  # The heading and the caption, as last painted.
        self._rosters, self._layout = (Roster(0), Roster(1)), _Layout(self.size(), None)
        self._lingering = one_shot(self, self._turn_to_next)
        self.setWindowFlag(Qt.WindowType.Window)
        self.setWindowTitle("Player screen (double-click or F11 for full screen)")
        self.setAccessibleName("Player screen")
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(_WIDTH // 2, _HEIGHT // 2)
        fit(self, _WIDTH, _HEIGHT)
        if other := next((each for each in parent.screen().virtualSiblings() if each is not parent.screen()), None):
            self.setGeometry(other.availableGeometry())

    @property
    def arena(self) -> QRect:
        return self._layout.arena_on_screen

    def set(self, view: PlayersView | None, *, cut: bool = True) -> None:
        """Show a view. Unless it is a `cut`, it goes on from the last."""
        self._take(view)
        if cut and view:
            self._heading = view.heading
        self.play(view.stage if view else None, cut=cut or self.playback.unhurried)

    def replay(self, view: PlayersView) -> None:
        """Play all of a view's fresh beats, at leisure."""
        self._take(view)
        self.stage, self._heading = view.stage, ""
        self.playback.cut_to(None)
        self.playback.unhurried = True
        self.playback.add(view.stage.fresh)
        self.run()

    def _take(self, view: PlayersView | None) -> None:
        self._lingering.stop()
        self.view, self._layout = view, _Layout(self.size(), view)
        self._update_surround()

    def _update_surround(self) -> None:
        self.update(QRegion(self.rect()).subtracted(QRegion(self.arena)))

    def rest(self) -> None:
        """Rest on the last scene, and turn after a while to whoever is up. A line-up only follows who that is."""
        beat, ready = self.playback.beat, self.stage.ready if self.stage else None
        self._heading = self.view.heading if self.view else ""
        if ready and beat and beat.act is Act.LINE_UP:
            self.playback.cut_to(ready)
            return
        super().rest()
        if ready and self.isVisible():
            self._lingering.start(_LINGER)

    def _turn_to_next(self) -> None:
        if self.stage and (ready := self.stage.ready):
            if APPEARANCE.motion == "off":
                self.playback.cut_to(ready)
            else:
                self.playback.add([ready])
            self.run()

    def next_frame(self) -> None:
        """Repaint the arena. The heading and the caption change only from beat to beat, and as a blow lands."""
        if not (beat := self.playback.beat):
            return
        self.update(self.arena)
        if beat.act is Act.PHASE:
            self._heading = ", ".join(filter(None, (beat.subtitle, beat.title)))
        if self._captioned != (captioned := (self._heading, self._caption(beat))):
            self._captioned = captioned
            self._update_surround()

    def _caption(self, beat: Beat) -> str:
        return beat.scene.caption if has_landed(beat, self.playback.t) else beat.was.caption

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._layout = _Layout(self.size(), self.view)

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._toggle_full_screen()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F11 or (event.key() == Qt.Key.Key_Escape and self.isFullScreen()):
            self._toggle_full_screen()
        elif event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Right):
            self.playback.skip()
            self.run()
        elif event.key() in (Qt.Key.Key_End, Qt.Key.Key_Escape):
            self.playback.cut_to(None)
            self.run()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        layout, view, beat = self._layout, self.view, self.playback.beat
        arena = layout.arena_on_screen if view and beat else QRect()
        with QPainter(self) as painter, theme.on_stage():
            for top, end in ((0, arena.top() + 1), (arena.bottom(), self.height())):
                painter.fillRect(0, top, self.width(), end - top, theme.color("window"))
            painter.scale(layout.zoom, layout.zoom)
            if not view or not beat:
                paint_text(painter, layout.whole, "Stand by", "display", "muted", align=Align.AlignHCenter)
                return
            frame = Frame(
                canvas=Canvas(painter, self.gallery),
                area=QRectF(layout.arena),
                figure=min(layout.arena.height() * 0.75, layout.arena.width() * 0.32),
                view=view.stage,
                beat=beat,
                t=self.playback.t,
                calm=APPEARANCE.motion != "full",
                inset=_ROSTER + 4,
                replay=self.playback.unhurried,
            )
            if event.region().intersects(arena):
                with frame.canvas.changed():
                    self._paint_arena(frame, view)
            if not arena.contains(event.rect()):
                self._paint_surround(frame, view)

    def _paint_arena(self, frame: Frame, view: PlayersView) -> None:
        paint_arena(frame)
        paint_hud(frame)
        paint_poster(frame, prose=True)
        for roster, area, title in zip(self._rosters, self._layout.rosters, view.sides, strict=True):
            roster.paint(frame, area, title)
        paint_banner(frame, prose=True)
        paint_speech(frame)

    def _paint_surround(self, frame: Frame, view: PlayersView) -> None:
        painter, layout, replaying = frame.canvas.painter, self._layout, frame.replay
        foot = QRect(layout.foot)
        paint_text(painter, layout.heading, self._heading, "title")
        if not replaying:
            paint_objectives(painter, layout.objectives, view.mission)
        asked = next((unit for unit in view.units if unit.asked), None)
        if asked and not replaying:
            paint_face(frame, take_left(foot, foot.height(), 10), asked.pictures.pilot, 0)
        prompt = "Watching again. Space skips ahead, and End stops." if replaying else view.prompt
        role = "title" if width_of(prompt, "title") <= foot.width() else "heading"
        paint_text(painter, take_top(foot, 30 * bool(prompt)), prompt, role, "accent" if asked else "muted")
        if view.what_succeeds and not replaying:
            height = min(foot.height(), height_of(view.what_succeeds, foot.width(), "title"))
            paint_wrapped(painter, take_top(foot, height), view.what_succeeds, "title")
        elif view.offers and not replaying:
            paint_offers(painter, foot, view.offers)
        elif self.playback.playing:
            paint_text(painter, take_top(foot, LINE), self._caption(frame.beat), "heading")
        else:
            for event in view.log[-(foot.height() // LINE) :]:
                paint_line(painter, take_top(foot, LINE), event)
