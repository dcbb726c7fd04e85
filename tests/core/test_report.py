from robocompanion.core.encounter import Encounter, Group
from robocompanion.core.overrides import Note, SetGauge
from robocompanion.core.report import carry_damage, markdown
from robocompanion.core.roster import entrant
from tests.support.fights import BRAM, NOOR, RAIDER, fight_of, sample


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


def test_damage_is_carried_to_each_copy_and_leaves_the_rest_of_the_encounter():
    bram = entrant(sample(BRAM), 0, sources=("bram",))
    fight = fight_of([NOOR], [RAIDER], bram, bram)
    fight.submit(SetGauge(units=(0,), key="energy", value=2), SetGauge(units=(3,), key="armor", value=0))
    others = (Group(side=0, source="guest"), Group(side=1, source="bram", count=3))
    planned = Encounter(groups=(Group(side=0, source="bram", count=2, gauges={"armor": 4, "morale": 2}), *others))
    first, second, guest, noor, enemies = carry_damage(fight, planned).groups
    assert (first.gauges, second.gauges) == ({"morale": 2}, {"morale": 2, "armor": 1})
    assert (guest, enemies) == others
    assert (noor.gauges, noor.own) == ({"energy": 2}, fight.setup.roster[0].sheets)
