"""The questions of a fight and of a test, with what is legal in each."""

from dataclasses import dataclass
from enum import Enum
from functools import partial
from typing import NamedTuple

from robocompanion.core.rules.questions import Forecast, Option, Question, Setting, chance_to
from robocompanion.core.sums import arithmetic, total
from robocompanion.core.words import signed
from robocompanion.systems.rogue_space.battle.rolls import MELEE, PLAIN_TESTS, SHOOT, SIX_TESTS, TARGETS, Test
from robocompanion.systems.rogue_space.battle.state import RogueSpaceBattle, Trooper
from robocompanion.systems.rogue_space.odds import attack_forecast, passes, promise, wins, wrestling_chance
from robocompanion.systems.rogue_space.sheets.catalog import (
    BOOSTING,
    REPAIR_RIG,
    SITUATIONS,
    THRUSTERS,
    Weapon,
    hold_rule,
)
from robocompanion.systems.rogue_space.sheets.models import Location, Rating, Reach

TARGET_CHOICES = {f"{name} {target}": target for target, name in TARGETS.items()}
_LOST = "Lost with the part that held it"


class Other(Enum):
    """An action other than attacking with a weapon."""

    REPAIR = REPAIR_RIG.name
    GRAPPLE = "Grapple"
    BREAK_FREE = "Break free"
    PASS = "Pass"


def harms(unit: Trooper, weapon: Weapon, target: Trooper) -> bool:
    """Whether a unit may attack a target with a weapon, and could do it any damage."""
    return target.rating_of(weapon) is not Rating.NONE and unit.can_reach(target)


def why_not_grab(unit: Trooper, target: Trooper) -> str:
    if target.build.mech and not unit.build.mech:
        return "Nobody on foot can hold a mech"
    return "" if target.held_by is None else "It is already held"


class DamagedPart(NamedTuple):
    mech: Trooper
    place: Location


def damaged_parts(battle: RogueSpaceBattle, unit: Trooper) -> list[DamagedPart]:
    mechs = [each for each in battle.standing[unit.side] if each.build.mech]
    return [DamagedPart(mech, place) for mech in mechs for place, hp in mech.hp.items() if hp < mech.build.hp[place]]


@dataclass(slots=True)
class Move(Question[Weapon | Other]):
    unit: Trooper
    battle: RogueSpaceBattle
    aims = True

    def prompt(self) -> str:
        return f"What does {self.unit.name} do?"

    def options(self) -> list[Option[Weapon | Other]]:
        unit = self.unit
        options = [self._attack(weapon) for weapon in dict.fromkeys(mount.weapon for mount in unit.build.weapons)]
        if any(gear is REPAIR_RIG for _, gear in unit.build.gear):
            why_not = "" if damaged_parts(self.battle, unit) else "No mech on this side is damaged"
            why_not = why_not if unit.has(REPAIR_RIG) else _LOST
            options.append(Option(Other.REPAIR, Other.REPAIR.value, about=REPAIR_RIG.about, why_not=why_not))
        options.append(self._grapple() if unit.held_by is None else self._break_free(self.battle.units[unit.held_by]))
        about = "Spend the action on something that the referee settles, such as moving, aiming or a test."
        return [*options, Option(Other.PASS, Other.PASS.value, about=about, idle=True)]

    def _wrestling(self, action: Other, about: str) -> Option[Weapon | Other]:
        modifier = total([*self.unit.modifiers(MELEE), *self.unit.attack_modifiers])
        return Option(action, action.value, f"Melee · 2d6{signed(modifier)}", about)

    def _grapple(self) -> Option[Weapon | Other]:
        unit = self.unit
        option = self._wrestling(Other.GRAPPLE, f"Win Melee against Melee. {hold_rule(unit.build.held_penalty)}")
        enemies = [each for each in self.battle.enemies(unit) if not why_not_grab(unit, each)]
        if best := max(enemies, key=partial(wrestling_chance, unit), default=None):
            option.open_note, option.note = option.note, f"{option.note} · odds at {best.name}"
            option.forecast = partial(chance_to, "hit", wrestling_chance(unit, best))
        else:
            option.why_not = "There is no enemy that it can hold"
        return option

    def _break_free(self, holder: Trooper) -> Option[Weapon | Other]:
        option = self._wrestling(Other.BREAK_FREE, f"Win Melee against the Melee of {holder.name}.")
        option.forecast = partial(chance_to, "success", wrestling_chance(self.unit, holder))
        return option

    def _attack(self, weapon: Weapon) -> Option[Weapon | Other]:
        unit = self.unit
        parts = [*unit.modifiers(SHOOT if weapon.reach is Reach.RANGED else MELEE), *unit.attack_modifiers]
        rating = unit.rating_of(weapon)
        note = f"{rating} {weapon.reach} · 2d6{signed(total(parts))}"
        option: Option[Weapon | Other] = Option(weapon, weapon.name, note, f"{weapon.about}.\n{arithmetic(parts)}")
        targets = [each for each in self.battle.enemies(unit) if harms(unit, weapon, each)]
        best = max(targets, key=partial(promise, unit, weapon), default=None)
        if weapon not in unit.weapons():
            option.why_not = _LOST
        elif best is None:
            option.why_not = f"It cannot harm {'any enemy in sight' if unit.held_by is None else 'the holder'}"
        else:
            counts_as = "" if best.rating_of(weapon) is rating else f", as {best.rating_of(weapon) or 'fatal'}"
            option.open_note, option.note = note, f"{note} · odds at {best.name}{counts_as}"
            option.forecast = partial(attack_forecast, unit, weapon, best)
        return option

    def settings(self) -> list[Setting]:
        unit, modifiers = self.unit, self.unit.build.catalog.situations
        return [
            Setting(
                f"{name} {signed(modifiers[name])}",
                "Situation",
                partial(self._flip, name),
                on=name in unit.effects,
                about=about,
            )
            for name, about in SITUATIONS.items()
            if name != BOOSTING or unit.has(THRUSTERS)
        ]

    def _flip(self, situation: str) -> None:
        if self.unit.effects.pop(situation, None) is None:
            self.unit.effects[situation] = 0


@dataclass(slots=True)
class Target(Question[Trooper]):
    unit: Trooper
    battle: RogueSpaceBattle
    weapon: Weapon
    aims = True

    def prompt(self) -> str:
        return f"Who does {self.unit.name} attack with {self.weapon.name}?"

    def options(self) -> list[Option[Trooper]]:
        if self.weapon not in self.unit.weapons():
            return []  # The referee has wrecked the part that held it.
        return [self._option(target) for target in self.battle.enemies(self.unit)]

    def _option(self, target: Trooper) -> Option[Trooper]:
        rating = target.rating_of(self.weapon)
        if not self.unit.can_reach(target):
            return Option(target, target.name, why_not="A held unit can attack only its holder", unit=target)
        if rating is Rating.NONE:
            why_not = "Only Heavy and Extra Heavy infantry weapons harm a mech" if target.build.mech else "No damage"
            return Option(target, target.name, why_not=why_not, unit=target)
        odds = partial(attack_forecast, self.unit, self.weapon, target)
        return Option(target, target.name, f"{rating} damage" if rating else "A hit kills", unit=target, forecast=odds)


@dataclass(slots=True)
class Grab(Question[Trooper]):
    unit: Trooper
    battle: RogueSpaceBattle
    aims = True

    def prompt(self) -> str:
        return f"Who does {self.unit.name} grapple?"

    def options(self) -> list[Option[Trooper]]:
        return [self._option(target) for target in self.battle.enemies(self.unit)]

    def _option(self, target: Trooper) -> Option[Trooper]:
        odds = partial(chance_to, "hold", wrestling_chance(self.unit, target))
        return Option(target, target.name, why_not=why_not_grab(self.unit, target), unit=target, forecast=odds)


@dataclass(slots=True)
class PickLocation(Question[Location]):
    """Asks where a hit lands: the attacker with an Advanced Targeter, or the target with ECM."""

    unit: Trooper
    target: Trooper
    faces: list[int]
    damage: int
    attacker: Trooper

    def prompt(self) -> str:
        return f"{self.attacker.name} hits {self.target.name} for {self.damage} damage. Where does it land?"

    def places(self) -> list[Location]:
        return list(dict.fromkeys(map(self.target.struck_at, self.faces)))

    def options(self) -> list[Option[Location]]:
        return [Option(place, place.capitalize(), forecast=partial(self._result, place)) for place in self.places()]

    def _result(self, place: Location) -> Forecast:
        left = self.target.left_after(place, self.damage)
        lost = ["the mech"] if place is Location.TORSO else self.target.build.items_in(place)
        return Forecast((("HP left", str(left)), *(("loses", name) for name in lost if not left)))


@dataclass(slots=True)
class Mend(Question[DamagedPart]):
    unit: Trooper
    battle: RogueSpaceBattle

    def prompt(self) -> str:
        return f"What does {self.unit.name} repair?"

    def options(self) -> list[Option[DamagedPart]]:
        return [self._option(part) for part in damaged_parts(self.battle, self.unit)]

    def _option(self, part: DamagedPart) -> Option[DamagedPart]:
        mech, place = part
        return Option(part, f"{mech.name}: {place}", f"{mech.hp[place]} of {mech.build.hp[place]} HP", unit=mech)


@dataclass(slots=True)
class Opposition(Question[int | Trooper]):
    """Asks what a test is against: a target number, or one of the `rivals`."""

    unit: Trooper
    test: Test
    rivals: list[Trooper]

    def prompt(self) -> str:
        return f"What is {self.unit.name}’s {self.test.name} test against?"

    def options(self) -> list[Option[int | Trooper]]:
        parts = self.unit.modifiers(self.test)
        options: list[Option[int | Trooper]] = []
        for label, target in TARGET_CHOICES.items():
            odds = partial(chance_to, "success", passes(total(parts), target))
            options.append(Option(target, label, f"2d6{signed(total(parts))}", arithmetic(parts), forecast=odds))
        return options + [
            Option(each, each.name, group="Opposed by", unit=each) for each in self.rivals if not each.out
        ]


@dataclass(slots=True)
class Answer(Question[Test]):
    """Asks with which test `unit` opposes a challenger."""

    unit: Trooper
    challenger: Trooper
    test: Test

    def prompt(self) -> str:
        return f"How does {self.unit.name} oppose {self.challenger.name}’s {self.test.name} test?"

    def options(self) -> list[Option[Test]]:
        return [
            Option(each, each.name, each.formula, each.uses, forecast=partial(self._odds, each))
            for each in SIX_TESTS + PLAIN_TESTS
        ]

    def _odds(self, answer: Test) -> Forecast:
        return chance_to("success", 1 - wins(self.challenger, self.test, self.unit, answer))
