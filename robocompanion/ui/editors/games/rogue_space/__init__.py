"""The tabs of a Rogue Space unit."""

from robocompanion.ui.editors.games.rogue_space.mech import mech_tab
from robocompanion.ui.editors.games.rogue_space.odds import odds_tab
from robocompanion.ui.editors.games.rogue_space.pilot import pilot_tab
from robocompanion.ui.editors.parts import GameEditor, Tab

TABS = (
    Tab("Pilot", "pilot", pilot_tab),
    Tab("Mech", "mecha", mech_tab),
    Tab("Tests", "", odds_tab),
)
EDITOR = GameEditor(TABS)
