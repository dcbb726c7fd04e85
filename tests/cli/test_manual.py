"""The examples in the manual do what it shows, and its links lead somewhere."""

import re
import shlex
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from robocompanion.cli import COMMANDS, robocompanion

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_examples_of_every_command_run(qapp, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "tests/cases", tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    manual = (ROOT / "docs/commands.md").read_text(encoding="utf-8")
    examples = re.findall(r"^\$ robocompanion (.*)\n((?:[^$`\n].*\n)*)", manual, re.MULTILINE)
    assert set(COMMANDS) <= {word for line, _ in examples for word in line.split()}
    for line, shown in examples:
        result = CliRunner().invoke(robocompanion, shlex.split(line))
        pattern = ".*".join(map(re.escape, shown.strip().split("...")))
        assert result.exit_code == 0 and re.fullmatch(pattern, result.stdout, re.DOTALL), (line, result.output)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, _, anchor in re.findall(r"\]\((?!http)([^)#]*)(#([^)]*))?\)", page.read_text(encoding="utf-8")):
        file = page.parent / target if target else page
        assert file.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", file.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]
