import gc
import os
import random
import sys

import pytest
from hypothesis import HealthCheck, settings

from robocompanion.cli import tune_python
from robocompanion.store.library import Library
from robocompanion.ui.app.system import obstacle

os.environ["QT_QPA_PLATFORM"] = "offscreen"
if sys.platform == "win32":  # Offscreen, Qt finds no fonts there by itself.
    os.environ["QT_QPA_FONTDIR"] = os.path.expandvars(r"%WINDIR%\Fonts")
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_configure():
    """Runs before pytest-qt imports Qt."""
    if sys.platform == "linux" and (message := obstacle(os.environ)):
        raise pytest.UsageError(message)
    tune_python()


def pytest_collection_modifyitems(items):
    """The tours of every window are the longest tests, so they go first and leave no core idle at the end."""
    items.sort(key=lambda item: item.path.name not in ("test_monkey.py", "test_accessibility.py"))


@pytest.fixture(autouse=True)
def _never_the_real_library(tmp_path, monkeypatch):
    monkeypatch.setenv("ROBOCOMPANION_LIBRARY", str(tmp_path / "library.sqlite"))


@pytest.fixture(autouse=True)
def _collected_between_tests():
    """As in the app, no garbage is collected on a thread or in the middle of an event."""
    from robocompanion.ui.app.garbage import collect_what_is_due

    gc.disable()
    collect_what_is_due()


@pytest.fixture(autouse=True)
def _seeded():
    """The app draws each new seed from here. TEST_SEED tries other dice, and sends the monkey other ways."""
    random.seed(os.environ.get("TEST_SEED", "0"))


@pytest.fixture(autouse=True)
def _nothing_unasked(request, monkeypatch):
    """No window simulates in the background, unless its test asks for `background`."""
    if "qapp" in request.fixturenames:
        monkeypatch.setattr("robocompanion.ui.widgets.work.tasks.PAUSE", 10**9)


@pytest.fixture
def background(monkeypatch):
    """Windows simulate at once, briefly and in this process."""
    from robocompanion.analysis import advice
    from robocompanion.analysis.simulation.simulator import Simulator

    monkeypatch.setattr("robocompanion.ui.widgets.work.tasks.PAUSE", 0)
    monkeypatch.setattr("robocompanion.analysis.strength.FEW", 4)
    monkeypatch.setattr("robocompanion.analysis.strength.MANY", 8)
    monkeypatch.setattr(advice, "ROUNDS", (advice.Round(24, 8),))
    monkeypatch.setattr("robocompanion.ui.editors.trying.compare.DUELS", (10, 20))
    for name in ("simulator", "side_simulator"):
        monkeypatch.setattr(f"robocompanion.ui.widgets.work.simulators.{name}", lambda: Simulator(1))


@pytest.fixture
def library(tmp_path):
    with Library(tmp_path / "library.sqlite") as opened:
        yield opened


@pytest.fixture
def game_id():
    """Override or parametrize this for a workspace of another game."""
    return "iwaku"


@pytest.fixture
def workspace(qapp, library, game_id):
    """A campaign with the game's sample content."""
    from robocompanion.files.samples import sample_documents
    from robocompanion.store.documents import Campaign, new_campaign
    from robocompanion.systems import load_game
    from robocompanion.ui.workspace import Workspace

    campaign = new_campaign(Campaign(name="Campaign", game=game_id))
    library.history.change("Start", [campaign, *sample_documents(load_game(game_id), campaign.id)], undoable=False)
    return Workspace(library, campaign.id)
