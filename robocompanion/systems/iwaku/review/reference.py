"""The rules of the current edition in brief, in our own words."""

from robocompanion.core.sheets.sheet import Row, Section, topic
from robocompanion.systems.iwaku.sheets.kinds import ADD_ONS, KINDS
from robocompanion.systems.iwaku.sheets.models import FunctionKind
from robocompanion.systems.iwaku.sheets.seishin import SEISHIN

_FUNCTIONS = (
    FunctionKind.OFFENSE,
    FunctionKind.DEFENSE,
    FunctionKind.ENERGY_ATTACK,
    FunctionKind.MORALE,
    FunctionKind.TRANSFORM,
)

# The same in both editions:
TURN = {
    "Phases": "Each side has a phase. In it, each unit may use seishin, then makes one move or passes.",
    "Requirements": "MOR is morale to have. EN and ARM are paid at each use, but never the last armor.",
    "The end": "A side is out once all its units are destroyed, fled (morale −5) or surrendered.",
}
MORALE = topic(
    "Morale",
    {
        "+1 each time": "A new turn; every third kill or assist, attack suffered, or repair received.",
        "+1 once": "Armor falls to a quarter, or to 1.",
    },
)
SEISHIN_LIST = Section("Seishin", tuple(Row(each.name, f"{each.cost} SP", each.about) for each in SEISHIN.values()))

REFERENCE = (
    topic(
        "A turn",
        {"Rolls": "Roll as many d6 as the skill, plus traits. Each die at or under the function’s rank succeeds."}
        | TURN,
    ),
    topic(
        "An exchange",
        {
            "1. Declare": "Name the function and targets. A defender with Counterstrike may strike first.",
            "2. Attack": "The defender sees the roll, then picks a counterattack or Total Defense.",
            "3. Defend": "Total Defense gives one more die, or 1 less damage. An ally may step in to defend.",
            "4. Strike back": "The defender counterattacks if it chose to and still can. If not, an ally may.",
        },
    ),
    topic(
        "Damage",
        {
            "Hit": "More successes than the defense do 1 damage. Double is one critical and triple two, for 1 each.",
            "Then": "Soul or Hot Blood; Reduce Damage and Total Defense; Iron Wall; Invincibility.",
        },
    ),
    MORALE,
    topic(
        "Functions",
        {kind.title(): KINDS[kind].about for kind in _FUNCTIONS}
        | {"Repair, Restore": "Roll Repair. Each success gives back 1 armor, or 1 energy."},
    ),
    topic("Add-ons", {str(add_on): rule.about for add_on, rule in ADD_ONS.items()}),
    SEISHIN_LIST,
)
