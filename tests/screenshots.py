"""Takes the docs' pictures from the running app: python -m tests.screenshots"""

import os
import time
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PIL import Image
from PySide6.QtWidgets import QApplication

from robocompanion.campaign.episodes import file_fight, journal
from robocompanion.campaign.rewards.awards import NewAward
from robocompanion.campaign.rewards.wrap_up import damage_due, wrapped_up
from robocompanion.fight.encounter import Encounter
from robocompanion.fight.orders.overrides import Reveal, SetDice
from robocompanion.fight.play.history import Fight, Setup
from robocompanion.fight.play.requests import Choice, Rolled
from robocompanion.fight.views.players import players_view
from robocompanion.files.sample_missions import samples_with_missions
from robocompanion.store.documents import Campaign, new_campaign
from robocompanion.store.encounters import roster_of
from robocompanion.store.library import Library
from robocompanion.store.listing import party
from robocompanion.systems import load_game
from robocompanion.systems.iwaku.questions.reactions import React
from robocompanion.ui.app.window import AppWindow
from robocompanion.ui.combat.stage.screen import PlayerScreen
from tests.support.campaigns import SampleCampaign, played_out
from tests.support.combat import library_entrant, roster
from tests.support.fights import FOUR, NOOR, RAIDER, SABLE, fight_of, pick
from tests.support.random_play import proposal
from tests.support.ui import activate, click, click_tab, says, settle

IMAGES = Path(__file__).parents[1] / "docs" / "images"
FRAMES_A_SECOND = 12


def wait(until=lambda: True):
    rounds = count()
    while next(rounds) < 50 or not until():
        settle()
        time.sleep(0.01)


def take(window, name, theme):
    window.memory.set_appearance(theme=theme)
    wait()
    window.grab().save(str(IMAGES / f"{name}.png"))


def fight_under_way(workspace, encounter):
    """Played by the tactics, up to a party member's choice of reaction in the second turn."""
    units = tuple(roster_of(workspace.library, workspace.game, encounter))
    fight = Fight(workspace.game, Setup(game="iwaku", name=encounter.name, rules={}, seed=4, roster=units))
    while isinstance(choice := fight.request, Choice):
        if fight.battle.turn > 1 and isinstance(choice.question, React) and choice.unit.side == 0:
            break
        fight.submit(choice.pick(proposal(fight, choice)))
    return fight


def three_episodes(workspace):
    """The sample battle three times over, with awards after each and damage after the last."""
    library, sample = workspace.library, SampleCampaign(workspace.library, campaign=workspace.campaign)
    library.history.change(
        "Clear", [], [each.id for kind in ("fight", "episode") for each in library.entries(sample.campaign, kind)]
    )
    members = [library.get(each.id) for each in party(library, sample.campaign)]
    players = ("Sam", "Priya", "Tomás", "Ada")
    library.history.change(
        "Name the players", [each.but(player=name) for each, name in zip(members, players, strict=True)]
    )
    for number, title in enumerate(("Ashes over Kestrel Bay", "The Captain’s Price", "Hold the Line")):
        fight = played_out(sample.fight(sample.roster(), seed=number + 3))
        fight.setup = fight.setup.but(name=title)
        file_fight(library, sample.campaign, fight)
        last, units = number == 2, fight.battle.units[: len(members)]
        library.history.change("Title", [journal(library, sample.campaign)[-1].but(name=title, closed=not last)])
        awards = [NewAward([each.id for each in members], 1, title)]
        damage = damage_due(library, sample.campaign, fight, units) if last else []
        workspace.save("Wrap up", wrapped_up(library, fight, units, awards, damage))


def one_exchange(workspace):
    """Captain Sable's saber misses Noor, whose rifle answers. Returns the fight and its position before that."""
    sable = library_entrant(workspace, SABLE, 1, gauges={"armor": 3})
    fight = fight_of([], [], *roster(workspace, FOUR, [RAIDER, RAIDER]), sable)
    fight.submit(SetDice(typed=(True, True)), Reveal(units=(6,)))
    pick(fight, "End phase", SABLE)
    before = fight.position
    pick(fight, "Vibro Saber", NOOR)
    for step in (2, "Counterattack with Rail Rifle", 3, 7, 1):
        if isinstance(step, str):
            pick(fight, step)
            continue
        hits, dice = fight.request.hits, fight.request.count
        faces = [hits[at % len(hits)] if at < step else 6 - at % (6 - len(hits)) for at in range(dice)]
        fight.submit(Rolled(faces=Random(step).sample(faces, dice)))
    return fight, before


def film(window, name):
    """Record the player screen as it plays one exchange."""
    fight, before = one_exchange(window.workspace)
    screen, frames = PlayerScreen(window, window.workspace.gallery), []
    screen.resize(720, 405)
    screen.show()
    screen.replay(players_view(fight, since=before))
    while screen.playback.playing:
        screen.advance(1 / FRAMES_A_SECOND)
        image = screen.grab(screen.arena).toImage()
        frames.append(Image.frombytes("RGB", image.size().toTuple(), bytes(image.constBits()), "raw", "BGRX"))
    screen.close()
    durations = [1000 // FRAMES_A_SECOND] * (len(frames) - 1) + [1500]
    first, *rest = frames
    # At a lower quality, the fades leave blocks behind.
    first.save(IMAGES / f"{name}.webp", save_all=True, append_images=rest, duration=durations, quality=55, kmax=30)


def main(library):
    campaign = new_campaign(Campaign(name="Friday nights", game="iwaku"))
    documents = samples_with_missions(load_game(), campaign.id)
    library.history.change("Start", [campaign, *documents], undoable=False)
    window = AppWindow(library)
    window.resize(1280, 720)
    window.show()
    activate(window)

    window.open(documents[0].id)
    click_tab(window.page, "Functions")
    wait(lambda: not says(window.page, "measuring"))
    take(window, "editor", "dark")

    window.open(documents[-1].id)
    click_tab(window.page, "Difficulty")
    wait(lambda: not says(window, "Cancel") and says(window, "to win"))
    click(window.page, "Hard")
    wait(lambda: not says(window, "Cancel"))
    take(window, "difficulty", "light")

    window.open(next(each.id for each in documents if each.type == "encounter"))
    click_tab(window.page, "Mission")
    wait(lambda: says(window, "to win"))
    take(window, "mission", "dark")

    window.workspace.keep_fight(fight_under_way(window.workspace, documents[-1].read(Encounter)))
    take(window, "combat", "dark")

    film(window, "stage")

    three_episodes(window.workspace)
    window.open("")
    take(window, "campaign", "dark")
    window.close()


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app = QApplication([])
    with TemporaryDirectory() as folder, Library(Path(folder) / "library.sqlite") as opened:
        main(opened)
