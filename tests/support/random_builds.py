"""Legal Iwaku builds whose points are spent at random, on anything that the current edition sells."""

from robocompanion.systems.iwaku.generator.spending import Spender
from robocompanion.systems.iwaku.generator.wishes import Wish
from robocompanion.systems.iwaku.sheets import upgrades
from robocompanion.systems.iwaku.sheets.kinds import KINDS
from robocompanion.systems.iwaku.sheets.models import (
    SKILLS,
    Crew,
    Function,
    FunctionKind,
    Mecha,
    MoraleGain,
    Pilot,
    Requirements,
    Trait,
    Trigger,
    with_basics,
)
from robocompanion.systems.iwaku.sheets.seishin import SEISHIN


def _requirements(rng):
    return Requirements(**rng.choice([{}, {}, {"morale": 1}, {"energy": 1}, {"energy": 2}, {"armor": 1}]))


def _new_function(name, rng):
    kind = rng.choice(list(KINDS))
    function = Function(kind=kind, name=name, rank=rng.randint(1, 6), requires=_requirements(rng))
    if kind is not FunctionKind.TRANSFORM:
        return upgrades.fit(function, uses=1)
    locked = Function(name=f"{name} weapon", rank=4)
    return upgrades.fit(function.but(unlocks=(locked.name,)), locked, uses=1)


def _random_upgrade(crew, step, rng):
    function = rng.choice(with_basics(crew[1]))
    trait = Trait(name=f"Trait {step}", score=rng.randint(1, 3), links=(function.name,), requires=_requirements(rng))
    return rng.choice(
        [
            *(upgrades.skill(rng.choice(SKILLS)) for _ in range(4)),
            *[upgrades.ARMOR] * 2,
            *[upgrades.rank(function.name)] * 3,
            *[
                upgrades.add_on(function.name, each)
                for each in rng.choices(KINDS[function.kind].add_ons or [None])
                if each
            ],
            upgrades.ENERGY,
            upgrades.seishin_points(),
            upgrades.learn(rng.choice(list(SEISHIN))),
            upgrades.train(trait),
            _new_function(f"Function {step}", rng),
        ]
    )


def random_build(points, rng, rules):
    pilot = Pilot(name="Random", morale_gains=(MoraleGain(trigger=rng.choice(list(Trigger))),))
    spender, step = Spender(Crew(pilot, Mecha(name="Frame")), points, rules), 0
    while spender.spent < points:
        spender.pay(Wish(0, _random_upgrade(spender.crew, step := step + 1, rng)))
    return spender.crew
