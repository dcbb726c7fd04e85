"""The current edition's kinds of function and add-ons: what each costs, takes and does."""

from typing import NamedTuple

from robocompanion.systems.iwaku.sheets.models import AddOn, FunctionKind, Trigger
from robocompanion.systems.iwaku.sheets.seishin import STUNNED


class KindRule(NamedTuple):
    about: str
    base_costs: tuple[int, ...]  # At ranks 1 to 6. A Transform's are multiplied by its step.
    add_ons: tuple[AddOn, ...] = ()
    requirement_from: int = 7  # The first rank that needs a requirement.
    top_rank: int = 6


class AddOnRule(NamedTuple):
    about: str
    price: int = 0
    halves: int = 0  # Priced in halves of the base cost instead. Negative for a discount.
    inflicts: str = ""  # The effect that a hit leaves on its target.


ADD_ONS = {
    AddOn.ABSORB: AddOnRule("The Repair skill adds its dice to this defense.", halves=1),
    AddOn.MORALE_DEFENSE: AddOnRule("The Morale skill adds its dice to this defense.", halves=1),
    AddOn.REDUCE_DAMAGE: AddOnRule("A hit that gets past this defense does 1 less damage.", 3),
    AddOn.CRITICAL_DEFENSE: AddOnRule("A hit that gets past this defense counts one critical fewer.", 3),
    AddOn.SUPPORT_DEFENSE: AddOnRule("Can take an attack in an ally’s place, if not yet attacked this turn.", 1),
    AddOn.TOTAL_DEFENSE: AddOnRule("Cheaper, but works only in Total Defense.", halves=-1),
    AddOn.HYBRID_MORALE: AddOnRule("Also rolls the Morale skill against the same defense, for 1 morale.", halves=2),
    AddOn.HYBRID_ENERGY: AddOnRule("A hit also takes 1 energy.", halves=1),
    AddOn.MORALE_AIDED: AddOnRule("The Morale skill adds its dice to this attack.", halves=1),
    AddOn.COUNTERSTRIKE: AddOnRule("As a counterattack, it can strike before the attacker does.", 2),
    AddOn.MULTI_TARGET: AddOnRule(
        "One more target for the same roll. Only the first can counterattack. The rest may use a Support Attack.", 3
    ),
    AddOn.LONG_RANGED: AddOnRule("Only a Long-Ranged function can counterattack it.", 5),
    AddOn.STUN: AddOnRule(
        "A target that is hit can only roll plain defenses for the rest of the turn.", 4, inflicts=STUNNED
    ),
    AddOn.INCREASED_DAMAGE: AddOnRule("A hit does 1 more damage.", 3),
    AddOn.IMPROVED_CRITICAL: AddOnRule("Each critical does 1 more damage.", 2),
    AddOn.SUPPORT_ATTACK: AddOnRule("Can strike back for an ally that does not, using this turn’s move.", 1),
    AddOn.DRAIN: AddOnRule("A hit on a target that has energy gives the attacker 1.", 2),
}

_USUAL = (1, 2, 3, 4, 6, 8)
_MORALE = (3, 6, 9, 12, 16, 20)
_SELF, _OTHERS, _BOTH = (1, 2, 3, 4, 6, 9), (2, 4, 6, 8, 11, 15), (3, 6, 9, 12, 16, 21)
_LOWERS = "Beating an enemy’s defense takes 1 morale, or 2 with double its successes."
_RAISES = "More successes than an ally has morale give it 1, or 2 if every die succeeds."

KINDS = {
    FunctionKind.OFFENSE: KindRule(
        "Rolls Offensive. Beating the defense does 1 damage, 2 with double its successes and 3 with triple.",
        _USUAL,
        (
            AddOn.INCREASED_DAMAGE,
            AddOn.IMPROVED_CRITICAL,
            AddOn.MULTI_TARGET,
            AddOn.LONG_RANGED,
            AddOn.COUNTERSTRIKE,
            AddOn.STUN,
            AddOn.SUPPORT_ATTACK,
            AddOn.MORALE_AIDED,
            AddOn.HYBRID_MORALE,
            AddOn.HYBRID_ENERGY,
        ),
        5,
    ),
    FunctionKind.DEFENSE: KindRule(
        "Rolls Defensive. Matching the attack’s successes stops it.",
        _USUAL,
        (
            AddOn.REDUCE_DAMAGE,
            AddOn.CRITICAL_DEFENSE,
            AddOn.SUPPORT_DEFENSE,
            AddOn.ABSORB,
            AddOn.MORALE_DEFENSE,
            AddOn.TOTAL_DEFENSE,
        ),
        5,
    ),
    FunctionKind.ENERGY_ATTACK: KindRule(
        "Rolls Offensive, and does its damage to energy instead of armor.",
        (2, 3, 4, 5, 7, 9),
        (AddOn.MULTI_TARGET, AddOn.DRAIN, AddOn.LONG_RANGED, AddOn.COUNTERSTRIKE, AddOn.SUPPORT_ATTACK),
        5,
    ),
    FunctionKind.MORALE: KindRule(f"Rolls Morale. {_LOWERS} {_RAISES}", _MORALE, (AddOn.LONG_RANGED,), 4),
    FunctionKind.MORALE_ATTACK: KindRule(
        f"Rolls Morale. {_LOWERS}", _MORALE, (AddOn.MULTI_TARGET, AddOn.LONG_RANGED), 4
    ),
    FunctionKind.MORALE_RAISE: KindRule(
        f"Rolls Morale. {_RAISES}", _MORALE, (AddOn.MULTI_TARGET, AddOn.LONG_RANGED), 4
    ),
    FunctionKind.REPAIR_SELF: KindRule("Rolls Repair. Each success gives this mecha 1 armor.", _SELF),
    FunctionKind.REPAIR_OTHERS: KindRule("Rolls Repair. Each success gives an ally 1 armor.", _OTHERS),
    FunctionKind.REPAIR_BOTH: KindRule("Rolls Repair. Each success gives this mecha or an ally 1 armor.", _BOTH),
    FunctionKind.RESTORE_SELF: KindRule("Rolls Repair. Each success gives this mecha 1 energy.", _SELF),
    FunctionKind.RESTORE_OTHERS: KindRule("Rolls Repair. Each success gives an ally 1 energy.", _OTHERS),
    FunctionKind.RESTORE_BOTH: KindRule("Rolls Repair. Each success gives this mecha or an ally 1 energy.", _BOTH),
    FunctionKind.TRANSFORM: KindRule(
        "Rolls one die plus one linked trait. Enough successes unlock functions that cost nothing themselves.",
        _USUAL,
    ),
}

REPAIRS = (FunctionKind.REPAIR_SELF, FunctionKind.REPAIR_OTHERS, FunctionKind.REPAIR_BOTH)
RESTORES = (FunctionKind.RESTORE_SELF, FunctionKind.RESTORE_OTHERS, FunctionKind.RESTORE_BOTH)

EACH_ROLL = {
    "Rolls": "Each die at or under the rank succeeds.",
    "Total Defense": "Give up the counterattack for one more die, or for 1 less damage.",
}

SKILL_TEXTS = {
    "defensive": "Dice for every defense.",
    "offensive": "Dice for Offense and Energy Attack functions.",
    "morale": "Dice for functions that lower or raise morale.",
    "repair": "Dice for functions that repair armor or restore energy.",
}

GAIN_TEXTS = {
    Trigger.BATTLE_START: "When the unit takes the field.",
    Trigger.ALLY_DESTROYED: "Whenever an ally is destroyed.",
    Trigger.TAKING_DAMAGE: "Whenever an attack takes armor from the unit.",
    Trigger.ENEMY_DESTROYED: "Whenever an enemy is destroyed.",
    Trigger.AVOIDING_DAMAGE: "Whenever an attack on the unit misses.",
    Trigger.REPAIRING: "Whenever its Repair or Restore gives something back.",
}
