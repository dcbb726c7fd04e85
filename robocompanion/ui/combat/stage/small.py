"""The referee's stage: the arena, small, between each side's latest rolls and their sums."""

from dataclasses import replace

from PySide6.QtCore import QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from robocompanion.fight.play.history import Fight
from robocompanion.fight.views.referee import UnitView
from robocompanion.fight.views.stage.beats import ShownRoll
from robocompanion.fight.views.stage.view import referees_stage
from robocompanion.looks.painting import Gallery
from robocompanion.ui import theme
from robocompanion.ui.combat.painting import middle, take_right, take_top
from robocompanion.ui.combat.stage.arena.banners import paint_banner, paint_poster
from robocompanion.ui.combat.stage.arena.frame import Frame
from robocompanion.ui.combat.stage.arena.painting import paint_arena, paint_marks, paint_weapon
from robocompanion.ui.combat.stage.canvas import INK, Canvas
from robocompanion.ui.combat.stage.readouts import (
    armor_words,
    in_focus,
    modifier_words,
    paint_armor,
    paint_roll,
    rolls_of,
)
from robocompanion.ui.combat.stage.widget import Bookmark, Stage
from robocompanion.ui.theme import px
from robocompanion.ui.theme.appearance import APPEARANCE
from robocompanion.ui.widgets.gauges import Align, paint_text
from robocompanion.ui.widgets.panels import paint_plate
from robocompanion.ui.widgets.text import set_tip

HEIGHT = 128
_PATIENCE = 2.4  # The referee needs the dice, so this stage is never far behind.
_ARENA_HEIGHT = 330  # In the arena's own units.
_ROLLS, _NARROWEST_ROLLS, _NARROWEST_ARENA, _WIDEST_ARENA = 236, 140, 140, 340  # Widths.


class SmallStage(Stage):
    def __init__(self, gallery: Gallery) -> None:
        super().__init__(None, gallery, _PATIENCE)
        self._bookmark = Bookmark()
        self.setAccessibleName("Stage")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(0, px(HEIGHT))

    @property
    def rolls(self) -> tuple[ShownRoll, ...]:
        return self.stage.last.scene.rolls if self.stage else ()

    def follow(self, fight: Fight, units: tuple[UnitView, ...]) -> None:
        since = self._bookmark.advance(fight)
        stage = referees_stage(fight, units, since)
        self.play(stage, cut=since is None)
        told = [*(_in_words(roll, stage.units[roll.unit].name) for roll in self.rolls), stage.last.scene.caption]
        set_tip(self, "\n".join(told))

    def paintEvent(self, event: QPaintEvent) -> None:
        stage, beat = self.stage, self.playback.beat
        if not stage or not beat:
            return
        spare = min(self.width() - 2 * px(_ROLLS), px(_WIDEST_ARENA))
        width = max(spare, px(_NARROWEST_ARENA)) if self.width() > px(_NARROWEST_ARENA + 2 * _NARROWEST_ROLLS) else 0
        arena = QRect((self.width() - width) // 2, 1, width, self.height() - 2)
        zoom = arena.height() / _ARENA_HEIGHT
        area = QRectF(0, 0, arena.width() / zoom, _ARENA_HEIGHT)
        figure, calm = min(area.height() * 0.84, area.width() * 0.46), APPEARANCE.motion == "calm"
        with QPainter(self) as painter:
            paint_plate(painter, self.rect())
            canvas = Canvas(painter, self.gallery)
            frame = Frame(canvas, area, figure=figure, view=stage, beat=beat, t=self.playback.t, calm=calm)
            for wing, left in enumerate((px(10), arena.right() + px(8))):
                _paint_wing(frame, QRect(left, px(3), arena.left() - px(16), self.height() - px(6)), wing)
            if width:
                with canvas.changed(shift=QPointF(arena.topLeft())), theme.on_stage():
                    painter.scale(zoom, zoom)
                    _paint_arena(replace(frame, canvas=Canvas(painter, self.gallery)))
                if beat.scene.speech and not beat.scene.result:
                    _paint_subtitle(canvas, arena.adjusted(0, arena.height() - px(17), 0, 0), beat.scene.speech.line)


def _paint_subtitle(canvas: Canvas, area: QRect, line: str) -> None:
    canvas.wash(QRectF(area), INK, 0.75)
    with theme.on_stage(APPEARANCE.scale):
        paint_text(canvas.painter, area.adjusted(4, 0, -4, 0), f"“{line}”", "small", "text", align=Align.AlignHCenter)


def _paint_arena(frame: Frame) -> None:
    paint_arena(frame)
    paint_weapon(frame, QPointF(frame.area.center().x(), 30), 29, min(frame.area.width() * 0.8, 400))
    paint_marks(frame, 42)
    paint_poster(frame, prose=False)
    paint_banner(frame, prose=False)


def _paint_wing(frame: Frame, area: QRect, wing: int) -> None:
    painter, unit = frame.canvas.painter, in_focus(frame, wing)
    if unit is None:
        return
    head = take_top(area, px(20))
    take_right(
        head, paint_text(painter, head, armor_words(frame, unit), "strong", "text", align=Align.AlignRight), px(5)
    )
    paint_armor(frame, middle(take_right(head, head.width() // 3, px(6)), px(6)), unit)
    paint_text(painter, head, frame.unit(unit).name, "strong", "bad" if frame.statuses[unit].side else "accent")
    rolls = rolls_of(frame, wing, earlier=True)
    pool = len(rolls) == 1 and rolls[0][0].dice and len(rolls[0][0].dice.faces) > 2
    height = area.height() if pool else min(px(46), area.height() // max(1, len(rolls)))
    for roll, landed in rolls:
        with frame.canvas.changed(0.6 if roll.earlier else 1):
            who = frame.unit(roll.unit).name if roll.unit != unit else ""
            paint_roll(painter, take_top(area, height).adjusted(0, 0, 0, -1), roll, landed, who)


def _in_words(roll: ShownRoll, who: str) -> str:
    score = roll.score
    parts = (
        " ".join(map(str, roll.dice.faces)) if roll.dice else "",
        modifier_words(roll),
        f"total {score.total}" if score else "",
        f"needs {score.needed}" if score and score.needed else "",
    )
    return f"{who}, {roll.label}: {'; '.join(filter(None, parts))}"
