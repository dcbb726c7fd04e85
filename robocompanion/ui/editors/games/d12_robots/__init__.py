"""The tabs of a d12 transforming robot."""

from robocompanion.ui.editors.games.d12_robots.programming import programming_tab
from robocompanion.ui.editors.games.d12_robots.robot import forms_tab, robot_tab
from robocompanion.ui.editors.games.d12_robots.skills import advancement_tab, skills_tab
from robocompanion.ui.editors.games.d12_robots.traits import advantages_tab
from robocompanion.ui.editors.parts import GameEditor, Tab

TABS = (
    Tab("Robot", "robot", robot_tab),
    Tab("Forms", "robot", forms_tab),
    Tab("Programming", "robot", programming_tab),
    Tab("Skills", "robot", skills_tab),
    Tab("Advantages", "robot", advantages_tab),
    Tab("Advancement", "robot", advancement_tab),
)
EDITOR = GameEditor(TABS)
