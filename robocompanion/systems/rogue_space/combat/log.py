"""The game's events. Totals, ratings and what is left of a part go in the detail, which can be kept secret."""

from dataclasses import replace

from robocompanion.core.rules.events import Event, Facts, GaugeChange, Kind, Score, check_event, event
from robocompanion.core.sums import arithmetic, working
from robocompanion.systems.rogue_space.battle.rolls import Damage, beats
from robocompanion.systems.rogue_space.battle.state import HELD, Attack, Trooper
from robocompanion.systems.rogue_space.sheets.catalog import REPAIR_RIG, SHIELD, Weapon, hold_rule
from robocompanion.systems.rogue_space.sheets.models import Location


def _working(score: Score) -> str:
    return working([("Rolled", score.rolled), *score.modifiers])


def _body(unit: Trooper) -> str:
    """Name a unit's mech, such as "Wren’s Skipjack", so that a lost head is not taken for the pilot's."""
    mech = unit.build.mech
    if mech and unit.other_name == mech.name:
        return f"{unit.name}’s {mech.name or 'mech'}"
    return unit.name


def _opposed(unit: Trooper, ours: Score, rival: Trooper, theirs: Score) -> Facts:
    detail = (f"{unit.name}: {_working(ours)}", f"{rival.name}, who wins a tie: {_working(theirs)}")
    scores = (replace(ours, needed=theirs.total + 1), replace(theirs, needed=ours.total))
    return Facts(detail=detail, scores=scores, tone="hit" if beats(ours, theirs) else "miss")


def attacks(unit: Trooper, weapon: Weapon, target: Trooper) -> Event:
    return event(
        Kind.ATTACK, f"{unit.name} attacks {target.name} with {weapon.name}", unit, target, function=weapon.name
    )


def attack_rolled(attack: Attack, ours: Score, theirs: Score) -> Event:
    unit, weapon, target = attack
    facts = _opposed(unit, ours, target, theirs) | Facts(function=weapon.name)
    if beats(ours, theirs):
        return check_event(True, f"{unit.name} hits {target.name}", unit, target, **facts)
    return event(Kind.MISS, f"{unit.name} misses {target.name}", unit, target, **(facts | Facts(how="dodged")))


def opposed(name: str, unit: Trooper, ours: Score, rival: Trooper, theirs: Score) -> Event:
    won, facts = beats(ours, theirs), _opposed(unit, ours, rival, theirs) | Facts(function=name)
    return check_event(
        won, f"{unit.name} {'wins' if won else 'loses'} {name} against {rival.name}", unit, rival, **facts
    )


def grapples(unit: Trooper, target: Trooper) -> Event:
    return event(
        Kind.ATTACK, f"{unit.name} tries to grapple {target.name}", unit, target, function="Grapple", how="maneuver"
    )


def held(unit: Trooper, holder: Trooper) -> Event:
    facts = Facts(function=HELD, how="gained", detail=(hold_rule(unit.build.held_penalty),), tone="hit")
    return event(Kind.EFFECT, f"{unit.name} is held by {holder.name}", unit, holder, **facts)


def freed(unit: Trooper, holder: Trooper) -> Event:
    return event(Kind.EFFECT, f"{unit.name} is free of {holder.name}", unit, holder, function=HELD, how="lost")


def passive(name: str, unit: Trooper, score: Score) -> Event:
    text = f"{unit.name} {'passes' if score.passes else 'fails'} {name} against {score.needed}"
    return check_event(score.passes, text, unit, function=name, detail=(_working(score),), scores=(score,))


def _hit(attack: Attack, text: str, change: GaugeChange, *detail: str, damage: int = 0) -> Event:
    unit, weapon, target = attack
    facts = Facts(function=weapon.name, amount=damage, changes=(change,), detail=detail, tone="hit")
    return event(Kind.HIT, text, unit, target, **facts)


def fatal(attack: Attack, change: GaugeChange) -> Event:
    """Make the event of a hit that kills outright. It has no amount, which would give the target's HP away."""
    text = f"No armor saves {attack.target.name} from {attack.weapon.name}"
    return _hit(attack, text, change, "A mech weapon with no second rating kills infantry outright.")


def damaged(attack: Attack, damage: Damage, change: GaugeChange) -> Event:
    unit, weapon, target = attack
    build, dice = target.build, target.build.catalog.dice
    parts = [(f"{damage.rating} damage ({dice[damage.rating]})", damage.rolled)]
    parts += [(f"{build.armor} armor ({dice[build.armor]})", -damage.armor)] if damage.armor else []
    parts += [(SHIELD.name, -damage.shield)] if damage.shield else []
    reckoning = f"{arithmetic(parts)}: {damage.net} damage"
    shield = ((SHIELD.name, damage.shield),) if damage.shield else ()
    scores: tuple[Score, ...] = (Score(unit.id, damage.rolled),)
    scores += (Score(target.id, damage.armor, shield),) if damage.armor or shield else ()
    if not damage.net:
        facts = Facts(function=weapon.name, how="blocked", detail=(reckoning,), scores=scores, tone="miss")
        return event(Kind.MISS, f"{target.name}’s armor holds", unit, target, **facts)
    where, gauge = (f" to the {change.key}", change.key.capitalize()) if build.mech else ("", "HP")
    text = f"{_body(target)} takes {damage.net} damage{where}"
    hit = _hit(attack, text, change, reckoning, f"{gauge} {change.before} → {change.after}", damage=damage.net)
    return replace(hit, scores=scores)


def wrecked(unit: Trooper, place: Location) -> Event:
    detail = (*(f"{name} is lost." for name in unit.build.items_in(place)), "Later hits there go to the torso.")
    facts = Facts(function=f"Lost {place}", how="gained", detail=detail, tone="hit")
    return event(Kind.EFFECT, f"{_body(unit)} loses its {place}", unit, **facts)


def repaired(unit: Trooper, mech: Trooper, change: GaugeChange) -> Event:
    detail = (f"{change.key.capitalize()} {change.before} → {change.after}",)
    facts = Facts(function=REPAIR_RIG.name, changes=(change,), detail=detail, tone="good")
    return event(Kind.AID, f"{unit.name} repairs the {change.key} of {_body(mech)}", unit, mech, **facts)
