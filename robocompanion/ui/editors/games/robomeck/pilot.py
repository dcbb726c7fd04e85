"""The Pilot and Skills tabs."""

from collections.abc import Callable
from functools import partial
from random import Random, getrandbits

from PySide6.QtWidgets import QWidget

from robocompanion.core.sheets.editing import with_sheet
from robocompanion.core.sheets.sheet import Sheet
from robocompanion.core.sums import Part, arithmetic, total
from robocompanion.core.words import counted, signed
from robocompanion.systems.robomeck.battle.build import firearm_rule
from robocompanion.systems.robomeck.sheets import editing
from robocompanion.systems.robomeck.sheets import pilot as derived
from robocompanion.systems.robomeck.sheets.models import ABILITIES, Ability, Pilot, Relationship, Skill
from robocompanion.systems.robomeck.sheets.pilot import BEST_SCORE, HIT_DIE, LEVELS, SKILL_TEXTS, SUB_NORMAL
from robocompanion.ui.editors.draft import Edit
from robocompanion.ui.editors.parts import (
    Columns,
    DropDown,
    EditButton,
    FieldGroup,
    FieldNote,
    Fold,
    ItemList,
    Pickable,
    Picks,
    Pips,
    Place,
    Stepper,
    Text,
    Toggle,
    When,
    dotted,
)
from robocompanion.ui.editors.parts.awards import award_list

_ROLES = (
    Pickable("character", "Player character", "Spends Fortune Points, then XP, and rolls to eject."),
    Pickable("important NPC", "Important NPC", "Spends Fortune Points, and rolls to eject."),
    Pickable("common NPC", "Common NPC", "Has no points to spend, and dies with the craft."),
)
_MEDICINE = (
    Pickable("untrained", "None", "Cannot treat wounds."),
    Pickable("First Aid", "First Aid", "Gives back half of the lost hp. The dying get a DC 18 save."),
    Pickable("medic-trained", "Medic-trained", "Gives back half of the lost hp. The dying get a DC 12 save."),
    Pickable("professional", "Medic or doctor", "Gives back all lost hp, and saves the dying with no roll."),
)
_FIREARMS = (
    Pickable("high-powered", "High-powered rifle", f"On foot, to Medium range. {firearm_rule('high-powered')}"),
    Pickable("sidearm", "Sidearm", f"On foot, to Short range. {firearm_rule('sidearm')}"),
    Pickable("none", "None", "Has no attack on foot."),
)
_CIRCLES = (
    Pickable("squad", "Squad", "Someone in the squad."),
    Pickable("military", "Military", "Someone in uniform outside the squad."),
    Pickable("personal", "Personal", "Someone outside the military."),
)
_ABILITIES = [Pickable(ability, ability.title()) for ability in ABILITIES]


def _bonus(parts: list[Part]) -> str:
    return signed(total(parts))


def _score(at: Place, ability: Ability) -> QWidget:
    score = at / ability

    def about() -> str:
        return f"{derived.grade(score.value)}, {signed(derived.modifier(at.sheet, ability))}"

    return Stepper(score, ability.title(), about, low=SUB_NORMAL, high=BEST_SCORE, compact=True)


def _hit_die(at: Place, index: int) -> QWidget:
    place = (at / "hit_rolls" / index).via(
        lambda roll: editing.with_hit_roll(at.sheet, index, roll), lambda: derived.hit_rolls(at.sheet)[index]
    )
    pips = Pips(place, f"Level {index + 2}", values=range(1, HIT_DIE + 1))
    return When(at, lambda: index < len(derived.hit_rolls(at.sheet)), pips)


def pilot_tab(at: Place) -> list[QWidget]:
    def rank() -> list[QWidget]:
        fortune = Stepper(at / "fortune", "Fortune Points", "One turns a hit into a miss, or passes a check.", low=0)
        return [
            DropDown(at / "role", "Role", _ROLES),
            Pips(at / "level", "Level", values=LEVELS),
            When(at, lambda: at.sheet.role != "common NPC" or at.sheet.fortune, fortune),
        ]

    def standing() -> str:
        role = next(each.label for each in _ROLES if each.value == at.sheet.role)
        return dotted(role, counted(at.sheet.fortune, "Fortune Point") if at.sheet.fortune else "")

    def on_foot() -> list[QWidget]:
        return [
            Stepper(at / "armor", "Personal armor", "Adds to AC, outside the cockpit.", low=0),
            DropDown(at / "firearm", "Firearm", _FIREARMS),
        ]

    def carried() -> str:
        firearm = next(each.label for each in _FIREARMS if each.value == at.sheet.firearm)
        return dotted(firearm, f"Armor {at.sheet.armor}" if at.sheet.armor else "")

    def people() -> str:
        return dotted(*(each.name for each in at.sheet.relationships), empty="None yet")

    experience = Fold(at, "Experience", lambda: f"{at.sheet.unspent_xp} XP unspent", lambda: _experience(at))
    return [
        _abilities(at),
        Fold(at, "Role and level", standing, rank),
        When(at, lambda: at.sheet.level > 1, _hit_dice(at)),
        Fold(at, "On foot", carried, on_foot),
        Fold(at, "Relationships", people, lambda: _relationships(at)),
        When(at, lambda: at.sheet.role == "character" or at.sheet.unspent_xp, experience),
    ]


def _rolling(at: Place, roll: Callable[[Pilot, Random], Sheet]) -> Edit:
    rng = Random(getrandbits(64))
    return lambda: with_sheet(at.draft.unit, roll(at.sheet, rng))


def _abilities(at: Place) -> QWidget:
    scores, about = [_score(at, ability) for ability in ABILITIES], "Each is rolled anew within its grade."
    group = FieldGroup(
        "Abilities",
        Columns(*scores[:3]),
        Columns(*scores[3:]),
        about="Normal is 10 to 13, and Prime 14 to 18. Dex and Int are always Prime. Each 9 buys one more Prime.",
    )
    group.header.addWidget(
        EditButton(at, "Roll the scores", _rolling(at, editing.with_rolled_scores), about, icon="dice")
    )
    return group


def _hit_dice(at: Place) -> Fold:
    def build() -> list[QWidget]:
        roll = EditButton(at, "Roll the missing dice", _rolling(at, editing.with_rolled_hit_dice), icon="dice")
        return [*(_hit_die(at, index) for index in range(len(LEVELS) - 1)), roll]

    about = "Each level after the first adds a d8, which counts as at least 4, and Con."
    return Fold(at, "Hit dice", lambda: dotted(*map(str, derived.hit_rolls(at.sheet))), build, about)


def _experience(at: Place) -> list[QWidget]:
    awards = award_list(
        at / "awards",
        "XP",
        about="XP earned and spent in play are listed here. Add a negative award for XP spent on a level.",
        amount_about="1 for a minor success, 2 for a moderate one, 3 for a major one.",
    )
    return [
        Stepper(at / "experience", "Starting XP", lambda: f"With the awards, {at.sheet.unspent_xp} unspent.", low=0),
        Toggle(
            at / "had_outrageous_fortune",
            "Outrageous Good Fortune used",
            "The group has it once a game night. Clear this for the next.",
        ),
        awards,
    ]


def skills_tab(at: Place) -> list[QWidget]:
    def common() -> list[Pickable]:
        bonus = partial(derived.common_skill, at.sheet)
        return [Pickable(name, name, SKILL_TEXTS[name], _bonus(bonus(name))) for name in derived.COMMON_SKILLS]

    def appeals() -> str:
        return " · ".join(f"{name} {_bonus(derived.appeal(at.sheet, name))}" for name in derived.APPEALS)

    def detail(skill: Place) -> list[QWidget]:
        return [
            Text(skill / "name", "Name", placeholder="Lockpicking"),
            DropDown(skill / "first", "Ability", _ABILITIES),
            DropDown(skill / "second", "Averaged with", _ABILITIES),
            FieldNote(
                skill, lambda: arithmetic(derived.trained_skill(at.sheet, skill.value)) if at.sheet.skills else ""
            ),
        ]

    others = ItemList(
        at / "skills",
        "skill",
        detail,
        [Pickable(Skill(name="Skill"), "Skill")],
        about="Skills that only the trained can try, such as Lockpicking.",
        summary=lambda skill: _bonus(derived.trained_skill(at.sheet, skill)),
    )
    return [
        FieldGroup(
            "Common skills", Picks(at / "trained", common, 3), about="Anyone can try. Training adds half level."
        ),
        FieldGroup("Trained skills", DropDown(at / "medicine", "Medicine", _MEDICINE), others),
        FieldGroup(
            "Appeals",
            FieldNote(at, appeals, tone="text", role="body"),
            about="Half level, and Cha averaged with one ability.",
        ),
    ]


def _relationships(at: Place) -> list[QWidget]:
    def detail(each: Place) -> list[QWidget]:
        return [
            Text(each / "name", "Who"),
            DropDown(each / "circle", "Circle", _CIRCLES),
            Text(each / "nature", "Nature", placeholder="Rival, mentor, old flame"),
            Text(
                each / "goal",
                "Goal",
                "Each step toward it can earn 1 to 3 XP.",
                placeholder="What the pilot wants from it",
            ),
        ]

    relationships = ItemList(
        at / "relationships",
        "relationship",
        detail,
        [Pickable(Relationship(circle=circle.value), circle.label, circle.about) for circle in _CIRCLES],
        about="A character starts with three: one in the squad, one elsewhere in the military, and one personal.",
        summary=lambda each: ", ".join(filter(None, (each.circle.title(), each.nature))),
    )
    return [relationships]
