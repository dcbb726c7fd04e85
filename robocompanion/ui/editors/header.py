"""A sheet's card at the top of the editor: its portrait, its name and its budget."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QFileDialog, QMenu, QWidget

from robocompanion.core.sheets.review import Purse
from robocompanion.core.sheets.sheet import Crop, SheetKind
from robocompanion.core.words import counted
from robocompanion.looks.choosing import look_of
from robocompanion.looks.pictures import picture_of
from robocompanion.ui import theme
from robocompanion.ui.editors.parts.bound import Bound
from robocompanion.ui.editors.parts.entries import TypedField
from robocompanion.ui.editors.parts.place import Place
from robocompanion.ui.editors.profile.crop import ask_crop
from robocompanion.ui.editors.profile.portraits import LIMITS, picture_filter, read_portrait
from robocompanion.ui.widgets.buttons import Button, add_item, attach_menu
from robocompanion.ui.widgets.gauges import Meter
from robocompanion.ui.widgets.layouts import column, row
from robocompanion.ui.widgets.panels import Panel
from robocompanion.ui.widgets.pictures import PictureView
from robocompanion.ui.widgets.text import caption, set_refusal


class NameField(TypedField):
    def __init__(self, at: Place, kind: SheetKind) -> None:
        super().__init__(at, f"{kind.label} name", f"Name the {kind.label.lower()}")
        theme.restyle(self.field, role="title")
        column(self.field, self.problem, spacing=0, on=self)


class PortraitButton(Bound):
    def __init__(self, at: Place, kind: SheetKind) -> None:
        super().__init__(at)
        self._picture = PictureView(at.draft.gallery, 58)
        self._picture.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        button = Button("", kind="icon")
        button.setAccessibleName(f"{kind.label} portrait")
        button.setFixedSize(theme.px(62), theme.px(62))
        set_refusal(button, "" if at.draft.workspace else "Only the library keeps portraits.", f"Portrait\n{LIMITS}")
        column(self._picture, margin=theme.px(2), on=button)
        column(attach_menu(button, self._fill), on=self)

    def refresh(self) -> None:
        self._picture.set(picture_of(self.at.draft.game, self.at.sheet))

    def _fill(self, menu: QMenu) -> None:
        add_item(menu, "Choose a picture…", self._ask, icon="image")
        why_not = "" if self.at.value else "There is no portrait."
        add_item(menu, "Crop…", self._ask_crop, icon="edit", why_not=why_not)
        add_item(menu, "Remove", lambda: self._set(None, None, "remove the portrait"), icon="trash", why_not=why_not)

    def _set(self, portrait: str | None, crop: Crop | None, what: str) -> None:
        sheet = self.at.sheet
        look = look_of(self.at.draft.game, sheet).but(crop=crop) if crop or sheet.look else None
        self.at.via(lambda key: sheet.but(portrait=key, look=look)).set(portrait, what)

    def _ask_crop(self) -> None:
        workspace, portrait = self.at.draft.workspace, self.at.value
        assert workspace
        image = QImage.fromData(workspace.library.image(portrait) or b"")
        if image.isNull():
            workspace.told.emit("This picture cannot be read. Choose it again.", True)
            return
        crop = look_of(self.at.draft.game, self.at.sheet).crop or Crop()
        ask_crop(self, image, crop, lambda chosen: self._set(portrait, chosen, "crop the portrait"))

    def _ask(self) -> None:
        dialog = QFileDialog(self, LIMITS, filter=picture_filter())
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.fileSelected.connect(self._take)
        dialog.open()

    def _take(self, path: str) -> None:
        workspace = self.at.draft.workspace
        assert workspace
        with workspace.trying():
            self._set(workspace.library.add_image(read_portrait(Path(path))), None, "new portrait")


class SheetCard(Bound):
    edits = False

    def __init__(self, at: Place, kind: SheetKind, *tools: QWidget) -> None:
        super().__init__(at)
        self._meters: list[Meter] = []
        self._kind, self._caption = kind, caption(kind.label)
        self._row = row(self._caption, spacing=24)
        facts = column(row((NameField(at / "name", kind), 1), *tools, spacing=2), self._row, spacing=2)
        self._panel = Panel(row(PortraitButton(at / "portrait", kind), (facts, 1), spacing=10), margin=10)
        column(self._panel, on=self)

    def refresh(self) -> None:
        review = self.at.review
        label = " · ".join(filter(None, (self._kind.label, review.tier)))
        purses = () if review.budget is None else review.purses or (Purse(label, review.total, review.budget),)
        self._caption.setText(f"{label} · {counted(review.total, 'point')}" if review.lines else label)
        self._caption.setVisible(not purses)
        while len(self._meters) < len(purses):
            self._meters.append(Meter(f"{self._kind.label} points"))
            self._row.addWidget(self._meters[-1], 1)
        for index, meter in enumerate(self._meters):
            meter.setVisible(index < len(purses))
        for meter, purse in zip(self._meters, purses, strict=False):
            left = purse.budget - purse.spent
            rest = f", {left} left" if left > 0 else f", {-left} over" if left else ""
            text = f"{purse.spent}/{purse.budget}{rest}"
            meter.set(purse.spent, purse.budget, text, tone="accent" if left else "good", label=purse.label)
            meter.setAccessibleName(purse.label if review.purses else f"{self._kind.label} points")
        self._panel.set_edge("line" if review.legal else "bad")
