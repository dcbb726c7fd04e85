"""The controls that pick a sheet's parts and colors, or shuffle them."""

from collections.abc import Callable
from functools import partial
from random import random

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QColorDialog

from robocompanion.core.sheets.sheet import Colors, Look, Sheet
from robocompanion.looks.choosing import cues_of, design, first_look, look_of, repainted
from robocompanion.looks.palettes import SCHEMES
from robocompanion.looks.parts import FRAMES, HELMETS, OPTIONAL, PARTS, frame_of, part_in, parts_for, with_part
from robocompanion.looks.pictures import Picture
from robocompanion.ui.editors.parts.bound import Bound
from robocompanion.ui.editors.parts.place import Place
from robocompanion.ui.editors.profile.tiles import PartTile, Swatch
from robocompanion.ui.widgets.buttons import Button, chip
from robocompanion.ui.widgets.fields import ComboBox
from robocompanion.ui.widgets.layouts import STRETCH, FlowLayout, boxed, column, row
from robocompanion.ui.widgets.panels import Panel
from robocompanion.ui.widgets.pictures import PictureView
from robocompanion.ui.widgets.text import Label, paragraph

_PILOTS_COLORS = ("skin", "hair", "eyes")


def _title(part: str | None) -> str:
    return part.rpartition("/")[2].replace("-", " ").capitalize() if part else "None"


class LookEditor(Bound):
    edits = False

    def __init__(self, at: Place) -> None:
        super().__init__(at)
        draft = at.draft
        self._kind, self._slot = draft.unit[-1].kind, ""
        self._preview = PictureView(draft.gallery, 264, face=False)
        self._note = paragraph(role="small")
        kinds = [kind for kind in reversed(draft.game.kinds) if kind.id in draft.sheets]
        self._kinds = {kind.id: chip(kind.label, partial(self._turn_to_kind, kind.id)) for kind in kinds}
        self._frame = ComboBox("Frame", [(frame, frame.capitalize()) for frame in FRAMES if frame != "pilot"])
        self._frame.activated.connect(self._pick_frame)
        slots = [slot for own in FRAMES.values() if len(own) > 1 for slot in PARTS if slot in own]
        self._slots = {slot: chip(slot.capitalize(), partial(self._turn_to_slot, slot)) for slot in slots}
        most = max(map(len, PARTS.values())) + 1
        self._tiles = [PartTile(partial(self._pick_part, index)) for index in range(most)]
        self._undrawn: list[Callable[[], None]] = []
        self._drawing = QTimer(self)
        self._drawing.timeout.connect(self._draw_next_tile)
        self._schemes = {
            name: Swatch(name, (scheme.main, scheme.second, scheme.trim), partial(self._pick_scheme, name))
            for name, scheme in SCHEMES.items()
        }
        self._colors = {
            name: Swatch(f"{name.capitalize()} color", (), partial(self._ask_color, name))
            for name in Colors.model_fields
        }
        self._color_boxes = {
            name: boxed(column(Label(name.capitalize(), "small", "muted"), swatch, spacing=2))
            for name, swatch in self._colors.items()
        }
        shuffle = Button("Shuffle", self._shuffle, icon="dice", tip="New parts and colors.")
        match = Button("Match the sheet", self._match, icon="refresh", tip="Follow its name, armor and weapons.")
        whose = [row(*self._kinds.values(), STRETCH, spacing=4)] if len(kinds) > 1 else []
        left = boxed(column(*whose, self._preview, row(shuffle, match), self._note, STRETCH))
        left.setFixedWidth(self._preview.width())
        parts = Panel(FlowLayout(*self._slots.values()), FlowLayout(*self._tiles), title="Parts")
        parts.header.addWidget(self._frame)
        colors = Panel(FlowLayout(*self._color_boxes.values()), FlowLayout(*self._schemes.values()), title="Colors")
        row(left, (column(parts, colors, STRETCH, spacing=10), 1), spacing=10, on=self)

    @property
    def _sheet(self) -> Sheet:
        return self.at.draft.sheets[self._kind]

    @property
    def _look(self) -> Look:
        return look_of(self.at.draft.game, self._sheet)

    @property
    def _choices(self) -> list[str | None]:
        return [*([None] if self._slot in OPTIONAL else []), *parts_for(self._slot)]

    def refresh(self) -> None:
        look = self._look
        frame = frame_of(look)
        assert frame
        if self._slot not in FRAMES[frame]:
            self._slot = next(slot for slot in PARTS if slot in FRAMES[frame])
            self.reprice()
        self._preview.set(Picture(look))
        self._note.setText(self._why_unseen(look))
        self._frame.select(frame)
        self._frame.setVisible(frame != "pilot")
        for kind, button in self._kinds.items():
            button.setChecked(kind == self._kind)
        for slot, button in self._slots.items():
            button.setVisible(slot in FRAMES[frame])
            button.setChecked(slot == self._slot)
        for tile, part in zip(self._tiles, self._choices, strict=False):
            tile.setChecked(part == part_in(look, self._slot))
        for name, swatch in self._schemes.items():
            swatch.setChecked(repainted(look, SCHEMES[name]) == look)
        for name, color in look.colors.model_dump().items():
            self._colors[name].show_colors(color)
            self._color_boxes[name].setVisible(frame == "pilot" or name not in _PILOTS_COLORS)

    def reprice(self) -> None:
        """Offers the slot's parts. They are drawn one at a time, since all at once would hold up the window."""
        look, choices = self._look, self._choices
        if self._slot in ("face", "mark", "hair"):
            look = with_part(look, "headgear", None)
        for index, tile in enumerate(self._tiles):
            tile.setVisible(index < len(choices))
        self._undrawn.clear()
        for tile, part in zip(self._tiles, choices, strict=False):
            tile.name(f"{self._slot.capitalize()}: {_title(part)}")
            self._undrawn.append(partial(tile.show_look, with_part(look, self._slot, part), self._slot))
        self._drawing.start(1)

    def _draw_next_tile(self) -> None:
        if self._undrawn:
            self._undrawn.pop(0)()
        else:
            self._drawing.stop()

    def _why_unseen(self, look: Look) -> str:
        if self._sheet.portrait:
            return "Your own picture is shown instead of this one. Click it, above, to crop or remove it."
        if self._slot == "hair" and part_in(look, "headgear") in HELMETS:
            return "The helmet hides the hair."
        return "To use a picture of your own, click the small one above."

    def _turn_to_kind(self, kind: str, _: bool) -> None:
        self._kind = kind
        self.refresh()
        self.reprice()

    def _turn_to_slot(self, slot: str, _: bool) -> None:
        self._slot = slot
        self.refresh()
        self.reprice()

    def _set(self, look: Look, what: str) -> None:
        (Place(self.at.draft, self._kind) / "look").set(look.but(crop=self._look.crop), what)

    def _pick_part(self, index: int) -> None:
        part = self._choices[index]
        self._set(with_part(self._look, self._slot, part), f"{self._slot.capitalize()} → {_title(part)}")

    def _pick_frame(self) -> None:
        frame = self._frame.currentData()
        if frame != frame_of(self._look):
            cues = cues_of(self.at.draft.game, self._sheet)._replace(frame=frame)
            self._set(repainted(design(self._sheet.name, cues), self._look.colors), f"Frame → {_title(frame)}")

    def _pick_scheme(self, name: str) -> None:
        self._set(repainted(self._look, SCHEMES[name]), f"Colors → {name}")

    def _ask_color(self, name: str) -> None:
        def take(color: QColor) -> None:
            self._set(self._look.but(colors=self._look.colors.but(**{name: color.name()})), f"new {name} color")

        dialog = QColorDialog(QColor(self._look.colors.model_dump()[name]), self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.colorSelected.connect(take)
        dialog.open()

    def _shuffle(self) -> None:
        cues = cues_of(self.at.draft.game, self._sheet)._replace(frame=frame_of(self._look))
        self._set(design(str(random()), cues), "shuffle the look")

    def _match(self) -> None:
        self._set(first_look(self.at.draft.game, self._sheet), "match the look to the sheet")
