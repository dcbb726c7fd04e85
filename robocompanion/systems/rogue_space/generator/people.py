"""Pilots and infantry. People stay at human scale, so a greater threat on foot means more of them."""

from bisect import bisect_right
from random import Random

from robocompanion.systems.rogue_space.sheets.models import ATTRIBUTES, Pilot, Rating, Reach, Sidearm

LEAST_HP, MOST_HP = 4, 8
MOST_THREAT = 12  # Of one generated person.
# The threats at which a fire team gains its second member, its third, and so on. A light mech falls to few rockets.
# A heavy one shrugs off most, and its guns kill outright, so against it numbers count for more than HP and armor.
_NEXT_MEMBER_AT = (20, 29, 38, 46, 52, 57, 61, 65, 68, 72, 75, 78)
_WEAPON_THREAT = {Rating.NONE: 0, Rating.LIGHT: 1, Rating.MEDIUM: 2, Rating.HEAVY: 4, Rating.EXTRA_HEAVY: 6}
_SIDEARMS = (
    Sidearm(name="Pistol", rating=Rating.LIGHT),
    Sidearm(name="Knife", rating=Rating.LIGHT, reach=Reach.MELEE),
    Sidearm(name="Carbine", rating=Rating.MEDIUM),
)
_MAIN_WEAPONS = {
    Rating.LIGHT: ("Pistol",),
    Rating.MEDIUM: ("Rifle",),
    Rating.HEAVY: ("Heavy Laser", "Grenade Launcher"),
    Rating.EXTRA_HEAVY: ("Rocket Launcher", "Recoilless Rifle", "Plasma Lance"),
}
_OTHER_SCORES = {1: ((2, 0, 0, 0), (1, 1, 0, 0), (2, 1, 0, -1)), 2: ((1, 0, 0, 0), (2, 0, 0, -1), (1, 1, 0, -1))}
_GIVEN = ("Ada", "Bram", "Cato", "Dara", "Emeka", "Fen", "Gita", "Hale", "Ines", "Joss", "Kiri", "Lev", "Mina", "Noor")
_FAMILY = (
    "Arden", "Brandt", "Castell", "Drury", "Ekdal", "Farrow", "Grieve", "Holt", "Ibarra", "Kessel", "Lund", "Marsh",
)  # fmt: skip


def new_pilot(rng: Random) -> Pilot:
    fighting = rng.choice((1, 2))
    others = dict(zip(rng.sample(ATTRIBUTES[1:], 4), rng.choice(_OTHER_SCORES[fighting]), strict=True))
    return Pilot(
        name=f"{rng.choice(_GIVEN)} {rng.choice(_FAMILY)}",
        fighting=fighting,
        hp=rng.randint(LEAST_HP, MOST_HP),
        weapons=(rng.choice(_SIDEARMS),),
    ).but(**others)


def threat_on_foot(pilot: Pilot) -> int:
    weapon = max((_WEAPON_THREAT[each.rating] for each in pilot.weapons), default=0)
    return max(1, pilot.hp - LEAST_HP + pilot.armor.step + weapon)


def fire_team(points: int) -> list[int]:
    """Share a threat evenly among the people that it takes to match a mech. Nobody has more than `MOST_THREAT`."""
    people = 1 + bisect_right(_NEXT_MEMBER_AT, points)
    return [min(MOST_THREAT, (points + place) // people) for place in reversed(range(people))]


def on_foot(pilot: Pilot, points: int, rng: Random) -> Pilot:
    """Equip a pilot to a threat, or as near to it as one person comes. Its own weapons stay if they fit."""
    points = max(1, min(points, MOST_THREAT))
    rating = max((each for each in _MAIN_WEAPONS if _WEAPON_THREAT[each] <= points), key=lambda each: each.step)
    weapons = tuple(each for each in pilot.weapons if each.rating.step <= rating.step)
    if all(each.rating is not rating for each in weapons):
        weapons = (Sidearm(name=rng.choice(_MAIN_WEAPONS[rating]), rating=rating), *weapons[:1])
    left = points - _WEAPON_THREAT[rating]
    armor = Rating.MEDIUM if left > 4 else Rating.LIGHT if left else Rating.NONE
    return pilot.but(weapons=weapons, armor=armor, hp=LEAST_HP + left - armor.step)
