"""The referee's side of a mission: the briefing, its buttons, and the events to come."""

from functools import partial

from PySide6.QtWidgets import QWidget

from robocompanion.fight.mission.director import director_of
from robocompanion.fight.mission.orders import AddEvent, FireEvent, MissionOverride, PressButton, SkipEvent
from robocompanion.fight.views.mission import ComingEvent, buttons, coming_events
from robocompanion.ui.combat.session import FightSession
from robocompanion.ui.widgets.buttons import Button, Callback
from robocompanion.ui.widgets.layouts import STRETCH, FlowLayout, add_now, boxed, clear, column, row, scrolling
from robocompanion.ui.widgets.text import caption, paragraph


def ask_event(parent: QWidget, session: FightSession) -> None:
    from robocompanion.ui.missions.event_dialog import EventDialog

    EventDialog(parent, director_of(session.fight.battle), lambda event: session.submit(AddEvent(event=event))).open()


class MissionDesk(QWidget):
    def __init__(self, session: FightSession, on_done: Callback) -> None:
        super().__init__()
        self._session, self._on_done = session, on_done
        self._shown: tuple[tuple[str, ...], tuple[ComingEvent, ...]] = ((), ())
        self._buttons, self._events = FlowLayout(), column(spacing=6)
        self._none = paragraph("No event is to come.")
        self._add = Button("Add an event…", partial(ask_event, self, session), kind="flat", icon="add")
        events = column(row((caption("To come", "accent"), 1), self._add), self._none, self._events, spacing=2)
        briefing = session.fight.setup.mission.briefing.strip()
        told = [paragraph(briefing, "text")] if briefing else []
        content = column(*told, self._buttons, events, STRETCH, spacing=4, margin=(0, 0, 4, 0))
        column((scrolling(content), 1), margin=(0, 6, 0, 0), on=self)

    def take_focus(self) -> None:
        self._add.setFocus()

    def refresh(self) -> None:
        battle = self._session.fight.battle
        labels, events = buttons(battle), coming_events(battle)
        if labels != self._shown[0]:
            clear(self._buttons)
            for label in labels:
                press = partial(self._give, PressButton(label=label))
                self._buttons.addWidget(Button(label, press, icon="flag", tip="Press it when this comes true."))
        if events != self._shown[1]:
            clear(self._events)
            for each in events:
                add_now(self._events, self._event_row(each))
        self._shown = labels, events
        self._none.setVisible(not events)

    def _event_row(self, event: ComingEvent) -> QWidget:
        fire = Button("Fire", partial(self._give, FireEvent(place=event.place)), kind="chip", tip="It happens now.")
        skip_it = partial(self._session.submit, SkipEvent(place=event.place))
        skip = Button("Skip", skip_it, kind="chip", tip="It never happens.")
        fire.setAccessibleName(f"Fire: {event.when}")
        skip.setAccessibleName(f"Skip: {event.when}")
        text = column(paragraph(event.when, "text", "strong"), paragraph(event.then, role="small"), spacing=0)
        return boxed(row((text, 1), column(row(fire, skip, spacing=4), STRETCH)))

    def _give(self, order: MissionOverride) -> None:
        self._session.submit(order)
        self._on_done()
