"""The tabs of an Iwaku unit, in whichever edition the campaign plays."""

from PySide6.QtWidgets import QWidget

from robocompanion.ui.editors.games.iwaku.functions import functions_tab
from robocompanion.ui.editors.games.iwaku.leftover import leftover_group
from robocompanion.ui.editors.games.iwaku.mecha import mecha_tab
from robocompanion.ui.editors.games.iwaku.pilot import pilot_tab, traits_tab
from robocompanion.ui.editors.games.iwaku.plan import PlanOffer, plan_fold
from robocompanion.ui.editors.games.iwaku.points import FitButton, awards_fold, budgets_fold
from robocompanion.ui.editors.parts import GameEditor, Place, Tab


def _points_tab(at: Place) -> list[QWidget]:
    from robocompanion.ui.editors.games.iwaku.advice import BestNextPoint  # Not before, since it imports the simulator.

    # The advice grows as it comes in, so what a user may be about to click stands above it.
    return [leftover_group(at), awards_fold(at), budgets_fold(at), BestNextPoint(at), plan_fold(at)]


TABS = (
    Tab("Pilot", "pilot", pilot_tab),
    Tab("Traits", "pilot", traits_tab),
    Tab("Mecha", "mecha", mecha_tab),
    Tab("Functions", "mecha", functions_tab),
    Tab("Advice & points", "", _points_tab),
)
EDITOR = GameEditor(TABS, between=FitButton, banner=PlanOffer)
