"""A robot's card in the combat window."""

from collections.abc import Iterator

from robocompanion.core.rules.cards import Card, Gauge, Tag, referee_tags
from robocompanion.core.sums import arithmetic
from robocompanion.core.words import counted, signed
from robocompanion.systems.d12_robots import odds
from robocompanion.systems.d12_robots.battle.pools import defense_pool
from robocompanion.systems.d12_robots.battle.state import DESTROYED, EFFECTS, TOOLS, Bot, D12RobotsBattle


def card(battle: D12RobotsBattle, unit: Bot) -> Card:
    limit = unit.build.tables.damage_limit
    gauge = Gauge("integrity", "Integrity", unit.integrity, limit, fatal=DESTROYED, carries=True)
    form = "Connector" if unit.members else f"Linked in: {unit.linked}" if unit.linked else unit.form_name(unit.form)
    spent = "acted" if unit.initiative is not None and unit.actions < 1 else ""
    return Card(form, (gauge,), tuple(_tags(battle, unit)), spent, battle.place(unit))


def _dice(unit: Bot) -> Tag:
    """Make the tag of the dice that a robot rolls now, with its best weapon and in its defense."""
    attack, defense = odds.best_weapon(unit), defense_pool(unit)
    pools = [attack, defense] if attack else [defense]
    about = " ".join(f"{pool.label}: {arithmetic(pool.why)}." for pool in pools)
    if attack and attack.dice == defense.dice:
        label = counted(attack.dice, "die", "dice")
    elif attack:
        label = f"Attack {attack.dice}d, defense {defense.dice}d"
    else:
        label = f"No attack, defense {defense.dice}d"
    weakened = any(dice < 0 for pool in pools for _, dice in pool.why)
    return Tag(label, about, "bad" if weakened else "plain", fixed=True)


def _tags(battle: D12RobotsBattle, unit: Bot) -> Iterator[Tag]:
    if not unit.out:
        yield _dice(unit)
    if unit.moving:
        mode, speed = unit.moving
        yield Tag(f"Speed {speed}", f"{mode}, for this round.")
    if unit.planned:
        yield Tag(f"Plan {signed(unit.planned)}", "Hits from Tactics, for its next attack.", "good")
    if unit.implant:
        # It may have come of a hidden check.
        yield Tag(f"Planted quirk {unit.implant}", "A program of this strength has altered it.", "bad", secret=True)
    for name, times in unit.effects.items():
        if name in EFFECTS and unit.out != DESTROYED:
            yield Tag(f"{name} ×{times}" if times > 1 else name, EFFECTS[name], "good" if name == TOOLS else "bad")
    yield from referee_tags(battle, unit, [name for name in unit.effects if name not in EFFECTS], "dice")
