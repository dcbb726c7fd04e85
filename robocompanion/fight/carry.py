"""The damage that goes on from one fight to the next."""

from collections.abc import Callable, Iterable

from robocompanion.core.rules.cards import Gauge
from robocompanion.core.rules.fighter import Fighter
from robocompanion.core.rules.roster import Entrant
from robocompanion.fight.encounter import Encounter, Group
from robocompanion.fight.play.history import Fight


def recurs(fight: Fight, unit: Fighter) -> bool:
    """Whether the story is likely to go on with it: it is a living player's, or is one of a kind and has fled."""
    roster = fight.setup.roster
    copies = (
        each
        for each in fight.battle.units
        if each is not unit and roster[each.entry].sheets == roster[unit.entry].sheets
    )
    return (unit.side == 0 and not (unit.ally or unit.dead)) or (unit.out == "fled" and not any(copies))


def carry_damage(
    fight: Fight,
    units: Iterable[Fighter],
    encounter: Encounter,
    keeps_sheets: Callable[[Entrant], bool] = lambda entrant: entrant.tweaked or not entrant.sources,
) -> Encounter:
    """Return the encounter with these units as the fight leaves them. Those that it lacks are added.

    A unit that `keeps_sheets` goes on with the fight's copy of them. Any other takes the library's.
    """
    places = [(group, True) for group in encounter.groups]  # With whether the group can still take a unit's damage.
    for unit in units:
        entrant = fight.setup.roster[unit.entry]
        own = entrant.sheets if keeps_sheets(entrant) else ()
        carried = Group(
            side=1 if unit.side else 0,
            source=next(iter(entrant.sources), None),
            own=own,
            ally=unit.ally and unit.side == 0,
            by_machine=entrant.unnumbered != entrant.sheet_names[0] and entrant.unnumbered in entrant.sheet_names,
        )
        fitting = [at for at, (group, free) in enumerate(places) if free and _can_take(group, carried)]
        if not fitting:
            places.append((_damaged(fight, unit, carried), False))
            continue
        # A copy is set apart from its group, since each has damage of its own.
        at = max(fitting, key=lambda at: places[at][0].own == own)
        group = places[at][0]
        rest = [(group.but(count=group.count - 1), True)] if group.count > 1 else []
        places[at : at + 1] = [(_damaged(fight, unit, group.but(own=own or group.own)), False), *rest]
    return encounter.but(groups=tuple(group for group, _ in places))


def _can_take(group: Group, carried: Group) -> bool:
    """Whether a group is of the same unit. Two that are tweaked differently are not, so that neither loses its own."""
    alike = group.own == carried.own or bool(group.source and not (group.own and carried.own))
    return alike and (group.side, group.source) == (carried.side, carried.source)


def damage_of(fight: Fight, unit: Fighter) -> dict[str, int]:
    """Return the value of each gauge that carries over and is not full. A wreck is patched up just enough to fight."""
    short = (gauge for gauge in _carrying(fight, unit) if gauge.value != gauge.maximum)
    return {gauge.key: max(gauge.value, gauge.least_alive) for gauge in short}


def _carrying(fight: Fight, unit: Fighter) -> list[Gauge]:
    return [gauge for gauge in fight.game.combat.card(fight.battle, unit).gauges if gauge.carries]


def _damaged(fight: Fight, unit: Fighter, group: Group) -> Group:
    carrying = {gauge.key for gauge in _carrying(fight, unit)}
    others = {key: value for key, value in group.gauges.items() if key not in carrying}
    return group.but(count=1, gauges=others | damage_of(fight, unit))
