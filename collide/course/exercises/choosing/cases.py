"""The cases of lesson 10, choosing a method, and how answers to them are read."""

import math
import random
from collections.abc import Iterator

import numpy as np

from collide import Box, Mask
from collide.course.checker.cases import (
    MANY_SIDED,
    OCTAGON,
    Case,
    convex_polygon,
    rectangle,
    vertices,
)
from collide.techniques.types import Array
from collide.techniques.vectors import cross, following


def half_diagonal(width: float, height: float) -> float:
    return math.hypot(width, height) / 2


def across(polygon: Array, center: Array) -> np.ndarray:
    """The centre's signed distance from the line of each edge, times that edge's length."""
    return cross(following(polygon) - polygon, center - polygon)


def polygons(rng: random.Random) -> Iterator[Array]:
    yield from [rectangle(1, 2, 6, 2), rectangle(-9, -5, 8, 1), OCTAGON, MANY_SIDED[::-1]]
    for _ in range(40):
        yield convex_polygon(rng, 6) + (rng.choice([1, 1, -3, -8]), rng.choice([2, 2, -3, -9]))


def spin_cases(rng: random.Random) -> Iterator[Case]:
    yield vertices((0, 0), (3, 0), (3, 4)), np.array([0.0, 0.0])
    for polygon in polygons(rng):
        yield polygon, polygon.mean(axis=0).round() + (rng.randint(-1, 1), rng.randint(-1, 1))


def box_pairs(rng: random.Random) -> Iterator[Case]:
    # Circles that touch exactly have whole diameters here, so that rounding cannot decide.
    for x, y in (4, 3), (5, 0), (0, -5), (-3, 4), (6, 0), (3, 2), (0, 0):
        yield Box(0, 0, 4, 3), Box(x, y, 4, 3)
    yield Box(0, 0, 8, 6), Box(1, 1, 1, 1)
    yield Box(0, 0, 2, 2), Box(2, 1, 2, 2)
    for _ in range(200):
        a, b = (
            Box(rng.randint(-4, 5), rng.randint(-4, 5), rng.randint(1, 7), rng.randint(1, 7))
            for _ in range(2)
        )
        reach = half_diagonal(a.width, a.height) + half_diagonal(b.width, b.height)
        if abs(math.dist(a.centroid, b.centroid) - reach) > 0.01:
            yield a, b


def _mask(rng: random.Random) -> Mask:
    """A small mask that reaches all four sides of its frame, so that the frame is its box."""
    rows, columns = rng.randint(2, 4), rng.randint(2, 5)
    while True:
        pixels = np.array([[rng.random() < 0.6 for _ in range(columns)] for _ in range(rows)])
        if pixels[[0, -1]].any(axis=1).all() and pixels[:, [0, -1]].any(axis=0).all():
            return Mask(pixels, rng.randint(-2, 2), rng.randint(-2, 2))


def mask_pairs(rng: random.Random) -> Iterator[Case]:
    corner, ring = Mask([[1, 1], [1, 0]]), Mask([[1, 1, 1], [1, 0, 1], [1, 1, 1]])
    for x, y in (0, 0), (1, 0), (0, 1), (1, 1), (2, 0), (0, 2), (2, 2), (3, 0), (0, 3), (4, 4):
        yield from [(corner, corner.moved(x, y)), (corner.moved(x, y), corner)]
    yield from [(ring, Mask([[1]], 1, 1)), (Mask([[1]], 1, 1), ring)]
    yield from ((_mask(rng), _mask(rng)) for _ in range(120))


def inner_cases(rng: random.Random) -> Iterator[Case]:
    for polygon in polygons(rng):
        center = polygon.mean(axis=0).round()
        sides = across(polygon, center)
        if (sides > 0).all() or (sides < 0).all():
            yield polygon, center
