"""The Functions tab."""

from functools import partial

from PySide6.QtWidgets import QWidget

from robocompanion.systems.iwaku.sheets import editing
from robocompanion.systems.iwaku.sheets.editions import edition
from robocompanion.systems.iwaku.sheets.models import COUNTED, AddOn, Function, FunctionKind
from robocompanion.ui.editors.games.iwaku.odds import FunctionForecast
from robocompanion.ui.editors.games.iwaku.shared import function_picks, kind_and_rank, requirements
from robocompanion.ui.editors.parts import (
    DropDown,
    FieldGroup,
    FieldNote,
    Fold,
    ItemList,
    OptionalNumber,
    Pickable,
    Picks,
    Pips,
    Place,
    Seldom,
    Stepper,
    Text,
    Toggle,
    When,
    dotted,
)

ISSUED = "Every mecha comes with this function. It can be renamed and upgraded, but not deleted."


def _kinds(at: Place) -> list[Pickable]:
    return [Pickable(kind, kind.title(), rule.about) for kind, rule in edition(at.draft.rules).kinds.items()]


def functions_tab(at: Place) -> list[QWidget]:
    return [
        ItemList(
            at / "functions",
            "function",
            _function,
            [each._replace(value=Function(kind=each.value, name=each.label)) for each in _kinds(at)],
            summary=lambda each: dotted(kind_and_rank(each), each.requires.short, "basic" if each.basic else ""),
            why_kept=lambda index: ISSUED if editing.is_issued(at.sheet, index, at.draft.rules) else "",
            copy=lambda each: each.but(basic=False),
            presets=True,
            pinned=FunctionForecast,
        )
    ]


def _function(item: Place) -> list[QWidget]:
    rules, kinds = item.draft.rules, edition(item.draft.rules).kinds
    name = (item / "name").via(lambda name: editing.renamed(item.sheet, item.index, name))
    kind = (item / "kind").via(lambda kind: item.holding(editing.with_kind(item.value, kind, rules)))

    def issued() -> bool:
        return editing.is_issued(item.sheet, item.index, rules)

    def needed() -> str:
        rule = kinds.get(item.value.kind)
        return f"From rank {rule.requirement_from} it must have one." if rule and rule.requirement_from <= 6 else ""

    def lock() -> str:
        locked = item.index in edition(rules).price_list(item.sheet, rules).locked
        return "Locked: it costs nothing itself, and works only once its Transform has succeeded." if locked else ""

    about = FieldNote(item, lambda: f"Basic {item.value.kind.title()}. {kinds[item.value.kind].about}")
    return [
        FieldGroup(
            "Function",
            Text(name, "Function name"),
            When(item, issued, about),
            When(item, lambda: not issued(), DropDown(kind, "Kind", _kinds(item))),
            When(item, lambda: item.value.basic and not issued(), Toggle(item / "basic", "Basic")),
            Pips(item / "rank", "Rank", "Each die succeeds when it shows the rank or less."),
            FieldNote(item, lock, tone="accent"),
        ),
        Seldom(
            item,
            lambda: item.value.kind is FunctionKind.TRANSFORM or item.value.unlocks or item.value.removes,
            lambda: _transform(item),
        ),
        requirements(item / "requires", needed),
        _add_ons(item),
    ]


def _add_ons(item: Place) -> QWidget:
    book, counts = edition(item.draft.rules), item / "add_ons"
    chosen = counts.via(
        lambda add_ons: counts.holding({each: counts.value.get(each, 1) for each in add_ons}),
        lambda: tuple(counts.value),
    )

    def options() -> list[Pickable]:
        rule = book.kinds.get(item.value.kind)
        return [Pickable(each, each, book.add_ons[each].about) for each in (rule.add_ons if rule else ())]

    def count(add_on: AddOn) -> QWidget:
        stepper = partial(Stepper, counts / add_on, f"{add_on} count", "It can be bought more than once.")
        return Seldom(item, lambda: add_on in counts.value, stepper)

    def build() -> list[QWidget]:
        picks = Picks(chosen, options, stray="This kind of function cannot take it. Click to remove it.")
        return [picks, *map(count, COUNTED)]

    def summary() -> str:
        return dotted(*counts.value, empty=f"None of {len(options())} on offer")

    return When(item, lambda: options() or counts.value, Fold(item, "Add-ons", summary, build))


def _transform(item: Place) -> QWidget:
    rules = item.draft.rules

    def successes() -> int:
        return edition(rules).price_list(item.sheet, rules).successes_needed(item.index)

    def others(index: int) -> bool:
        return index != item.index

    return FieldGroup(
        "Transform",
        FieldNote(item, "Unlocks", tone="text", role="strong"),
        FieldNote(item, "These cost nothing themselves, but make each rank of the Transform dearer."),
        function_picks(item / "unlocks", others),
        FieldNote(item, "Removes", tone="text", role="strong"),
        FieldNote(item, "These are lost while transformed, which makes the Transform cheaper."),
        function_picks(item / "removes", others),
        OptionalNumber(
            item / "needs",
            "Successes needed",
            switch="The referee sets the successes",
            start=successes,
            about=lambda: f"It takes {successes()} successes to transform.",
        ),
    )
