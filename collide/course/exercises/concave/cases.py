"""The cases of lesson 08, concave shapes, and how answers to them are read."""

import math
import random
from collections.abc import Iterator
from itertools import product
from typing import Any

import numpy as np

from collide import Polygon
from collide.course.checker.cases import OCTAGON, Case, convex_polygon, rectangle, rewound, vertices
from collide.techniques.types import Array
from collide.techniques.vectors import cross, following

BAY = vertices((-3, -3), (3, -3), (3, -1), (-1, -1), (-1, 2), (3, 2), (2, 3), (-3, 3))
ISLAND = vertices((-4, -2), (0, -3), (4, -2), (4, 3), (0, 1), (-4, 3))
DART = vertices((1, 0), (-1, 1), (0, 0), (-1, -1))


def turns_of(polygon: Array) -> np.ndarray:
    """The turn at each vertex, starting from vertex 0."""
    return cross(polygon - np.roll(polygon, 1, axis=0), following(polygon) - polygon)


def corner_cases(rng: random.Random) -> Iterator[Case]:
    yield from (tuple(vertices(*c)) for c in [[(7, 4), (4, 2), (0, 4)], [(0, 0), (1, 1), (3, 3)]])
    for _ in range(80):
        p = vertices((rng.randint(-5, 5), rng.randint(-5, 5)))[0]
        u, v = vertices(*[(rng.randint(-3, 3), rng.randint(-3, 3)) for _ in range(2)])
        if cross(u, v):
            yield p, p + u, p + u + rng.choice([v, v, v, u])


def _jagged(rng: random.Random, size: int) -> Array:
    """A polygon, usually concave, whose vertices are all in sight of one point."""
    spots = [spot for spot in product(range(-size, size + 1), repeat=2) if any(spot)]
    while True:
        chosen = sorted(rng.sample(spots, rng.randint(4, 6)), key=lambda p: math.atan2(*p))
        points = vertices(*[(x, y) for x, y in chosen])
        if (cross(points, following(points)) < 0).all():
            return rewound(rng, points)


def polygon_cases(rng: random.Random) -> Iterator[Case]:
    straight = vertices((0, 0), (1, 0), (2, 0), (2, 2), (0, 2))
    # Every edge beside this dent has a vertex in its middle, where the outline does not turn.
    hidden = vertices((0, 0), (4, 0), (4, 4), (3, 3), (2, 2), (1, 3), (0, 4))
    for polygon in DART + 1, straight, hidden, BAY, OCTAGON:
        for start, way in product(range(len(polygon)), (1, -1)):
            yield (np.roll(polygon, start, axis=0)[::way].copy(),)
    for _ in range(25):
        yield from [(convex_polygon(rng) - rng.choice([0, 6]),), (_jagged(rng, 3),)]


def corner_pieces(x: float, y: float) -> list[Polygon]:
    return [Polygon(rectangle(x, y, 3, 1)), Polygon(rectangle(x, y + 1, 1, 2))]


BAY_PIECES = [
    Polygon(piece)
    for piece in (rectangle(-3, -3, 6, 1), rectangle(-3, -2, 1, 4), rectangle(-3, 2, 6, 1))
]


def piece_cases(rng: random.Random) -> Iterator[Case]:
    for x, y in [(1, 1), (2, 2), (3, 0), (0, 3), (4, 0), (-3, 2), (2, -3)]:
        yield corner_pieces(0, 0), [Polygon(rectangle(x, y, 1, 1))]
        yield [Polygon(rectangle(x, y, 1, 1))], corner_pieces(0, 0)
    for _ in range(40):
        small = corner_pieces(rng.randint(-6, 4), rng.randint(-6, 4))
        a, b = (rng.sample(pieces, len(pieces)) for pieces in (BAY_PIECES, small))
        yield from [(a, b), (b, a)]
    yield BAY_PIECES, [Polygon(DART[[0, 1, 3]])]


def pair_cases(rng: random.Random) -> Iterator[Case]:
    arrow = vertices((0, 0), (8, 0), (2, 2), (0, 8))
    speck = vertices((0, 0), (1, 0), (0, 1))
    awkward = [
        (vertices((0, 0), (8, 3), (0, 6), (2, 3)), speck + (3, 2)),  # containment
        *((arrow, speck + shift) for shift in [(2, 2), (3, 3), (8, 0), (9, 0), (0, 9), (3, -1)]),
        (rectangle(-3, 0, 7, 1), rectangle(0, -2, 1, 5)),  # a cross
        *((BAY, speck + shift) for shift in [(0, 0), (-1, 0), (4, -1), (3, 0)]),
        (BAY * 2, DART + (-4, 0)),
        (BAY, rectangle(0, 0, 5, 1)),
        (BAY * 2, -BAY + (4, 1)),
        (BAY, BAY),
        (ISLAND, DART + (0, -1)),
        (BAY, vertices((0, 0), (5, 0), (5, 4), (4, 4), (4, 1), (0, 1))),  # hooked together
    ]
    for a, b in awkward:
        yield from [(a, b), (b, a), (rewound(rng, a) - 9, rewound(rng, b) - 9)]
    for start in range(4):  # a touch that only one edge takes part in, whichever edge it is
        kite = np.roll(vertices((0, 0), (4, 0), (2, 1), (0, 4)), start, axis=0)
        for tip in vertices((2, 0), (1, -1), (3, -1)), vertices((0, 2), (-1, 1), (-1, 3)):
            yield from [(kite, tip), (tip, kite), (kite[:, ::-1] * -1 + 4, tip[:, ::-1] * -1 + 4)]
    for _ in range(110):
        a = _jagged(rng, 3) * rng.choice([1, 1, 3])
        b = _jagged(rng, 2) + (rng.randint(-5, 5), rng.randint(-5, 5))
        yield rng.choice([(a, b), (b, a)])


def point_cases(rng: random.Random) -> Iterator[Case]:
    yield (vertices((0, 0), (4, 0), (2, 1), (2, 4)),)
    yield (vertices((0, 0), (2, 0), (1, 0), (0, 2)),)
    yield (vertices((0, 1), (0, 2), (0, 0), (2, 1), (2, 0), (2, 2)),)
    for _ in range(50):
        spots = rng.sample(list(product(range(7), repeat=2)), rng.randint(3, 10))
        points = vertices(*[(x, y) for x, y in spots]) - rng.choice([0, 0, 3, 8])
        if turns_of(points).any():
            yield (points,)


def same_loop(got: Array, right: Array, *_: Any) -> bool:
    """Any corner may come first, and the loop may run either way."""
    if len(got) != len(right):
        return False
    loops = (np.roll(right[::way], i, axis=0) for way in (1, -1) for i in range(len(right)))
    return any(np.allclose(got, loop) for loop in loops)
