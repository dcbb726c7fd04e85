"""A whole enemy force, made for a party: drafted in a shape, named in one style, then balanced."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil
from random import Random
from typing import NamedTuple

from robocompanion.analysis.balancer import MOST_ENEMIES, Balancer, Proposal, Squad, entrants
from robocompanion.analysis.simulation.matchup import Matchup
from robocompanion.analysis.simulation.simulator import Simulator
from robocompanion.analysis.verdict import DIFFICULTIES
from robocompanion.core.errors import UserError
from robocompanion.core.game import Game
from robocompanion.core.progress import Progress, unwatched
from robocompanion.core.rules.questions import CASUAL
from robocompanion.core.rules.roster import SIDES, entrant
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Sheet, Unit
from robocompanion.core.sheets.voices import with_voice
from robocompanion.fight.mission.model import NO_MISSION, Mission
from robocompanion.looks.choosing import in_uniform, look_of, repainted
from robocompanion.looks.palettes import SCHEMES

# A first guess at how strong a force is for each difficulty, beside one that the party beats half the time.
_STRENGTH = {"easy": 0.62, "fair": 0.78, "hard": 0.88, "deadly": 1.0}
_BANNERS = ("Ashen", "Cinder", "Crimson", "Frost", "Gilded", "Hollow", "Iron", "Onyx", "Pale", "Storm", "Umber", "Void")
_SURNAMES = ("Draken", "Ferro", "Kessler", "Morvain", "Orlov", "Quill", "Rask", "Sarn", "Thorne", "Vesper")


class Theme(NamedTuple):
    """What a force calls its pilots and machines: its leader's first, then those of two lower ranks."""

    pilots: tuple[str, str, str]
    machines: tuple[str, str, str]


_THEMES = (
    Theme(("Marshal", "Trooper", "Lancer"), ("Roc", "Shrike", "Kestrel")),
    Theme(("Huntmaster", "Beater", "Stalker"), ("Direwolf", "Jackal", "Mastiff")),
    Theme(("Commodore", "Deckhand", "Corsair"), ("Leviathan", "Remora", "Barracuda")),
    Theme(("Prelate", "Acolyte", "Zealot"), ("Cathedral", "Candle", "Censer")),
    Theme(("Overseer", "Worker", "Soldier"), ("Monarch", "Locust", "Hornet")),
    Theme(("Regent", "Squire", "Knight"), ("Crown", "Pawn", "Rook")),
)


@dataclass(frozen=True, slots=True)
class Drafter:
    """Makes the first draft of a force."""

    game: Game
    rules: Rules
    party: Sequence[Unit]
    strength: float
    banner: str
    theme: Theme
    colors: int  # The seed of the force's uniform.
    rng: Random

    @property
    def usual(self) -> float:
        """The points of an enemy of which the party can face one each."""
        return (
            self.strength * sum(self.game.generator.points(each, self.rules) for each in self.party) / len(self.party)
        )

    def squad(self, role: str, rank: int, points: float, copies: int = 1) -> Squad:
        """Make copies of a new unit. Rank 0 is the leader's."""
        generator = self.game.generator.against(self.party)
        within = max(generator.budgets[0], min(generator.budgets[-1], round(points)))
        *pilots, machine = generator.generate(role, within, self.rng, self.rules)
        surname = f" {self.rng.choice(_SURNAMES)}" if rank == 0 else ""
        named = [each.but(name=f"{self.banner} {self.theme.pilots[rank]}{surname}") for each in pilots]
        unit = *named, machine.but(name=f"{self.banner} {self.theme.machines[rank]}")
        unit = with_voice(unit, Random(unit[0].name)) if rank == 0 else unit
        leader, follower = in_uniform(self.game, [unit, unit], self.colors)
        return Squad(entrant(follower if rank else leader, 1), copies)

    def rank_and_file(self, count: int, points: float) -> Iterator[Squad]:
        """Yield units of the game's plainest role. Of three or more, a third have another role."""
        plain, *others = self.game.generator.roles
        second = count // 3
        yield self.squad(plain, 1, points, count - second)
        if second:
            yield self.squad(self.rng.choice(others[:2]), 2, points * 1.2, second)


def _swarm(draft: Drafter) -> Iterator[Squad]:
    count = min(MOST_ENEMIES, max(3, 2 * len(draft.party)))
    yield from draft.rank_and_file(count, draft.usual * (len(draft.party) / count) ** 0.75)


def _rival(draft: Drafter) -> Iterator[Squad]:
    count = min(MOST_ENEMIES - 1, max(2, len(draft.party) - 1))
    crowding = (len(draft.party) / (count + 1)) ** 0.75
    yield draft.squad(draft.game.generator.rival, 0, draft.usual * crowding * 1.7)
    yield from draft.rank_and_file(count, draft.usual * crowding * 0.72)


def _boss(draft: Drafter) -> Iterator[Squad]:
    """A boss that would need more points than a unit can have gets guards."""
    generator, points = draft.game.generator, draft.usual * len(draft.party) ** 0.6
    yield draft.squad(generator.boss, 0, points)
    if (lacking := points - 0.8 * generator.budgets[-1]) > 0:
        yield from draft.rank_and_file(min(MOST_ENEMIES - 1, ceil(2 * lacking / draft.usual)), draft.usual)


def _mirror(draft: Drafter) -> Iterator[Squad]:
    scheme = draft.rng.choice(list(SCHEMES.values()))

    def mirrored(sheet: Sheet) -> Sheet:
        look = repainted(look_of(draft.game, sheet), scheme).but(crop=None)
        return sheet.but(name=f"{draft.banner} {sheet.name}".strip(), notes="", portrait=None, look=look)

    return (Squad(entrant(tuple(map(mirrored, unit)), 1), 1) for unit in draft.party)


class Shape(NamedTuple):
    title: str
    about: str
    draft: Callable[[Drafter], Iterator[Squad]]
    fixed_numbers: bool = False  # Whether it would be another shape with a unit more or fewer.


SHAPES = {
    "swarm": Shape("Swarm", "About two weak enemies for each of the party.", _swarm),
    "rival": Shape(
        "Rival and escort", "One skilled enemy, and a few plain ones around it.", _rival, fixed_numbers=True
    ),
    "boss": Shape("Boss", "One enemy that stands up to the whole party.", _boss, fixed_numbers=True),
    "mirror": Shape("Mirror squad", "The party’s own builds, turned against it.", _mirror, fixed_numbers=True),
}


@dataclass(frozen=True, kw_only=True)
class ForceRequest:
    """What the referee asks for."""

    game: Game
    rules: Rules
    present: Sequence[Squad]  # The party, and any enemies who are to stay as they are.
    shape: str
    difficulty: str
    seed: int
    sides: tuple[str, str] = SIDES
    mission: Mission = NO_MISSION


class Force(NamedTuple):
    squads: list[Squad]  # The new enemies.
    matchup: Matchup  # The whole fight.
    proposal: Proposal


def muster(request: ForceRequest, simulator: Simulator, progress: Progress = unwatched) -> Force:
    """Make the enemies that bring a fight to the difficulty asked for, under casual tactics."""
    game, shape, rng = request.game, SHAPES[request.shape], Random(request.seed)
    party = [game.unit(each) for each in entrants(request.present) if each.side == 0]
    if not party:
        raise UserError("Add the party first: the force is made to meet it.")
    drafter = Drafter(
        game=game,
        rules=request.rules,
        party=party,
        strength=_STRENGTH[request.difficulty],
        banner=rng.choice(_BANNERS),
        theme=rng.choice(_THEMES),
        colors=request.seed,
        rng=rng,
    )
    squads = [*(each._replace(locked=True) for each in request.present), *shape.draft(drafter)]
    matchup = Matchup(game.id, entrants(squads), request.rules, (CASUAL, CASUAL), request.sides, request.mission)
    proposal = Balancer(
        matchup=matchup,
        squads=squads,
        target=DIFFICULTIES[request.difficulty],
        simulator=simulator,
        fixed_numbers=shape.fixed_numbers,
        progress=progress,
        seed=request.seed,
    ).propose()
    return Force(proposal.squads[len(request.present) :], replace(matchup, roster=entrants(proposal.squads)), proposal)
