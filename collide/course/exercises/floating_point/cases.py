"""The cases of lesson 15, floating point, and how answers to them are read."""

import math
import random
from collections.abc import Iterator
from itertools import permutations, product
from typing import Any

from collide.course.checker.cases import Case
from collide.course.figures.floating_point import STEP

Pair = tuple[float, float]


def rounded_cross(p: Any, q: Any, r: Any) -> Any:
    """`turn` on plain numbers of any kind, which is quicker for one case than arrays are."""
    return (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0])


def on_the_limit(got: bool, right: bool, p: Pair, q: Pair, r: Pair) -> bool:
    """A twentieth is no double, so a lamp at just that distance may go either way."""
    return math.isclose(20 * abs(rounded_cross(p, q, r)), math.dist(p, q) ** 2)


# Points are tuples of plain floats, and every scale is a power of two.


def times(scale: float, *points: Any) -> Case:
    return tuple((x * scale + 0.0, y * scale + 0.0) for x, y in points)


def move_cases(rng: random.Random) -> Iterator[Case]:
    yield from [(1.0, 1.0), (0.0, 2.0**-80), (3.0, 0.0), (0.0, 0.0), (1.0, 0.1), (0.1, 0.2)]
    for exponent, start, sign in product([-30, 0, 20, 53, 60], [1, 1.5, -1, -1.25], [1, -1]):
        position = start * 2.0**exponent
        for share in 2**-4, 0.375, 0.5, 0.75, 1, 8:
            yield position, sign * share * math.ulp(position)
    yield from [(2.0**53 + 2, 1.0), (2.0**53 + 2, -1.0)]  # a tie goes to the even neighbour


def snap_cases(rng: random.Random) -> Iterator[Case]:
    for _ in range(140):
        ux, uy = rng.choice([(8, 6), (-6, 8), (10, 0), (0, -10), (3, 1), (-7, 7), (20, -9), (1, 2)])
        x, y = rng.choice([(0, 0), (0, 0), (1, 2), (-5, 3), (4000, -3000)])
        along, off = rng.choice([-1, 0, 0.5, 1, 3]), rng.choice([0, 2, 3, 3.25, 4, 32]) / 64
        off *= rng.choice([1, -1])
        r = (x + along * ux - off * uy, y + along * uy + off * ux)
        yield times(2.0 ** rng.choice([0, 0, 2, 6, -2, -10, -30]), (x, y), (x + ux, y + uy), r)
    for wall, off in product([2, 4, 8, 16, 32], [3 / 64, 0.125, 0.25, 0.75, 1]):
        yield times(1, (0, 0), (wall, 0), (1, off))


def side_cases(rng: random.Random) -> Iterator[Case]:
    triples: list[Any] = [
        [(0, 0), (3, 1), (1, 3)],
        [(1, 2), (3, 3), (7, 5)],
        [(-2, 5), (4, 1), (3, -3)],
        [(1, 1), (1, 1), (2, 5)],
        [(0, 0), (12, 7), (2.4, 1.4)],
        [(0, 0), (1, 3), (0.1, 0.3)],
        times(2.0**-40, (0, 0), (3, 1), (1, 3)),
        times(2.0**-600, (0, 0), (3, 1), (1, 3)),  # the products vanish
        *([(0, 0), (n + 1, n), (n, n - 1)] for n in (2**27, 2**52)),
        [(2**-60, 2**-61), (2, 1), (6, 3)],
        [(2**-500, 0), (2, 1), (6, 3)],  # a long double has 113 bits in a browser
    ]
    for i, j in [(0, 1), (41, 48), (47, 48), (55, 48), (9, 9), (20, 25), (0, 900)]:
        triples.append([(0.5 + i * STEP, 0.5 + j * STEP), (12, 12), (24, 24)])
    for triple, scale in product(triples, [1, -(2.0**20)]):
        yield from (times(scale, *order) for order in permutations(triple))


def triangle_cases(rng: random.Random) -> Iterator[Case]:
    tiny = 2**-50
    scenes: list[Any] = [
        ([(0, 0), (4, 0), (0, 4)], [(1, 1), (2, 2), (2, 0), (0, 4), (3, 3), (5, 0), (2, 2 + tiny)]),
        ([(-3, 1), (5, -2), (2, 4)], [(1, 1), (-3, -2), (5, 4), (-2, 4), (5, -2)]),
        ([(0, 0), (12, 7), (0, 7)], [(2.4, 1.4), (1.2, 0.7), (6, 3.5)]),
        ([(0, 0), (12, 7), (12, 0)], [(2.4, 1.4), (1.2, 0.7), (7.2, 4.2)]),
        ([(0.5 + 41 * STEP, 0.5 + 48 * STEP), (24, 24), (24, 0)], [(12, 12), (6, 6)]),
        ([(2**-500, 0), (6, 3), (6, 0)], [(2, 1)]),
        ([(0, 0), (2, 1), (6, 3)], [(4, 2), (8, 4), (-2, -1), (2, 2)]),  # flat triangles
        ([(1, 0), (1, 2), (1, 3)], [(1, 1), (1, 4), (1, -1)]),
        ([(0, 1), (2, 1), (3, 1)], [(1, 1), (4, 1)]),
        ([(1, 2), (1, 2), (1, 2)], [(1, 2), (2, 2)]),
    ]
    for corners, points in scenes:
        for point, order in product(points, permutations(corners)):
            yield times(1, point, *order)
    for point, scale in product(scenes[1][1], [2.0**-30, 2.0**30]):
        yield times(scale, point, *scenes[1][0])
