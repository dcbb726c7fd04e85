"""Simulated Iwaku duels, for measuring builds and tactics against each other."""

from difflib import SequenceMatcher
from random import Random

from robocompanion.analysis.simulation.matchup import Matchup
from robocompanion.analysis.simulation.simulator import Simulator
from robocompanion.analysis.squads import squad
from robocompanion.core.rules.events import Kind
from robocompanion.core.rules.roster import entrant
from robocompanion.systems.iwaku.game import GAME

RULES = GAME.rules()
# The event that shows each concept doing what it is for.
SIGNATURES = {
    "Real robot": {"kind": Kind.ATTACK, "function": "Beam Rifle"},
    "Super robot": {"kind": Kind.ATTACK, "function": "Valiant Breaker"},
    "Sniper": {"kind": Kind.ATTACK, "function": "Rail Rifle"},
    "Singer": {"kind": Kind.HIT, "function": "Anthem"},
    "Medic": {"kind": Kind.AID, "function": "Repair Drones"},
    "Guardian": {"kind": Kind.STEP_IN},
    "Transformer": {"kind": Kind.ATTACK, "function": "Star Lance"},
    "Duelist": {"kind": Kind.ATTACK, "how": "first"},
    "Artillery": {"kind": Kind.ATTACK, "function": "Missile Storm"},
    "Prodigy": {"kind": Kind.POWER},
}


def matchup(first, second, tactics=("default", "default"), rules=RULES):
    return Matchup(
        "iwaku", [entrant(unit, side) for side, units in enumerate((first, second)) for unit in units], rules, tactics
    )


def share_won(pairs, tactics=("default", "default"), battles=1, rules=RULES):
    """By the first of each pair, from both sides of the table."""
    won = 0
    for ours, theirs in pairs:
        won += Simulator(1).run(matchup(ours, theirs, tactics, rules), battles, 1).winners[0]
        won += Simulator(1).run(matchup(theirs, ours, tactics[::-1], rules), battles, 1).winners[1]
    return won / (2 * battles * len(pairs))


def made(role, points, seed=0, build="ordinary"):
    return GAME.generator.building(build).generate(role, points, Random(seed), RULES)


def shows_its_signature(concept, unit, fight):
    (actor,) = (each.id for each in fight.battle.units if each.name == unit[0].name)
    marks = SIGNATURES[concept] | {"actor": actor}
    return any(all(getattr(event, field) == value for field, value in marks.items()) for event in fight.log())


def different_builds(role, points, count=50, build="ordinary", rules=RULES):
    """How many units differ in what they roll and can do. Names and morale gains do not count."""

    def shape(pilot, mecha):
        places = {each.name: place for place, each in enumerate(mecha.functions)}
        traits = sorted((each.score, each.use or "", [places[link] for link in each.links]) for each in pilot.traits)
        functions = [
            (each.kind, each.rank, sorted(each.add_ons.items()), each.requires.short) for each in mecha.functions
        ]
        return repr(
            (pilot.skills, traits, sorted(pilot.seishin), pilot.seishin_points, mecha.armor, mecha.energy, functions)
        )

    return len({shape(*unit) for _, unit in squad(GAME, role, points, count, 1, rules, build)})


def changed_lines(before, after):
    old, new = (
        [line for sheet in unit for line in GAME.stat_block.write(sheet.but(budget=None)).splitlines()]
        for unit in (before, after)
    )
    changes = SequenceMatcher(None, old, new).get_opcodes()
    return sum(max(a_end - a, b_end - b) for verb, a, a_end, b, b_end in changes if verb != "equal")
