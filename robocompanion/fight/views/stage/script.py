"""Turns events into beats. It knows nothing of the fight but what it is given, so it can give no secret away."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any
from zlib import crc32

from robocompanion.core.rules.events import Event, Kind
from robocompanion.core.sheets.sheet import Occasion, PilotLine
from robocompanion.core.words import folded
from robocompanion.fight.views.deeds import is_damage
from robocompanion.fight.views.stage.beats import (
    Act,
    Beat,
    Best,
    Scene,
    SceneMark,
    SceneResult,
    Speech,
    Status,
    line_up,
)
from robocompanion.fight.views.stage.rolls import shown_roll, with_scores

_MOST_ROLLERS = 4  # Of a wing that fills with units that only roll, as for initiative.
_AFTERMATH = 12  # The events after a blow in which to look for what it led to.
_MISSES = {"dodged": "Dodge", "blocked": "Block"}
_CRITICALS = (("", "bad"), ("Critical", "critical"), ("Overwhelming", "overwhelming"))


def _before(event: Event, after: tuple[Status, ...]) -> tuple[Status, ...]:
    """Return how the units stood before an event."""
    statuses = list(after)
    for change in reversed(event.changes):
        status = statuses[change.unit]
        gauges = (each._replace(value=change.before) if each.key == change.key else each for each in status.gauges)
        statuses[change.unit] = status._replace(gauges=tuple(gauges))
    if is_damage(event):
        status = statuses[event.targets[0]]
        statuses[event.targets[0]] = status._replace(taken=max(0, status.taken - event.amount))
    elif event.actor is not None:
        status = statuses[event.actor]
        if event.kind is Kind.OUT:
            statuses[event.actor] = status._replace(out="")
        elif event.kind is Kind.ARRIVAL:
            statuses[event.actor] = status._replace(present=False)
        elif event.kind is Kind.DEFECTION:
            statuses[event.actor] = status._replace(side=1 - event.amount)
    return tuple(statuses)


@dataclass
class Script:
    """Writes the beats of some events. `last` is how the units stand after all of them."""

    events: Sequence[Event]
    last: tuple[Status, ...]
    lines: Callable[[int], Sequence[PilotLine]]
    best: Best | None = None
    briefing: str = ""  # Given where the events are the fight's first.
    beats: list[Beat] = field(default_factory=list)
    _scene: Scene = field(default_factory=Scene)
    _strike: int | None = None  # The strike that the scene shows.
    _at: int = 0  # The event in hand.
    _played: int = 0  # How many beats come before the fresh events.
    _boosts: dict[int, tuple[str, ...]] = field(default_factory=dict)
    _cut_in: bool = False  # Whether this attack has had one.

    def write(self, first_fresh: int | None) -> int:
        """Fill in `beats`, and return how many come from the event at `first_fresh` on. With None, all do."""
        self._statuses = [self.last]
        for event in reversed(self.events):
            self._statuses.append(_before(event, self._statuses[-1]))
        self._statuses.reverse()
        start = self._statuses[0]
        self._scene = replace(line_up(start), briefing=self.briefing)
        opening = Act.BRIEFING if self.briefing else Act.LINE_UP
        self.beats = [Beat(opening, was=Scene(), scene=self._scene, before=start, after=start)]
        for at, event in enumerate(self.events):
            self._at = at
            if at == first_fresh:
                self._played = len(self.beats)
            self._take(event)
            # An event with no beat of its own still changes the last one's gauges and sums.
            if self.beats[-1].scene is not self._scene or self.beats[-1].after != self._after:
                self.beats[-1] = replace(self.beats[-1], scene=self._scene, after=self._after)
        return 0 if first_fresh == len(self.events) else len(self.beats) - self._played

    @property
    def _after(self) -> tuple[Status, ...]:
        return self._statuses[self._at + 1]

    def _take(self, event: Event) -> None:
        actor = event.actor
        if event.kind in (Kind.TURN, Kind.PHASE):
            self._phase(event)
        elif event.kind is Kind.RESULT:
            result = SceneResult(event.text, event.amount, self.best)
            self._beat(Act.RESULT, replace(self._scene, result=result, briefing="", speech=None, caption=event.text))
        elif event.kind is Kind.SPEECH:
            self._beat(Act.SPEECH, replace(self._scene, speech=Speech(actor, event.line), caption=event.text))
        elif actor is not None:
            self._take_units(actor, event)

    def _take_units(self, actor: int, event: Event) -> None:
        """Take an event in which a unit does something."""
        match event.kind:
            case Kind.ATTACK:
                self._attack(actor, event)
            case Kind.AID:
                self._beat(Act.AID, replace(self._facing(actor, event), how="aid"), unit=actor)
            case Kind.ROLL:
                self._roll(actor, event)
            case Kind.HIT | Kind.MISS if event.targets:
                self._blow(actor, event)
            case Kind.STEP_IN:
                self._step_in(actor, event)
            case Kind.DEFENSE if event.function:
                self._mark(Act.GUARD, event, SceneMark(actor, event.function, "accent", settles=False))
            case Kind.POWER:
                self._power(actor, event)
            case Kind.TRANSFORM:
                word = "Reverts" if event.how == "reverted" else "Transforms"
                self._mark(Act.TRANSFORM, event, SceneMark(actor, word, "accent", form=event.function))
            case Kind.OUT:
                self._out(actor, event)
            case Kind.ARRIVAL:
                word = "Ambush" if event.how == "hiding" else "Arrives"
                self._mark(Act.ARRIVAL, event, SceneMark(actor, word, "warning"))
            case Kind.DEFECTION:
                self._strike = None
                self._mark(Act.ARRIVAL, event, SceneMark(actor, "Changes sides", "warning"))
            case Kind.CHECK:
                self._check(actor, event)
            case Kind.GAUGE:
                self._gauge(actor, event)
            case Kind.EFFECT if event.how == "gained" and event.function:
                tone = "good" if event.tone == "good" else "warning"
                self._note(event, SceneMark(actor, event.function, tone, settles=False))
            case Kind.MOVE if event.function:
                self._mark(Act.NOTE, event, SceneMark(actor, event.function))
            case _ if event.scores and event.strike == self._strike:
                self._scene = replace(self._scene, rolls=with_scores(self._scene.rolls, event))

    def _beat(self, act: Act, scene: Scene, **details: Any) -> None:
        before = self._statuses[self._at]
        self.beats.append(Beat(act, was=self._scene, scene=scene, before=before, after=self._after, **details))
        self._scene = scene

    def _follows(self, act: Act) -> bool:
        """Whether the last beat is such an act, and has yet to be played."""
        return self.beats[-1].act is act and len(self.beats) > self._played

    def _facing(self, actor: int, event: Event) -> Scene:
        """Begin a scene in which a unit faces its targets, whichever side they are on."""
        self._strike, self._cut_in = event.strike, False
        wings = (actor,), tuple(each for each in event.targets if each != actor)
        return Scene(
            wings=wings[::-1] if self._after[actor].side else wings,
            actor=actor,
            targets=event.targets,
            function=event.function,
            caption=event.text,
        )

    def _joined(self, event: Event, *units: int) -> Scene:
        """Return the scene with these units in it. An event of another strike begins a new one."""
        scene = self._scene
        on_stage = all(any(unit in wing for wing in scene.wings) for unit in units)
        # What the referee orders for a unit of the scene, such as its retreat, happens within that scene.
        ordered = not event.strike and on_stage and scene.actor is not None and self._strike is not None
        if event.strike != self._strike and not ordered:
            # The briefing stays up through the rolls for initiative.
            scene = Scene(briefing=scene.briefing if event.kind is Kind.ROLL else "")
            self._strike, self._cut_in = event.strike, False
        wings = list(scene.wings)
        for unit in units:
            if not any(unit in wing for wing in wings):
                side = self._after[unit].side
                if any(self._after[each].side != side for each in wings[side]):  # An ally who is being aided makes way.
                    wings[1 - side], wings[side] = wings[1 - side] + wings[side], ()
                wings[side] = (*wings[side], unit)
        if event.kind is Kind.ROLL and scene.actor is None and not scene.marks:
            wings = [tuple(each for each in wing if each in units or each in wing[-_MOST_ROLLERS:]) for wing in wings]
        return replace(
            scene,
            wings=tuple(wings),
            rolls=with_scores(scene.rolls, event) if event.kind is not Kind.ROLL else scene.rolls,
        )

    def _marked(self, scene: Scene, event: Event, mark: SceneMark) -> Scene:
        marks = (*(each for each in scene.marks if each.unit != mark.unit), mark)
        return replace(scene, marks=marks, caption=event.text)

    def _mark(self, act: Act, event: Event, mark: SceneMark, **details: Any) -> None:
        self._beat(act, self._marked(self._joined(event, mark.unit), event, mark), unit=mark.unit, **details)

    def _note(self, event: Event, mark: SceneMark) -> None:
        """Put a word over a unit. The damage that it has just taken stays beside that."""
        had = self._joined(event, mark.unit).mark_of(mark.unit)
        self._mark(Act.NOTE, event, had._replace(word=mark.word, tone=mark.tone) if had else mark)

    def _said(self, unit: int, when: Occasion, weapon: str = "") -> Speech | None:
        lines = [each for each in self.lines(unit) if each.when == when and each.text.strip()]
        own = [each for each in lines if weapon and folded(each.weapon) == folded(weapon)]
        if not (fitting := own or [each for each in lines if not each.weapon]):
            return None
        # The pick goes by how the battle stands, so that it is the same after an undo.
        standing = [each.vital.value if each.vital else each.taken for each in self._statuses[self._at]]
        return Speech(unit, fitting[crc32(repr(standing).encode()) % len(fitting)].text)

    def _phase(self, event: Event) -> None:
        self._boosts.clear()
        last = self.beats[-1]
        side = event.amount if event.kind is Kind.PHASE else None
        if side is not None and self._follows(Act.PHASE) and last.side is None:
            self.beats[-1] = replace(last, title=event.text, subtitle=last.title, side=side)
        else:
            # A shout is over, but what a mission has had said stays up.
            scene = self._scene if last.act in (Act.SPEECH, Act.PHASE) else replace(self._scene, speech=None)
            self._beat(Act.PHASE, scene, title=event.text, side=side)

    def _attack(self, actor: int, event: Event) -> None:
        answers = event.how in ("counter", "resumed")
        scene = replace(
            self._facing(actor, event),
            how=event.how,
            missiles=event.amount > 0,
            boosts=self._boosts.pop(actor, ()),
            rolls=tuple(roll._replace(earlier=True) for roll in self._scene.rolls if answers and not roll.earlier),
            speech=self._said(actor, "attacking", event.function),
        )
        if event.finisher and event.how != "resumed":
            self._cut_in = True
            self._beat(Act.CUT_IN, scene, unit=actor)
        self._beat(Act.ATTACK, scene, unit=actor)

    def _roll(self, actor: int, event: Event) -> None:
        scene = self._joined(event, actor)
        scene = replace(scene, rolls=(*scene.rolls, shown_roll(actor, event)))
        if self._follows(Act.ROLL):
            self.beats[-1], self._scene = replace(self.beats[-1], landing=self.beats[-1].landing + 1), scene
        else:
            self._beat(Act.ROLL, scene, landing=1)

    def _step_in(self, actor: int, event: Event) -> None:
        scene, (shielded, *_) = self._joined(event, *event.targets), event.targets
        wings = [tuple(unit for unit in wing if unit != actor) for wing in scene.wings]
        scene = replace(
            scene,
            wings=tuple((actor, *wing) if shielded in wing else wing for wing in wings),
            targets=tuple(dict.fromkeys(actor if unit == shielded else unit for unit in scene.targets)),
        )
        self._beat(
            Act.STEP_IN, self._marked(scene, event, SceneMark(actor, "Steps in", "accent", settles=False)), unit=actor
        )

    def _power(self, actor: int, event: Event) -> None:
        target = event.targets[0] if event.targets else actor
        self._boosts[target] = (*self._boosts.get(target, ()), event.function)
        if event.strike == self._strike and self._scene.targets and self._scene.how != "power":
            scene = self._joined(event, actor, target)
        else:
            scene = replace(self._facing(actor, event), how="power", function="", targets=())
        mark = SceneMark(target, event.function, "critical", settles=False)
        self._beat(Act.POWER, self._marked(scene, event, mark), unit=target, by=actor)

    def _blow(self, actor: int, event: Event) -> None:
        scene = self._joined(event, actor, *event.targets)
        if scene.actor is None:  # No attack was declared.
            scene = replace(scene, actor=actor, targets=event.targets, function=event.function)
        target = event.targets[0]
        if event.kind is Kind.MISS:
            marks = [SceneMark(unit, _MISSES.get(event.how, "Miss"), "accent") for unit in event.targets]
            speech = self._said(target, "evading") if event.how != "blocked" else None
        else:
            word, tone = _CRITICALS[min(2, event.critical)]
            word = word if event.amount else event.how or word or "Hit"
            marks = [SceneMark(target, word, tone, change=-event.amount, gauge=event.how)]
            falls = any(each.actor == target and each.strike == event.strike for each in self._coming(Kind.OUT))
            speech = None if falls else self._said(target, "hit")
            if falls:
                self._finish(actor, event, scene)
        for mark in marks:
            scene = self._marked(scene, event, mark)
        self._beat(
            Act.HIT if event.kind is Kind.HIT else Act.MISS,
            replace(scene, speech=speech or scene.speech),
            unit=target,
            by=actor,
            how=event.how,
            critical=event.critical,
        )

    def _coming(self, kind: Kind) -> list[Event]:
        return [each for each in self.events[self._at + 1 : self._at + _AFTERMATH] if each.kind is kind]

    def _finish(self, actor: int, blow: Event, scene: Scene) -> None:
        """Put a cut-in before a blow that downs its target, if it is more than a potshot."""
        grand = blow.critical or scene.boosts or self._coming(Kind.RESULT) or self._said(blow.targets[0], "falling")
        if grand and not self._cut_in and actor not in blow.targets:
            standing = self._statuses[self._at]
            self.beats.append(Beat(Act.CUT_IN, self._scene, scene, before=standing, after=standing, unit=actor))
            self._scene, self._cut_in = scene, True

    def _out(self, actor: int, event: Event) -> None:
        scene = self._joined(event, actor)
        had, fled = scene.mark_of(actor) or SceneMark(actor, ""), event.how == "fled"
        status = self.last[actor]
        word = "Retreats" if fled else status.outcome if status.out == event.how and status.outcome else event.how
        scene = self._marked(scene, event, had._replace(word=word, tone="warning", settles=True))
        scene = replace(scene, speech=self._said(actor, "falling") or scene.speech)
        self._beat(Act.RETREAT if fled else Act.FALL, scene, unit=actor)

    def _check(self, actor: int, event: Event) -> None:
        scene = self._joined(event, actor)
        if scene.awaited and scene.how not in ("maneuver", "aid"):  # It is a step of an attack, whose blow will tell.
            self._scene = scene
            return
        word, tone = ("Failure", "warning") if event.how == "failed" else ("Success", "good")
        if scene.mark_of(actor):  # A check that follows a hit leaves the damage in view.
            self._scene = replace(scene, caption=event.text)
        else:
            self._beat(
                Act.NOTE, self._marked(replace(scene, targets=()), event, SceneMark(actor, word, tone)), unit=actor
            )

    def _gauge(self, actor: int, event: Event) -> None:
        """Show a repair or a rally. Costs and morale gained by the way only move the bars."""
        scene = self._scene
        gained = [each for each in event.changes if each.after > each.before]
        if event.strike != self._strike or scene.how not in ("aid", "power") or not (gained or event.amount > 0):
            return
        unit, what = (gained[0].unit, gained[0].key) if gained else (actor, event.how)
        amount = gained[0].after - gained[0].before if gained else event.amount
        if scene.how == "power":  # A seishin that only refills a gauge is behind no later attack.
            self._boosts[unit] = self._boosts.get(unit, ())[:-1]
        had = scene.mark_of(unit)
        mark = SceneMark(unit, had.word if had else "", "good", change=amount, gauge=what.replace("_", " "))
        self._mark(Act.AID, event, mark, by=scene.actor)
