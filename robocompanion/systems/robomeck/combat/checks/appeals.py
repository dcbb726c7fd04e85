"""Appeals to an NPC. No Fortune or Experience Point can change one."""

from functools import partial

from robocompanion.core.rules.checks import Check
from robocompanion.core.rules.events import Facts
from robocompanion.core.rules.questions import Option, Pick, Setting, chance_to
from robocompanion.core.rules.table import Table, Terms
from robocompanion.core.sums import total
from robocompanion.systems.robomeck.battle.dice import HARD, chance
from robocompanion.systems.robomeck.battle.state import Craft, RobomeckBattle
from robocompanion.systems.robomeck.combat import log
from robocompanion.systems.robomeck.combat.checks.asking import ask, ask_dc, success
from robocompanion.systems.robomeck.combat.rolls import check
from robocompanion.systems.robomeck.sheets.pilot import APPEALS, ability_part, appeal, graded

_MOODS = {12: "sympathetic", 14: "mixed feelings", 16: "mixed feelings", 18: "cold, hostile or senior"}
_OUTCOMES = {
    (True, True): "succeeds",
    (True, False): "succeeds, but with complications",
    (False, True): "fails, but with a chance to make up for it",
    (False, False): "fails",
}


def _appeal(name: str, battle: RobomeckBattle, unit: Craft, table: Table) -> None:
    parts, label, secret = appeal(unit.build.pilot, name), f"the {name} Appeal", False

    def toggle() -> None:
        nonlocal secret
        secret = not secret

    def switches() -> list[Setting]:
        return [Setting("Keep the result secret", "Referee", toggle, secret, "An NPC may only pretend to be won.")]

    dc = ask_dc(table, unit, f"{name} Appeal", parts, notes=_MOODS, switches=switches)
    first = second = check(table, unit, label, parts, dc, stake=None, secret=secret) >= dc

    def offer() -> list[Option[bool]]:
        about = "For a moment that matters. A different result shades the first."
        return [
            Option(False, "Let it stand"),
            Option(True, "Roll again to confirm", about=about, forecast=success(unit, parts, dc)),
        ]

    if table.choose(Pick(unit, "Does the referee call for a second roll?", offer)):
        second = check(table, unit, "the confirming roll", parts, dc, stake=None, secret=secret) >= dc
    outcome = _OUTCOMES[first, second]
    facts = Facts(how="passed", tone="good") if first else Facts(how="failed", tone="miss")
    table.note(log.APPEALED, unit, label, outcome, **(facts | Facts(secrecy="referee" if secret else "open")))


def _pity(battle: RobomeckBattle, unit: Craft, table: Table) -> None:
    """Make a Pity Appeal, which works if the NPC fails a Will save."""
    pilot = unit.build.pilot
    weak = graded(pilot, "Sub-Normal")
    will = table.number(unit, "What is the NPC’s bonus to Will saves?", -10, 20, 2) if weak else 0
    saves = {ability.title(): [("NPC’s Will", will), ability_part(pilot, ability)] for ability in weak}

    def offer() -> list[Option[str]]:
        options = [
            Option(name, name, forecast=partial(chance_to, "moved", 1 - chance(total(saves[name]), HARD)))
            for name in saves
        ]
        return options or [Option("", "Pity Appeal", why_not="A Pity Appeal needs a Sub-Normal ability")]

    ability = ask(table, unit, f"Which weakness does {unit.name} show?", offer)
    table.expect(Terms, adds=saves[ability], needed=HARD, goal="to be unmoved")
    result = table.roll(unit, "the NPC’s Will save", 1, 20, why=saves[ability])[0] + total(saves[ability])
    table.note(log.pitied, unit, result, HARD)


CHECKS = (
    *(Check(f"{name} Appeal", about, partial(_appeal, name), "Appeals") for name, (_, about) in APPEALS.items()),
    Check("Pity Appeal", "A Sub-Normal ability moves an NPC who fails a DC 12 Will save.", _pity, "Appeals"),
)
