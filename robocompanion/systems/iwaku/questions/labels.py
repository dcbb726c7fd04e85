"""Words and switches that several questions share."""

from functools import partial

from robocompanion.core.rules.questions import Setting
from robocompanion.core.sums import arithmetic
from robocompanion.core.words import counted
from robocompanion.systems.iwaku.battle.build import Pool, UsableFunction
from robocompanion.systems.iwaku.battle.pools import unmet
from robocompanion.systems.iwaku.battle.state import Robot
from robocompanion.systems.iwaku.questions import classic
from robocompanion.systems.iwaku.sheets.costs import add_on_label


def dice_note(function: UsableFunction, pool: Pool) -> str:
    rank, dice = function.rank, counted(pool.dice, "die", "dice")
    words = [classic.pools_note(pool, pool.pilot, rank) if pool.pilot else f"{dice} at rank {rank}"]
    words += [f"{amount} {unit}" for amount, unit in ((pool.energy, "EN"), (pool.armor, "ARM")) if amount]
    words += [add_on_label(*each) for each in function.add_ons.items()]
    words += [f"only if: {function.written.requires.custom}"] if function.written.requires.custom else []
    return " · ".join(words)


def about(unit: Robot, function: UsableFunction, pool: Pool) -> str:
    """Explain a function, its add-ons and its dice."""
    book = unit.build.edition
    lines = [book.kinds[function.written.kind].about]
    lines += [f"{add_on}: {book.add_ons[add_on].about}" for add_on in function.add_ons]
    lines += classic.pools_about(pool, pool.pilot) if pool.pilot else [f"Dice: {arithmetic(list(pool.parts))}"]
    return "\n".join(lines)


def trait_settings(unit: Robot, functions: list[UsableFunction]) -> list[Setting]:
    """List a switch for each trait linked to these functions. It stays as the player leaves it."""
    settings, traits = [], []
    for trait in unit.build.pilot.traits:
        linked = [function for function in functions if trait in function.traits]
        if not linked:
            continue
        traits.append(trait)
        if unit.build.edition.links_traits:
            label = f"{trait.name} +{trait.score}"
            text = f"Adds its dice to {', '.join(trait.links)} while it is on and its requirements can be met."
        else:
            label, text = f"{trait.name} {trait.score}", classic.trait_about(trait)
        label += f" ({trait.requires.in_full})" if trait.requires.in_full else ""
        name = label
        if unmet(trait.requires, unit.morale, unit.energy, unit.armor):
            label += ", not yet" if unit.morale < trait.requires.morale else ", cannot pay"
        hold = partial(_hold_back, unit, trait.name)
        settings.append(Setting(label, "Traits", hold, on=trait.name not in unit.held_back, about=text, name=name))
        if any(function.bare.morale_parts for function in linked):
            move = partial(_move_to_morale, unit, trait.name)
            text = "With Hybrid Morale, its dice go to the morale pool instead of the armor pool."
            settings.append(Setting(f"{trait.name} to morale", "Traits", move, trait.name in unit.to_morale, text))
    return classic.narration_settings(unit, traits) + settings if unit.build.classic and functions else settings


def _hold_back(unit: Robot, trait: str) -> None:
    unit.held_back = tuple(sorted(set(unit.held_back) ^ {trait}))


def _move_to_morale(unit: Robot, trait: str) -> None:
    unit.to_morale = tuple(sorted(set(unit.to_morale) ^ {trait}))
