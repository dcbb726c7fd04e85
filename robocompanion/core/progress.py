"""How slow work says how far it has come."""

from collections.abc import Callable, Collection, Iterator
from typing import TypeVar

T = TypeVar("T")
# The work calls this with how much is done, of how much. It cancels the work by raising.
Progress = Callable[[int, int], object]


def unwatched(done: int, total: int) -> None:
    """The progress of work that nobody watches."""


def watched(items: Collection[T], progress: Progress) -> Iterator[T]:
    for done, item in enumerate(items):
        progress(done, len(items))
        yield item
