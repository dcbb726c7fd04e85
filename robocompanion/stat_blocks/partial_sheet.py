"""A sheet while its lines are being read."""

from dataclasses import dataclass, field
from functools import cache
from typing import Any

from annotated_types import MaxLen
from pydantic import ValidationError

from robocompanion.core.sheets.review import Field
from robocompanion.core.sheets.sheet import Sheet
from robocompanion.stat_blocks.lines import MAX_ITEMS, StatValue, gathered, is_dict, refusal
from robocompanion.stat_blocks.stats import SheetFormat, Stat
from robocompanion.stat_blocks.values import Unreadable


@dataclass(slots=True)
class PartialSheet:
    form: SheetFormat
    name: str | None
    headed: bool  # By a line such as "Pilot:", not by a bare name.
    notes: list[str] = field(default_factory=list)
    values: dict[str, Any] = field(default_factory=dict)
    lists: dict[str, tuple[Stat, list[Any]]] = field(default_factory=dict)

    @property
    def blank(self) -> bool:
        return self.name is None and not (self.notes or self.values or self.lists)

    def has(self, entry: StatValue) -> bool:
        """Whether the sheet already has this stat or, for a list's heading, that list."""
        return entry.stat.field in self.values or (entry.value is None and entry.stat.field in self.lists)

    def add(self, entry: StatValue) -> Field:
        """Adds a value, and returns where on the sheet it went."""
        stat = entry.stat
        if not stat.is_list:
            if entry.amends:
                self.values[stat.field] = entry.value
            if self.values.setdefault(stat.field, entry.value) != entry.value:
                raise Unreadable(f"This sheet already has {stat.keyword} {stat.write(self.values[stat.field])}.")
            return (stat.field,)
        if stat.for_notes:
            return ()
        first, items = self.lists.setdefault(stat.field, (stat, []))
        if entry.amends and items:
            items[-1] = entry.value
        elif entry.value is not None and items and stat.merges:
            if len(items) > 1:
                raise Unreadable(f"Put the {stat.keyword} on the line of its {first.keyword.lower()}.")
            given = entry.value.model_dump(exclude_unset=True)
            if any(given.get(name, had) != had for name, had in items[-1].model_dump(exclude_unset=True).items()):
                raise Unreadable(f"The {stat.field.removesuffix('s')} above already has another {stat.keyword}.")
            items[-1] = items[-1].model_copy(update=given)
        elif entry.value is not None:
            if items and first.merges:
                raise Unreadable(f"Put the {first.keyword} above on the line of each {stat.keyword.lower()}.")
            most = _most_items(self.form, stat)
            if len(items) >= most:
                raise Unreadable(f"A sheet holds at most {most:,} {stat.field.replace('_', ' ')}.")
            if is_dict(self.form, stat) and entry.value[0] in dict(items):
                raise Unreadable(f"This sheet already has {entry.value[0]}.")
            items.append(entry.value)
        return (stat.field, len(items) - 1)

    def sheet(self) -> Sheet:
        lists = {name: gathered(self.form, stat, items) for name, (stat, items) in self.lists.items()}
        try:
            return self.form.model(name=self.name or "", notes="\n".join(self.notes), **self.values, **lists)
        except ValidationError as error:
            raise Unreadable(refusal(error)) from None


@cache
def _most_items(form: SheetFormat, stat: Stat) -> int:
    limits = form.model.model_fields[stat.field].metadata
    return min((limit.max_length for limit in limits if isinstance(limit, MaxLen)), default=MAX_ITEMS)
