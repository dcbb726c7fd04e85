"""Ready patterns. Each adds a few rules to a mission, about the units that suit it best."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from robocompanion.core.errors import UserError
from robocompanion.core.rules.roster import Entrant
from robocompanion.fight.mission import model
from robocompanion.fight.mission.cast import SIDE_NAMES, Cast
from robocompanion.fight.mission.model import MAX_RULES, Behavior, Condition, Effect, Mission, MissionEvent
from robocompanion.fight.mission.problems import never_arriving

TURNS = 5


class CastMember(NamedTuple):
    """A unit and its copies, under the name without a number."""

    unit: Entrant
    copies: int
    points: int = 0
    armor: int = 0  # Its first gauge, at full strength.


class MissionDraft:
    """A mission that a pattern is filling in, and the units that must be added to the encounter for it."""

    def __init__(self, mission: Mission, members: Sequence[CastMember]) -> None:
        self.mission, self.added = mission, list[CastMember]()
        cast = Cast([each.unit for each in members], SIDE_NAMES)
        waiting = {*cast.places(mission.waiting), *(at for at, each in enumerate(members) if each.unit.arrives == 0)}
        on_call = [each.unit.but(arrives=0) if at in waiting else each.unit for at, each in enumerate(members)]
        absent = sorted(never_arriving(mission, Cast(on_call, SIDE_NAMES)))
        present = [each for at, each in enumerate(members) if at not in waiting]
        self._taken = {name for each in members for name in each.unit.sheet_names}
        # Each list runs from the weakest to the strongest.
        party = (each for each in present if not each.unit.side)
        self.party = sorted(party, key=lambda each: (each.points, each.armor))  # Players have equal budgets.
        self.enemies = sorted((each for each in present if each.unit.side), key=lambda each: each.points)
        self.reserves = sorted((members[at] for at in absent if members[at].unit.side), key=lambda each: each.points)
        if not (self.party and self.enemies):
            raise UserError("A pattern needs a unit on each side. Add them on the Units tab first.")

    @property
    def leader(self) -> str:
        """The strongest enemy that is one of a kind, or else the first copy of the strongest."""
        return one_of(self.leading_member)

    @property
    def leading_member(self) -> CastMember:
        return next((each for each in reversed(self.enemies) if each.copies == 1), self.enemies[-1])

    @property
    def followers(self) -> list[CastMember]:
        return [each for each in self.enemies if each is not self.leading_member]

    @property
    def crowd(self) -> CastMember:
        """The enemy with the most copies, but for the leader."""
        return max(self.followers or self.enemies, key=lambda each: each.copies)

    def win(self, condition: Condition) -> None:
        self.mission = self.mission.but(win=tuple(dict.fromkeys((*self.mission.win, condition))))

    def lose(self, condition: Condition) -> None:
        self.mission = self.mission.but(lose=tuple(dict.fromkeys((*self.mission.lose, condition))))

    def event(self, when: Condition, *then: Effect) -> None:
        events = (*self.mission.event, MissionEvent(when=when, then=then))
        self.mission = self.mission.but(event=tuple(dict.fromkeys(events)))

    def behave(self, name: str, **ways: object) -> None:
        behavior = self.mission.behavior.get(name, Behavior()).but(**ways)
        self.mission = self.mission.but(behavior=self.mission.behavior | {name: behavior})

    def add_waiting(self, member: CastMember, title: str) -> str:
        """Add a renamed copy of a unit, off the field. Returns its name."""

        def titled(name: str) -> str:
            name = title.format(name)
            while name in self._taken:
                name += "+"
            return name

        sheets = tuple(sheet | {"name": titled(sheet.get("name") or "Unnamed")} for sheet in member.unit.sheets)
        unit = Entrant(name=titled(member.unit.name), side=member.unit.side, sheets=sheets)
        self.added.append(member._replace(unit=unit))
        self.mission = self.mission.but(waiting=(*self.mission.waiting, unit.name))
        return unit.name


def one_of(member: CastMember) -> str:
    return member.unit.name if member.copies == 1 else f"{member.unit.name} 1"


def _destroy_the_leader(draft: MissionDraft) -> None:
    # A leader with a second form is not beaten until that is.
    last: tuple[str, ...] = (draft.leader,)
    for each in draft.mission.event:
        arrivals = [effect.arrive for effect in each.then if isinstance(effect, model.Arrive)]
        last = arrivals[-1] if arrivals and each.when == model.Out(out=last) else last
    draft.win(model.Out(out=last))
    if draft.leader not in last:  # The players must get through its first form.
        draft.behave(SIDE_NAMES[0], hunts=(draft.leader, *last))
    if draft.followers:
        draft.behave(draft.followers[-1].unit.name, guards=(draft.leader,))


def _protect(draft: MissionDraft) -> None:
    ward = one_of(next((each for each in draft.party if each.unit.ally), draft.party[0]))
    draft.lose(model.Out(out=(ward,)))
    draft.behave(draft.crowd.unit.name, hunts=(ward,))


def _hold_out(draft: MissionDraft) -> None:
    draft.win(model.TurnEnds(turn_ends=TURNS))


def _beat_the_clock(draft: MissionDraft) -> None:
    draft.lose(model.TurnEnds(turn_ends=TURNS))


def _rival(draft: MissionDraft) -> None:
    rival = (draft.leader,)
    parting = model.Say(say="Not bad. We will finish this another day.", by=rival)
    draft.event(model.Below(below=rival, percent=50), parting, model.Retreat(retreat=rival))
    draft.behave(draft.leader, cannot_be_destroyed=True)


def _second_form(draft: MissionDraft) -> None:
    first = draft.leading_member._replace(copies=1)
    single = [each for each in draft.reserves if each.copies == 1]
    second = (single[-1].unit.name if single else draft.add_waiting(first, "{} Reborn"),)
    beaten = model.Out(out=(draft.leader,))
    draft.event(beaten, model.Arrive(arrive=second), model.Say(say="Did you think that was all of me?", by=second))
    win = (
        each.but(out=second) if isinstance(each, model.Out) and each.out == beaten.out else each
        for each in draft.mission.win
    )
    draft.mission = draft.mission.but(win=tuple(win))


def _waves(draft: MissionDraft) -> None:
    waves = [each.unit.name for each in draft.reserves]
    waves = waves or [draft.add_waiting(draft.crowd, title) for title in ("Second-wave {}", "Third-wave {}")]
    for before, wave in zip((SIDE_NAMES[1], *waves), waves, strict=False):
        draft.event(model.Out(out=(before,)), model.Say(say="More are coming."), model.Arrive(arrive=(wave,)))


def _defector(draft: MissionDraft) -> None:
    single = [each for each in draft.followers if each.copies == 1]
    who = (one_of((single or draft.followers or draft.enemies)[-1]),)
    change_of_heart = model.Say(say="I did not sign up for this. Cover me!", by=who)
    draft.event(model.TurnStarts(turn_starts=3), change_of_heart, model.Defect(change_sides=who))


class Pattern(NamedTuple):
    title: str
    about: str
    fill: Callable[[MissionDraft], None]

    def apply(self, mission: Mission, members: Sequence[CastMember]) -> MissionDraft:
        """Fill the pattern into a mission. Raises UserError if the encounter cannot take it, or has it already."""
        draft = MissionDraft(mission, members)
        self.fill(draft)
        new = draft.mission
        if new == mission:
            raise UserError("The mission has that pattern already.")
        if max(map(len, (new.win, new.lose, new.event, new.behavior, new.waiting))) > MAX_RULES:
            raise UserError(f"A mission holds at most {MAX_RULES} rules of each kind.")
        return draft


PATTERNS = (
    Pattern("Destroy the leader", "Win by defeating the strongest enemy, who is guarded.", _destroy_the_leader),
    Pattern("Protect", "Lose if an ally, or else the party’s weakest unit, is out. Enemies hunt it.", _protect),
    Pattern("Hold out", "Win by lasting until the time is up.", _hold_out),
    Pattern("Beat the clock", "Lose when the time is up.", _beat_the_clock),
    Pattern("A rival who retreats", "The strongest enemy leaves at half strength, with a parting word.", _rival),
    Pattern("A second form", "When the leader is out, a waiting enemy or a new copy takes over.", _second_form),
    Pattern("Waves", "As the enemies are beaten, those who wait, or two new groups, arrive in turn.", _waves),
    Pattern("A defector", "An enemy has a change of heart, and joins the party.", _defector),
)
