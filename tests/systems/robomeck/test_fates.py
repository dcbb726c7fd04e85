import pytest

from robocompanion.core.rules.roster import entrant
from robocompanion.fight.carry import recurs
from robocompanion.fight.play.history import Fight, Setup
from robocompanion.fight.views.players import players_view
from robocompanion.fight.views.referee import unit_view
from robocompanion.fight.views.report import unit_reports
from robocompanion.systems.robomeck.combat.destruction import wreck
from robocompanion.systems.robomeck.game import GAME
from tests.support.robomeck import Field, hero, unit
from tests.support.script import Script


@pytest.mark.parametrize(
    ("total", "word", "fights_again"), [(11, "killed", False), (12, "ejected", True), (18, "crash-landed", True)]
)
def test_the_report_and_the_cards_tell_the_pilots_fate(total, word, fights_again):
    roster = [entrant(hero("A"), 0), entrant(unit("B"), 1)]
    fight = Fight(GAME, Setup(game=GAME.id, name="T", rules={}, seed=1, roster=roster))
    pilot = fight.battle.units[0]
    with Script(total - 1) as table:
        wreck(fight.battle, [pilot], table)
    assert f"A is out: {word}" in table.log
    assert unit_reports(fight)[0][2] == unit_view(fight, pilot).state == players_view(fight).units[0].state == word
    assert recurs(fight, pilot) == fights_again


def test_the_referee_can_undo_a_death():
    field = Field([hero("A")], [unit("B")])
    pilot = field.units[0]
    with Script(1) as table:
        wreck(field.battle, [pilot], table)
    GAME.combat.set_gauge(pilot, "mhp", 5)
    assert (pilot.dead, pilot.hp) == (False, 8)


def test_mac_is_on_the_card_the_target_list_and_the_printed_sheet():
    field = Field([hero("A")], [unit("B", mode={"mac": 13})])
    (target,) = field.aiming("Gun").options()
    assert (field.tags(1)[0], target.note, target.open_note) == ("MAC 15", "Medium, MAC 15", "Medium")
    rows = {row.name: row.value for each in GAME.description.of(hero("A"), GAME.rules())[1] for row in each.rows}
    assert (rows["MAC"], rows["To hit"], rows["Strike"]) == ("14", "d20 +3", "1d6+2, Close")
