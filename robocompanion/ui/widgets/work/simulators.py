"""The simulators that all windows share, since their processes take a moment to start."""

from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from robocompanion.analysis.simulation.simulator import Simulator


@cache
def simulator() -> "Simulator":
    from robocompanion.analysis.simulation.simulator import Simulator

    return Simulator(beside_window=True)


@cache
def side_simulator() -> "Simulator":
    """The one for work that nobody has asked for. It keeps to one core, and holds up no other simulation."""
    from robocompanion.analysis.simulation.simulator import Simulator

    return Simulator(1, beside_window=True)
