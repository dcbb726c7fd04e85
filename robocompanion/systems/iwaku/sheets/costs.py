"""What things cost, in the current edition where the two differ. Every price is a line whose parts add up to it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.review import Field, Line, explained
from robocompanion.core.sums import Part, total
from robocompanion.core.words import counted
from robocompanion.systems.iwaku.sheets.kinds import ADD_ONS, KINDS, REPAIRS, RESTORES
from robocompanion.systems.iwaku.sheets.models import (
    BASICS,
    COUNTED,
    MAX_NUMBER,
    AddOn,
    Function,
    FunctionKind,
    Pilot,
    Requirements,
    Trait,
    name_key,
)
from robocompanion.systems.iwaku.sheets.seishin import SEISHIN

FLOOR = "Never below 0"


class Rates(NamedTuple):
    """The discount for each point of a requirement."""

    morale: int
    energy: int
    armor: int


RATES = Rates(morale=1, energy=1, armor=2)


class Steps(NamedTuple):
    """A stat that is bought in steps. A value between two steps pays for the higher."""

    start: int
    size: int

    def held(self, value: int) -> int:
        """Return what a unit has when its sheet says this, which is never less than the start."""
        return max(value, self.start)

    def moved(self, value: int, by: int) -> int:
        return self.held(min(MAX_NUMBER, self.held(value) + by))

    def spare(self, value: int) -> int:
        """Return how much more the price of this value would buy."""
        return self.paid_for(value) - self.held(value)

    def price(self, value: int) -> int:
        return max(0, -((self.start - value) // self.size))

    def paid_for(self, value: int) -> int:
        return self.start + self.size * self.price(value)

    def line(self, label: str, value: int, field: str) -> Line:
        step = f"{self.start} to start with, and {self.size} more for each point"
        return explained(f"{label} {self.held(value)}", [(step, self.price(value))], (field,))


SKILL = Steps(1, 1)
ARMOR = Steps(1, 2)
ENERGY = Steps(0, 3)


def seishin_steps(rules: Rules) -> Steps:
    return Steps(int(rules["base-seishin-points"]), 2)


def floored(label: str, parts: list[Part], field: Field) -> Line:
    """Make a line whose price is never below 0."""
    price = total(parts)
    return explained(label, [*parts, (FLOOR, -price)] if price < 0 else parts, field)


def requirement_parts(requires: Requirements, rates: Rates) -> list[Part]:
    """List what each requirement takes off a price."""
    parts = [
        (f"Needs {requires.morale} morale", -requires.morale * rates.morale),
        (f"Uses {requires.energy} energy", -requires.energy * rates.energy),
        (f"Uses {requires.armor} armor", -requires.armor * rates.armor),
        (requires.custom or "Referee’s requirement", -requires.discount),
    ]
    return [part for part in parts if part[1]]


def discount(requires: Requirements, rates: Rates = RATES) -> int:
    return -total(requirement_parts(requires, rates))


def trait_part(trait: Trait) -> Part:
    links = len({name_key(link) for link in trait.links})
    return f"Score {trait.score} on {counted(links, 'function')}", trait.score * links


def morale_lines(pilot: Pilot, rules: Rules) -> list[Line]:
    level = [("5 for each level above 0", 5 * max(0, pilot.morale_level))]
    lines = [explained(f"Morale Level {pilot.morale_level}", level, ("morale_level",))]
    for index, gain in enumerate(pilot.morale_gains):
        free = [("The first is free", -5)] if index == 0 and rules["first-morale-gain-free"] == "yes" else []
        lines.append(explained(f"Morale Gain: {gain.trigger}", [("Gain", 5), *free], ("morale_gains", index)))
    return lines


def seishin_lines(pilot: Pilot, rules: Rules) -> list[Line]:
    lines = [Line(name, SEISHIN[name].price, ("seishin", index)) for index, name in enumerate(pilot.seishin)]
    lines += [Line("Free seishin point", -1, ("seishin",))] if lines else []
    return [*lines, seishin_steps(rules).line("Seishin Points", pilot.seishin_points, "seishin_points")]


def add_on_label(add_on: AddOn, count: int) -> str:
    return f"{add_on} {count}" if add_on in COUNTED else str(add_on)


def add_on_price(function: Function, add_on: AddOn, rules: Rules) -> int:
    rule, base = ADD_ONS[add_on], KINDS[function.kind].base_costs[function.rank - 1]
    if rule.halves < 0:
        return -(base // 2)
    return rule.price + (base * rule.halves + (rules["half-surcharge"] == "up")) // 2


def is_floored(line: Line) -> bool:
    return FLOOR in dict(line.parts)


def kind_parts(function: Function, base: int) -> list[Part]:
    kind, rank, parts = function.kind, function.rank, []
    if function.basic and any(kind is basic.kind for basic in BASICS):
        parts.append(("Basic: the first rank is free", -1))
    if kind in (FunctionKind.MORALE_ATTACK, FunctionKind.MORALE_RAISE):
        parts.append(("Attack only" if kind is FunctionKind.MORALE_ATTACK else "Raise only", -(base // 2)))
    if kind in REPAIRS:
        parts.append(("Repairs armor", 3 if rank >= 4 else 2))
    if kind in RESTORES:
        parts.append(("Restores energy", 2 if rank >= 4 else 1))
    return parts


class PriceList:
    """The prices of one mecha's functions, by index. They depend on each other through its Transforms."""

    def __init__(self, functions: Sequence[Function], parts: Callable[[Function, int], list[Part]]) -> None:
        self.functions, self._parts = functions, parts
        self._places = {name_key(each.name): index for index, each in reversed(list(enumerate(functions)))}
        self._lines: dict[int, Line] = {}
        transforms = [index for index, each in enumerate(functions) if each.kind is FunctionKind.TRANSFORM]
        self.unlocks = {index: self.named(functions[index].unlocks) for index in transforms}
        self.removes = {index: self.named(functions[index].removes) for index in transforms}
        self.locked = {each for index in transforms for each in self.unlocks[index] if each != index}

    def named(self, names: Sequence[str]) -> list[int]:
        """Return the indexes of the functions that have these names."""
        return sorted({self._places[key] for key in map(name_key, names) if key in self._places})

    def full_price(self, index: int) -> Line:
        """Return what a function would cost if it were not locked."""
        if index not in self._lines:
            function = self.functions[index]
            label, field = f"{function.label} {function.rank}", ("functions", index)
            self._lines[index] = Line(label, 0)  # Transforms that name each other count as 0 on the way round.
            self._lines[index] = floored(label, self._parts(function, self.step(index)), field)
        return self._lines[index]

    def step(self, index: int) -> int:
        """Return what each rank of a Transform costs, or 1 for any other function."""
        if index not in self.unlocks:
            return 1
        locked, removed = (
            sum(self.full_price(each).points for each in named[index] if each != index)
            for named in (self.unlocks, self.removes)
        )
        return (max(1, locked - removed) + 4) // 5

    def usual_successes(self, index: int) -> int:
        """Return what a Transform needs unless the referee sets another number."""
        return (5 * self.step(index) + 1) // 2

    def successes_needed(self, index: int) -> int:
        return self.functions[index].needs or self.usual_successes(index)

    def line(self, index: int) -> Line:
        line = self.full_price(index)
        if index not in self.locked:
            return line
        return explained(f"{line.label} (locked)", [*line.parts, ("Locked", -line.points)], line.field)
