"""The tabs of an Iwaku unit, in whichever edition the campaign plays."""

from PySide6.QtWidgets import QWidget

from robocompanion.ui.editors.games.iwaku.functions import functions_tab
from robocompanion.ui.editors.games.iwaku.mecha import mecha_tab
from robocompanion.ui.editors.games.iwaku.pilot import pilot_tab, traits_tab
from robocompanion.ui.editors.games.iwaku.plan import PlanOffer
from robocompanion.ui.editors.games.iwaku.points import between, points_tab
from robocompanion.ui.editors.parts import GameEditor, Place, Tab


def _advice_tab(at: Place) -> list[QWidget]:
    from robocompanion.ui.editors.games.iwaku.advice import advice_tab  # Not before, since it imports the simulator.

    return advice_tab(at)


TABS = (
    Tab("Pilot", "pilot", pilot_tab),
    Tab("Mecha", "mecha", mecha_tab),
    Tab("Traits", "pilot", traits_tab),
    Tab("Functions", "mecha", functions_tab),
    Tab("Advice", "", _advice_tab),
    Tab("Points", "", points_tab),
)
EDITOR = GameEditor(TABS, between, banner=PlanOffer)
