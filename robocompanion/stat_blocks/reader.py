"""Gathers sorted lines into sheets. Each line ends up understood, in some sheet's notes, or reported."""

import re
from collections.abc import Callable, Iterable
from itertools import groupby
from typing import Literal

from robocompanion.core.progress import Progress, watched
from robocompanion.core.sheets.reading import Noted, Printed, Reading, Understood, Unread
from robocompanion.core.sheets.review import Field
from robocompanion.core.sheets.sheet import Sheet
from robocompanion.stat_blocks.cleaning import CleanLine
from robocompanion.stat_blocks.costs import split_cost
from robocompanion.stat_blocks.lines import Vocabulary, split_keyword
from robocompanion.stat_blocks.partial_sheet import PartialSheet
from robocompanion.stat_blocks.quoting import unmask, unquote
from robocompanion.stat_blocks.sorting import SortedLine
from robocompanion.stat_blocks.stats import SheetFormat
from robocompanion.stat_blocks.values import Unreadable

MAX_UNREAD = 100

# Given a sheet and the one after it, it settles what no single line can tell. It may raise Unreadable.
Whole = Callable[[Sheet, Sheet | None], Sheet]


class Reader:
    """Reads one text. Stats go to the current sheet, and other lines wait until it is known whose they are."""

    def __init__(self, vocabulary: Vocabulary, whole: Whole) -> None:
        self.vocabulary, self.whole = vocabulary, whole
        self.reading = Reading()
        self.starts: list[CleanLine] = []  # Of each sheet.
        self.current: PartialSheet | None = None  # The last of them. Those before it are in the reading.
        self.misshapen: list[tuple[CleanLine, Unreadable]] = []
        self.loose: list[SortedLine] = []  # Text since the last stat. One of its lines may name the next sheet.

    def read(self, lines: Iterable[SortedLine], progress: Progress) -> Reading:
        for are_stats, run in groupby(self._until_hopeless(lines), _is_stat):
            if are_stats:
                self._stats(list(run))
            else:
                for line in run:
                    self._other(line)
        self._settle(self.loose)
        self._finish()
        sheets = self.reading.sheets
        for place, start in enumerate(watched(self.starts, progress)):
            try:
                sheets[place] = self.whole(sheets[place], sheets[place + 1] if place + 1 < len(sheets) else None)
            except Unreadable as fault:
                self.misshapen.append((start, fault))
        for start, cause in self.misshapen:
            self._refuse(start, cause)
        self.reading.unread.sort()
        self.reading.understood.sort()
        self.reading.noted = sorted(set(self.reading.noted))
        return self.reading

    def _start(self, cleaned: CleanLine, current: PartialSheet) -> None:
        self._finish()
        self.starts.append(cleaned)
        self.current = current

    def _finish(self) -> None:
        if (current := self.current) is None:
            return
        try:
            self.reading.sheets.append(current.sheet())
        except Unreadable as fault:
            self.misshapen.append((self.starts[-1], fault))
            self.reading.sheets.append(PartialSheet(current.form, current.name, current.headed).sheet())

    def _until_hopeless(self, lines: Iterable[SortedLine]) -> Iterable[SortedLine]:
        faults = 0
        for line in lines:
            faults += line.role == "fault" and not line.doubtful
            if faults > MAX_UNREAD or len(self.reading.unread) > MAX_UNREAD:
                self._refuse(line.cleaned, Unreadable("Reading stopped here, as so many lines above cannot be read."))
                return
            yield line

    def _other(self, line: SortedLine) -> None:
        """Starts a sheet at a header, records a total, and leaves any other line loose."""
        if line.form:
            before, self.loose = self.loose, []
            if self.current:
                self._settle(before)
                before = []
            if self.current and self.current.blank:  # "Pilot" was only a heading over "Pilot: Mara".
                self.reading.understood.append(Understood(*self.reading.understood.pop()[:3], "heading"))
                self.starts.pop()
                self.current = None
            self._begin(line, line.form, headed=True)
            self._settle(before, title=True)
        elif line.role == "total" and self.current:
            self._record_cost(line, (), int(line.value))
            self._understand(line, "total")
        elif line.role != "system":
            self.loose.append(line)

    def _stats(self, run: list[SortedLine]) -> None:
        """Adds a run of stats to the current sheet, or to a new one that a loose line above them names."""
        form, current, place = self._form_of(run), self.current, _name_among(self.loose)
        if form is None or (current and not self._starts_anew(current, form, run, place)):
            if current and current.name is None and place is not None:
                self._name(current, self.loose.pop(place))
            self._settle(self.loose, title=not current)
        else:
            before = self.loose[:place]
            if current:
                self._settle(before)
            if place is None:
                self._refuse(
                    run[0].cleaned, Unreadable(f"This sheet needs a name above it, as in “{form.header}: Name”.")
                )
                self._start(run[0].cleaned, PartialSheet(form, "", headed=False))
            else:
                self._begin(self.loose[place], form, headed=False)
            self._settle([] if current else before, title=True)
            self._settle([] if place is None else self.loose[place + 1 :])
        self.loose = []
        for line in run:
            self._stat(line)

    def _form_of(self, run: list[SortedLine]) -> SheetFormat | None:
        """Return the kind of sheet that these stats begin. Some stats, such as a budget, fit any."""
        sure = (form for line in run if len(line.meaning.entries) == 1 for form in line.meaning.entries)
        possible = (form for line in run for form in line.meaning.entries)
        return next(sure, None) or (self.current.form if self.current else next(possible, None))

    def _starts_anew(self, current: PartialSheet, form: SheetFormat, run: list[SortedLine], place: int | None) -> bool:
        """Whether these stats are another sheet's, whose bare name is at this place among the loose lines."""
        if place is None or form is not current.form:
            return place is not None
        repeats = any(current.has(entry) for line in run for entry in line.meaning.entries.get(form, ()))
        return repeats and (not current.headed or any(line.cleaned.after_gap for line in self.loose[: place + 1]))

    def _begin(self, line: SortedLine, form: SheetFormat, headed: bool) -> None:
        current = PartialSheet(form, None, headed)
        self._start(line.cleaned, current)
        if line.value or not headed:
            self._name(current, line)
        else:
            self._understand(line, "header")

    def _name(self, current: PartialSheet, line: SortedLine) -> None:
        name = line.value or self._bare_name(line.cleaned.text, current.form)
        bare, total, remark = split_cost(name)
        if total is not None and bare and not remark and re.search(r"(?i)\d ?[a-z. ]++\W?$", name[-24:]):
            self._record_cost(line, (), total)
            name = bare
        current.name = unquote(name)
        self._understand(line, "header")

    def _bare_name(self, text: str, form: SheetFormat) -> str:
        """Return the name in "Mara:", "Pilot 1: Mara", "Mara (pilot)" or "Pilot Mara with the traits:"."""
        name = re.sub(rf"(?i) (?:with|has) the (?:following )?\w+:$|:$| \({re.escape(form.header)}\)$", "", text)
        name = re.sub(rf"(?i)^[^:]++: (?={re.escape(form.header)}: )", "", name)  # After the author of a message.
        keyword, _, rest = split_keyword(name, self.vocabulary.headers)
        if self.vocabulary.headers.get(keyword) is form and name.endswith(f" {rest}"):
            return name if rest.isdigit() else re.sub(r"^#?\d++(?::| -) ", "", rest)
        return name

    def _stat(self, line: SortedLine) -> None:
        current, meaning = self.current, line.meaning
        if current is None or current.form not in meaning.entries:
            return self._refuse(line.cleaned, self._fault(line), may_be_note=True)
        fields = []
        try:
            for entry in meaning.entries[current.form]:
                fields.append(field := current.add(entry))
                if entry.printed is not None:
                    self._record_cost(line, field, entry.printed)
        except Unreadable as fault:
            return self._refuse(line.cleaned, fault)
        if meaning.remarked:
            self._note(current, line)
        return self._understand(line, "stat", tuple(fields))

    def _fault(self, line: SortedLine) -> Unreadable:
        fault = (line.meaning.faults.get(self.current.form) if self.current else None) or line.fault
        if fault is None:
            header = next(iter(line.meaning.entries)).header
            fault = Unreadable(f"This line belongs to another kind of sheet. Start one with “{header}: Name”.")
        # "Morale Levle 2" fails as the skill Morale, and was meant as another line.
        corrected = "" if fault.right else self.vocabulary.corrected(line.cleaned.text)
        return Unreadable(str(fault), line.cleaned.text, corrected) if corrected else fault

    def _settle(self, lines: list[SortedLine], title: bool = False) -> None:
        """Puts text that names no sheet into the current sheet's notes. In a title, nothing is a fault."""
        if (current := self.current) is None:
            return
        for line in lines:
            if line.fault and not title:
                self._refuse(line.cleaned, self._fault(line), may_be_note=True)
            elif line.role == "heading":
                self._understand(line, "heading")
            elif line.role == "name" and current.name is None:
                self._name(current, line)
            else:
                self._note(current, line)
                self._understand(line, "note")

    def _note(self, current: PartialSheet, line: SortedLine) -> None:
        """Keeps the line in the notes. The user hears of one with a number, unless it was marked as a note."""
        current.notes.append(unquote(line.value) if line.role == "note" else unmask(line.cleaned.text))
        if line.role != "note" and re.search(r"\d", current.notes[-1]):
            cleaned, sheet = line.cleaned, len(self.starts) - 1
            self.reading.noted.append(Noted(cleaned.number, cleaned.source, sheet, partly_read=line.role == "stat"))

    def _record_cost(self, line: SortedLine, field: Field, points: int) -> None:
        self.reading.printed.append(Printed(line.cleaned.number, len(self.starts) - 1, field, points))

    def _understand(
        self,
        line: SortedLine,
        role: Literal["header", "stat", "total", "heading", "note"],
        fields: tuple[Field, ...] = (),
    ) -> None:
        cleaned = line.cleaned
        self.reading.understood.append(Understood(cleaned.number, cleaned.source, len(self.starts) - 1, role, fields))

    def _refuse(self, cleaned: CleanLine, fault: Unreadable, *, may_be_note: bool = False) -> None:
        suggestion = unmask(cleaned.text.replace(fault.wrong, fault.right, 1)) if fault.right else ""
        self.reading.unread.append(Unread(cleaned.number, cleaned.source, str(fault), suggestion, may_be_note))


def _is_stat(line: SortedLine) -> bool:
    return line.role == "stat" or (line.role == "fault" and not line.doubtful)


def _name_among(loose: list[SortedLine]) -> int | None:
    """Return the place of the line that is most likely to name the sheet whose stats follow them."""
    likely = [(score, place) for place, line in enumerate(loose) if (score := _name_score(line))]
    return max(likely)[1] if likely else None


def _name_score(line: SortedLine) -> int:
    text = line.cleaned.text.rstrip(":")
    if line.role == "name":
        return 3
    if line.role not in ("prose", "fault") or len(text.split(" ", 10)) > 10:
        return 0
    if text.endswith(".") and text.count(" ") > 2:
        return 0
    return 1 if ":" in text or text.startswith("(") or line.cleaned.source.startswith(('"', "“")) else 2
