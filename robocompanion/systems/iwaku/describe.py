"""A sheet for reading and printing, with the rules that it uses."""

from robocompanion.core.house_rules import Rules
from robocompanion.core.sheet import Row, Section, Sheet
from robocompanion.systems.iwaku import costs
from robocompanion.systems.iwaku.kinds import ADD_ONS, GAIN_TEXTS, KINDS
from robocompanion.systems.iwaku.seishin import SEISHIN
from robocompanion.systems.iwaku.sheets import SKILLS, Kind, Mecha, Pilot, Requirements


def describe(sheet: Sheet, rules: Rules) -> list[Section]:
    assert isinstance(sheet, Pilot | Mecha)
    sections = _pilot(sheet) if isinstance(sheet, Pilot) else _mecha(sheet, rules)
    sections["Awards"] = [Row(award.reason or "Award", f"{award.points:+d}") for award in sheet.awards]
    return [Section(title, tuple(rows)) for title, rows in sections.items() if rows]


def _listed(*items: str) -> str:
    return ", ".join(filter(None, items))


def _requirements(requires: Requirements) -> str:
    return _listed(requires.short, requires.custom)


def _pilot(pilot: Pilot) -> dict[str, list[Row]]:
    seishin = [SEISHIN[name] for name in pilot.seishin]
    return {
        "Skills": [Row(skill.title(), str(getattr(pilot, skill))) for skill in SKILLS],
        "Morale gains": [
            Row(gain.trigger.capitalize(), f"+{gain.morale}", GAIN_TEXTS[gain.trigger]) for gain in pilot.morale_gains
        ],
        "Traits": [
            Row(trait.name, _listed(f"+{trait.score} dice", _requirements(trait.requires)), _listed(*trait.links))
            for trait in pilot.traits
        ],
        "Seishin": [Row(each.name, f"{each.cost} SP", each.about) for each in seishin],
    }


def _mecha(mecha: Mecha, rules: Rules) -> dict[str, list[Row]]:
    prices = costs.price_list(mecha, rules)
    functions = []
    for index, function in enumerate(prices.functions):
        tags = [costs.add_on_label(*each) for each in function.add_ons.items()]
        tags += [f"unlocks {name}" for name in function.unlocks] + [f"removes {name}" for name in function.removes]
        tags += [f"needs {prices.successes_needed(index)} successes"] if function.kind is Kind.TRANSFORM else []
        tags += ["locked"] if index in prices.locked else []
        value = _listed(f"{function.kind.title()} {function.rank}", _requirements(function.requires))
        functions.append(Row(function.name, value, _listed(*tags)))
    kinds = dict.fromkeys(function.kind for function in prices.functions)
    add_ons = dict.fromkeys(add_on for function in prices.functions for add_on in function.add_ons)
    return {
        "Functions": functions,
        "Modifications": [
            Row(each.name, f"+{each.dice} dice" if each.dice else "", _listed(*each.links))
            for each in mecha.modifications
        ],
        "How they work": [Row(kind.title(), "", KINDS[kind].about) for kind in kinds if kind in KINDS]
        + [Row(add_on, "", ADD_ONS[add_on].about) for add_on in add_ons if add_on in ADD_ONS],
    }
