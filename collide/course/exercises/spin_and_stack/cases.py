"""The cases of lesson 19, spin and stack, and how answers to them are read."""

import random
from collections.abc import Iterator
from typing import Any

import numpy as np

from collide.course.checker.answers import close
from collide.course.checker.cases import Case
from collide.course.exercises.response.cases import NORMALS, vector
from collide.techniques.types import Array

AXES = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (2, -1), (-1, 2), (-1, -1)]
SQUARE = np.array([(0, 0), (4, 0), (4, 4), (0, 4)], float)
OUTLINES = [
    SQUARE,
    np.array([(0, 0), (4, 0), (0, 4)], float),
    np.array([(2, 0), (4, 2), (2, 4), (0, 2)], float),
    np.array([(0, 0), (6, 0), (6, 1), (0, 1)], float),
    np.array([(1, 0), (3, 0), (4, 2), (2, 4), (0, 3)], float),
]


def _pair(rng: random.Random, most: int = 4) -> Array:
    return vector(rng.randint(-most, most), rng.randint(-most, most))


def spins(rng: random.Random) -> Iterator[Case]:
    yield vector(0, 0), 1, vector(2, 0)
    yield vector(0, 0), 1, vector(0, 2)
    yield vector(3, 0), 2, vector(2, 1)
    yield vector(1, 2), 0, vector(2, 1)
    for _ in range(50):
        yield _pair(rng), rng.randint(-3, 3), _pair(rng, 3)


def hits(rng: random.Random) -> Iterator[Case]:
    for c, x in (5, 0), (5, 1), (5, -1), (5, 2), (-2, 1), (0, 1), (0.5, 1):
        yield c, vector(x, -1), vector(0, 1), 3, 2
    for normal in NORMALS * 7:
        n, r = vector(*normal), _pair(rng, 3)
        if r @ n:  # the wall pushes towards the centre's side
            arm = r if r @ n < 0 else 0 - r
            yield rng.randint(-2, 6), arm, n, rng.randint(1, 4), rng.randint(1, 6)


def segments(rng: random.Random) -> Iterator[Case]:
    for limit in range(6):
        yield vector(1, 0), vector(4, 3), vector(1, 0), limit
        yield vector(4, 3), vector(1, 0), vector(1, 0), limit
    for limit in 1, 2, 3:
        yield vector(2, 0), vector(2, 3), vector(1, 0), limit
    for axis in AXES * 8:
        p, q = _pair(rng), _pair(rng)
        if (p != q).any():
            yield p, q, vector(*axis), rng.randint(-3, 3)


def landings(rng: random.Random) -> Iterator[Case]:
    for vy, spin in (-5, 0), (-2, -3), (-2, 3), (2, 0), (-1, -1), (-0.5, 0):
        yield vy, spin, [-1, 1], 3, 2
    for _ in range(70):
        levers = rng.sample(range(-3, 4), rng.choice([1, 2, 2, 2]))
        yield rng.randint(-5, 2), rng.randint(-3, 3), levers, rng.randint(1, 4), rng.randint(1, 6)


def polygons(rng: random.Random) -> Iterator[Case]:
    for limit in -1, 0, 1, 2, 4, 5:
        yield SQUARE, vector(1, 0), limit
    for limit in 0, 2, 4, 6:
        yield SQUARE, vector(1, 1), limit
    for axis in AXES * 8:
        outline = np.roll(rng.choice(OUTLINES), rng.randrange(5), axis=0)[:: rng.choice([1, -1])]
        yield outline + _pair(rng, 2) - 2, vector(*axis), rng.randint(-3, 3)


def same_outline(got: Array, right: Array, *_: Any) -> bool:
    """The same vertices going round, from any start and in either direction. Repeats are let by."""
    ours, theirs = _without_repeats(right), _without_repeats(got)
    turns = (np.roll(way, i, axis=0) for way in (theirs, theirs[::-1]) for i in range(len(way)))
    return any(close(turn, ours) for turn in turns)


def _without_repeats(points: Array) -> Array:
    new = [point for i, point in enumerate(points) if not close(point, points[i - 1])]
    return np.array(new or points[:1])
