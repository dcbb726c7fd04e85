"""Working a unit's sheets out into its build."""

from dataclasses import replace

from robocompanion.core.dice.pools import MAX_POOL
from robocompanion.core.errors import UserError
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Unit
from robocompanion.core.sums import Part
from robocompanion.systems.iwaku.battle import classic
from robocompanion.systems.iwaku.battle.build import USUAL_GRANT, Build, Pool, UsableFunction, Use
from robocompanion.systems.iwaku.battle.damage import AttackModifiers, DefenseModifiers
from robocompanion.systems.iwaku.sheets import costs
from robocompanion.systems.iwaku.sheets.editions import CLASSIC, CURRENT, Edition, edition
from robocompanion.systems.iwaku.sheets.kinds import REPAIRS, RESTORES
from robocompanion.systems.iwaku.sheets.models import AddOn, Crew, Function, FunctionKind, Mecha, Pilot, pilot_and_mecha
from robocompanion.systems.iwaku.sheets.seishin import SEISHIN, GaugeName

# Each way to use a kind of function, with the gauge that it works on.
_USES: dict[FunctionKind, list[tuple[Use, GaugeName]]] = {
    FunctionKind.OFFENSE: [(Use.ATTACK, "armor")],
    FunctionKind.DEFENSE: [(Use.DEFENSE, "armor")],
    FunctionKind.ENERGY_ATTACK: [(Use.ATTACK, "energy")],
    FunctionKind.MORALE: [(Use.ATTACK, "morale"), (Use.RAISE, "morale")],
    FunctionKind.MORALE_ATTACK: [(Use.ATTACK, "morale")],
    FunctionKind.MORALE_RAISE: [(Use.RAISE, "morale")],
    FunctionKind.TRANSFORM: [(Use.TRANSFORM, "armor"), (Use.REVERT, "armor")],
    **{kind: [(Use.MEND, "armor")] for kind in REPAIRS},
    **{kind: [(Use.MEND, "energy")] for kind in RESTORES},
}


class TooManyDice(UserError):
    """A pool past the limit."""


def build(unit: Unit, rules: Rules) -> Build:
    crew, book = fighting_crew(unit), edition(rules)
    pilot, mecha = crew
    functions = _functions(crew, rules)
    moves = [each for each in functions if each.use is not Use.DEFENSE]
    defenses = [each for each in functions if each.use is Use.DEFENSE]
    counters = [each for each in functions if each.use is Use.ATTACK and not each.bare.attack_mods.on_morale]
    energy, points = book.energy.held(mecha.energy), costs.seishin_steps(rules).held(pilot.seishin_points)
    made = Build(
        edition=book,
        pilot=pilot,
        mecha=mecha,
        armor=mecha.armor,
        energy=energy,
        seishin_points=points,
        maximum={"armor": mecha.armor, "energy": energy, "seishin_points": points},
        gains={gain.trigger: pilot.morale_for(gain.trigger) for gain in pilot.morale_gains},
        seishin=[SEISHIN[name] for name in dict.fromkeys(pilot.seishin)],
        moves=moves,
        attacks=[each for each in moves if each.use is Use.ATTACK],
        aids=[each for each in moves if each.use is not Use.ATTACK],
        defenses=defenses,
        plain_defenses=[each for each in defenses if AddOn.TOTAL_DEFENSE not in each.add_ons],
        total_defenses=defenses,
        covers=[each for each in defenses if AddOn.SUPPORT_DEFENSE in each.add_ons],
        counters=counters,
        counterstrikes=[each for each in counters if AddOn.COUNTERSTRIKE in each.add_ons],
        support_attacks=[each for each in counters if AddOn.SUPPORT_ATTACK in each.add_ons],
    )
    return classic.with_passives(made) if book is CLASSIC else made


def build_if_able(pilot: Pilot | None, mecha: Mecha, rules: Rules) -> Build | None:
    """Build a unit, or return None if it cannot fight. Its review then has an error that says why."""
    try:
        return build((pilot, mecha) if pilot else (mecha,), rules)
    except UserError:
        return None


def too_many_dice(pilot: Pilot | None, mecha: Mecha, rules: Rules) -> str:
    """Return why one of this unit's pools is past the limit, or "" if none is."""
    dice = sum(each.dice for each in mecha.modifications)
    if pilot:
        dice += sum(pilot.skills.values()) + sum(trait.score for trait in pilot.traits)
    if dice > MAX_POOL - USUAL_GRANT:  # Hardly any unit comes near, and a build is slow beside this sum.
        try:
            build((pilot, mecha) if pilot else (mecha,), rules)
        except UserError as error:
            return str(error) if isinstance(error, TooManyDice) else ""
    return ""


def fighting_crew(unit: Unit) -> Crew:
    """Return a unit's pilot and mecha. A mecha alone flies on autopilot, and a pilot alone cannot fight."""
    pilot, mecha = pilot_and_mecha(unit)
    if mecha is None:
        raise UserError(f"{unit[0].name or 'This pilot'} needs a mecha to fight.")
    return Crew(pilot or Pilot(name="Autopilot"), mecha)


def is_attack(function: Function) -> bool:
    return any(use is Use.ATTACK for use, _ in _uses(function))


def _uses(function: Function) -> list[tuple[Use, GaugeName]]:
    return _USES.get(function.kind) or classic.uses(function)


def _functions(crew: Crew, rules: Rules) -> list[UsableFunction]:
    (pilot, mecha), book = crew, edition(rules)
    prices, functions = book.price_list(mecha, rules), []
    for index, function in enumerate(prices.functions):
        if function.kind not in book.kinds:
            other = CURRENT if book is CLASSIC else CLASSIC
            fault = f"{function.name} is a {other.name} edition function"
            raise UserError(f"{mecha.name}: {fault}. Change the edition or its kind.")
        for use, gauge in _uses(function):
            usable = _unpiloted(index, use, gauge, mecha=mecha, prices=prices, book=book)
            if book is CLASSIC:
                classic.add_pilot(usable, pilot)
            else:
                _add_pilot(usable, pilot, prices, rules)
            dice = max(usable.bare.dice, usable.bare.morale_dice)
            dice += sum(trait.score for trait in usable.traits if book.links_traits)
            if dice > MAX_POOL:
                who = mecha.name or pilot.name or "The unit"
                raise TooManyDice(f"{who}: {function.name} would roll {dice} dice, and the limit is {MAX_POOL}.")
            usable.traits.sort(key=lambda trait: -trait.score)
            functions.append(usable)
    return functions


def _unpiloted(
    index: int, use: Use, gauge: GaugeName, *, mecha: Mecha, prices: costs.PriceList, book: Edition
) -> UsableFunction:
    """Work out all of a function that is the mecha's, which is alike in both editions."""
    function = prices.functions[index]
    transforms, requires = function.kind is FunctionKind.TRANSFORM, function.requires
    # In an illegal build, an add-on that the function cannot take does nothing.
    add_ons = {each: count for each, count in function.add_ons.items() if each in book.kinds[function.kind].add_ons}
    modifications = () if transforms else mecha.modifications
    unlocked_by = [each for each, unlocks in prices.unlocks.items() if index in unlocks and each != index]
    removed_by = [each for each, removes in prices.removes.items() if index in removes]
    return UsableFunction(
        index=index,
        name=function.label,
        use=use,
        written=function,
        add_ons=add_ons,
        gauge=gauge,
        rank=function.rank,
        hits=range(1, function.rank + 1),
        bare=Pool(
            parts=[(each.name, each.dice) for each in modifications if each.dice and index in prices.named(each.links)],
            energy=requires.energy,
            armor=requires.armor,
            attack_mods=AttackModifiers.of(add_ons),
            defense_mods=DefenseModifiers.of(add_ons),
        ),
        traits=[],
        most_traits=1 if transforms else None,
        unlocked_by=unlocked_by,
        removed_by=removed_by,
        needs=prices.successes_needed(index),
        always_usable=not (requires.short or unlocked_by or removed_by or transforms),
        targets=1 + add_ons.get(AddOn.MULTI_TARGET, 0),
        long_ranged=AddOn.LONG_RANGED in add_ons,
        inflicts=tuple(effect for each in add_ons if (effect := book.add_ons[each].inflicts)),
    )


def _add_pilot(function: UsableFunction, pilot: Pilot, prices: costs.PriceList, rules: Rules) -> None:
    """Give a function its pilot's skills and linked traits, as the current edition does."""
    parts = [*_skill_dice(function, pilot), *function.bare.parts]
    morale_parts = [("Morale", max(1, pilot.morale))] if AddOn.HYBRID_MORALE in function.add_ons else []
    function.bare = replace(function.bare, parts=parts, morale_parts=morale_parts)
    if function.gauge == "morale":
        function.bare.attack_mods = function.bare.attack_mods._replace(on_morale=2)
    function.traits = [trait for trait in pilot.traits if function.index in prices.named(trait.links)]
    function.varies = bool(function.traits)
    function.by_faces = rules["anomalous-paradox"] == "yes" and function.use in (Use.ATTACK, Use.DEFENSE)
    function.paradox = function.by_faces and function.gauge == "armor"


def _skill_dice(function: UsableFunction, pilot: Pilot) -> list[Part]:
    use, add_ons = function.use, function.add_ons
    if use in (Use.TRANSFORM, Use.REVERT):
        return [("Transform", 1)]
    usual = "morale" if function.gauge == "morale" else "offensive"
    skills = ["defensive" if use is Use.DEFENSE else "repair" if use is Use.MEND else usual]
    skills += ["repair"] if AddOn.ABSORB in add_ons else []
    skills += ["morale"] if AddOn.MORALE_DEFENSE in add_ons or AddOn.MORALE_AIDED in add_ons else []
    return [(skill.title(), max(1, pilot.skills[skill])) for skill in skills]
