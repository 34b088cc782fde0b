"""Processor time, and how the tables write it."""

import time

import numpy as np


def once(job):
    start = time.process_time()
    result = job()
    return time.process_time() - start, result


def best_turns(*jobs):
    """The jobs take turns, at least twice and for about half a second. The best time counts."""
    turns = []
    while len(turns) < 2 or (np.sum(turns) < 0.5 and len(turns) < 50):
        turns.append([once(job)[0] for job in jobs])
    return np.min(turns, axis=0)


def written(seconds):
    if seconds >= 0.9995:
        return f"{seconds:.3g} s"
    return f"{seconds * 1e3:.3g} ms" if seconds >= 0.9995e-3 else f"{seconds * 1e6:.3g} µs"


def ratio(us, them):
    return f"{them / us:.1f}x" if them > us else f"1/{us / them:.1f}"
