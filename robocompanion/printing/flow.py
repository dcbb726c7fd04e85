"""Blocks poured into pages. A block moves whole to the next column or page, unless no page could hold it."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate

from robocompanion.printing.boxes import Box, Placed, stack

GUTTER = 18
_SLACK = 0.01  # Sums of the same heights in another order differ by a little.


class Block:
    """Rows under a title. Where it has to be divided, each later part goes under `continued`."""

    def __init__(self, title: Box, rows: Iterable[Box], continued: Box | None = None, gap: float = 9) -> None:
        self.title, self.rows, self.continued, self.gap = title, deque(rows), continued or Box(), gap
        self.height = title.height + sum(row.height for row in self.rows)

    def take(self, room: float, tallest: float) -> Box | None:
        """Removes the rows that fit in `room`. One that is taller than `tallest` is divided between its lines."""
        taken, room = [], room - self.title.height
        while self.rows:
            if self.rows[0].height <= room + _SLACK:
                taken.append(self.rows.popleft())
                room -= taken[-1].height
            elif self.rows[0].parts and self.rows[0].height + max(self.title.height, self.continued.height) > tallest:
                self.rows.extendleft(reversed(self.rows.popleft().parts))
            else:
                break
        if not taken:
            return None
        part = stack([self.title, *taken])
        self.height += self.continued.height - part.height
        self.title = self.continued
        return part


def _even_height(blocks: Iterable[Block]) -> float:
    """Return the least height at which two columns hold these blocks in order."""
    ends = list(accumulate((block.height + block.gap for block in blocks), initial=0.0))
    return min(max(end, ends[-1] - end) for end in ends)


class Flow:
    """Pages that are being filled. What is added is drawn `scale` times its size."""

    def __init__(self, width: float, height: float, scale: float = 1) -> None:
        self.width, self.height, self.scale = width / scale, height / scale, scale
        self.column = (self.width - GUTTER) / 2
        self.running = Box()  # What heads each page after the first.
        self._pages: list[list[Placed]] = [[]]
        self._y = 0.0

    @property
    def room(self) -> float:
        return self.height - self._y

    @property
    def _tallest(self) -> float:
        return self.height - self.running.height

    @property
    def pages(self) -> list[Box]:
        return [Box(marks=[Placed(0, 0, Box(marks=marks), self.scale)]) for marks in self._pages]

    def _turn_page(self) -> None:
        self._pages.append([Placed(0, 0, self.running)])
        self._y = self.running.height

    def skip(self, height: float) -> None:
        self._y += height

    def add(self, *blocks: Block) -> None:
        """Add blocks across the whole width."""
        self._pour(deque(blocks), (0,))

    def add_columns(self, blocks: Sequence[Block], heading: Box | None = None) -> None:
        """Add blocks in two columns of even length, under a heading that is never left alone at the foot of a page."""
        if heading:
            wanted = heading.height + _even_height(blocks)
            if wanted > self._tallest:
                first = heading.height + blocks[0].height if blocks else 0
                wanted = first if first <= self._tallest else heading.height + self.height / 8
            if self.room < wanted <= self._tallest:
                self._turn_page()
            self.add(Block(Box(), [heading], gap=0))
        self._pour(deque(blocks), (0, self.column + GUTTER))

    def _pour(self, queue: deque[Block], lefts: Sequence[float]) -> None:
        while queue:
            limit = min(self.room, _even_height(queue)) if len(lefts) > 1 else self.room
            fresh, used = self.room >= self._tallest - _SLACK, 0.0
            for left in lefts:
                column = stack(self._fill(queue, limit))
                self._pages[-1].append(Placed(left, self._y, column))
                used = max(used, column.height)
            assert used or not fresh or not queue, "A row that cannot be divided is taller than a page."
            self._y += used
            if queue:
                self._turn_page()

    def _fill(self, queue: deque[Block], room: float) -> Iterator[Box]:
        while queue and not room + _SLACK < queue[0].height <= self._tallest:
            block = queue[0]
            if part := block.take(room, self._tallest):
                yield stack([part, Box(block.gap)])
                room -= part.height + block.gap
            if block.rows:
                return
            queue.popleft()


def fitted(width: float, height: float, scales: Sequence[float], fill: Callable[[Flow], None]) -> Flow:
    """Fill a flow at the first of these scales that needs only one page or, if none does, at the last."""
    for scale in scales[:-1]:
        flow = Flow(width, height, scale)
        fill(flow)
        if len(flow.pages) == 1:
            return flow
        if len(flow.pages) > 4:  # No scale will help.
            break
    flow = Flow(width, height, scales[-1])
    fill(flow)
    return flow
