"""The game's events. Hits and what is left of a gauge go in the detail, which can be kept secret."""

from collections.abc import Sequence

from robocompanion.core.dice.free_rolls import FREE_ROLL
from robocompanion.core.rules.events import Event, Facts, GaugeChange, Kind, Score, check_event, event, wording
from robocompanion.core.words import counted
from robocompanion.systems.d12_robots.battle.pools import ROBOT_DICE, VEHICLE_DICE, RolledPool
from robocompanion.systems.d12_robots.battle.state import Attempt, Bot, Result
from robocompanion.systems.d12_robots.sheets.skills import REPAIR, TACTICS

WAITS = wording(Kind.PASS, "{} waits")
ATTACKS = wording(Kind.ATTACK, "{} attacks {} with {}", function="{2}")
SHEDS = wording(Kind.EFFECT, "{} has lost its {} instead", function="Lost {1}", how="gained")
LEADS_CONNECTOR = wording(Kind.TRANSFORM, "{} leads a connector", "good", function="Connector")
CANNOT_MOVE = wording(Kind.MOVE, "{} cannot move here in this form", "miss")
TURNS_FREELY = wording(
    Kind.CHECK, "{} turns or stops without a check at speed {}", "good", function="Maneuver", how="passed"
)
TERRAIN = wording(Kind.ORDER, "Terrain: {}, {}", "referee")
KEPT_SECRET = wording(Kind.NOTE, "Only the referee knows how {}’s check went")
REPROGRAMMED = wording(Kind.EFFECT, "{} is reprogrammed with a quirk of strength {}", function="Quirk", how="gained")
RID_OF_QUIRK = wording(Kind.EFFECT, "{} is rid of the planted quirk", function="Quirk", how="lost")


def refusal(unit: Bot, why_not: str) -> Event:
    """Make the line that tells the referee why a check cannot be made."""
    return event(Kind.ORDER, why_not, unit, tone="referee", secrecy="referee")


def refused(unit: Bot, prompt: str, reasons: Sequence[str]) -> Event:
    """Make the line for a question that has no legal answer."""
    return refusal(unit, f"{prompt} {'. '.join(reasons) or 'There is nobody to choose'}")


def _score(unit: Bot, rolls: Sequence[RolledPool], needed: int | None) -> Score:
    rolled = sum(min(each.rolled, each.pool.most) for each in rolls)
    automatic = tuple(part for each in rolls for part in each.pool.automatic)
    return Score(unit.id, rolled, automatic, needed, successes=True)


def _contest(unit: Bot, own: RolledPool, other: Bot, against: RolledPool) -> Facts:
    scores = (_score(unit, [own], against.hits + 1), _score(other, [against], own.hits))
    return Facts(function=own.pool.label, detail=(f"{own} against {against}",), scores=scores)


def struck(unit: Bot, own: RolledPool, target: Bot, evaded: RolledPool, damage: int) -> Event:
    """Make an attack's outcome. The target may yet lose limbs instead, so `damage_changed` has the gauge."""
    weapon, facts = own.pool.label, _contest(unit, own, target, evaded)
    if damage:
        text = f"{weapon} hits {target.name} for {damage} damage"
        return event(Kind.HIT, text, unit, target, **(facts | Facts(amount=damage, tone="hit")))
    miss = Facts(how="dodged" if own.hits else "missed", tone="miss")
    return event(Kind.MISS, f"{weapon} misses {target.name}", unit, target, **(facts | miss))


def damage_changed(unit: Bot, by: int) -> Event:
    change = GaugeChange(unit.id, "integrity", unit.integrity + by, unit.integrity)
    text = f"{unit.name}: integrity {change.before} → {change.after}"
    detail = (f"Damage takes {counted(unit.damage, 'die', 'dice')} from its rolls",)
    return event(Kind.GAUGE, text, unit, changes=(change,), detail=detail, secrecy="stats")


def works_on(unit: Bot, patient: Bot) -> Event:
    text = f"{unit.name} works on {'itself' if patient is unit else patient.name}"
    return event(Kind.AID, text, unit, patient, function=REPAIR)


def repaired(unit: Bot, own: RolledPool, patient: Bot, resisted: RolledPool, mended: int) -> Event:
    text = f"{unit.name} repairs {f'{mended} damage' if mended else 'nothing'}"
    facts = _contest(unit, own, patient, resisted) | Facts(amount=mended)
    return check_event(own.hits > resisted.hits, text, unit, patient, **facts)


def plans(unit: Bot, ally: Bot) -> Event:
    text = f"{unit.name} plans {'its own' if ally is unit else ally.name + '’s'} next attack"
    return event(Kind.AID, text, unit, ally, function=TACTICS)


def planned(unit: Bot, own: RolledPool, rival: Bot, against: RolledPool, gained: int) -> Event:
    what = f"adds {counted(gained, 'hit')} to that attack" if gained else f"is outguessed by {rival.name}"
    facts = _contest(unit, own, rival, against) | Facts(amount=gained)
    return check_event(bool(gained), f"{unit.name} {what}", unit, rival, **facts)


def changed_form(unit: Bot) -> Event:
    form = unit.linked or unit.form_name(unit.form)
    text = f"{unit.name} {'links in to a vehicle:' if unit.linked else 'changes to'} {form}"
    detail = (f"It rolls {VEHICLE_DICE if unit.as_vehicle else ROBOT_DICE} dice, less its damage",)
    return event(Kind.TRANSFORM, text, unit, function=str(form), detail=detail)


def moves(unit: Bot, speed: RolledPool) -> Event:
    facts = Facts(function="Speed", amount=speed.hits, detail=(str(speed),), scores=(_score(unit, [speed], None),))
    return event(Kind.MOVE, f"{unit.name} moves at speed {speed.hits}", unit, **facts)


def raced(unit: Bot, rival: Bot | None, lead: int) -> Event:
    verdict = "is faster than" if lead > 0 else "is slower than" if lead else "keeps level with"
    text = f"{unit.name} {verdict} {rival.name if rival else 'the other'}" + (f", by {abs(lead)}" if lead else "")
    return check_event(lead > 0, text, unit, *filter(None, [rival]), function="Chase", amount=lead)


def checked(
    unit: Bot, rival: Bot | None, attempt: Attempt, result: Result, *, own: list[RolledPool], opposing: list[RolledPool]
) -> Event:
    against = [" + ".join(map(str, opposing))] if opposing else []
    against += [] if attempt.target is None else [f"a static {attempt.target}"]
    detail = " + ".join(map(str, own)) + (f" against {' and '.join(against)}" if against else "")
    if not against:
        text = f"{unit.name}’s {attempt.skill} has strength {result.net}"
    else:
        text = f"{unit.name} {'succeeds' if result.net else 'fails'} at {attempt.skill}"
        text += f" against {rival.name}" if rival else ""
        text += " and its quirk" if rival and attempt.target else ""
        text += f" by {counted(result.net, 'hit')}" if result.net else ""
    needed = max(sum(each.hits for each in opposing), attempt.target or 0) + 1
    scores = (_score(unit, own, needed), *([_score(rival, opposing, None)] if rival else []))
    facts = Facts(function=attempt.skill, amount=result.net, detail=(detail,), scores=scores, secrecy=result.secrecy)
    return check_event(bool(result.net), text, unit, *filter(None, [rival]), **facts)


def rolled_freely(unit: Bot, score: Score) -> Event:
    against = f"{counted(score.total, 'hit')} against {(score.needed or 0) - 1}"
    text = f"{unit.name} {'succeeds' if score.passes else 'fails'}: {against}"
    return check_event(score.passes, text, unit, function=FREE_ROLL, scores=(score,))
