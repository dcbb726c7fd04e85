"""No module leads back to itself through its imports, counting those inside functions and those for type checking."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).parents[1]


def imported_by(path, modules):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import."
            names = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in modules else node.module for name in names)


def test_no_imports_form_a_cycle():
    paths = (ROOT / "robocompanion").rglob("*.py")
    modules = {".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path for path in paths}
    graph = {name: set(imported_by(path, modules)) & modules.keys() for name, path in modules.items()}
    assert "robocompanion.ui.combat.page" in graph["robocompanion.ui.shell.pages"]
    TopologicalSorter(graph).prepare()  # Raises CycleError, which names the ring.
