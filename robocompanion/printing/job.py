"""What to print, and the pages that it comes to."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from typing import NamedTuple

from PySide6.QtCore import QLocale, QSizeF
from PySide6.QtGui import QImage, QPageSize

from robocompanion.campaign.chronicle import Chronicle
from robocompanion.core.game import Game
from robocompanion.core.progress import Progress, watched
from robocompanion.core.rules.roster import Entrant, numbered
from robocompanion.core.sheets.house_rules import Rules
from robocompanion.core.sheets.sheet import Sheet
from robocompanion.looks.choosing import look_of
from robocompanion.printing.boxes import Box, Packed, Placed, Portrait
from robocompanion.printing.facts import UnitFacts, unit_facts
from robocompanion.printing.flow import Flow
from robocompanion.printing.layouts.briefing import Briefing, briefing_pages
from robocompanion.printing.layouts.cards import card_pages
from robocompanion.printing.layouts.chronicle import chronicle_pages
from robocompanion.printing.layouts.reference import reference_pages
from robocompanion.printing.layouts.sheets import character_sheet
from robocompanion.printing.text import TINY, paragraph, words

MARGIN, _FOOTER = 34, 18
_SIZES = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
# The countries that Unicode's locale data gives Letter paper.
_LETTER_COUNTRIES = {"BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}


@dataclass(frozen=True)
class Job:
    game: Game
    rules: Rules
    units: Sequence[Entrant] = ()
    briefings: Sequence[Briefing] = ()
    portraits: Mapping[str | None, bytes | None] = field(default_factory=dict)
    chronicle: Chronicle | None = None

    @property
    def copies(self) -> list[Entrant]:
        """The units, and each numbered copy in the encounters. Each gets a card."""
        return [*self.units, *(each for briefing in self.briefings for each in numbered(briefing.roster))]

    @property
    def originals(self) -> list[Entrant]:
        """The units, and one of each kind in the encounters, fresh. Each gets a sheet."""
        kinds = {repr(each.sheets): each for briefing in self.briefings for each in briefing.roster}
        return [*self.units, *(each.but(gauges={}) for each in kinds.values())]


class Printout(NamedTuple):
    paper: QPageSize
    pages: Sequence[Box]

    @property
    def size(self) -> QSizeF:
        return QSizeF(self.paper.sizePoints())


def usual_paper() -> str:
    return "letter" if QLocale.territoryToCode(QLocale().territory()) in _LETTER_COUNTRIES else "a4"


def _portrait(job: Job, sheet: Sheet) -> Portrait:
    own = job.portraits.get(sheet.portrait)
    return Portrait(look_of(job.game, sheet), own if own and not QImage.fromData(own).isNull() else None)


def pictured_facts(
    job: Job, units: Sequence[Entrant], progress: Progress
) -> Iterator[tuple[UnitFacts, list[Portrait]]]:
    for unit in watched(units, progress):
        facts = unit_facts(job.game, job.rules, unit)
        yield facts, [_portrait(job, each.sheet) for each in facts.sheets]


def _documents(job: Job, layout: str, width: float, height: float, progress: Progress) -> Iterator[list[Box]]:
    """Yield the pages of each document, which has its own page numbers."""
    if layout == "sheets":
        for unit, portraits in pictured_facts(job, job.originals, progress):
            yield character_sheet(unit, job.game.title, portraits, width, height)
    elif layout == "cards":
        yield card_pages(lambda: pictured_facts(job, job.copies, progress), width, height)
    elif layout == "briefing":
        done, total = count(), sum(len(each.roster) for each in job.briefings)
        for each in job.briefings:
            yield briefing_pages(job.game, job.rules, each, width, height, lambda: progress(next(done), total))
    elif job.chronicle:
        flow, portrait = Flow(width, height), partial(_portrait, job)
        yield chronicle_pages(job.chronicle, job.game.title, portrait, flow, for_referee=layout == "referees-chronicle")
    else:
        yield reference_pages(job.game, job.rules, width, height)


def lay_out(job: Job, layout: str, paper: str, progress: Progress) -> Printout:
    """Lay out a job's pages.

    `layout` is one of LAYOUTS, or of CHRONICLES for a chronicle, and `paper` one of PAPERS.
    """
    size = QPageSize(_SIZES[paper])
    width, height = size.sizePoints().width() - 2 * MARGIN, size.sizePoints().height() - 2 * MARGIN - _FOOTER
    credit = Placed(0, height + 10, paragraph(width - 90, (job.game.credit, TINY)))
    pages = []
    for document in _documents(job, layout, width, height, progress):
        for number, body in enumerate(document, 1):
            place = f" · {number} of {len(document)}" if len(document) > 1 else ""
            folio = words(width, height + 10 + TINY.size, f"RoboCompanion{place}", TINY, 1)
            pages.append(Box(marks=[Placed(MARGIN, MARGIN, Box(marks=[Packed.of(body), credit, folio]))]))
    return Printout(size, pages)
