"""The cases of lesson 12, tunnelling, and how answers to them are read."""

import random
from collections.abc import Iterator
from itertools import product

import numpy as np

from collide import Box, Circle
from collide.course.checker.answers import close, numbers
from collide.course.checker.cases import Case, convex_polygon, rectangle, rewound
from collide.course.exercises.tunnelling import Span, circles_meet, swept_polygons
from collide.techniques import sat
from collide.techniques.types import Array
from collide.techniques.vectors import length, turned

TIME = numbers("a number, which is math.inf for a miss")


def substep_cases(rng: random.Random) -> Iterator[Case]:
    for distance, sizes in product([0, 1, 3, 4, 6, 7, 12, 13, 50], [(1, 1), (2, 1), (1, 3)]):
        yield distance, *sizes
    yield from [(4, 1, 0.5), (9, 0, 2), (9, 2, 0)]


def shadow_cases(rng: random.Random) -> Iterator[Case]:
    for b, speed in product([(5, 7), (2, 3), (1, 4), (-1, 5), (-3, 0), (-6, -3)], [0, 1, 4, -2]):
        yield (0, 2), speed, b
        yield (b[0] + 1, b[1] + 1), speed, (1, 3)


def _step(rng: random.Random, reach: int) -> Array:
    return np.array([rng.randint(-reach, reach), rng.randint(-reach, reach)], float)


def _awkward_moves() -> Iterator[Case]:
    """Rectangles, facing each of the four ways. Speeds are powers of 2, so touches are exact."""
    moves: list[tuple[Span, tuple[int, int, int, int]]] = [
        *(((8, 0), (x, -1, 1, 3)) for x in (4, 10, 11, 9, 2, 1, -1, -3)),
        *(((8, 0), (4, y, 1, 2)) for y in (1, 2, -2, -3)),  # sliding along a side, and passing by
        *(((0, 0), (x, 0, 2, 2)) for x in (1, 2, 3)),
        *(((8, 8), (x, y, 2, 2)) for x, y in [(4, 3), (6, 2), (7, 1), (1, 6), (6, 3)]),
        ((4, 2), (-2, -2, 12, 9)),  # inside all the way
        ((64, 0), (21, -1, 1, 3)),
    ]
    for (motion, b), degrees in product(moves, (0, 90, 180, 270)):
        parts = rectangle(0, 0, 2, 1), np.array(motion, float), rectangle(*b)
        a, move, b_turned = (turned(part, degrees) + 0.0 for part in parts)
        yield a + degrees // 90, move, b_turned + degrees // 90


def _delicate(a: Array, motion: Array, b: Array) -> bool:
    """Would the answer jump if `b` were a hair smaller?"""
    return not close(swept_polygons(a, motion, b), swept_polygons(a, motion, _shrunk(b)))


def _shrunk(polygon: Array) -> Array:
    return polygon + 1e-9 * (polygon.mean(axis=0) - polygon)


def box_cases(rng: random.Random) -> Iterator[Case]:
    moves = list(_awkward_moves())
    for _ in range(70):
        start, motion = _step(rng, 3), _step(rng, 9)
        end = start + rng.choice([0, 1, 1, 2]) * motion // 2 + _step(rng, 3)
        a, b = (rectangle(x, y, rng.randint(1, 3), rng.randint(1, 3)) for x, y in (start, end))
        if not _delicate(a, motion, b):
            moves.append((a, motion, b))
    for a, motion, b in moves:
        mover, wall = (Box(*corners.min(axis=0), *np.ptp(corners, axis=0)) for corners in (a, b))
        yield mover, motion, wall


def polygon_cases(rng: random.Random) -> Iterator[Case]:
    for a, motion, b in list(_awkward_moves())[::3]:
        yield rewound(rng, a), motion, rewound(rng, b)
    for _ in range(90):
        motion = _step(rng, 9)
        a = convex_polygon(rng, 3, rng.choice([3, 4])) + _step(rng, 3)
        b = convex_polygon(rng) + a[0] + rng.choice([-1, 1, 1, 1, 2]) * motion // 2 + _step(rng, 2)
        if not _delicate(a, motion, b):
            yield a, motion, b
    for _ in range(40):  # passing close by, where an exit decides
        motion = rng.choice([-1, 1]) * np.array([9.0, rng.randint(-9, 9)])
        a, b = convex_polygon(rng, 3, 3), convex_polygon(rng, 3, 3) + motion // 2
        b += (0, rng.choice([-3, -2, 2, 3]))
        if not _delicate(a, motion, b):
            yield a, motion, b


def circle_cases(rng: random.Random) -> Iterator[Case]:
    a = Circle((0, 0), 1)
    for place, move in [
        *(
            ((x, y), (0, 0))
            for x, y in [(4, 0), (4, 2), (4, 3), (10, 0), (11, 0), (-2, 0), (-3, 0)]
        ),
        *(((x, 0), (8, 0)) for x in (1, 3)),  # keeping pace
        ((6, 0), (-8, 0)),
        ((4, -4), (0, 8)),
        ((7, -1), (0, 8)),
    ]:
        yield a, np.array([8.0, 0.0]), Circle(place, 1), np.array(move, float)
    yield a, np.array([4.0, 0.0]), Circle((3, 0), 1), np.array([0.0, 3.0])
    for _ in range(140):
        start, move_a, move_b = _step(rng, 3), _step(rng, 6), _step(rng, 6)
        center = start + (move_a - move_b) // 2 + _step(rng, 4)
        a, radius = Circle(start, rng.randint(1, 2)), rng.randint(1, 3)
        near = {circles_meet(a, move_a, Circle(center, radius + e), move_b) for e in (-1e-6, 1e-6)}
        if len(near) == 1 and length(center - start) > a.radius + radius:
            yield a, move_a, Circle(center, radius), move_b


def too_close_to_call(got: float, right: float, a: Array, motion: Array, b: Array) -> bool:
    """A slanted axis rounds when it is made of length 1, so a graze may go either way."""
    slanted = sat.candidate_axes(a, b).all(axis=1).any()
    return bool(slanted) and close(got, swept_polygons(a, motion, _shrunk(b)))
