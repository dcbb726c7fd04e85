"""What a stage is handed: the latest beats of a fight, for the referee or for the players."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from statistics import median

from robocompanion.core.rules.events import Event, Kind
from robocompanion.core.rules.fighter import WAITING, Fighter
from robocompanion.core.sheets.sheet import PilotLine
from robocompanion.fight.play.history import Fight
from robocompanion.fight.play.moments import Moment
from robocompanion.fight.views.deeds import damage_taken, deeds_in
from robocompanion.fight.views.names import in_brief
from robocompanion.fight.views.referee import UnitView
from robocompanion.fight.views.stage.beats import Act, Beat, Best, Status, line_up
from robocompanion.fight.views.stage.script import Script

START = -1  # As `since`, it has the whole fight played.
_FARTHEST_BACK = 120  # Events in which to look for the start of the scene.
_USUAL_ARMOR = 10  # Where the players know of nobody's.

Hearing = Callable[[Iterable[Event]], Iterator[Event]]


@dataclass(frozen=True, slots=True)
class StageView:
    units: tuple[UnitView, ...]
    fresh: tuple[Beat, ...]  # What is to be played.
    last: Beat  # Where the stage comes to rest.
    ready: Beat | None  # What it turns to after a while, if the last scene is over.
    usual_armor: int  # For `Status.hurt`.


def _in_the_open(moments: Iterable[Moment], fighters: Sequence[Fighter]) -> list[Event]:
    """Return the events that are no secret and concern only these units."""
    ids = {each.id for each in fighters}
    events = (event for moment in moments for event in moment.events)
    return [event for event in events if event.secrecy == "open" and ids.issuperset(event.units)]


def _best(fight: Fight, events: Iterable[Event], fighters: Sequence[Fighter]) -> Best | None:
    """Return the winning side's unit with the most kills, and then the most damage, as careers count them."""
    deeds = deeds_in(events, [fight.setup.roster[unit.entry].side for unit in fight.battle.units])
    side = max(0, fight.battle.winner)
    winners = ((at, each.id) for at, each in enumerate(fighters) if each.side == side)
    found = (Best(at, deeds.dealt(unit), deeds.kills(unit)) for at, unit in winners)
    return max(
        (each for each in found if each.dealt or each.kills), key=lambda each: (each.kills, each.dealt), default=None
    )


def _context(newest_first: Iterable[Event]) -> tuple[list[Event], bool]:
    """Return the events back to the last attack but one, in order, and whether they go back to the fight's start."""
    events: list[Event] = []
    attacks = 0
    for event in newest_first:
        events.append(event)
        attacks += event.kind is Kind.ATTACK
        if attacks == 2 or len(events) == _FARTHEST_BACK:
            return events[::-1], False
    return events[::-1], True


def stage_view(
    fight: Fight,
    fighters: Sequence[Fighter],
    units: tuple[UnitView, ...],
    *,
    hear: Hearing,
    since: int | None,
    briefing: str = "",
) -> StageView:
    """Script what is `hear`d of some units. The moments after the position `since` are fresh.

    `fighters` are the `units`' own, in the same order, which is also how `hear` numbers them.
    """
    battle, moments = fight.battle, fight.moments[: fight.position + 1]
    cut = len(moments) if since is None else since + 1

    def heard(events: Iterable[Event]) -> Iterator[Event]:
        return hear(in_brief(event, battle) for event in events)

    @cache
    def lines(unit: int) -> list[PilotLine]:
        sheets = fight.setup.roster[fighters[unit].entry].sheets
        return [PilotLine(**line) for sheet in sheets for line in sheet.get("lines", ())]

    earlier, from_start = _context(heard(event for moment in reversed(moments[:cut]) for event in moment.events[::-1]))
    fresh = list(heard(event for moment in moments[cut:] for event in moment.events))
    # Only an unknown unit's damage and the result need the whole log.
    log = _in_the_open(moments, fighters) if battle.over or not all(unit.card.gauges for unit in units) else []
    taken = damage_taken(log)
    statuses = tuple(
        Status(
            side=unit.side,
            gauges=unit.card.gauges,
            out=unit.out,
            present=unit.out != WAITING,
            taken=taken[fighter.id],
            outcome=fighter.outcome,
        )
        for unit, fighter in zip(units, fighters, strict=True)
    )
    best = _best(fight, log, fighters) if battle.over else None
    script = Script([*earlier, *fresh], last=statuses, lines=lines, best=best, briefing=briefing if from_start else "")
    count = script.write(None if since == START else len(earlier))
    last = script.beats[-1]
    armors = [vital.maximum for each in statuses if not each.side and (vital := each.vital) and vital.maximum]
    return StageView(
        units=units,
        fresh=tuple(script.beats[len(script.beats) - count :]),
        last=last,
        ready=_ready(last, next((at for at, unit in enumerate(units) if unit.asked), None)),
        usual_armor=round(median(armors)) if armors else _USUAL_ARMOR,
    )


def _ready(last: Beat, asked: int | None) -> Beat | None:
    scene = last.scene
    if scene.briefing or scene.result or (scene.awaited and scene.how != "aid"):
        return None
    return Beat(Act.LINE_UP, was=scene, scene=line_up(last.after, asked), before=last.after, after=last.after)


def referees_stage(fight: Fight, units: tuple[UnitView, ...], since: int | None = None) -> StageView:
    """Script all that has happened. `units` are the views of all the battle's."""
    return stage_view(fight, fight.battle.units, units, hear=iter, since=since)
