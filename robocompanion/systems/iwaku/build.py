"""A unit's sheets, worked out once into the form that a battle reads."""

from dataclasses import dataclass, field
from enum import Enum, auto

from robocompanion.core.dice import MAX_POOL
from robocompanion.core.errors import UserError
from robocompanion.core.house_rules import Rules
from robocompanion.core.review import Part
from robocompanion.core.sheet import Unit
from robocompanion.systems.iwaku import costs
from robocompanion.systems.iwaku.damage import Blow, Ward, total
from robocompanion.systems.iwaku.kinds import KINDS, REPAIRS, RESTORES
from robocompanion.systems.iwaku.seishin import SEISHIN, Seishin
from robocompanion.systems.iwaku.sheets import AddOn, Function, Kind, Mecha, Pilot, Trait, Trigger, pilot_and_mecha


class Use(Enum):
    ATTACK = auto()
    DEFENSE = auto()
    RAISE = auto()
    MEND = auto()  # Repair or Restore.
    TRANSFORM = auto()
    REVERT = auto()


@dataclass(slots=True, eq=False)
class Pool:
    """One use of a function: its dice, what it costs, and what else it brings."""

    parts: list[Part]
    morale_parts: list[Part]  # Hybrid Morale's second pool.
    energy: int
    armor: int
    blow: Blow
    ward: Ward
    dice: int = field(init=False)
    morale_dice: int = field(init=False)

    def __post_init__(self) -> None:
        self.dice, self.morale_dice = max(0, total(self.parts)), max(0, total(self.morale_parts))


@dataclass(slots=True, eq=False)
class Fitting:
    """A function as this pilot can use it. A Morale function makes two, and so does a Transform."""

    index: int
    name: str
    use: Use
    function: Function
    add_ons: dict[AddOn, int]
    gauge: str  # What it takes or gives: "armor", "energy" or "morale".
    hits: range
    bare: Pool  # Without traits or effects.
    traits: list[Trait]
    unlocked_by: list[int]
    removed_by: list[int]
    needs: int  # Successes, for a Transform.
    always_usable: bool
    targets: int
    long_ranged: bool


@dataclass(slots=True, eq=False)
class Build:
    pilot: Pilot
    mecha: Mecha
    armor: int
    energy: int
    seishin_points: int
    morale: int
    gains: dict[Trigger, int]
    seishin: list[Seishin]
    moves: list[Fitting]
    defenses: list[Fitting]
    plain_defenses: list[Fitting]  # Those that work outside Total Defense.
    covers: list[Fitting]
    counters: list[Fitting]
    counterstrikes: list[Fitting]
    support_attacks: list[Fitting]


def build(unit: Unit, rules: Rules) -> Build:
    pilot, mecha = crew(unit)
    prices = costs.price_list(mecha, rules)
    fittings = [
        _fit(index, use, pilot, mecha, prices)
        for index, function in enumerate(prices.functions)
        for use in _uses(function, mecha)
    ]
    defenses = [each for each in fittings if each.use is Use.DEFENSE]
    counters = [each for each in fittings if each.use is Use.ATTACK and each.gauge != "morale"]
    return Build(
        pilot,
        mecha,
        mecha.armor,
        mecha.energy,
        max(pilot.seishin_points, costs.seishin_steps(rules).start),
        pilot.morale_level,
        morale_gains(pilot),
        [SEISHIN[name] for name in dict.fromkeys(pilot.seishin)],
        moves=[each for each in fittings if each.use is not Use.DEFENSE],
        defenses=defenses,
        plain_defenses=[each for each in defenses if AddOn.TOTAL_DEFENSE not in each.add_ons],
        covers=[each for each in defenses if AddOn.SUPPORT_DEFENSE in each.add_ons],
        counters=counters,
        counterstrikes=[each for each in counters if AddOn.COUNTERSTRIKE in each.add_ons],
        support_attacks=[each for each in counters if AddOn.SUPPORT_ATTACK in each.add_ons],
    )


def crew(unit: Unit) -> tuple[Pilot, Mecha]:
    """A mecha without a pilot flies on autopilot. A pilot without a mecha cannot fight."""
    pilot, mecha = pilot_and_mecha(unit)
    if mecha is None:
        raise UserError(f"{unit[0].name or 'This pilot'} needs a mecha to fight.")
    return pilot or Pilot(name="Autopilot"), mecha


def morale_gains(pilot: Pilot) -> dict[Trigger, int]:
    triggers = {gain.trigger for gain in pilot.morale_gains}
    return {each: sum(gain.morale for gain in pilot.morale_gains if gain.trigger is each) for each in triggers}


def _uses(function: Function, mecha: Mecha) -> tuple[Use, ...]:
    if function.kind not in KINDS:
        raise UserError(f"{mecha.name}: {function.name} is a classic edition function. Change the edition or its kind.")
    if function.kind in REPAIRS + RESTORES:
        return (Use.MEND,)
    return {
        Kind.DEFENSE: (Use.DEFENSE,),
        Kind.MORALE: (Use.ATTACK, Use.RAISE),
        Kind.MORALE_RAISE: (Use.RAISE,),
        Kind.TRANSFORM: (Use.TRANSFORM, Use.REVERT),
    }.get(function.kind, (Use.ATTACK,))


def _fit(index: int, use: Use, pilot: Pilot, mecha: Mecha, prices: costs.PriceList) -> Fitting:
    function = prices.functions[index]
    kind, requires = function.kind, function.requires
    # In an illegal build, an add-on that the function cannot take does nothing.
    add_ons = {add_on: count for add_on, count in function.add_ons.items() if add_on in KINDS[kind].add_ons}
    gauge = "energy" if kind is Kind.ENERGY_ATTACK or kind in RESTORES else "armor"
    gauge = "morale" if kind in (Kind.MORALE, Kind.MORALE_ATTACK, Kind.MORALE_RAISE) else gauge

    parts = [("Transform", 1)]
    if kind is not Kind.TRANSFORM:
        skills = [
            {Use.DEFENSE: "defensive", Use.MEND: "repair"}.get(use, "morale" if gauge == "morale" else "offensive")
        ]
        skills += ["repair"] if AddOn.ABSORB in add_ons else []
        skills += ["morale"] if AddOn.MORALE_DEFENSE in add_ons or AddOn.MORALE_AIDED in add_ons else []
        parts = [(skill.title(), getattr(pilot, skill)) for skill in skills]
        parts += [(mod.name, mod.dice) for mod in mecha.modifications if mod.dice and index in prices.named(mod.links)]
    bare = Pool(
        parts,
        [("Morale", pilot.morale)] if AddOn.HYBRID_MORALE in add_ons else [],
        requires.energy,
        requires.armor,
        Blow(add_ons.get(AddOn.INCREASED_DAMAGE, 0), add_ons.get(AddOn.IMPROVED_CRITICAL, 0), 2 * (gauge == "morale")),
        Ward(AddOn.CRITICAL_DEFENSE in add_ons, AddOn.REDUCE_DAMAGE in add_ons),
    )
    linked = [trait for trait in pilot.traits if index in prices.named(trait.links)]
    dice = max(bare.dice, bare.morale_dice) + sum(trait.score for trait in linked)
    if dice > MAX_POOL:
        raise UserError(f"{mecha.name}: {function.name} would roll {dice} dice, and the limit is {MAX_POOL}.")

    unlocked_by = [each for each, unlocks in prices.unlocks.items() if index in unlocks and each != index]
    removed_by = [each for each, removes in prices.removes.items() if index in removes]
    return Fitting(
        index,
        function.name or kind.title(),
        use,
        function,
        add_ons,
        gauge,
        range(1, function.rank + 1),
        bare,
        sorted(linked, key=lambda trait: -trait.score),
        unlocked_by,
        removed_by,
        needs=prices.successes_needed(index),
        always_usable=not (requires.short or unlocked_by or removed_by or kind is Kind.TRANSFORM),
        targets=1 + add_ons.get(AddOn.MULTI_TARGET, 0),
        long_ranged=AddOn.LONG_RANGED in add_ons,
    )
