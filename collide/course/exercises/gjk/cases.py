"""The cases of lesson 14, GJK and EPA, and how answers to them are read."""

import random
from collections.abc import Iterator

from collide.course.checker.answers import NOISE, close
from collide.course.checker.cases import (
    MANY_SIDED,
    OCTAGON,
    Case,
    convex_pairs,
    convex_polygon,
    rectangle,
    vertices,
)
from collide.techniques.types import Array
from collide.techniques.vectors import cross

DIRECTIONS = vertices(
    *[(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (1, -1)],
    *[(2, 1), (-1, 2), (-3, -1), (3, -4), (0, 2), (-2, -3)],
)


def support_cases(rng: random.Random) -> Iterator[Case]:
    shapes = [OCTAGON, MANY_SIDED, rectangle(-6, 1, 12, 1)]
    shapes += [convex_polygon(rng, 5) + rng.choice([0, 0, -2, -7]) for _ in range(25)]
    for shape in shapes:
        yield from ((shape, direction) for direction in rng.sample(list(DIRECTIONS), 3))


def difference_cases(rng: random.Random) -> Iterator[Case]:
    return ((a, b, rng.choice(list(DIRECTIONS))) for a, b in convex_pairs(rng, 30))


def edge_cases(rng: random.Random) -> Iterator[Case]:
    edges = [((2, -1), (2, 3)), ((-1, -1), (2, 2)), ((0, 0), (3, 1)), ((1, 1), (3, 3))]
    for start, end in [*edges, ((3, 4), (3, 4)), ((-7, 3), (-1, -3))]:
        yield from [tuple(vertices(start, end)), tuple(vertices(end, start))]
    for _ in range(60):
        yield tuple(vertices(*[(rng.randint(-5, 5), rng.randint(-5, 5)) for _ in range(2)]))


def distance_cases(rng: random.Random) -> Iterator[Case]:
    yield vertices((2, 1), (4, 0), (4, 3)), vertices((-2, -1), (-3, 2), (-4, -1))
    yield from convex_pairs(rng, 40)


def ellipse_cases(rng: random.Random) -> Iterator[Case]:
    for center in vertices((0, 0), (3, 1), (-4, -2)):
        for radii in vertices((2, 2), (2, 1), (3, 4), (6, 1)):
            yield from ((center, radii, way) for way in rng.sample(list(DIRECTIONS), 6))


def all_pairs(a: Array, b: Array) -> Array:
    return (a[:, None] - b).reshape(-1, 2)


def ties(got: Array, right: Array, points: Array, direction: Array) -> bool:
    """When an edge faces the direction squarely, every point of it is as far as the others."""
    if not close(got @ direction, right @ direction):
        return False
    sideways = cross(direction, points[abs((points - right) @ direction) <= NOISE])
    return bool(sideways.min() - NOISE <= cross(direction, got) <= sideways.max() + NOISE)
