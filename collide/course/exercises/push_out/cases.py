"""The cases of lesson 05, push out, and how answers to them are read."""

import random
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from typing import Any

import numpy as np

from collide import Circle
from collide.course.checker.answers import NOISE, VECTOR, close
from collide.course.checker.cases import (
    OCTAGON,
    Case,
    convex_pairs,
    convex_polygon,
    rectangle,
    rewound,
    vertices,
)
from collide.course.checker.declaration import Function
from collide.techniques import sat
from collide.techniques.areas import centroid
from collide.techniques.types import Array, Points
from collide.techniques.vectors import cross, length, scaled, unit

TOUCH = 1e-9  # above any rounding, and below any real gap between shapes on small integers


# Here `b` is a vertex array or a circle.


def axes_of(a: Points, b: Any) -> Array:
    if isinstance(b, Circle):
        return np.vstack([sat.edge_normals(a), sat.corner_axis(a, b.center)])
    return sat.candidate_axes(a, b)


def shadows(a: Array, b: Any, axes: Array) -> sat.Shadows:
    if isinstance(b, Circle):
        seen = sat.cast_shadows(a, b.center[None], axes)
        return seen._replace(b=sat.grown(seen.b, b.radius))
    return sat.cast_shadows(a, b, axes)


def depth_of(a: Array, b: Any) -> float:
    """The length of the push: 0 when the shapes touch, and negative when they are apart."""
    return -shadows(a, b, unit(axes_of(a, b))).gaps.max()


def as_short(got: Array | None, right: Array | None, a: Array, b: Any) -> bool:
    """Any shortest push will do. `right` is no guide, as rounding decides it for a touch."""
    depth = depth_of(a, b)
    if got is None:
        return depth < TOUCH
    if depth < -TOUCH or not close(length(got), depth):
        return False
    moved = b.moved(*got) if isinstance(b, Circle) else b + got
    return depth_of(a, moved) < NOISE * (1 + depth)


# A rule lists every push that a mistake can give, so that the order of the
# learner's axes and the way ties are broken do not matter. An empty list stands for None.

Rule = Callable[[Array, Any], Array]


def offers(a: Array, b: Any, axes: Array) -> tuple[np.ndarray, Array]:
    """Every axis both ways round, each with the move along it that frees b."""
    both = np.concatenate([axes, -axes])
    seen = shadows(a, b, both)
    return seen.a.high - seen.b.low, both


def least(scores: np.ndarray, pushes: Points, moves: np.ndarray) -> Array:
    """The pushes with the lowest score, or none if one of the moves shows a gap."""
    return pushes[(scores < scores.min() + TOUCH) & (moves.min() > -TOUCH)]


def using(axes: Function) -> Rule:
    def rule(a: Array, b: Any) -> Array:
        moves, ways = offers(a, b, unit(axes(a, b)))
        return least(moves, scaled(ways, moves), moves)

    return rule


shortest = using(axes_of)


def _middle(polygon: Array) -> Array:
    return (polygon.min(axis=0) + polygon.max(axis=0)) / 2


CENTERS: list[Function] = [partial(np.mean, axis=0), centroid, _middle]


def on_vertex(polygon: Array, circle: Circle) -> bool:
    return bool((polygon == circle.center).all(axis=1).any())


def interval_cases(rng: random.Random) -> Iterator[Case]:
    for low, width, shift in product(range(-3, 7), (1, 3, 8), (0, -7)):
        if low + width >= 0:
            yield (shift, 6 + shift), (low + shift, low + width + shift)


def _clear_cut(a: Array, b: Array) -> bool:
    """Is there at most one shortest push, and is each kind of centre on a definite side of it?"""
    pushes = shortest(a, b)
    if not len(pushes) or length(pushes[0]) < TOUCH:
        return True
    level = any(abs(pushes[0] @ (center(b) - center(a))) < TOUCH for center in CENTERS)
    return not level and np.ptp(pushes, axis=0).max() < TOUCH


def pair_cases(rng: random.Random) -> Iterator[Case]:
    square = rectangle(0, 0, 2, 2)
    yield square, square + 1  # two equally short pushes, at right angles
    yield rectangle(0, 0, 6, 4), rectangle(2, 1, 2, 2)  # and two that are opposite
    pairs = list(convex_pairs(rng, 50))
    lopsided = [
        (vertices((0, 0), (8, 0), (4, 6)), rectangle(2, 2, 7, 1)),
        (vertices((0, 0), (14, 0), (6, 8)), rectangle(2, 3, 12, 1)),
        (vertices((0, 0), (6, 0), (0, 6)), vertices((-2, 5), (5, -2), (6, -2), (-2, 6))),
        (vertices((0, 0), (9, 9), (1, 8)), vertices((-1, 1), (8, 11), (8, 10))),
        (vertices((0, 0), (12, 4), (11, 6)), vertices((1, 0), (2, 0), (1, 2))),
        (vertices((0, 0), (12, 9), (10, 9)), vertices((1, 0), (3, 1), (2, 2))),
        (vertices((0, 0), (8, 0), (4, 6)), vertices((2, 1), (3, 1), (3, 2))),
    ]
    for a, b in lopsided:
        pairs += [(a, b), (rewound(rng, b) - 5, rewound(rng, a) - 5)]
    for x, y in product((-4, 1, 3), (1, 2)):  # slanted touches, which unit axes round
        a, b = vertices((0, 0), (6, 4), (0, 5)), vertices((3, 2), (7, 1), (4, -1))
        pairs.append((a + (x, y), b + (x, y)))
    for _ in range(12):
        large = rng.choice(
            [rectangle(-4, -3, 9, 7), OCTAGON * 2, vertices((-6, -4), (9, -3), (0, 7))]
        )
        small = convex_polygon(rng, 2, 3) + (rng.randint(-3, 1), rng.randint(-2, 1))
        pairs += [(rewound(rng, large), small), (small, rewound(rng, large))]
    yield from (pair for pair in pairs if _clear_cut(*pair))


def circle_cases(rng: random.Random) -> Iterator[Case]:
    box, ramp = rectangle(0, 0, 8, 6), vertices((0, 0), (0, 3), (4, 0))
    yield from ((box, Circle((11, 10), radius)) for radius in (4, 5, 6))  # off a corner
    yield from ((box, Circle(center, 1)) for center in [(2, 3), (5, 4), (9, 3), (10, 3)])
    yield ramp, Circle((0, 0), 1)
    for _ in range(90):
        polygon = convex_polygon(rng, 6) + rng.choice([0, 0, -7])
        circle = Circle(polygon[0] + (rng.randint(-3, 3), rng.randint(-3, 3)), rng.randint(1, 3))
        pushes = shortest(polygon, circle)
        if not on_vertex(polygon, circle) and (abs(cross(pushes, pushes[:1])) < TOUCH).all():
            yield polygon, circle


PUSH = VECTOR.or_none("when they are apart").accepting(as_short)
