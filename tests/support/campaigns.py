"""Campaigns with fights behind them, played by the tactics with no window."""

from robocompanion.campaign.episodes import file_fight
from robocompanion.fight.encounter import Encounter
from robocompanion.fight.play.history import Fight, Setup
from robocompanion.fight.play.requests import Choice, Idle, Numbered
from robocompanion.files.samples import sample_documents
from robocompanion.store.documents import Campaign, new_campaign
from robocompanion.store.encounters import roster_of
from robocompanion.systems import load_game
from tests.support.random_play import proposal


class SampleCampaign:
    """A campaign with a game's samples."""

    def __init__(self, library, game_id="iwaku", campaign=None):
        self.library, self.game = library, load_game(game_id)
        if campaign is None:
            document = new_campaign(Campaign(name="Friday", game=game_id))
            library.history.change("Start", [document, *sample_documents(self.game, document.id)], undoable=False)
            campaign = document.id
        self.campaign = campaign
        self.encounter = next(each.id for each in library.entries(campaign, "encounter") if "Sample" in each.name)

    def roster(self, party=None, enemies=None):
        """The sample encounter's, or only its first few of each side."""
        whole = roster_of(self.library, self.game, self.library.get(self.encounter).read(Encounter))
        sides = [[each for each in whole if each.side == side] for side in (0, 1)]
        return [*sides[0][:party], *sides[1][:enemies]]

    def fight(self, roster=None, seed=1, name="Test", **details):
        setup = Setup(game=self.game.id, name=name, rules={}, seed=seed, roster=roster or self.roster(2, 1), **details)
        return Fight(self.game, setup)

    def keep(self, fight):
        """File a fight as the window does. Returns its id."""
        return file_fight(self.library, self.campaign, fight, self.encounter)[0]

    def sheet(self, name):
        return next(self.library.get(e.id) for e in self.library.entries(self.campaign, "sheet") if e.name == name)


def played_out(fight, most=2000):
    """Play by the tactics to the end, or for so many steps."""
    for _ in range(most):
        request = fight.request
        if isinstance(request, Idle):
            break
        is_choice = isinstance(request, Choice)
        fight.submit(request.pick(proposal(fight, request)) if is_choice else Numbered(value=request.default))
    return fight
