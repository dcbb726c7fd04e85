"""Small Iwaku sheets, and a battle to play them in with scripted dice."""

from robocompanion.core.rules import engine
from robocompanion.core.rules.roster import entrant
from robocompanion.systems.iwaku.game import GAME
from robocompanion.systems.iwaku.sheets.models import (
    Function,
    FunctionKind,
    Mecha,
    MoraleGain,
    Pilot,
    Requirements,
    Trait,
)
from tests.support.script import Script

CLASSIC = {"edition": "classic"}
TOTAL, BRACE, COUNTER = "Total Defense: extra die", "Total Defense: 1 less damage", "Counterattack with Gun"
DEFEND = "Defend"  # Offered where Total Defense would change nothing.


def fn(kind, name, rank=3, *add_ons, mor=0, en=0, arm=0, **fields):
    """An add-on that is named twice is bought twice."""
    requires = Requirements(morale=mor, energy=en, armor=arm)
    counts = {add_on: add_ons.count(add_on) for add_on in add_ons}
    return Function(**{"kind": kind, "name": name, "rank": rank, "add_ons": counts, "requires": requires} | fields)


def gun(*add_ons, **fields):
    return fn(FunctionKind.OFFENSE, "Gun", 3, *add_ons, basic=True, **fields)


def guard(*add_ons, **fields):
    return fn(FunctionKind.DEFENSE, "Guard", 3, *add_ons, basic=True, **fields)


def trait(name, score, *links, use=None, **requires):
    return Trait(name=name, score=score, links=links, use=use, requires=Requirements(**requires))


def unit(name, *functions, armor=20, energy=9, gains=(), modifications=(), **pilot):
    """It has six dice in each skill, and a Gun and a Guard unless `functions` has its own."""
    usual = [each for each in (gun(), guard()) if each.name not in {function.name for function in functions}]
    skills = {"offensive": 6, "defensive": 6, "morale": 6, "repair": 6, "seishin_points": 20}
    return (
        Pilot(name=name, morale_gains=[MoraleGain(trigger=each) for each in gains], **skills | pilot),
        Mecha(name=name, armor=armor, energy=energy, functions=(*functions, *usual), modifications=modifications),
    )


def classic_unit(name, *functions, armor=20, energy=8, modifications=(), no_passive_defense=False, **pilot):
    """It has one trait of each use, unless given its own."""
    traits = [trait("Calm", 2, use="Passive"), trait("Rage", 4, use="Attack"), trait("Nerve", 3, use="Defense")]
    stats = {"armor": armor, "energy": energy, "modifications": modifications, "no_passive_defense": no_passive_defense}
    return Pilot(name=name, **{"traits": traits, "seishin_points": 20} | pilot), Mecha(functions=functions, **stats)


def review(*sheets, rules=None):
    """The review of the last sheet."""
    return GAME.review(sheets, GAME.rules(rules))[-1]


def problems(*sheets, rules=None):
    reviews = GAME.review(sheets, GAME.rules(rules))
    return [(problem.severity, problem.message) for each in reviews for problem in each.problems]


class Arena:
    """A battle that has begun. Each side is a unit or a list of them, and each unit is an attribute by its name."""

    def __init__(self, first, second, rules=None):
        rules = GAME.rules(rules)
        sides = [side if isinstance(side, list) else [side] for side in (first, second)]
        roster = [entrant(each, side) for side in (0, 1) for each in sides[side]]
        builds = [GAME.combat.build(each, rules) for each in sides[0] + sides[1]]
        self.battle = engine.line_up(GAME.combat, roster, builds, rules, ("Party", "Enemies"))
        vars(self).update({each.name: each for each in self.battle.units})
        GAME.combat.start(self.battle, Script())

    def play(self, *steps):
        """Play whole actions until the steps are used up."""
        with Script(*steps) as table:
            while table.steps and not self.battle.over:
                assert self.battle.turn < 20, f"Nothing asks for {table.steps[0]!r}"
                engine.play_action(GAME.combat, self.battle, table)
        return table

    def next_phase(self, *steps):
        for each in self.battle.units:
            each.passed |= each.side == self.battle.phase
        with Script(*steps) as table:
            engine.play_action(GAME.combat, self.battle, table)
        return table

    def next_turn(self):
        self.next_phase()
        if self.battle.phase:
            self.next_phase()


def offered(table, question_type):
    """The options, by label, of the first such question that a script was asked."""
    options = next(options for question, options in table.asked if isinstance(question, question_type))
    return {option.label: option for option in options}
