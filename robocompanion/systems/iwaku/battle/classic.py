"""What only the classic edition works out: its passive functions, and the two pools that share the narration dice."""

from dataclasses import replace

from robocompanion.core.dice.pools import MAX_POOL
from robocompanion.core.sums import Part
from robocompanion.systems.iwaku.battle.build import (
    USUAL_GRANT,
    Build,
    PilotPool,
    PoolResult,
    Stance,
    UsableFunction,
    Use,
)
from robocompanion.systems.iwaku.battle.damage import AttackModifiers
from robocompanion.systems.iwaku.battle.state import Robot
from robocompanion.systems.iwaku.sheets.classic import (
    ATTACKS,
    CONVERSIONS,
    DEFENSES,
    PASSIVE_RESTORES,
    SUPPORT_TYPES,
    SUPPORTS,
    trait_use,
)
from robocompanion.systems.iwaku.sheets.models import Function, FunctionKind, Pilot, Trait
from robocompanion.systems.iwaku.sheets.seishin import GaugeName

NARRATION = "Narration"
TOTAL_DEFENSE = Stance.EXTRA_DIE  # The only way to take it. Its die comes from a Passive Defense.


def uses(function: Function) -> list[tuple[Use, GaugeName]]:
    """List each way to use a function, with the gauge that it works on."""
    kind, add_ons = function.kind, function.add_ons
    if kind in SUPPORTS:
        gauges = (gauge for add_on, gauge in SUPPORT_TYPES.items() if add_on in add_ons)
        return [(Use.RAISE if gauge == "morale" else Use.MEND, gauge) for gauge in gauges]
    if kind in PASSIVE_RESTORES:
        return [(Use.PASSIVE_RESTORE, PASSIVE_RESTORES[kind][0])]
    if kind in (FunctionKind.PASSIVE_DEFENSE, *DEFENSES):
        return [(Use.DEFENSE, "armor")]
    converted = [gauge for add_on, gauge in CONVERSIONS.items() if add_on in add_ons and kind in ATTACKS]
    return [(Use.ATTACK, converted[0] if converted else "armor")]


def add_pilot(function: UsableFunction, pilot: Pilot) -> None:
    """Give a function the usual narration dice, and the pilot's traits of its use."""
    own = ("Passive Restore", 1) if function.use is Use.PASSIVE_RESTORE else (NARRATION, USUAL_GRANT // 2)
    function.bare = replace(function.bare, parts=[own, *function.bare.parts])
    function.traits = [each for each in pilot.traits if each.use == trait_use(function.written.kind) and each.score]
    function.most_traits = function.most_traits or 2
    function.classic = function.varies = True


def with_passives(build: Build) -> Build:
    """Sort out a build's passive functions, which are never its move, and let any defense step in for an ally."""
    counters = [each for each in build.counters if each.written.kind is FunctionKind.PASSIVE_OFFENSE]
    defenses = [each for each in build.defenses if each.written.kind is FunctionKind.PASSIVE_DEFENSE]
    restores = [each for each in build.aids if each.use is Use.PASSIVE_RESTORE]
    return replace(
        build,
        moves=[each for each in build.moves if each not in counters and each not in restores],
        attacks=[each for each in build.attacks if each not in counters],
        aids=[each for each in build.aids if each not in restores],
        plain_defenses=defenses,
        total_defenses=[each for each in build.defenses if each not in defenses],
        covers=build.defenses,
        stances=(TOTAL_DEFENSE,),
        classic=True,
        passive_counters=counters,
        passive_restores=restores,
    )


def split(unit: Robot, traits: list[Trait], extra: list[Part]) -> tuple[PilotPool, Part]:
    """Share out the grant. Returns the pilot pool, which the first trait leads, and the mecha pool's share."""
    granted = min(unit.granted, MAX_POOL)
    if not traits:
        return PilotPool(), (NARRATION, granted // 2)
    lead, seconds = traits[0], traits[1:]
    parts = ((NARRATION, (granted + 1) // 2), *((each.name, 1) for each in seconds if unit.second_rolls), *extra)
    pilot = PilotPool(lead.name, rank=min(lead.score, 6), parts=parts, sure=0 if unit.second_rolls else len(seconds))
    return pilot, (NARRATION, granted // 2)


def total_defense_die(passive_defenses: list[UsableFunction]) -> list[Part]:
    """Return the die that Total Defense gains if the unit can use a Passive Defense."""
    return [(each.name, 1) for each in passive_defenses[:1]]


def each_pool_wins(attack: PoolResult, defense: PoolResult) -> bool:
    return 0 < attack.by_pilot - defense.by_pilot < attack.successes - defense.successes


def judged(attack_mods: AttackModifiers, overwhelming: bool) -> AttackModifiers:
    """Return an attack's modifiers, once it is known whether each pool has beaten its counterpart."""
    return attack_mods._replace(by_pools=True, each_pool_wins=overwhelming)
