"""The Skills tab."""

from PySide6.QtWidgets import QWidget

from robocompanion.core.sums import arithmetic
from robocompanion.systems.d12_robots.sheets import editing
from robocompanion.systems.d12_robots.sheets.models import Priority
from robocompanion.systems.d12_robots.sheets.skills import FAMILY_TEXTS, TOP_RANK, Family
from robocompanion.ui.editors.games.d12_robots.shared import creation_of, skill_options
from robocompanion.ui.editors.parts import (
    DropDown,
    EditButton,
    FieldGroup,
    FieldNote,
    Fold,
    ItemList,
    Pickable,
    Place,
    Stepper,
    When,
    dotted,
)
from robocompanion.ui.editors.parts.awards import award_list


def skills_tab(at: Place) -> list[QWidget]:
    known = creation_of(at).tables.skills
    mastery = DropDown(
        (at / "mastery").via(lambda skill: editing.with_mastery(at.sheet, skill)),
        f"Free rank {TOP_RANK}",
        skill_options(at, Pickable("", "None")),
        f"Skills priority A raises one skill to {TOP_RANK} at no cost.",
    )
    tidy = EditButton(at, "Remove unknown skills", lambda: (editing.without_unknown_skills(creation_of(at)),))

    return [
        When(at, lambda: at.sheet.letter(Priority.SKILLS) == "A" or at.sheet.mastery, FieldGroup("Mastery", mastery)),
        When(at, lambda: at.sheet.skills.keys() - known.keys(), tidy),
        *(_family(at, family) for family in Family),
        _advancement(at),
    ]


def _family(at: Place, family: Family) -> Fold:
    skills = [skill for skill, own in creation_of(at).tables.skills.items() if own is family]

    def summary() -> str:
        robot = creation_of(at)
        return dotted(*(f"{skill} {rank}" for skill in skills if (rank := robot.rank(skill))), empty="No ranks")

    return Fold(at, family, summary, lambda: [_skill(at, skill) for skill in skills], FAMILY_TEXTS[family])


def _skill(at: Place, skill: str) -> QWidget:
    def about() -> str:
        robot = creation_of(at)
        rank = robot.rank(skill)
        return f"Hits on {robot.tables.hits[rank][0]}+. {arithmetic(robot.rank_parts(skill))}" if rank else ""

    rank = (at / "skills" / skill).via(
        lambda rank: editing.with_rank(creation_of(at), skill, rank), lambda: creation_of(at).starting_rank(skill)
    )
    return Stepper(rank, skill, about, low=0, high=TOP_RANK)


def _advancement(at: Place) -> Fold:
    def next_ranks() -> list[Pickable]:
        robot = creation_of(at)
        ranks = {skill: robot.rank(skill) for skill in robot.tables.skills}
        return [Pickable(skill, f"{skill} {rank + 1}") for skill, rank in ranks.items() if rank < TOP_RANK]

    def detail(skill: Place) -> list[QWidget]:
        return [
            FieldNote(
                skill, lambda: f"{skill.value}: {arithmetic(creation_of(at).rank_parts(skill.value))}", role="body"
            )
        ]

    def build() -> list[QWidget]:
        earned = "The referee awards skill points, here or after a battle."
        spent = "After creation a skill rises one rank at a time, and each rank costs its own number."
        return [
            award_list(at / "awards", "points", amount_about="They can be saved up.", about=earned),
            ItemList(at / "advances", "advance", detail, next_ranks, about=spent, title=str),
        ]

    return Fold(
        at, "Advancement", lambda: dotted(*at.sheet.advances, empty="Awards, and the ranks that they buy"), build
    )
