"""The Advantages tab."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from robocompanion.systems.d12_robots.sheets import editing
from robocompanion.systems.d12_robots.sheets.choices import trait_choices
from robocompanion.systems.d12_robots.sheets.models import Trait
from robocompanion.systems.d12_robots.sheets.traits import TRAITS, Takes
from robocompanion.ui.editors.games.d12_robots.shared import made
from robocompanion.ui.editors.parts import DropDown, FieldGroup, FieldNote, ItemList, Pickable, Picks, Place, Text, When

WITH_CHOICE = [name for name, rule in TRAITS.items() if rule.takes is not Takes.NOTHING]


def advantages_tab(at: Place) -> list[QWidget]:
    def offered() -> list[Pickable]:
        return [Pickable(editing.new_trait(made(at), name), name, TRAITS[name].about) for name in WITH_CHOICE]

    chosen = ItemList(
        _some(at, editing.has_choice),
        "trait",
        _choice,
        offered,
        about=f"{', '.join(WITH_CHOICE)}.",
        summary=lambda trait: trait.choice,
        numbered=False,
    )
    return [
        FieldGroup("Traits with a choice", chosen),
        FieldGroup("Advantages", _tiles(at, lambda price: price > 0)),
        FieldGroup("Disadvantages", _tiles(at, lambda price: price < 0), about="They give advantage points back."),
    ]


def _some(at: Place, belongs: Callable[[Trait], bool]) -> Place:
    def held() -> tuple[Trait, ...]:
        return tuple(filter(belongs, at.sheet.traits))

    return (at / "traits").via(lambda traits: editing.with_traits(made(at), held(), traits), held)


def _tiles(at: Place, priced: Callable[[int], bool]) -> QWidget:
    rules = {name: rule for name, rule in TRAITS.items() if name not in WITH_CHOICE and priced(rule.price)}
    options = [Pickable(Trait(name=name), name, rule.about, rule.only or "") for name, rule in rules.items()]
    return Picks(_some(at, lambda trait: trait.name in rules), options, key=lambda trait: trait.name)


def _choice(trait: Place) -> list[QWidget]:
    def takes() -> Takes:
        return TRAITS[trait.value.name].takes

    def options() -> list[Pickable]:
        names = {str(priority): name for priority, name in made(trait).tables.priority_names.items()}
        return [Pickable(each, names.get(each, each)) for each in trait_choices(made(trait), takes())]

    return [
        FieldNote(trait, lambda: TRAITS[trait.value.name].about, role="body"),
        When(trait, lambda: takes() is Takes.WORDS, Text(trait / "choice", "Who or what")),
        When(trait, lambda: takes() is not Takes.WORDS, DropDown(trait / "choice", "Choice", options)),
    ]
