"""Free rolls: any pool or sum of dice against a number, for what a game's own checks do not cover.

Each uses up the referee's bonus. `word` is the game's line of the log for the score.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from robocompanion.core.dice.expression import Expression
from robocompanion.core.dice.pools import MAX_POOL, reaching, success_odds
from robocompanion.core.rules.battle import Battle
from robocompanion.core.rules.checks import Asker
from robocompanion.core.rules.events import Event, Kind, Score, check_event, event
from robocompanion.core.rules.fighter import Fighter
from robocompanion.core.rules.questions import DECLINE_KEY, Forecast, Option, Pick
from robocompanion.core.rules.table import Table, Terms
from robocompanion.core.sums import Part, total
from robocompanion.core.words import percent

FREE_ROLL = "a free roll"
ScoreWording = Callable[[Any, Score], Event]


def ask_number_to_beat(table: Table, unit: Fighter, odds: Sequence[float]) -> int:
    """Ask how many successes a pool must beat. `odds` are its chances of 0, 1, 2, … successes."""
    chances = ", ".join(f"{number}: {percent(sum(odds[number + 1 :]))}" for number in range(min(len(odds), 6)))
    return table.number(unit, f"Which number must it beat? (By its dice alone, {chances})", 0, MAX_POOL, 1)


def roll_pool(
    table: Table, unit: Fighter, *, sides: int, ranks: Sequence[range], usual_dice: int, word: ScoreWording
) -> None:
    """Ask for dice, a rank and a number to beat, and roll. `ranks` are the faces that succeed, from rank 1 up."""

    def count() -> int:
        return min(max(0, dice + unit.bonus), MAX_POOL)

    dice = table.number(unit, f"How many dice does {unit.name} roll?", 1, MAX_POOL, usual_dice)
    hits = ranks[table.number(unit, "At which rank?", 1, len(ranks), 3) - 1]
    to_beat = ask_number_to_beat(table, unit, success_odds(count(), len(hits), sides))
    pool, why = count(), [("Dice", dice), *unit.spend_bonus()]
    table.expect(Terms, needed=to_beat + 1)
    successes = table.successes(unit, FREE_ROLL, pool, sides, hits, why)
    table.note(word, unit, Score(unit.id, successes, needed=to_beat + 1, successes=True))


def roll_sum(
    table: Table,
    unit: Fighter,
    dice: Expression,
    targets: Mapping[str, int | None],
    *,
    word: ScoreWording,
    label: str = FREE_ROLL,
    why: Sequence[Part] = (),
) -> None:
    """Show the odds of reaching each of the named `targets`, and roll against the one that is picked."""

    def options() -> list[Option[str]]:
        now = dice.plus(unit.bonus)
        rolls = [
            Option(name, name, str(now), forecast=partial(_forecast, now, needed)) for name, needed in targets.items()
        ]
        return [*rolls, Option("", "Cancel", key=DECLINE_KEY)]

    def terms() -> Terms:
        return Terms(
            "The total is the result",
            adds=[*(why or [("Modifier", dice.bonus)]), *unit.bonus_parts],
            needed=targets[picked],
        )

    if picked := table.choose(Pick(unit, f"{unit.name}, {label}", options)):
        table.expect(terms)
        rolled = table.total(unit, label, dice.count, dice.sides, why and [*why, *unit.bonus_parts])
        modifiers = (("Modifier", dice.bonus + total(unit.spend_bonus())),)
        table.note(word, unit, Score(unit.id, rolled, modifiers, targets[picked]))


def roll_opposed(
    battle: Battle[Any], unit: Fighter, table: Table, *, sides: int, edges: Callable[[Any], Mapping[str, int]]
) -> None:
    """Ask for an opponent and for what each adds to one die, out of its `edges`, and roll. The opponent wins a tie."""

    def rivals() -> list[Option[Fighter]]:
        return [Option(each, each.name, unit=each) for side in battle.in_sight for each in side if each is not unit]

    def dice(of: Fighter, edge: str) -> Expression:
        return Expression(1, sides, bonus=edges(of)[edge] + of.bonus)

    def holding(edge: str) -> Forecast:
        theirs = dice(rival, edge).distribution()
        holds = sum(chance * reaching(theirs, each) for each, chance in dice(unit, own).distribution().items())
        return Forecast((("holds", percent(holds)),), theirs, "total")

    def options(of: Fighter, forecast: Callable[[str], Forecast] | None = None) -> list[Option[str]]:
        return [
            Option(each, each, str(dice(of, each)), forecast=forecast and partial(forecast, each)) for each in edges(of)
        ]

    def terms(of: Fighter, edge: str) -> Terms:
        return Terms(f"The higher total wins, and {rival.name} wins a tie", [(edge, edges(of)[edge]), *of.bonus_parts])

    def score(of: Fighter, edge: str) -> Score:
        table.expect(terms, of, edge)
        rolled = table.total(of, edge, 1, sides)
        return Score(of.id, rolled, ((edge, edges(of)[edge]), *of.spend_bonus()))

    rival = _ask(table, unit, f"Who opposes {unit.name}?", rivals)
    own = _ask(table, unit, f"What does {unit.name} roll?", partial(options, unit))
    answer = _ask(table, rival, f"What does {rival.name} oppose {unit.name} with?", partial(options, rival, holding))
    ours, theirs = score(unit, own), score(rival, answer)
    table.note(_opposed, own, unit, rival, replace(ours, needed=theirs.total + 1), theirs)


def _opposed(edge: str, unit: Fighter, rival: Fighter, ours: Score, theirs: Score) -> Event:
    text = f"{unit.name} {'beats' if ours.passes else 'fails to beat'} {rival.name} with {edge}"
    detail = (f"{ours.total} against {theirs.total}",)
    return check_event(ours.passes, text, unit, rival, function=edge, scores=(ours, theirs), detail=detail)


def _unopposed(unit: Fighter, prompt: str, reasons: Sequence[str]) -> Event:
    return event(Kind.OTHER, f"Nobody is here to oppose {unit.name}. Add a unit first", unit, secrecy="referee")


_ask = Asker(_unopposed)


def _forecast(dice: Expression, needed: int | None) -> Forecast:
    chart = dice.distribution()
    reached = [] if needed is None else [("success", percent(reaching(chart, needed)))]
    return Forecast((*reached, ("mean", f"{dice.mean:g}")), chart, "total")
