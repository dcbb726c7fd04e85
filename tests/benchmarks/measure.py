"""Timing that holds up on a busy machine: rivals take turns, and each counts its best round."""

import time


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
    print(f"  {what:<64}{figure:>22}  {goal}".rstrip(), flush=True)
