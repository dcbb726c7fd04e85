"""The one step after a battle: awards, what was earned or spent for good, and the damage that is carried."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from robocompanion.campaign.fights import fights_of
from robocompanion.campaign.rewards.aftermath import in_library, updated, updates
from robocompanion.campaign.rewards.awards import NewAward, checked_reason, with_award
from robocompanion.core.errors import UserError
from robocompanion.core.rules.fighter import Fighter
from robocompanion.fight.carry import damage_of
from robocompanion.fight.gains import GivenAward
from robocompanion.fight.play.history import Fight
from robocompanion.store.documents import Document
from robocompanion.store.library import Library


class CarriedDamage(NamedTuple):
    """How a fight leaves one unit."""

    document: Document  # Its first sheet.
    gauges: dict[str, int]  # Empty if it is whole.
    unit: Fighter


def damage_due(library: Library, campaign: str, fight: Fight, units: Iterable[Fighter]) -> list[CarriedDamage]:
    """Return the damage that these units' sheets have yet to take over from the fight.

    A unit is left alone if it has fought since, or is one of several copies of its sheet.
    """
    identity, moment = fight.setup.identity, fight.moment_id(fight.position)
    counting = [each.summary for each in fights_of(library, campaign) if each.counts]
    place = next((place for place, each in enumerate(counting) if each.identity == identity), len(counting))
    fought_since = {sortie.sheet for later in counting[place + 1 :] for sortie in later.sorties}
    copies = Counter(fight.setup.roster[unit.entry].sources[:1] for unit in fight.battle.units)
    due = []
    for unit, (first, *_) in in_library(library, fight, units):
        taken_over = first.receipt(identity).carried == moment
        if not taken_over and first.id not in fought_since and copies[first.id,] == 1:
            due.append(CarriedDamage(first, damage_of(fight, unit), unit))
    return [each for each in due if each.gauges or each.document.damage]


def wrapped_up(
    library: Library,
    fight: Fight,
    units: Iterable[Fighter],
    awards: Iterable[NewAward],
    damage: Iterable[CarriedDamage],
) -> list[Document]:
    """Return the sheets to save, as one action. Raises UserError if one of them cannot take its award."""
    changed = {each.document.id: updated(fight, each) for each in updates(library, fight, units)}

    def latest(keys: Iterable[str]) -> list[Document]:
        return [each for key in keys if (each := changed.get(key) or library.get(key))]

    identity, moment = fight.setup.identity, fight.moment_id(fight.position)
    for new in awards:
        award = GivenAward(points=new.points, reason=checked_reason(new.reason), moment=moment)
        given = with_award(fight.game, latest(new.sheets), identity, award)
        if not given:
            raise UserError("That award has already been given for this fight. To give another, use another reason.")
        changed |= {each.id: each for each in given}
    for before, gauges, _ in damage:
        for sheet in latest([before.id]):
            receipt = sheet.receipt(identity).but(carried=moment)
            changed[sheet.id] = sheet.but(damage=gauges).with_receipt(identity, receipt)
    return list(changed.values())
