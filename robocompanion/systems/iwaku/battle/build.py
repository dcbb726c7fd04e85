"""A unit's sheets, worked out once into the form that a battle reads."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from robocompanion.core.dice.pools import MAX_POOL
from robocompanion.core.errors import UserError
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Unit
from robocompanion.core.sums import Part, total
from robocompanion.systems.iwaku.battle.damage import AttackModifiers, DefenseModifiers
from robocompanion.systems.iwaku.sheets import classic as classic_kinds
from robocompanion.systems.iwaku.sheets import costs
from robocompanion.systems.iwaku.sheets.editions import CLASSIC, Edition, edition
from robocompanion.systems.iwaku.sheets.kinds import REPAIRS, RESTORES
from robocompanion.systems.iwaku.sheets.models import (
    AddOn,
    Crew,
    Function,
    FunctionKind,
    Mecha,
    Pilot,
    Trait,
    Trigger,
    pilot_and_mecha,
)
from robocompanion.systems.iwaku.sheets.seishin import SEISHIN, GaugeName, Seishin

NARRATION = "Narration"
USUAL_GRANT = 10
_NO_ATTACK, _NO_DEFENSE = AttackModifiers(), DefenseModifiers()


class TooManyDice(UserError):
    """A pool past the limit."""


class Use(Enum):
    ATTACK = auto()
    DEFENSE = auto()
    RAISE = auto()
    MEND = auto()  # Repair or Restore.
    TRANSFORM = auto()
    REVERT = auto()
    PASSIVE_RESTORE = auto()


# On Python 3.11, looking a member up on its enum takes a tenth of a simulated battle's time.
ATTACK, DEFENSE, RAISE, MEND, TRANSFORM, REVERT, _ = Use


class PilotPool(NamedTuple):
    """The half of a classic roll that goes against a trait's rank."""

    trait: str = ""
    rank: int = 0
    parts: tuple[Part, ...] = ()
    sure: int = 0  # Successes that need no die.

    @property
    def dice(self) -> int:
        return total(self.parts)


@dataclass(slots=True, unsafe_hash=True)
class Pool:
    """One use of a function: its dice, what it costs, and what else it brings. Pools that roll alike are equal."""

    parts: Sequence[Part] = field(default=(), compare=False)
    morale_parts: Sequence[Part] = field(default=(), compare=False)  # Hybrid Morale's second pool.
    energy: int = 0
    armor: int = 0
    attack_mods: AttackModifiers = _NO_ATTACK
    defense_mods: DefenseModifiers = _NO_DEFENSE
    pilot: PilotPool | None = None  # In the classic edition, where the other dice are the mecha pool.
    dice: int = field(init=False)
    morale_dice: int = field(init=False)

    def __post_init__(self) -> None:
        self.dice, self.morale_dice = max(0, total(self.parts)), max(0, total(self.morale_parts))


@dataclass(slots=True, eq=False)
class UsableFunction:
    """A function as this pilot can use it. A Morale function or a Transform makes two, a Support one a type."""

    index: int
    name: str
    use: Use
    written: Function  # As the sheet has it.
    add_ons: dict[AddOn, int]
    gauge: GaugeName  # What it takes or gives.
    hits: range
    bare: Pool  # Without traits or effects.
    traits: list[Trait]
    unlocked_by: list[int]
    removed_by: list[int]
    needs: int  # Successes, for a Transform.
    always_usable: bool
    targets: int
    long_ranged: bool
    classic: bool  # Whether it rolls the classic edition's two pools.
    by_faces: bool  # Whether the sum of its faces counts, for Anomalous Paradox.
    paradox: bool  # Whether its hits can bring an Anomalous Paradox.
    varies: bool  # Whether its pool can differ from `bare` when no effect is at work.


class PoolResult(NamedTuple):
    """How a pool's dice fell."""

    successes: int = 0
    pips: int = 0  # The sum of the faces, which only Anomalous Paradox needs.
    by_pilot: int = 0  # Those of the `successes` that a classic pilot pool brought.
    on_morale: int = 0  # The successes of Hybrid Morale's second pool.


@dataclass(slots=True, eq=False)
class Build:
    """A unit's starting values, and its functions sorted by when they can be used."""

    pilot: Pilot
    mecha: Mecha
    armor: int
    energy: int
    seishin_points: int
    morale: int
    maximum: dict[GaugeName, int]
    gains: dict[Trigger, int]
    seishin: list[Seishin]
    moves: list[UsableFunction]
    attacks: list[UsableFunction]  # Those of the moves.
    aids: list[UsableFunction]  # The other moves.
    defenses: list[UsableFunction]
    plain_defenses: list[UsableFunction]  # Those that work outside Total Defense.
    total_defenses: list[UsableFunction]  # Those that work within it.
    covers: list[UsableFunction]  # Those with which it can step in for an ally.
    counters: list[UsableFunction]
    passive_counters: list[UsableFunction]  # Those that can follow Total Defense, in the classic edition.
    counterstrikes: list[UsableFunction]
    support_attacks: list[UsableFunction]
    passive_restores: list[UsableFunction]
    classic: bool


def build(unit: Unit, rules: Rules) -> Build:
    pilot, mecha = fighting_crew(unit)
    book = edition(rules)
    prices, classic = book.price_list(mecha, rules), book is CLASSIC
    functions = [
        _usable(index, use, gauge, crew=(pilot, mecha), prices=prices, rules=rules)
        for index, function in enumerate(prices.functions)
        for use, gauge in _uses(function, mecha, book)
    ]
    defenses = [each for each in functions if each.use is Use.DEFENSE]
    counters = [each for each in functions if each.use is Use.ATTACK and not each.bare.attack_mods.on_morale]
    passives = [each for each in counters if each.written.kind is FunctionKind.PASSIVE_OFFENSE]
    moves = [each for each in functions if each.use not in (Use.DEFENSE, Use.PASSIVE_RESTORE) and each not in passives]
    plain_kind = FunctionKind.PASSIVE_DEFENSE if classic else FunctionKind.DEFENSE
    plain = [each for each in defenses if each.written.kind is plain_kind and AddOn.TOTAL_DEFENSE not in each.add_ons]
    energy, points = book.energy.held(mecha.energy), costs.seishin_steps(rules).held(pilot.seishin_points)
    return Build(
        pilot=pilot,
        mecha=mecha,
        armor=mecha.armor,
        energy=energy,
        seishin_points=points,
        morale=pilot.morale_level,
        maximum={"armor": mecha.armor, "energy": energy, "seishin_points": points},
        gains=morale_gains(pilot),
        seishin=[SEISHIN[name] for name in dict.fromkeys(pilot.seishin)],
        moves=moves,
        attacks=[each for each in moves if each.use is Use.ATTACK],
        aids=[each for each in moves if each.use is not Use.ATTACK],
        defenses=defenses,
        plain_defenses=plain,
        total_defenses=[each for each in defenses if each.written.kind is not FunctionKind.PASSIVE_DEFENSE],
        covers=[each for each in defenses if classic or AddOn.SUPPORT_DEFENSE in each.add_ons],
        counters=counters,
        passive_counters=passives,
        counterstrikes=[each for each in counters if AddOn.COUNTERSTRIKE in each.add_ons],
        support_attacks=[each for each in counters if AddOn.SUPPORT_ATTACK in each.add_ons],
        passive_restores=[each for each in functions if each.use is Use.PASSIVE_RESTORE],
        classic=classic,
    )


def too_many_dice(pilot: Pilot | None, mecha: Mecha, rules: Rules) -> str:
    """Return why one of this unit's pools is past the limit, or "" if none is."""
    dice = sum(each.dice for each in mecha.modifications)
    if pilot:
        dice += sum(pilot.skills.values()) + sum(trait.score for trait in pilot.traits)
    if dice > MAX_POOL - USUAL_GRANT:  # Hardly any unit comes near, and a build is slow beside this sum.
        try:
            build((pilot, mecha) if pilot else (mecha,), rules)
        except UserError as error:
            return str(error) if isinstance(error, TooManyDice) else ""
    return ""


def fighting_crew(unit: Unit) -> Crew:
    """Return a unit's pilot and mecha. A mecha alone flies on autopilot, and a pilot alone cannot fight."""
    pilot, mecha = pilot_and_mecha(unit)
    if mecha is None:
        raise UserError(f"{unit[0].name or 'This pilot'} needs a mecha to fight.")
    return Crew(pilot or Pilot(name="Autopilot"), mecha)


def morale_gains(pilot: Pilot) -> dict[Trigger, int]:
    triggers = {gain.trigger for gain in pilot.morale_gains}
    return {each: sum(gain.morale for gain in pilot.morale_gains if gain.trigger is each) for each in triggers}


_USES: dict[FunctionKind, list[tuple[Use, GaugeName]]] = {
    FunctionKind.ENERGY_ATTACK: [(Use.ATTACK, "energy")],
    FunctionKind.MORALE: [(Use.ATTACK, "morale"), (Use.RAISE, "morale")],
    FunctionKind.MORALE_ATTACK: [(Use.ATTACK, "morale")],
    FunctionKind.MORALE_RAISE: [(Use.RAISE, "morale")],
    FunctionKind.TRANSFORM: [(Use.TRANSFORM, "armor"), (Use.REVERT, "armor")],
    **{kind: [(Use.DEFENSE, "armor")] for kind in (FunctionKind.PASSIVE_DEFENSE, *classic_kinds.DEFENSES)},
    **{kind: [(Use.MEND, "armor")] for kind in REPAIRS},
    **{kind: [(Use.MEND, "energy")] for kind in RESTORES},
    **{kind: [(Use.PASSIVE_RESTORE, gauges[0])] for kind, gauges in classic_kinds.PASSIVE_RESTORES.items()},
}


def is_attack(kind: FunctionKind) -> bool:
    if kind in _USES:
        return any(use is Use.ATTACK for use, _ in _USES[kind])
    return kind not in classic_kinds.SUPPORTS


def _uses(function: Function, mecha: Mecha, book: Edition) -> list[tuple[Use, GaugeName]]:
    """List each way to use a function, with the gauge that it works on."""
    if function.kind not in book.kinds:
        other = "current" if book is CLASSIC else "classic"
        raise UserError(f"{mecha.name}: {function.name} is a {other} edition function. Change the edition or its kind.")
    gauges = classic_kinds.gauges(function)
    if function.kind in classic_kinds.SUPPORTS:
        return [(Use.RAISE if gauge == "morale" else Use.MEND, gauge) for gauge in gauges]
    return _USES.get(function.kind, [(Use.ATTACK, gauges[0] if gauges else "armor")])


def _skill_dice(pilot: Pilot, use: Use, gauge: str, add_ons: dict[AddOn, int]) -> list[Part]:
    if use in (Use.TRANSFORM, Use.REVERT):
        return [("Transform", 1)]
    skills = [{Use.DEFENSE: "defensive", Use.MEND: "repair"}.get(use, "morale" if gauge == "morale" else "offensive")]
    skills += ["repair"] if AddOn.ABSORB in add_ons else []
    skills += ["morale"] if AddOn.MORALE_DEFENSE in add_ons or AddOn.MORALE_AIDED in add_ons else []
    return [(skill.title(), max(1, pilot.skills[skill])) for skill in skills]


def _usable(
    index: int, use: Use, gauge: GaugeName, *, crew: tuple[Pilot, Mecha], prices: costs.PriceList, rules: Rules
) -> UsableFunction:
    (pilot, mecha), book = crew, edition(rules)
    function, classic = prices.functions[index], book is CLASSIC
    kind, requires = function.kind, function.requires
    # In an illegal build, an add-on that the function cannot take does nothing.
    add_ons = {add_on: count for add_on, count in function.add_ons.items() if add_on in book.kinds[kind].add_ons}
    parts = [(NARRATION, USUAL_GRANT // 2)] if classic else _skill_dice(pilot, use, gauge, add_ons)
    if use is Use.PASSIVE_RESTORE:
        parts = [("Passive Restore", 1)]
    if kind is not FunctionKind.TRANSFORM:
        parts += [(mod.name, mod.dice) for mod in mecha.modifications if mod.dice and index in prices.named(mod.links)]
    bare = Pool(
        parts=parts,
        morale_parts=[("Morale", max(1, pilot.morale))] if AddOn.HYBRID_MORALE in add_ons and not classic else [],
        energy=requires.energy,
        armor=requires.armor,
        attack_mods=AttackModifiers(
            increased_damage=add_ons.get(AddOn.INCREASED_DAMAGE, 0),
            improved_critical=add_ons.get(AddOn.IMPROVED_CRITICAL, 0),
            on_morale=2 if gauge == "morale" and not classic else 0,
        ),
        defense_mods=DefenseModifiers(AddOn.CRITICAL_DEFENSE in add_ons, AddOn.REDUCE_DAMAGE in add_ons),
    )
    if classic:
        linked = [trait for trait in pilot.traits if trait.use == classic_kinds.trait_use(kind) and trait.score]
    else:
        linked = [trait for trait in pilot.traits if index in prices.named(trait.links)]
    dice = max(bare.dice, bare.morale_dice) + sum(trait.score for trait in linked if not classic)
    if dice > MAX_POOL:
        who = mecha.name or pilot.name or "The unit"
        raise TooManyDice(f"{who}: {function.name} would roll {dice} dice, and the limit is {MAX_POOL}.")

    by_faces = rules["anomalous-paradox"] == "yes" and not classic and use in (Use.ATTACK, Use.DEFENSE)
    unlocked_by = [each for each, unlocks in prices.unlocks.items() if index in unlocks and each != index]
    removed_by = [each for each, removes in prices.removes.items() if index in removes]
    return UsableFunction(
        index=index,
        name=function.name or kind.title(),
        use=use,
        written=function,
        add_ons=add_ons,
        gauge=gauge,
        hits=range(1, function.rank + 1),
        bare=bare,
        traits=sorted(linked, key=lambda trait: -trait.score),
        unlocked_by=unlocked_by,
        removed_by=removed_by,
        needs=prices.successes_needed(index),
        always_usable=not (requires.short or unlocked_by or removed_by or kind is FunctionKind.TRANSFORM),
        targets=1 + add_ons.get(AddOn.MULTI_TARGET, 0),
        long_ranged=AddOn.LONG_RANGED in add_ons,
        classic=classic,
        by_faces=by_faces,
        paradox=by_faces and gauge == "armor",
        varies=classic or bool(linked),
    )
