"""The roles of generated mecha. Each is a model that is scaled to the strength asked for."""

from typing import NamedTuple

from robocompanion.systems.multi_lock.sheets.models import Gun, Launcher


class Role(NamedTuple):
    about: str
    attacks: int
    bonus: int
    mdc: int
    gun: Gun
    launchers: tuple[Launcher, ...] = ()


_POD = Gun(name="Gun Pod", damage="1d6x10")
ROLES = {
    "fighter": Role(
        "A gun and guided missiles.",
        attacks=4,
        bonus=3,
        mdc=260,
        gun=Gun(name="Gun Pod", damage="2d4x10"),
        launchers=(Launcher(name="Seekers", damage="1d6x10", guidance=3, ammunition=12, volleys=(1, 2, 4)),),
    ),
    "missile boat": Role(
        "Huge volleys for many targets.",
        attacks=3,
        bonus=2,
        mdc=260,
        gun=_POD,
        launchers=(Launcher(name="Swarm Racks", damage="1d4x10", guidance=3, ammunition=36, volleys=(1, 4, 8, 12)),),
    ),
    "gunner": Role(
        "A heavy gun, and no missiles.", attacks=4, bonus=3, mdc=400, gun=Gun(name="Beam Cannon", damage="3d6x10")
    ),
    "interceptor": Role(
        "Many attacks, and small missiles to spend on defense.",
        attacks=5,
        bonus=3,
        mdc=260,
        gun=_POD,
        launchers=(Launcher(name="Darts", damage="3d6", guidance=4, ammunition=16, volleys=(1, 2, 4, 8)),),
    ),
    "ace": Role(
        "High bonuses, and a missile for every need.",
        attacks=5,
        bonus=6,
        mdc=340,
        gun=Gun(name="Pulse Cannon", damage="2d4x10"),
        launchers=(
            Launcher(name="Lances", damage="2d6x10", guidance=5, ammunition=4, volleys=(1, 2, 4)),
            Launcher(name="Darts", damage="3d6", guidance=4, ammunition=12, volleys=(2, 4)),
        ),
    ),
    "grunt": Role(
        "Weak machines with a handful of rockets, who share the strength among a flight of up to four.",
        attacks=2,
        bonus=1,
        mdc=150,
        gun=Gun(name="Gun Pod", damage="1d4x10"),
        launchers=(Launcher(name="Rockets", damage="1d4x10", guidance=None, ammunition=4, volleys=(1, 2)),),
    ),
}
