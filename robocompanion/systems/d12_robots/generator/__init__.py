"""Robots made to a threat: NPCs, and concepts for players."""

from collections.abc import Sequence
from random import Random

from robocompanion.core.sheets.generator import Concept, Generator
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Unit, sheet_of
from robocompanion.systems.d12_robots.generator.building import LEAST_THREAT, built, tuned
from robocompanion.systems.d12_robots.generator.concepts import concepts
from robocompanion.systems.d12_robots.generator.roles import ROLES, VEHICLES, WAR_MACHINES, Role
from robocompanion.systems.d12_robots.sheets.creation import Creation
from robocompanion.systems.d12_robots.sheets.models import Form, Robot, as_robot
from robocompanion.systems.d12_robots.sheets.skills import GUNNERY
from robocompanion.systems.d12_robots.sheets.threat import threat, training_of
from robocompanion.systems.d12_robots.sheets.traits import Faction

_HEADS = ("Anvil", "Cinder", "Flint", "Gasket", "Piston", "Quartz", "Rivet", "Solder", "Tungsten", "Gimbal", "Cobalt")
_TAILS = ("bell", "coil", "drift", "fang", "gale", "latch", "mantle", "spur", "vane", "wake", "whistle")
_QUIRKS = ("Counts aloud", "Hoards hubcaps", "Distrusts bridges", "Never reverses", "Apologizes to traffic lights")


class RobotGenerator(Generator):
    aces = ("commander",)
    roles = {name: role.about for name, role in ROLES.items()}
    factions = (Faction.DECEPTICON.value, Faction.AUTOBOT.value)
    measure = "threat"
    budgets = range(LEAST_THREAT, 23)
    rival, boss = "flier", "commander"
    default_points = 12
    parts = ("name", "alternate form")

    def __init__(self, faction: Faction = Faction.DECEPTICON) -> None:
        self._faction = faction

    def of_faction(self, faction: str) -> Generator:
        return RobotGenerator(Faction(faction))

    def against(self, party: Sequence[Unit]) -> Generator:
        members = [as_robot(unit[0]).faction for unit in party]
        return self.of_faction(min(self.factions, key=lambda each: members.count(Faction(each))))

    def concepts(self, rules: Rules) -> Sequence[Concept]:
        return concepts(rules)

    def reroll(self, unit: Unit, keep: set[str], role: str, points: int, rng: Random, rules: Rules) -> Unit:
        old, mode = sheet_of(unit, Robot) or Robot(), rng.choice(ROLES[role].modes)
        vehicles = WAR_MACHINES if ROLES[role].weapon == GUNNERY else VEHICLES
        robot = Robot(
            name=old.name if "name" in keep else rng.choice(_HEADS) + rng.choice(_TAILS),
            faction=self._faction,
            form=old.form if "alternate form" in keep else Form(name=rng.choice(vehicles[mode]), modes=(mode,)),
            quirks=(rng.choice(_QUIRKS),),
        )
        return (built(robot, ROLES[role], points, rng, rules),)

    def points(self, unit: Unit, rules: Rules) -> int:
        return threat(Creation(as_robot(unit[0]), rules))

    def resize(self, unit: Unit, points: int, rng: Random, rules: Rules) -> Unit:
        made = Creation(as_robot(unit[0]), rules)
        if points == threat(made):
            return unit
        now = training_of(made)
        role = Role("", now.weapon, lean=int((now.attack - now.evade) / 2), modes=(), talents=())
        return (tuned(made, role, points, rng),)


GENERATOR = RobotGenerator()
