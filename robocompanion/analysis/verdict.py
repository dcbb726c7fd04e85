"""How hard an encounter is, in a referee's words."""

from typing import NamedTuple

from robocompanion.analysis.simulation.matchup import Matchup
from robocompanion.analysis.simulation.report import Report
from robocompanion.core.words import percent
from robocompanion.fight.mission.problems import left_out


class Difficulty(NamedTuple):
    chance: float  # A casual party's chance to win.
    tolerance: float  # How far from that chance the balancer may land.
    least: float  # The lowest chance that still goes by this name.


DIFFICULTIES = {
    "easy": Difficulty(chance=0.99, tolerance=0.01, least=0.975),
    "fair": Difficulty(chance=0.95, tolerance=0.04, least=0.88),
    "hard": Difficulty(chance=0.80, tolerance=0.07, least=0.66),
    "deadly": Difficulty(chance=0.50, tolerance=0.09, least=0.25),
}
HARDLY_ANYONE = 0.3  # The most units that an easy fight costs the party, on average.


def difficulty(report: Report) -> str:
    """Return one of DIFFICULTIES, or "hopeless". A fight that is surely won but costs units is fair, not easy."""
    for name, each in DIFFICULTIES.items():
        if report.win_chance >= each.least and (name != "easy" or report.mean_lost <= HARDLY_ANYONE):
            return name
    return "hopeless"


def loss_words(matchup: Matchup, report: Report) -> str:
    """Say what the fight costs the first side, and who is most at risk."""
    party = [place for place, unit in enumerate(matchup.roster) if unit.side == 0]
    if report.mean_lost < 0.05:
        return "Hardly anyone falls."
    place = min(party, key=report.survived.__getitem__)
    falls = percent(1 - report.of_unit(place).survives)
    if len(party) == 1:
        return f"{matchup.roster[place].name} falls in {falls} of battles."
    return (
        f"{report.mean_lost:.1f} of {len(party)} fall on average. Most at risk: {matchup.roster[place].name}, {falls}."
    )


def length_words(matchup: Matchup, report: Report) -> str:
    """Say how long the middle eight in ten of the battles run."""
    turns = sorted(report.lengths.elements())
    short, long = turns[len(turns) // 10], turns[-1 - len(turns) // 10]
    noun = matchup.game.combat.battle_type.turn_name.lower() + "s" * (long != 1)
    return f"It runs {short} {noun}." if short == long else f"It runs {short} to {long} {noun}."


def left_out_words(matchup: Matchup) -> str:
    """Say what of the mission the simulation cannot play, if anything."""
    things = left_out(matchup.direct(matchup.line_up()))
    return f"Left out of the simulation: {'; '.join(things)}." if things else ""
