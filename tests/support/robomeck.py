"""A Robomeck battle, set up for scripted tests."""

from robocompanion.core.rules import engine
from robocompanion.core.rules.roster import entrant
from robocompanion.systems.robomeck.game import GAME
from robocompanion.systems.robomeck.questions.turn import Target, Turn
from robocompanion.systems.robomeck.sheets.models import BANDS, Mecka, Mode, Pilot, Weapon
from tests.support.script import Script

GUN = Weapon(name="Gun", damage="2d6")


def missiles(size="Medium", **fields):
    return Weapon(**{"name": "Missiles", "damage": "2d8", "missile": size, "ammunition": 8} | fields)


def unit(name, *weapons, pilot=None, mode=None, **mecka):
    """Unless told otherwise, a common NPC with attack +3, MAC 14 and 30 MHP."""
    flier = Pilot(**{"name": name, "role": "common NPC"} | (pilot or {}))
    return flier, Mecka(**{"weapons": weapons or (GUN,), "modes": (Mode(**(mode or {})),)} | mecka)


def hero(name="A", *weapons, pilot=None, **mecka):
    return unit(name, *weapons, pilot={"role": "character"} | (pilot or {}), **mecka)


def on_foot(name, **pilot):
    return (Pilot(name=name, **pilot),)


class Field:
    """With a `band`, the battle is past its opening and units act in the order given. Without, it has just begun."""

    def __init__(self, party, enemies=(), band="Medium", rules=None):
        rules = GAME.rules(rules)
        roster = [entrant(each, side) for side, units in enumerate((party, enemies)) for each in units]
        builds = [GAME.combat.build(each, rules) for each in (*party, *enemies)]
        battle = self.battle = engine.line_up(GAME.combat, roster, builds, rules, ("Party", "Enemies"))
        self.units = battle.units
        GAME.combat.start(battle, Script())
        if band:
            battle.opening, battle.opened = BANDS.index(band), True
            self.next_round()

    def next_round(self, *order):
        self.battle.set_order(list(order) or self.units)
        self.battle.ordered = self.battle.turn
        for each in self.units:
            each.actions = 1

    def play(self, *steps):
        """Perform actions until the script is used up, and at least one."""
        with Script(*steps) as table:
            for _ in range(len(steps) + 3):
                engine.play_action(GAME.combat, self.battle, table)
                if not table.steps:
                    break
        return table

    def check(self, name, *steps, who=0):
        with Script(*steps) as table:
            next(check for check in GAME.combat.checks if check.name == name).run(self.battle, self.units[who], table)
        return table

    def option(self, label):
        return next(each for each in Turn(self.battle.up(), self.battle).options() if each.label == label)

    def labels(self):
        return [each.label for each in Turn(self.battle.up(), self.battle).options()]

    def aiming(self, label):
        return Target(self.battle.up(), self.battle, self.option(label).value)

    def band(self, first=0, second=-1):
        return BANDS[self.battle.band(self.units[first], self.units[second])]

    @property
    def order(self):
        return "".join(self.units[index].name for index in self.battle.order)

    def tags(self, index):
        return [tag.label for tag in GAME.combat.card(self.battle, self.units[index]).tags]
