import pytest

from robocompanion.ui import theme


@pytest.fixture(scope="session", autouse=True)
def _themed(qapp):
    theme.apply(qapp, "dark")
