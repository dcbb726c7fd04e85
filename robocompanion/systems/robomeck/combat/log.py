"""The game's events. Rules pass these to `Table.note`, so a simulated battle never formats them."""

from collections.abc import Sequence

from robocompanion.core.dice.free_rolls import FREE_ROLL
from robocompanion.core.rules.events import Event, Facts, GaugeChange, Kind, Score, Tone, check_event, event, wording
from robocompanion.core.sums import Part, arithmetic, total, working
from robocompanion.core.words import counted, signed
from robocompanion.systems.robomeck.battle.state import ASSISTING, DEAD, DYING, FLEEING, GRABBING, Craft, Rungs, Shot
from robocompanion.systems.robomeck.sheets.models import BANDS, SPEEDS

# Opening and moving
OPENS = wording(Kind.ORDER, "The battle opens at {} range")
SURPRISES = wording(Kind.INITIATIVE, "{} has surprise, and a free round", "good", function="Surprise")
PICKED_UP = wording(Kind.EFFECT, "{} is picked up by {}", function="Detected", how="gained")
CHANGES_MODE = wording(Kind.TRANSFORM, "{} changes to {} mode", function="{1}")
WAITS = wording(Kind.PASS, "{} waits")
CANNOT_ACT = wording(Kind.PASS, "{} cannot act")
FLEES = wording(Kind.MOVE, "{} turns to flee", function="Flee")
KEPT_FROM_FLEEING = wording(Kind.EFFECT, "{} is kept from getting away", "miss", function=FLEEING, how="lost")
GETS_UP = wording(Kind.MOVE, "{} gets up", function="Get up")
TAKES_COVER = wording(Kind.MOVE, "{} takes {}", function="Take cover")
LEAVES_COVER = wording(Kind.MOVE, "{} leaves cover", function="Leave cover")
SETS_RANGE = wording(Kind.ORDER, "Referee: {} and {} are at {} range", "referee")

# Attacks
COVER_LOST = wording(Kind.EFFECT, "The cover of {} is destroyed", "hit", function="Cover", how="lost")
COVER_BLOCKS = wording(Kind.MISS, "The cover of {1} is destroyed", "hit", how="blocked")
HITS_PERSON = wording(Kind.HIT, "{} hits {}, who has no mecka armor", "hit")
HITS_COCKPIT = wording(Kind.HIT, "{} puts a shot through the cockpit of {}", "hit")
TRIES = wording(Kind.ATTACK, "{} tries {} on {}", function="{1}", how="maneuver")
GOES_LAST = wording(Kind.MOVE, "{} is {} {}, and goes last")
LOSES_CHANCE = wording(Kind.PASS, "{} loses the chance for its {}", "miss")
ASSISTS = wording(Kind.EFFECT, "{} holds its attack to help with a grapple", function=ASSISTING, how="gained")
GRABS = wording(Kind.EFFECT, "{} has hold of {}", "hit", function=GRABBING, how="gained")
LETS_GO = wording(Kind.EFFECT, "{} lets go", function=GRABBING, how="lost")
PINNED = wording(Kind.EFFECT, "{} is pinned by {}", "hit", function="Pinned", how="gained")
SUFFERS = wording(Kind.EFFECT, "{} is {}", "hit", how="gained")
MEETS_FATE = wording(Kind.EFFECT, "{} {}", "good", how="gained")

# Checks
APPEALED = wording(Kind.CHECK, "{}: {} {}", function="{1}")
GIVES_AWAY = wording(Kind.CHECK, "{} gives the group away", "miss", function="Stealth", how="failed")
UNNOTICED = wording(Kind.CHECK, "The group of {} goes unnoticed", "good", function="Stealth", how="passed")
DIES = wording(Kind.EFFECT, "{} is dead", "out", function=DEAD, how="gained")
COLLAPSES = wording(Kind.EFFECT, "{} is {}", "out", function="{1}", how="gained")
STABLE = wording(
    Kind.EFFECT, "{} will live: unconscious at 0 hp, and awake in an hour", "good", function=DYING, how="lost"
)
EARNS_XP = wording(Kind.GAUGE, "{} earns {} XP: {} {}", "good")
OUTRAGEOUS_FORTUNE = wording(Kind.POWER, "{0} spends an XP on {1}. Complications will follow", "good", function="{1}")
NEW_GAME_NIGHT = wording(Kind.ORDER, "A new game night: Outrageous Good Fortune can be had again", "referee")


def refused(unit: Craft, prompt: str, reasons: Sequence[str]) -> Event:
    return event(Kind.ORDER, f"{unit.name} cannot do that: {'; '.join(reasons)}", unit, tone="referee")


def ladder(rungs: dict[Craft, Rungs]) -> Event:
    """Make the event that says who goes first. `rungs` are in the order of play."""

    def reasons(unit: Craft) -> str:
        own = rungs[unit]
        words = [f"fires at {BANDS[own.firing_range]} range" if own.firing_range >= 0 else "no target in reach"]
        words += ["air over ground"] * own.air_over_ground + [f"{SPEEDS[own.speed]} speed"]
        words += [f"Dex {signed(own.enhanced_dex)}"] if own.enhanced_dex else []
        return f"{unit.name}: " + ", ".join(words + [f"rolled {face}" for face in unit.roll_off])

    text = f"{next(iter(rungs)).name} has the initiative"
    return event(Kind.INITIATIVE, text, *rungs, detail=tuple(map(reasons, rungs)), tone="good")


def moved(unit: Craft, enemies: list[Craft], band: int, closing: bool) -> Event:
    verb, function = ("closes to", "Close in") if closing else ("pulls away to", "Pull away")
    text = f"{unit.name} {verb} {BANDS[band]} range: {', '.join(enemy.name for enemy in enemies)}"
    return event(Kind.MOVE, text, unit, *enemies, function=function)


def _working(score: Score) -> str:
    return working([("d20", score.rolled), *score.modifiers])


def tested(unit: Craft, label: str, score: Score, *, secret: bool, against: Sequence[Craft]) -> Event:
    """Make a check's event. The DC comes from the stats of those it is `against`, so players may not see it."""
    text = f"{unit.name} {'passes' if score.passes else 'fails'} {label}"
    facts = Facts(function=label, detail=(f"{_working(score)}, against DC {score.needed}",), scores=(score,))
    return check_event(score.passes, text, unit, *against, **(facts | Facts(secrecy="referee" if secret else "open")))


def rolled_freely(unit: Craft, score: Score) -> Event:
    verdict = f" and {'succeeds' if score.passes else 'fails'} against DC {score.needed}" if score.needed else ""
    return check_event(
        score.passes, f"{unit.name} rolls {score.total}{verdict}", unit, function=FREE_ROLL, scores=(score,)
    )


def pitied(unit: Craft, save: int, dc: int) -> Event:
    text = f"{unit.name} begs pity. The NPC {'is moved to help' if save < dc else 'only laughs'}"
    return check_event(
        save < dc, text, unit, function="Pity Appeal", detail=(f"The save comes to {save}, against DC {dc}",)
    )


def attacks(shot: Shot, spent: tuple[GaugeChange, ...]) -> Event:
    weapon = shot.weapon
    what = f"{weapon.name} ({counted(shot.missiles, 'missile')})" if weapon.missile else weapon.name
    how = " at point blank" if not shot.rolls else ", calling the shot" if shot.rolls == 2 else ""
    where = "the cockpit of " if shot.cockpit else "the cover of " if shot.at_cover else ""
    text = f"{shot.unit.name} attacks {where}{shot.target.name} with {what}{how}"
    missiles = shot.missiles if weapon.missile else 0
    return event(Kind.ATTACK, text, shot.unit, shot.target, function=weapon.name, amount=missiles, changes=spent)


def attack_rolled(unit: Craft, function: str, target: Craft, score: Score) -> Event:
    defense = arithmetic(target.form.defense + target.defense_modifiers)
    armor = f"{target.armor_class} ({defense})"
    facts = Facts(function=function, detail=(f"{_working(score)}, against {armor}",), scores=(score,))
    if score.passes:
        text = f"{unit.name} is on target against {target.name}"
        return check_event(True, text, unit, target, **(facts | Facts(tone="plain")))
    return event(
        Kind.MISS, f"{unit.name} misses {target.name}", unit, target, **(facts | Facts(how="missed", tone="miss"))
    )


def damaged(unit: Craft, function: str, target: Craft, parts: list[Part], change: GaugeChange) -> Event:
    text = f"{unit.name} takes" if unit is target else f"{unit.name} hits {target.name} for"
    detail = (arithmetic(parts), f"{change.key.upper()} {change.before} → {change.after}")
    facts = Facts(function=function, amount=total(parts), changes=(change,), detail=detail, tone="hit")
    return event(Kind.HIT, f"{text} {total(parts)} damage", unit, target, **facts)


def cheated_fate(unit: Craft, what: str, change: GaugeChange, attacker: Craft | None, weapon: str) -> Event:
    """Make the event of a point spent. One that undoes a hit is its `attacker`'s miss."""
    if change.key == "fortune":
        point, text = "Fortune Point", f"{unit.name} spends a Fortune Point on {what}"
    else:
        point, text = "XP", f"{unit.name} spends an XP on {what}, with a consequence to come"
    if attacker:
        return event(Kind.MISS, text, attacker, unit, function=weapon, how="dodged", changes=(change,), tone="good")
    return event(Kind.POWER, text, unit, function=point, changes=(change,), tone="good")


def hp_changed(unit: Craft, cause: str, hp: GaugeChange, *others: GaugeChange) -> Event:
    tone: Tone = "good" if hp.after >= hp.before else "hit"
    detail = (f"HP {hp.before} → {hp.after}",)
    return event(Kind.GAUGE, f"{unit.name} {cause}", unit, changes=(hp, *others), detail=detail, tone=tone)
