"""The classic edition's Example of Combat: its two units, and what the table says and rolls."""

from robocompanion.core.rules.roster import entrant
from robocompanion.fight.play.history import Setup
from robocompanion.systems.iwaku.sheets.models import FunctionKind, Mecha, MoraleGain, Pilot, Trigger
from tests.support.iwaku_rules import fn, trait

PAOROU = (
    Pilot(
        name="Paorou",
        traits=(
            trait("Daydreaming", 2, use="Passive"),
            trait("Posing", 5, use="Attack"),
            trait("Angry", 3, use="Attack"),
        ),
        morale_gains=(MoraleGain(trigger=Trigger.TAKING_DAMAGE),),
    ),
    Mecha(
        name="BIG-THING-01",
        armor=3,
        energy=2,
        functions=(
            fn(FunctionKind.PASSIVE_DEFENSE, "Deflector armor", 2),
            fn(FunctionKind.ASSAULT, "Punch", 2),
            fn(FunctionKind.ASSAULT, "Really Strong Punch", 4, mor=1),
        ),
    ),
)
DERPMAN = (
    Pilot(
        name="Derpman",
        traits=(
            trait("Harp-playing", 1, use="Passive"),
            trait("Darting", 4, use="Defense"),
            trait("Nose", 2, use="Attack"),
        ),
        morale_gains=(MoraleGain(trigger=Trigger.BATTLE_START, amount=3),),
    ),
    Mecha(
        name="D3RPS",
        armor=3,
        energy=5,
        functions=(
            fn(FunctionKind.PASSIVE_DEFENSE, "Flyin’", 1),
            fn(FunctionKind.DEFENSE, "Flyin’ faster", 4, en=1),
            fn(FunctionKind.ASSAULT, "Shootan’", 4, mor=2),
        ),
    ),
)
SETUP = Setup(
    game="iwaku",
    name="Example of Combat",
    rules={"edition": "classic", "morale-each-turn": "no"},
    seed=1,
    roster=(entrant(PAOROU, 0), entrant(DERPMAN, 1)),
)

# With real dice on both sides. A string is the label to pick, and a number answers the open request:
# the dice granted, then the successes of the pilot pool, then those of the mecha pool.
INPUTS = (
    *("Ask each roll", "Lead with Angry", "Punch", 10, 4, 2),
    *("Ask each roll", "Total Defense", 10, 4, 3),
    *("Shootan’", 4, 2, 2),
    *("Lead with Posing", "Second trait rolls", "Counterattack with Punch", 4, 1, 0),
    *(8, 5, 3),
    *(6, 0, 0),
    *("Lead with Angry", "Second trait rolls", "Really Strong Punch", 12, 4, 4),
    *("Total Defense", 12, 4, 4),
)
