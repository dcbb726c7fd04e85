"""A unit's card in the combat window."""

from robocompanion.core.rules.cards import Card, Gauge, referee_tags
from robocompanion.systems.multi_lock.battle.state import LAUNCHER, Machine, MultiLockBattle


def card(battle: MultiLockBattle, unit: Machine) -> Card:
    mecha = unit.build.mecha
    gauges = [
        Gauge("mdc", "M.D.C.", unit.mdc, mecha.mdc, fatal="destroyed", carries=True),
        Gauge("actions", "Attacks", unit.actions, max(mecha.attacks, unit.actions)),
    ]
    for weapon in unit.build.weapons:
        if weapon.launcher is not None:
            left = unit.ammunition[weapon.launcher]
            gauges.append(Gauge(f"{LAUNCHER}{weapon.launcher}", weapon.name, left, weapon.ammunition, carries=True))
    tags = referee_tags(battle, unit, unit.effects, "next roll")
    subtitle = mecha.pilot or f"Strength {unit.build.strength}"
    return Card(subtitle, tuple(gauges), tuple(tags), "" if unit.actions > 0 else "no attacks", battle.place(unit))
