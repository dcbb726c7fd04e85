"""Multi-Lock missile combat behind the game protocol."""

from collections.abc import Mapping
from functools import cached_property

from robocompanion.core.game import Game, TextFormat
from robocompanion.core.game.description import Description
from robocompanion.core.game.editing import Editing
from robocompanion.core.rules.combat import AnyCombat
from robocompanion.core.rules.questions import Tactics
from robocompanion.core.sheets.cues import Cues
from robocompanion.core.sheets.generator import Generator
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.review import Review
from robocompanion.core.sheets.sheet import Section, Sheet, SheetKind, Unit
from robocompanion.systems.multi_lock.house_rules import HOUSE_RULES
from robocompanion.systems.multi_lock.review.describe import describe
from robocompanion.systems.multi_lock.review.reference import reference
from robocompanion.systems.multi_lock.review.review import review
from robocompanion.systems.multi_lock.sheets.cues import cues
from robocompanion.systems.multi_lock.sheets.models import Gun, Mecha, as_mecha


class MultiLockDescription(Description):
    def of(self, unit: Unit, rules: Rules) -> list[list[Section]]:
        return [describe(as_mecha(sheet)) for sheet in unit]

    def reference(self, rules: Rules) -> list[Section]:
        return reference(rules)

    def paper_rules(self, unit: Unit, rules: Rules) -> list[Section]:
        return reference(rules)  # They are short enough for every sheet to carry them all.

    def cues(self, machine: Sheet) -> Cues:
        return cues(machine)

    def weapons(self, unit: Unit, rules: Rules) -> list[str]:
        mecha = as_mecha(unit[-1])
        return [*(each.name for each in mecha.guns), *(each.name for each in mecha.launchers)]


class MultiLockEditing(Editing):
    def new_unit(self, rules: Rules) -> Unit:
        return (Mecha(guns=(Gun(name="Gun Pod"),)),)


class MultiLock(Game):
    id = "multi-lock"
    title = "Multi-Lock missile combat"
    credit = "From “The Sweatshop”, a fan’s house rules for Palladium’s mecha games. The text does not name its author."
    kinds = (SheetKind("mecha", "Mecha", Mecha),)
    house_rules = HOUSE_RULES
    sample_enemies = {"Gnat Drone": 3, "Husk Pod": 2, "Hive Battery": 1, "Mantis Ace": 1}
    description = MultiLockDescription()
    editing = MultiLockEditing()

    def review(self, unit: Unit, rules: Rules) -> list[Review]:
        return [review(as_mecha(sheet)) for sheet in unit]

    @cached_property
    def combat(self) -> AnyCombat:
        from robocompanion.systems.multi_lock.combat.rules import COMBAT

        return COMBAT

    @cached_property
    def tactics(self) -> Mapping[str, Tactics]:
        from robocompanion.systems.multi_lock.tactics import TACTICS

        return TACTICS

    @cached_property
    def holding_fire(self) -> Tactics:
        from robocompanion.systems.multi_lock.tactics import HOLDING_FIRE

        return HOLDING_FIRE

    @cached_property
    def generator(self) -> Generator:
        from robocompanion.systems.multi_lock.generator import GENERATOR

        return GENERATOR

    @cached_property
    def stat_block(self) -> TextFormat:
        from robocompanion.systems.multi_lock.stat_block import BLOCK

        return BLOCK


GAME: Game = MultiLock()
