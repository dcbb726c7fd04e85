"""The game's combat rules, as the engine calls them."""

from typing import cast

from robocompanion.core.rules.cards import Card
from robocompanion.core.rules.combat import CombatRules
from robocompanion.core.rules.table import Table
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Unit
from robocompanion.systems.iwaku.battle.build import Build
from robocompanion.systems.iwaku.battle.building import build
from robocompanion.systems.iwaku.battle.state import LASTING, IwakuBattle, Robot
from robocompanion.systems.iwaku.combat import cards, turns
from robocompanion.systems.iwaku.combat.checks import CHECKS
from robocompanion.systems.iwaku.sheets.models import SELF_ONLY, AddOn, Mecha, pilot_and_mecha
from robocompanion.systems.iwaku.sheets.seishin import EFFECTS, GaugeName


class IwakuCombat(CombatRules[IwakuBattle, Robot]):
    battle_type = IwakuBattle
    fighter_type = Robot
    effects = EFFECTS
    checks = CHECKS

    def build(self, unit: Unit, rules: Rules) -> Build:
        return build(unit, rules)

    def build_for_scene(self, unit: Unit, rules: Rules) -> Build:
        """Build a unit, or a pilot on foot, who counts as having a mecha of no points."""
        _, mecha = pilot_and_mecha(unit)
        return build(unit if mecha else (*unit, Mecha(name="On foot")), rules)

    def fresh(self, build: Build) -> Robot:
        return Robot.fresh(build)

    def aids_allies(self, build: Build) -> bool:
        aids = (each.written.kind for each in build.aids)
        shields = any(AddOn.SUPPORT_DEFENSE in each.add_ons for each in build.defenses)
        return shields or any(kind not in SELF_ONLY for kind in aids)

    def start(self, battle: IwakuBattle, table: Table) -> None:
        super().start(battle, table)
        turns.begin_phase(battle, table)

    def enter(self, battle: IwakuBattle, unit: Robot, table: Table) -> None:
        turns.enter(battle, unit, table)

    def perform(self, battle: IwakuBattle, table: Table) -> bool:
        return turns.perform(battle, table)

    def next_turn(self, battle: IwakuBattle, table: Table) -> None:
        turns.next_phase(battle, table)

    def card(self, battle: IwakuBattle, unit: Robot) -> Card:
        return cards.card(battle, unit)

    def acting_side(self, battle: IwakuBattle) -> int:
        return battle.phase

    def heading(self, battle: IwakuBattle) -> str:
        return f"Turn {battle.turn}, {battle.phase_name}"

    def give_move(self, battle: IwakuBattle, unit: Robot) -> None:
        unit.moves += 0 if unit.passed and unit.moves else 1
        unit.passed = False

    def set_gauge(self, unit: Robot, key: str, value: int) -> None:
        if key == "granted":
            unit.granted = value
        else:
            gauge = cast(GaugeName, key)
            unit.add(gauge, value - unit.level(gauge))

    def add_effect(self, battle: IwakuBattle, unit: Robot, name: str) -> None:
        unit.effects[name] = battle.effects_end if name in EFFECTS else LASTING


COMBAT = IwakuCombat()
