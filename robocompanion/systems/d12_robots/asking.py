"""The questions that set up a check or a rare action. Each can be cancelled, and then nothing happens."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from robocompanion.core.questions import Option, Question, Setting
from robocompanion.core.table import Table
from robocompanion.systems.d12_robots.state import Bot

T = TypeVar("T")


class Cancelled(Exception):
    pass


@dataclass(slots=True)
class Ask(Question[Any]):
    unit: Bot
    text: str
    choices: Callable[[], list[Option[Any]]]
    switches: Callable[[], list[Setting]]

    def prompt(self) -> str:
        return self.text

    def options(self) -> list[Option[Any]]:
        return [*self.choices(), Option(Cancelled, "Cancel")]

    def settings(self) -> list[Setting]:
        return self.switches()


def ask(
    table: Table,
    unit: Bot,
    text: str,
    choices: Callable[[], list[Option[T]]],
    switches: Callable[[], list[Setting]] = list,
) -> T:
    answer: T = table.choose(Ask(unit, text, choices, switches))
    if answer is Cancelled:
        raise Cancelled
    return answer
