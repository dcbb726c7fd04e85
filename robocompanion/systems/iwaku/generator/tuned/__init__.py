"""Tuned builds: as sharp as their points allow, with no regard for the rulebook's scales."""

from random import Random

from robocompanion.systems.iwaku.generator.gear import quirks
from robocompanion.systems.iwaku.generator.spending import Spender
from robocompanion.systems.iwaku.generator.tuned import classic, current
from robocompanion.systems.iwaku.generator.tuned.current import DEFENSIVE, OFFENSIVE, Growth
from robocompanion.systems.iwaku.generator.wishes import Wish
from robocompanion.systems.iwaku.sheets import upgrades
from robocompanion.systems.iwaku.sheets.classic import BASIC as BASIC
from robocompanion.systems.iwaku.sheets.classic import DEFENSES as DEFENSES
from robocompanion.systems.iwaku.sheets.editions import CLASSIC, edition
from robocompanion.systems.iwaku.sheets.models import Crew as Crew

_FREE_SEISHIN = ("Flash", "Invincibility")
_QUIRKS_FROM = (9, 20, 30)  # Points.
# One point each, so that any remainder can be spent.
_SMALL_CHANGE: Growth = [(1, upgrades.ARMOR), (1, OFFENSIVE), (1, DEFENSIVE)]
_LAST_RESORT: Growth = [(1, upgrades.seishin_points()), (1, upgrades.ENERGY)]


def spend(spender: Spender, role: str, weapon: str, guard: str, rng: Random) -> None:
    """Spend a unit's points. `weapon` and `guard` are the names of its basic functions."""
    rules, points = spender.rules, spender.points
    recipes = current.RECIPES
    if edition(rules) is CLASSIC:
        recipes = classic.RECIPES
        classic.keep_hittable(spender)
    recipe = recipes[role](weapon, guard, points, rng)
    if not spender.crew.pilot.morale_gains and (rules["first-morale-gain-free"] == "yes" or points >= 40):
        spender.buy(Wish(0, upgrades.gain(recipe.gain)))
    if not spender.crew.pilot.seishin:
        spender.buy(Wish(0, upgrades.learn(rng.choice(_FREE_SEISHIN))))
    spender.leave_traps()
    for least, upgrade in recipe.kit:
        if points >= least:
            spender.buy(Wish(least, upgrade))
    offered = (Wish(0, each) for each in quirks(weapon, guard, rng))
    for least in _QUIRKS_FROM:
        if points >= least:
            any(map(spender.buy, offered))  # The next that it can take.
    for growth in (recipe.growth, _SMALL_CHANGE, _LAST_RESORT):
        _share_out(spender, growth, rng)


def _share_out(spender: Spender, growth: Growth, rng: Random) -> None:
    """Spend each point on whatever is furthest behind its share."""
    weights = {upgrade: share * rng.uniform(0.7, 1.3) for share, upgrade in growth if share}
    given = dict.fromkeys(weights, 0.5)
    while given and spender.spent < spender.points:
        upgrade, before = min(given, key=lambda each: given[each] / weights[each]), spender.spent
        if spender.buy(Wish(0, upgrade), least=1):
            given[upgrade] += spender.spent - before
        else:
            del given[upgrade]
