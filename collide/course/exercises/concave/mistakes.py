"""The known mistakes of lesson 08, concave shapes."""

from itertools import product
from typing import Any

import numpy as np

from collide import Polygon, overlaps
from collide.course.checker.declaration import Function, Mistake
from collide.course.exercises.concave import (
    convex_hull,
    convex_with_bug,
    point_inside,
    segments_meet,
    turn,
)
from collide.course.exercises.concave.cases import same_loop, turns_of
from collide.techniques import hull, sat
from collide.techniques.types import Array, Points, Vector
from collide.techniques.vectors import cross, following


def _one_way(turns: np.ndarray) -> bool:
    return bool(turns.min() >= 0 or turns.max() <= 0)


def _edges_meet(a: Array, b: Array, first: int = 0, meet: Function = segments_meet) -> bool:
    a, b = a.tolist(), b.tolist()
    pairs = product(range(first, len(a)), range(first, len(b)))
    return any(meet(a[i - 1], a[i], b[j - 1], b[j]) for i, j in pairs)


def _open_outline_meets(a: Points, b: Points) -> bool:
    """Every edge of `b` is tried, but `a` lacks its closing edge."""
    pairs = product(range(1, len(a)), range(len(b)))
    return any(segments_meet(a[i - 1], a[i], b[j - 1], b[j]) for i, j in pairs)


def _cross_properly(p: Vector, q: Vector, r: Vector, s: Vector) -> bool:
    return turn(p, q, r) * turn(p, q, s) < 0 and turn(r, s, p) * turn(r, s, q) < 0


def _nested(a: Points, b: Points) -> bool:
    return point_inside(a[0], b) or point_inside(b[0], a)


def _any_vertex_inside(a: Points, b: Points) -> bool:
    return any(point_inside(p, b) for p in a) or any(point_inside(p, a) for p in b)


def _middle_inside(a: Array, b: Array) -> bool:
    return point_inside(a.mean(axis=0), b) or point_inside(b.mean(axis=0), a)


def _no_gap(a: Points, b: Points) -> bool:
    return not (sat.cast_shadows(a, b, sat.candidate_axes(a, b)).gaps > 0).any()


def _hulls_overlap(a: Points, b: Points) -> bool:
    return _no_gap(hull.convex_hull(a), hull.convex_hull(b))


def _only_touching(a: Array, b: Array) -> bool:
    """Do the outlines meet, and yet a tiny move parts the shapes?"""
    angles = np.radians(np.arange(1, 360, 5))
    nudged = Polygon(b).moved(1e-3 * np.cos(angles), 1e-3 * np.sin(angles))
    return _edges_meet(a, b) and not overlaps(Polygon(a), nudged).all()


def _chain(points: list[Vector], drops: int = 99, straight: bool = False) -> list[Vector]:
    chain: list[Vector] = []
    for point in points:
        for _ in range(min(drops, len(chain) - 1)):
            bend = turn(chain[-2], chain[-1], point)
            if bend > 0 or (straight and bend == 0):
                break
            chain.pop()
        chain.append(point)
    return chain


def _hull_with(order: Function = sorted, keep: slice = slice(-1), **changes: Any) -> Function:
    def wrong(points: Array) -> list[Vector]:
        walk = order(points.tolist())
        return _chain(walk, **changes)[keep] + _chain(walk[::-1], **changes)[keep]

    return wrong


def _by_x(points: list[Vector]) -> list[Vector]:
    return sorted(points, key=lambda point: point[0])


def _like(wrong: Function) -> Function:
    return lambda got, right, points: same_loop(got, np.array(wrong(points)))


def _same_points(got: Points, right: Points) -> bool:
    return set(map(tuple, got)) == set(map(tuple, right))


IS_DENT = [
    Mistake(
        "Your function finds the left turns, which on an anticlockwise outline are the "
        "ordinary vertices. Check the sign, and that both edges point the way you walk.",
        [lambda p, q, r: turn(p, q, r) > 0, lambda p, q, r: turn(p, q, r) >= 0],
    ),
    Mistake(
        "Your function is wrong only where the outline goes straight on. "
        "What is the cross product there?",
        [lambda p, q, r: turn(p, q, r) <= 0],
    ),
    Mistake(
        "Your function uses the dot product, which tells a sharp turn from a gentle one "
        "but not left from right.",
        [lambda p, q, r: (q - p) @ (r - q) < 0, lambda p, q, r: (q - p) @ (r - q) > 0],
    ),
    Mistake(
        "Your function takes the cross product of two positions, so its answer changes "
        "when the shape moves. An edge is the step from one vertex to the next.",
        [
            lambda p, q, r: cross(p, q) < 0,
            lambda p, q, r: cross(q, r) < 0,
            lambda p, q, r: cross(p, r) < 0,
        ],
    ),
]


CONVEX_BUG_HUNT = [
    Mistake(
        "Your function accepts a convex polygon only when its vertices go round one "
        "particular way. Reverse the list in the call above and the answer changes.",
        [convex_with_bug, lambda polygon: turns_of(polygon).max() <= 0],
    ),
    Mistake(
        "Your function is wrong only on polygons with a vertex in the middle of a "
        "straight edge. A turn of 0 is neither left nor right, and fits with both.",
        [
            lambda polygon: turns_of(polygon).min() > 0 or turns_of(polygon).max() < 0,
            lambda polygon: turns_of(polygon).min() >= 0 or turns_of(polygon).max() < 0,
            lambda polygon: turns_of(polygon).min() > 0 or turns_of(polygon).max() <= 0,
        ],
        lambda got, right, polygon: right and not turns_of(polygon).all(),
    ),
    Mistake(
        "Your function misses a dent only when the outline also goes straight on "
        "somewhere. Comparing a turn with a 0 tells you nothing about its direction.",
        [
            lambda polygon: (turns_of(polygon) * following(turns_of(polygon)) >= 0).all(),
            lambda polygon: (turns_of(polygon) * turns_of(polygon)[-1] >= 0).all(),
        ],
        lambda got, right, polygon: got and not turns_of(polygon).all(),
    ),
    Mistake(
        "Your function overlooks a dent at the start or the end of the list. "
        "A polygon with k vertices has k turns.",
        [
            lambda polygon: _one_way(turns_of(polygon)[1:-1]),
            lambda polygon: _one_way(turns_of(polygon)[1:]),
            lambda polygon: _one_way(turns_of(polygon)[:-1]),
        ],
    ),
]


PIECES_OVERLAP = [
    Mistake(
        "Your function pairs the first piece with the first, the second with the second, "
        "and so on. Which two pieces touch in the picture?",
        [lambda a, b: any(map(overlaps, a, b))],
    ),
    Mistake(
        "Your function reports a miss as soon as two pieces are apart. That was the rule "
        "for axes, but the other pieces could still touch.",
        [lambda a, b: all(overlaps(*pair) for pair in product(a, b))],
    ),
    Mistake(
        "Your function lets one pair of pieces decide, whatever it shows. "
        "Check where your returns are.",
        [lambda a, b: overlaps(a[0], b[0]), lambda a, b: overlaps(a[-1], b[-1])],
    ),
    Mistake(
        "Your function tries only the first piece of one of the shapes. "
        "Does it give up before the outer loop has finished?",
        [
            lambda a, b: any(overlaps(a[0], other) for other in b),
            lambda a, b: any(overlaps(piece, b[0]) for piece in a),
        ],
    ),
]


CONCAVE_OVERLAP = [
    Mistake(
        "Your function reports a miss whenever no edges meet. In the picture, how do the "
        "shapes overlap? If you test for that, how many of the two need to be inside?",
        [_edges_meet],
    ),
    Mistake(
        "Your function notices one shape inside the other in only one order. "
        "Swap the arguments in the call above and its answer changes.",
        [
            lambda a, b: _edges_meet(a, b) or point_inside(a[0], b),
            lambda a, b: _edges_meet(a, b) or point_inside(b[0], a),
        ],
    ),
    Mistake(
        "Your function looks only for vertices inside the other shape. "
        "Two bars in a cross overlap with every vertex outside.",
        [_any_vertex_inside, _nested],
    ),
    Mistake(
        "Your function acts as if an edge were missing from one polygon, or from both. "
        "Does each loop include the edge from the last vertex back to the first?",
        [
            lambda a, b: _edges_meet(a, b, first=1) or _nested(a, b),
            lambda a, b: _edges_meet(a, b, first=1) or _any_vertex_inside(a, b),
            lambda a, b: _open_outline_meets(a, b) or _nested(a, b),
            lambda a, b: _open_outline_meets(b, a) or _nested(a, b),
        ],
    ),
    Mistake(
        "Your function tests the middle of a shape, but the middle of a concave shape "
        "can lie outside it. Which points are sure to belong to it?",
        [lambda a, b: _edges_meet(a, b) or _middle_inside(a, b)],
    ),
    Mistake(
        "Your function reports a hit when one shape sits in a hollow of the other. "
        "Shadows and hulls cannot see into a hollow.",
        [_no_gap, _hulls_overlap],
    ),
    Mistake(
        "Your function is wrong only where the shapes just touch, which counts as a hit. "
        "Edges can meet without passing through each other.",
        [lambda a, b: _edges_meet(a, b, meet=_cross_properly) or _any_vertex_inside(a, b)],
        lambda got, right, a, b: _only_touching(a, b),
    ),
]


CONVEX_HULL = [
    Mistake(
        "Your function returns half of the hull. One walk along the points gives one "
        "side of the band. How will you come back?",
        [lambda points: _chain(sorted(points.tolist()))],
    ),
    Mistake(
        "You have the right vertices, but some appear twice. "
        "Look at the places where the band's two halves join.",
        [_hull_with(keep=slice(None))],
        lambda got, right, points: len(got) > len(right) and _same_points(got, right),
    ),
    Mistake(
        "You have the right vertices, but they are not in order round the hull.",
        [lambda points: sorted(convex_hull(points))],
        lambda got, right, points: len(got) == len(right) and _same_points(got, right),
    ),
    Mistake(
        "Your hull keeps points that lie in the middle of an edge. "
        "What is the turn at such a point?",
        [_hull_with(straight=True)],
        _like(_hull_with(straight=True)),
    ),
    Mistake(
        "Your function drops at most one point each time it adds one. "
        "After a drop, the chain has a new last point. Is that one sound?",
        [_hull_with(drops=1)],
    ),
    Mistake(
        "Your function goes wrong when points share an x. "
        "In what order does your walk visit those?",
        [_hull_with(order=_by_x)],
    ),
    Mistake(
        "Your function takes the points in the order given. "
        "The chain works only if it never has to go back on itself.",
        [_hull_with(order=list)],
    ),
    Mistake(
        "Your hull has points that you were never given. Did you use np.sort? It sorts "
        "the numbers, and does not keep each x with its y.",
        [_hull_with(order=lambda points: np.sort(points, axis=0).tolist())],
        lambda got, right, points: not set(map(tuple, got)) <= set(map(tuple, points)),
    ),
]
