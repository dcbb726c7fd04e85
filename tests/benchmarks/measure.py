"""Timing that holds up on a busy machine: rivals take turns, and each counts its best round."""

import time
from statistics import quantiles

MOST_GROWTH = 12  # For ten times the job. An index or a sort grows a little faster than what it holds.


def best_of(rounds, *works, clock=time.process_time):
    """The least seconds that each of the works took."""
    best = [float("inf")] * len(works)
    for _ in range(rounds):
        for index, work in enumerate(works):
            start = clock()
            work()
            best[index] = min(best[index], clock() - start)
    return best


def show(what, figure, goal=""):
    print(f"  {what:<62}{figure:>28}  {goal}".rstrip(), flush=True)


def at_most(what, ratio, limit, detail="", remark=""):
    show(what, f"{detail}  {ratio:.2f}x", f"at most {limit}x{'' if ratio <= limit else '  MISSED'}  {remark}")


def at_least(what, ratio, limit):
    show(what, f"{ratio:.2f}x", f"at least {limit}x" + ("" if ratio >= limit else "  MISSED"))


def ms(*seconds):
    return " / ".join(f"{1000 * each:,.{1 if each < 0.1 else 0}f}" for each in seconds) + " ms"


def timed(work):
    return best_of(1, work)[0]


def percentile_95(times):
    return quantiles(times, n=20)[-1]


def growth(what, seconds, remark=""):
    """The time of a job or, given two, of a job and of one ten times as large."""
    if len(seconds) == 1:
        show(what, ms(*seconds), remark)
    else:
        at_most(what, seconds[1] / seconds[0], MOST_GROWTH, ms(*seconds), remark)
