"""What the generator does differently in the classic edition."""

from collections.abc import Iterator

from robocompanion.core.sheets.editing import unused_name
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sums import total
from robocompanion.systems.iwaku.generator.wishes import Aspect, Pace, Track, Wish
from robocompanion.systems.iwaku.sheets import upgrades
from robocompanion.systems.iwaku.sheets.classic import (
    BASIC,
    DEFENSES,
    PASSIVE_RESTORES,
    SUPPORTS,
    trait_use,
    with_basic,
)
from robocompanion.systems.iwaku.sheets.editions import CLASSIC
from robocompanion.systems.iwaku.sheets.models import (
    AddOn,
    Crew,
    Function,
    FunctionKind,
    Mecha,
    Pilot,
    Requirements,
    Trait,
    name_key,
)

STARTERS = (Function(kind=FunctionKind.ASSAULT), BASIC)
BUY_A_DEFENSE = ("brawler", "sniper", "boss")  # Roles with no second weapon or repair do as the Akenaton does.
_FIRST_TRAITS = {"Attack": "Aggression", "Passive": "Composure", "Defense": "Reflexes"}
_PACES = {"Attack": Pace(1.1, 2, top=5), "Passive": Pace(1.4, 2, top=4), "Defense": Pace(2, 2, top=4)}
# The nearest thing to each of the current edition's kinds: a kind, and the add-on that gives it its type.
_KINDS: dict[FunctionKind, tuple[FunctionKind, tuple[AddOn, ...]]] = {
    FunctionKind.OFFENSE: (FunctionKind.ASSAULT, ()),
    FunctionKind.ENERGY_ATTACK: (FunctionKind.ASSAULT, (AddOn.ENERGY_ASSAULT,)),
    FunctionKind.MORALE_ATTACK: (FunctionKind.ASSAULT, (AddOn.MORALE_ASSAULT,)),
    FunctionKind.MORALE_RAISE: (FunctionKind.SUPPORT_OTHER, (AddOn.MORALE_RAISE,)),
    FunctionKind.REPAIR_SELF: (FunctionKind.SUPPORT_SELF, (AddOn.ARMOR_RESTORE,)),
    FunctionKind.REPAIR_OTHERS: (FunctionKind.SUPPORT_OTHER, (AddOn.ARMOR_RESTORE,)),
    FunctionKind.RESTORE_OTHERS: (FunctionKind.SUPPORT_OTHER, (AddOn.ENERGY_RESTORE,)),
}
NEAREST_ADD_ONS = {AddOn.LONG_RANGED: AddOn.STUN}  # A stunned target cannot counterattack either.


def translated(function: Function, rules: Rules) -> Function:
    """Return the nearest thing to a function of the current edition."""
    kind, types = _KINDS.get(function.kind, (function.kind, ()))
    wanted = {NEAREST_ADD_ONS.get(each, each): count for each, count in function.add_ons.items()}
    add_ons = {each: count for each, count in wanted.items() if each in CLASSIC.kinds[kind].add_ons}
    function = function.but(kind=kind, add_ons=dict.fromkeys(types, 1) | add_ons)
    # Requirements are worth twice as much here, so they are eased until they take off an honest amount.
    full_price = total(CLASSIC.function_parts(function.but(requires=Requirements()), 1, rules))
    while full_price - total(CLASSIC.function_parts(function, 1, rules)) > min(3, full_price // 2):
        old = function.requires
        eased = old.but(energy=old.energy - 1) if old.energy else old.but(morale=old.morale - 1)
        function = function.but(requires=eased)
    return function


def aspect_of(function: Function) -> Aspect:
    if function.kind in (BASIC.kind, *DEFENSES):
        return "defense"
    if AddOn.MORALE_ASSAULT in function.add_ons or AddOn.MORALE_RAISE in function.add_ons:
        return "morale"
    return "repair" if function.kind in (*SUPPORTS, *PASSIVE_RESTORES) else "offense"


def leanings(usual: dict[Aspect, float]) -> dict[Aspect, float]:
    """Adjust a style's leanings. With no skills, nothing stands in for attack or defense, and there is less to buy."""
    offense, defense = max(1, usual.get("offense", 1)), max(0.8, usual["defense"])
    return {**usual, "offense": offense, "defense": defense, "armor": 1.4 * usual.get("armor", 1)}


def first_traits(crew: Crew) -> Iterator[Wish]:
    """Yield a trait of each use that the mecha's functions roll with and the pilot lacks."""
    traits = crew.pilot.traits
    for use in sorted({trait_use(each.kind) for each in with_basic(crew.mecha)} - {each.use for each in traits}):
        trait = Trait(name=unused_name(_FIRST_TRAITS[use], (each.name for each in traits)), use=use)
        yield Wish(0, upgrades.train(trait), f"With no {use} trait, the pilot’s half of the dice is lost.")


def with_second_trait(crew: Crew, name: str, function: str) -> Crew:
    """Add a trait of the use that the function of this name rolls with, unless the pilot has two."""
    uses = [trait_use(each.kind) for each in with_basic(crew.mecha) if each.name == function]
    if not uses or sum(each.use == uses[0] for each in crew.pilot.traits) > 1:
        return crew
    return crew.with_pilot(traits=(*crew.pilot.traits, Trait(name=name, use=uses[0])))


def trait_tracks(pilot: Pilot) -> Iterator[Track]:
    """Yield tracks for the best trait of each use, since no other is rolled against."""
    leads = {each.use: each for each in sorted(pilot.traits, key=lambda each: (each.score, -pilot.traits.index(each)))}
    for use, trait in leads.items():
        if use:
            up, down, why = upgrades.train(trait), upgrades.train(trait, -1), "More of the pilot’s dice succeed."
            yield Track("offense" if use == "Attack" else "defense", trait.score, _PACES[use], up, down, why=why)


def rolls_with(function: Function, track: Track) -> bool:
    """Say whether a track is that of the trait that leads this function's pilot pool."""
    return track.pace is _PACES[trait_use(function.kind)]


def is_needed(trait: Trait, pilot: Pilot) -> bool:
    """Say whether a pilot pool would be lost, or roll worse, without this trait."""
    others = (each for each in pilot.traits if each is not trait and each.use == trait.use)
    return bool(trait.use) and all(each.score < trait.score for each in others)


def without_idle_traits(crew: Crew) -> Crew:
    """Drop each Attack or Defense trait that no function rolls with."""
    uses = {None, "Passive", *(trait_use(each.kind) for each in crew.mecha.functions)}
    return crew.with_pilot(traits=tuple(each for each in crew.pilot.traits if each.use in uses))


def with_defenses_for_traits(crew: Crew, former: Mecha) -> Crew:
    """Bring over the former mecha's Defenses if a Defense trait has none, since only some roles buy one."""
    functions = crew.mecha.functions
    if "Defense" not in {each.use for each in crew.pilot.traits} - {trait_use(each.kind) for each in functions}:
        return crew
    return crew.with_mecha(functions=(*functions, *(each for each in former.functions if each.kind in DEFENSES)))


def ready_assaults(mecha: Mecha) -> list[Function]:
    """List the Assaults that a mecha has from the start. It has no Basic Offense, so it must keep one."""
    locked = {name_key(name) for each in mecha.functions for name in each.unlocks}
    return [each for each in mecha.functions if each.kind is FunctionKind.ASSAULT and name_key(each.name) not in locked]
