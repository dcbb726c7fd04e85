"""NPCs and concepts of a given strength. A role's weapons are scaled to it, and M.D.C. makes up the rest."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import partial
from random import Random

from robocompanion.core.dice.expression import Expression, parse_damage
from robocompanion.core.dice.pools import MAX_POOL
from robocompanion.core.errors import UserError
from robocompanion.core.sheets.generator import Concept, Generator
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import MAX_NUMBER, Unit, sheet_of
from robocompanion.systems.multi_lock.battle.build import build
from robocompanion.systems.multi_lock.battle.state import shares
from robocompanion.systems.multi_lock.generator.concepts import OUTLINES, Outline
from robocompanion.systems.multi_lock.generator.roles import ROLES
from robocompanion.systems.multi_lock.sheets.models import Mecha, as_mecha

_FLIGHT = 4  # The most grunts that share one strength.
_WINGMAN = 1 / 30  # Each grunt past the first draws shots and reactions, which is worth this much of the strength.
_NAMES = ("Auk", "Bittern", "Caracara", "Dunlin", "Fulmar", "Gannet", "Jaeger", "Lanner", "Petrel", "Saker", "Skua")


def _scaled(damage: str, factor: float, volley: int) -> str:
    """Return dice of a usual shape, whose mean is about `factor` times as high. Unreadable ones are left alone."""
    with suppress(UserError):
        dice = parse_damage(damage)
        wanted, counts = dice.mean * factor, range(1, max(1, min(6, MAX_POOL // volley)) + 1)
        shapes = [Expression(count, sides, times) for times in (10, 1, 100) for count in counts for sides in (6, 4, 8)]
        return str(min(shapes, key=lambda shape: abs(shape.mean - wanted) + 0.03 * wanted * shape.count))
    return damage


def _sized(mecha: Mecha, points: int, keep: Collection[str] = ()) -> Mecha:
    """Bring a mecha to a strength: scale the weapons that are not in `keep`, and make up the rest with M.D.C."""
    factor = points / max(1, build(mecha).strength)
    guns = tuple(gun.but(damage=_scaled(gun.damage, factor, 1)) for gun in mecha.guns)
    launchers = tuple(
        each.but(damage=_scaled(each.damage, factor, max(each.volleys, default=1))) for each in mecha.launchers
    )
    armed = mecha.but(
        guns=mecha.guns if "guns" in keep else guns, launchers=mecha.launchers if "launchers" in keep else launchers
    )
    exact = min(MAX_NUMBER, max(1, round(points**2 / build(armed).weight)))
    tidy = armed.but(mdc=max(5, 5 * round(exact / 5)))
    return tidy if build(tidy).strength == points else armed.but(mdc=exact)


class SquadronGenerator(Generator):
    roles = {name: role.about for name, role in ROLES.items()}
    measure = "strength"
    budgets = range(2, 101)
    rival, boss = "ace", "missile boat"
    default_points = 30
    parts = ("pilot", "guns", "launchers")

    def shares(self, role: str, points: int) -> Sequence[int]:
        count = min(_FLIGHT, max(1, points // 3)) if role == "grunt" else 1
        return shares(round(points * (1 - _WINGMAN * (count - 1))), count)

    def concepts(self, rules: Rules) -> list[Concept]:
        return [Concept(each.name, each.about, each.how_to_play, partial(self._make, each, rules)) for each in OUTLINES]

    def _make(self, outline: Outline, rules: Rules, points: int) -> Unit:
        (mecha,) = self.generate(outline.role, points, Random(outline.name), rules)
        return (mecha.but(name=outline.mecha, pilot=outline.pilot),)

    def reroll(self, unit: Unit, keep: set[str], role: str, points: int, rng: Random, rules: Rules) -> Unit:
        model = ROLES[role]
        fresh = Mecha(
            name=f"{rng.choice(_NAMES)} {role.title()}",
            attacks=model.attacks + rng.randrange(2),
            initiative=model.bonus // 2 + rng.randrange(2),
            strike=model.bonus + rng.randint(-1, 1),
            dodge=model.bonus + rng.randint(0, 2),
            roll=model.bonus + rng.randint(-1, 1),
            mdc=round(model.mdc * rng.uniform(0.85, 1.15)),
            guns=(model.gun,),
            launchers=model.launchers,
        )
        old = sheet_of(unit, Mecha) or fresh
        if "pilot" in keep:
            fresh = fresh.but(pilot=old.pilot, attacks=old.attacks, initiative=old.initiative)
            fresh = fresh.but(strike=old.strike, dodge=old.dodge, roll=old.roll)
        if "guns" in keep:
            fresh = fresh.but(guns=old.guns)
        if "launchers" in keep:
            fresh = fresh.but(launchers=old.launchers)
        return (_sized(fresh, points, keep),)

    def points(self, unit: Unit, rules: Rules) -> int:
        return build(as_mecha(unit[0])).strength

    def resize(self, unit: Unit, points: int, rng: Random, rules: Rules) -> Unit:
        return unit if points == self.points(unit, rules) else (_sized(as_mecha(unit[0]), points),)


GENERATOR = SquadronGenerator()
