"""Whole squads of generated units."""

from collections.abc import Iterator
from random import Random

from robocompanion.core.errors import UserError
from robocompanion.core.game import Game
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Unit
from robocompanion.core.sheets.voices import with_voice

MIXED = "mixed"
MAX_SQUAD = 1000


def squad(
    game: Game, role: str, points: int, count: int, seed: int, rules: Rules, build: str = "ordinary", faction: str = ""
) -> Iterator[tuple[str, Unit]]:
    """Yield units of so many points each, with their roles. No two share a name. MIXED goes round the roles.

    A role that comes in numbers gives several units for each of the `count`.
    """
    if build not in game.generator.builds:
        raise UserError(f"{game.title} has no “{build}” build. It has: {', '.join(game.generator.builds)}.")
    if faction and faction not in game.generator.factions:
        known = ", ".join(game.generator.factions) or "none"
        raise UserError(f"{game.title} has no faction “{faction}”. It has: {known}.")
    generator = game.generator.building(build)
    generator = generator.of_faction(faction) if faction else generator
    if role != MIXED and role not in generator.roles:
        raise UserError(f"There is no role “{role}”. The roles are: {', '.join([*generator.roles, MIXED])}.")
    if points not in generator.budgets:
        raise UserError(
            f"A unit can be made for {generator.budgets[0]} to {generator.budgets[-1]} points, not {points}."
        )
    roles = Random(seed).sample(list(generator.roles), len(generator.roles)) if role == MIXED else [role]
    names: dict[str, int] = {}
    for index in range(count):
        own_role = roles[index % len(roles)]
        rng = Random(f"{seed}:{index}")
        for share in generator.shares(own_role, points):
            unit = generator.generate(own_role, share, rng, rules)
            first, *rest = with_voice(unit, rng) if own_role in game.generator.aces else unit
            namesakes = names[first.name] = names.get(first.name, 0) + 1
            first = first.but(name=f"{first.name} {namesakes}") if namesakes > 1 else first
            yield own_role, (first, *rest)
