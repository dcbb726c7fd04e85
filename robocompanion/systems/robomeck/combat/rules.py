"""The game's combat rules, as the engine calls them."""

from robocompanion.core.rules.cards import Card
from robocompanion.core.rules.initiative.rounds import InitiativeRules
from robocompanion.core.rules.table import Table
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Award, Unit
from robocompanion.systems.robomeck.battle.build import Build, build
from robocompanion.systems.robomeck.battle.state import (
    AMMUNITION,
    DEAD,
    DYING,
    EFFECTS,
    FULL_COVER,
    PARTIAL_COVER,
    Craft,
    RobomeckBattle,
)
from robocompanion.systems.robomeck.combat import cards, turns
from robocompanion.systems.robomeck.combat.checks import appeals, fortune, recovery, referee, skills
from robocompanion.systems.robomeck.sheets.models import Pilot


class RobomeckCombat(InitiativeRules[RobomeckBattle, Craft]):
    battle_type = RobomeckBattle
    fighter_type = Craft
    checks = appeals.CHECKS + skills.CHECKS + recovery.CHECKS + fortune.CHECKS + referee.CHECKS
    effects = EFFECTS
    bonus_name = "bonus"

    def build(self, unit: Unit, rules: Rules) -> Build:
        return build(unit, rules)

    def fresh(self, build: Build) -> Craft:
        return Craft(
            build=build,
            mhp=build.mecka.mhp if build.mecka else 0,
            hp=build.hp,
            fortune=build.fortune,
            xp=build.xp,
            had_outrageous_fortune=build.pilot.had_outrageous_fortune,
        )

    def enter(self, battle: RobomeckBattle, unit: Craft, table: Table) -> None:
        """Give a unit that arrives in the middle of a round the last move in it."""
        if battle.ordered == battle.turn and not unit.actions:
            self.give_move(battle, unit)

    def perform(self, battle: RobomeckBattle, table: Table) -> bool:
        return turns.perform(battle, table)

    def next_turn(self, battle: RobomeckBattle, table: Table) -> None:
        for unit in battle.units:
            unit.actions = 0
        battle.next_turn(table)

    def card(self, battle: RobomeckBattle, unit: Craft) -> Card:
        return cards.card(battle, unit)

    def set_gauge(self, unit: Craft, key: str, value: int) -> None:
        if key.startswith(AMMUNITION):
            for weapon in unit.build.weapons:
                if weapon.ammunition and key == f"{AMMUNITION}{weapon.index}":
                    unit.used[weapon.index] = max(0, weapon.ammunition - value)
            return
        if value and ((key == "mhp" and not unit.mhp) or (key == "hp" and not (unit.hp or unit.build.mecka))):
            # The referee has undone its end.
            unit.hp, unit.fate = unit.build.hp if unit.fate == DEAD else unit.hp, ""
        if key == "hp" and value:
            unit.effects.pop(DYING, None)
        match key:
            case "mhp":
                unit.mhp = value
            case "hp":
                unit.hp = value
            case "fortune":
                unit.fortune = value
            case "xp":
                unit.xp = value

    def add_effect(self, battle: RobomeckBattle, unit: Craft, name: str) -> None:
        if name in (PARTIAL_COVER, FULL_COVER):
            unit.lose_cover()
        unit.effects[name] = 0

    def sheets_after(self, unit: Craft, sheets: Unit) -> Unit:
        awards = [Award(points=points, reason=reason) for points, reason in unit.awards]
        if rest := unit.xp - unit.build.xp - sum(award.points for award in awards):
            awards.append(Award(points=rest, reason="Spent in play" if rest < 0 else "From the referee"))

        def after(pilot: Pilot) -> Pilot:
            return pilot.but(awards=(*pilot.awards, *awards), had_outrageous_fortune=unit.had_outrageous_fortune)

        return tuple(
            after(sheet) if isinstance(sheet, Pilot) and sheet.role == "character" else sheet for sheet in sheets
        )


COMBAT = RobomeckCombat()
