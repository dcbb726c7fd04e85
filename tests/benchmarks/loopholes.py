"""What a hill-climber gets from 30 points of Iwaku, with and without the recommended limits. Every seed is fixed."""

from random import Random

from robocompanion.analysis.simulation.simulator import Simulator
from robocompanion.analysis.squads import squad
from robocompanion.analysis.strength import fights_like
from robocompanion.analysis.trials import Ordinary, Trial, is_support, play
from robocompanion.core.sheets.house_rules import recommended_limits
from robocompanion.files.stat_blocks import read_text, write_sheets
from robocompanion.systems.iwaku.game import GAME
from robocompanion.systems.iwaku.review.problems import review
from robocompanion.systems.iwaku.sheets import upgrades
from robocompanion.systems.iwaku.sheets.editions import edition
from robocompanion.systems.iwaku.sheets.models import (
    Crew,
    Function,
    FunctionKind,
    MoraleGain,
    Requirements,
    Trait,
    Trigger,
)
from robocompanion.systems.iwaku.sheets.seishin import SEISHIN
from tests.benchmarks.measure import at_most, show

POINTS = 30
STARTS, STEPS = 1, 200
STAGES = (8, 24, 64)  # A change must keep up with the best build after each of these numbers of duels.
# Put together from what several searches found. It is within the recommended limits.
BEST_KNOWN = """Pilot: Best known
Morale Gain: battle start
Defensive 6
Offensive 6
Seishin: Flash
Seishin Points 2
Mecha: Best known
Armor 13
OFFENSE (2MOR) - Gun - 6 [Basic, Increased Damage 1]
DEFENSE (2MOR) - Guard - 5 [Basic, Reduce Damage]"""
REQUIREMENTS = [
    Requirements(),
    *(Requirements(morale=level) for level in (1, 2, 2, 3, 4)),
    *(Requirements(energy=amount) for amount in (1, 2, 3, 6)),
    *(Requirements(armor=amount) for amount in (1, 2)),
    Requirements(morale=2, energy=1),
]


def _replaced(items, old, *new):
    return tuple(each for item in items for each in (new if item is old else [item]))


def _resized(crew, by, rng, rules):
    """Buys one step of anything that the build has or, with a negative `by`, sells one."""
    pilot, mecha = crew
    function = rng.choice(mecha.functions)
    steps = [upgrades.armor(2 * by), upgrades.energy(3 * by), upgrades.seishin_points(2 * by)]
    steps += [upgrades.skill(name, by) for name in edition(rules).skills if pilot.skills[name] > 1]
    steps += [upgrades.train(trait, by) for trait in pilot.traits]
    steps += [upgrades.rank(function.name, by)]
    steps += [upgrades.add_on(function.name, each, by) for each in function.add_ons]
    return rng.choice(steps).apply(crew, rules)


def _changed(crew, rng, rules):
    """Makes one change of any kind, whatever it costs."""
    (pilot, mecha), book, name = crew, edition(rules), f"No. {rng.randrange(1000)}"
    function, requires = rng.choice(mecha.functions), rng.choice(REQUIREMENTS)
    trait = rng.choice([*pilot.traits, None])
    aim = {"use": rng.choice(list(book.trait_uses))} if book.trait_uses else {"links": [function.name]}
    new_trait = Trait(name=name, score=max(1, requires.morale + requires.energy), requires=requires, **aim)
    any_kind = rng.choice([each for each in book.kinds if each is not FunctionKind.TRANSFORM])
    kind = rng.choice([function.kind, function.kind, any_kind])
    new = Function(kind=kind, name=name, rank=rng.randint(3, 6), requires=requires)
    locked = function.but(name=name, basic=False, rank=6, requires=requires)
    transform = Function(kind=FunctionKind.TRANSFORM, name=f"{name} mode", rank=rng.randint(1, 4), unlocks=(name,))
    add_ons = book.kinds[function.kind].add_ons
    # The cheap seishin come first, and are the likelier to be drawn.
    seishin = list(SEISHIN)[min(rng.randrange(len(SEISHIN)), rng.randrange(len(SEISHIN)))]

    def fitted(*functions):
        return pilot, mecha.but(functions=_replaced(mecha.functions, function, *functions))

    changes = [
        lambda: fitted(function.but(requires=requires)),
        lambda: fitted(function.but(requires=requires, rank=min(6, function.rank + rng.randint(1, 3)))),
        lambda: fitted(function, new) if rng.random() < 0.7 else fitted(function, locked, transform),
        lambda: crew if function.basic or len(mecha.functions) == 1 else fitted(),
        lambda: upgrades.add_on(function.name, rng.choice(add_ons)).apply(crew, rules) if add_ons else crew,
        lambda: upgrades.add_on(function.name, rng.choice(add_ons[:2])).apply(crew, rules) if add_ons else crew,
        lambda: (pilot.but(traits=(*pilot.traits, new_trait)), mecha),
        lambda: (pilot.but(traits=_replaced(pilot.traits, trait, trait and trait.but(requires=requires))), mecha),
        lambda: (pilot.but(traits=_replaced(pilot.traits, trait)), mecha),
        lambda: upgrades.learn(seishin).apply(crew, rules),
        lambda: (pilot.but(seishin=tuple(rng.sample(pilot.seishin, max(0, len(pilot.seishin) - 1)))), mecha),
        lambda: (pilot.but(morale_gains=(MoraleGain(trigger=rng.choice([*Trigger, Trigger.BATTLE_START])),)), mecha),
        lambda: upgrades.skill(rng.choice(book.skills), 2).apply(crew, rules) if book.skills else crew,
        lambda: _resized(crew, 1, rng, rules),
        lambda: _resized(crew, -1, rng, rules),
    ]
    return Crew(*rng.choice(changes)())


def _price(crew, rules):
    """Returns None for a build that is illegal, or has a requirement that it can never pay."""
    reviews = review(crew, rules)
    unpayable = any(" uses " in problem.message for each in reviews for problem in each.problems)
    return None if unpayable or not all(each.legal for each in reviews) else sum(each.total for each in reviews)


def _neighbor(best, rng, rules):
    """Returns another legal build of the same points. None is a support unit, which a duel does not measure."""
    while True:
        crew = Crew(*best)
        for _ in range(rng.choice((1, 1, 2, 3))):
            crew = _changed(crew, rng, rules)
        needed = max(each.requires.energy for each in (*crew[0].traits, *crew[1].functions))
        crew = crew.with_mecha(energy=max(crew[1].energy, edition(rules).energy.paid_for(2 * needed)))
        price = _price(crew, rules)
        for _ in range(40 if price is not None else 0):
            if price == POINTS:
                break
            other = _resized(crew, 1 if price < POINTS else -1, rng, rules)
            if (its := _price(other, rules)) is not None and abs(its - POINTS) < abs(price - POINTS):
                crew, price = other, its
        if price == POINTS and crew != best and not is_support(GAME, crew, rules):
            return crew


def climb(start, rules, rng, steps=STEPS):
    """Changes a few things at random, and keeps the change if the build then wins more duels against ordinary builds.

    It takes on larger ones whenever it wins most. It never sets a number that is the referee's to set.
    """
    best, bar, seed, outcomes = (start[0].but(budget=None, lines=()), start[1].but(budget=None)), POINTS, 0, []

    def played(crew, first, last):
        return play(Trial(GAME.id, rules, crew, Ordinary(bar), seed), range(first, last))

    for step in range(steps):
        # New dice now and then, lest a build stay on top by its luck.
        while not outcomes or (sum(outcomes) > 1.25 * len(outcomes) and bar < 170):
            bar, seed = round(bar * 1.15) if outcomes else bar, seed + 1
            outcomes = played(best, 0, STAGES[-1])
        other, its = _neighbor(best, rng, rules), []
        for duels in STAGES:
            its += played(other, len(its), duels)
            if sum(its) < sum(outcomes[:duels]):
                break
        else:
            best, outcomes = other, its
        outcomes = outcomes if step % 25 else []
    return best


def search(rules, seed=0, starts=STARTS, steps=STEPS):
    """Yields what it climbs to from each of the strongest tuned builds, with its strength on dice of its own."""
    units = [unit for _, unit in squad(GAME, "mixed", POINTS, 8, seed, rules, build="tuned")]
    units.sort(key=lambda unit: -sum(play(Trial(GAME.id, rules, unit, Ordinary(45)), range(32))))
    for number, unit in enumerate(units[:starts]):
        found = climb(unit, rules, Random(f"{seed}:{number}"), steps)
        yield found, fights_like(GAME, found, rules, Simulator(1))


def run():
    known = fights_like(
        GAME, read_text(BEST_KNOWN)[0].units[0], GAME.rules(recommended_limits(GAME.house_rules)), Simulator(1)
    )
    at_most("current, recommended limits: the best known", known.points / POINTS, 1.5, str(known.points))
    for name in ("current", "classic"):
        for limits in ({}, recommended_limits(GAME.house_rules)):
            rules = GAME.rules({"edition": name} | limits)
            for unit, strength in search(rules):
                flags = sum(len(each.flags) for each in GAME.review(unit, rules))
                what = f"{name}, {'recommended' if limits else 'no'} limits: fights like"
                detail = f"{strength.beyond} {strength.points} ± {strength.margin}, {flags} flags"
                if limits:
                    at_most(what, strength.points / POINTS, 1.5, detail)
                else:
                    show(what, f"{detail}  {strength.points / POINTS:.2f}x")
                print(write_sheets(GAME, unit).replace("\n\n", "\n").rstrip().replace("\n", "; "))
