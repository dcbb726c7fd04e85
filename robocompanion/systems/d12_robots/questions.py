"""The questions of a robot's own action, with what is legal in each."""

from dataclasses import dataclass, replace
from enum import Enum
from functools import partial
from typing import Any

from robocompanion.core.rules.questions import DECLINE_KEY, Forecast, Option, Question, chance_to
from robocompanion.core.sums import arithmetic
from robocompanion.systems.d12_robots import odds
from robocompanion.systems.d12_robots.battle.pools import (
    ROBOT_DICE,
    VEHICLE_DICE,
    attack_pool,
    skill_pool,
    why_not_repair,
    why_not_weapon,
)
from robocompanion.systems.d12_robots.battle.speed import STUCK, fastest_mode, speed_pool
from robocompanion.systems.d12_robots.battle.state import ARMS, EFFECTS, LEGS, Bot, D12RobotsBattle
from robocompanion.systems.d12_robots.sheets.skills import REPAIR, TACTICS
from robocompanion.systems.d12_robots.sheets.traits import CONNECTOR, MASTER_TACTICIAN, TRAITS


class Other(Enum):
    BREAK_AWAY = "Break away"
    COMBINE = "Combine"
    SEPARATE = "Separate"
    WAIT = "Wait"


LINK_IN = -1  # In place of a form's number.
Action = str | int | Other  # A skill to use, a form to take, or something else.


def can_plan(unit: Bot) -> bool:
    return bool(unit.rank(TACTICS)) or unit.has(MASTER_TACTICIAN)


def form_options(unit: Bot) -> list[Option[int]]:
    joined = "Joined in a connector" if unit.members else ""
    options = []
    for form in range(len(unit.build.forms) + 1):
        if form != unit.form or unit.linked:
            label = "Link out" if unit.linked and not form else f"Change to {unit.form_name(form)}"
            about = "Gunnery, but no Function skills." if form else "Function and Manipulation skills, but no Gunnery."
            options.append(
                Option(form, label, f"{VEHICLE_DICE if form else ROBOT_DICE} dice", about=about, why_not=joined)
            )
    about = "Use a vehicle that was fitted for it like an alternate form. The referee says if there is one."
    why_not = joined or ("Only from robot form" if unit.as_vehicle else "")
    return [
        *options,
        Option(LINK_IN, "Link in", f"{VEHICLE_DICE} dice", about=about, why_not=why_not, group="More", minor=True),
    ]


def repair_option(unit: Bot, patient: Bot) -> Option[Bot]:
    why_not = why_not_repair(unit) or ("" if patient.damage else "Not damaged")
    forecast = partial(odds.forecast, odds.repair_odds(unit, patient), "success", "repair")
    unsure = not (patient.revealed or why_not_repair(unit))  # Whether it is damaged.
    return Option(patient, patient.name, why_not=why_not, unit=patient, forecast=forecast, why_not_is_secret=unsure)


def _next_attack(unit: Bot) -> str:
    pool = odds.best_weapon(unit)
    return f"{pool.label} {pool.note}" if pool else "No attack in this form"


def _naming_target(forecast: Forecast, target: Bot, among: int) -> Forecast:
    """Add to a forecast whom it is for, if there are several to pick from."""
    return replace(forecast, figures=(*forecast.figures, ("best target", target.name))) if among > 1 else forecast


@dataclass(slots=True)
class Move(Question[Action]):
    """Asks what a robot does with its action."""

    unit: Bot
    battle: D12RobotsBattle
    aims = True

    def prompt(self) -> str:
        return f"What does {self.unit.name} do?"

    def options(self) -> list[Option[Action]]:
        unit = self.unit
        if not self.battle.enemies(unit):
            return []  # The referee has hidden the last enemy.
        options = [self._attack(weapon) for weapon in unit.weapons]
        options += map(self._form, form_options(unit))
        options += [self._repair()] if unit.rank(REPAIR) else []
        options += [self._plan()] if can_plan(unit) else []
        options += [self._break_away(), *([self._connector()] if unit.has(CONNECTOR) else [])]
        return [*options, Option(Other.WAIT, Other.WAIT.value, about="Do nothing this round.", group="More", idle=True)]

    def _attack(self, weapon: str) -> Option[Action]:
        unit, enemies = self.unit, self.battle.enemies(self.unit)

        def forecast() -> Forecast:
            target = max(enemies, key=lambda each: odds.mean(odds.damage_odds(unit, weapon, each)))
            return _naming_target(odds.attack_forecast(unit, weapon, target), target, len(enemies))

        pool = attack_pool(unit, weapon)
        about = f"Against Evade: each net hit is 1 damage. Dice: {arithmetic(pool.why)}."
        return Option(weapon, weapon, pool.note, about=about, why_not=why_not_weapon(unit, weapon), forecast=forecast)

    def _form(self, option: Option[Any]) -> Option[Action]:
        def forecast() -> Forecast | None:
            vehicle = option.value != 0
            best = odds.best_attack(self.battle, self.unit, vehicle)
            if best is None:
                return Forecast((("then", "no attack"),))
            then = odds.attack_forecast(self.unit, best.weapon, best.target, vehicle)
            return replace(then, figures=(("then", best.weapon), *then.figures))

        free = self.battle.rules["changing-form"] == "free"
        why_not = option.why_not or ("Has already changed form this round" if free and self.unit.changed else "")
        return replace(option, note=option.note + (", free" if free else ""), why_not=why_not, forecast=forecast)

    def _repair(self) -> Option[Action]:
        unit = self.unit
        patients = [each for each in self.battle.standing[unit.side] if each.damage]

        def forecast() -> Forecast | None:
            if not patients:
                return None
            patient = max(patients, key=lambda each: odds.mean(odds.repair_odds(unit, each)))
            mended = odds.forecast(odds.repair_odds(unit, patient), "success", "repair")
            return _naming_target(mended, patient, len(patients))

        why_not = why_not_repair(unit) or ("" if patients else "Nobody on its side is damaged")
        about = "Against 5 dice of the patient’s Power. Each net hit mends 1 damage."
        return Option(REPAIR, REPAIR, skill_pool(unit, REPAIR).note, about=about, why_not=why_not, forecast=forecast)

    def _plan(self) -> Option[Action]:
        about = "Against the enemy’s best tactician. The net hits are added to an ally’s next attack, or its own."
        forecast = partial(odds.forecast, odds.plan_odds(self.battle, self.unit), "success", "hits")
        return Option(TACTICS, TACTICS, skill_pool(self.unit, TACTICS).note, about, forecast=forecast)

    def _break_away(self) -> Option[Action]:
        battle, unit = self.battle, self.unit

        def forecast() -> Forecast:
            worst = min(odds.escape_chance(battle, unit, each) for each in battle.enemies(unit))
            return chance_to("escape", worst)

        mode = fastest_mode(battle, unit)
        note = speed_pool(battle, unit, mode).note if mode else ""
        about = "It leaves the fight if it is faster than whoever gives chase. The odds are against the fastest."
        label, why_not = Other.BREAK_AWAY.value, "" if mode else STUCK
        return Option(Other.BREAK_AWAY, label, note, about=about, why_not=why_not, group="More", forecast=forecast)

    def _connector(self) -> Option[Action]:
        if self.unit.members:
            return Option(Other.SEPARATE, Other.SEPARATE.value, about="The connector comes apart.", group="More")
        why_not = "" if self.battle.partners(self.unit) else "Too few Connectors of a size on its side"
        return Option(Other.COMBINE, Other.COMBINE.value, about=TRAITS[CONNECTOR].about, why_not=why_not, group="More")


@dataclass(slots=True)
class Target(Question[Bot]):
    """Asks whom a robot attacks, repairs or plans for."""

    unit: Bot
    battle: D12RobotsBattle
    skill: str

    @property
    def aims(self) -> bool:
        return self.skill not in (REPAIR, TACTICS)

    def prompt(self) -> str:
        if self.skill == TACTICS:
            return f"Whose next attack does {self.unit.name} plan?"
        return f"Who does {self.unit.name} " + ("repair?" if self.skill == REPAIR else f"attack with {self.skill}?")

    def options(self) -> list[Option[Bot]]:
        battle, unit, skill = self.battle, self.unit, self.skill
        if skill == REPAIR:
            return [repair_option(unit, each) for each in battle.standing[unit.side]]
        if skill == TACTICS:
            allies = battle.standing[unit.side] if battle.enemies(unit) else []
            return [Option(each, each.name, _next_attack(each), unit=each) for each in allies]
        why_not, forecast = why_not_weapon(unit, skill), partial(odds.attack_forecast, unit, skill)
        return [
            Option(each, each.name, why_not=why_not, unit=each, forecast=partial(forecast, each))
            for each in battle.enemies(unit)
        ]


@dataclass(slots=True)
class Pursuer(Question[Bot | None]):
    """Asks the side that a robot is running from who gives chase."""

    unit: Bot
    battle: D12RobotsBattle
    runner: Bot

    def prompt(self) -> str:
        return f"{self.runner.name} makes a run for it. Who gives chase?"

    def options(self) -> list[Option[Bot | None]]:
        battle = self.battle

        def option(pursuer: Bot) -> Option[Bot | None]:
            mode = fastest_mode(battle, pursuer)
            caught = partial(chance_to, "catch", 1 - odds.escape_chance(battle, self.runner, pursuer))
            why_not = "" if mode else STUCK
            return Option(pursuer, pursuer.name, mode or "", why_not=why_not, unit=pursuer, forecast=caught)

        return [*map(option, battle.in_sight[self.unit.side]), Option(None, "Let it go", key=DECLINE_KEY)]


@dataclass(slots=True)
class Shed(Question[str]):
    """Asks which limb a robot loses in place of damage. The answer "" takes the damage."""

    unit: Bot
    damage: int
    attacker: Bot

    def prompt(self) -> str:
        return f"{self.attacker.name} hits for {self.damage} damage. Does {self.unit.name} lose a limb instead?"

    def options(self) -> list[Option[str]]:
        fatal = "Puts it out" if self.damage >= self.unit.integrity and not self.unit.indestructible else ""
        stops = f"Stops {self.unit.limb_stops(self.damage)}"
        limbs = [
            Option(limb, limb.replace("Lost", "Lose"), f"{stops}, and {_limb_cost(self.unit, limb)}", EFFECTS[limb])
            for limb in self.unit.spare_limbs
        ]
        return [Option("", f"Take {self.damage} damage", fatal, key=DECLINE_KEY), *limbs]


def _limb_cost(unit: Bot, limb: str) -> str:
    for pair, use in ((ARMS, "attack"), (LEGS, "defense")):
        if limb in pair:
            return f"leaves it no {use}" if unit.lost(pair) else f"hampers its {use}"
    return "hampers every skill"
