"""What changes during a battle."""

from dataclasses import dataclass, field
from typing import ClassVar

from robocompanion.core.rules.events import Secrecy
from robocompanion.core.rules.fighter import WAITING, Unsaved
from robocompanion.core.rules.initiative.rolled import InitiativeFighter
from robocompanion.core.rules.initiative.rounds import Rounds
from robocompanion.systems.d12_robots.battle.build import Build
from robocompanion.systems.d12_robots.sheets.skills import Family
from robocompanion.systems.d12_robots.sheets.terrain import Ground, Mode, Sky
from robocompanion.systems.d12_robots.sheets.traits import CONNECTOR, JUNKION_FU

COMBINED = "combined"  # The `out` of a robot that fights on as part of a connector.
DESTROYED = "destroyed"
TOOLS = "Tools"
NO_TECHNOLOGY = "No technology"
HAMPERED = {family: f"Hampered {family}" for family in Family}
ARMS, LEGS, HEAD = ("Lost left arm", "Lost right arm"), ("Lost left leg", "Lost right leg"), "Lost head"
LIMBS = {
    **dict.fromkeys(ARMS, "Hampers attacks and Manipulation. With no arm left, it can do neither."),
    **dict.fromkeys(LEGS, "Hampers Evade, Maneuver and Jump. With no leg left, those roll no dice and it cannot walk."),
    HEAD: "Hampers every skill.",
}
EFFECTS = {
    **{name: f"Fewer dice for every {family} skill. Add it again to deepen it." for family, name in HAMPERED.items()},
    **LIMBS,
    TOOLS: "Has tools or a laboratory, so it can repair.",
    NO_TECHNOLOGY: "There is no modern technology here for the Tao of the Junkion to work with.",
}


@dataclass(frozen=True, slots=True)
class Result:
    """How a check went, kept for a synergistic check to build on."""

    unit: int
    skill: str
    hits: int
    net: int
    hidden: bool

    @property
    def secrecy(self) -> Secrecy:
        return "referee" if self.hidden else "open"


@dataclass(slots=True)
class Attempt:
    """A check as it was set up. It is against a `rival`, a stranger of some `rank`, a static `target`, or nothing."""

    skill: str
    rival: int | None = None
    resist: str = ""  # The rival's skill.
    rank: int | None = None
    target: int | None = None
    hidden: bool = False
    catastrophic: tuple[int, ...] = ()  # The units that add a Power roll.
    tries: int = 0  # Earlier ones, from which the opponent has learned.
    carried: Result | None = None


@dataclass(slots=True, eq=False, kw_only=True)
class Bot(InitiativeFighter):
    """A robot in a fight. Each of its `effects` holds how many times it applies."""

    build: Unsaved[Build]
    damage: int = 0
    form: int = 0  # 0 is robot form, and the others count through `build.forms`.
    linked: Mode | None = None  # The vehicle that it is linked in to.
    planned: int = 0  # Hits from Tactics, for its next attack.
    implant: int = 0
    attempt: Attempt | None = None  # Its last check, to be repeated.
    # While it leads a connector:
    members: tuple[int, ...] = ()
    lent: dict[str, int] = field(default_factory=dict)
    # This round:
    changed: bool = False
    moving: tuple[Mode, int] | None = None  # How, and at what speed.

    @property
    def fallen(self) -> bool:
        return self.out not in ("", WAITING, COMBINED)

    @property
    def integrity(self) -> int:
        """The damage that it would take to put it out."""
        return max(0, self.build.tables.damage_limit - self.damage)

    @property
    def vitality(self) -> int:
        return self.integrity

    @property
    def as_vehicle(self) -> bool:
        return bool(self.form or self.linked)

    @property
    def modes(self) -> tuple[Mode, ...]:
        if self.linked:
            return (self.linked,)
        if self.form:
            return self.build.forms[self.form - 1].modes
        walking = () if self.lost_both(LEGS) else (Mode.FOOT,)
        return (*walking, Mode.FLIGHT) if self.build.flies else walking

    @property
    def weapons(self) -> list[str]:
        """The weapon skills that it has a rank in, and can use in one form or another."""
        ranks = self.lent or self.build.ranks
        return [weapon for weapon in self.build.weapons if weapon in ranks]

    def rank(self, skill: str) -> int:
        return (self.lent or self.build.ranks).get(skill, 0)

    def lost(self, limbs: tuple[str, ...]) -> int:
        """Count how many of these limbs it has lost."""
        return sum(limb in self.effects for limb in limbs)

    def lost_both(self, pair: tuple[str, ...]) -> bool:
        return self.lost(pair) == len(pair)

    @property
    def spare_limbs(self) -> list[str]:
        """The limbs that it could still lose in place of damage."""
        return [limb for limb in LIMBS if limb not in self.effects] if self.has(JUNKION_FU) else []

    def limb_stops(self, damage: int) -> int:
        """Return how much of a hit's damage one lost limb stops."""
        return damage if self.build.rules["limb-stops"] == "all" else 1

    def has(self, trait: str) -> bool:
        return trait in self.build.traits

    def form_name(self, form: int) -> str:
        if not form:
            return "Robot form"
        return self.build.forms[form - 1].name or ("Alternate form" if form == 1 else "Second alternate form")


@dataclass(slots=True, eq=False, kw_only=True)
class D12RobotsBattle(Rounds[Bot]):
    success_name: ClassVar[str] = "hit"
    ground: Ground = Ground.UNFINISHED
    sky: Sky = Sky.CALM
    results: list[Result] = field(default_factory=list)

    def within_reach(self, unit: Bot) -> list[Bot]:
        """Return whom a check can involve: the unit's side, the enemies in sight, and anyone who has surrendered."""
        captives = [each for each in self.units if each.out == "surrendered" and not each.hidden]
        others = self.enemies(unit) + self.standing[unit.side] + captives
        return [each for each in others if each is not unit]

    def partners(self, unit: Bot) -> list[Bot]:
        """Return the others who would make up a connector with a robot, or none if there are too few."""
        able = [each for each in self.standing[unit.side] if each.has(CONNECTOR) and not each.members]
        for sizes, needed in (("ABC", 4), ("CDE", 5)):
            others = [each for each in able if each is not unit and each.build.size in sizes]
            if unit.build.size in sizes and len(others) >= needed:
                return others[:needed]
        return []
