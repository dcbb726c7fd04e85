"""The Robot tab."""

from PySide6.QtWidgets import QWidget

from robocompanion.systems.d12_robots.review.describe import priority_text, speed_text
from robocompanion.systems.d12_robots.sheets import editing
from robocompanion.systems.d12_robots.sheets.creation import BASIC_OS
from robocompanion.systems.d12_robots.sheets.models import LETTERS, Form, Priority
from robocompanion.systems.d12_robots.sheets.terrain import VEHICLE_MODES
from robocompanion.systems.d12_robots.sheets.traits import TRIPLE_CHANGER, Faction
from robocompanion.ui.editors.games.d12_robots.shared import creation_of
from robocompanion.ui.editors.parts import (
    DropDown,
    FieldGroup,
    Fold,
    Pickable,
    Picks,
    Place,
    Text,
    Toggle,
    When,
    dotted,
)


def robot_tab(at: Place) -> list[QWidget]:
    faction = (at / "faction").via(lambda faction: editing.with_faction(creation_of(at), faction))
    factions = [Pickable(each, each, f"Its basic OS gives a rank in {', '.join(BASIC_OS[each])}.") for each in Faction]
    about = "Each letter is used once: picking one swaps it. Size and form count only for some advantages."
    second = at / "second_form"
    return [
        FieldGroup(
            "Identity", DropDown(faction, "Faction", factions), Text(at / "size", "Size", placeholder="In your words")
        ),
        FieldGroup("Priorities", *(_priority(at, priority) for priority in Priority), about=about),
        _form(at / "form", "Alternate form"),
        When(at, lambda: at.sheet.has(TRIPLE_CHANGER) or second.value != Form(), _form(second, "Second form")),
    ]


def _priority(at: Place, priority: Priority) -> QWidget:
    place = (at / "priorities" / priority.field).via(lambda letter: editing.with_priority(at.sheet, priority, letter))

    def options() -> list[Pickable]:
        if priority in (Priority.SIZE, Priority.FORM):
            return [Pickable(each, each) for each in LETTERS]
        return [Pickable(each, f"{each}: {priority_text(creation_of(at), priority, each).lower()}") for each in LETTERS]

    def moved() -> str:
        letter = at.sheet.letter(priority)
        return "" if letter == place.value else f"Its traits make this {letter}."

    return DropDown(place, f"{creation_of(at).tables.priority_names[priority]} priority", options, moved)


def _form(form: Place, label: str) -> Fold:
    def build() -> list[QWidget]:
        modes = [Pickable(mode, mode, f"Speed: {speed_text(mode)}") for mode in VEHICLE_MODES]
        return [
            Text(form / "name", f"{label} name", placeholder="What it turns into"),
            Picks(form / "modes", modes, priced=False),
            Toggle(form / "tool", "Manipulation tool", "It can make Manipulation checks in this form."),
        ]

    about = "It rolls 7 dice in this form. Tick each way that it moves, or none if it is no vehicle."
    return Fold(
        form, label, lambda: dotted(form.value.name, *form.value.modes, empty="What it turns into"), build, about
    )
