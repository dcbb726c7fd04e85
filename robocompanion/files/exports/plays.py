"""Checks that an imported fight resumes at each of its steps, since undo can reach them all."""

from contextlib import suppress
from itertools import count
from typing import Any

from robocompanion.core.errors import UserError
from robocompanion.core.game import Game
from robocompanion.core.progress import Progress, watched
from robocompanion.core.rules.battle import MAX_UNITS, Battle
from robocompanion.core.rules.events import Event, Kind
from robocompanion.fight.play.checkpoint import load_battle
from robocompanion.fight.play.history import Fight
from robocompanion.fight.play.moments import Moment
from robocompanion.fight.play.requests import Roll, Rolled
from robocompanion.files.exports.format import Play

_MAX_FRESH_DICE = 1000


def checked_play(play: Play | None, game: Game) -> Play:
    """Raise UserError for a history that no library could have held."""
    if play is None:
        raise UserError("Its history is not in the file.")
    if play.setup.game != game.id:
        raise UserError("It is a fight of another game than its campaign’s.")
    if len(play.setup.roster) > MAX_UNITS * (1 + len(play.setup.displaced)):
        raise UserError(f"A fight holds at most {MAX_UNITS} units.")
    if play.position >= len(play.moments):
        raise UserError("It stands at a step that its history does not have.")
    return play


def mended(play: Play, game: Game, progress: Progress) -> tuple[Play | None, list[int]]:
    """Return the play, or None if none of its steps resumes, and the steps that do not resume.

    Such a step keeps its lines of the log, and takes the battle from the last step before it that does resume.
    Displaced takes are mended likewise.
    """
    whole, spoiled = _mended_moments(play, game, progress)
    takes = []
    for take in play.setup.displaced if whole else ():
        aside, steps = _mended_moments(play.but(moments=take.moments), game, progress)
        takes += [take.but(moments=aside.moments)] if aside else []
        spoiled += [take.start + step for step in steps]
    return whole and whole.but(setup=play.setup.but(displaced=tuple(takes))), sorted(set(spoiled))


def _mended_moments(play: Play, game: Game, progress: Progress) -> tuple[Play | None, list[int]]:
    sizes = _units_at_each_step(play, game, progress)
    spoiled = [position for position, size in enumerate(sizes) if size is None]
    sound = next(((moment, size) for moment, size in zip(play.moments, sizes, strict=True) if size is not None), None)
    if sound is None:
        return None, spoiled
    moments = []
    for moment, size in zip(play.moments, sizes, strict=True):
        sound = sound if size is None else (moment, size)
        moments.append(_standing_as(moment, *sound) if size is None else moment)
    return play.but(moments=tuple(moments)), spoiled


def _standing_as(spoiled: Moment, sound: Moment, units: int) -> Moment:
    events = tuple(
        event if _fits(event, units) else Event(event.text, (), event.detail, event.tone, event.dice, "referee")
        for event in spoiled.events
    )
    return Moment(label=spoiled.label, checkpoint=sound.checkpoint, inputs=sound.inputs, events=events)


def _fits(event: Event, units: int) -> bool:
    """Whether an event tells only of units that the battle has, and lists all of them in its `units`."""
    named = {*event.targets, *(each.unit for each in event.scores), *(each.unit for each in event.changes)}
    named |= set() if event.actor is None else {event.actor}
    sound_roll = event.kind is not Kind.ROLL or event.actor is not None
    return sound_roll and named <= set(event.units) <= set(range(units))


def _units_at_each_step(play: Play, game: Game, progress: Progress) -> list[int | None]:
    """Count the units at each step, or give None where the fight cannot be resumed.

    The rules trust their own state, so a spoiled one can fail in any way.
    """
    sizes: list[int | None] = [None] * len(play.moments)
    try:
        rules = game.rules(play.setup.rules)
        builds = [game.build(each, rules, scene=play.setup.scene) for each in play.setup.roster]
    except Exception:
        return sizes
    fight = None
    for position, moment in enumerate(watched(play.moments, progress)):
        with suppress(Exception):
            if not _is_sound(load_battle(game, moment.checkpoint, builds, rules, play.setup.sides).battle):
                continue
            fight = fight or Fight(game, play.setup, play.moments, position, _FreshDice())
            fight.dice = _FreshDice()
            fight.go_to(position)
            units = fight.battle.units
            for unit in units:
                game.combat.card(fight.battle, unit)
            if all(_fits(event, len(units)) for event in moment.events):
                sizes[position] = len(units)
    return sizes


def _is_sound(battle: Battle[Any]) -> bool:
    in_place = all(unit.id == place and unit.side in (0, 1) for place, unit in enumerate(battle.units))
    return in_place and len(battle.units) <= MAX_UNITS and battle.last_asked <= battle.turn


class _FreshDice:
    """Rolls ones, and stops a spoiled moment that would roll without end. A sound one holds its own rolls."""

    def __init__(self) -> None:
        self._rolls = count()

    def __call__(self, roll: Roll) -> Rolled:
        if max(next(self._rolls), roll.count) > _MAX_FRESH_DICE:
            raise ValueError("Too many dice.")
        return Rolled(faces=(1,) * roll.count)
