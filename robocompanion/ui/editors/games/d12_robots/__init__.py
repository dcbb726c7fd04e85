"""The tabs of a d12 transforming robot."""

from robocompanion.ui.editors.games.d12_robots.programming import programming_tab
from robocompanion.ui.editors.games.d12_robots.robot import robot_tab
from robocompanion.ui.editors.games.d12_robots.skills import skills_tab
from robocompanion.ui.editors.games.d12_robots.traits import advantages_tab
from robocompanion.ui.editors.parts import GameEditor, Tab

TABS = (
    Tab("Robot", "robot", robot_tab),
    Tab("Programming", "robot", programming_tab),
    Tab("Skills", "robot", skills_tab),
    Tab("Advantages", "robot", advantages_tab),
)
EDITOR = GameEditor(TABS)
