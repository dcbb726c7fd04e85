"""Checks: a roll from the sheet against a difficulty or an opponent, for anything that is not an exchange.

The text settles such things with a function: a skill's dice at the function's rank, which must beat the other number.
It gives a skill or a trait alone no rank, so those take the referee's. A check costs nothing and uses no seishin.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from robocompanion.core.dice.free_rolls import ask_number_to_beat, roll_pool
from robocompanion.core.dice.pools import MAX_POOL, reaching
from robocompanion.core.rules.checks import Asker, Check
from robocompanion.core.rules.events import Event, Kind, Score, check_event, event
from robocompanion.core.rules.questions import Forecast, Option, Setting
from robocompanion.core.rules.table import Table
from robocompanion.core.sums import Part, total
from robocompanion.core.words import counted, percent
from robocompanion.systems.iwaku.battle.build import PilotPool, UsableFunction
from robocompanion.systems.iwaku.battle.classic import split
from robocompanion.systems.iwaku.battle.pools import sheet_pool
from robocompanion.systems.iwaku.battle.state import IwakuBattle, Robot
from robocompanion.systems.iwaku.odds.strikes import RankedDice, total_odds
from robocompanion.systems.iwaku.questions.classic import narration_settings
from robocompanion.systems.iwaku.sheets.models import Trait

USUAL_RANK = 3  # Half of a die's faces.
_RANKS = range(1, 7)
_DIFFICULTIES = range(5)


class CheckPool(NamedTuple):
    parts: Sequence[Part]
    rank: int

    @property
    def size(self) -> int:
        return min(max(0, total(self.parts)), MAX_POOL)


@dataclass
class Means:
    """What a unit tries something with."""

    name: str
    pools: list[CheckPool]  # Only the classic edition has two.
    sure: int = 0  # Successes that need no die.
    has_rank: bool = True  # If not, the referee may change the rank.

    @property
    def note(self) -> str:
        pools = [f"{counted(each.size, 'die', 'dice')} at rank {each.rank}" for each in self.pools]
        return " + ".join([*pools, *[f"{self.sure} sure"] * bool(self.sure)])

    def odds(self) -> dict[int, float]:
        """Return the chance of each number of successes."""
        odds = total_odds(RankedDice(sure=self.sure), *(RankedDice(each.size, each.rank) for each in self.pools))
        return dict(list(enumerate(odds))[self.sure :])

    def helped(self, unit: Robot) -> "Means":
        """Return it with the referee's bonus dice."""
        *rest, last = self.pools
        return replace(self, pools=[*rest, last._replace(parts=(*last.parts, *unit.bonus_parts))])


def _refusal(unit: Robot, prompt: str, reasons: Sequence[str]) -> Event:
    return event(Kind.OTHER, f"{unit.name} has nothing to make that check with", unit, secrecy="referee")


_ask = Asker(_refusal)


def _by_function(unit: Robot, function: UsableFunction) -> Means:
    pool = sheet_pool(unit, function)
    pilot = pool.pilot or PilotPool()
    pools = [CheckPool(pilot.parts, pilot.rank)] if pilot.rank else []
    return Means(function.name, [*pools, CheckPool(pool.parts, function.rank)], pilot.sure)


def _functions(unit: Robot) -> list[Means]:
    each_once = {each.index: each for each in reversed([*unit.build.moves, *unit.build.defenses])}
    return [_by_function(unit, each_once[index]) for index in sorted(each_once)]


def _skills(unit: Robot, trait: Trait | None = None) -> list[Means]:
    skills = {name: unit.build.pilot.skills[name] for name in unit.build.edition.skills}
    aid = ((trait.name, trait.score),) if trait else ()
    return [
        Means(
            f"{skill.title()} skill" + (f" and {trait.name}" if trait else ""),
            [CheckPool(((skill.title(), max(1, score)), *aid), USUAL_RANK)],
            has_rank=False,
        )
        for skill, score in skills.items()
    ]


def _ranked_traits(unit: Robot) -> list[Means]:
    """List the traits that can be rolled alone. Only the classic edition's can, as the pilot pools that they lead."""
    pools = [split(unit, [each], [])[0] for each in unit.build.pilot.traits if unit.build.classic and each.score]
    return [Means(each.trait or "A trait", [CheckPool(each.parts, each.rank)]) for each in pools]


def _pick(
    table: Table, unit: Robot, prompt: str, choices: Callable[[], list[Means]], forecast: Callable[[Means], Forecast]
) -> Means:
    def options() -> list[Option[Means]]:
        pairs = [(each, each.helped(unit)) for each in choices()]
        return [Option(each, each.name, helped.note, forecast=partial(forecast, helped)) for each, helped in pairs]

    return _ask(table, unit, prompt, options, lambda: narration_settings(unit, []) if unit.build.classic else [])


def _alone(means: Means) -> Forecast:
    odds = means.odds()
    return Forecast((("any success", percent(reaching(odds, 1))),), odds, "successes")


def _against_number(means: Means, difficulty: int) -> Forecast:
    odds = means.odds()
    return Forecast((("success", percent(reaching(odds, difficulty + 1))),), odds, "successes")


def _against_means(ours: Means, theirs: Means) -> Forecast:
    """Forecast a contest for the opponent, who wins a tie."""
    attempt, resistance = ours.odds(), theirs.odds()
    holds = sum(chance * reaching(resistance, successes) for successes, chance in attempt.items())
    return Forecast((("holds", percent(holds)),), resistance, "successes")


def _roll(unit: Robot, means: Means, table: Table) -> int:
    means = means.helped(unit)
    unit.spend_bonus()
    rolled = (
        table.successes(unit, means.name, each.size, 6, range(1, each.rank + 1), each.parts) for each in means.pools
    )
    return means.sure + sum(rolled)


def _opposition(battle: IwakuBattle, unit: Robot, means: Means, table: Table) -> int | Robot:
    """Ask for a difficulty or an opponent."""

    def options() -> list[Option[int | Robot | None]]:
        helped = means.helped(unit)
        listed: list[Option[int | Robot | None]] = [
            Option(each, f"Difficulty {each}", helped.note, forecast=partial(_against_number, helped, each))
            for each in _DIFFICULTIES
        ]
        others = (each for side in battle.in_sight for each in side if each is not unit)
        listed.append(Option(None, "Another difficulty"))
        return listed + [Option(each, each.name, group="Opposed by", unit=each) for each in others]

    def set_rank(rank: int) -> None:
        means.pools[0] = means.pools[0]._replace(rank=rank)

    def ranks() -> list[Setting]:
        about = "How well this suits what is being tried. A die succeeds at or under the rank."
        now = means.pools[0].rank
        choices = () if means.has_rank else _RANKS
        return [Setting(f"Rank {each}", "Rank", partial(set_rank, each), each == now, about) for each in choices]

    against = _ask(table, unit, f"What is {unit.name}’s {means.name} up against?", options, ranks)
    if against is not None:
        return against
    odds = means.helped(unit).odds()
    return ask_number_to_beat(table, unit, [odds.get(each, 0) for each in range(max(odds) + 1)])


def _attempt(battle: IwakuBattle, unit: Robot, means: Means, table: Table) -> None:
    rival = _opposition(battle, unit, means, table)
    if isinstance(rival, int):
        score = Score(unit.id, _roll(unit, means, table), needed=rival + 1, successes=True)
        table.note(_outcome, means.name, unit, score)
        return

    def resistances() -> list[Means]:
        return [*_skills(rival), *_ranked_traits(rival), *_functions(rival)]

    prompt = f"What does {rival.name} oppose {unit.name} with?"
    answer = _pick(table, rival, prompt, resistances, lambda theirs: _against_means(means.helped(unit), theirs))
    ours, theirs = _roll(unit, means, table), _roll(rival, answer, table)
    scores = Score(unit.id, ours, needed=theirs + 1, successes=True), Score(rival.id, theirs, successes=True)
    table.note(_contest, means.name, unit, rival, scores)


def _function_check(battle: IwakuBattle, unit: Robot, table: Table) -> None:
    means = _pick(table, unit, f"Which function does {unit.name} use?", partial(_functions, unit), _alone)
    _attempt(battle, unit, means, table)


def _skill_check(battle: IwakuBattle, unit: Robot, table: Table, trait: Trait | None = None) -> None:
    if not unit.build.edition.skills:
        table.note(_refusal, unit, "", ())
        return
    prompt = f"Which skill does {trait.name} aid?" if trait else f"Which skill does {unit.name} use?"
    _attempt(battle, unit, _pick(table, unit, prompt, partial(_skills, unit, trait), _alone), table)


def _trait_check(battle: IwakuBattle, unit: Robot, table: Table) -> None:
    prompt, traits = f"Which trait does {unit.name} use?", unit.build.pilot.traits
    if _ranked_traits(unit):
        _attempt(battle, unit, _pick(table, unit, prompt, partial(_ranked_traits, unit), _alone), table)
    else:
        options = [Option(each, each.name or "A trait", f"+{counted(each.score, 'die', 'dice')}") for each in traits]
        _skill_check(battle, unit, table, _ask(table, unit, prompt, options.copy))


def _free_roll(battle: IwakuBattle, unit: Robot, table: Table) -> None:
    ranks = [range(1, rank + 1) for rank in _RANKS]
    roll_pool(table, unit, sides=6, ranks=ranks, usual_dice=3, word=partial(_outcome, ""))


def _outcome(means: str, unit: Robot, score: Score) -> Event:
    against = f"{counted(score.total, 'success', 'successes')} against difficulty {(score.needed or 0) - 1}"
    text = f"{unit.name} {'succeeds' if score.passes else 'fails'}{means and f' with {means}'}: {against}"
    return check_event(score.passes, text, unit, function=means or "Free roll", scores=(score,))


def _contest(means: str, unit: Robot, rival: Robot, scores: tuple[Score, Score]) -> Event:
    ours, theirs = scores
    text = f"{unit.name} {'beats' if ours.passes else 'fails to beat'} {rival.name} with {means}"
    return check_event(
        ours.passes, f"{text}: {ours.total} against {theirs.total}", unit, rival, function=means, scores=scores
    )


CHECKS = (
    Check("Skill check", "A pilot skill’s dice, at the rank that the referee finds fitting.", _skill_check),
    Check("Trait check", "A trait’s dice, added to the skill that it aids.", _trait_check),
    Check("Function check", "A function’s dice and rank, as in battle, but at no cost.", _function_check),
    Check("Free roll", "Roll any dice at any rank. More successes than the difficulty succeed.", _free_roll),
)
