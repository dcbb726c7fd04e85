"""The tabs of a Robomeck unit."""

from robocompanion.ui.editors.games.robomeck.mecka import mecka_tab, weapons_tab
from robocompanion.ui.editors.games.robomeck.pilot import pilot_tab, skills_tab
from robocompanion.ui.editors.parts import GameEditor, Tab

TABS = (
    Tab("Pilot", "pilot", pilot_tab),
    Tab("Skills", "pilot", skills_tab),
    Tab("Mecka", "mecka", mecka_tab),
    Tab("Weapons", "mecka", weapons_tab),
)
EDITOR = GameEditor(TABS)
