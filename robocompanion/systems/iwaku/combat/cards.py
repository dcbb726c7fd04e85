"""A unit's card in the combat window."""

from robocompanion.core.rules.cards import Card, Gauge, Tag, referee_tags
from robocompanion.systems.iwaku.battle.build import Use
from robocompanion.systems.iwaku.battle.state import LASTING, IwakuBattle, Robot
from robocompanion.systems.iwaku.sheets.models import FLEES_AT
from robocompanion.systems.iwaku.sheets.seishin import EFFECTS, SEISHIN, STUNNED


def card(battle: IwakuBattle, unit: Robot) -> Card:
    build = unit.build
    gauges: tuple[Gauge, ...] = (
        Gauge("armor", "Armor", unit.armor, build.armor, fatal="destroyed", carries=True),
        Gauge("energy", "Energy", unit.energy, build.energy, carries=True),
        Gauge("seishin_points", "SP", unit.seishin_points, build.seishin_points),
        Gauge("morale", "Morale", unit.morale, minimum=FLEES_AT, fatal="fled"),
    )
    if build.classic:
        gauges += (Gauge("granted", "Dice", unit.granted),)
    tags = [_effect_tag(unit, name) for name, ends in unit.effects.items() if ends != LASTING]
    for function in build.moves:
        if function.use is Use.TRANSFORM and function.index in unit.forms:
            tags.append(Tag(function.name, "Transformed.", "good"))
        elif function.use is Use.TRANSFORM and unit.progress.get(function.index):
            tags.append(Tag(f"{function.name} {unit.progress[function.index]}/{function.needs}", "Successes so far."))
    if unit.moves > 1:
        tags.append(Tag(f"{unit.moves} moves", tone="good"))
    tags += referee_tags(battle, unit, [name for name, ends in unit.effects.items() if ends == LASTING], "dice")
    spent = "moved" if unit.moves < 1 else "stunned" if STUNNED in unit.effects else "passed" if unit.passed else ""
    return Card(unit.other_name or build.mecha.name, gauges, tuple(tags), spent)


def _effect_tag(unit: Robot, name: str) -> Tag:
    inflicted = any(rule.inflicts == name for rule in unit.build.edition.add_ons.values())
    return Tag(name, EFFECTS.get(name, SEISHIN["Analysis"].about), "bad" if inflicted else "good")
