import io

import pytest

from robocompanion.cli import progress


@pytest.mark.parametrize(("terminal", "patience", "shown"), [(True, 0, True), (False, 0, False), (True, 60, False)])
def test_a_bar_shows_only_for_slow_work_in_a_terminal(monkeypatch, terminal, patience, shown):
    stream = io.StringIO()
    monkeypatch.setattr(stream, "isatty", lambda: terminal)
    monkeypatch.setattr("sys.stderr", stream)
    monkeypatch.setattr(progress, "PATIENCE", patience)
    with progress.watching("Reading") as show:
        show(1, 4)
    assert [text in stream.getvalue() for text in ("Reading", "25%", "100%")] == [shown] * 3
