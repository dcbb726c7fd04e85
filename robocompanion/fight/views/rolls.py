"""What the table is told before it rolls real dice."""

from dataclasses import dataclass

from robocompanion.core.sums import arithmetic, total
from robocompanion.core.words import capital, counted, isolated, numeral, signed
from robocompanion.fight.play.requests import Roll


@dataclass(frozen=True, slots=True)
class RollPrompt:
    who: str  # "Bram rolls 6d6: Piston Hammer"
    reading: str  # "4 or less succeeds", or "Add +2"
    needed: str  # "Needs 3 successes to stop the hit"

    @property
    def what_succeeds(self) -> str:
        return ". ".join(filter(None, (self.reading, self.needed)))


def roll_prompt(roll: Roll, *, for_players: bool) -> RollPrompt:
    """Word a roll. Players are told no number that comes from a unit whose stats they do not know."""
    who = f"{isolated(roll.unit.name)} rolls {roll.count}d{roll.sides}: {isolated(roll.label)}"
    if for_players and not roll.unit.revealed:
        return RollPrompt(who, "", "")
    known = roll.open_terms or not for_players
    return RollPrompt(who, _reading(roll), _needed(roll) if known else roll.terms.about)


def _reading(roll: Roll) -> str:
    terms, steps = roll.terms, []
    if roll.hits:
        steps.append(f"{roll.succeeds_on} succeeds")
    if 0 < terms.keep < roll.count:
        steps.append(f"keep the {'lowest' if terms.lowest else 'highest'}" + f" {terms.keep}" * (terms.keep > 1))
    if terms.times > 1:
        steps.append(f"multiply by {terms.times}")
    if len(roll.adds) == 1:
        steps.append(f"{signed(total(roll.adds))} for {roll.adds[0][0]}")
    elif roll.adds:
        steps.append(f"{signed(total(roll.adds))} in all ({arithmetic(roll.adds)})")
    said = ", ".join(steps)
    return capital(said)


def _needed(roll: Roll) -> str:
    needed, least = roll.terms.needed, roll.needed_of_dice
    if needed is None or least is None:
        return roll.terms.about
    amount = numeral(needed) if roll.hits is None else counted(needed, roll.success_name)
    needs = " ".join(filter(None, ("Needs", amount, roll.terms.goal)))
    if least not in roll.reach[1:]:
        decided = f"{needs}, which is {'certain' if least <= roll.reach[0] else 'out of reach'}"
        return decided if roll.cannot_matter else f"{decided}, but a better roll may still help"
    return needs if least == needed else f"{needs}: {least} or more on the {'die' if roll.count == 1 else 'dice'}"
