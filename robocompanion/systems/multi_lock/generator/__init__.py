"""NPCs and concepts of a given strength. A role's weapons are scaled to it, and M.D.C. makes up the rest."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from random import Random
from typing import NamedTuple

from robocompanion.core.dice.expression import Expression, parse_damage
from robocompanion.core.dice.pools import MAX_POOL
from robocompanion.core.errors import UserError
from robocompanion.core.sheets.generator import Concept, Generator
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import MAX_NUMBER, Unit
from robocompanion.systems.multi_lock.battle.build import build
from robocompanion.systems.multi_lock.battle.state import shares
from robocompanion.systems.multi_lock.generator.concepts import OUTLINES, Outline
from robocompanion.systems.multi_lock.sheets.models import BONUSES, Gun, Launcher, Mecha, as_mecha


class Role(NamedTuple):
    about: str
    attacks: int
    bonus: int
    mdc: int
    gun: Gun
    launchers: tuple[Launcher, ...] = ()


_POD, _CANNON = Gun(name="Gun Pod", damage="1d6x10"), Gun(name="Beam Cannon", damage="2d6x10")
_ROLES = {
    "fighter": Role(
        "A gun and guided missiles.",
        attacks=4,
        bonus=3,
        mdc=280,
        gun=_POD,
        launchers=(Launcher(name="Seekers", damage="1d6x10", guidance=3, ammunition=12, volleys=(1, 2, 4)),),
    ),
    "missile boat": Role(
        "Huge volleys for many targets.",
        attacks=3,
        bonus=2,
        mdc=260,
        gun=_POD,
        launchers=(Launcher(name="Swarm Racks", damage="1d4x10", guidance=3, ammunition=36, volleys=(1, 4, 8, 12)),),
    ),
    "gunner": Role("A heavy gun, and no missiles.", attacks=4, bonus=3, mdc=320, gun=_CANNON),
    "interceptor": Role(
        "Many attacks, and small missiles to spend on defense.",
        attacks=5,
        bonus=3,
        mdc=260,
        gun=_POD,
        launchers=(Launcher(name="Darts", damage="3d6", guidance=4, ammunition=16, volleys=(1, 2, 4, 8)),),
    ),
    "ace": Role(
        "High bonuses, and a missile for every need.",
        attacks=5,
        bonus=6,
        mdc=340,
        gun=Gun(name="Pulse Cannon", damage="2d4x10"),
        launchers=(
            Launcher(name="Lances", damage="2d6x10", guidance=5, ammunition=4, volleys=(1, 2, 4)),
            Launcher(name="Darts", damage="3d6", guidance=4, ammunition=12, volleys=(2, 4)),
        ),
    ),
    "grunt": Role(
        "Weak machines with a handful of rockets, who share the strength among a flight of up to four.",
        attacks=2,
        bonus=1,
        mdc=150,
        gun=Gun(name="Gun Pod", damage="1d4x10"),
        launchers=(Launcher(name="Rockets", damage="1d4x10", guidance=None, ammunition=4, volleys=(1, 2)),),
    ),
}
_FLIGHT = 4  # The most grunts that share one strength.
_TOGETHER = 0.9  # A flight draws so many shots and reactions that it fights above its summed strength.
_NAMES = ("Auk", "Bittern", "Caracara", "Dunlin", "Fulmar", "Gannet", "Jaeger", "Lanner", "Petrel", "Saker", "Skua")
_FIELDS = {"pilot": ("pilot", "attacks", "initiative", *BONUSES), "guns": ("guns",), "launchers": ("launchers",)}


def _scaled(damage: str, factor: float, volley: int) -> str:
    """Dice in the usual shapes whose mean is about so many times as high."""
    with suppress(UserError):
        dice = parse_damage(damage)
        wanted, counts = dice.mean * factor, range(1, max(1, min(6, MAX_POOL // volley)) + 1)
        shapes = [Expression(count, sides, times) for times in (10, 1, 100) for count in counts for sides in (6, 4, 8)]
        return str(min(shapes, key=lambda shape: abs(shape.mean - wanted) + 0.03 * wanted * shape.count))
    return damage


def _sized(mecha: Mecha, points: int, keep: frozenset[str] = frozenset()) -> Mecha:
    factor = points / max(1, build(mecha).strength)
    guns = tuple(gun.but(damage=_scaled(gun.damage, factor, 1)) for gun in mecha.guns)
    launchers = tuple(
        each.but(damage=_scaled(each.damage, factor, max(each.volleys, default=1))) for each in mecha.launchers
    )
    scaled = {field: value for field, value in (("guns", guns), ("launchers", launchers)) if field not in keep}
    armed = mecha.but(**scaled)
    exact = min(MAX_NUMBER, max(1, round(points**2 / build(armed).weight)))
    tidy = armed.but(mdc=max(5, 5 * round(exact / 5)))
    return tidy if build(tidy).strength == points else armed.but(mdc=exact)


class SquadronGenerator(Generator):
    roles = {name: role.about for name, role in _ROLES.items()}
    measure = "strength"
    budgets = range(2, 101)
    rival, boss = "ace", "missile boat"
    default_points = 30
    parts = tuple(_FIELDS)

    def shares(self, role: str, points: int) -> Sequence[int]:
        count = min(_FLIGHT, max(1, points // 3)) if role == "grunt" else 1
        return [points] if count == 1 else shares(round(points * _TOGETHER), count)

    def concepts(self, rules: Rules) -> list[Concept]:
        return [Concept(each.name, each.about, each.how_to_play, partial(self._make, each, rules)) for each in OUTLINES]

    def _make(self, outline: Outline, rules: Rules, points: int) -> Unit:
        (mecha,) = self.generate(outline.role, points, Random(outline.name), rules)
        return (mecha.but(name=outline.mecha, pilot=outline.pilot),)

    def reroll(self, unit: Unit, keep: set[str], role: str, points: int, rng: Random, rules: Rules) -> Unit:
        model = _ROLES[role]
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
        kept = {field: dict(unit[0])[field] for part in keep for field in _FIELDS[part]}
        return (_sized(fresh.but(**kept), points, frozenset(keep)),)

    def points(self, unit: Unit, rules: Rules) -> int:
        return build(as_mecha(unit[0])).strength

    def resize(self, unit: Unit, points: int, rng: Random, rules: Rules) -> Unit:
        return unit if points == self.points(unit, rules) else (_sized(as_mecha(unit[0]), points),)


GENERATOR = SquadronGenerator()
