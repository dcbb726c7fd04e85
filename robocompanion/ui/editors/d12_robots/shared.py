"""What the tabs have in common."""

from robocompanion.systems.d12_robots.creation import Creation
from robocompanion.ui.editors.parts import At, Option


def made(at: At) -> Creation:
    return Creation(at.sheet, at.draft.rules)


def skill_options(at: At, *first: Option) -> list[Option]:
    return [*first, *(Option(skill, skill) for skill in made(at).tables.skills)]
