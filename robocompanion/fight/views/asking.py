"""What the referee is asked at the open request, with the answer that each option gives."""

from collections.abc import Collection
from typing import Any, NamedTuple

from robocompanion.core.rules.battle import NO_FIGHT, Battle
from robocompanion.core.words import isolated, plural_of
from robocompanion.fight.orders.overrides import BringIn, EndBattle, MakeCheck, StartFight
from robocompanion.fight.play.history import Fight
from robocompanion.fight.play.requests import Choice, Idle, Input, Number, Numbered, Picked, Roll, Rolled
from robocompanion.fight.views.referee import (
    Offer,
    heading,
    is_scene,
    referees_offers,
    referees_prompt,
)

_MOST_CHIPS, _FEW_CHECKS = 21, 5


class Offered(NamedTuple):
    offer: Offer
    answer: Input


class Asking(NamedTuple):
    prompt: str
    offered: list[Offered]
    hint: str = ""


def asking(fight: Fight, marked: Collection[int]) -> Asking:
    """Return what is asked. Outside combat, the `marked` units make any check."""
    request, battle = fight.request, fight.battle
    if isinstance(request, Choice):
        picks = (Picked(index=index, label=entry.label) for index, entry in enumerate(request.entries))
        return Asking(referees_prompt(request, battle), list(map(Offered, referees_offers(request, battle), picks)))
    if not isinstance(request, Idle):
        return Asking(referees_prompt(request, battle), _shortcuts(request))
    if battle.on_call:
        return _call_or_end(battle)
    if is_scene(battle):
        return _checks(fight, marked)
    return Asking(heading(fight), [], "The battle is over. Undo takes it back, and the referee’s orders still work.")


def _checks(fight: Fight, marked: Collection[int]) -> Asking:
    """Offer a scene's checks, for the marked units or else the first."""
    present, checks = [unit for unit in fight.battle.units if not unit.out], fight.game.combat.checks
    units = [unit for unit in present if unit.id in marked] or present[:1]
    can_start = fight.battle.called == NO_FIGHT
    start = [Offered(Offer("Start the fight", group="Battle"), StartFight())] if can_start else []
    hint = "" if can_start else "Add a unit to each side to start a fight."
    if not (units and checks):
        return Asking(heading(fight), start, hint)
    ids, grouped = tuple(unit.id for unit in units), len(checks) > _FEW_CHECKS
    offered = [
        Offered(
            Offer(check.name, note="" if grouped else check.about, about=check.about, group=check.group * grouped),
            MakeCheck(units=ids, name=check.name),
        )
        for check in checks
    ]
    names = ", ".join(isolated(unit.name) for unit in units)
    return Asking(f"A check for {names}", offered + start, f"Click a card to choose who. {hint}".strip())


def _call_or_end(battle: Battle[Any]) -> Asking:
    """Ask about a beaten side that still has reinforcements on call."""
    waiting = battle.on_call
    who = isolated(waiting[0].name) if len(waiting) == 1 else f"{len(waiting)} units"
    offered = [
        Offered(Offer(f"Call in {who}", "The battle goes on"), BringIn(units=tuple(unit.id for unit in waiting))),
        Offered(Offer("End the battle", battle.result), EndBattle.model_validate({"winner": battle.winner})),
    ]
    hint = "To call only some, right-click their cards." if len(waiting) > 1 else ""
    return Asking(f"{who} {'is' if len(waiting) == 1 else 'are'} still on call. Is the battle over?", offered, hint)


def _shortcuts(request: Roll | Number) -> list[Offered]:
    """Return chips that save typing, where the possible answers are few."""
    if isinstance(request, Number):
        values = range(request.low, request.high + 1) if request.high - request.low < _MOST_CHIPS else ()
        return [Offered(Offer(str(n), group="Or click"), Numbered(value=n)) for n in values]
    if request.count == 1 and request.sides <= _MOST_CHIPS:
        return [Offered(Offer(str(n), group="Face"), Rolled(faces=(n,))) for n in range(1, request.sides + 1)]
    counts = () if request.needs_faces or request.count >= _MOST_CHIPS else range(request.count + 1)
    group = plural_of(request.success_name).capitalize()
    return [Offered(Offer(str(n), group=group), Rolled(successes=n)) for n in counts]
