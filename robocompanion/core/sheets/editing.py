"""Changing one value deep within a frozen sheet."""

from collections.abc import Iterable, Iterator
from itertools import count
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from robocompanion.core.errors import UserError
from robocompanion.core.sheets.review import Field
from robocompanion.core.sheets.sheet import Sheet, Unit
from robocompanion.core.words import capital

T = TypeVar("T")


def value_at(holder: Any, field: Field) -> Any:
    """Return the value at the end of a path. A key that a mapping lacks reads as None.

    This is the only place that looks up a sheet's field by its name, since paths are data in reviews and the editor.
    """
    for step in field:
        if isinstance(holder, BaseModel):
            holder = getattr(holder, str(step))
        else:
            holder = holder.get(step) if isinstance(holder, dict) else holder[step]
    return holder


def with_value(holder: T, field: Field, value: Any) -> T:
    """Return a copy with one value changed. None takes a key out of a mapping. Raises UserError if it cannot."""
    try:
        changed: T = _replaced(holder, field, value)
    except ValidationError as error:
        cause = error.errors()[0]["msg"].removeprefix("Value error, ").replace("Input", "It").replace("Tuple", "A list")
        raise UserError(f"{capital(cause).split(' after validation')[0].rstrip('.')}.") from error
    return changed


def _replaced(holder: Any, field: Field, value: Any) -> Any:
    if not field:
        return value
    step = field[0]
    inner = _replaced(value_at(holder, field[:1]), field[1:], value)
    if isinstance(holder, BaseModel):
        return holder.model_validate(vars(holder) | {step: inner})
    if isinstance(holder, dict):
        return {key: each for key, each in (holder | {step: inner}).items() if key != step or inner is not None}
    return tuple(inner if index == step else each for index, each in enumerate(holder))


def with_sheet(unit: Unit, sheet: Sheet) -> Unit:
    """Return the unit with this sheet in place of the one of its kind."""
    return tuple(sheet if each.kind == sheet.kind else each for each in unit)


def unused_name(name: str, taken: Iterable[str]) -> str:
    """Return the name, with a number after it if it is taken."""
    return next(unused_names([name], taken))


def unused_names(names: Iterable[str], taken: Iterable[str]) -> Iterator[str]:
    """Yield each name, numbered where it is taken or has been yielded already."""
    used = {each.casefold() for each in taken}
    for name in names:
        numbered = (f"{name} {number}" if number > 1 else name for number in count(1))
        free = next(each for each in numbered if each.casefold() not in used)
        used.add(free.casefold())
        yield free
