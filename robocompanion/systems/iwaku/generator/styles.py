"""A style of building, and the purchases that it leads to. Ordinary NPCs, concepts and leftover points all use it.

A style lines its purchases up in one order, whatever the budget, so a unit with more points has nearly all that
one with fewer has.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from robocompanion.core.sheets.house_rules import Rules
from robocompanion.systems.iwaku.generator import classic
from robocompanion.systems.iwaku.generator.gear import equip, gear, improve, knack
from robocompanion.systems.iwaku.generator.spending import Spender
from robocompanion.systems.iwaku.generator.tracks import SKILL, tracks
from robocompanion.systems.iwaku.generator.wishes import Aspect, Pace, Wish
from robocompanion.systems.iwaku.sheets import upgrades
from robocompanion.systems.iwaku.sheets.editions import CLASSIC, edition
from robocompanion.systems.iwaku.sheets.kinds import GAIN_TEXTS
from robocompanion.systems.iwaku.sheets.models import AddOn, Crew, FunctionKind, Trigger
from robocompanion.systems.iwaku.sheets.seishin import SEISHIN

FURTHER_SEISHIN = Pace(19, 1.15)
PAID_GAIN = 70  # When a morale gain that is not free is due.
LAST = 1e9  # When a purchase is due that only takes up points that nothing else can.
USUAL_LEANINGS: Mapping[Aspect, float] = {"defense": 0.8}


@dataclass(frozen=True, slots=True, kw_only=True)
class BuildStyle:
    gains: Sequence[Trigger]  # The first that suits is taken.
    seishin: Sequence[str]  # In the order in which they are learned. The first is the free one.
    leanings: Mapping[Aspect, float]  # How much sooner than usual it buys each aspect.
    kit: Sequence[Wish] = ()  # Each is bought once.


def veteran_kit(weapon: str, guard: str, *, barrier: str, instinct: str) -> list[Wish]:
    """List what any unit buys once it has points to spare. `barrier` names a new defense, and `instinct` a trait."""
    return [
        Wish(62, improve(guard, AddOn.CRITICAL_DEFENSE)),
        Wish(75, improve(weapon, AddOn.IMPROVED_CRITICAL)),
        Wish(90, knack(instinct, guard)),
        Wish(110, improve(guard, AddOn.REDUCE_DAMAGE)),
        Wish(130, equip(gear(FunctionKind.DEFENSE, barrier, 5, AddOn.CRITICAL_DEFENSE, energy=1))),
        Wish(150, equip(gear(FunctionKind.REPAIR_SELF, "Living Metal", 3))),
    ]


def build_in(style: BuildStyle, spender: Spender) -> None:
    """Spend all the points that are left."""
    highest_skill = max(8, spender.points // 5)
    leanings = {**USUAL_LEANINGS, **style.leanings}
    if edition(spender.rules) is CLASSIC:
        leanings = classic.leanings(leanings)

    def wishes(crew: Crew) -> Iterator[Wish]:
        bought = {id(each.wish) for each in spender.receipts}
        yield from _pilot_wishes(crew, style, spender.rules)
        yield from (each for each in style.kit if id(each) not in bought)
        for track in tracks(crew, spender.rules):
            if track.steps < track.pace.top and not (track.pace is SKILL and track.steps + 1 >= highest_skill):
                due = track.pace.due(track.steps + 1) / (track.weight * leanings.get(track.aspect, 1))
                yield Wish(due, track.up, track.why)
        yield Wish(LAST, upgrades.seishin_points(), "Nothing else fits the budget.")
        yield Wish(LAST, upgrades.ENERGY, "Nothing else fits the budget.")

    spender.stay_honest()
    spender.grant(wishes)


def _pilot_wishes(crew: Crew, style: BuildStyle, rules: Rules) -> Iterator[Wish]:
    pilot = crew.pilot
    if not pilot.morale_gains:
        due = 0 if rules["first-morale-gain-free"] == "yes" else PAID_GAIN
        yield from (Wish(due, upgrades.gain(each), GAIN_TEXTS[each]) for each in style.gains)
    next_due = FURTHER_SEISHIN.due(len(pilot.seishin)) / style.leanings.get("seishin", 1)
    yield from (
        Wish(next_due, upgrades.learn(each), SEISHIN[each].about) for each in style.seishin if each not in pilot.seishin
    )
    if edition(rules) is CLASSIC:
        yield from classic.first_traits(crew)
