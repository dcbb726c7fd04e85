"""Who may meet an attack, and who may strike back. The engine, the questions and the odds all ask here."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from robocompanion.systems.iwaku.battle.build import COUNTER, Stance, UsableFunction
from robocompanion.systems.iwaku.battle.pools import Throw, usable, why_unusable
from robocompanion.systems.iwaku.battle.state import IwakuBattle, Robot
from robocompanion.systems.iwaku.sheets.seishin import STUNNED


@dataclass(slots=True)
class Reaction:
    """How a target meets an attack."""

    stance: Stance
    guard: UsableFunction | None = None
    counter: UsableFunction | None = None  # What it means to strike back with.


class SupportStrike(NamedTuple):
    """A Support Attack, or another strike back, that could be made."""

    ally: Robot
    weapon: UsableFunction


def answers(unit: Robot, functions: list[UsableFunction], weapon: UsableFunction) -> list[UsableFunction]:
    """List those of these functions with which the unit can strike back at `weapon`."""
    if STUNNED in unit.effects:
        return []
    ready = usable(unit, functions)
    return [each for each in ready if each.long_ranged] if weapon.long_ranged else ready


def why_no_answer(unit: Robot, answer: UsableFunction, weapon: UsableFunction) -> str:
    """Say why `answers` leaves this function out, or "" if it does not."""
    if answers(unit, [answer], weapon):
        return ""
    return "Stunned" if STUNNED in unit.effects else why_unusable(unit, answer) or f"{weapon.name} is Long-Ranged"


def can_press_on(attacker: Robot, weapon: UsableFunction) -> bool:
    """Say whether an attack goes on after a Counterstrike."""
    return not (attacker.out or STUNNED in attacker.effects or why_unusable(attacker, weapon))


def support_attacks(unit: Robot) -> list[UsableFunction]:
    """List a unit's Support Attacks while it has the move that one would spend."""
    return unit.build.support_attacks if unit.moves > 0 else []


def supporters(battle: IwakuBattle, targets: Sequence[Robot], weapon: UsableFunction) -> list[SupportStrike]:
    """List the Support Attacks that allies could make for the first of these targets. The rest had their choice."""
    return [
        SupportStrike(ally, answer)
        for ally in battle.in_sight[targets[0].side]
        if ally.build.support_attacks and all(ally.id != each.id for each in targets)
        for answer in answers(ally, support_attacks(ally), weapon)
    ]


def guards(shield: Robot, stance: Stance, covering: bool = False) -> list[UsableFunction]:
    """List the defenses that a unit can roll in this stance, for itself or `covering` an ally."""
    build = shield.build
    functions = build.plain_defenses if stance is COUNTER else build.total_defenses
    return usable(shield, [each for each in functions if each in build.covers] if covering else functions)


@dataclass(slots=True)
class IncomingAttack:
    """An attack that has been rolled at one target, and what is open to that target."""

    battle: IwakuBattle
    attack: Throw
    weapon: UsableFunction
    target: Robot
    shield: Robot  # Who rolls the defense: the target, until an ally steps in.
    struck_first: bool = False
    further: bool = False  # Whether it is one of Multi-Target's further targets.
    rolled_again: bool = False  # For a further target: whether Luck will roll the attack again.
    caught_up: Sequence[Robot] = ()  # Allies who cannot step in, though they are not yet marked as `targeted`.

    @property
    def covered(self) -> bool:
        return self.shield is not self.target

    @property
    def plain_only(self) -> bool:
        """Whether the target has lost its choice of counterattack or Total Defense."""
        return self.struck_first or STUNNED in self.target.effects

    def weapons(self) -> list[UsableFunction]:
        """List what the target might strike back with, whether or not it can."""
        if self.further:
            return support_attacks(self.target)
        return [] if self.struck_first else self.target.build.counters

    def counters(self) -> list[UsableFunction]:
        return answers(self.target, self.weapons(), self.weapon)

    def counters_left(self, target: Robot, chosen: UsableFunction | None) -> list[UsableFunction]:
        """List what the target, as the strike left it, can strike back with: what it chose, or else the rest."""
        if chosen is None or target.out:
            return []
        if ready := answers(target, [chosen], self.weapon):
            return ready
        # A Passive Offense may have followed Total Defense, as no other function may.
        bound = self.further or chosen in target.build.passive_counters
        return [] if bound else answers(target, target.build.counters, self.weapon)

    def coverers(self) -> list[Robot]:
        """List the allies that have a function to step in with, whether or not they can use it."""
        allies = () if self.covered else self.battle.in_sight[self.target.side]
        return [ally for ally in allies if ally.build.covers and ally.id != self.target.id]

    def why_no_cover(self, ally: Robot) -> str:
        if ally.targeted or ally in self.caught_up:
            return "Already attacked this turn"
        if STUNNED in ally.effects:
            return "Stunned"
        ready = usable(ally, ally.build.covers)
        if any(each in ally.build.plain_defenses for each in ready) if self.plain_only else ready:
            return ""
        return "Its Support Defense cannot be used now"
