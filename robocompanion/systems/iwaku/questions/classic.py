"""What the classic edition asks and shows differently: the narration dice, its two pools, and Total Defense."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from robocompanion.core.rules.questions import Option, Setting
from robocompanion.core.sums import Part, arithmetic
from robocompanion.core.words import counted
from robocompanion.systems.iwaku.battle.answers import IncomingAttack, Reaction, guards
from robocompanion.systems.iwaku.battle.build import USUAL_GRANT, PilotPool, Pool, PoolResult, Stance, UsableFunction
from robocompanion.systems.iwaku.battle.classic import TOTAL_DEFENSE
from robocompanion.systems.iwaku.battle.state import Robot
from robocompanion.systems.iwaku.odds.choices import defenses
from robocompanion.systems.iwaku.sheets.classic import TRAIT_USES
from robocompanion.systems.iwaku.sheets.models import Trait

_QUICK_GRANTS = (4, 6, 8, USUAL_GRANT, 12)
ReactionOptions = list[Option[Reaction | Robot]]


def pools_note(pool: Pool, pilot: PilotPool, rank: int) -> str:
    sure = " + 1 sure" if pilot.sure else ""
    by_pilot = f"pilot {pilot.dice} at rank {pilot.rank}{sure}, " if pilot.rank else ""
    return f"{by_pilot}mecha {pool.dice} at rank {rank}".capitalize()


def pools_about(pool: Pool, pilot: PilotPool) -> list[str]:
    lines = [f"Pilot pool, with {pilot.trait}: {arithmetic(pilot.parts)}"] if pilot.rank else []
    return [*lines, f"Mecha pool: {arithmetic(list(pool.parts))}"]


def by_pool(roll: PoolResult) -> list[Part]:
    return [("pilot", roll.by_pilot), ("mecha", roll.successes - roll.by_pilot)]


def trait_about(trait: Trait) -> str:
    return f"{TRAIT_USES[trait.use or '']} It is left out while this is off."


def narration_settings(unit: Robot, traits: list[Trait]) -> list[Setting]:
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
        text = f"The pilot pool rolls against this trait instead of the best {trait.use} trait."
        on = trait.name in unit.leading
        choices.append(Setting(f"Lead with {trait.name}", "Traits", partial(lead, trait), on=on, about=text))
    if paired:
        text = "A second trait adds a die to the pilot pool, instead of a sure success."
        choices.append(Setting("Second trait rolls", "Traits", roll_second, on=unit.second_rolls, about=text))
    return choices


def defense_options(
    incoming: IncomingAttack,
    covers: ReactionOptions,
    with_each_guard: Callable[[str, Stance, UsableFunction | None], ReactionOptions],
) -> ReactionOptions:
    """List a defender's options other than a plain counterattack. `covers` are those in which an ally steps in."""
    options: ReactionOptions = []
    if any(each.stance is TOTAL_DEFENSE for each in defenses(incoming, incoming.shield).alone):
        for counter in incoming.counters():
            if counter in incoming.target.build.passive_counters:
                options += with_each_guard(f"Total Defense, then {counter.name}", TOTAL_DEFENSE, counter)
        text = "Give up the Assault to roll a Defense. A Passive Defense adds one die."
        options += [replace(each, about=text) for each in with_each_guard("Total Defense", TOTAL_DEFENSE, None)]
    elif not (incoming.plain_only or guards(incoming.shield, TOTAL_DEFENSE, incoming.covered)):
        why_not = "No Defense function can be used"
        options.append(Option(Reaction(TOTAL_DEFENSE), "Total Defense", why_not=why_not, key="8"))
    text = "Roll Passive Defense, and do not strike back."
    options += [replace(each, about=text) for each in with_each_guard("Defend", Stance.COUNTER, None)]
    # Any ally may step in, so the list is kept short and out of the way.
    return options + [replace(each, note="", group="Step in") for each in covers if not each.why_not]
