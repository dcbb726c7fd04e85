"""The game's events. Totals and what is left of a gauge go in the detail, which can be kept secret."""

from robocompanion.core.rules.events import Event, Facts, GaugeChange, Kind, Score, check_event, event
from robocompanion.core.sums import Part
from robocompanion.core.words import counted, signed
from robocompanion.systems.multi_lock.battle.build import Shot
from robocompanion.systems.multi_lock.battle.interception import Interception
from robocompanion.systems.multi_lock.battle.state import D20, HITS_ON, Inbound, Machine, damage_taken

Spent = tuple[GaugeChange, ...]  # The missiles that a shot took from its launcher.


def _total(roll: D20) -> str:
    return f"{roll.face} {signed(roll.total - roll.face)} = {roll.total}"


def _against(roll: D20, strike: D20) -> str:
    # The strike's total would give away the attacker's bonus, and its own line has it.
    return f"{_total(roll)}, " + ("and only a natural 20 will do" if strike.critical else "which must match the strike")


def _score(unit: Machine, roll: D20, needed: int | None = None) -> Score:
    return Score(unit.id, roll.face, roll.modifiers, needed)


def passed(unit: Machine) -> Event:
    return event(Kind.PASS, f"{unit.name} passes, which spends an attack", unit)


def fired(unit: Machine, shot: Shot, volley: dict[Machine, Shot], spent: Spent) -> Event:
    names = [target.name + (f" ({share.size})" if len(volley) > 1 else "") for target, share in volley.items()]
    detail = (f"{counted(unit.actions, 'attack')} left", *(f"{counted(each.after, 'missile')} left" for each in spent))
    text, missiles = f"{unit.name} fires {shot.label} at {', '.join(names)}", shot.size * shot.missiles
    return event(
        Kind.ATTACK, text, unit, *volley, function=shot.weapon.name, amount=missiles, detail=detail, changes=spent
    )


def struck(unit: Machine, shot: Shot, targets: list[Machine], strike: D20) -> Event:
    detail, scores = (f"Strike {_total(strike)}, and {HITS_ON} hits",), (_score(unit, strike, HITS_ON),)
    facts = Facts(function=shot.weapon.name, detail=detail, scores=scores, stats_of=(unit.id,))
    if not strike.strikes:
        return event(Kind.MISS, f"{unit.name} misses", unit, *targets, **(facts | Facts(how="missed", tone="miss")))
    text = f"{unit.name} {'strikes with a natural 20' if strike.critical else 'is on target'}"
    return check_event(True, text, unit, **(facts | Facts(tone="plain", critical=int(strike.critical))))


def _answered(inbound: Inbound, verb: str, how: str, facts: Facts, *, stopped: bool) -> Event:
    """Make a reaction's event: the attacker's miss if it `stopped` the whole share, or else the target's check."""
    attacker, target, share, _ = inbound
    text = f"{target.name} {verb}"
    if stopped:
        miss = Facts(function=share.weapon.name, how=how, tone="miss", stats_of=(target.id,))
        return event(Kind.MISS, text, attacker, target, **(facts | miss))
    return check_event(bool(facts.get("amount")), text, target, **(facts | Facts(tone="plain")))


def dodged(inbound: Inbound, dodge: D20) -> Event:
    made, detail = dodge.matches(inbound.strike), (f"Dodge {_against(dodge, inbound.strike)}",)
    needed = None if inbound.strike.critical else inbound.strike.total
    score = Score(inbound.target.id, dodge.face, dodge.modifiers, needed, against=(inbound.attacker.id,))
    facts = Facts(function="Dodge", detail=detail, scores=(score,))
    return _answered(inbound, "dodges" if made else "fails to dodge", "dodged", facts, stopped=made)


def _interception_facts(inbound: Inbound, aim: D20, spent: Spent, *detail: str) -> Facts:
    score = _score(inbound.target, aim, None if inbound.strike.critical else HITS_ON)
    return Facts(function="Intercept", detail=detail, scores=(score,), changes=spent)


def failed_to_intercept(inbound: Inbound, counter: Shot, aim: D20, spent: Spent) -> Event:
    detail = f"Strike {_total(aim)}, and {'only a natural 20' if inbound.strike.critical else HITS_ON} hits"
    facts = _interception_facts(inbound, aim, spent, detail)
    return _answered(inbound, f"fails to intercept with {counter.label}", "blocked", facts, stopped=False)


def intercepted(
    inbound: Inbound, counter: Shot, aim: D20, *, spent: Spent, interception: Interception, d100: int, more: int
) -> Event:
    detail = [f"Strike {_total(aim)}: {interception.outright} destroyed outright"]
    if interception.bands:
        bands = ", ".join(f"up to {highest} takes {destroyed}" for highest, destroyed in interception.bands)
        detail.append(f"d100 {d100} ({bands}): {more} more")
    elif interception.faces and interception.left:
        detail.append(f"A d6 for each of {counted(interception.left, 'leftover')}: {more} more")
    down = interception.outright + more
    verb = f"shoots down {down} of {counted(interception.incoming, 'missile')} with {counter.label}"
    facts = _interception_facts(inbound, aim, spent, *detail) | Facts(amount=down)
    return _answered(inbound, verb, "blocked", facts, stopped=more == interception.left)


def _damage_parts(rolled: int, strike: D20, blast: bool, damage: int) -> tuple[Part, ...]:
    doubled, caught = (damage_taken(rolled, strike.critical, halvings) for halvings in (0, int(blast)))
    steps = ("Natural 20", doubled - rolled), ("Only the blast", caught - doubled), ("With the impact", damage - caught)
    return ("Rolled", rolled), *(step for step in steps if step[1])


def damaged(inbound: Inbound, roll: D20 | None, *, rolled: int, blast: bool, damage: int, lost: int) -> Event:
    """Make the event of a hit, before it is taken off the gauge. `roll` is the roll with impact."""
    attacker, target, share, strike = inbound
    detail = [f"{share.label}, {share.weapon.damage}{' each' if share.size > 1 else ''}: {rolled}"]
    detail += ["Doubled by the natural 20"] if strike.critical else []
    detail += ["Halved in the blast"] if blast else []
    if roll:
        outcome = "halved" if roll.matches(strike) else "not halved"
        detail.append(f"Roll with impact {_against(roll, strike)}: {outcome}")
    return event(
        Kind.HIT,
        f"{target.name} takes {damage} damage" + (" from the blast" if blast else ""),
        attacker,
        target,
        function=share.weapon.name,
        amount=damage,
        parts=_damage_parts(rolled, strike, blast, damage),
        critical=int(strike.critical),
        scores=(_score(attacker, strike, HITS_ON), *([_score(target, roll, strike.total)] if roll else [])),
        changes=(GaugeChange(target.id, "mdc", target.mdc, target.mdc - lost),),
        detail=(*detail, f"M.D.C. {target.mdc} → {target.mdc - lost}"),
        tone="hit",
    )


def checked(name: str, unit: Machine, score: Score) -> Event:
    text = f"{unit.name} {'makes' if score.passes else 'fails'} {name} against {score.needed}"
    detail = (_total(D20(score.rolled, score.total)),)
    return check_event(score.passes, text, unit, function=name, detail=detail, scores=(score,))


def percentile(unit: Machine, face: int, chance: int) -> Event:
    text = f"{unit.name} {'makes' if face <= chance else 'fails'} a percentile roll"
    return check_event(face <= chance, text, unit, function="Percentile roll", detail=(f"{face} against {chance}%",))
