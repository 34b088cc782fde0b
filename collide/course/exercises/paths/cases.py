"""The cases of lesson 07, inside a path, and how answers to them are read."""

import random
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from collide.course.checker.cases import Case, rectangle, rewound, vertices
from collide.course.figures.paths import PATHS, on_outline
from collide.techniques.types import Array, Points, Vector

DIAMOND = vertices((2, 0), (4, 2), (2, 4), (0, 2))
CROWN = vertices((-3, -3), (3, -3), (4, -1), (3, 2), (1, 0), (0, 3), (-1, 1), (-3, 2))
STAIRS = vertices((0, 0), (6, 0), (6, 2), (4, 2), (4, 4), (2, 4), (2, 6), (0, 6))
ARROWHEAD = vertices((0, 0), (3, 2), (6, 0), (3, 6))
POLYGONS = [vertices((0, 0), (4, 1), (1, 4)), DIAMOND, CROWN, STAIRS, ARROWHEAD]
(STAR,), (BOW_TIE,) = PATHS["star"], PATHS["bow tie"]
RULES = ("nonzero", "evenodd")


def _places(rng: random.Random, rings: Sequence[Array], count: int) -> list[tuple[int, int]]:
    """Whole-number points in and around the rings."""
    corners = np.concatenate(rings).astype(int)
    (left, low), (right, high) = corners.min(axis=0) - 1, corners.max(axis=0) + 1
    every = [(x, y) for x in range(left, right + 1) for y in range(low, high + 1)]
    return rng.sample(every, min(count, len(every)))


def height_cases(rng: random.Random) -> Iterator[Case]:
    for first, second in [(1, 3), (3, 1), (2, 2), (-4, -1), (2, -2)]:
        for y in range(min(first, second) - 1, max(first, second) + 2):
            yield y, *vertices((rng.randint(-2, 2), first), (5, second))


def ring_cases(rng: random.Random, rings: Sequence[Array]) -> Iterator[Case]:
    for ring in rings:
        for each in ring, ring[::-1].copy(), rewound(rng, ring) - 7:
            places = _places(rng, [each], 20)
            yield from ((o, each) for o in places if not on_outline(o, [each]))
    yield from (((x, y), DIAMOND) for x, y in [(1, 2), (1, 4), (1, 0), (-1, 2)])


def winding_cases(rng: random.Random) -> Iterator[Case]:
    thrice = np.concatenate([DIAMOND] * 3)
    yield from [((0, 0), STAR), ((0, 0), STAR[::-1].copy()), ((2, 2), thrice)]
    yield from ring_cases(rng, [*POLYGONS, STAR, BOW_TIE])


def edge_cases(rng: random.Random) -> Iterator[Case]:
    for step in np.array([(1, 0), (0, 1), (1, 1), (2, 1), (1, -2), (-3, -1)]):
        start = vertices((rng.randint(-3, 2), rng.randint(-3, 2)))[0]
        ends = start, start + 3 * step
        near = [start + k * step for k in range(-1, 5)]
        near += [start + step + nudge for nudge in [(1, 0), (0, 1), (0, -1), (-1, 0)]]
        for x, y in np.array(near, int).tolist():
            yield from [((x, y), *ends), ((x, y), *ends[::-1])]
    yield (6, 5), *vertices((0, 0), (13, 11))  # a near miss
    yield from ((o, *vertices((2, 2), (2, 2))) for o in [(2, 2), (3, 2), (2, 1)])


def path_cases(rng: random.Random) -> Iterator[Case]:
    outer, inner, core = rectangle(-5, -5, 10, 10), rectangle(-3, -3, 6, 6), rectangle(-1, -1, 2, 2)
    paths = [
        *([ring] for ring in [*POLYGONS[:3], DIAMOND[::-1], STAR, STAR[::-1], BOW_TIE]),
        [inner, core],
        [inner, core[::-1]],
        [core, inner[::-1]],  # the hole comes first
        [outer, inner, core],
        [outer, inner[::-1], core],
        [rectangle(-3, -3, 4, 4), rectangle(-1, -1, 4, 4)],
        [rectangle(-4, -1, 2, 2), DIAMOND[::-1]],
    ]
    for rings in paths:
        rings = [ring.copy() for ring in rings]
        x, y = ((rings[-1][0] + rings[-1][-1]) / 2).tolist()  # on the closing edge
        for o in [(0, 0), (2, 2), (x, y), *_places(rng, rings, 7)]:
            yield from ((o, rings, rule) for rule in RULES)
    square = [rectangle(0, 0, 2, 2)]
    yield from (((x, y), square, "nonzero") for x in range(-1, 4) for y in range(-1, 4))
    yield from (((x, y), [DIAMOND], rule) for x, y in [(1, 2), (1, 4), (1, 0)] for rule in RULES)


def either_on_outline(got: Any, right: Any, o: Vector, ring: Points) -> bool:
    return on_outline(o, [ring])
