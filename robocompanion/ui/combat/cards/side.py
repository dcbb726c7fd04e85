"""One side's cards."""

from collections.abc import Collection, Mapping, Sequence

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QWidget

from robocompanion.fight.views.referee import UnitView, figure_of
from robocompanion.looks.painting import Gallery
from robocompanion.ui.combat.buttons import ReusedButton, ReusedButtons
from robocompanion.ui.combat.cards.face import CardFace, body_of, paint_card, sheet_button
from robocompanion.ui.combat.cards.layout import card_places, columns_for
from robocompanion.ui.combat.keys import NO_KEY, with_key
from robocompanion.ui.theme import px
from robocompanion.ui.widgets.text import set_tip

MARKING = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier


def described(unit: UnitView) -> str:
    card = unit.card
    facts = [card.subtitle, unit.state, "hidden" * unit.hidden, "" if unit.revealed else "stats secret"]
    lines = [
        unit.name,
        ", ".join(filter(None, facts)),
        ", ".join(f"{each.label} {figure_of(each)}" for each in card.gauges),
    ]
    lines += [": ".join(filter(None, (tag.label, tag.about))) for tag in card.tags]
    return "\n".join(filter(None, [*lines, "The book beside its name opens its sheet (I)."]))


class UnitCard(ReusedButton):
    asked_for_orders = Signal(int, bool)  # The unit, and whether it joins those that are marked already.
    asked_for_sheet = Signal(int)

    def __init__(self, parent: QWidget, gallery: Gallery) -> None:
        super().__init__(parent)
        self._gallery = gallery
        self._face: CardFace | None = None

    @property
    def face(self) -> CardFace:
        assert self._face
        return self._face

    @property
    def unit(self) -> UnitView:
        return self.face.unit

    def set(self, face: CardFace) -> None:
        was, self._face = self._face, face
        if face == was:
            return
        self.setAccessibleName(with_key(face.unit.name, face.key.strip(NO_KEY)))
        if was and (was.unit, was.style) == (face.unit, face.style):
            # Only its key has changed, as happens to a whole side whenever a target is asked for.
            self.update(QRegion(self.rect()) - QRegion(body_of(self.rect(), face)))
        else:
            set_tip(self, described(face.unit))
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        joins = bool(event.modifiers() & MARKING)
        if joins or event.button() == Qt.MouseButton.RightButton:
            self.asked_for_orders.emit(self.unit.id, joins)
        elif sheet_button(self.rect(), self.face).contains(event.position().toPoint()):
            self.asked_for_sheet.emit(self.unit.id)
        else:
            super().mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with_body = event.region().intersects(body_of(self.rect(), self.face))
        with QPainter(self) as painter:
            paint_card(painter, self.rect(), self.face, self._gallery, pointed_at=self.pointed_at, with_body=with_body)


class Cards(ReusedButtons[UnitCard]):
    asked_for_orders = Signal(int, bool)
    asked_for_sheet = Signal(int)

    def __init__(self, gallery: Gallery) -> None:
        super().__init__()
        self._gallery = gallery
        self.units: Sequence[UnitView] = ()
        self._keys: Mapping[int, str] = {}
        self._marked: Collection[int] = ()

    def make(self) -> UnitCard:
        card = UnitCard(self.canvas, self._gallery)
        card.asked_for_orders.connect(self.asked_for_orders)
        card.asked_for_sheet.connect(self.asked_for_sheet)
        return card

    def places(self, area: QRect) -> list[QRect]:
        style, places = card_places(self.units, area)
        for card, unit in zip(self.buttons, self.units, strict=True):
            card.set(CardFace(unit, style, self._keys.get(unit.id, ""), unit.id in self._marked))
        return places

    def arrange(self) -> None:
        # With large text, or beside the library, the cards leave the question its share of the page.
        wide = columns_for(self.units, self.height()) == 2
        share = self.parentWidget().width() * (30 if wide else 22) // 100
        self.setFixedWidth(min(px(364 if wide else 240), max(200, share)))
        super().arrange()

    def set(self, units: Sequence[UnitView], keys: Mapping[int, str], marked: Collection[int]) -> None:
        self.units, self._keys, self._marked = units, keys, marked
        self.use(len(units))
        self.arrange()
        for card in self.buttons:
            if card.unit.asked:
                self.ensureWidgetVisible(card, 0, 0)
