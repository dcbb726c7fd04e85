"""Tells a fight in a few lines, from its typed events as the players heard them.

`_Heard` holds nothing that the player screen would not show, and the lines are written from it alone.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice, repeat, takewhile

from robocompanion.campaign.summaries.summary import RecapLine, Story, Weight
from robocompanion.core.rules.events import Event, Kind
from robocompanion.core.words import capital, clipped, isolated, series
from robocompanion.fight.play.history import Fight
from robocompanion.fight.views.deeds import Deeds, Exit, deeds_in
from robocompanion.fight.views.mission import MissionView, mission_view
from robocompanion.fight.views.names import shown
from robocompanion.fight.views.players import seen, told
from robocompanion.fight.views.referee import heading, is_scene

_LONGEST_NAME, _LONGEST_QUOTE = 40, 160
_MOST_LISTED = 6
_TURNING_POINTS = 4


@dataclass(frozen=True)
class _Heard:
    events: list[Event]
    names: list[str]  # By the units' numbers in those events, without the numbers of copies.
    sides: list[int]  # As they began.
    dead: list[int]  # Of the party.
    deeds: Deeds
    mission: MissionView
    standing: str
    turn: int
    turn_name: str
    over: bool

    def named(self, units: Iterable[int]) -> str:
        """List units by name, such as "Noor, Bram and Raider ×3"."""
        counts = Counter(self.names[unit] for unit in units)
        return listed([name if count == 1 else f"{name} ×{count}" for name, count in counts.items()])


def story_of(fight: Fight) -> Story:
    log = [shown(event, fight.battle) for event in fight.log()]
    heard = _heard(fight, log)
    # What the enemies roll among themselves is left for the referee to tell.
    partys = (each for each in heard.events if not each.units or any(heard.sides[unit] == 0 for unit in each.units))
    checks, spoken = _weighed(_checks(partys)), _weighed(_spoken(heard))
    if is_scene(fight.battle) or not (heard.over or heard.deeds.blows or heard.deeds.exits):
        lines = [*checks, *spoken]
    else:
        lines = [*checks, *_mission(heard), *_turning_points(heard), *spoken, *_tally(heard), _ending(heard)]
    return Story(lines=tuple(lines), checks=tuple(_checks(log)))


def listed(names: Sequence[str]) -> str:
    if len(names) > _MOST_LISTED:
        names = [*names[: _MOST_LISTED - 1], f"{len(names) - _MOST_LISTED + 1} others"]
    return series(names)


def _heard(fight: Fight, log: Sequence[Event]) -> _Heard:
    battle = fight.battle
    entrants = [fight.setup.roster[unit.entry] for unit in battle.units if seen(unit)]
    events, sides = list(told(log, battle)), [int(each.side) for each in entrants]
    return _Heard(
        events=events,
        names=[_short(each.unnumbered, _LONGEST_NAME) for each in entrants],
        sides=sides,
        dead=[number for number, unit in enumerate(filter(seen, battle.units)) if unit.dead and sides[number] == 0],
        deeds=deeds_in(events, sides),
        mission=mission_view(battle, for_players=True),
        standing=heading(fight),
        turn=battle.turn,
        turn_name=battle.turn_name.lower(),
        over=battle.over and not battle.on_call,
    )


def _short(text: str, most: int) -> str:
    return isolated(clipped(" ".join(text.split()), most))


def _quoted(text: str) -> str:
    """Shorten a passage, and not in the middle of a word."""
    whole = " ".join(text.split())
    cut = clipped(whole, _LONGEST_QUOTE)
    return isolated(cut if cut == whole else re.sub(r" \S{0,20}…$", "…", cut))


def _sentence(text: str) -> str:
    return text if text.endswith((".", "!", "?", "…", "”")) else f"{text}."


def _weighed(texts: Iterable[str]) -> list[RecapLine]:
    """Weigh lines of one kind: the first is notable, the second minor, and any more are extras."""
    return list(map(RecapLine, texts, chain((Weight.NOTABLE, Weight.MINOR), repeat(Weight.EXTRA))))


def _checks(events: Iterable[Event]) -> list[str]:
    """Return how each check before the first turn went, after what was being tried. Its last roll tells."""
    trying: dict[int, str] = {}  # Both are by the strike.
    outcomes: dict[int, str] = {}
    for event in takewhile(lambda each: each.kind is not Kind.TURN, events):
        if event.kind is Kind.ATTEMPT:
            trying[event.strike] = _sentence(_quoted(capital(event.line)))
        elif event.kind is Kind.CHECK:
            outcomes[event.strike] = _sentence(event.text)
    return [f"{trying.get(strike, '')} {outcome}".strip() for strike, outcome in outcomes.items()]


def _spoken(heard: _Heard) -> Iterator[str]:
    lines = dict.fromkeys((event.actor, event.line) for event in heard.events if event.kind is Kind.SPEECH)
    for speaker, line in lines:
        quote = f"“{_quoted(line)}”"
        yield quote if speaker is None else f"{heard.names[speaker]}: {quote}"


def _mission(heard: _Heard) -> Iterator[RecapLine]:
    """The fight's own name is left out, since only the referee has seen it."""
    aims = "; ".join(each.text for each in heard.mission.objectives if each.wins)
    if mission := heard.mission.briefing or aims:
        yield RecapLine(f"Mission: {_sentence(_quoted(mission))}", Weight.MISSION)
    party, enemies = (heard.named(unit for unit, own in enumerate(heard.sides) if own == side) for side in (0, 1))
    yield RecapLine(
        f"{party or 'The party'} fought {enemies or 'an unseen enemy'}.", Weight.MINOR if mission else Weight.MISSION
    )


def _turning_points(heard: _Heard) -> list[RecapLine]:
    """Return the most telling few, in the order of play. The logs of 0.2.0 do not say on which turn they came."""
    found = list(islice(_candidates(heard), _TURNING_POINTS))
    lines = _weighed(f"{heard.turn_name.capitalize()} {turn}: {text}." if turn else f"{text}." for turn, text in found)
    return [lines[place] for place in sorted(range(len(found)), key=lambda place: found[place][0])]


def _candidates(heard: _Heard) -> Iterator[tuple[int, str]]:
    """Yield what may have turned the battle, each with its turn, from the most telling kind to the least."""
    happenings: dict[Kind, dict[int, list[Event]]] = defaultdict(lambda: defaultdict(list))
    turn = 0
    for event in heard.events:
        turn = event.amount if event.kind is Kind.TURN else turn
        if turn and event.actor is not None and event.how not in ("reverted", "out"):
            happenings[event.kind][turn].append(event)

    def actors(events: Sequence[Event]) -> str:
        return heard.named(event.units[0] for event in events)

    yield from ((turn, f"{actors(each)} changed sides") for turn, each in happenings[Kind.DEFECTION].items())
    yield from ((turn, f"{actors(each)} joined the battle") for turn, each in happenings[Kind.ARRIVAL].items())
    if blow := max(heard.deeds.blows, key=lambda each: each.damage, default=None):
        weapon = f" with {_short(blow.function, _LONGEST_NAME)}" if blow.function else ""
        attacker, target = heard.names[blow.attacker], heard.names[blow.target]
        yield blow.turn, f"{attacker} hit {target} for {blow.damage}{weapon}, the hardest blow of the fight"
    for lost in [each for each in heard.deeds.exits if each.shot_down and heard.sides[each.unit] == 0][:1]:
        yield lost.turn, f"{heard.names[lost.unit]} was the first of the party to go down"
    for turn, (event, *_) in list(happenings[Kind.STEP_IN].items())[:1]:
        yield turn, f"{actors([event])} took a strike meant for {heard.named(event.targets)}"
    for turn, (event, *_) in list(happenings[Kind.TRANSFORM].items())[:1]:
        yield turn, f"{actors([event])} transformed: {_short(event.function, _LONGEST_NAME)}"


def _tally(heard: _Heard) -> Iterator[RecapLine]:
    for side in (0, 1):
        if text := " ".join(_downings(heard, [each for each in heard.deeds.exits if heard.sides[each.unit] != side])):
            yield RecapLine(text, Weight.NOTABLE if side else Weight.KILLS)
    if heard.dead:
        yield RecapLine(f"{heard.named(heard.dead)} died.", Weight.MISSION)
    dealt = Counter[str]()
    for blow in heard.deeds.blows:
        dealt[heard.names[blow.attacker]] += blow.damage if heard.sides[blow.attacker] == 0 else 0
    if ranked := [f"{name} {damage}" for name, damage in dealt.most_common() if damage]:
        yield RecapLine(f"Damage dealt: {', '.join(ranked[: 2 * _MOST_LISTED])}.", Weight.DAMAGE)


def _downings(heard: _Heard, exits: Sequence[Exit]) -> Iterator[str]:
    victims: dict[str, list[int]] = defaultdict(list)
    others: dict[str, list[int]] = defaultdict(list)
    for each in exits:
        if each.shot_down and each.by is not None:
            victims[heard.names[each.by]].append(each.unit)
        elif each.unit not in heard.dead:
            others["went down" if each.shot_down else each.how].append(each.unit)
    ranked = sorted(victims.items(), key=lambda each: -len(each[1]))
    yield from (f"{victor} downed {heard.named(units)}." for victor, units in ranked)
    yield from (f"{heard.named(dict.fromkeys(units))} {fate}." for fate, units in others.items())


def _ending(heard: _Heard) -> RecapLine:
    when = f"{heard.turn_name} {heard.turn}"
    text = f"{_quoted(heard.standing).rstrip('.')} ({when})." if heard.over else ""
    return RecapLine(text or f"The battle goes on from {when}.", Weight.ENDING)
