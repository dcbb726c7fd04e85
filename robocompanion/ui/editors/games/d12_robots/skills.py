"""The Skills and Advancement tabs."""

from PySide6.QtWidgets import QWidget

from robocompanion.core.sums import arithmetic
from robocompanion.systems.d12_robots.sheets import editing
from robocompanion.systems.d12_robots.sheets.models import Priority
from robocompanion.systems.d12_robots.sheets.skills import FAMILY_TEXTS, TOP_RANK, Family
from robocompanion.ui.editors.games.d12_robots.shared import made, skill_options
from robocompanion.ui.editors.parts import (
    Columns,
    DropDown,
    EditButton,
    FieldGroup,
    FieldNote,
    ItemList,
    Pickable,
    Place,
    Stepper,
    When,
)
from robocompanion.ui.editors.parts.awards import award_list
from robocompanion.ui.widgets.layouts import STRETCH, boxed, column


def skills_tab(at: Place) -> list[QWidget]:
    known = made(at).tables.skills
    mastery = DropDown(
        (at / "mastery").via(lambda skill: editing.with_mastery(at.sheet, skill)),
        f"Free rank {TOP_RANK}",
        skill_options(at, Pickable("", "None")),
        f"Skills priority A raises one skill to {TOP_RANK} at no cost.",
    )
    tidy = EditButton(at, "Remove unknown skills", lambda: (editing.without_unknown_skills(made(at)),))

    def families(*listed: Family) -> QWidget:
        groups = [
            FieldGroup(
                family, *(_skill(at, each) for each in known if known[each] is family), about=FAMILY_TEXTS[family]
            )
            for family in listed
        ]
        return boxed(column(*groups, STRETCH, spacing=10))

    return [
        When(at, lambda: at.sheet.letter(Priority.SKILLS) == "A" or at.sheet.mastery, FieldGroup("Mastery", mastery)),
        When(at, lambda: at.sheet.skills.keys() - known.keys(), tidy),
        Columns(
            families(Family.FUNCTION, Family.INTERFACE),
            families(Family.OPERATION, Family.COMPUTING, Family.MANIPULATION),
        ),
    ]


def _skill(at: Place, skill: str) -> QWidget:
    def about() -> str:
        robot = made(at)
        rank = robot.rank(skill)
        return f"Hits on {robot.tables.hits[rank][0]}+. {arithmetic(robot.rank_parts(skill))}" if rank else ""

    rank = (at / "skills" / skill).via(
        lambda rank: editing.with_rank(made(at), skill, rank), lambda: made(at).starting_rank(skill)
    )
    return Stepper(rank, skill, about, low=0, high=TOP_RANK)


def advancement_tab(at: Place) -> list[QWidget]:
    def next_ranks() -> list[Pickable]:
        robot = made(at)
        ranks = {skill: robot.rank(skill) for skill in robot.tables.skills}
        return [Pickable(skill, f"{skill} {rank + 1}") for skill, rank in ranks.items() if rank < TOP_RANK]

    about = "The referee awards skill points, here or after a battle."
    awards = award_list(at / "awards", "points", "They can be saved up.", about)
    advances = ItemList(
        at / "advances",
        "advance",
        lambda skill: [
            FieldNote(skill, lambda: f"{skill.value}: {arithmetic(made(at).rank_parts(skill.value))}", role="body")
        ],
        next_ranks,
        about="After creation a skill rises one rank at a time, and each rank costs its own number.",
        title=str,
    )
    return [FieldGroup("Earned points", awards), FieldGroup("Advances", advances)]
