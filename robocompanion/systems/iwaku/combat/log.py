"""The log's words. Each function makes the event for something that has just happened."""

from dataclasses import replace

from robocompanion.core.rules.events import Event, GaugeChange, Kind, Score, event
from robocompanion.core.sums import arithmetic, total
from robocompanion.core.words import counted, signed
from robocompanion.systems.iwaku.battle.build import PoolResult, Stance, UsableFunction
from robocompanion.systems.iwaku.battle.damage import AttackModifiers, criticals_rolled, damage_parts, totals
from robocompanion.systems.iwaku.battle.pools import Throw
from robocompanion.systems.iwaku.battle.state import IwakuBattle, Robot
from robocompanion.systems.iwaku.sheets.seishin import LUCK, GaugeName, Seishin

_ATTACKS = {
    "": "attacks",
    "first": "strikes first at",
    "resumed": "presses the attack on",
    "counter": "counterattacks",
    "support": "makes a Support Attack on",
}
_AIDS = {"armor": "repairs", "energy": "restores", "morale": "rallies"}
_TOTAL_DEFENSES = {Stance.REDUCE: ", for 1 less damage", Stance.EXTRA_DIE: ", for an extra die"}


def _change(unit: Robot, gauge: GaugeName, amount: int) -> GaugeChange:
    """Describe a change that has been made."""
    return GaugeChange(unit.id, gauge, before=unit.level(gauge) - amount, after=unit.level(gauge))


def _arrow(change: GaugeChange) -> str:
    return f"{change.key.replace('_', ' ').capitalize()} {change.before} → {change.after}"


def phase_began(battle: IwakuBattle) -> Event:
    return event(Kind.PHASE, battle.phase_name, amount=battle.phase, tone="heading")


def morale_rose(battle: IwakuBattle) -> Event:
    units = battle.in_sight[0] + battle.in_sight[1]  # Were a hidden unit named, the players would not hear of it.
    text = "The battle rages on: everyone in it gains 1 morale"
    changes = tuple(_change(each, "morale", 1) for each in units)
    return event(Kind.GAUGE, text, None, *units, how="morale", amount=1, changes=changes, tone="good")


def passed(unit: Robot) -> Event:
    return event(Kind.PASS, f"{unit.name} passes", unit)


def attacked(unit: Robot, targets: list[Robot], weapon: UsableFunction, how: str) -> Event:
    text = f"{unit.name} {_ATTACKS[how]} {', '.join(each.name for each in targets)} with {weapon.name}"
    finisher = bool(weapon.written.requires.morale or weapon.unlocked_by)
    return event(Kind.ATTACK, text, unit, *targets, function=weapon.name, how=how, finisher=finisher)


def aided(unit: Robot, targets: list[Robot], function: UsableFunction) -> Event:
    text = f"{unit.name} {_AIDS[function.gauge]} {', '.join(each.name for each in targets)} with {function.name}"
    return event(Kind.AID, text, unit, *targets, function=function.name, how=function.gauge)


def lost_attack(unit: Robot, weapon: UsableFunction) -> Event:
    return event(Kind.PASS, f"{unit.name} loses the attack", unit, function=weapon.name, tone="miss")


def total_defense(unit: Robot, stance: Stance) -> Event:
    text = f"{unit.name} takes Total Defense{_TOTAL_DEFENSES[stance] if len(unit.build.stances) > 1 else ''}"
    return event(Kind.DEFENSE, text, unit, function="Total Defense", how=stance.value)


def undefended(unit: Robot) -> Event:
    return event(Kind.DEFENSE, f"{unit.name} has no defense to use", unit, how="none")


def stepped_in(ally: Robot, target: Robot) -> Event:
    return event(Kind.STEP_IN, f"{ally.name} steps in for {target.name}", ally, target)


def paid(unit: Robot, energy: int, armor: int) -> Event:
    spent = (_change(unit, "energy", -energy), _change(unit, "armor", -armor))
    changes = tuple(each for each in spent if each.before != each.after)
    text = f"{unit.name} spends {' and '.join(f'{each.before - each.after} {each.key}' for each in changes)}"
    return event(Kind.GAUGE, text, unit, changes=changes, detail=tuple(map(_arrow, changes)), secrecy="stats")


def luck_spent(unit: Robot) -> Event:
    return event(Kind.EFFECT, f"{unit.name} rolls again with Luck", unit, function=LUCK, how="lost")


def inflicted(unit: Robot, effect: str) -> Event:
    return event(Kind.EFFECT, f"{unit.name} is {effect.lower()}", unit, function=effect, how="gained", tone="hit")


def pools_added(unit: Robot, roll: PoolResult, *, sure: bool, has_trait: bool) -> Event:
    """Add up the classic edition's two pools."""
    by_mecha = roll.successes - roll.by_pilot
    text = f"{unit.name} has {counted(roll.successes, 'success', 'successes')}: pilot {roll.by_pilot}, mecha {by_mecha}"
    detail = ("A second trait adds a sure success to the pilot pool",) if sure else ()
    detail = detail if has_trait else ("No trait suits it, so the pilot pool is not rolled",)
    return event(Kind.OTHER, text, unit, detail=detail, scores=(Score(unit.id, roll.successes, successes=True),))


def _scores(attacker: Robot, rolled: int, mods: AttackModifiers, defense: Throw) -> tuple[Score, Score]:
    defense_mods, defended = defense.pool.defense_mods, defense.roll.successes
    ours, theirs = totals(rolled, defended, mods, defense_mods)
    forced = "Defenseless" if defense_mods.defenseless else "Lock-on", ours - rolled - mods.bonus
    raised = *mods.bonus_parts, forced
    held = (("Concentration", 1),) if defense_mods.concentration else ()
    return (
        Score(attacker.id, rolled, tuple(part for part in raised if part[1]), needed=theirs + 1, successes=True),
        Score(defense.unit.id, defended, held, needed=ours, successes=True),
    )


def _worked(score: Score) -> str:
    return f"{score.total}" + (f" ({arithmetic((('rolled', score.rolled), *score.modifiers))})" * bool(score.modifiers))


def struck(attacker: Robot, weapon: UsableFunction, rolled: int, mods: AttackModifiers, defense: Throw) -> Event:
    """Judge an attack against one defense. Unlike the rest, this is noted before the damage is taken.

    A defense blocks what it ties with or brings to no damage, and dodges what it beats. The critical level leaves out
    Critical Defense, which is on the target's sheet.
    """
    target, name, defense_mods = defense.unit, weapon.name, defense.pool.defense_mods
    if defense_mods.flash:
        text = f"{target.name} slips {name} with Flash"
        return event(Kind.MISS, text, attacker, target, function=name, how="dodged", tone="miss")
    scores = _scores(attacker, rolled, mods, defense)
    ours, theirs = scores[0].total, scores[1].total
    versus = f"Attack {_worked(scores[0])} against defense {_worked(scores[1])}"
    gauge = "morale" if mods.on_morale else weapon.gauge
    parts = damage_parts(ours, theirs, mods, defense_mods)
    if not parts:
        text = f"{name} {'fails to shake' if gauge == 'morale' else 'misses'} {target.name}"
        how = "missed" if not ours else "blocked" if ours == theirs else "dodged"
        return event(
            Kind.MISS, text, attacker, target, function=name, how=how, scores=scores, detail=(versus,), tone="miss"
        )
    amount, before = total(parts), target.level(gauge)
    change = GaugeChange(target.id, gauge, before=before, after=before - min(amount, target.left(gauge)))
    criticals = 0 if mods.on_morale or not amount else criticals_rolled(ours, theirs, mods, defense_mods)
    return event(
        Kind.HIT if amount else Kind.MISS,
        f"{name} hits {target.name} for {amount} {'damage' if gauge == 'armor' else gauge}",
        attacker,
        target,
        function=name,
        how="blocked" if not amount else "" if gauge == "armor" else gauge,
        amount=amount,
        parts=tuple(parts),
        critical=2 if criticals and mods.by_pools else criticals or int(mods.direct_hit and amount > 0),
        scores=scores,
        changes=(change,) if amount else (),
        detail=(versus, f"{arithmetic(parts)} = {amount}", _arrow(change)),
        tone="hit",
    )


def paradox(attack: Throw, weapon: UsableFunction, mods: AttackModifiers, defense: Throw) -> Event:
    """Tell of a Paradox, before the armor is taken. It has no amount, which would be all that the target had left."""
    target = defense.unit
    return event(
        Kind.HIT,
        f"An Anomalous Paradox engulfs {target.name}",
        attack.unit,
        target,
        function=weapon.name,
        how="paradox",
        critical=2,
        scores=_scores(attack.unit, attack.roll.successes, mods, defense),
        changes=(GaugeChange(target.id, "armor", before=target.armor, after=target.armor - target.left("armor")),),
        detail=(f"An overwhelming attack, with faces that add up to {attack.roll.pips} against {defense.roll.pips}",),
        tone="hit",
    )


def changed(unit: Robot, gauge: GaugeName, amount: int, reason: str) -> Event:
    """Tell of a change whose reason is on the unit's sheet, and so is as secret as its stats."""
    change, text = _change(unit, gauge, amount), f"{unit.name} {signed(amount)} {gauge.replace('_', ' ')}: {reason}"
    told = event(Kind.GAUGE, text, unit, function=reason, how=gauge, amount=amount, changes=(change,), secrecy="stats")
    return replace(told, detail=(_arrow(change),), tone="good" if amount > 0 else "hit" if amount else "miss")


def raised(target: Robot, function: UsableFunction, successes: int, amount: int) -> Event:
    change, name = _change(target, "morale", amount), function.name
    detail = f"{counted(successes, 'success', 'successes')} against morale {change.before}"
    detail += ", and every die succeeded" if amount == 2 else ""
    text = f"{target.name} +{amount} morale: {name}" if amount else f"{name} does not move {target.name}"
    told = event(Kind.GAUGE, text, target, function=name, how="morale", amount=amount, detail=(detail,), tone="miss")
    return replace(told, changes=(change,), detail=(detail, _arrow(change)), tone="good") if amount else told


def used_seishin(unit: Robot, seishin: Seishin, target: Robot) -> Event:
    text = f"{unit.name} uses {seishin.name}" + ("" if target is unit else f" on {target.name}")
    change = _change(unit, "seishin_points", -seishin.cost)
    detail = seishin.about, _arrow(change)
    return event(Kind.POWER, text, unit, target, function=seishin.name, changes=(change,), detail=detail, tone="good")


def transforming(unit: Robot, function: UsableFunction, successes: int, earlier: int) -> Event:
    name, carried = function.name, (("Earlier turns", earlier),) if earlier else ()
    scores = (Score(unit.id, successes, carried, needed=function.needs, successes=True),)
    detail: tuple[str, ...] = (f"{successes + earlier} of {counted(function.needs, 'success', 'successes')}",)
    if successes + earlier < function.needs:
        text = f"{unit.name} has not yet completed {name}"
        return event(Kind.CHECK, text, unit, function=name, how="failed", scores=scores, detail=detail, tone="miss")
    changes = ("Unlocks", function.written.unlocks), ("Removes", function.written.removes)
    detail += tuple(f"{verb} {', '.join(names)}" for verb, names in changes if names)
    text = f"{unit.name} completes {name}"
    return event(Kind.TRANSFORM, text, unit, function=name, scores=scores, detail=detail, tone="good")


def reverted(unit: Robot, function: UsableFunction) -> Event:
    text = f"{unit.name} reverts from {function.name}"
    return event(Kind.TRANSFORM, text, unit, function=function.name, how="reverted")
