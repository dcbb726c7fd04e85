import pytest

from tests.support.combat import open_fight, roster
from tests.support.fights import BRAM, NOOR, RAIDER


@pytest.fixture
def begin(qtbot, workspace):
    def opened(party=(BRAM, NOOR), enemies=(RAIDER, RAIDER), *others, **details):
        return open_fight(qtbot, workspace, [*roster(workspace, party, enemies), *others], **details)

    return opened


@pytest.fixture
def told(workspace):
    messages = []
    workspace.told.connect(lambda text, failed: messages.append(text))
    return messages
