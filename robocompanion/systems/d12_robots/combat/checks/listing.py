"""The checks, as the referee's menu lists them."""

from collections.abc import Callable

from robocompanion.core.rules.checks import Check
from robocompanion.core.rules.table import Table
from robocompanion.systems.d12_robots.battle.state import Bot, D12RobotsBattle
from robocompanion.systems.d12_robots.combat import actions, forms
from robocompanion.systems.d12_robots.combat.checks import chases, skill_checks
from robocompanion.systems.d12_robots.review.reference import CHECK_TEXTS

_GROUPS: dict[str, dict[str, Callable[[D12RobotsBattle, Bot, Table], object]]] = {
    "Skills": {
        "Opposed check": skill_checks.opposed,
        "Static check": skill_checks.static,
        "Unopposed check": skill_checks.unopposed,
        "Repeated check": skill_checks.repeated,
        "Synergistic check": skill_checks.synergistic,
        "Catastrophic check": skill_checks.catastrophic,
        "Hidden check": skill_checks.hidden,
        "Free roll": skill_checks.free_roll,
    },
    "Movement": {
        "Change form": forms.change_form,
        "Speed roll": chases.speed,
        "Chase": chases.chase,
        "Maneuver": chases.maneuver,
        "Difficult terrain": chases.difficult_terrain,
        "Set the terrain": chases.set_terrain,
    },
    "Workshop": {
        "Repair": actions.repair_check,
        "Resist reprogramming": skill_checks.resist_program,
        "Remove a quirk": skill_checks.remove_quirk,
    },
}
CHECKS = tuple(
    Check(name, CHECK_TEXTS[name], run, group) for group, checks in _GROUPS.items() for name, run in checks.items()
)
