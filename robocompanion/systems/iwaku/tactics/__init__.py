"""How the app plays a unit. Each of these tactics heeds `holds_fire` by itself."""

from robocompanion.core.rules.questions import Tactics
from robocompanion.systems.iwaku.questions.moves import PickTarget
from robocompanion.systems.iwaku.tactics import casual
from robocompanion.systems.iwaku.tactics.aggressive import AGGRESSIVE
from robocompanion.systems.iwaku.tactics.moves import MOVES
from robocompanion.systems.iwaku.tactics.reactions import REACTIONS

DEFAULT: Tactics = {**MOVES, **REACTIONS}
TACTICS = {"default": DEFAULT, "aggressive": AGGRESSIVE, "casual": {**DEFAULT, PickTarget: casual.target}}
