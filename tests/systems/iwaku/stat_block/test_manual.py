import re
from pathlib import Path

from robocompanion.systems import load_game

GAME = load_game()
MANUAL = (Path(__file__).parents[4] / "docs" / "stat-blocks.md").read_text(encoding="utf-8")


def test_the_example_unit_spends_its_budgets():
    unit = tuple(GAME.stat_block.read(MANUAL.split("```")[1].removeprefix("text")).sheets)
    assert [review.total for review in GAME.review(unit, GAME.rules())] == [15, 15]


def test_each_example_line_is_read():
    examples = re.findall(r"(?m)^\| (Either|Pilot|Mecha) \| `(.+?)` \|", MANUAL)
    assert len(examples) > 10
    for kind, line in examples:
        header = f"{kind.replace('Either', 'Pilot')}: Ann\n"
        reading = GAME.stat_block.read(header + line)
        assert reading.unread == []
        assert reading.understood[-1].role == ("note" if line.startswith("Note") else "stat")
        assert reading.sheets != GAME.stat_block.read(header).sheets
