"""The characters that a player can start from."""

from functools import partial
from typing import NamedTuple

from robocompanion.core.sheets.generator import Concept
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Unit
from robocompanion.systems.robomeck.generator.fitting import fit, level_at
from robocompanion.systems.robomeck.review.threat import dice_ratio
from robocompanion.systems.robomeck.sheets.models import CIRCLES, Mecka, Mode, Pilot, Relationship, Skill, Weapon

_HIT_ROLL = 5  # The mean of a d8 that counts as at least 4.


class _Character(NamedTuple):
    title: str
    about: str
    pilot: Pilot
    mecka: Mecka  # Of typical threat.
    how_to_play: tuple[str, str, str]


def _knows(*people: tuple[str, str, str]) -> tuple[Relationship, ...]:
    """Make a character's first relationships, one in each circle, from a name, a nature and a goal."""
    return tuple(
        Relationship(name=name, circle=circle, nature=nature, goal=goal)
        for circle, (name, nature, goal) in zip(CIRCLES, people, strict=True)
    )


_JET = Mode(name="Jet", mac=13, speed="Fast", air=True, arms="no arms")
_CHARACTERS = (
    _Character(
        "Variable fighter",
        "A jet that turns into a soldier",
        Pilot(
            name="Remy Castellan",
            dexterity=16,
            wisdom=12,
            charisma=13,
            trained=("Acrobatics", "Detection"),
            relationships=_knows(
                ("The flight leader", "mentor", "Be trusted to lead a sortie"),
                ("A bridge officer", "constant quarrel", "Win one argument, or a date"),
                ("A rising singer", "old flame", "Be there for one concert"),
            ),
        ),
        Mecka(
            name="Peregrine",
            sensors="Long",
            melee="2d6",
            modes=(_JET, Mode(name="Soldier")),
            weapons=(
                Weapon(name="Gun Pod", damage="3d6"),
                Weapon(
                    name="Wing Missiles",
                    damage="3d4",
                    range="Long",
                    missile="Medium",
                    volley=2,
                    ammunition=4,
                    mode="Jet",
                ),
            ),
        ),
        (
            "Open as a jet: it fires before anything on the ground, and its missiles reach Long range.",
            "Change to Soldier, for free, when you need hands to grab or grapple.",
            "Keep one Fortune Point for the hit that would bring you down.",
        ),
    ),
    _Character(
        "Brawler",
        "Runs in, and fights hand to hand",
        Pilot(
            name="Dagny Holt",
            strength=16,
            constitution=13,
            wisdom=9,
            charisma=11,
            trained=("Climb",),
            relationships=_knows(
                ("The squad’s best shot", "rival", "End one battle with the higher tally"),
                ("The chief mechanic", "long-suffering friend", "Bring the mecka home in one piece"),
                ("Her father", "retired boxer", "Reopen his gym"),
            ),
        ),
        Mecka(
            name="Haymaker",
            strength=4,
            melee="3d8",
            modes=(Mode(name="Soldier", speed="Fast"),),
            weapons=(Weapon(name="Scatter Gun", range="Short"),),
        ),
        (
            "Close in every turn. You can still fire on the way.",
            "At Close range, Strike. Or grapple, so that your friends can shoot at point blank.",
            "You cannot reach a flier, so leave those to the others.",
        ),
    ),
    _Character(
        "Sniper",
        "One long gun, and a steady hand",
        Pilot(
            name="Isaura Venn",
            strength=9,
            dexterity=18,
            wisdom=14,
            trained=("Stealth", "Detection"),
            relationships=_knows(
                ("The newest recruit", "pupil", "Keep him alive until he learns"),
                ("An enemy ace", "unfinished duel", "Find out why she missed"),
                ("Her twin", "war protester", "Get an answer to one letter"),
            ),
        ),
        Mecka(
            name="Egret",
            sensors="Long",
            modes=(Mode(name="Walker", mac=10, arms="arms"),),
            weapons=(Weapon(name="Long Rifle", damage="3d6", range="Long"),),
        ),
        (
            "Fire from Long range. The longest shot goes first, and one from beyond their radar wins a free round.",
            "Take partial cover, so that only a called shot can hit you.",
            "Against a tough craft, call a shot on its cockpit.",
        ),
    ),
    _Character(
        "Missile gunner",
        "Volleys at several enemies at once",
        Pilot(
            name="Tobias Nkemelu",
            constitution=13,
            intelligence=16,
            wisdom=12,
            skills=(Skill(name="Demolitions"),),
            relationships=_knows(
                ("The squad’s scout", "best friend", "Never again fire too close"),
                ("The quartermaster", "creditor", "Account for all those missiles"),
                ("His daughter", "six years old", "Be home for her birthday"),
            ),
        ),
        Mecka(
            name="Calliope",
            sensors="Long",
            modes=(Mode(name="Walker", speed="Slow", arms="weapon arms"),),
            weapons=(
                Weapon(name="Missile Racks", damage="3d6", range="Long", missile="Heavy", volley=3, ammunition=9),
                Weapon(name="Machine Guns", damage="2d6"),
            ),
        ),
        (
            "Spread each salvo: the first missile at each target rolls full damage, and the others add only 3.",
            "At Close range half of the blast comes back, so use the machine guns there.",
            "You have three full salvos. Spend them while there are many targets.",
        ),
    ),
    _Character(
        "Eye in the sky",
        "Radar for the squad, and its medic",
        Pilot(
            name="Mei Sorensen",
            strength=9,
            intelligence=16,
            wisdom=15,
            charisma=11,
            medicine="medic-trained",
            trained=("Detection", "Find"),
            relationships=_knows(
                ("The squad’s hothead", "frequent patient", "Make him listen to one warning"),
                ("An intelligence officer", "keeper of secrets", "Learn what the strange signal says"),
                ("A refugee doctor", "teacher", "Get supplies to his clinic"),
            ),
        ),
        Mecka(
            name="Barn Owl",
            sensors="Very Long",
            radar_support=True,
            modes=(_JET,),
            weapons=(Weapon(name="Turret Laser", damage="2d8"),),
        ),
        (
            "Stay alive. While you fly, the whole squad shares your radar, and can fire at Long range.",
            "Make the squad’s Detection checks against ambushes.",
            "After the battle, treat the wounded and stabilize the dying.",
        ),
    ),
    _Character(
        "Heartthrob",
        "A fast flier who wins people over",
        Pilot(
            name="Lucan Amadi",
            dexterity=15,
            constitution=9,
            wisdom=12,
            charisma=18,
            trained=("Acrobatics",),
            relationships=_knows(
                ("His wingmate", "unimpressed", "Be taken seriously"),
                ("An enemy pilot", "voice on the radio", "Talk her into changing sides"),
                ("A reporter", "too curious", "Keep one secret out of the news"),
            ),
        ),
        Mecka(
            name="Encore",
            sensors="Long",
            modes=(_JET.but(speed="Very Fast"),),
            weapons=(
                Weapon(name="Nose Laser", damage="2d6"),
                Weapon(name="Dart Rack", damage="2d6", missile="Mini", volley=2, ammunition=4),
            ),
        ),
        (
            "Make the squad’s Appeals. Pure Charisma is your best, and no Fortune Point can help with one.",
            "Work at your relationships: each step earns 1 to 3 XP.",
            "In battle you are the fastest, so shoot first, and flee when it goes badly.",
        ),
    ),
)


def _make(character: _Character, rules: Rules, points: int) -> Unit:
    level = level_at(points)
    fortune = 1 if level == 1 else 2
    pilot = character.pilot.but(level=level, hit_rolls=(_HIT_ROLL,) * (level - 1), fortune=fortune)
    return pilot, fit(pilot, character.mecka, points, rules, ratio=dice_ratio(points), usual_mhp=points)


def concepts(rules: Rules) -> list[Concept]:
    return [Concept(each.title, each.about, each.how_to_play, partial(_make, each, rules)) for each in _CHARACTERS]
