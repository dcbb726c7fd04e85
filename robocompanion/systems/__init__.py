"""The games. Each is a package here, imported when it is first needed."""

from functools import cache

from robocompanion.core.errors import UserError
from robocompanion.core.game import Game

DEFAULT_GAME = "iwaku"
GAME_TITLES = {
    "iwaku": "Super Robot Taisen Iwaku",
    "robomeck": "Robomeck",
    "rogue-space": "Rogue Space: MECHS",
    "multi-lock": "Multi-Lock missile combat",
    "d12-robots": "d12 transforming robots",
}


@cache
def load_game(game_id: str = DEFAULT_GAME) -> Game:
    match game_id:
        case "iwaku":
            from robocompanion.systems.iwaku.game import GAME
        case "robomeck":
            from robocompanion.systems.robomeck.game import GAME
        case "rogue-space":
            from robocompanion.systems.rogue_space.game import GAME
        case "multi-lock":
            from robocompanion.systems.multi_lock.game import GAME
        case "d12-robots":
            from robocompanion.systems.d12_robots.game import GAME
        case _:
            raise UserError(f"There is no game “{game_id}”. The games are: {', '.join(GAME_TITLES)}.")
    return GAME
