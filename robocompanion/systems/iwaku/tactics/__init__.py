"""How the app plays a unit."""

from robocompanion.core.questions import Tactics

TACTICS: dict[str, Tactics] = {}
