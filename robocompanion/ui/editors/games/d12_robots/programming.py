"""The Programming tab: primary functions, the basic OS and quirks."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from robocompanion.systems.d12_robots.sheets import editing
from robocompanion.systems.d12_robots.sheets.creation import FUNCTION_RANKS, OS_RANKS
from robocompanion.systems.d12_robots.sheets.models import Function
from robocompanion.systems.d12_robots.sheets.skills import MANEUVER
from robocompanion.systems.d12_robots.sheets.traits import DUAL_FUNCTION, OWN_OS
from robocompanion.ui.editors.games.d12_robots.shared import creation_of, skill_options
from robocompanion.ui.editors.parts import DropDown, FieldGroup, ItemList, Pickable, Place, Stepper, Text, When


def programming_tab(at: Place) -> list[QWidget]:
    second = at / "second_function"
    os = (at / "os").via((at / "os").holding, lambda: editing.own_os(at.sheet))
    quirks = ItemList(
        at / "quirks",
        "quirk",
        lambda quirk: [Text(quirk, "Quirk")],
        [Pickable("New quirk", "Quirk")],
        about="The habits of its programming. They change no roll.",
        title=str,
    )
    planted = "The strength of a program that has altered it, or 0. Removing the quirk must beat this."
    second_function = _function(second, "Second function")
    basic_os = FieldGroup("Basic OS", *(_slot(os, "OS rank", slot, lambda: OS_RANKS) for slot in range(OS_RANKS)))
    return [
        _function(at / "function", "Primary function"),
        When(at, lambda: at.sheet.has(DUAL_FUNCTION) or second.value != Function(), second_function),
        When(at, lambda: at.sheet.has(OWN_OS) or at.sheet.os, basic_os),
        FieldGroup("Quirks", quirks, Stepper(at / "implant", "Planted quirk", planted)),
    ]


def _about_function(skills: tuple[str, ...]) -> str:
    more = ". It is partial: pick two more from one other function." if len(skills) == 2 else ""
    return ", ".join(skills) + more


def _function(function: Place, label: str) -> QWidget:
    def listed() -> tuple[str, ...]:
        return creation_of(function).listed(function.value)

    def options() -> list[Pickable]:
        functions = creation_of(function).tables.functions[function.sheet.faction]
        known = [Pickable(name, name, _about_function(skills)) for name, skills in functions.items()]
        return [
            *known,
            Pickable("", "One of your own", "Name it, and pick four skills. Picking one twice doubles it."),
        ]

    picked = function.via(
        lambda name: function.holding(Function(name=name)), lambda: function.value.name if listed() else ""
    )
    noun = f"{label.split()[0]} skill"
    return FieldGroup(
        label,
        DropDown(picked, label, options),
        When(function, lambda: not listed(), Text(function / "name", f"{label} name")),
        *(_slot(function / "skills", noun, n, lambda: FUNCTION_RANKS - len(listed())) for n in range(FUNCTION_RANKS)),
    )


def _slot(skills: Place, noun: str, slot: int, room: Callable[[], int]) -> QWidget:
    """Make the control for one rank of a list of skills. The next appears once this one is filled."""
    place = skills.via(
        lambda skill: skills.holding(editing.with_slot(skills.value, slot, skill)),
        lambda: skills.value[slot] if slot < len(skills.value) else "",
    )
    options = skill_options(skills, Pickable("", "None"), Pickable(MANEUVER, "Maneuver, for its own form"))
    shown = DropDown(place, f"{noun} {slot + 1}", options)
    return When(skills, lambda: place.value or (slot == len(skills.value) and slot < room()), shown)
