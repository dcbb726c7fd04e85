"""What pilots say on the stage: lines for generated ones, and keeping a line with its weapon."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from robocompanion.core.sheets.sheet import PilotLine, Sheet, Unit


class _Voice(NamedTuple):
    attacking: tuple[str, ...]
    evading: tuple[str, ...]
    hit: tuple[str, ...]
    falling: tuple[str, ...]


_VOICES = (
    _Voice(
        attacking=("You should have stayed home.", "Try to make this interesting.", "Kneel.", "Watch, and learn."),
        evading=("Was that meant for me?", "How very slow.", "You aim like a cadet."),
        hit=("You scratched the paint!", "Insolent!", "Luck. Nothing more."),
        falling=("Beaten? By them?", "This is not how my story ends!"),
    ),
    _Voice(
        attacking=("Target in sight. Firing.", "Nothing personal.", "Range is good.", "One shot will do."),
        evading=("Predictable.", "I read that one.", "Too wide."),
        hit=("Damage noted.", "I misjudged you.", "Still within limits."),
        falling=("Mission failed. Ejecting.", "So that is my limit."),
    ),
    _Voice(
        attacking=("Here I come!", "Grit your teeth!", "Full throttle!", "Let me hear that armor ring!"),
        evading=("Ha! Missed me!", "Not even close!", "Come on, again!"),
        hit=("Now we are talking!", "That woke me up!", "Is that all you have?"),
        falling=("What a fight! I want a rematch!", "Move, you heap! Move!"),
    ),
    _Voice(
        attacking=("Let us get this over with.", "Sorry, kid.", "I have done this before.", "Eyes front."),
        evading=("An old trick.", "Not today.", "I still have it."),
        hit=("I am too old for this.", "Hold together, old friend.", "I have had worse."),
        falling=("Well. It had to come one day.", "The rest is up to you lot."),
    ),
    _Voice(
        attacking=("For the cause!", "You will not pass!", "This is your judgment!", "Stand aside, or fall!"),
        evading=("My time has not come.", "Your doubt spoils your aim.", "You cannot touch me."),
        hit=("Pain changes nothing!", "I will not yield!", "A small price."),
        falling=("Others will follow me!", "Forgive me. I was not enough."),
    ),
)


def with_voice(unit: Unit, rng: Random) -> Unit:
    """Return the unit with lines of one temperament: two for attacking, and one for each other occasion."""
    voice = rng.choice(_VOICES)
    lines = (
        *(PilotLine(when="attacking", text=text) for text in rng.sample(voice.attacking, 2)),
        PilotLine(when="evading", text=rng.choice(voice.evading)),
        PilotLine(when="hit", text=rng.choice(voice.hit)),
        PilotLine(when="falling", text=rng.choice(voice.falling)),
    )
    return (unit[0].but(lines=lines), *unit[1:])


def _called(weapons: Sequence[str], index: int) -> str:
    """Return the name by which lines know a weapon. One that is being retyped may pass through none, or another's."""
    name = weapons[index]
    return name[:200] if name and weapons.count(name) == 1 else f"Weapon {index + 1}"


def following_weapons(sheet: Sheet, before: Sequence[str], after: Sequence[str]) -> Sheet:
    """Return the sheet with its lines under a weapon's new name, if the two lists of names differ in just one."""
    changed = [index for index, (old, new) in enumerate(zip(before, after, strict=False)) if old != new]
    if len(before) != len(after) or len(changed) != 1:
        return sheet
    old, new = _called(before, changed[0]), _called(after, changed[0])
    return sheet.but(lines=tuple(each.but(weapon=new) if each.weapon == old else each for each in sheet.lines))
