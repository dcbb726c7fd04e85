"""One group of an encounter: its copies, and how they start."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker, QTimer, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QMenu, QWidget

from robocompanion.core.rules.battle import MAX_UNITS
from robocompanion.core.rules.cards import Gauge
from robocompanion.core.sheets.generator import Generator
from robocompanion.core.sheets.sheet import Unit
from robocompanion.core.sheets.strength import Strength
from robocompanion.core.words import counted
from robocompanion.fight.encounter import Group
from robocompanion.looks.pictures import unit_pictures
from robocompanion.ui.encounters.draft import EncounterDraft, EncounterMember
from robocompanion.ui.widgets.buttons import Button, add_item, add_switch, attach_menu, chip, icon_button
from robocompanion.ui.widgets.documents.strengths import strengths_of
from robocompanion.ui.widgets.fields import ComboBox, SpinBox
from robocompanion.ui.widgets.layouts import STRETCH, FlowLayout, boxed, column, row
from robocompanion.ui.widgets.panels import paint_plate
from robocompanion.ui.widgets.pictures import PictureView
from robocompanion.ui.widgets.text import Label, caption, set_tip

ARRIVALS = (("start", "There from the start"), ("turn", "Arrives on turn"), ("call", "Arrives when called"))
_SURPRISING = 0.25  # A strength that is nearer than this to a unit's points is left to the tooltip.


def put(box: SpinBox, value: int) -> None:
    """Show a value without announcing it, and without moving the cursor of someone who has just typed it."""
    if box.value() != value:
        with QSignalBlocker(box):
            box.setValue(value)


def summary(group: Group, member: EncounterMember, generator: Generator, waits: bool, strength: Strength | None) -> str:
    if not member.entrant:
        return "Cannot fight"
    words = ["Illegal build"] if member.problem else []
    words += ["Ally"] if group.ally and not group.side else []
    words += [sheet.name for sheet in (member.unit[:-1] if group.by_machine else member.unit[1:])]
    words += [generator.worth(member.points)]
    if strength and abs(strength.points - member.points) > _SURPRISING * member.points:
        words.append(f"fights like {strength.figure}")
    words += ["tweaked"] if group.own and group.source else []
    words += ["hidden"] if group.hidden else []
    words += ["waits for an event"] if waits else []
    words += [] if group.arrives is None or waits else [f"turn {group.arrives}" if group.arrives else "on call"]
    starts = member.entrant.gauges  # With any damage that it carries.
    words += [f"{gauge.label} {starts[gauge.key]}" for gauge in member.gauges if gauge.key in starts]
    return " · ".join(filter(None, words))


class GroupRow(QWidget):
    opened = Signal()  # It has grown, to show how it starts.

    def __init__(self, draft: EncounterDraft, index: int, tweak: Callable[[int], None]) -> None:
        super().__init__()
        self._draft, self.index, self._tweak = draft, index, tweak
        self._portrait, self._name = PictureView(draft.workspace.gallery, 40), Label(role="strong", elide=True)
        self._summary = Label(role="small", tone="muted", elide=True)
        self._count = SpinBox("Copies", 1, MAX_UNITS)
        self._count.setPrefix("× ")
        self._count.valueChanged.connect(lambda count: self._adjust(counted(count, "copy", "copies"), count=count))
        self._more = attach_menu(icon_button("more", "More"), self._fill_menu)
        self._start: StartOptions | None = None
        names = column(self._name, self._summary, spacing=0)
        top = row(self._portrait, (names, 1), self._count, self._more, spacing=6)
        self._body = column(top, margin=8, on=self)
        self._strengths = strengths_of(draft.workspace)
        self._strengths.watch(self, self._units_in_view)
        self._strengths.found.connect(self._show_summary)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._strengths.look_again()  # It may have been scrolled into view.
        with QPainter(self) as painter:
            paint_plate(painter, self.rect(), "window", cut=6)

    def _units_in_view(self) -> list[Unit]:
        return [] if self.visibleRegion().isEmpty() else [each.unit for each in self._members() if each.entrant]

    def _members(self) -> Sequence[EncounterMember]:
        """Return this row's member, or none if the row is about to go."""
        return self._draft.members[self.index : self.index + 1]

    def _show_summary(self) -> None:
        draft = self._draft
        for member in self._members():
            strength = self._strengths.of(member.unit) if member.entrant else None
            group, generator = draft.encounter.groups[self.index], draft.workspace.game.generator
            words = summary(group, member, generator, waits=draft.waits(self.index), strength=strength)
            self._summary.set(words, "bad" if member.problem else "muted")
            set_tip(self._summary, f"{words}\nFights like {strength.in_full(generator)}" if strength else "")

    def refresh(self) -> None:
        group, member = self._draft.encounter.groups[self.index], self._draft.members[self.index]
        self._name.setText(member.name)
        self._show_summary()
        self._portrait.set(unit_pictures(self._draft.workspace.game, member.unit).badge if member.unit else None)
        self._count.setAccessibleName(f"Copies of {member.name}")
        self._more.setAccessibleName(f"More for {member.name}")
        put(self._count, group.count)
        if self._start and self._start.gauges != member.gauges:
            self._toggle()
        if self._start:
            source = self._draft.workspace.library.get(group.source)
            self._start.refresh(group, source.damage if source else {}, has_machine=len(member.unit) > 1)

    def _adjust(self, label: str, **fields: object) -> None:
        self._draft.adjust(self.index, label, **fields)

    def _toggle(self) -> None:
        if self._start:
            self._start.hide()
            self._start.deleteLater()
            self._start = None
        else:
            self._start = StartOptions(self._draft.members[self.index].gauges, self._adjust, on_done=self._toggle)
            self._body.addWidget(self._start)
            self.refresh()
            QTimer.singleShot(0, self, self.opened.emit)  # By then the options are shown.

    def _fill_menu(self, menu: QMenu) -> None:
        draft, index = self._draft, self.index
        group, unit = draft.encounter.groups[index], draft.members[index].unit
        missing = "" if unit else "Its sheets are no longer in the library."
        add_switch(menu, "How it starts", self._toggle, checked=self._start is not None)
        add_item(menu, "Tweak one copy…", partial(self._tweak, index), icon="edit", why_not=missing)
        one = "There is only one." if group.count == 1 else ""
        add_item(menu, "Set one copy apart", partial(draft.single_out, index), icon="copy", why_not=one)
        if group.own and group.source:
            add_item(menu, "Drop the tweaks", partial(self._adjust, "drop the tweaks", own=()), icon="restore")
        if group.source:
            add_item(
                menu, "Open in the library", partial(draft.workspace.show, group.source), icon="file", why_not=missing
            )
        add_item(
            menu, "Change sides", partial(self._adjust, "change sides", side=1 - group.side, ally=False), icon="swap"
        )
        add_item(menu, "Remove", partial(draft.replace, index, [], "remove"), icon="trash")


class StartOptions(QWidget):
    def __init__(self, gauges: tuple[Gauge, ...], adjust: Callable[..., None], on_done: Callable[[], None]) -> None:
        super().__init__()
        self.gauges, self._adjust = gauges, adjust
        tip = "It acts, but cannot be targeted or seen on the player screen until it shows itself."
        self._hidden = chip("Hidden", lambda on: adjust("hidden" if on else "in sight", hidden=on), tip=tip)
        tip = "The tactics play it, and it gets no award."
        self._ally = chip("Ally", lambda on: adjust("an ally" if on else "a player’s", ally=on), tip=tip)
        tip = "In the fight it is called by its machine’s name, and not its pilot’s. Either name works in an order."
        self._by_machine = chip("Goes by its machine", lambda on: adjust("the name it goes by", by_machine=on), tip=tip)
        self._arrival, self._turn = ComboBox("Arrival", ARRIVALS), SpinBox("Turn of arrival", 1, 99, 2)
        self._arrival.activated.connect(self._arrive)
        self._turn.valueChanged.connect(self._arrive)
        self._values: dict[str, SpinBox] = {}
        boxes = FlowLayout(spacing=10)
        for gauge in gauges:
            lowest, highest = gauge.least_alive, 999 if gauge.maximum is None else gauge.maximum
            if lowest < highest:
                box = self._values[gauge.key] = SpinBox(f"Starting {gauge.label}", lowest, highest)
                box.valueChanged.connect(partial(self._start_on, gauge))
                boxes.addWidget(boxed(column(caption(gauge.label), box, spacing=2)))
        switches = FlowLayout(self._hidden, self._ally, self._by_machine)
        column(row(self._arrival, self._turn, STRETCH, Button("Done", on_done, kind="flat")), switches, boxes, on=self)

    def refresh(self, group: Group, carried: dict[str, int], has_machine: bool) -> None:
        self._group, self._carried = group, carried
        self._hidden.setChecked(group.hidden)
        self._ally.setChecked(group.ally)
        self._ally.setVisible(group.side == 0)
        self._by_machine.setChecked(group.by_machine)
        self._by_machine.setVisible(has_machine)
        self._arrival.select("start" if group.arrives is None else "turn" if group.arrives else "call")
        self._turn.setVisible(bool(group.arrives))
        put(self._turn, group.arrives or self._turn.value())
        for gauge in self.gauges:
            if gauge.key in self._values:
                put(self._values[gauge.key], (carried | group.gauges).get(gauge.key, gauge.value))

    def _arrive(self) -> None:
        self._adjust(
            "arrival", arrives={"start": None, "turn": self._turn.value(), "call": 0}[self._arrival.currentData()]
        )

    def _start_on(self, gauge: Gauge, value: int) -> None:
        gauges = {key: each for key, each in self._group.gauges.items() if key != gauge.key}
        usual = self._carried.get(gauge.key, gauge.value)
        self._adjust(f"starting {gauge.label} {value}", gauges=gauges | ({} if value == usual else {gauge.key: value}))
