"""Characters that go back and forth between a referee's library and a player's."""

from random import Random

import pytest
from click.testing import CliRunner

from robocompanion.analysis.differences import sheet_changes
from robocompanion.campaign.level_ups.review import review_of
from robocompanion.cli.commands import robocompanion
from robocompanion.fight.orders.overrides import SetHidden
from robocompanion.files.exports.exporting import Audience, every_campaign, export
from robocompanion.files.imports.homes import Answers
from robocompanion.files.imports.importing import Resolution, carry_out
from robocompanion.files.imports.incoming import read_incoming
from robocompanion.files.imports.planning import plan_import
from robocompanion.files.samples import PARTY, sample_units
from robocompanion.files.stat_blocks import write_sheets
from robocompanion.store.documents import Record
from robocompanion.store.units import unit_of
from robocompanion.systems import GAME_TITLES, load_game
from tests.support.campaigns import SampleCampaign, played_out
from tests.support.level_ups import GROWTH, grown
from tests.support.libraries import PORTRAIT, edit, everything, exported, import_files

IWAKU = load_game("iwaku")


def kaito(budget=15, defensive=8, mecha_budget=15, armor=7, name="Kaito", mecha="Raiden", more=""):
    """By default the pilot costs 15, and the mecha 3."""
    pilot = f"Pilot: {name}\nBudget {budget}\nDefensive {defensive}\nOffensive 9\n{more}"
    return f"{pilot}\nMecha: {mecha}\nBudget {mecha_budget}\nArmor {armor}\n"


def unit(library):
    """The documents of the library's only unit."""
    sheets = library.select("WHERE type = 'sheet'")
    documents = library.unit(max(sheets, key=lambda each: bool(each.partner)).id)
    assert len(sheets) == len(documents), [each.name for each in sheets]
    return documents


def join_party(library, game=IWAKU, points=3):
    first = unit(library)[0]
    sheet = (
        game.growth.award(first.sheet(game), points, "Episode 1")
        if points and game.growth.awards
        else first.sheet(game)
    )
    library.history.change("Award", [first.holding(sheet).but(party=True, player="Mei", record=Record(sorties=2))])


@pytest.fixture
def referee(library, saved):
    import_files(library, saved(kaito()))
    join_party(library)
    return library


def review(library, path, **answers):
    (level_up,) = plan_import(library, read_incoming([path]), answers=Answers(**answers)).level_ups
    return review_of(level_up)


def for_players(library):
    path = library.file.path.with_name("players.json")
    export(library, every_campaign(library), path, audience=Audience.PLAYERS)
    return path


def budgets(library):
    return [each.body["budget"] for each in unit(library)]


def command(library, *arguments):
    return CliRunner().invoke(robocompanion, ["--library", str(library.file.path), *map(str, arguments)])


def test_an_honest_build_on_an_old_copy_is_legal_and_keeps_the_award(referee, saved):
    before, path = unit(referee)[0], saved(kaito(defensive=11))
    assert list(review(referee, path).lines())[:3] == [
        "Kaito: Legal · 21 spent of 33 points earned",
        "  Pilot Kaito: 15 → 18 of 18 points",
        "    Defensive 8 → 11 (3 points)",
    ]
    assert import_files(referee, path, on_conflict="update").message == "Updated 1 sheet. Already here: 1 sheet."
    after = unit(referee)[0]
    assert after.but(taken={}, body=after.body | {"look": None}) == before.but(
        taken={}, body=before.body | {"defensive": 11}
    )
    assert not import_files(referee, path, on_conflict="update").written
    referee.history.undo()
    assert unit(referee)[0] == before


def test_points_that_a_player_gave_herself_are_not_taken(referee, saved):
    edit(referee, unit(referee)[1].id, budget=3)
    path = saved(kaito(budget=20, defensive=13, mecha_budget=3, more="Award: +5 - Being great\n"))
    found = review(referee, path)
    assert found.verdict == "Not legal · 23 spent of 21 points earned"
    said = [each.message for each in found.remarks]
    assert said[0] == "Pilot: 2 points over the budget of 18."
    assert "Their copy gives its budget as 23. Yours stays at 21." in said
    assert "Their copy has an award that yours does not: +5 for “Being great”. It is not taken." in said
    assert any(each.startswith("New flag: Defensive 13") for each in said)
    import_files(referee, path, on_conflict="update")
    assert budgets(referee) == [18, 3]


@pytest.mark.parametrize(
    ("sent", "expected"),
    [
        (kaito(budget=17, mecha_budget=13), [20, 13]),  # Two points were moved on an old copy.
        (kaito(budget=20, mecha_budget=13, more="Award: +3 - Episode 1\n"), [20, 13]),
        (kaito(defensive=13), [20, 13]),  # The mecha's spare points cover the pilot.
        (kaito(budget=99, defensive=9, mecha_budget=99), [18, 15]),
        (kaito(defensive=13).split("Mecha")[0], [20, 13]),  # The pilot alone.
        (kaito(mecha="Raiden Kai", mecha_budget=50), [18, 15]),  # A new machine has the old one's points.
    ],
)
def test_iwakus_total_is_the_referees_and_its_division_the_players(referee, saved, sent, expected):
    import_files(referee, saved(sent), on_conflict="update")
    assert budgets(referee) == expected


def test_what_is_sold_back_is_named_even_where_the_total_stays(referee, saved):
    edit(referee, unit(referee)[0].id, seishin=["Lock-on", "Hot Blood"])
    found = review(referee, saved(kaito(defensive=7, more="Seishin: Lock-on, Flash\n")))
    assert [each.message for each in found.remarks if each.message.startswith("Sold")] == [
        "Sold back: 1 point from Defensive 8.",
        "Sold back: 3 points from Hot Blood.",
    ]
    assert "Seishin: Hot Blood → Flash" in [each.words for each in found.sheets[0].changes]


@pytest.mark.parametrize("game_id", GAME_TITLES)
def test_the_costs_of_the_differences_add_up(game_id):
    game, rng = load_game(game_id), Random(1)
    rules, generator = game.rules(), game.generator
    units = [generator.generate(role, generator.default_points, rng, rules) for role in list(generator.roles)[:4]]
    for old, new in zip(units, [*units[1:], sample_units(game, PARTY)[0]], strict=True):
        for was, now, one, other in zip(old, new, game.review(old, rules), game.review(new, rules), strict=False):
            changes = sheet_changes(game, was, now, one.lines, other.lines)
            assert changes and sum(each.cost for each in changes) == other.total - one.total
            assert not sheet_changes(game, now, now, other.lines, other.lines)


@pytest.mark.parametrize("by_file", [False, True])
@pytest.mark.parametrize("game_id", GAME_TITLES)
def test_a_character_goes_back_and_forth_and_stays_one(library, laptop, saved, game_id, by_file):
    game = load_game(game_id)
    text = saved(write_sheets(game, sample_units(game, PARTY)[0]))
    for each in (laptop, library):
        import_files(each, text)
    join_party(library, game)
    given = unit_of(game, unit(library))
    grown(laptop, game, unit(laptop))
    built = unit_of(game, unit(laptop))
    sent = exported(laptop, [unit(laptop)[0].id]) if by_file else saved(write_sheets(game, built))
    import_files(library, sent, on_conflict="update")
    grown(laptop, game, unit(laptop))  # Not sent yet.
    at_home = unit(laptop)[GROWTH[game_id].sheet].body[GROWTH[game_id].field]
    edit(library, unit(library)[0].id, notes="Promoted")
    import_files(laptop, for_players(library))

    for theirs, kept, ours in zip(unit_of(game, unit(library)), given, unit_of(game, unit(laptop)), strict=True):
        assert all(
            dict(theirs).get(name) == dict(kept).get(name) == dict(ours).get(name) for name in game.growth.earnings
        )
    place, field = GROWTH[game_id][:2]
    assert dict(unit_of(game, unit(library))[place])[field] == dict(built[place])[field]
    first = unit(laptop)[0]
    assert unit(laptop)[place].body[field] == at_home
    assert (first.body["notes"], first.party, first.player, first.record.sorties) == ("Promoted", True, "Mei", 2)
    assert len(laptop.campaigns()) == 1 and not import_files(laptop, for_players(library)).written


@pytest.mark.parametrize(
    ("game_id", "claim"),
    [("robomeck", {"experience": 9}), ("d12-robots", {"awards": [{"points": 9}]}), ("rogue-space", {"budget": 99})],
)
def test_no_game_takes_a_players_word_for_what_was_earned(library, laptop, saved, game_id, claim):
    game = load_game(game_id)
    import_files(library, saved(write_sheets(game, sample_units(game, PARTY)[0])))
    join_party(library, game)
    import_files(laptop, for_players(library))
    edit(laptop, next(each.id for each in unit(laptop) if claim.keys() <= each.body.keys()), **claim)
    path = exported(laptop)
    assert any(each.severity == "warning" for each in review(library, path).remarks)
    assert not import_files(library, path, on_conflict="update").written


def test_a_second_import_updates_rules_logs_and_recaps_and_keeps_the_players_own(library, laptop):
    sample = SampleCampaign(library, "iwaku")
    fight = sample.fight(sample.roster(2, 2))
    sample.keep(played_out(fight))
    import_files(laptop, for_players(library))
    (episode,), (log,) = (laptop.entries(sample.campaign, each) for each in ("episode", "log"))
    edit(laptop, episode.id, notes="My diary")
    laptop.history.change("File", [laptop.get(log.id).but(folder="Old", body=laptop.get(log.id).body | {"lines": []})])
    edit(library, sample.campaign, rules={"skill-cap": "9"})
    edit(library, episode.id, recap="We won.", notes="Secret")
    before = set(everything(laptop)[0])
    assert import_files(laptop, for_players(library)).message.startswith("Updated 1 campaign, 1 log, 1 episode.")
    assert set(everything(laptop)[0]) == before
    assert laptop.get(sample.campaign).body["rules"] == {"skill-cap": "9"}
    assert [laptop.get(episode.id).body[each] for each in ("recap", "notes")] == ["We won.", "My diary"]
    assert laptop.get(log.id).folder == "Old" and laptop.get(log.id).body["lines"]
    assert sum(each.record.sorties for each in laptop.documents(sample.campaign, "sheet")) == 2
    # Neither file does anything to the library that it came from.
    for path in (for_players(library), exported(laptop), for_players(laptop)):
        assert not import_files(library, path, on_conflict="update").written


def test_a_record_counts_a_hidden_victim_and_does_not_name_it(library, laptop):
    sample = SampleCampaign(library, "iwaku")
    *heroes, enemy = sample.roster(3, 1)
    fight = played_out(sample.fight([*heroes, enemy]))
    fight.submit(SetHidden(units=(3,), hidden=True))
    sample.keep(fight)
    import_files(laptop, for_players(library))
    assert [each.record.kills for each in laptop.documents(sample.campaign, "sheet") if each.record.kills] == [{"": 1}]


def test_another_players_copy_follows_and_a_purchase_taken_back_at_home_stays_so(referee, laptop, saved):
    import_files(laptop, for_players(referee))
    import_files(referee, saved(kaito(defensive=9)), on_conflict="update")
    import_files(laptop, for_players(referee))
    assert unit(laptop)[0].body["defensive"] == 9
    edit(laptop, unit(laptop)[0].id, defensive=10)
    import_files(referee, exported(laptop, [unit(laptop)[0].id]), on_conflict="update")
    edit(laptop, unit(laptop)[0].id, defensive=9)
    import_files(laptop, for_players(referee))
    assert [unit(each)[0].body["defensive"] for each in (referee, laptop)] == [10, 9]


def test_a_build_that_a_player_keeps_as_text_is_a_change_at_home_too(referee, laptop, saved):
    import_files(laptop, saved(kaito()))
    for defensive in (9, 10):
        import_files(laptop, saved(kaito(defensive=defensive)), on_conflict="replace")
        import_files(laptop, for_players(referee))
        assert (unit(laptop)[0].body["defensive"], budgets(laptop)) == (defensive, [18, 15])


def test_a_character_known_by_its_id_can_change_its_names_and_portrait(referee, laptop, saved):
    import_files(laptop, saved(kaito()))
    import_files(laptop, for_players(referee))
    pilot, mecha = unit(laptop)
    edit(laptop, pilot.id, name="The Red Comet", portrait=laptop.add_image(PORTRAIT))
    edit(laptop, mecha.id, name="Sazanami")
    import_files(referee, exported(laptop, [pilot.id]), on_conflict="update")
    assert [each.name for each in unit(referee)] == ["The Red Comet", "Sazanami"]
    assert referee.image(unit(referee)[0].body["portrait"]) == PORTRAIT


def test_a_character_built_among_the_samples_is_found_there(referee, laptop, saved):
    sample = SampleCampaign(laptop)
    sample.keep(sample.fight())
    import_files(laptop, saved(kaito()))
    import_files(laptop, for_players(referee))
    assert len(laptop.campaigns()) == 1 and sample.sheet("Kaito").body["budget"] == 18


def test_another_tables_campaign_with_the_same_party_is_left_alone(library, laptop):
    SampleCampaign(library), SampleCampaign(laptop)
    before = everything(laptop)[0]
    said = command(laptop, "import", for_players(library)).stdout
    assert "may be in your campaign “Friday”" in said and before.items() <= everything(laptop)[0].items()


def test_a_new_machine_from_the_referee_takes_the_old_ones_place(referee, laptop):
    import_files(laptop, for_players(referee))
    pilot, old = unit(referee)
    new = old.but(id="new", body=old.body | {"name": "Raiden II", "armor": 11})
    referee.history.change("Upgrade", [pilot.but(partner=new.id), new], delete=[old.id])
    import_files(laptop, for_players(referee))
    assert unit(laptop)[1].body["armor"] == 11 and not import_files(laptop, for_players(referee)).written
    edit(laptop, unit(laptop)[1].id, armor=13)
    import_files(referee, exported(laptop, [pilot.id]), on_conflict="update")
    assert (unit(referee)[1].id, unit(referee)[1].body["armor"]) == ("new", 13)


def test_a_player_who_exports_for_the_players_is_not_taken_for_the_referee(library, laptop):
    sample = SampleCampaign(library, "iwaku")
    sample.keep(sample.fight(sample.roster(1, 1)))
    first = next(each for each in library.documents(sample.campaign, "sheet") if each.party and each.partner)
    import_files(laptop, exported(library, [first.id]))
    edit(laptop, first.id, budget=40)
    assert not import_files(library, for_players(laptop), on_conflict="update").written


@pytest.mark.parametrize("sent", [kaito(name="Kaito Arashi", mecha="Other"), kaito(name="Kaitou", defensive=9)])
def test_a_doubtful_name_is_asked_about(referee, saved, sent):
    path = saved(sent)
    refused = command(referee, "import", path, "--on-conflict", "update")
    assert refused.exit_code == 2 and "may be your Kaito in Raiden (the party)" in refused.stderr
    batches = read_incoming([path])
    (doubt,) = plan_import(referee, batches).doubts
    assert len(plan_import(referee, batches, answers=Answers(characters={doubt.unit[0].id: ""})).new) == 2
    plan = plan_import(referee, batches, answers=Answers(characters={doubt.unit[0].id: doubt.candidates[0].id}))
    carry_out(referee, plan, lambda _: Resolution.UPDATE)
    assert not plan.doubts and unit(referee)[0].name == doubt.unit[0].name and budgets(referee) == [18, 15]


def test_two_of_one_name_are_asked_about(referee, saved):
    referee.history.change("Twin", [unit(referee)[0].but(id="twin", party=False, folder="Drafts")])
    (doubt,) = plan_import(referee, read_incoming([saved(kaito(defensive=9))])).doubts
    assert [each.label for each in doubt.candidates] == ["Kaito in Raiden (the party)", "Kaito in Raiden (Drafts)"]


def test_the_command_reviews_before_anything_changes(referee, saved):
    path, before = saved(kaito(defensive=11)), everything(referee)
    said = command(referee, "import", path, "--dry-run").stdout
    assert "Defensive 8 → 11 (3 points)" in said and everything(referee) == before
    assert "Defensive 8 → 11 (3 points)" in command(referee, "import", path, "--on-conflict", "update").stdout
    assert (unit(referee)[0].body["defensive"], budgets(referee)) == (11, [18, 15])


def test_a_referees_whole_export_can_join_the_players_campaign(referee, laptop, saved):
    import_files(laptop, saved(kaito(defensive=9)))
    path, (campaign,) = exported(referee), laptop.campaigns()
    assert "“Kaito” may be in your campaign" in command(laptop, "import", path, "--dry-run").stdout
    command(laptop, "import", path, "--on-conflict", "update", "--from", "referee", "--campaign", campaign.name)
    assert (unit(laptop)[0].body["defensive"], budgets(laptop)) == (9, [18, 15])


@pytest.mark.parametrize("around", ["```json\n{}```\n", "~~~\n{}\n~~~", "Here is mine!\r\n```\r\n{}```\r\nThanks"])
def test_an_export_in_a_markdown_fence_imports_as_the_clean_one_does(referee, laptop, saved, around):
    path = saved(around.format(exported(referee).read_text("utf-8")))
    import_files(laptop, path)
    assert everything(laptop) == everything(referee)
    assert "This is JSON, not a stat block" in command(laptop, "check", path).stderr
    assert "not a file that RoboCompanion exported" in command(laptop, "import", saved('```\n{"a": 1}\n```')).stderr


def test_a_change_among_add_ons_gives_the_brackets_whole():
    game = load_game("iwaku")
    before, after = (
        game.stat_block.read(f"Mecha: Pawn\nOFFENSE - Rifle - 4 [Basic, Support Attack{more}]").sheets[0]
        for more in ("", ", Increased Damage 1")
    )
    (change,) = sheet_changes(game, before, after)
    assert change.words.endswith("Support Attack] → [Basic, Support Attack, Increased Damage 1]")
