"""What a fight's typed events come to: the damage that was dealt, and who downed whom."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from robocompanion.core.rules.events import Event, Kind

_UNBEATEN = ("fled", "surrendered")  # Ways out of a fight in which a unit is not shot down.
_MERGED = "combined"  # It fights on as a part of another unit.


class Blow(NamedTuple):
    """All the damage that one unit did to one enemy in one strike."""

    attacker: int
    target: int
    function: str
    damage: int
    turn: int


class Exit(NamedTuple):
    """A unit's going out."""

    unit: int
    how: str  # As in `Fighter.out`.
    by: int | None  # The enemy whose strike did it, if one did.
    turn: int
    outright: bool = False  # Whether that strike's hit announced no damage.

    @property
    def shot_down(self) -> bool:
        return self.how not in _UNBEATEN


class Deeds(NamedTuple):
    blows: list[Blow]
    exits: list[Exit]

    def dealt(self, unit: int) -> int:
        return sum(blow.damage for blow in self.blows if blow.attacker == unit)

    def kills(self, unit: int) -> int:
        return sum(each.by == unit and each.shot_down for each in self.exits)


def is_damage(event: Event) -> bool:
    return event.kind is Kind.HIT and not event.how and bool(event.targets)


def damage_taken(events: Iterable[Event]) -> Counter[int]:
    """Return the damage that each unit was announced to take, from anyone."""
    taken = Counter[int]()
    for event in filter(is_damage, events):
        taken[event.targets[0]] += event.amount
    return taken


def deeds_in(events: Iterable[Event], first_sides: Sequence[int]) -> Deeds:
    """Gather the deeds of a log. `first_sides` has the side on which each unit began.

    Damage is as it was announced, so a last blow counts in full and tells nothing of how little its target had left.
    Harm to a unit's own side is no deed.
    """
    sides, turn = list(first_sides), 0
    blows: dict[tuple[int, int, int], Blow] = {}  # By strike, attacker and target.
    struck_by: dict[tuple[int, int], int] = {}  # By strike and target.
    last_hits: dict[tuple[int, int], int] = {}  # Their damage, by strike and target.
    exits: list[Exit] = []
    down: set[int] = set()  # A wreck whose pilot then dies is not shot down twice.
    for event in events:
        actor = event.actor
        if event.kind is Kind.TURN:
            turn = event.amount
        elif actor is None:
            continue
        elif event.kind is Kind.DEFECTION:
            sides[actor] = event.amount
        elif event.kind is Kind.ARRIVAL:
            down.discard(actor)
        elif event.kind is Kind.OUT and actor not in down and event.how != _MERGED:
            down.add(actor)
            struck = event.strike, actor
            exits.append(Exit(actor, event.how, struck_by.get(struck), turn, outright=last_hits.get(struck) == 0))
        elif event.kind in (Kind.ATTACK, Kind.HIT):
            for target in (each for each in event.targets if sides[each] != sides[actor]):
                struck_by[event.strike, target] = actor
                if is_damage(event):
                    last_hits[event.strike, target] = event.amount
                if is_damage(event) and event.amount:
                    key = event.strike, actor, target
                    earlier = blows[key].damage if key in blows else 0
                    blows[key] = Blow(actor, target, event.function, earlier + event.amount, turn)
    return Deeds(list(blows.values()), exits)
