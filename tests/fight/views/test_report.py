from robocompanion.campaign.summaries.story import story_of
from robocompanion.core.rules.roster import entrant
from robocompanion.fight.orders.overrides import Note
from robocompanion.fight.views.report import markdown, unit_reports
from tests.support.fights import BRAM, NOOR, RAIDER, fight_of, follow_tactics, sample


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


def test_the_report_and_the_recap_both_count_a_last_blow_in_full():
    fight = fight_of([BRAM], [], entrant(sample(RAIDER), 1, gauges={"armor": 1}))
    while not fight.battle.over:
        follow_tactics(fight)
    ours, theirs = unit_reports(fight)
    assert int(ours[3]) > fight.battle.units[0].dealt == 1
    assert (theirs[4], ours[5]) == (ours[3], "1")
    assert f"Damage dealt: {BRAM} {ours[3]}." in [line.text for line in story_of(fight).lines]
