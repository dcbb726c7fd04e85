"""Each game's tabs in the editor. A game's package is imported when its first sheet is opened."""

from robocompanion.ui.editors.parts import GameEditor


def editor_of(game_id: str) -> GameEditor:
    match game_id:
        case "iwaku":
            from robocompanion.ui.editors.games.iwaku import EDITOR
        case "robomeck":
            from robocompanion.ui.editors.games.robomeck import EDITOR
        case "rogue-space":
            from robocompanion.ui.editors.games.rogue_space import EDITOR
        case "multi-lock":
            from robocompanion.ui.editors.games.multi_lock import EDITOR
        case "d12-robots":
            from robocompanion.ui.editors.games.d12_robots import EDITOR
        case _:
            raise LookupError(f"The game {game_id} has no editor.")
    return EDITOR
