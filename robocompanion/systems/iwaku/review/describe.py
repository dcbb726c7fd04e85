"""A sheet for reading and printing, with the rules that it uses."""

from collections.abc import Mapping
from typing import NamedTuple

from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Row, Section, Sheet, sections
from robocompanion.core.words import counted
from robocompanion.systems.iwaku.sheets import costs
from robocompanion.systems.iwaku.sheets.editions import Edition, edition
from robocompanion.systems.iwaku.sheets.kinds import GAIN_TEXTS
from robocompanion.systems.iwaku.sheets.models import FunctionKind, Mecha, Pilot, Requirements, Trait
from robocompanion.systems.iwaku.sheets.seishin import SEISHIN


class PrintedRoll(NamedTuple):
    """What a function rolls with its pilot, and sentences on what comes of it."""

    pool: str
    notes: list[str]


def describe(sheet: Sheet, rules: Rules, rolls: Mapping[int, PrintedRoll]) -> list[Section]:
    """Describe a sheet. `rolls` are by the index of a function, and are empty for a mecha without its pilot."""
    assert isinstance(sheet, Pilot | Mecha)
    rows = _pilot(sheet, rules) if isinstance(sheet, Pilot) else _mecha(sheet, rules, rolls)
    rows["Awards"] = [Row(award.reason or "Award", f"{award.points:+d}") for award in sheet.awards]
    return sections(rows)


def _listed(*items: str) -> str:
    return ", ".join(filter(None, items))


def condition(trait: Trait) -> str:
    """Word what a trait requires, to follow its name."""
    return "" if trait.requires == Requirements() else f" ({trait.requires.in_full})"


def _trait(trait: Trait, book: Edition) -> Row:
    if trait.use and trait.use in book.trait_uses:
        value, text = f"{trait.use} {trait.score}", book.trait_uses[trait.use]
    else:
        value, text = f"+{dice(trait.score)}", _listed(*trait.links)
    return Row(trait.name, _listed(value, trait.requires.in_full), text)


def dice(count: int) -> str:
    return counted(count, "die", "dice")


def _pilot(pilot: Pilot, rules: Rules) -> dict[str, list[Row]]:
    book, seishin = edition(rules), [SEISHIN[name] for name in pilot.seishin]
    return {
        "Skills": [Row(skill.title(), str(max(1, pilot.skills[skill]))) for skill in book.skills],
        "Morale gains": [
            Row(gain.trigger.capitalize(), f"+{gain.morale}", GAIN_TEXTS[gain.trigger]) for gain in pilot.morale_gains
        ],
        "Traits": [_trait(trait, book) for trait in pilot.traits],
        "Seishin": [Row(each.name, f"{each.cost} SP", each.in_full(rules)) for each in seishin],
    }


def _mecha(mecha: Mecha, rules: Rules, rolls: Mapping[int, PrintedRoll]) -> dict[str, list[Row]]:
    book = edition(rules)
    prices = book.price_list(mecha, rules)
    functions = []
    for index, function in enumerate(prices.functions):
        needs = counted(prices.successes_needed(index), "success")
        tags = [costs.add_on_label(*each) for each in function.add_ons.items()]
        tags += [f"unlocks {name}" for name in function.unlocks] + [f"removes {name}" for name in function.removes]
        tags += [f"needs {needs}"] if function.kind is FunctionKind.TRANSFORM else []
        tags += ["locked"] if index in prices.locked else []
        kind, required = function.kind.title(), function.requires.in_full
        if roll := rolls.get(index):
            text = " ".join([f"{_listed(kind, *tags)}.", *roll.notes])
            functions.append(Row(function.name, _listed(roll.pool, required), text))
        else:
            functions.append(Row(function.name, _listed(f"{kind} {function.rank}", required), _listed(*tags)))
    kinds = dict.fromkeys(function.kind for function in prices.functions)
    add_ons = dict.fromkeys(add_on for function in prices.functions for add_on in function.add_ons)
    return {
        "Functions": functions,
        "Modifications": [
            Row(each.name, f"+{dice(each.dice)}" if each.dice else "", _listed(*each.links))
            for each in mecha.modifications
        ],
        "How they work": [Row(name, "", text) for name, text in book.each_roll.items()]
        + [Row(kind.title(), "", book.kinds[kind].about) for kind in kinds if kind in book.kinds]
        + [Row(add_on, "", book.add_ons[add_on].about) for add_on in add_ons if add_on in book.add_ons],
    }
