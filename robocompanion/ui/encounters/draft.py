"""The encounter that a page shows, and the changes that can be made to it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING, Any, Literal

from robocompanion.analysis.simulation.matchup import Matchup
from robocompanion.core.errors import UserError
from robocompanion.core.rules.battle import MAX_UNITS
from robocompanion.core.rules.cards import Gauge
from robocompanion.core.rules.engine import line_up, starting_gauges
from robocompanion.core.rules.roster import Entrant, dumped, numbered
from robocompanion.core.sheets.sheet import Unit
from robocompanion.fight.encounter import Encounter, Group
from robocompanion.fight.mission.cast import Cast, cast_for
from robocompanion.fight.mission.director import MissionDirector
from robocompanion.fight.mission.model import NO_MISSION, Mission
from robocompanion.fight.mission.patterns import CastMember, Pattern
from robocompanion.fight.mission.problems import problems
from robocompanion.store.encounters import group_entrant, sheet_names
from robocompanion.store.listing import in_trash, party
from robocompanion.ui.widgets.documents.summaries import first_error
from robocompanion.ui.workspace import Workspace

if TYPE_CHECKING:
    from robocompanion.analysis.balancer import Proposal


@dataclass(frozen=True, slots=True)
class EncounterMember:
    """A group as the library's sheets make it now."""

    name: str
    entrant: Entrant | None = None  # None for a unit that cannot fight.
    unit: Unit = ()
    points: int = 0
    gauges: tuple[Gauge, ...] = ()  # At full strength.
    problem: str = ""  # Why it cannot fight or, if it can, what is illegal about its build.
    build: Any = None  # As the game's combat has it.

    @property
    def warning(self) -> str:
        verdict = "has an illegal build, and fights as written" if self.entrant else "cannot fight"
        return f"{self.name} {verdict}. {self.problem}"


class EncounterDraft:
    def __init__(self, workspace: Workspace, key: str) -> None:
        self.workspace, self.key = workspace, key
        self._known: dict[str, EncounterMember] = {}
        self.load()

    def load(self, sheets_changed: bool = True) -> None:
        if document := self.workspace.library.get(self.key):
            self.document, self.encounter = document, document.read(Encounter)
        known = {} if sheets_changed else self._known
        keys = [group.model_dump_json(exclude={"count", "known_as", "locked"}) for group in self.encounter.groups]
        self.members = [
            known.get(key) or self._member(group) for key, group in zip(keys, self.encounter.groups, strict=True)
        ]
        self._known = dict(zip(keys, self.members, strict=True))
        self.encounter = self.encounter.following(
            [each.entrant.sheet_names if each.entrant else () for each in self.members]
        )
        self.director = self._director()
        self.mission_problems = problems(self.director) if self.encounter.mission != NO_MISSION else []

    def _director(self) -> MissionDirector:
        """Put the mission in charge of a battle that is yet to start, between those who can fight."""
        game, encounter = self.workspace.game, self.encounter
        copies = [each for each, group in zip(self.members, encounter.groups, strict=True) for _ in range(group.count)]
        entrants = numbered([each.entrant for each in copies if each.entrant][:MAX_UNITS])
        roster = cast_for(encounter.mission, entrants, encounter.sides)
        builds = [each.build for each in copies if each.entrant][:MAX_UNITS]
        battle = line_up(game.combat, roster, builds, self.workspace.rules, encounter.sides)
        return MissionDirector(encounter.mission, Cast(roster, encounter.sides), game, battle, simulated=True)

    def _member(self, group: Group) -> EncounterMember:
        game, rules = self.workspace.game, self.workspace.rules
        library = self.workspace.library
        entry = library.entry(group.source)
        name, unit = entry.name if entry else "Missing unit", tuple[Any, ...]()
        try:
            entrant = group_entrant(library, game, group)
            name, unit = entrant.name, game.unit(entrant)
            build = game.build(entrant, rules)
            gauges = starting_gauges(game.combat, entrant.but(gauges={}), build, rules)
        except UserError as error:
            machine = library.entry(entry.partner) if entry and unit and not group.own else None
            if machine and in_trash(library, machine.id):
                return EncounterMember(name, unit=unit, problem=f"Its machine “{machine.name}” is in the trash.")
            return EncounterMember(name, unit=unit, problem=str(error))
        problem = first_error(game.review(unit, rules))
        return EncounterMember(
            name, entrant, unit, points=game.generator.points(unit, rules), gauges=gauges, problem=problem, build=build
        )

    def entrants(self) -> list[tuple[Entrant, Group]]:
        """Return each group with its unit. Raises UserError, naming the cause, where the encounter cannot be fought."""
        found = []
        for member, group in zip(self.members, self.encounter.groups, strict=True):
            if member.entrant is None:
                raise UserError(member.warning)
            found.append((member.entrant, group))
        for side, name in enumerate(self.encounter.sides):
            if not any(unit.side == side and unit.arrives != 0 for unit, _ in found):
                raise UserError(f"Add a unit to {name or 'each side'} first.")
        return found

    def warnings(self) -> list[str]:
        """List what the referee should know before the fight, each said once."""
        return list(dict.fromkeys(member.warning for member in self.members if member.problem))

    def matchup(self, tactics: tuple[str, str]) -> Matchup:
        """Return the simulator's matchup. Raises UserError, naming the cause, where it cannot be played."""
        workspace, sides = self.workspace, self.encounter.sides
        roster = [unit for unit, group in self.entrants() for _ in range(group.count)]
        mission = self.encounter.mission.but(briefing="")  # So that writing it does not start the simulation anew.
        return Matchup(workspace.game.id, roster, workspace.rules, tactics=tactics, sides=sides, mission=mission)

    def change(self, label: str, merge: str | None = None, **fields: Any) -> None:
        """Save a change to the encounter. If this fails, the user is told and the page shows what is stored."""
        encounter = self.encounter.but(**fields)
        # New groups learn their names now, so that a renaming in the library is followed even before the next change.
        library, game = self.workspace.library, self.workspace.game
        groups = (each.but(known_as=each.known_as or sheet_names(library, game, each)) for each in encounter.groups)
        encounter = encounter.but(groups=tuple(groups))
        with self.workspace.trying():
            try:
                if sum(group.count for group in encounter.groups) > MAX_UNITS:
                    raise UserError(f"A fight holds at most {MAX_UNITS} units.")
                label = f"{encounter.name or 'Encounter'}: {label}"
                self.workspace.save(label, [self.document.holding(encounter)], merge=merge and self.key + merge)
            except UserError:
                self.workspace.announce([self.key])
                raise

    def replace(self, index: int, groups: Sequence[Group], label: str, merge: str | None = None) -> None:
        old = self.encounter.groups
        self.change(f"{self.members[index].name}, {label}", merge, groups=(*old[:index], *groups, *old[index + 1 :]))

    def adjust(self, index: int, label: str, **fields: Any) -> None:
        group = self.encounter.groups[index].but(**fields)
        self.replace(index, [group], label, merge=f"{index}{list(fields)}")

    def add(self, side: Literal[0, 1], source: str) -> None:
        """Add a unit from the library. One that is there already gets one more copy."""
        plain = Group(side=side, source=source)
        for index, group in enumerate(self.encounter.groups):
            if group.but(count=1, known_as=()) == plain:
                self.replace(index, [group.but(count=group.count + 1)], "one more")
                return
        self.change("add a unit", groups=(*self.encounter.groups, plain))

    def absent_party(self) -> list[str]:
        """Return the ids of the party's units that are not in the encounter."""
        listed = party(self.workspace.library, self.workspace.campaign)
        present = {group.source for group in self.encounter.groups}
        return [entry.id for entry in islice(listed, MAX_UNITS) if entry.id not in present]

    def add_party(self) -> None:
        groups = (Group(side=0, source=source) for source in self.absent_party())
        self.change("add the party", groups=(*self.encounter.groups, *groups))

    def add_own(self, side: Literal[0, 1], units: Sequence[Unit]) -> None:
        groups = (Group(side=side, own=dumped(unit)) for unit in units)
        self.change("add generated units", groups=(*self.encounter.groups, *groups))

    def use(self, pattern: Pattern) -> None:
        """Fill a pattern into the mission, with any units that it needs. Raises UserError if it does not fit."""
        groups = self.encounter.groups
        pairs = zip(self.members, groups, strict=True)
        cast = [
            CastMember(each.entrant, group.count, each.points, each.gauges[0].value)
            for each, group in pairs
            if each.entrant
        ]
        filled = pattern.apply(self.encounter.mission, cast)
        added = (
            Group(side=unit.side, own=unit.sheets, count=copies, by_machine=unit.name != unit.sheet_names[0])
            for unit, copies, *_ in filled.added
        )
        self.change(pattern.title.lower(), groups=(*groups, *added), mission=filled.mission)

    def take_mission(self, mission: Mission) -> None:
        encounter = self.encounter.with_mission(mission, [member.entrant for member in self.members])
        self.change("load a mission", groups=encounter.groups, mission=encounter.mission)

    def rename_side(self, side: int, name: str) -> None:
        encounter = self.encounter.with_mission(self.encounter.mission, [member.entrant for member in self.members])
        first, second = encounter.sides
        sides = (first, name) if side else (name, second)
        self.change("rename a side", f"side{side}", sides=sides, groups=encounter.groups, mission=encounter.mission)

    def waits(self, index: int) -> bool:
        """Whether the mission keeps a group off the field."""
        entrant, encounter = self.members[index].entrant, self.encounter
        return bool(entrant and Cast([entrant], encounter.sides).places(encounter.mission.waiting))

    def single_out(self, index: int, **fields: Any) -> None:
        """Change one copy of a group, and leave the others as they are."""
        group = self.encounter.groups[index]
        rest = [group.but(count=group.count - 1)] if group.count > 1 else []
        self.replace(index, [*rest, group.but(count=1, **fields)], "set one copy apart")

    def apply(self, proposal: "Proposal") -> None:
        groups = []
        for (old, group), new in zip(self.entrants(), proposal.squads, strict=True):
            own = group.own if new.unit.sheets == old.sheets else new.unit.sheets
            groups.append(group.but(count=new.copies, own=own))
        self.change("balance", groups=tuple(groups))
