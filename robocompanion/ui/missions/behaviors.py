"""A unit's behavior as a sentence with blanks."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from PySide6.QtWidgets import QMenu

from robocompanion.fight.mission.director import MissionDirector
from robocompanion.fight.mission.editing import likeliest
from robocompanion.fight.mission.model import Behavior
from robocompanion.ui.missions.blanks import Blank, FixedWords, PickBlank
from robocompanion.ui.missions.names import names_pick
from robocompanion.ui.missions.sentences import add_choices
from robocompanion.ui.widgets.buttons import add_switch


def behavior_blanks(
    director: MissionDirector, name: str, behavior: Behavior, change: Callable[[Behavior], object]
) -> Iterator[Blank[Any]]:
    """Yield what follows the unit's name. Each verb opens the list of all the ways to behave."""
    side = next((unit.side for unit in director.named([name])), 1)

    def list_ways(menu: QMenu) -> None:
        ward = next((each for each in likeliest(director, side) if each != name), ("party", "enemies")[side])
        ways = (
            ("Hunts", behavior.hunts, behavior.but(hunts=() if behavior.hunts else likeliest(director, 1 - side))),
            ("Guards", behavior.guards, behavior.but(guards=() if behavior.guards else (ward,))),
            ("Holds fire", behavior.holds_fire, behavior.but(holds_fire=not behavior.holds_fire)),
            (
                "Cannot be destroyed",
                behavior.cannot_be_destroyed,
                behavior.but(cannot_be_destroyed=not behavior.cannot_be_destroyed),
            ),
        )
        for title, on, toggled in ways:
            add_switch(menu, title, partial(change, toggled), checked=bool(on))
        list_tactics(menu.addMenu("Plays tactics"))

    def list_tactics(menu: QMenu) -> None:
        tactics = {"As its side does": "", **{each.capitalize(): each for each in director.game.tactics}}
        add_choices(menu, tactics, lambda picked: change(behavior.but(tactics=picked)))

    phrases: list[tuple[str, list[Blank[Any]]]] = []
    if behavior.hunts:
        phrases.append(
            ("hunts", [names_pick("Prey", director, behavior.hunts, lambda new: change(behavior.but(hunts=new)))])
        )
    if behavior.guards:
        ward = names_pick("Ward", director, behavior.guards, lambda new: change(behavior.but(guards=new)))
        phrases.append(("guards", [ward]))
    phrases += [("holds fire", [])] if behavior.holds_fire else []
    phrases += [("cannot be destroyed", [])] if behavior.cannot_be_destroyed else []
    if behavior.tactics:
        phrases.append(("plays", [PickBlank("Tactics", behavior.tactics, list_tactics), FixedWords("tactics")]))
    for at, (verb, objects) in enumerate(phrases or [("behaves as usual", [])]):
        yield PickBlank(
            f"Behavior {at + 1}" if at else "Behavior", f"and {verb}" if at else verb, list_ways, quiet=True
        )
        yield from objects
