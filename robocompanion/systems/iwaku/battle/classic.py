"""Narration dice: the referee's grant, split between a pilot pool and a mecha pool."""

from functools import partial

from robocompanion.core.dice.pools import MAX_POOL
from robocompanion.core.rules.questions import Setting
from robocompanion.core.sums import Part
from robocompanion.core.words import counted
from robocompanion.systems.iwaku.battle.build import NARRATION, USUAL_GRANT, PilotPool, Pool
from robocompanion.systems.iwaku.battle.damage import AttackModifiers
from robocompanion.systems.iwaku.battle.state import Robot
from robocompanion.systems.iwaku.sheets.models import Trait

_QUICK_GRANTS = (4, 6, 8, USUAL_GRANT, 12)


def split(unit: Robot, traits: list[Trait], extra: list[Part]) -> tuple[PilotPool, Part]:
    """Share out the grant. Returns the pilot pool, which the first trait leads, and the mecha pool's share."""
    granted = min(unit.granted, MAX_POOL)
    if not traits:
        return PilotPool(), (NARRATION, granted // 2)
    lead, seconds = traits[0], traits[1:]
    parts = ((NARRATION, (granted + 1) // 2), *((each.name, 1) for each in seconds if unit.second_rolls), *extra)
    pilot = PilotPool(lead.name, rank=min(lead.score, 6), parts=parts, sure=0 if unit.second_rolls else len(seconds))
    return pilot, (NARRATION, granted // 2)


def judged(attack_mods: AttackModifiers, overwhelming: bool) -> AttackModifiers:
    """Return an attack's modifiers, once it is known whether each pool has beaten its counterpart."""
    return attack_mods._replace(by_pools=True, each_pool_wins=overwhelming)


def note(pool: Pool, pilot: PilotPool, rank: int) -> str:
    sure = " + 1 sure" if pilot.sure else ""
    by_pilot = f"pilot {pilot.dice} at rank {pilot.rank}{sure}, " if pilot.rank else ""
    return f"{by_pilot}mecha {pool.dice} at rank {rank}".capitalize()


def settings(unit: Robot, traits: list[Trait]) -> list[Setting]:
    """List the switches for the grant and these traits. All stay as they are left, so a usual roll needs no click."""

    def grant(dice: int) -> None:
        unit.granted = dice

    def ask() -> None:
        unit.asks_grant = not unit.asks_grant

    def lead(trait: Trait) -> None:
        rivals = {other.name for other in traits if other.use == trait.use}
        others = tuple(name for name in unit.leading if name not in rivals)
        unit.leading = others if trait.name in unit.leading else (*others, trait.name)

    def roll_second() -> None:
        unit.second_rolls = not unit.second_rolls

    group, text = f"Narration for {unit.name}", "What the referee grants for each of its rolls from now on."
    choices = [
        Setting(counted(dice, "die", "dice"), group, partial(grant, dice), on=dice == unit.granted, about=text)
        for dice in sorted({*_QUICK_GRANTS, unit.granted})
    ]
    text = "Stop before each of its rolls for the number of dice."
    choices.append(Setting("Ask each roll", group, ask, on=unit.asks_grant, about=text))
    paired = [trait for trait in traits if sum(other.use == trait.use for other in traits) > 1]
    for trait in paired:
        text, on = (
            f"The pilot pool rolls against this trait instead of the best {trait.use} trait.",
            trait.name in unit.leading,
        )
        choices.append(Setting(f"Lead with {trait.name}", "Traits", partial(lead, trait), on=on, about=text))
    if paired:
        text = "A second trait adds a die to the pilot pool, instead of a sure success."
        choices.append(Setting("Second trait rolls", "Traits", roll_second, on=unit.second_rolls, about=text))
    return choices
