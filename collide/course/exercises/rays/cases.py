"""The cases of lesson 06, rays, and how answers to them are read."""

import random
from collections.abc import Iterator
from itertools import product
from typing import Any

import numpy as np

from collide import Box, Circle
from collide.course.checker.answers import numbers
from collide.course.checker.cases import Case, vertices
from collide.course.exercises.rays import turn
from collide.techniques import exact
from collide.techniques.types import Array
from collide.techniques.vectors import cross, turned

TIME = numbers("a number, which is math.inf for a miss")
DIRECTIONS = vertices((1, 0), (2, 0), (1, 1), (2, 1), (1, 2), (3, 1), (3, 4))


def _all_round(*points: Any) -> Iterator[Array]:
    """The same points facing each of the four ways, and moved off the origin."""
    for degrees, shift in [(0, (0, 0)), (90, (3, 1)), (180, (-1, 2)), (270, (-2, -3))]:
        yield turned(vertices(*points), degrees) + shift


def _spot(rng: random.Random, reach: int = 5) -> Array:
    return np.array([rng.randint(-reach, reach), rng.randint(-reach, reach)], float)


def _any_ray(rng: random.Random) -> tuple[Array, Array]:
    return _spot(rng, 3), turned(rng.choice(list(DIRECTIONS)), 90 * rng.randrange(4)) + 0.0


def turn_cases(rng: random.Random) -> Iterator[Case]:
    for r in [(1, 2), (2, -1), (4, 2), (-2, -1)]:
        yield from map(tuple, _all_round((0, 0), (2, 1), r))
    for _ in range(30):
        p, d = _any_ray(rng)
        yield p, p + d, _spot(rng)


def segment_cases(rng: random.Random) -> Iterator[Case]:
    """Exact touches come only on rays along x or y, where no sound method rounds."""
    walls = [
        *([(x, -1), (x, 1)] for x in (2, 1, 0, -2)),
        *([(x, 0), (x + 1, 2)] for x in (2, 0, -3)),  # through an end
        *([(x, 0), (x + 2, 0)] for x in (1, 2, 4, 0, -1, -2, -4)),  # along the ray
        [(1, 1), (3, 1)],
        [(2, 1), (2, 3)],
    ]
    for wall, speed in product(walls, (1, 2)):
        for i, (o, later, p, q) in enumerate(_all_round((0, 0), (speed, 0), *wall)):
            yield (o, later - o, p, q) if (i + speed) % 2 else (o, later - o, q, p)
    for wall in [(2, 2), (4, 4)], [(2, 1), (4, 3)], [(-1, -1), (-3, -3)]:
        yield tuple(vertices((0, 0), (1, 1), *wall))
    for _ in range(110):
        o, d = _any_ray(rng)
        p, q = (o + rng.randint(-1, 2) * d + _spot(rng, 4) for _ in range(2))
        if cross(d, p - o) * cross(d, q - o) * turn(p, q, o) != 0:
            yield o, d, p, q


def box_cases(rng: random.Random) -> Iterator[Case]:
    starts = [(0, 2), (0, 1), (0, 3), (0, 0), (0, 4), (3, 2), (2, 2), (5, 2), (6, 2)]
    for (x, y), (dx, dy) in product(starts, [(1, 0), (2, 0)]):
        for o, later, *corners in _all_round((x, y), (x + dx, y + dy), (2, 1), (5, 3)):
            yield o, later - o, Box(*np.min(corners, axis=0), *np.ptp(corners, axis=0))
    yield *vertices((0, 0), (1, 1)), Box(2, 0, 3, 2)  # just a corner
    yield *vertices((0, 0), (100, 100)), Box(10, 10, 5, 5)  # over before t = 1
    for _ in range(80):
        o, d = _any_ray(rng)
        corner = o + rng.randint(-1, 2) * d + _spot(rng, 2) - 1
        box = Box(corner[0], corner[1], rng.randint(1, 4), rng.randint(1, 4))
        if cross(d, box.vertices - o).all():
            yield o, d, box


def sight_cases(rng: random.Random) -> Iterator[Case]:
    yield *vertices((0, 0), (3, 1)), np.empty((0, 2, 2))
    for o, d, p, q in segment_cases(rng):
        yield o, o + 2 * d, np.array([(p, q)])
    for _ in range(50):
        guard, player = _spot(rng), _spot(rng)
        walls = np.array([(_spot(rng), _spot(rng)) for _ in range(rng.randint(2, 3))])
        p, q = walls[:, 0], walls[:, 1]
        sides = [exact.turn(guard, player, walls), *(exact.turn(p, q, r) for r in (guard, player))]
        if all(side.all() for side in sides):
            yield guard, player, walls


def circle_cases(rng: random.Random) -> Iterator[Case]:
    centers = [(4, 0), (4, 2), (4, -2), (4, 3), (1, 0), (-1, 0), (0, 0), (2, 0), (-2, 0), (-4, 0)]
    for center, speed in product(centers, (1, 2)):
        for o, later, c in _all_round((0, 0), (speed, 0), center):
            yield o, later - o, Circle(c, 2)
    for _ in range(80):
        o, d = _any_ray(rng)
        to_center, radius = rng.randint(-1, 3) * d + _spot(rng, 3), rng.randint(1, 4)
        grazes = cross(d, to_center) ** 2 == radius**2 * (d @ d)
        if not grazes and to_center @ to_center != radius**2:
            yield o, d, Circle(o + to_center, radius)


def lies_along(o: Array, d: Array, p: Array, q: Array) -> bool:
    """Whether the segment is on the ray's own line."""
    return bool(cross(d, p - o) == 0 == cross(d, q - o))
