"""Earning Experience Points, and spending points outside any roll."""

from robocompanion.core.rules.battle import DRAW
from robocompanion.core.rules.checks import Check
from robocompanion.core.rules.questions import Option
from robocompanion.core.rules.table import Table
from robocompanion.systems.robomeck.battle.state import Craft, RobomeckBattle
from robocompanion.systems.robomeck.combat import log
from robocompanion.systems.robomeck.combat.checks.asking import ask
from robocompanion.systems.robomeck.combat.rolls import cheat_fate
from robocompanion.systems.robomeck.questions.fate import Fate, Stake

_AWARDS = {"Minor success": 1, "Moderate success": 2, "Major accomplishment": 3, "A relationship that ended": 1}


def _why_no_xp(unit: Craft) -> str:
    return "" if unit.build.pilot.role == "character" else "Only player characters have XP"


def _award(battle: RobomeckBattle, unit: Craft, table: Table) -> None:
    sizes = [Option(size, size, f"{points} XP", why_not=_why_no_xp(unit)) for size, points in _AWARDS.items()]
    size = ask(table, unit, f"What has {unit.name} earned?", sizes.copy)
    causes = [Option(cause, cause.capitalize()) for cause in ("in combat", "in a social encounter")]
    causes += [Option(f"with {each.name}", f"With {each.name}", each.goal) for each in unit.build.pilot.relationships]
    cause = ask(table, unit, "Where was it earned?", causes.copy)
    unit.awards += ((_AWARDS[size], f"{size} {cause}"),)
    table.note(log.EARNS_XP, unit, _AWARDS[size], size.lower(), cause, changes=(unit.gain_xp(_AWARDS[size]),))


def _coincidence(battle: RobomeckBattle, unit: Craft, table: Table) -> None:
    if unit.fortune or unit.xp:
        cheat_fate(table, Fate(unit, Stake.LUCK, "a Fortuitous Coincidence"))
    else:
        table.note(log.refused, unit, "", ["No point left to spend"])


def _squad(battle: RobomeckBattle, unit: Craft) -> list[Craft]:
    return [each for each in battle.units if each.side == unit.side]


def _outrageous(battle: RobomeckBattle, unit: Craft, table: Table) -> None:
    def offer() -> list[Option[str]]:
        had = any(each.had_outrageous_fortune for each in _squad(battle, unit))
        why_not = _why_no_xp(unit) or ("The group has had it this game night" if had else "")
        why_not = why_not or ("" if unit.xp else "No unspent XP")
        return [
            Option("end", "The group is saved, and the battle ends", "1 XP", why_not=why_not),
            Option("on", "Play on, with help from the referee", "1 XP", why_not=why_not),
        ]

    how = ask(table, unit, f"{unit.name} calls on Outrageous Good Fortune. What happens?", offer)
    for each in _squad(battle, unit):
        each.had_outrageous_fortune = True
    table.note(log.OUTRAGEOUS_FORTUNE, unit, "Outrageous Good Fortune", changes=(unit.gain_xp(-1),))
    if how == "end" and not battle.over:
        battle.called = DRAW


def _new_game_night(battle: RobomeckBattle, unit: Craft, table: Table) -> None:
    for each in _squad(battle, unit):
        each.had_outrageous_fortune = False
    table.note(log.NEW_GAME_NIGHT)


_GROUP = "Fortune and XP"
CHECKS = (
    Check("Award XP", "1, 2 or 3 XP, for combat or for a relationship.", _award, _GROUP),
    Check("Fortuitous Coincidence", "A point brings a small thing or a little help.", _coincidence, _GROUP),
    Check("Outrageous Good Fortune", "Once a game night, an XP saves the whole group.", _outrageous, _GROUP),
    Check("New game night", "The group may call on Outrageous Good Fortune again.", _new_game_night, _GROUP),
)
