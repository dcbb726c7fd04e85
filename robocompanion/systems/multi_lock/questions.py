"""The questions of a fight, with what is legal in each."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import partial

from robocompanion.core.rules.questions import DECLINE_KEY, Option, Question, Setting
from robocompanion.core.sums import Part, total
from robocompanion.core.words import counted, signed, some_of
from robocompanion.systems.multi_lock.battle.build import Shot
from robocompanion.systems.multi_lock.battle.interception import explain
from robocompanion.systems.multi_lock.battle.reactions import Evasion, Reaction, reactions
from robocompanion.systems.multi_lock.battle.state import (
    D20,
    TOO_MANY_TO_DODGE,
    Machine,
    MultiLockBattle,
    split,
)
from robocompanion.systems.multi_lock.house_rules import Variant
from robocompanion.systems.multi_lock.odds.attacks import attack_forecast, reaction_forecast, volley_forecast

_LEAST_FLIGHT = 3  # So many enemies of one name can be locked on with one click.


def _aim_note(unit: Machine, shot: Shot, parts: tuple[Part, ...]) -> str:
    return f"{shot.weapon.aim[0].lower()} {signed(total(parts) + unit.bonus)}"


@dataclass(slots=True)
class Attack(Question[Shot | None]):
    """Asks what a unit fires. The answer None spends the attack on anything else."""

    unit: Machine
    battle: MultiLockBattle
    aims = True

    def prompt(self) -> str:
        return f"What does {self.unit.name} fire? It has {counted(self.unit.actions, 'attack')} left."

    def options(self) -> list[Option[Shot | None]]:
        about = "Spend an attack on something that the referee settles, such as moving."
        cost = f"spends 1 of {counted(self.unit.actions, 'attack')}"
        return [*map(self._shot, self.unit.build.shots), Option(None, "Pass", cost, about=about, idle=True)]

    def _shot(self, shot: Shot) -> Option[Shot | None]:
        battle, unit = self.battle, self.unit
        weakest = min(battle.enemies(unit), key=lambda each: each.mdc, default=None)
        why_not = unit.why_not_fire(shot) if weakest else "No enemy in sight"
        aim = _aim_note(unit, shot, unit.to_strike(shot.weapon))
        note = f"{shot.weapon.damage}{' each' if shot.size > 1 else ''} · {aim}"
        odds_at = f" · at {weakest.name}" if weakest else ""
        about = "The odds are against the enemy with the least M.D.C., if it answers as well as it can."
        odds = partial(attack_forecast, battle, unit, shot, weakest) if weakest else None
        return Option(shot, shot.label, note + odds_at, about=about, why_not=why_not, forecast=odds, open_note=note)

    def settings(self) -> list[Setting]:
        if not self.unit.ammunition:
            return []
        about = "After missiles land, the referee marks who is near enough to take half damage."
        return [Setting("Ask who is in each blast", "Blast", self._flip, on=self.battle.blasts, about=about)]

    def _flip(self) -> None:
        self.battle.blasts = not self.battle.blasts


@dataclass(slots=True)
class Lock(Question[tuple[Machine, ...]]):
    """Asks whom a shot is locked on, again and again. An answer that adds no target fires it."""

    unit: Machine
    battle: MultiLockBattle
    shot: Shot
    chosen: list[Machine]
    aims = True

    def prompt(self) -> str:
        if not self.chosen:
            return f"Who does {self.unit.name} fire {self.shot.label} at?"
        return f"{self.shot.label} is locked on {some_of(each.name for each in self.chosen)}. Who else?"

    def options(self) -> list[Option[tuple[Machine, ...]]]:
        lost = any(each.hidden or each.side == self.unit.side for each in self.chosen)
        if lost or not self.unit.actions or self.unit.why_not_fire(self.shot):
            return []  # The referee has changed what the shot needed.
        enemies = self.battle.enemies(self.unit)
        unlocked = [each for each in enemies if each not in self.chosen]
        counts = self.battle.target_counts(self.shot, len(enemies))
        room = max(counts, default=0) - len(self.chosen)
        options = [self._volley("Fire", [])] if self.chosen else []
        if 1 < len(unlocked) <= room:
            options.append(self._volley("Fire at every enemy", unlocked))
        for name, flight in _flights(unlocked).items():
            some = flight[: max(0, room)]
            if _LEAST_FLIGHT <= len(some) < len(unlocked) and len(self.chosen) + len(some) in counts:
                options.append(self._volley(f"Lock on {name} ×{len(some)}", some))
        return [*options, *(self._target(each, full=room < 1) for each in unlocked)]

    def _target(self, target: Machine, *, full: bool) -> Option[tuple[Machine, ...]]:
        share = Shot(self.shot.weapon, max(1, self.shot.size // (len(self.chosen) + 1)))
        return Option(
            (target,),
            target.name,
            _shares_note([share.size]) if share.missiles else "",
            about="Its share and odds are those that it has if no target is added after it."
            if self.shot.size > 1
            else "",
            why_not="The volley cannot be split any further" if full else "",
            unit=target,
            forecast=partial(attack_forecast, self.battle, self.unit, share, target),
        )

    def _volley(self, label: str, added: list[Machine]) -> Option[tuple[Machine, ...]]:
        """Make the option that adds these targets, with the odds of the whole volley."""
        volley = split(self.shot, [*self.chosen, *added])
        exact = self.battle.can_split(self.shot, len(volley))
        return Option(
            tuple(added),
            label,
            _shares_note([share.size for share in volley.values()]),
            about="The odds say how many targets are hit and destroyed, on average." if len(volley) > 1 else "",
            why_not="" if exact else f"{self.shot.size} missiles do not divide exactly among {len(volley)} targets",
            forecast=partial(volley_forecast, self.battle, self.unit, volley),
        )


def _flights(enemies: list[Machine]) -> dict[str, list[Machine]]:
    """Group enemies by their names without the numbers. Players know those, but not the enemies' sheets."""
    flights = defaultdict(list)
    for each in enemies:
        flights[re.sub(r" \d+$", "", each.name)].append(each)
    return flights


def _shares_note(sizes: list[int]) -> str:
    fewest, most = min(sizes), max(sizes)
    note = counted(most, "missile") if fewest == most else f"{fewest} or {most} missiles"
    note += " each" if len(sizes) > 1 else ""
    return f"{note} · no dodge" if fewest >= TOO_MANY_TO_DODGE else note


@dataclass(slots=True)
class React(Question[Reaction]):
    """Asks how a target answers its share of an attack."""

    unit: Machine
    battle: MultiLockBattle
    share: Shot
    strike: D20
    attacker: Machine

    def referees_prompt(self) -> str:
        return self._asking(f"strikes with {self.strike.total}")

    def prompt(self) -> str:
        return self.referees_prompt() if self.attacker.revealed else self._asking("is on target")

    def _asking(self, struck: str) -> str:
        struck = "strikes with a natural 20" if self.strike.critical else struck
        return f"{self.attacker.name}’s {self.share.label} {struck}. How does {self.unit.name} answer?"

    def options(self) -> list[Option[Reaction]]:
        return [self._option(reaction, why_not) for reaction, why_not in reactions(self.unit, self.share).items()]

    def _option(self, reaction: Reaction, why_not: str) -> Option[Reaction]:
        unit, rules = self.unit, self.battle.rules
        cost = f"spends 1 of {counted(unit.actions, 'attack')}"
        if isinstance(reaction, Shot):
            aim = _aim_note(unit, reaction, unit.to_intercept(reaction.weapon))
            label, note = f"Intercept: {reaction.label}", f"{aim} · {cost}"
            rule = explain(Variant(rules["interception"]), rules, by_gun=not reaction.missiles)
            about = f"It needs a strike of its own. {rule}"
        elif reaction is Evasion.DODGE:
            label, note = reaction.value, f"{signed(total(unit.to_dodge) + unit.bonus)} · {cost}"
            about = "A roll that matches the strike avoids all damage."
        else:
            label, note = reaction.value, "free"
            about = "Keep the attack. Rolling with impact can still halve missiles."
        odds = partial(reaction_forecast, self.battle, unit, self.share, self.strike, reaction)
        key = DECLINE_KEY if reaction is Evasion.TAKE else ""
        return Option(reaction, label, note, about=about, why_not=why_not, forecast=odds, key=key)


@dataclass(slots=True)
class Blast(Question[Machine | None]):
    """Asks who else is caught in a blast, until the answer is None."""

    unit: Machine
    battle: MultiLockBattle
    caught: list[Machine]  # The target, then those already marked.

    def prompt(self) -> str:
        return f"Referee: who else is in the blast around {self.caught[0].name}?"

    def options(self) -> list[Option[Machine | None]]:
        others = [each for side in self.battle.in_sight for each in side if each not in self.caught]
        marks: list[Option[Machine | None]] = [Option(each, each.name, "half damage", unit=each) for each in others]
        return [Option(None, "Nobody else", key=DECLINE_KEY), *marks]
