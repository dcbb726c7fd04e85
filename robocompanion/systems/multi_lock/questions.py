"""The questions of a fight, with what is legal in each."""

from dataclasses import dataclass
from functools import lru_cache, partial

from robocompanion.core.rules.questions import DECLINE_KEY, Option, Question, Setting
from robocompanion.core.sums import Part, total
from robocompanion.core.words import counted, signed
from robocompanion.systems.multi_lock.battle.build import Shot
from robocompanion.systems.multi_lock.battle.interception import explain
from robocompanion.systems.multi_lock.battle.reactions import Evasion, Reaction, reactions
from robocompanion.systems.multi_lock.battle.state import D20, TOO_MANY_TO_DODGE, Machine, MultiLockBattle, shares
from robocompanion.systems.multi_lock.house_rules import Variant
from robocompanion.systems.multi_lock.odds.attacks import attack_forecast, reaction_forecast, volley_forecast


@lru_cache(maxsize=1024)
def _shares_of(shot: Shot, targets: int) -> list[Shot]:
    return [Shot(shot.weapon, size) for size in shares(shot.size, targets)]


def split(shot: Shot, targets: list[Machine]) -> dict[Machine, Shot]:
    """Give each target its share of a shot."""
    if len(targets) == 1:
        return {targets[0]: shot}
    return dict(zip(targets, _shares_of(shot, len(targets)), strict=True))


def _aim_note(unit: Machine, shot: Shot, parts: tuple[Part, ...]) -> str:
    note = f"{shot.weapon.aim[0].lower()} {signed(total(parts) + unit.bonus)}"
    return note if shot.weapon.launcher is None else f"{note} · {unit.ammunition[shot.weapon.launcher]} left"


@dataclass(slots=True)
class Attack(Question[Shot | None]):
    """Asks what a unit fires. The answer None spends the attack on anything else."""

    unit: Machine
    battle: MultiLockBattle

    @property
    def aims(self) -> bool:
        return True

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
        aim = _aim_note(unit, shot, unit.strike(shot.weapon))
        note = f"{shot.weapon.damage}{' each' if shot.size > 1 else ''} · {aim}"
        odds_at = f" · odds at {weakest.name}" if weakest else ""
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
    """Asks for more targets, until the answer is no more, which fires the shot."""

    unit: Machine
    battle: MultiLockBattle
    shot: Shot
    chosen: list[Machine]

    @property
    def aims(self) -> bool:
        return True

    def prompt(self) -> str:
        if not self.chosen:
            return f"Who does {self.unit.name} fire {self.shot.label} at?"
        return f"{self.shot.label} is locked on {', '.join(each.name for each in self.chosen)}. Who else?"

    def _counts(self) -> tuple[int, ...]:
        return self.battle.target_counts(self.shot, len(self.battle.enemies(self.unit)))

    def free(self) -> list[Machine]:
        return [each for each in self.battle.enemies(self.unit) if each not in self.chosen]

    def options(self) -> list[Option[tuple[Machine, ...]]]:
        lost = any(each.hidden or each.side == self.unit.side for each in self.chosen)
        if lost or not self.unit.actions or self.unit.why_not_fire(self.shot):
            return []  # The referee has changed what the shot needed.
        counts, free = self._counts(), self.free()
        options = [self._whole("Fire", ())] if self.chosen else []
        full = "" if len(self.chosen) < max(counts, default=0) else "The volley cannot be split any further"
        about = "Its share and odds are those that it has if no target is added after it." if self.shot.size > 1 else ""
        for target in free:
            share = Shot(self.shot.weapon, max(1, self.shot.size // (len(self.chosen) + 1)))
            odds = partial(attack_forecast, self.battle, self.unit, share, target)
            note = self._share_note([share.size]) if share.missiles else ""
            options.append(Option((target,), target.name, note, about=about, why_not=full, unit=target, forecast=odds))
        if len(free) > 1 and len(self.chosen) + len(free) in counts:
            options.append(self._whole("Fire at every enemy", tuple(free)))
        return options

    def _whole(self, label: str, added: tuple[Machine, ...]) -> Option[tuple[Machine, ...]]:
        parts = split(self.shot, [*self.chosen, *added])
        exact = len(parts) in self._counts()
        why_not = "" if exact else f"{self.shot.size} missiles do not divide exactly among {len(parts)} targets"
        note = self._share_note([share.size for share in parts.values()])
        return Option(
            added, label, note, why_not=why_not, forecast=partial(volley_forecast, self.battle, self.unit, parts)
        )

    def _share_note(self, sizes: list[int]) -> str:
        note = counted(sizes[0], "missile") if len(sizes) == 1 else f"{', '.join(map(str, sizes))} missiles"
        return f"{note} · no dodge" if sizes[-1] >= TOO_MANY_TO_DODGE else note


@dataclass(slots=True)
class React(Question[Reaction]):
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
        cost = f"1 of {counted(unit.actions, 'attack')}"
        if isinstance(reaction, Shot):
            label, note = (
                f"Intercept: {reaction.label}",
                f"{_aim_note(unit, reaction, unit.intercept(reaction.weapon))} · {cost}",
            )
            rule = explain(Variant(rules["interception"]), not reaction.missiles, rules)
            about = f"It needs a strike of its own. {rule}"
        elif reaction is Evasion.DODGE:
            label, note = reaction.value, f"{signed(total(unit.dodge) + unit.bonus)} · {cost}"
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
