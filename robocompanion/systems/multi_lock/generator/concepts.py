"""The concepts that a new unit can start from, with how to play each."""

from typing import NamedTuple


class Outline(NamedTuple):
    name: str
    about: str
    how_to_play: tuple[str, str, str]
    role: str  # The generator's, which gives it its stats.
    mecha: str
    pilot: str


OUTLINES = (
    Outline(
        "Wing leader",
        "A gun and guided missiles",
        (
            "Send four Seekers at one enemy, and it cannot dodge them.",
            "Or give one each to four weak enemies, on a single strike roll.",
            "Each dodge costs an attack, so take a small hit when you would rather shoot.",
        ),
        role="fighter",
        mecha="Kittiwake",
        pilot="Lieutenant Sefa Marrow",
    ),
    Outline(
        "Missile storm",
        "Fills the sky, three times",
        (
            "Split a volley of twelve over every enemy: each must spend an attack or be hit.",
            "A share of four or more cannot be dodged, only shot down.",
            "Three full volleys empty the racks. Keep a few missiles to intercept with.",
        ),
        role="missile boat",
        mecha="Monsoon",
        pilot="Oriel Banda",
    ),
    Outline(
        "Gunslinger",
        "One heavy gun that never runs dry",
        (
            "Nobody can shoot down a beam, or roll with it.",
            "Fire at an enemy that has no attacks left, since it cannot dodge.",
            "Your gun can intercept too, and may set off a whole volley.",
        ),
        role="gunner",
        mecha="Longhorn",
        pilot="Cass Delacroix",
    ),
    Outline(
        "Interceptor",
        "Meets missiles with missiles",
        (
            "Answer a volley with as many Darts as it has missiles.",
            "You have attacks to spare, so dodge what you cannot shoot down.",
            "Once the enemy’s racks are empty, spend the other Darts on it.",
        ),
        role="interceptor",
        mecha="Flycatcher",
        pilot="Jun Halloran",
    ),
    Outline(
        "Duelist",
        "High bonuses in a light frame",
        (
            "Your strikes are hard to match and your dodges seldom fail, but you have little M.D.C.",
            "Wear down an enemy’s attacks with the gun, then fire the Lances when it cannot answer.",
            "Keep the Darts for volleys of four or more, which you cannot dodge.",
        ),
        role="ace",
        mecha="Rapier",
        pilot="Valen Ashgrove",
    ),
)
