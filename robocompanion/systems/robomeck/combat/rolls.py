"""The d20: attack rolls, checks against a DC, and the points that overturn them."""

from collections.abc import Sequence

from robocompanion.core.rules.events import GaugeChange, Score
from robocompanion.core.rules.table import Table, Terms
from robocompanion.core.sums import Part
from robocompanion.systems.robomeck.battle.state import Craft
from robocompanion.systems.robomeck.combat import log
from robocompanion.systems.robomeck.questions.fate import Fate, Point, Stake


def _attack_terms(unit: Craft, target: Craft) -> Terms:
    adds = unit.build.attack + unit.attack_modifiers + unit.bonus_parts
    armor = f"the {'MAC' if target.build.mecka else 'AC'} of {target.name}"
    about, goal = f"It must reach {armor}", f"to reach {armor}"
    return Terms(about, adds, needed=target.mac, goal=goal, pass_or_fail=True, against=[target])


def _check_terms(unit: Craft, parts: Sequence[Part], dc: int, *, against: Sequence[Craft], graded: bool) -> Terms:
    adds = (*parts, *unit.bonus_parts)
    return Terms("It must reach the DC", adds, needed=dc, pass_or_fail=not graded, against=against)


def attack_roll(table: Table, unit: Craft, function: str, target: Craft, label: str = "an attack") -> bool:
    table.expect(_attack_terms, unit, target)
    face = table.roll(unit, label, 1, 20, why=unit.build.attack + unit.attack_modifiers)[0]
    score = Score(unit.id, face, unit.build.attack + unit.attack_modifiers + unit.spend_bonus(), target.mac)
    table.note(log.attack_rolled, unit, function, target, score)
    return score.passes


def check(
    table: Table,
    unit: Craft,
    label: str,
    parts: Sequence[Part],
    dc: int,
    *,
    stake: Stake | None = Stake.CHECK,
    secret: bool = False,
    against: Sequence[Craft] = (),
    graded: bool = False,
) -> int:
    """Roll a skill, feat or save, and return its total. In a `graded` one, more than the DC is better.

    A Fortune or Experience Point raises a failure to the DC, unless `stake` is None.
    """
    table.expect(_check_terms, unit, parts, dc, against=against, graded=graded)
    face = table.roll(unit, label, 1, 20, why=parts, secret=secret)[0]
    score = Score(unit.id, face, (*parts, *unit.spend_bonus()), dc)
    table.note(log.tested, unit, label, score, secret=secret, against=against)
    return dc if stake and not score.passes and cheat_fate(table, Fate(unit, stake, label)) else score.total


def cheat_fate(table: Table, fate: Fate) -> bool:
    unit = fate.unit
    point = table.choose(fate) if unit.fortune or unit.xp else Point.NONE
    if point is Point.NONE:
        return False
    if point is Point.FORTUNE:
        unit.fortune -= 1
        change = GaugeChange(unit.id, "fortune", unit.fortune + 1, unit.fortune)
    else:
        change = unit.gain_xp(-1)
    table.note(log.cheated_fate, unit, fate.what, change, fate.attacker, fate.weapon)
    return True
