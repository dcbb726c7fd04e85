"""The Mecha tab."""

from PySide6.QtWidgets import QWidget

from robocompanion.systems.iwaku.sheets import editing
from robocompanion.systems.iwaku.sheets.costs import ARMOR
from robocompanion.systems.iwaku.sheets.editions import edition
from robocompanion.systems.iwaku.sheets.models import Modification
from robocompanion.ui.editors.games.iwaku.odds import Loadout
from robocompanion.ui.editors.games.iwaku.shared import function_picks
from robocompanion.ui.editors.parts import (
    FieldGroup,
    Fold,
    ItemList,
    Pickable,
    Place,
    Stepper,
    Text,
    Toggle,
    When,
    dotted,
)


def mecha_tab(at: Place) -> list[QWidget]:
    rules = at.draft.rules
    energy, stored = edition(rules).energy, at / "energy"
    frame: list[QWidget] = [
        Stepper(
            at / "armor",
            "Armor",
            f"The damage that it can take: at 0 it is destroyed. A point buys {ARMOR.size}.",
            step=ARMOR.size,
            low=ARMOR.start,
        ),
        Stepper(
            stored.via(stored.holding, lambda: max(stored.value, energy.start)),  # A sheet may leave the start unsaid.
            "Energy",
            f"Pays for functions that use energy, which are cheaper for it. A point buys {energy.size}.",
            step=energy.size,
            low=energy.start,
        ),
    ]
    if edition(rules).droppable_basic:
        dropped = (at / "no_passive_defense").via(lambda drop: editing.with_basic_dropped(at.sheet, drop, rules))
        frame.append(Toggle(dropped, "No Passive Defense", "Outside Total Defense, every attack on it then does 2."))
    return [FieldGroup("Frame", *frame), Loadout(at), _modifications(at / "modifications")]


def _modifications(at: Place) -> Fold:
    def build() -> list[QWidget]:
        modifications = ItemList(
            at,
            "modification",
            _modification,
            [Pickable(Modification(name="Modification"), "Modification")],
            about="Anything that the rules lack, at a price agreed with the referee.",
            summary=lambda each: dotted(f"+{each.dice}" if each.dice else "", *each.links),
        )
        return [modifications]

    return Fold(at, "Modifications", lambda: dotted(*(each.name for each in at.value), empty="None"), build)


def _modification(item: Place) -> list[QWidget]:
    return [
        Text(item / "name", "Name"),
        Stepper(item / "price", "Price", "As the referee sets it. A drawback can give points back."),
        Stepper(item / "dice", "Dice", "Added to each function that it is linked to."),
        When(item, lambda: item.value.dice or item.value.links, function_picks(item / "links")),
    ]
