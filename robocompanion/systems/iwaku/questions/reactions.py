"""The questions of an exchange, with what is legal in each."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from robocompanion.core.rules.questions import DECLINE_KEY, Forecast, Option, Question, Setting
from robocompanion.core.sums import Part, arithmetic, total
from robocompanion.core.words import counted
from robocompanion.systems.iwaku.battle.answers import (
    IncomingAttack,
    Reaction,
    SupportStrike,
    guards,
    supporters,
    why_no_answer,
)
from robocompanion.systems.iwaku.battle.build import Stance, UsableFunction
from robocompanion.systems.iwaku.battle.pools import (
    Throw,
    action_pool,
    defense_pool,
    modifiers_at,
    sound,
    usable,
    why_unusable,
)
from robocompanion.systems.iwaku.battle.state import IwakuBattle, Robot
from robocompanion.systems.iwaku.odds import forecasts
from robocompanion.systems.iwaku.odds.choices import defenses, useful_covers
from robocompanion.systems.iwaku.odds.matchups import prospect, thrown
from robocompanion.systems.iwaku.questions import classic
from robocompanion.systems.iwaku.questions.labels import about, dice_note, trait_settings
from robocompanion.systems.iwaku.sheets.seishin import STUNNED

Answer = TypeVar("Answer")

ReactionOptions = list[Option[Reaction | Robot]]
WEAKER = "With a weaker defense"


def _may_be_outranged(unit: Robot, answer: UsableFunction, attacker: Robot) -> bool:
    """Say whether an answer is barred if, unknown to the players, the attack is Long-Ranged."""
    sure = answer.long_ranged or attacker.revealed or STUNNED in unit.effects or why_unusable(unit, answer)
    return not sure


def _has(attack: Throw, weapon: UsableFunction, target: Robot, whole: bool, pools: Sequence[Part] = ()) -> str:
    """Say how many successes an attack has: the `whole`, with what seishin add, or only those that were rolled."""
    added = modifiers_at(attack.unit, attack.pool, target).bonus_parts if whole else []
    parts = [*(pools or [("rolled", attack.roll.successes)]), *added]
    successes, verb = counted(total(parts), "success"), "has" if whole else "has rolled"
    return f"{attack.unit.name}’s {weapon.name} {verb} {successes}" + (f" ({arithmetic(parts)})" if parts[1:] else "")


@dataclass(slots=True)
class React(Question[Reaction | Robot]):
    """The defender has seen the attack roll. It answers with a reaction, or with an ally who steps in."""

    unit: Robot
    incoming: IncomingAttack

    def referees_prompt(self) -> str:
        return self._asking(whole=True)

    def prompt(self) -> str:
        return self._asking(whole=self.incoming.attack.unit.revealed)

    def _asking(self, whole: bool) -> str:
        incoming = self.incoming
        pools = classic.by_pool(incoming.attack.roll) if incoming.weapon.classic else ()
        rolled = _has(incoming.attack, incoming.weapon, incoming.shield, whole, pools)
        rolled += ", and Luck will roll it again" if incoming.rolled_again else ""
        if incoming.covered:
            return f"{rolled}. {incoming.shield.name} takes it. What does {self.unit.name} do?"
        return f"{rolled}. How does {self.unit.name} meet it?"

    def shielded_by(self, guards: Sequence[Robot]) -> Robot | None:
        return next((ally for ally in useful_covers(self.incoming) if ally in guards), None)

    def options(self) -> ReactionOptions:
        options: ReactionOptions = []
        for counter in self.incoming.weapons():
            label = f"{'Support Attack' if self.incoming.further else 'Counterattack'} with {counter.name}"
            ways = self._with_each_guard(label, Stance.COUNTER, counter)
            if why_not := why_no_answer(self.unit, counter, self.incoming.weapon):
                note = next(way.note for way in ways if not way.group)
                ways = [Option(Reaction(Stance.COUNTER, counter=counter), label, note, why_not=why_not)]
            unsure = _may_be_outranged(self.unit, counter, self.incoming.attack.unit)
            options += [replace(way, why_not_is_secret=unsure) for way in ways]
        if self.incoming.weapon.classic:
            return options + classic.defense_options(self.incoming, self._cover_options(), self._with_each_guard)
        for stance in dict.fromkeys(each.stance for each in defenses(self.incoming, self.incoming.shield).alone):
            options += self._with_each_guard(_LABELS[stance], stance, None)
        return options + self._cover_options()

    def _cover_options(self) -> ReactionOptions:
        if defenses(self.incoming, self.incoming.shield).safe:
            return []
        return [
            Option(
                ally,
                f"{ally.name} steps in",
                note="Support Defense",
                about="The ally rolls the defense and takes any damage. The target may still counterattack.",
                why_not=self.incoming.why_no_cover(ally),
                unit=ally,
                forecast=partial(forecasts.cover, self.incoming, ally),
            )
            for ally in self.incoming.coverers()
        ]

    def _with_each_guard(self, label: str, stance: Stance, counter: UsableFunction | None) -> ReactionOptions:
        """List an option for each defense that is worth rolling in this stance. The weaker ones are set apart."""
        incoming = self.incoming
        ready = guards(incoming.shield, stance, incoming.covered)
        useful = [each.guard for each in defenses(incoming, incoming.shield).alone if each.stance is stance]
        options: ReactionOptions = []
        for guard in ready or (None,):
            weak = guard is not None and guard not in sound(ready)
            if not (weak or guard in useful or stance is Stance.COUNTER):
                continue
            reaction, pool = Reaction(stance, guard, counter), defense_pool(incoming.shield, guard, stance)
            rolled = None if pool.defense_mods.flash else guard
            note = f"{rolled.name}, {dice_note(rolled, pool)}" if rolled else "No defense roll"
            if counter:
                note = f"{dice_note(counter, action_pool(self.unit, counter))} | {note}"
            option: Option[Reaction | Robot] = Option(
                reaction,
                f"{label} ({guard.name})" if guard and weak else label,
                note=note,
                about=about(self.unit, counter, action_pool(self.unit, counter)) if counter else _RULES[stance],
                group=WEAKER if weak else "",
                minor=weak,
                key="" if counter or weak else _KEYS[stance],
                forecast=partial(forecasts.reaction, self.incoming, reaction),
            )
            options.append(option)
        return options

    def settings(self) -> list[Setting]:
        shield, counters = self.incoming.shield, self.incoming.counters()
        if shield is not self.unit:
            return trait_settings(shield, shield.build.covers) + trait_settings(self.unit, counters)
        return trait_settings(self.unit, self.unit.build.defenses + counters)


_LABELS = {
    Stance.COUNTER: "Defend",
    Stance.EXTRA_DIE: "Total Defense: extra die",
    Stance.REDUCE: "Total Defense: 1 less damage",
}
_KEYS = {Stance.COUNTER: "7", Stance.EXTRA_DIE: "8", Stance.REDUCE: "9"}
_RULES = {
    Stance.COUNTER: "Roll a plain defense, and do not strike back. Total Defense is barred, or would change nothing.",
    Stance.EXTRA_DIE: "Give up the counterattack for one more defense die.",
    Stance.REDUCE: "Give up the counterattack, and take 1 less damage if the attack hits.",
}


@dataclass(slots=True)
class Defend(Question[UsableFunction | None]):
    """An attacker is struck back at, and picks its defense."""

    unit: Robot
    attack: Throw
    weapon: UsableFunction

    def referees_prompt(self) -> str:
        return self._asking(whole=True)

    def prompt(self) -> str:
        return self._asking(whole=self.attack.unit.revealed)

    def _asking(self, whole: bool) -> str:
        return f"{_has(self.attack, self.weapon, self.unit, whole)}. What does {self.unit.name} defend with?"

    def options(self) -> list[Option[UsableFunction | None]]:
        ready = usable(self.unit, self.unit.build.plain_defenses)
        options: list[Option[UsableFunction | None]] = [] if ready else [Option(None, "No defense")]
        for guard in self.unit.build.defenses:
            pool = defense_pool(self.unit, guard, Stance.COUNTER)
            plain = guard in self.unit.build.plain_defenses
            why_not = why_unusable(self.unit, guard) if plain else "Only in Total Defense"
            # Under Flash no defense is rolled, so one is as good as another.
            minor = not why_not and (guard is not ready[0] if pool.defense_mods.flash else guard not in sound(ready))
            odds = partial(self._forecast, guard)
            note, text = dice_note(guard, pool), about(self.unit, guard, pool)
            options.append(Option(guard, guard.name, note, about=text, why_not=why_not, minor=minor, forecast=odds))
        return options

    def _forecast(self, guard: UsableFunction) -> Forecast:
        attack = thrown(self.attack, self.weapon, self.unit)
        return forecasts.defense(prospect(attack, self.unit, guard, Stance.COUNTER))

    def settings(self) -> list[Setting]:
        return trait_settings(self.unit, self.unit.build.plain_defenses)


@dataclass(slots=True)
class Answering(Question[Answer]):
    """A question about striking back at an attacker."""

    unit: Robot
    battle: IwakuBattle
    attacker: Robot
    weapon: UsableFunction

    def option(self, value: Answer, label: str, unit: Robot, answer: UsableFunction) -> Option[Answer]:
        pool, why_not = action_pool(unit, answer), why_no_answer(unit, answer, self.weapon)
        odds = partial(forecasts.strike_back, unit, answer, self.attacker)
        card = None if unit is self.unit else unit
        note, unsure = dice_note(answer, pool), _may_be_outranged(unit, answer, self.attacker)
        return Option(
            value,
            label,
            note,
            about(unit, answer, pool),
            why_not=why_not,
            unit=card,
            forecast=odds,
            why_not_is_secret=unsure,
        )


@dataclass(slots=True)
class StrikeFirst(Answering[UsableFunction | None]):
    def prompt(self) -> str:
        return f"{self.attacker.name} attacks with {self.weapon.name}. Does {self.unit.name} strike first?"

    def options(self) -> list[Option[UsableFunction | None]]:
        answers = self.unit.build.counterstrikes
        wait: Option[UsableFunction | None] = Option(
            None, "Wait for the attack", "Keeps the choice of Total Defense", key=DECLINE_KEY
        )
        return [*(self.option(each, f"Counterstrike with {each.name}", self.unit, each) for each in answers), wait]

    def settings(self) -> list[Setting]:
        return trait_settings(self.unit, self.unit.build.counterstrikes + self.unit.build.plain_defenses)


@dataclass(slots=True)
class PickCounter(Answering[UsableFunction | None]):
    """The function that a defender chose to counterattack with can no longer be used."""

    def prompt(self) -> str:
        return f"What does {self.unit.name} counterattack {self.attacker.name} with instead?"

    def options(self) -> list[Option[UsableFunction | None]]:
        none: Option[UsableFunction | None] = Option(None, "No counterattack", minor=True, key=DECLINE_KEY)
        return [*(self.option(each, each.name, self.unit, each) for each in self.unit.build.counters), none]


@dataclass(slots=True)
class SupportAttack(Answering[SupportStrike | None]):
    targets: list[Robot]  # All those who were attacked.

    def prompt(self) -> str:
        return f"Does an ally strike back at {self.attacker.name} for {self.unit.name}?"

    def options(self) -> list[Option[SupportStrike | None]]:
        options = [
            self.option(SupportStrike(ally, answer), f"{ally.name} with {answer.name}", ally, answer)
            for ally, answer in supporters(self.battle, self.targets, self.weapon)
        ]
        return [*options, Option(None, "No Support Attack", "The allies keep their moves", key=DECLINE_KEY)]
