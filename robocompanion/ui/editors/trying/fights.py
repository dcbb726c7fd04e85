"""Test fights. They hold copies of the sheets, so nothing that happens in one reaches the library's units."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from random import Random, getrandbits

from robocompanion.analysis.trials import SQUAD, is_support, ordinary_fighters
from robocompanion.core.errors import UserError
from robocompanion.core.rules.roster import entrant
from robocompanion.core.sheets.sheet import Unit
from robocompanion.ui.workspace import Workspace

TEST_OF = "Test of "


def peers(workspace: Workspace, unit: Unit, seed: int) -> Iterator[Unit]:
    """Yield ordinary fighters of the unit's points, or as near as the generator can make them."""
    game, rules = workspace.game, workspace.rules
    budgets = game.generator.budgets
    points = max(budgets[0], min(budgets[-1], game.generator.points(unit, rules)))
    return ordinary_fighters(game, points, Random(seed), rules)


def _put_away_tests(workspace: Workspace) -> None:
    """Moves earlier tests to the trash, unless they were renamed. Undo passes over this, as it did over their start."""
    library = workspace.library
    for entry in library.entries(workspace.campaign, "fight"):
        with suppress(UserError):  # One that is damaged stays on its shelf.
            if entry.name.startswith(TEST_OF) and library.fights.setup(entry.id).test:
                trashed = [each.but(trashed=True) for each in library.unit(entry.id)]
                workspace.announce(library.history.change("End the test fight", trashed, undoable=False))


def begin_test(workspace: Workspace, key: str, unit: Unit, opponent: Unit | None = None) -> None:
    """Open a duel with this opponent. With none it is against a peer, or for a support unit between squads of them."""
    with workspace.trying():
        others = peers(workspace, unit, getrandbits(32))
        company = SQUAD - 1 if not opponent and is_support(workspace.game, unit, workspace.rules) else 0
        allies = [entrant(each, 0, ally=True) for each in islice(others, company)]
        enemies = [entrant(each, 1) for each in ([opponent] if opponent else islice(others, company + 1))]
        _put_away_tests(workspace)
        workspace.begin_fight(TEST_OF + (unit[0].name or "a unit"), [entrant(unit, 0), *allies, *enemies], tried=key)
