"""Controls that traits, functions and modifications have in common."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from robocompanion.systems.iwaku.sheets.models import Function, Mecha, name_key
from robocompanion.ui.editors.parts import FieldNote, Fold, Pickable, Picks, Place, Seldom, Stepper, Text
from robocompanion.ui.widgets.layouts import FlowLayout, boxed


def kind_and_rank(function: Function) -> str:
    return f"{function.kind.title()} {function.rank}"


def function_picks(at: Place, offered: Callable[[int], bool] = lambda index: True) -> Picks:
    """Makes the tiles that link to the functions of the unit's mecha."""

    def options() -> list[Pickable]:
        mecha = at.draft.sheets.get("mecha")
        functions = mecha.functions if isinstance(mecha, Mecha) else ()
        named = (each for index, each in enumerate(functions) if each.name and offered(index))
        return [Pickable(each.name, each.name, kind_and_rank(each)) for each in named]

    return Picks(at, options, stray="Not a function of this mecha. Click to remove the link.", key=name_key)


def requirements(at: Place, about: Callable[[], str] = str) -> Fold:
    custom, discount = at / "custom", at / "discount"

    def build() -> list[QWidget]:
        amounts = (
            Stepper(at / "morale", "Morale needed", "At least, to use it.", compact=True),
            Stepper(at / "energy", "Energy used", "Paid at each use.", compact=True),
            Stepper(at / "armor", "Armor used", "Paid at each use.", compact=True),
        )
        return [
            FieldNote(at, lambda: f"Each one lowers the price. {about()}"),
            boxed(FlowLayout(*amounts, spacing=14)),
            Text(custom, "Other", placeholder="The referee’s condition, such as “only in space”"),
            Seldom(
                at,
                lambda: custom.value or discount.value,
                lambda: Stepper(discount, "Discount", "The points that the referee gives back for it."),
            ),
        ]

    return Fold(at, "Requirements", lambda: at.value.short or "None. Each would lower the price", build)
