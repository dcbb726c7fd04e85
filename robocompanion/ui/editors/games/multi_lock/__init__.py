"""The tabs of a Multi-Lock mecha."""

from robocompanion.ui.editors.games.multi_lock.comparison import comparison_tab
from robocompanion.ui.editors.games.multi_lock.mecha import mecha_tab, weapons_tab
from robocompanion.ui.editors.parts import GameEditor, Tab

TABS = (
    Tab("Mecha", "mecha", mecha_tab),
    Tab("Weapons", "mecha", weapons_tab),
    Tab("Interception", "mecha", comparison_tab),
)
EDITOR = GameEditor(TABS)
