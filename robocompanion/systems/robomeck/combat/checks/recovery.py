"""The checks for a pilot's wounds: taking them, and getting over them."""

from robocompanion.core.rules.checks import Check
from robocompanion.core.rules.events import GaugeChange
from robocompanion.core.rules.questions import Option
from robocompanion.core.rules.table import Table
from robocompanion.systems.robomeck.battle.dice import HARD, VERY_HARD
from robocompanion.systems.robomeck.battle.state import DYING, Craft, RobomeckBattle
from robocompanion.systems.robomeck.combat import log
from robocompanion.systems.robomeck.combat.checks.asking import ask, confirm, success
from robocompanion.systems.robomeck.combat.destruction import roll_to_eject
from robocompanion.systems.robomeck.combat.rolls import cheat_fate, check
from robocompanion.systems.robomeck.combat.wounds import die, face_death, pull_through, suffer_wound
from robocompanion.systems.robomeck.questions.fate import Fate, Stake
from robocompanion.systems.robomeck.sheets.models import Medicine
from robocompanion.systems.robomeck.sheets.pilot import pilot_check, save

_MOST_DAMAGE = 999
_HELP: dict[Medicine, str] = {
    "First Aid": "First Aid",
    "medic-trained": "Someone medic-trained",
    "professional": "A medic or doctor",
}
_STABILIZE_DC: dict[Medicine, int] = {"First Aid": VERY_HARD, "medic-trained": HARD}
TURN, HOUR, NIGHT, DAY = range(4)


def _set_hp(unit: Craft, hp: int, cause: str, table: Table, *others: GaugeChange) -> None:
    before, unit.hp = unit.hp, hp
    table.note(log.hp_changed, unit, cause, GaugeChange(unit.id, "hp", before, hp), *others)


def _wound(battle: RobomeckBattle, unit: Craft, table: Table) -> None:
    damage = table.number(unit, f"How much damage does {unit.name} take in person? 0 cancels.", 0, _MOST_DAMAGE, 0)
    if not damage or cheat_fate(table, Fate(unit, Stake.HIT, "a wound", damage)):
        return
    hp = (unit.hp or unit.effects.get(DYING, 0)) - damage
    _set_hp(unit, max(0, hp), f"takes {damage} damage in person", table)
    suffer_wound(battle, unit, hp, table)


def _who_has(battle: RobomeckBattle, unit: Craft, medicine: Medicine) -> str:
    allies = battle.in_sight[unit.side]
    return ", ".join(ally.name for ally in allies if ally.hp and ally.build.pilot.medicine == medicine)


def _stabilize(battle: RobomeckBattle, unit: Craft, table: Table) -> None:
    fortitude, why_not = save(unit.build.pilot, "Fortitude"), "" if DYING in unit.effects else "Not dying"

    def offer() -> list[Option[Medicine]]:
        options = [Option(each, label, _who_has(battle, unit, each), why_not=why_not) for each, label in _HELP.items()]
        for option in options:
            dc = _STABILIZE_DC.get(option.value)
            option.about = f"A DC {dc} Fortitude save, or death." if dc else "No roll is needed."
            option.forecast = success(unit, fortitude, dc) if dc else None
        about = "Only a Fortune or Experience Point saves them."
        return [*options, Option("untrained", "Nobody, for a whole turn", about=about, why_not=why_not)]

    helper = ask(table, unit, f"Who tends {unit.name}?", offer)
    if helper == "untrained":
        face_death(battle, unit, Fate(unit, Stake.LIFE, "untended wounds"), table)
    else:
        dc = _STABILIZE_DC.get(helper)
        if dc is None or check(table, unit, "a Fortitude save to live", fortitude, dc, stake=Stake.LIFE) >= dc:
            pull_through(unit, table)
        else:
            die(battle, unit, table)


def _why_not_heal(unit: Craft, halfway: bool) -> str:
    if unit.dead or not unit.hp:
        return "Dead" if unit.dead else "Needs at least 1 hp"
    if unit.hp >= unit.build.hp:
        return "Not wounded"
    return "These wounds have already had first aid or a rest" if halfway and unit.tended else ""


def _half_healed(unit: Craft) -> int:
    return unit.hp + (unit.build.hp - unit.hp) // 2


def _treat(battle: RobomeckBattle, unit: Craft, table: Table) -> None:
    def offer() -> list[Option[Medicine]]:
        options = []
        for each, label in _HELP.items():
            halfway = each != "professional"
            about = "Half of the lost hp now, and the rest after 8 hours." if halfway else "All of the lost hp."
            options.append(Option(each, label, _who_has(battle, unit, each), about, _why_not_heal(unit, halfway)))
        return options

    helper = ask(table, unit, f"Who treats {unit.name}, within a turn of the wound?", offer)
    unit.tended = "aid"
    _set_hp(unit, unit.build.hp if helper == "professional" else _half_healed(unit), "is treated", table)


def _recover(battle: RobomeckBattle, unit: Craft, table: Table) -> None:
    fortitude = save(unit.build.pilot, "Fortitude")
    confirm(table, unit, "natural recovery", fortitude, HARD, why_not=_why_not_heal(unit, halfway=True))
    unit.tended = "rest"
    if check(table, unit, "a Fortitude save to recover", fortitude, HARD) >= HARD:
        _set_hp(unit, _half_healed(unit), "shakes off half of the wounds", table)


def _rest(battle: RobomeckBattle, unit: Craft, table: Table) -> None:
    def offer() -> list[Option[int]]:
        why_not = "Dead" if unit.dead else "Dying, and must be stabilized first" if DYING in unit.effects else ""
        spans = {
            "A turn": "Fortune Points come back.",
            "An hour": "Someone at 0 hp also wakes, with 1 hp.",
            "8 hours": "Wounds that had first aid also heal.",
            "A day": "All wounds heal.",
        }
        return [Option(span, label, about=about, why_not=why_not) for span, (label, about) in enumerate(spans.items())]

    span = ask(table, unit, f"How long does {unit.name} rest?", offer)
    fortune, unit.fortune = GaugeChange(unit.id, "fortune", unit.fortune, unit.build.fortune), unit.build.fortune
    healed = span == DAY or (span == NIGHT and unit.tended == "aid")
    hp = unit.build.hp if healed else max(unit.hp, int(span >= HOUR))
    _set_hp(unit, hp, "rests", table, *([fortune] if unit.fortune else []))


def _eject(battle: RobomeckBattle, unit: Craft, table: Table) -> None:
    why_not = "" if unit.build.mecka and unit.out == "destroyed" else "Only from a craft that is destroyed"
    confirm(table, unit, "getting out", pilot_check(unit.build.pilot), HARD, why_not=why_not)
    roll_to_eject(unit, table)


CHECKS = (
    Check("Personal damage", "At 0 hp unconscious, below it dying, and past −10 dead.", _wound, "Wounds"),
    Check("Stabilize", "Someone who is dying lives or dies within a turn.", _stabilize, "Wounds"),
    Check("Treat wounds", "First aid gives back half of the lost hp, and a doctor all.", _treat, "Wounds"),
    Check("Natural recovery", "A DC 12 Fortitude save gives back half of the lost hp.", _recover, "Wounds"),
    Check("Rest", "Fortune Points come back after a turn, and all hp after a day.", _rest, "Wounds"),
    Check("Eject", "The Pilot Check to get out, for a craft that the referee has destroyed.", _eject, "Wounds"),
)
