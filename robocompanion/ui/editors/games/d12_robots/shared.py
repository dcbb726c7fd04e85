"""What the tabs have in common."""

from weakref import WeakKeyDictionary

from robocompanion.systems.d12_robots.sheets.creation import Creation
from robocompanion.ui.editors.draft import UnitDraft
from robocompanion.ui.editors.parts import Pickable, Place

_latest: WeakKeyDictionary[UnitDraft, Creation] = WeakKeyDictionary()


def creation_of(at: Place) -> Creation:
    """Returns what the robot's choices come to. It is worked out once for each change, though every skill asks."""
    if at.draft not in _latest or _latest[at.draft].robot is not at.sheet:
        _latest[at.draft] = Creation(at.sheet, at.draft.rules)
    return _latest[at.draft]


def skill_options(at: Place, *first: Pickable) -> list[Pickable]:
    return [*first, *(Pickable(skill, skill) for skill in creation_of(at).tables.skills)]
