"""A robot's card in the combat window."""

from collections.abc import Iterator

from robocompanion.core.rules.cards import Card, Gauge, Tag, referee_tags
from robocompanion.core.sums import arithmetic
from robocompanion.core.words import counted, signed
from robocompanion.systems.d12_robots import odds
from robocompanion.systems.d12_robots.battle.pools import attack_pool, defense_pool, why_not_weapon
from robocompanion.systems.d12_robots.battle.state import DESTROYED, EFFECTS, TOOLS, Bot, D12RobotsBattle
from robocompanion.systems.d12_robots.sheets.skills import WEAPONS


def card(battle: D12RobotsBattle, unit: Bot) -> Card:
    limit = unit.build.tables.damage_limit
    gauge = Gauge("integrity", "Integrity", unit.integrity, limit, fatal=DESTROYED, carries=True)
    form = "Connector" if unit.members else f"Linked in: {unit.linked}" if unit.linked else unit.form_name(unit.form)
    spent = "acted" if unit.initiative is not None and unit.actions < 1 else ""
    return Card(form, (gauge,), tuple(_tags(battle, unit)), spent, battle.place(unit))


def _dice(unit: Bot) -> Tag:
    """The dice that a robot rolls now, with its best weapon and in its defense."""
    usable = (attack_pool(unit, weapon) for weapon in WEAPONS if not why_not_weapon(unit, weapon))
    attack, defense = max(usable, key=odds.mean_hits, default=None), defense_pool(unit)
    pools = [attack, defense] if attack else [defense]
    about = " ".join(f"{pool.label}: {arithmetic(pool.why)}." for pool in pools)
    if attack and attack.dice == defense.dice:
        label = counted(attack.dice, "die", "dice")
    else:
        label = f"{f'Attack {attack.dice}d' if attack else 'No attack'}, defense {defense.dice}d"
    weakened = any(dice < 0 for pool in pools for _, dice in pool.why)
    return Tag(label, about, "bad" if weakened else "plain", fixed=True)


def _tags(battle: D12RobotsBattle, unit: Bot) -> Iterator[Tag]:
    if not unit.out:
        yield _dice(unit)
    if unit.moving:
        yield Tag(f"Speed {unit.moving[1]}", f"{unit.moving[0]}, for this round.")
    if unit.planned:
        yield Tag(f"Plan {signed(unit.planned)}", "Hits from Tactics, for its next attack.", "good")
    if unit.implant:
        # It may have come of a hidden check.
        yield Tag(f"Planted quirk {unit.implant}", "A program of this strength has altered it.", "bad", secret=True)
    for name, times in unit.effects.items():
        if name in EFFECTS:
            yield Tag(f"{name} ×{times}" if times > 1 else name, EFFECTS[name], "good" if name == TOOLS else "bad")
    yield from referee_tags(battle, unit, [name for name in unit.effects if name not in EFFECTS], "dice")
