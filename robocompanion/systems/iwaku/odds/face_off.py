"""How a function does against an opponent, for the editor to show."""

from dataclasses import replace

from robocompanion.core.rules.questions import Forecast
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Unit
from robocompanion.core.words import percent
from robocompanion.systems.iwaku.battle.build import Stance, Use
from robocompanion.systems.iwaku.battle.building import build
from robocompanion.systems.iwaku.battle.state import IwakuBattle, Robot
from robocompanion.systems.iwaku.odds import classic, forecasts
from robocompanion.systems.iwaku.odds.matchups import aimed, prospect
from robocompanion.systems.iwaku.odds.values import attacks
from robocompanion.systems.iwaku.sheets.editions import CLASSIC, edition
from robocompanion.systems.iwaku.sheets.models import Function, FunctionKind, Mecha, Pilot

REFERENCE_OPPONENT: Unit = (
    Pilot(name="Reference trooper", offensive=5, defensive=4),
    Mecha(
        name="Reference frame",
        armor=9,
        functions=(
            Function(kind=FunctionKind.OFFENSE, name="Rifle", rank=4, basic=True),
            Function(kind=FunctionKind.DEFENSE, name="Plating", rank=3, basic=True),
        ),
    ),
)


def reference_opponent(rules: Rules) -> Unit:
    return classic.REFERENCE_OPPONENT if edition(rules) is CLASSIC else REFERENCE_OPPONENT


def face_off(unit: Unit, opponent: Unit, rules: Rules) -> IwakuBattle:
    """Make a battle of two fresh fighters, with the morale that they start a battle on."""
    fighters = [Robot.fresh(build(each, rules)) for each in (unit, opponent)]
    for side, each in enumerate(fighters):
        each.id = each.side = side
        each.morale = each.build.pilot.starting_morale
    return IwakuBattle(units=fighters, rules=rules, sides=("", ""))


def function_forecast(unit: Unit, index: int, opponent: Unit, rules: Rules) -> Forecast | None:
    """Forecast how a function does once it can be used. Returns None for one that has no roll."""
    battle = face_off(unit, opponent, rules)
    own, enemy = battle.units
    function = next(
        (each for each in own.build.moves + own.build.defenses + own.build.counters if each.index == index), None
    )
    if function is None:
        return None
    own.morale = max(own.morale, function.written.requires.morale)
    if function.use is not Use.DEFENSE:
        patient = replace(own, armor=0, energy=0, morale=0)
        return forecasts.at_target(battle, own, function, enemy if function.use is Use.ATTACK else patient)
    stance = Stance.COUNTER if function in own.build.plain_defenses else Stance.EXTRA_DIE
    strikes = [prospect(aimed(enemy, weapon, own), own, function, stance).odds for weapon in attacks(enemy)]
    if not strikes:
        return None
    odds = max(strikes, key=lambda each: each.mean)
    return Forecast((("stops", percent(1 - odds.hit)), ("takes", f"{odds.mean:.1f}")), odds.damage, "damage taken")
