"""A board of options to click."""

from collections.abc import Sequence

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip

from robocompanion.fight.views.referee import Offer
from robocompanion.ui.combat.buttons import ReusedButton, ReusedButtons
from robocompanion.ui.combat.keys import with_key
from robocompanion.ui.combat.options.face import paint_offer
from robocompanion.ui.combat.options.layout import Face, lay_out
from robocompanion.ui.combat.options.tip import described, tooltip


class OfferButton(ReusedButton):
    face = Face(Offer(""))

    def set(self, face: Face) -> None:
        if face.offer != self.face.offer:
            self.setEnabled(not face.offer.why_not)
            self.setToolTip(tooltip(face.offer))
            self.setAccessibleDescription(described(face.offer))
        if face != self.face:
            self.setAccessibleName(with_key(face.offer.label, face.key))
            self.face = face
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_offer(painter, self.rect(), self.face, self.pointed_at)


class Offers(ReusedButtons[OfferButton]):
    faces: Sequence[Face] = ()

    def make(self) -> OfferButton:
        return OfferButton(self.canvas)

    def places(self, area: QRect) -> list[QRect]:
        laid = lay_out(self.faces, area)
        for button, (face, _) in zip(self.buttons, laid, strict=True):
            button.set(face)
        return [place for _, place in laid]

    def set(self, faces: Sequence[Face]) -> None:
        """Take these options. Call `arrange` next, once the room for them is settled."""
        if [face.offer.label for face in faces] != [face.offer.label for face in self.faces]:
            self.verticalScrollBar().setValue(0)
            QToolTip.hideText()  # It would tell of an option that has gone.
        self.faces = faces
        self.use(len(faces))

    def lay_out(self) -> None:
        """Arrange the options where they are, without scrolling."""
        super().arrange()

    def arrange(self) -> None:
        self.lay_out()
        for button in self.buttons:
            if button.face.proposed:
                self.ensureWidgetVisible(button, 0, 0)
