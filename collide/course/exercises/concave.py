"""Exercises for lesson 08, concave shapes."""

import math
import random
from collections.abc import Callable, Iterator
from itertools import product
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from collide import Polygon, overlaps
from collide.course.answers import VECTORS, YES_OR_NO
from collide.course.cases import OCTAGON, Case, convex_polygon, rectangle, rewound, vertices
from collide.course.declaration import Exercise, Function, Mistake
from collide.techniques import convexity, hull, sat
from collide.techniques.exact import orientation
from collide.techniques.vectors import Points, Vector, cross, following
from collide.view import draw, ink
from collide.view.style import INK, SMALL, A, B

BAY = vertices((-3, -3), (3, -3), (3, -1), (-1, -1), (-1, 2), (3, 2), (2, 3), (-3, 3))
ISLAND = vertices((-4, -2), (0, -3), (4, -2), (4, 3), (0, 1), (-4, 3))
DART = vertices((1, 0), (-1, 1), (0, 0), (-1, -1))


# References


def is_dent(p: Vector, q: Vector, r: Vector) -> bool:
    """Return True if q is a dent in an outline that runs anticlockwise through p, q and r."""
    u, v = q - p, r - q
    return u[0] * v[1] - u[1] * v[0] < 0


def is_convex(vertices: Points) -> bool:
    """Return True if the polygon with these vertices has no dent."""
    turns = []
    for i in range(len(vertices)):
        u = vertices[i - 1] - vertices[i - 2]
        v = vertices[i] - vertices[i - 1]
        turns.append(u[0] * v[1] - u[1] * v[0])
    return min(turns) >= 0 or max(turns) <= 0


def convex_with_bug(vertices: Points) -> bool:
    """Return True if the polygon with these vertices has no dent."""
    turns = []
    for i in range(len(vertices)):
        u = vertices[i - 1] - vertices[i - 2]
        v = vertices[i] - vertices[i - 1]
        turns.append(u[0] * v[1] - u[1] * v[0])
    return min(turns) >= 0


def pieces_overlap(a: list[Polygon], b: list[Polygon]) -> bool:
    """Return True if the shapes made of the convex pieces in lists a and b overlap."""
    for piece in a:
        for other in b:
            if overlaps(piece, other):
                return True
    return False


def turn(p: Vector, q: Vector, r: Vector) -> float:
    """Positive if a walk through p, q and r turns left, negative if right, 0 if neither."""
    return (q[0] - p[0]) * (r[1] - q[1]) - (q[1] - p[1]) * (r[0] - q[0])


def segments_meet(p: Vector, q: Vector, r: Vector, s: Vector) -> bool:
    """Return True if the segments pq and rs cross or touch."""
    for i in (0, 1):
        if max(p[i], q[i]) < min(r[i], s[i]) or max(r[i], s[i]) < min(p[i], q[i]):
            return False
    return turn(p, q, r) * turn(p, q, s) <= 0 and turn(r, s, p) * turn(r, s, q) <= 0


def point_inside(point: Vector, vertices: Points) -> bool:
    """Return True if the point is inside the polygon. On the outline it may say either."""
    inside = False
    for i in range(len(vertices)):
        p, q = vertices[i - 1], vertices[i]
        if (p[1] > point[1]) != (q[1] > point[1]) and (turn(p, q, point) > 0) == (q[1] > p[1]):
            inside = not inside
    return inside


def concave_overlap(a: Points, b: Points) -> bool:
    """Return True if the polygons with vertices a and b overlap. Either may be concave."""
    for i in range(len(a)):
        for j in range(len(b)):
            if segments_meet(a[i - 1], a[i], b[j - 1], b[j]):
                return True
    return point_inside(a[0], b) or point_inside(b[0], a)


def convex_hull(points: Points) -> list[Vector]:
    """Return the vertices of the convex hull of these points, in order round it."""
    ordered = sorted(points.tolist())
    corners = []
    for walk in (ordered, ordered[::-1]):
        chain: list[Vector] = []
        for point in walk:
            while len(chain) >= 2 and turn(chain[-2], chain[-1], point) <= 0:
                chain.pop()
            chain.append(point)
        corners += chain[:-1]
    return corners


# Known wrong solutions


def _turns(polygon: Points) -> np.ndarray:
    """The turn at each vertex, starting from vertex 0."""
    return cross(polygon - np.roll(polygon, 1, axis=0), following(polygon) - polygon)


def _one_way(turns: np.ndarray) -> bool:
    return bool(turns.min() >= 0 or turns.max() <= 0)


def _edges_meet(a: Points, b: Points, first: int = 0, meet: Function = segments_meet) -> bool:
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


def _middle_inside(a: Points, b: Points) -> bool:
    return point_inside(a.mean(axis=0), b) or point_inside(b.mean(axis=0), a)


def _no_gap(a: Points, b: Points) -> bool:
    return not (sat.cast_shadows(a, b, sat.candidate_axes(a, b)).gaps > 0).any()


def _hulls_overlap(a: Points, b: Points) -> bool:
    return _no_gap(hull.convex_hull(a), hull.convex_hull(b))


def _only_touching(a: Points, b: Points) -> bool:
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
    def wrong(points: Points) -> list[Vector]:
        walk = order(points.tolist())
        return _chain(walk, **changes)[keep] + _chain(walk[::-1], **changes)[keep]

    return wrong


def _by_x(points: list[Vector]) -> list[Vector]:
    return sorted(points, key=lambda point: point[0])


# Cases, and ways to judge and draw answers


def _corner_cases(rng: random.Random) -> Iterator[Case]:
    yield from (tuple(vertices(*c)) for c in [[(7, 4), (4, 2), (0, 4)], [(0, 0), (1, 1), (3, 3)]])
    for _ in range(80):
        p = vertices((rng.randint(-5, 5), rng.randint(-5, 5)))[0]
        u, v = vertices(*[(rng.randint(-3, 3), rng.randint(-3, 3)) for _ in range(2)])
        if cross(u, v):
            yield p, p + u, p + u + rng.choice([v, v, v, u])


def _jagged(rng: random.Random, size: int) -> Points:
    """A polygon, usually concave, whose vertices are all in sight of one point."""
    spots = [spot for spot in product(range(-size, size + 1), repeat=2) if any(spot)]
    while True:
        chosen = sorted(rng.sample(spots, rng.randint(4, 6)), key=lambda p: math.atan2(*p))
        points = vertices(*[(x, y) for x, y in chosen])
        if (cross(points, following(points)) < 0).all():
            return rewound(rng, points)


def _polygon_cases(rng: random.Random) -> Iterator[Case]:
    straight = vertices((0, 0), (1, 0), (2, 0), (2, 2), (0, 2))
    # Every edge beside this dent has a vertex in its middle, where the outline does not turn.
    hidden = vertices((0, 0), (4, 0), (4, 4), (3, 3), (2, 2), (1, 3), (0, 4))
    for polygon in DART + 1, straight, hidden, BAY, OCTAGON:
        for start, way in product(range(len(polygon)), (1, -1)):
            yield (np.roll(polygon, start, axis=0)[::way].copy(),)
    for _ in range(25):
        yield from [(convex_polygon(rng) - rng.choice([0, 6]),), (_jagged(rng, 3),)]


def _corner_pieces(x: float, y: float) -> list[Polygon]:
    return [Polygon(rectangle(x, y, 3, 1)), Polygon(rectangle(x, y + 1, 1, 2))]


BAY_PIECES = [
    Polygon(piece)
    for piece in (rectangle(-3, -3, 6, 1), rectangle(-3, -2, 1, 4), rectangle(-3, 2, 6, 1))
]


def _piece_cases(rng: random.Random) -> Iterator[Case]:
    for x, y in [(1, 1), (2, 2), (3, 0), (0, 3), (4, 0), (-3, 2), (2, -3)]:
        yield _corner_pieces(0, 0), [Polygon(rectangle(x, y, 1, 1))]
        yield [Polygon(rectangle(x, y, 1, 1))], _corner_pieces(0, 0)
    for _ in range(40):
        small = _corner_pieces(rng.randint(-6, 4), rng.randint(-6, 4))
        a, b = (rng.sample(pieces, len(pieces)) for pieces in (BAY_PIECES, small))
        yield from [(a, b), (b, a)]
    yield BAY_PIECES, [Polygon(DART[[0, 1, 3]])]


def _pair_cases(rng: random.Random) -> Iterator[Case]:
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


def _point_cases(rng: random.Random) -> Iterator[Case]:
    yield (vertices((0, 0), (4, 0), (2, 1), (2, 4)),)
    yield (vertices((0, 0), (2, 0), (1, 0), (0, 2)),)
    yield (vertices((0, 1), (0, 2), (0, 0), (2, 1), (2, 0), (2, 2)),)
    for _ in range(50):
        spots = rng.sample(list(product(range(7), repeat=2)), rng.randint(3, 10))
        points = vertices(*[(x, y) for x, y in spots]) - rng.choice([0, 0, 3, 8])
        if _turns(points).any():
            yield (points,)


def _same_loop(got: Points, right: Points, *_: Any) -> bool:
    """Any corner may come first, and the loop may run either way."""
    if len(got) != len(right):
        return False
    loops = (np.roll(right[::way], i, axis=0) for way in (1, -1) for i in range(len(right)))
    return any(np.allclose(got, loop) for loop in loops)


def _like(wrong: Function) -> Function:
    return lambda got, right, points: _same_loop(got, np.array(wrong(points)))


def _same_points(got: Points, right: Points) -> bool:
    return set(map(tuple, got)) == set(map(tuple, right))


def _draw_corner(ax: Axes, p: Vector, q: Vector, r: Vector) -> None:
    ink.arrow(ax, p, q, A)
    ink.arrow(ax, q, r, A)
    ink.dots(ax, [p, q, r], INK, size=6)
    for point, name in zip((p, q, r), "pqr"):
        ink.label(ax, point, name, bold=True, offset=(11, 11))


def _draw_numbered(ax: Axes, polygon: Points) -> None:
    draw(ax, polygon)
    for number, vertex in enumerate(polygon):
        ink.badge(ax, vertex, str(number), A, size=SMALL, strong=False)


def _draw_pieces(ax: Axes, a: list[Polygon], b: list[Polygon]) -> None:
    for pieces, name, color in (a, "a", A), (b, "b", B):
        draw(ax, *pieces, color=color)
        for i, piece in enumerate(pieces):
            ink.label(ax, piece.centroid, f"{name}[{i}]", color, size=SMALL, bold=True)


def _draw_pair(ax: Axes, a: Points, b: Points) -> None:
    """A concave shape's middle may be outside it, so the names go on the first vertices."""
    draw(ax, a, b)
    ink.badge(ax, a[0], "a", A, size=SMALL)
    ink.badge(ax, b[0], "b", B, size=SMALL)


def _mark_hull(ax: Axes, corners: Points, color: str, points: Points) -> None:
    ink.fill(ax, corners, None, edge=color, width=2.5)


PAIR_SCENES: dict[str, Callable[[float, float], Case]] = {
    "island and dart": lambda x, y: (ISLAND, DART * 0.75 + (x, y)),
    "dart and island": lambda x, y: (DART * 0.75 + (x, y), ISLAND),
    "bay and dart": lambda x, y: (BAY, DART * 0.75 + (x, y)),
}

EXERCISES = [
    Exercise(
        name="is-dent",
        statement="""
            Write `is_dent(p, q, r)`. Each argument is a NumPy array `(x, y)`, and they are
            consecutive vertices of an outline that runs anticlockwise. Return `True` if `q` is a
            dent. Going straight on is not a dent.
            """,
        reference=is_dent,
        why="On an anticlockwise outline a dent is a right turn, where the cross product of the "
        "edge that arrives and the edge that leaves is negative.",
        answer=YES_OR_NO,
        cases=_corner_cases,
        hints=[
            "Start with the two edges: the one that arrives at `q`, and the one that leaves it.",
            "Their cross product is positive for a left turn. Which way does a dent turn?",
        ],
        mistakes=[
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
        ],
        package=lambda p, q, r: orientation(p, q, r) < 0,
        scenes={"move q": lambda x, y: tuple(vertices((6, 1), (x, y), (-6, -1)))},
        picture=_draw_corner,
    ),
    Exercise(
        name="convex-bug-hunt",
        statement="""
            A level editor calls `is_convex(vertices)` to warn about shapes that SAT cannot
            handle. One designer never gets a false warning. Another gets one for every convex
            shape she draws. Find the bug and mend it. Outlines never cross themselves here.
            """,
        reference=is_convex,
        bug=convex_with_bug,
        why="A clockwise outline turns right at every ordinary vertex, so what marks a concave "
        "polygon is turning both ways.",
        answer=YES_OR_NO,
        cases=_polygon_cases,
        hints=[
            "Print `turns` for a triangle that it gets wrong. What do the numbers have in common?",
            "Follow the numbered vertices in the picture. Which way round do they go?",
            "There are two ways for all the turns to agree, and the last line allows only one.",
        ],
        mistakes=[
            Mistake(
                "Your function accepts a convex polygon only when its vertices go round one "
                "particular way. Reverse the list in the call above and the answer changes.",
                [convex_with_bug, lambda polygon: _turns(polygon).max() <= 0],
            ),
            Mistake(
                "Your function is wrong only on polygons with a vertex in the middle of a "
                "straight edge. A turn of 0 is neither left nor right, and fits with both.",
                [
                    lambda polygon: _turns(polygon).min() > 0 or _turns(polygon).max() < 0,
                    lambda polygon: _turns(polygon).min() >= 0 or _turns(polygon).max() < 0,
                    lambda polygon: _turns(polygon).min() > 0 or _turns(polygon).max() <= 0,
                ],
                lambda got, right, polygon: right and not _turns(polygon).all(),
            ),
            Mistake(
                "Your function misses a dent only when the outline also goes straight on "
                "somewhere. Comparing a turn with a 0 tells you nothing about its direction.",
                [
                    lambda polygon: (_turns(polygon) * following(_turns(polygon)) >= 0).all(),
                    lambda polygon: (_turns(polygon) * _turns(polygon)[-1] >= 0).all(),
                ],
                lambda got, right, polygon: got and not _turns(polygon).all(),
            ),
            Mistake(
                "Your function overlooks a dent at the start or the end of the list. "
                "A polygon with k vertices has k turns.",
                [
                    lambda polygon: _one_way(_turns(polygon)[1:-1]),
                    lambda polygon: _one_way(_turns(polygon)[1:]),
                    lambda polygon: _one_way(_turns(polygon)[:-1]),
                ],
            ),
            Mistake(
                "Your function calls every polygon convex. If you threw the signs away, you "
                "threw away the difference between left and right.",
                [lambda polygon: True],
            ),
        ],
        package=convexity.is_convex,
        scenes={
            "triangle": lambda x, y: (vertices((-3, 0), (3, 0), (x, y)),),
            "clockwise house": lambda x, y: (vertices((-6, -5), (-6, 0), (x, y), (6, 0), (6, -5)),),
        },
        picture=_draw_numbered,
    ),
    Exercise(
        name="pieces-overlap",
        statement="""
            Now both shapes are concave, and already cut up. Write `pieces_overlap(a, b)`, where
            `a` and `b` are lists of convex `Polygon` pieces. Return `True` if the shapes overlap
            or touch. Use `overlaps` to test two pieces.
            """,
        reference=pieces_overlap,
        why="A shared point lies in some piece of each shape, so one pair that hits is enough, "
        "and only when every pair has missed is it a miss.",
        answer=YES_OR_NO,
        cases=_piece_cases,
        hints=[
            "Any piece of `a` might touch any piece of `b`, so you need a loop inside a loop.",
            "In SAT, one gap settled the question. What settles it here?",
        ],
        mistakes=[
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
        ],
        package=lambda a, b: any(overlaps(*pair) for pair in product(a, b)),
        scenes={"bay and corner": lambda x, y: (BAY_PIECES, _corner_pieces(x - 1, y - 1))},
        picture=_draw_pieces,
    ),
    Exercise(
        name="concave-overlap",
        statement="""
            Write `concave_overlap(a, b)` without cutting anything up. `a` and `b` are the vertex
            arrays of two polygons, convex or concave, listed either way round. Return `True` if
            they overlap or touch. You have `segments_meet(p, q, r, s)` for the segments pq and
            rs, and `point_inside(point, vertices)`.
            """,
        reference=concave_overlap,
        why="If no edges meet, each outline is wholly inside the other shape or wholly outside "
        "it, so one vertex of each tells which.",
        answer=YES_OR_NO,
        cases=_pair_cases,
        hints=[
            "Edge `i` of `a` runs from `a[i - 1]` to `a[i]`. Try it against every edge of `b`.",
            "When the loops find nothing, three possibilities are left, and two of them are hits.",
            "You do not know which shape is the larger, so ask the question both ways round.",
        ],
        mistakes=[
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
        ],
        package=lambda a, b: overlaps(Polygon(a), Polygon(b)),
        scenes=PAIR_SCENES,
        picture=_draw_pair,
    ),
    Exercise(
        name="convex-hull",
        statement="""
            Write `convex_hull(points)`. `points` is a NumPy array of different points `(x, y)`,
            not all in one line. Return the vertices of their hull, once each, in order round it.
            Start anywhere and go either way. Leave out points in the middle of an edge.
            `sorted` cannot sort the rows of an array, so give it `points.tolist()`.
            """,
        reference=convex_hull,
        why="Walking back from right to left, the top of the hull also turns only left, so the "
        "same loop builds both halves. Each ends where the other begins.",
        answer=VECTORS.accepting(_same_loop),
        cases=_point_cases,
        hints=[
            "`sorted(points.tolist())` orders the points by x, and breaks ties by y.",
            "Keep the chain in a list. Before adding a point, `pop()` for as long as the last "
            "two points and the new one fail to turn left.",
            "Do it again with the points reversed. Both chains hold the two end points.",
        ],
        mistakes=[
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
        ],
        package=hull.convex_hull,
        scenes={"one loose point": lambda x, y: (np.vstack([ISLAND * 0.9, (x, y)]),)},
        picture=lambda ax, points: ink.dots(ax, points, A),
        mark=_mark_hull,
    ),
]
