"""What an export for the players holds.

Each document here is built anew from the fields that players may know. So whatever is added to the library, or to a
campaign, stays with the referee until it is named here.
"""

from collections.abc import Collection, Iterator, Sequence

from robocompanion.campaign.careers import Career, flown_by
from robocompanion.campaign.episodes import journal
from robocompanion.campaign.fights import PlayedFight, by_episode
from robocompanion.campaign.recap import Recaps
from robocompanion.core.game import Game
from robocompanion.core.rules.events import Event
from robocompanion.core.rules.roster import SIDES
from robocompanion.fight.play.history import Fight
from robocompanion.fight.views.names import shown
from robocompanion.fight.views.players import seen, told
from robocompanion.fight.views.referee import heading
from robocompanion.store.documents import Campaign, Document, Episode, Log, LogLine, derived_id, new_document
from robocompanion.store.library import Library
from robocompanion.store.listing import party

_MOST_NAMED = 3  # Enemies in a log's name.


def players_campaign(campaign: Document) -> Document:
    ours = campaign.read(Campaign)
    body = Campaign(name=ours.name, game=ours.game, rules=ours.rules)
    return new_document(campaign.id, "campaign", body, id=campaign.id, follows=campaign.follows)


def players_party(
    library: Library, campaign: str, chosen: Collection[str], fights: Sequence[PlayedFight]
) -> list[Document]:
    """Return the sheets of each unit in the party that has a sheet among the `chosen`."""
    units = (library.unit(entry.id) for entry in party(library, campaign))
    sheets = {each.id: each for unit in units if any(each.id in chosen for each in unit) for each in unit}
    flown = flown_by(fights)
    return [
        Document(
            id=each.id,
            campaign=campaign,
            type="sheet",
            folder=SIDES[0],
            party=True,
            partner=each.partner,
            body=each.body,
            player=each.player,
            damage=each.damage,
            record=Career(flown[each.id], each.record).as_record() if each.id in flown else each.record,
            aliases=each.aliases,
            taken=each.taken,
        )
        for each in sheets.values()
    ]


def players_episodes(library: Library, game: Game, campaign: str, fights: Sequence[PlayedFight]) -> Iterator[Document]:
    """Yield each episode's recap and its notes for the players. One that has neither is still only a plan."""
    chapters = journal(library, campaign)
    filed, recaps = by_episode(chapters, fights), Recaps(library, game, campaign)
    for chapter in chapters:
        ours, recap = chapter.episode, recaps.of_episode(chapter, filed[chapter.id])
        if ours.recap or recap.splitlines()[1:] or ours.players_notes.strip():
            told = Episode(
                name=ours.name,
                number=ours.number,
                date=ours.date,
                closed=True,
                players_notes=ours.players_notes,
                recap=recap,
            )
            yield new_document(campaign, "episode", told, id=chapter.id)


def players_log(document: Document, fight: Fight, number: int) -> Document:
    """Return a fight as the players heard it, up to where it stands.

    It is named for the enemies that they saw, since the name that the referee gave it may tell what they did not.
    """
    battle = fight.battle
    in_sight = (unit for unit in battle.units if unit.side and seen(unit))
    enemies = list(dict.fromkeys(fight.setup.roster[unit.entry].unnumbered for unit in in_sight))
    named = ", ".join(enemies[:_MOST_NAMED]) + (" and others" if enemies[_MOST_NAMED:] else "")
    lines = tuple(map(_line, told((shown(event, battle) for event in fight.log()), battle)))
    log = Log(name=f"Fight {number}: {named}".removesuffix(": "), result=heading(fight), lines=lines)
    return new_document(document.campaign, "log", log, id=derived_id("log", document.id))


def _line(event: Event) -> LogLine:
    faces = event.dice.faces if event.dice else ()
    return LogLine(text=event.text, tone=event.tone, faces=faces, detail=event.detail)
