from robocompanion.core.rules.roster import entrant
from robocompanion.fight.orders.overrides import Note
from robocompanion.fight.views.report import markdown
from tests.support.fights import NOOR, RAIDER, fight_of, sample


def test_users_text_stays_text_in_markdown():
    fight = fight_of([NOOR], [], entrant(sample(RAIDER), 1, name="*a* | <b>[x](y)"), notes="Secret door")
    fight.submit(Note(text="1. # first\n- second", public=True), Note(text="It is a trap"))
    players, referee = (markdown(fight, "_Night_", for_players) for for_players in (True, False))
    assert players.startswith("# \\_Night\\_\n")
    assert "| \\*a\\* \\| \\<b\\>\\[x\\](y) | Enemies | standing | 0 | 0 | 0 |  |\n" in players
    assert "\n- 1\\. \\# first - second\n" in players
    for secret in ("Secret door", "It is a trap", "Armor 9/9"):
        assert secret in referee
        assert secret not in players
