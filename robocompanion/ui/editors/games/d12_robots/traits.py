"""The Advantages tab."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from robocompanion.systems.d12_robots.sheets import editing
from robocompanion.systems.d12_robots.sheets.choices import trait_choices
from robocompanion.systems.d12_robots.sheets.models import Trait
from robocompanion.systems.d12_robots.sheets.traits import TRAITS, Takes
from robocompanion.ui.editors.games.d12_robots.shared import creation_of
from robocompanion.ui.editors.parts import (
    DropDown,
    FieldNote,
    Fold,
    ItemList,
    Pickable,
    Picks,
    Place,
    Text,
    When,
    dotted,
)

WITH_CHOICE = [name for name, rule in TRAITS.items() if rule.takes is not Takes.NOTHING]


def advantages_tab(at: Place) -> list[QWidget]:
    def offered() -> list[Pickable]:
        return [Pickable(editing.new_trait(creation_of(at), name), name, TRAITS[name].about) for name in WITH_CHOICE]

    def with_choice() -> list[QWidget]:
        chosen = ItemList(
            some,
            "trait",
            _choice,
            offered,
            about=f"{', '.join(WITH_CHOICE)}.",
            summary=lambda trait: trait.choice,
            numbered=False,
        )
        return [chosen]

    some = _some(at, editing.has_choice)
    return [
        Fold(at, "Traits with a choice", partial(_names, some), with_choice),
        _tiles(at, "Disadvantages", lambda price: price < 0, "They give advantage points back."),
        _tiles(at, "Advantages", lambda price: price > 0).opened(),
    ]


def _names(traits: Place) -> str:
    return dotted(*(trait.name for trait in traits.value), empty="None")


def _some(at: Place, belongs: Callable[[Trait], bool]) -> Place:
    some: Place = (at / "traits").only(belongs, lambda traits: editing.with_traits(creation_of(at), some.value, traits))
    return some


def _tiles(at: Place, title: str, priced: Callable[[int], bool], about: str = "") -> Fold:
    rules = {name: rule for name, rule in TRAITS.items() if name not in WITH_CHOICE and priced(rule.price)}
    options = [Pickable(Trait(name=name), name, rule.about, rule.only or "") for name, rule in rules.items()]
    some = _some(at, lambda trait: trait.name in rules)
    return Fold(at, title, partial(_names, some), lambda: [Picks(some, options, key=lambda trait: trait.name)], about)


def _choice(trait: Place) -> list[QWidget]:
    def takes() -> Takes:
        return TRAITS[trait.value.name].takes

    def options() -> list[Pickable]:
        names = {str(priority): name for priority, name in creation_of(trait).tables.priority_names.items()}
        return [Pickable(each, names.get(each, each)) for each in trait_choices(creation_of(trait), takes())]

    return [
        FieldNote(trait, lambda: TRAITS[trait.value.name].about, role="body"),
        When(trait, lambda: takes() is Takes.WORDS, Text(trait / "choice", "Who or what")),
        When(trait, lambda: takes() is not Takes.WORDS, DropDown(trait / "choice", "Choice", options)),
    ]
