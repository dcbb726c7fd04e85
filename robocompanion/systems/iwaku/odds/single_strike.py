"""The odds of one strike between fresh units, picked out by names."""

from collections.abc import Sequence
from difflib import get_close_matches
from typing import TypeVar

from robocompanion.core.errors import UserError
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Unit
from robocompanion.stat_blocks import key
from robocompanion.systems.iwaku.battle.build import Stance, UsableFunction
from robocompanion.systems.iwaku.battle.seishin_use import gain, granted
from robocompanion.systems.iwaku.battle.state import Robot
from robocompanion.systems.iwaku.odds.face_off import face_off
from robocompanion.systems.iwaku.odds.matchups import aimed, prospect
from robocompanion.systems.iwaku.odds.strikes import Odds
from robocompanion.systems.iwaku.sheets.models import name_key
from robocompanion.systems.iwaku.sheets.seishin import SEISHIN, Seishin

Named = TypeVar("Named", UsableFunction, Seishin)


def _named(name: str, among: Sequence[Named], missing: str) -> Named:
    known = {key(each.name): each for each in among}
    found = next((each for each in among if name_key(each.name) == name_key(name)), known.get(key(name)))
    if found is None:
        close = [known[each] for each in get_close_matches(key(name), known)] or among
        raise UserError(f"{missing} called “{name}”. Did you mean {' or '.join(each.name for each in close)}?")
    return found


def _activate(unit: Robot, other: Robot, names: Sequence[str]) -> None:
    """Put these seishin in effect on the unit, whether it has them or an ally gave them."""
    for seishin in (_named(name, list(SEISHIN.values()), "There is no seishin") for name in names):
        _, effects = granted(unit, seishin, other)
        unit.effects |= dict.fromkeys(effects, 0)
        if seishin.fills and seishin.fills.gauge == "morale":
            unit.morale += gain(seishin, unit)


def single_strike(
    units: tuple[Unit, Unit],
    rules: Rules,
    *,
    function: str,
    defense: str,
    reaction: str,
    seishin: Sequence[str],
    defender_seishin: Sequence[str],
) -> tuple[Odds, str]:
    """Return the odds, given that the strike is made, and the gauge that it takes from."""
    attacker, defender = face_off(*units, rules).units
    weapon = _named(function, attacker.build.attacks, f"{attacker.build.mecha.name} has no attack")
    guard = _named(defense, defender.build.defenses, f"{defender.build.mecha.name} has no defense")
    _activate(attacker, defender, seishin)
    _activate(defender, attacker, defender_seishin)
    return prospect(aimed(attacker, weapon, defender), defender, guard, Stance(reaction)).odds, weapon.gauge
