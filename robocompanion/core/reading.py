"""What a game's reader made of a stat block."""

from dataclasses import dataclass, field

from robocompanion.core.sheet import Sheet


@dataclass(frozen=True, slots=True)
class Unread:
    """A line that looks like a stat and cannot be read."""

    line: int
    text: str
    cause: str
    suggestion: str = ""


@dataclass(slots=True)
class Reading:
    sheets: list[Sheet] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)
