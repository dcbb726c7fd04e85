"""Whole fights for the stage to play."""

from functools import cache

from robocompanion.core.rules.roster import entrant
from robocompanion.fight.orders.overrides import TakeOut
from robocompanion.fight.play.history import Fight, Setup
from robocompanion.fight.views.stage.beats import Act
from robocompanion.files.missions import read_mission
from robocompanion.files.samples import ENEMIES, PARTY, sample_units
from robocompanion.systems import load_game
from tests.support.missions import play_until

MISSION = """
briefing = "The relay at Korrin Gap has gone quiet. Find out why, and hold the road until the convoy is through."
win = [{{ out = "enemies" }}]
lose = [{{ out = "party" }}]
waiting = ["{boss}"]
[[event]]
when = {{ turn_starts = 2 }}
then = [{{ arrive = "{boss}" }}, {{ say = "So these are the ones who have been breaking my toys.", by = "{boss}" }}]
"""


@cache
def played_out(game_id, seed):
    """The sample party against three sample enemies, of whom one may flee, and a boss who comes late."""
    game = load_game(game_id)
    *others, boss = sample_units(game, ENEMIES)
    enemies = [*(others[(seed * 3 + at) % len(others)] for at in range(3)), boss]
    roster = [entrant(unit, side) for side, units in enumerate((sample_units(game, PARTY), enemies)) for unit in units]
    mission = read_mission(MISSION.format(boss=boss[0].name), "mission.toml")
    fight = Fight(game, Setup(game=game_id, name="Test", rules={}, seed=seed, roster=roster, mission=mission))
    play_until(fight, lambda: fight.battle.turn > 1, tactics="default")
    for unit in fight.battle.standing[1][:-1][:1]:
        fight.submit(TakeOut(units=(unit.id,), how="fled"))
    play_until(fight, lambda: False, tactics="default")
    return fight


def kind_of(beat):
    """A name for how a beat looks."""
    how = beat.scene.how if beat.act is Act.ATTACK else beat.how
    several = beat.act in (Act.ATTACK, Act.HIT) and len(beat.scene.targets) > 1
    words = beat.act.name.lower(), how, ("", "critical", "overwhelming")[beat.critical], "several" * several
    return "-".join(filter(None, words))
