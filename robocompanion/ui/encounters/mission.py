"""The Mission tab: what wins and loses an encounter, what happens in it, and how its units behave."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QSignalBlocker, QTimer
from PySide6.QtWidgets import QMenu, QPlainTextEdit, QWidget

from robocompanion.fight.mission import editing, model
from robocompanion.fight.mission.editing import spliced
from robocompanion.fight.mission.model import MAX_RULES, NO_MISSION, Behavior, Condition, Mission, MissionEvent
from robocompanion.fight.mission.patterns import PATTERNS, Pattern
from robocompanion.fight.mission.words import listed, objective_words
from robocompanion.files.missions import mission_in
from robocompanion.files.text import file_text
from robocompanion.ui.encounters.draft import EncounterDraft
from robocompanion.ui.missions.behaviors import behavior_blanks
from robocompanion.ui.missions.blanks import FixedWords, PickBlank, Switch, TextBlank, Tool, ToolMenu
from robocompanion.ui.missions.cards import Rule, RuleList, SentenceRow
from robocompanion.ui.missions.names import list_names, names_pick
from robocompanion.ui.missions.sentences import FULL, OnEdit, Sentences, add_choices, within
from robocompanion.ui.theme import px
from robocompanion.ui.widgets.buttons import Button, add_item, attach_menu, icon_button
from robocompanion.ui.widgets.keyboard.tab_order import tab_stops
from robocompanion.ui.widgets.layouts import STRETCH, FlowLayout, column, row, scroll_to, scrolling
from robocompanion.ui.widgets.panels import Panel
from robocompanion.ui.widgets.text import Label
from robocompanion.ui.widgets.work.dialog import choose_files


class _Listed(NamedTuple):
    place: int
    event: MissionEvent
    problem: str


def _section(title: str, content: QWidget, *buttons: QWidget) -> Panel:
    panel = Panel(content, title=title, margin=(12, 8, 12, 12), spacing=6)
    panel.title.setMinimumHeight(px(26))
    for button in buttons:
        panel.header.addWidget(button)
    return panel


def _adder(text: str, name: str, fill: Callable[[QMenu], object]) -> QWidget:
    button = Button(text, kind="flat", icon="add")
    button.setAccessibleName(name)
    return attach_menu(button, fill)


def _full(items: Sequence[object]) -> str:
    return FULL if len(items) >= MAX_RULES else ""


class MissionTab(QWidget):
    def __init__(self, draft: EncounterDraft) -> None:
        super().__init__()
        self._draft, self._sentences = draft, Sentences(draft.director, self)
        self._worded: dict[_Listed, Rule] = {}  # So that a keystroke words only the event that it changes.
        self._briefing = QPlainTextEdit()
        self._briefing.setAccessibleName("Briefing")
        self._briefing.setPlaceholderText("What the players are told as it begins")
        self._briefing.setTabChangesFocus(True)
        self._briefing.setFixedHeight(px(104))
        self._briefing.textChanged.connect(self._write_briefing)
        self._objectives = RuleList("None yet, so it is a fight until one side is out.")
        self._events = RuleList("Lines to say, arrivals, retreats and orders, which fire by themselves.")
        self._start, self._behaviors = RuleList(), RuleList("Who hunts or guards whom, holds fire, or cannot fall.")
        to_win = _adder("Win", "Add a way to win", partial(self._list_objectives, True))
        to_lose = _adder("Lose", "Add a way to lose", partial(self._list_objectives, False))
        self._add_start = Button("Effect…", self._ask_start, kind="flat", icon="add")
        self._add_start.setAccessibleName("Add an effect to start with")
        left = column(
            _section("Objectives", self._objectives, to_win, to_lose),
            _section("Events", self._events, _adder("Event", "Add an event", self._list_events)),
            STRETCH,
            spacing=12,
        )
        right = column(
            _section("Briefing", self._briefing),
            _section("At the start", self._start, self._add_start),
            _section("Behaviors", self._behaviors, _adder("Behavior", "Add a behavior", self._list_behavers)),
            STRETCH,
            spacing=12,
        )
        self._scroll = scrolling(row((left, 5), (right, 3), spacing=12))
        for rules in (self._objectives, self._events, self._start, self._behaviors):
            self._scroll.verticalScrollBar().valueChanged.connect(rules.fill_view)
        patterns = (Button(each.title, partial(self._use, each), kind="chip", tip=each.about) for each in PATTERNS)
        more = attach_menu(icon_button("more", "More for the mission"), self._list_more)
        title = Label("Patterns", "caption", "muted")
        title.setContentsMargins(0, px(6), 0, 0)
        top = row(column(title, STRETCH), (FlowLayout(*patterns), 1), column(more, STRETCH))
        column(top, (self._scroll, 1), spacing=12, margin=(0, 12, 0, 0), on=self)

    @property
    def _mission(self) -> Mission:
        return self._draft.encounter.mission

    def refresh(self) -> None:
        """Show the mission as it is stored."""
        director = self._draft.director
        # With the mission as it was, a change may have been refused, and its card must be put back.
        if director.mission == self._sentences.director.mission or not self._sentences.has_line_up_of(director):
            self._worded = {}
        self._sentences.follow(director, self._draft.mission_problems)
        if self._briefing.toPlainText() != self._mission.briefing:
            with QSignalBlocker(self._briefing):
                self._briefing.setPlainText(self._mission.briefing)
        self._objectives.set([*self._objective_rules(True), *self._objective_rules(False)])
        events = [
            _Listed(at, event, self._sentences.problem("event", at)) for at, event in enumerate(self._mission.event)
        ]
        self._worded = {each: self._worded.get(each) or self._event_rule(each.place) for each in events}
        self._events.set(list(self._worded.values()))
        self._start.set(list(self._start_rules()))
        self._behaviors.set([self._behavior_rule(name) for name in self._mission.behavior])
        self._add_start.setEnabled(not _full(self._mission.start))

    def _change(self, label: str, mission_with: Callable[[Any], Mission], place: object = "") -> OnEdit[Any]:
        def save(mission: Mission, typing: str = "") -> None:
            self._draft.change(label, (typing and f"{label}/{typing}") or None, mission=mission)

        return within(save, mission_with, place)

    def _save(self, label: str, **fields: object) -> None:
        self._draft.change(label, mission=self._mission.but(**fields))

    def _go_to(self, rules: RuleList, place: int) -> None:
        """Bring a card that has just been added into view, with the focus in it."""
        if card := rules.card(place):
            QTimer.singleShot(0, card, partial(self._enter, card))

    def _enter(self, card: QWidget) -> None:
        scroll_to(self._scroll, card)
        next(tab_stops(card), card).setFocus()

    def _write_briefing(self) -> None:
        self._draft.change("briefing", "briefing", mission=self._mission.but(briefing=self._briefing.toPlainText()))

    def _use(self, pattern: Pattern) -> None:
        with self._draft.workspace.trying():
            self._draft.use(pattern)

    def _list_more(self, menu: QMenu) -> None:
        library = self._draft.workspace.library
        load = partial(choose_files, self, library, "Load a mission", self._load, kinds="Mission files (*.toml)")
        add_item(menu, "Load a mission file…", load, icon="file")
        empty = "There is no mission yet." if self._mission == NO_MISSION else ""
        clear = partial(self._draft.change, "clear the mission", mission=NO_MISSION)
        add_item(menu, "Clear the mission", clear, icon="trash", why_not=empty)

    def _load(self, paths: list[Path]) -> None:
        with self._draft.workspace.trying():
            decoded = file_text(paths[0])
            self._draft.take_mission(mission_in(decoded, paths[0].name))
            if decoded.notice:
                self._draft.workspace.told.emit(decoded.notice, False)

    def _objectives_of(self, wins: bool) -> tuple[Condition, ...]:
        return self._mission.win if wins else self._mission.lose

    def _with_objective(self, wins: bool, at: int, *new: Condition) -> Mission:
        objectives = spliced(self._objectives_of(wins), at, *new)
        return self._mission.but(win=objectives) if wins else self._mission.but(lose=objectives)

    def _list_objectives(self, wins: bool, menu: QMenu) -> None:
        director, at = self._draft.director, len(self._objectives_of(wins))

        def add(condition: Condition) -> None:
            self._draft.change("add an objective", mission=self._with_objective(wins, at, condition))
            self._go_to(self._objectives, at + (0 if wins else len(self._mission.win)))

        about = model.Out(out=editing.likeliest(director, 1 if wins else 0))
        add_choices(menu, editing.fresh_conditions(director, about), add, _full(self._objectives_of(wins)))

    def _objective_rules(self, wins: bool) -> Iterator[Rule]:
        return (self._objective_rule(wins, at) for at in range(len(self._objectives_of(wins))))

    def _objective_rule(self, wins: bool, at: int) -> Rule:
        condition, key = self._objectives_of(wins)[at], "win" if wins else "lose"
        change = self._change("change an objective", partial(self._with_objective, wins, at), (key, at))
        without = partial(self._draft.change, "remove an objective", mission=self._with_objective(wins, at))
        tools: list[Any] = [Tool("Remove this objective", "close", without)]
        lines = self._sentences.condition("Win when" if wins else "Lose if", condition, change, (key, at), tools)
        ours = objective_words(condition.but(label=""), wins, self._draft.director.battle.turn_name)
        label = TextBlank("Shown as", condition.label, lambda text: change(condition.but(label=text), "label"), ours)
        tip = "It stays off the player screen."
        secret = Switch("Secret", condition.secret, lambda on: change(condition.but(secret=on)), tip)
        return Rule(f"Way to {key} {at + 1}", [*lines, SentenceRow("", [FixedWords("shown as"), label, secret])])

    def _with_event(self, at: int, *new: MissionEvent) -> Mission:
        return self._mission.but(event=spliced(self._mission.event, at, *new))

    def _list_events(self, menu: QMenu) -> None:
        def add(when: Condition) -> None:
            self._save("add an event", event=(*self._mission.event, MissionEvent(when=when, then=())))
            self._go_to(self._events, len(self._mission.event) - 1)

        add_choices(menu, editing.fresh_conditions(self._draft.director), add, _full(self._mission.event))

    def _event_rule(self, at: int) -> Rule:
        def list_more(menu: QMenu) -> None:
            events = self._mission.event
            others = spliced(events, at)
            for title, icon, to in (("Move up", "up", at - 1), ("Move down", "down", at + 1)):
                moved = partial(self._save, "move an event", event=(*others[:to], events[at], *others[to:]))
                add_item(menu, title, moved, icon=icon, why_not="" if 0 <= to < len(events) else "It is at the end.")
            twice = partial(self._save, "duplicate an event", event=spliced(events, at, events[at], events[at]))
            add_item(menu, "Duplicate", twice, icon="copy", why_not=_full(events))
            add_item(menu, "Remove", partial(self._save, "remove an event", event=others), icon="trash")

        change = self._change("change an event", partial(self._with_event, at), at)
        more = ToolMenu("More for this event", "more", list_more)
        return Rule(f"Event {at + 1}", self._sentences.event(self._mission.event[at], change, at, [more]))

    def _with_start(self, at: int, *new: model.GiveOrder) -> Mission:
        return self._mission.but(start=spliced(self._mission.start, at, *new))

    def _ask_start(self) -> None:
        add = self._change("add an effect", partial(self._with_start, len(self._mission.start)))
        self._sentences.ask_effect(model.GiveOrder(order=""), add)

    def _start_rules(self) -> Iterator[Rule]:
        mission, director, sentences = self._mission, self._draft.director, self._sentences
        wait = self._change("who waits", lambda names: mission.but(waiting=names))
        who = names_pick("Who waits", director, mission.waiting, wait, nobody="nobody")
        lines = [SentenceRow("", [FixedWords("Waiting for an event:"), who], problem=sentences.problem("waiting"))]
        groups = zip(self._draft.members, self._draft.encounter.groups, strict=True)
        if on_call := [member.name for member, group in groups if group.arrives == 0]:
            lines.append(SentenceRow("", [FixedWords(f"On call: {listed(on_call)}")]))
        if mission.allies:
            ally = self._change("allies", lambda names: mission.but(allies=names))
            who = names_pick("Allies", director, mission.allies, ally, nobody="nobody")
            lines.append(SentenceRow("", [FixedWords("Allies:"), who], problem=sentences.problem("allies")))
        yield Rule("Off the field", lines)
        for at, order in enumerate(mission.start):
            blanks = sentences.order(order, self._change("change an effect", partial(self._with_start, at), at))
            remove = partial(self._save, "remove an effect", start=spliced(mission.start, at))
            line = SentenceRow(
                "", list(blanks), [Tool("Remove this effect", "close", remove)], sentences.problem("start", at)
            )
            yield Rule(f"Starting effect {at + 1}", [line])

    def _list_behavers(self, menu: QMenu) -> None:
        def add(name: str) -> None:
            self._save("add a behavior", behavior=self._mission.behavior | {name: Behavior()})
            self._go_to(self._behaviors, len(self._mission.behavior) - 1)

        if full := _full(list(self._mission.behavior)):
            add_item(menu, "Add a behavior", self.refresh, why_not=full)
        else:
            list_names(menu, self._draft.director, add, but=self._mission.behavior)

    def _behavior_rule(self, name: str) -> Rule:
        director, behaviors = self._draft.director, self._mission.behavior

        def give_to(other: str) -> None:
            self._save(
                "change a behavior", behavior={other if key == name else key: way for key, way in behaviors.items()}
            )

        def change(new: Behavior) -> None:
            self._save("change a behavior", behavior=behaviors | {name: new})

        who = PickBlank("Who", listed([name]), lambda menu: list_names(menu, director, give_to, but=behaviors))
        others = {key: way for key, way in behaviors.items() if key != name}
        remove = Tool("Remove this behavior", "close", partial(self._save, "remove a behavior", behavior=others))
        blanks = [who, *behavior_blanks(director, name, behaviors[name], change)]
        return Rule(
            f"Behavior of {name}", [SentenceRow("", blanks, [remove], self._sentences.problem("behavior", name))]
        )
