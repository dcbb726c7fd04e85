from pathlib import Path
from random import Random
from typing import get_args

import pytest

from robocompanion.core.errors import UserError
from robocompanion.core.sheets.sheet import Award
from robocompanion.systems.robomeck.game import GAME
from robocompanion.systems.robomeck.sheets import models as sheets
from robocompanion.systems.robomeck.sheets.models import Mecka, Mode, Pilot, Relationship, Skill, Weapon
from robocompanion.systems.robomeck.sheets.pilot import roll_score

RULES = GAME.rules()


def derived(*unit):
    return {line.label: line.points for review in GAME.review(unit, RULES) for line in review.derived}


@pytest.mark.parametrize(
    ("level", "fort", "others"), [(1, 0, 2), (2, 0, 3), (3, 1, 3), (4, 1, 4), (5, 1, 4), (6, 2, 5)]
)
def test_the_table_of_levels(level, fort, others):
    values = derived(Pilot(level=level, dexterity=10))
    assert [values[name] for name in ("Attack", "Fortitude", "Reflex", "Will")] == [level, fort, others, others]


def test_derived_values():
    pilot = Pilot(level=3, dexterity=17, constitution=12, wisdom=10, hit_rolls=(2, 7, 8), armor=2)
    values = derived(pilot, Mecka())
    assert [values[name] for name in ("HP", "AC", "Pilot Check", "MAC")] == [9 + 5 + 8, 16, 3, 16]
    assert derived(pilot, Mecka(denies_dex=True))["MAC"] == 13
    assert derived(pilot, Mecka(denies_dex=True, denies_level=True))["MAC"] == 12


def test_rolled_scores():
    rng = Random(1)
    primes = [roll_score("Prime", rng) for _ in range(2000)]
    assert (set(primes), primes.count(18) / 2000) == ({14, 15, 16, 17, 18}, pytest.approx(1 / 8, abs=0.03))
    assert {roll_score("Normal", rng) for _ in range(100)} == {10, 11, 12, 13}


@pytest.mark.parametrize(
    ("sheet", "severity", "field"),
    [
        (Pilot(level=7), "error", ("level",)),
        (Pilot(dexterity=13), "error", ("dexterity",)),
        (Pilot(wisdom=8), "error", ("wisdom",)),
        (Pilot(strength=14), "error", ("strength",)),
        (Pilot(strength=9), "hint", ("strength",)),
        (Pilot(level=2, hit_rolls=(9,)), "error", ("hit_rolls", 0)),
        (Pilot(), "warning", ("relationships",)),
        (Pilot(role="common NPC", fortune=1), "warning", ("fortune",)),
        (Mecka(mhp=0), "error", ("mhp",)),
        (Mecka(weapons=(Weapon(damage="lots"),)), "error", ("weapons", 0, "damage")),
        (Mecka(weapons=(Weapon(mode="Jet"),)), "warning", ("weapons", 0, "mode")),
        (Mecka(weapons=(Weapon(missile="Mini", range="Long"),)), "warning", ("weapons", 0, "range")),
        (Mecka(weapons=(Weapon(range="Long"),)), "hint", ("sensors",)),
    ],
)
def test_problems_point_at_their_field(sheet, severity, field):
    assert (severity, field) in [(each.severity, each.field) for each in GAME.review((sheet,), RULES)[0].problems]


def test_a_sub_normal_buys_a_prime():
    assert GAME.review((Pilot(strength=14, wisdom=9),), RULES)[0].legal


def test_a_mecka_with_unreadable_dice_is_refused_by_name():
    with pytest.raises(UserError, match=r"Tin cannot fight.*lots"):
        GAME.combat.build((Mecka(name="Tin", weapons=(Weapon(damage="lots"),)),), RULES)


def test_only_characters_take_awards_and_never_below_0():
    assert GAME.growth.award(Pilot(), 2, "A date").unspent_xp == 2
    for pilot, points in ((Pilot(role="important NPC"), 1), (Pilot(), -1)):
        with pytest.raises(UserError):
            GAME.growth.award(pilot, points, "")


def test_a_weapon_follows_its_renamed_mode():
    before = Mecka(modes=(Mode(name="Jet"), Mode(name="Walker")), weapons=(Weapon(mode="Jet"), Weapon()))
    after = before.model_copy(update={"modes": (Mode(name="Flier"), Mode(name="Walker"))})
    assert [each.mode for each in GAME.editing.follow(after, before, after).weapons] == ["Flier", ""]


def test_every_line_of_the_samples_and_of_the_docs_example_is_read():
    root = Path(__file__).parents[3]
    texts = [path.read_text(encoding="utf-8") for path in (root / "resources/samples/robomeck").glob("*.txt")]
    texts.append((root / "docs/robomeck.md").read_text(encoding="utf-8").split("```")[1].removeprefix("text"))
    assert [(reading.unread, bool(reading.sheets)) for reading in map(GAME.stat_block.read, texts)] == [([], True)] * 3


def test_a_stat_block_as_people_type_it():
    reading = GAME.stat_block.read(
        "**Mecha:** Kestrel\n* MHP: 40\n* sensors VL\n* Mode: Jet - MAC 13 [VF, air]\n"
        "* Weapon: Rack - M2D8 + 1 - L [heavy, ammo 6, mode Jet]\n* Weapon: Gun - 300d6"
    )
    (mecka,) = reading.sheets
    assert (mecka.mhp, mecka.sensors, mecka.modes) == (
        40,
        "Very Long",
        (Mode(name="Jet", mac=13, speed="Very Fast", air=True),),
    )
    assert mecka.weapons == (
        Weapon(name="Rack", damage="2d8+1", range="Long", missile="Heavy", ammunition=6, mode="Jet"),
    )
    assert ["1 to 200" in each.cause for each in reading.unread] == [True]


def test_any_draft_reads_back():
    rng = Random(3)

    def text():
        return rng.choice(
            ["", "Ann", "a - b", "none", "鋼鉄", 'x "y" [1], 2', "Mode 2", "2d6", "d20", "lots", "1d6 - 1"]
        )

    def pick(literal):
        return rng.choice(get_args(literal))

    def some(make):
        return tuple(make() for _ in range(rng.randint(0, 2)))

    for _ in range(150):
        pilot = Pilot(
            name=text(),
            role=pick(sheets.Role),
            strength=rng.randint(-2, 30),
            hit_rolls=some(lambda: rng.randint(1, 8)),
            medicine=pick(sheets.Medicine),
            trained=some(lambda: pick(sheets.CommonSkill)),
            had_outrageous_fortune=rng.random() < 0.5,
            awards=some(lambda: Award(points=rng.randint(-2, 3), reason=text())),
            skills=some(lambda: Skill(name=text(), first=pick(sheets.Ability), second=pick(sheets.Ability))),
            relationships=some(
                lambda: Relationship(name=text(), circle=pick(sheets.Circle), nature=text(), goal=text())
            ),
        )
        mecka = Mecka(
            name=text(),
            frame=pick(sheets.Frame),
            strength=rng.randint(-2, 5),
            melee=text(),
            cockpit=rng.random() < 0.5,
            modes=some(lambda: Mode(name=text(), speed=pick(sheets.Speed), arms=pick(sheets.Arms))),
            weapons=some(
                lambda: Weapon(
                    name=text(),
                    damage=text(),
                    missile=rng.choice([None, pick(sheets.Missile)]),
                    volley=rng.randint(0, 5),
                    ammunition=rng.choice([None, 0, 7]),
                    mode=text(),
                )
            ),
        )
        reading = GAME.stat_block.read(f"{GAME.stat_block.write(pilot)}\n\n{GAME.stat_block.write(mecka)}")
        assert (reading.sheets, reading.unread) == ([pilot, mecka], [])


def test_a_score_may_have_its_modifier_beside_it():
    [pilot] = GAME.stat_block.read("Pilot: Rick\nSTR: 12 (+1)\nDex 16 (+3), Wis 9 (-1)").sheets
    assert (pilot.strength, pilot.dexterity, pilot.wisdom) == (12, 16, 9)


def test_a_mecka_without_a_pilot_shows_its_base_mac_beside_the_stock_pilots():
    (review,) = GAME.review(
        tuple(GAME.stat_block.read("Mecka: Ore Barge\nMecka Armor Class: Base 11").sheets), GAME.rules()
    )
    assert [(line.label, line.points) for line in review.derived[:2]] == [("Base MAC", 11), ("MAC", 13)]
