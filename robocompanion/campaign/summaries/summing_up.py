"""Makes a fight's summary from its typed events."""

from collections.abc import Iterator

from robocompanion.campaign.party import points_spent
from robocompanion.campaign.summaries.summary import FightSummary, Sortie
from robocompanion.core.rules.events import Kind
from robocompanion.core.rules.fighter import WAITING
from robocompanion.core.words import folded
from robocompanion.fight.play.history import Fight
from robocompanion.fight.views.deeds import deeds_in
from robocompanion.fight.views.players import seen
from robocompanion.fight.views.referee import heading, is_scene


def summary_of(fight: Fight) -> FightSummary:
    battle = fight.battle
    over = battle.over and not is_scene(battle) and not battle.on_call
    fought = over or any(event.kind in (Kind.ATTACK, Kind.HIT) for event in fight.log())
    return FightSummary(
        identity=fight.setup.identity,
        at_table=fight.setup.at_table,
        steps=fight.position,
        scene=is_scene(battle),
        winner=battle.winner if over else None,
        standing=heading(fight),
        sorties=tuple(_sorties(fight)) if fought else (),
    )


def _sorties(fight: Fight) -> Iterator[Sortie]:
    """Yield the sortie of each unit that took the field and came from the library."""
    units = fight.battle.units
    entrants = [fight.setup.roster[unit.entry] for unit in units]
    blows, exits = deeds_in(fight.log(), [each.side for each in entrants])
    downs = [each for each in exits if each.shot_down]
    for unit, entrant in zip(units, entrants, strict=True):
        if entrant.sources and unit.out != WAITING:
            best = max((each for each in blows if each.attacker == unit.id), key=lambda each: each.damage, default=None)
            victims = [each.unit for each in downs if each.by == unit.id]
            yield Sortie(
                sheet=entrant.sources[0],
                side=entrant.side,
                points=points_spent(fight.game, fight.game.unit(entrant), fight.rules),
                kills=tuple(entrants[each].unnumbered for each in victims),
                unseen_kills=tuple(entrants[each].unnumbered for each in victims if not seen(units[each])),
                downed_by=tuple(
                    "" if each.by is None else entrants[each.by].unnumbered for each in downs if each.unit == unit.id
                ),
                best_strike=best.damage if best else 0,
                best_with=best.function if best else "",
                dead=unit.dead,
            )


def words_of(fight: Fight) -> str:
    """Return the words by which a search finds a fight: its units' names, its notes, and what was said or tried."""
    names = [name for unit in fight.battle.units for name in fight.setup.roster[unit.entry].sheet_names]
    written = [event.text for event in fight.log() if event.kind in (Kind.NOTE, Kind.SPEECH, Kind.ATTEMPT)]
    text = " ".join([*names, fight.setup.notes, fight.setup.mission.briefing, *written])
    return " ".join(dict.fromkeys(folded(text).split()))
