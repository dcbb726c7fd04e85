"""Many battles, on all cores, with the estimate growing as they come in."""

import multiprocessing
import os
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from functools import lru_cache, partial
from pickle import dumps, loads
from typing import Self, TypeVar, TypeVarTuple

from robocompanion.analysis.simulation.matchup import Matchup
from robocompanion.analysis.simulation.report import Report
from robocompanion.core.errors import UserError
from robocompanion.core.progress import Progress, unwatched

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
MAX_BATTLES = 1_000_000
BATCH_SECONDS = 0.08  # Long enough to hide the cost of handing a batch over, short enough to cancel promptly.

_unpack = lru_cache(maxsize=4)(loads)  # So that a worker keeps a matchup's builds, and the odds cached for them.


def _play(packed: bytes, seed: int, numbers: range) -> tuple[Report, float]:
    """Play the battles of these numbers, and return their report with the seconds that they took."""
    matchup: Matchup = _unpack(packed)
    report, start = Report(), time.perf_counter()
    for number in numbers:
        winner, battle, _ = matchup.play(seed, number)
        report.record(number, winner, battle)
    return report, time.perf_counter() - start


def _follow_parent() -> None:
    """A worker leaves Ctrl+C to the app, and ends with it even if it is killed."""

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()


class Simulator:
    """Plays battles in a pool of processes or, given one job, in this one.

    `beside_window` always uses fresh processes: forking Qt is unsafe, and a thread would stall the window.
    """

    def __init__(self, jobs: int | None = None, beside_window: bool = False) -> None:
        self.jobs = min(jobs or os.cpu_count() or 1, 61)  # The most that Windows allows.
        self._context = multiprocessing.get_context("spawn" if beside_window else None)
        self._pool = self._new_pool() if beside_window or self.jobs > 1 else None

    def _new_pool(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(self.jobs, self._context, _follow_parent)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    def stream(self, matchup: Matchup, battles: int, seed: int, first: int = 0) -> Generator[Report, None, None]:
        """Yield one report, again after each batch that is added to it. Stop iterating to cancel."""
        total = Report()
        for batch in self._batches(dumps(matchup), seed, first, first + battles):
            total.add(batch)
            yield total

    def run(self, matchup: Matchup, battles: int, seed: int, progress: Progress = unwatched, first: int = 0) -> Report:
        report = Report()
        for report in self.stream(matchup, battles, seed, first):
            progress(report.battles, battles)
        return report

    def _batches(self, packed: bytes, seed: int, start: int, end: int) -> Iterator[Report]:
        """Yield a report for each batch of battles. Each batch is sized by how long the last ones took."""
        size = 2

        def calls() -> Iterator[tuple[range]]:
            numbers = range(start, start)
            while numbers := range(numbers.stop, min(end, numbers.stop + size)):
                yield (numbers,)

        for report, seconds in self.map(partial(_play, packed, seed), calls()):
            size = max(1, min(4 * size, int(report.battles * BATCH_SECONDS / max(seconds, 1e-4))))
            yield report

    def map(self, work: Callable[[*Arguments], T], calls: Iterable[tuple[*Arguments]]) -> Iterator[T]:
        """Yield the results of short calls to a module's function, in order. Stop iterating to cancel the rest."""
        if not self._pool:
            yield from (work(*arguments) for arguments in calls)
            return
        running: deque[Future[T]] = deque()
        try:
            for arguments in calls:
                running.append(self._pool.submit(work, *arguments))
                if len(running) == 2 * self.jobs:
                    yield running.popleft().result()
            while running:
                yield running.popleft().result()
        except BrokenExecutor as error:
            self._pool = self._new_pool()
            raise UserError("The system stopped one of the simulator’s processes. Try again.") from error
        finally:
            for future in running:
                future.cancel()
