"""The cases of lesson 02, circles, and how answers to them are read."""

import math
import random
from collections.abc import Iterator
from itertools import product

import numpy as np

from collide import Box, Circle
from collide.course.checker.cases import Case
from collide.techniques.types import Array

# Right triangles with whole sides, on which `sqrt` and `hypot` are exact.
TRIANGLES = [(3, 4, 5), (4, 3, 5), (6, 8, 10), (12, 5, 13)]
SIGNS = list(product((1, -1), repeat=2))


def _box(rng: random.Random) -> Box:
    return Box(rng.randint(-6, 5), rng.randint(-6, 5), rng.randint(1, 7), rng.randint(1, 7))


def _near(rng: random.Random, box: Box, spread: int) -> tuple[int, int]:
    left, bottom, right, top = map(int, box.sides)
    return rng.randint(left - spread, right + spread), rng.randint(bottom - spread, top + spread)


def _steps() -> Iterator[tuple[float, float, float]]:
    """Steps (dx, dy) and a length that exactly reaches, just falls short, or has room to spare."""
    for (dx, dy, d), (sx, sy) in product([*TRIANGLES, (2, 0, 2), (0, 2, 2)], SIGNS):
        yield from ((sx * dx, sy * dy, d + spare) for spare in (0, -0.5, 1))
    for (dx, dy, r), (sx, sy) in product([(2, 2, 2), (1, 1, 2), (2, 2, 3), (3, 3, 4)], SIGNS):
        yield sx * dx, sy * dy, r
    yield from [(7, 0, 3), (0, 3, 2)]  # these tell r, 2r and r squared apart


def _off(box: Box, dx: float, dy: float) -> Array:
    """The point that is this step away from a corner of the box, or from the middle of a side."""
    half = np.array([box.width, box.height]) / 2
    return box.centroid + np.sign((dx, dy)) * half + (dx, dy)


def circle_pairs(rng: random.Random) -> Iterator[Case]:
    large, small = Circle((1, 2), 5), Circle((2, 2), 1)
    yield from [(large, small), (small, large), (small, small)]
    for dx, dy, reach in _steps():
        a = Circle(rng.choice([(0, 0), (1, 2), (-4, -3)]), rng.randint(1, math.ceil(reach) - 1))
        yield a, Circle(a.center + (dx, dy), reach - a.radius)
    for _ in range(60):
        yield tuple(Circle(_near(rng, Box(0, 0, 0, 0), 4), rng.randint(1, 4)) for _ in "ab")


def point_cases(rng: random.Random) -> Iterator[Case]:
    for point in product((0, 1, 3, 5, 7), (0, 2, 3, 5, 6)):
        yield np.array(point, float), Box(1, 2, 4, 3)
    for _ in range(40):
        box = _box(rng)
        yield np.array(_near(rng, box, 3), float), box


def circle_box_cases(rng: random.Random) -> Iterator[Case]:
    yield Circle((-5, 50), 10), Box(2, 0, 40, 100)  # reaching in from off the screen
    yield Circle((-1, 3), 3), Box(1, 0, 2, 6)
    yield Circle((3, -1), 3), Box(0, 1, 6, 2)
    yield Circle((-1, 2), 2), Box(0, 0, 2, 4)
    for center in (1, 7), (7, 1), (-1, 7), (7, -1):  # level with a box, but well short of it
        yield Circle(center, 2), Box(6, 6, 3, 2)
    yield Circle((3, 2), 1), Box(0, 0, 6, 4)  # one wholly inside the other
    yield Circle((-5, -6), 2), Box(-9, -9, 8, 7)
    yield Circle((1, 1), 5), Box(2, 1, 1, 2)
    yield Circle((0, 1), 2), Box(-9, 0, 20, 0.5)  # a thin bar right through
    yield Circle((1, 0), 2), Box(0, -9, 0.5, 20)
    for (dx, dy, radius), box in product(_steps(), [Box(1, 1, 4, 2), Box(-7, -8, 2, 6)]):
        yield Circle(_off(box, dx, dy), radius), box
    for _ in range(90):
        box, radius = _box(rng), rng.randint(1, 4)
        yield Circle(_near(rng, box, radius + 1), radius), box


def reach_cases(rng: random.Random) -> Iterator[Case]:
    awkward = [
        (Box(0, 3, 7, 1), Box(3, 0, 1, 7), 1),  # a cross
        (Box(0, 0, 8, 8), Box(3, 3, 1, 2), 1),
        (Box(0, 0, 1, 8), Box(3, 3, 2, 1), 2),  # facing the middle of a long side
        (Box(0, 0, 8, 1), Box(3, 3, 1, 2), 2),
    ]
    for a, b, limit in awkward:
        yield from [(a, b, limit), (b, a, limit)]
    for dx, dy, reach in _steps():
        a = rng.choice([Box(1, 0, 4, 2), Box(-5, -7, 2, 4)])
        x, y = _off(a, dx, dy) - np.less((dx, dy), 0) * (1, 3)
        yield a, Box(x, y, 1, 3), reach
    yield from ((_box(rng), _box(rng), rng.randint(1, 4)) for _ in range(60))
