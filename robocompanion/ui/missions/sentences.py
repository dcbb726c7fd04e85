"""Each condition, effect and event of a mission as a sentence with blanks."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial
from typing import Any, Protocol, TypeVar

from PySide6.QtWidgets import QMenu, QWidget

from robocompanion.core.sheets.review import Field, Problem
from robocompanion.core.sheets.sheet import MAX_NUMBER
from robocompanion.core.words import capital
from robocompanion.fight.mission import editing, model
from robocompanion.fight.mission.director import MissionDirector
from robocompanion.fight.mission.editing import Names, spliced
from robocompanion.fight.mission.model import MAX_RULES, Condition, Effect, MissionEvent, SimpleCondition, parts_of
from robocompanion.fight.mission.words import is_plural
from robocompanion.fight.orders import overrides
from robocompanion.ui.missions.blanks import (
    Blank,
    FixedWords,
    NumberBlank,
    PickBlank,
    Switch,
    TextBlank,
    Tool,
    ToolMenu,
)
from robocompanion.ui.missions.cards import SentenceRow
from robocompanion.ui.missions.effect_dialog import SMOKE, EffectDialog
from robocompanion.ui.missions.names import names_pick
from robocompanion.ui.widgets.buttons import add_item

T = TypeVar("T")
Changed = TypeVar("Changed", contravariant=True)
Blanks = list[Blank[Any]]
FULL = f"A mission holds at most {MAX_RULES} of these."


class OnEdit(Protocol[Changed]):
    def __call__(self, new: Changed, typing: str = "", /) -> object:
        """Make a change. `typing` names the blank that is being typed in. Its changes in a row are undone as one."""


def within(change: OnEdit[T], whole: Callable[[Any], T], place: object = "") -> OnEdit[Any]:
    """Return the change of a part, given that of the `whole` that a new part makes."""
    return lambda new, typing="": change(whole(new), typing and f"{place}/{typing}")


def add_choices(menu: QMenu, kinds: Mapping[str, T], pick: Callable[[T], object], why_not: str = "") -> None:
    for title, fresh in kinds.items():
        add_item(menu, title, partial(pick, fresh), why_not=why_not)


class Sentences:
    """Words the rules of one battle's mission. Dialogs open over `parent`."""

    def __init__(self, director: MissionDirector, parent: QWidget) -> None:
        self.director, self._parent = director, parent
        self._read_order = cache(director.override_for)  # It is slow.
        self._problems: dict[Field, list[str]] = {}

    def has_line_up_of(self, director: MissionDirector) -> bool:
        """Whether the units, the sides and the rules are the same, so that any rule still means what it did."""
        battle, ours = director.battle, self.director.battle
        return (director.cast.roster, battle.sides, battle.rules) == (self.director.cast.roster, ours.sides, ours.rules)

    def follow(self, director: MissionDirector, problems: Sequence[Problem]) -> None:
        """Word the mission as it is after a change."""
        if not self.has_line_up_of(director):
            self._read_order = cache(director.override_for)
        self.director, self._problems = director, {}
        for problem in problems:
            for depth in range(len(problem.field)):
                self._problems.setdefault(problem.field[: depth + 1], []).append(problem.message)

    def problem(self, *path: str | int) -> str:
        """Return what is wrong at or below this place in the mission."""
        return " ".join(dict.fromkeys(self._problems.get(path, ())))

    def who(self, names: Names, change: OnEdit[Names], joint: str = "and", nobody: str = "") -> PickBlank:
        return names_pick("Who", self.director, names, change, joint=joint, nobody=nobody)

    def event(self, event: MissionEvent, change: OnEdit[MissionEvent], place: int, tools: Blanks) -> list[SentenceRow]:
        def add_effect(menu: QMenu) -> None:
            fresh = editing.fresh_effects(self.director, editing.subject(event.when))
            full = FULL if len(event.then) >= MAX_RULES else ""
            add_choices(menu, fresh, lambda new: change(event.but(then=(*event.then, new))), full)

        def put(at: int, *new: Effect) -> MissionEvent:
            return event.but(then=spliced(event.then, at, *new))

        tip = "It fires each time that its condition comes true anew, and not only the first."
        repeat = Switch("Repeats", event.repeat, lambda on: change(event.but(repeat=on)), tip)
        when = within(change, lambda new: event.but(when=new), "when")
        lines = self.condition("When", event.when, when, ("event", place, "when"), [repeat, *tools])
        adder = ToolMenu("Add an effect", "add", add_effect)
        for at, effect in enumerate(event.then):
            remove = Tool("Remove this effect", "close", partial(change, put(at)))
            blanks = self.effect(effect, within(change, partial(put, at), at), editing.subject(event.when))
            ends = [adder, remove] if at == len(event.then) - 1 else [remove]
            lines.append(SentenceRow("and" if at else "then", blanks, ends, self.problem("event", place, "then", at)))
        if not event.then:
            choose = PickBlank("Add an effect", "choose what happens", add_effect)
            lines.append(SentenceRow("then", [choose], problem=self.problem("event", place, "then")))
        return lines

    def condition(
        self, lead: str, whole: Condition, change: OnEdit[Condition], path: Field, tools: Blanks
    ) -> list[SentenceRow]:
        """Return a line for each part of a condition. The first has the `tools`, and the last any problem."""
        parts = parts_of(whole)

        def put(at: int, *new: SimpleCondition) -> Condition:
            return editing.with_parts(whole, spliced(parts, at, *new))

        def list_kinds(at: int, menu: QMenu) -> None:
            old = parts[at] if parts else None
            kinds = editing.fresh_conditions(self.director, old)
            add_choices(menu, kinds, lambda new: type(new) is type(old) or change(put(at, new)))
            menu.addSeparator()
            more, full = editing.fresh_conditions(self.director), FULL if len(parts) >= MAX_RULES else ""
            add_choices(menu.addMenu("And also"), more, lambda new: change(put(len(parts), new)), full)
            if len(parts) > 1:
                add_item(menu, "Remove this condition", partial(change, put(at)), icon="close")

        lines = [
            SentenceRow("and", self._clause(part, within(change, partial(put, at), at), partial(list_kinds, at)))
            for at, part in enumerate(parts)
        ] or [SentenceRow("", [PickBlank("Condition", "choose a condition", partial(list_kinds, 0))])]
        lines[0] = lines[0]._replace(lead=lead, tools=tools)
        lines[-1] = lines[-1]._replace(problem=self.problem(*path))
        return lines

    def _clause(self, part: SimpleCondition, change: OnEdit[SimpleCondition], kinds: Callable[[QMenu], None]) -> Blanks:
        turn = self.director.battle.turn_name

        def verb(text: str) -> PickBlank:
            return PickBlank("Condition", text, kinds, quiet=True)

        match part:
            case model.TurnStarts():
                number = NumberBlank(turn, part.turn_starts, lambda value: change(part.but(turn_starts=value), turn))
                return [FixedWords(turn.lower()), number, verb("starts")]
            case model.TurnEnds():
                number = NumberBlank(turn, part.turn_ends, lambda value: change(part.but(turn_ends=value), turn))
                return [FixedWords(turn.lower()), number, verb("ends")]
            case model.Out():
                who = self.who(part.out, within(change, lambda names: part.but(out=names)))
                several = len(self.director.cast.places(part.out)) > 1
                count = [self._count(part, change)] if several or part.count else []
                return [*count, who, verb("are out" if (part.count or 1 + several) > 1 else "is out")]
            case model.Below():
                who = self.who(part.below, within(change, lambda names: part.but(below=names)), "or")
                share = NumberBlank(
                    "Share",
                    round(part.percent),
                    lambda value: change(part.but(percent=float(value)), "share"),
                    lowest=0,
                    highest=100,
                    suffix="%",
                )
                return [who, verb("falls to"), share]
            case model.Meets():
                who = self.who(part.meets, within(change, lambda names: part.but(meets=names)), "or")
                whom = names_pick(
                    "Whom", self.director, part.other, lambda new: change(part.but(other=new)), joint="or"
                )
                return [who, verb("meets"), whom]
            case model.RefereeButton():
                label = TextBlank(
                    "Button", part.referee, lambda text: change(part.but(referee=text), "button"), "Its label"
                )
                return [verb("you press"), label]

    def _count(self, out: model.Out, change: OnEdit[SimpleCondition]) -> PickBlank:
        def fill(menu: QMenu) -> None:
            counts = {f"Any {count} of": count for count in range(1, len(self.director.cast.places(out.out)))}
            add_choices(menu, {"All of": None, **counts}, lambda count: change(out.but(count=count)))

        return PickBlank("How many", f"any {out.count} of" if out.count else "all of", fill, quiet=True)

    def effect(self, effect: Effect, change: OnEdit[Effect], about: Names) -> Blanks:
        def list_kinds(menu: QMenu) -> None:
            kinds = editing.fresh_effects(self.director, editing.subject(effect) or about)
            add_choices(menu, kinds, lambda new: type(new) is type(effect) or change(new))

        def verb(one: str, many: str = "") -> PickBlank:
            return PickBlank(
                "Effect", many if many and is_plural(editing.subject(effect)) else one, list_kinds, quiet=True
            )

        def ending(value: object, named: Callable[[Any], Effect]) -> TextBlank:
            text = value if isinstance(value, str) else ""
            return TextBlank(
                "Ending", text, lambda new: change(named(new or True), "ending"), "Name this ending, if you like"
            )

        match effect:
            case model.Say():
                who = self.who(effect.by, within(change, lambda names: effect.but(by=names)), "or", "the narrator")
                line = TextBlank("Line", effect.say, lambda text: change(effect.but(say=text), "line"), "What is said")
                return [who, verb("says"), line]
            case model.Arrive():
                who = self.who(effect.arrive, within(change, lambda names: effect.but(arrive=names)))
                return [who, verb("arrives", "arrive")]
            case model.Retreat():
                who = self.who(effect.retreat, within(change, lambda names: effect.but(retreat=names)))
                return [who, verb("retreats", "retreat")]
            case model.Defect():
                who = self.who(effect.change_sides, within(change, lambda names: effect.but(change_sides=names)))
                return [who, verb("changes sides", "change sides")]
            case model.GiveOrder():
                return [verb("order"), *self.order(effect, change)]
            case model.Win():
                return [verb("the party wins"), ending(effect.win, lambda new: model.Win(win=new))]
            case model.Lose():
                return [verb("the party loses"), ending(effect.lose, lambda new: model.Lose(lose=new))]

    def order(self, effect: model.GiveOrder, change: OnEdit[model.GiveOrder]) -> Iterator[Blank[Any]]:
        override, fill = self._read_order(effect), partial(self._list_orders, effect, change)

        def amount(label: str, value: int, by: bool = True) -> NumberBlank:
            def typed(new: int) -> None:
                change(effect.but(order=editing.amount_order(label, new, by)), "amount")

            return NumberBlank("Amount", value, typed, lowest=-MAX_NUMBER, highest=MAX_NUMBER)

        match override:
            case overrides.SetGauge(key=key, value=value, relative=by):
                label = editing.gauges_of(self.director, effect.who)[key]
                ways = {"Change it by": True, "Set it to": False}
                reworded = {
                    title: effect.but(order=editing.amount_order(label, value, way)) for title, way in ways.items()
                }
                yield PickBlank("Order", label, fill)
                yield PickBlank(
                    "How", "by" if by else "to", lambda menu: add_choices(menu, reworded, change), quiet=True
                )
                yield amount(label, value, by)
            case overrides.GrantBonus(amount=value):
                label = capital(self.director.game.combat.bonus_name)
                yield from (PickBlank("Order", label, fill), amount(label, value))
            case _:
                yield PickBlank("Order", effect.order or "choose an order", fill)
        yield FixedWords("for")
        yield self.who(effect.who, within(change, lambda names: effect.but(who=names)), nobody="the whole field")

    def _list_orders(self, effect: model.GiveOrder, change: OnEdit[model.GiveOrder], menu: QMenu) -> None:
        improvised = isinstance(self.director.override_for(effect), overrides.Improvise)
        title = "Edit this effect…" if improvised else "An effect of your own…"
        add_item(menu, title, partial(self.ask_effect, effect, change), icon="edit")
        menu.addSeparator()
        groups: dict[str, dict[str, model.GiveOrder]] = {}
        if effect.who:
            labels = (*editing.gauges_of(self.director, effect.who).values(), self.director.game.combat.bonus_name)
            groups["Gauges"] = {capital(each): effect.but(order=editing.amount_order(each, 1)) for each in labels}
        for each in editing.offered_orders(self.director, effect.who):
            groups.setdefault(each.group, {})[each.label] = effect.but(order=each.label)
        for group, orders in groups.items():
            add_choices(menu.addMenu(group), orders, change)

    def ask_effect(self, order: model.GiveOrder, change: Callable[[model.GiveOrder], object]) -> None:
        """Open the fields of an improvised effect, filled in from the order if it is one."""
        director, old = self.director, self.director.override_for(order)
        effect = old if isinstance(old, overrides.Improvise) else SMOKE

        def made(new: overrides.Improvise) -> None:
            change(editing.improvising(director, new, order.who))

        EffectDialog(self._parent, director, effect, made).open()
