"""Exercises for lesson 07, inside a path."""

import math
import random
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from collide import Path2D, Segment
from collide.course.answers import NUMBER, YES_OR_NO
from collide.course.cases import Case, rectangle, rewound, vertices
from collide.course.declaration import Exercise, Function, Mistake
from collide.course.figures.paths import PATHS, draw_directions, draw_origin, on_outline
from collide.techniques import winding
from collide.techniques.vectors import Points, Vector, following
from collide.view import draw, ink
from collide.view.style import A, B

DIAMOND = vertices((2, 0), (4, 2), (2, 4), (0, 2))
CROWN = vertices((-3, -3), (3, -3), (4, -1), (3, 2), (1, 0), (0, 3), (-1, 1), (-3, 2))
STAIRS = vertices((0, 0), (6, 0), (6, 2), (4, 2), (4, 4), (2, 4), (2, 6), (0, 6))
ARROWHEAD = vertices((0, 0), (3, 2), (6, 0), (3, 6))
POLYGONS = [vertices((0, 0), (4, 1), (1, 4)), DIAMOND, CROWN, STAIRS, ARROWHEAD]
(STAR,), (BOW_TIE,) = PATHS["star"], PATHS["bow tie"]
RULES = ("nonzero", "evenodd")


# References


def straddles(y: float, p: Vector, q: Vector) -> bool:
    """Return True if the edge from p to q straddles the height y."""
    return min(p[1], q[1]) <= y < max(p[1], q[1])


def in_polygon(o: Vector, vertices: Points) -> bool:
    """Return True if the point o is inside the polygon."""
    x, y = o
    inside = False
    for i in range(len(vertices)):
        (px, py), (qx, qy) = vertices[i - 1], vertices[i]
        if py <= y < qy or qy <= y < py:
            meets_at = px + (y - py) * (qx - px) / (qy - py)
            if meets_at > x:
                inside = not inside
    return inside


def in_polygon_with_bug(o: Vector, vertices: Points) -> bool:
    """Return True if the point o is inside the polygon."""
    x, y = o
    inside = False
    for i in range(len(vertices)):
        (px, py), (qx, qy) = vertices[i - 1], vertices[i]
        if py <= y < qy or py >= y > qy:
            meets_at = px + (y - py) * (qx - px) / (qy - py)
            if meets_at > x:
                inside = not inside
    return inside


def side(o: Vector, p: Vector, q: Vector) -> float:
    """Positive if the point o is left of the line from p to q, negative if right, 0 if on it."""
    return (q[0] - p[0]) * (o[1] - p[1]) - (q[1] - p[1]) * (o[0] - p[0])


def winding_number(o: Vector, ring: Points) -> int:
    """Return how many times the ring goes anticlockwise round the point o."""
    total = 0
    for i in range(len(ring)):
        p, q = ring[i - 1], ring[i]
        if p[1] <= o[1] < q[1] and side(o, p, q) > 0:
            total += 1
        if q[1] <= o[1] < p[1] and side(o, p, q) < 0:
            total -= 1
    return total


def on_edge(o: Vector, p: Vector, q: Vector) -> bool:
    """Return True if the point o is on the edge from p to q, ends included."""
    between_x = min(p[0], q[0]) <= o[0] <= max(p[0], q[0])
    between_y = min(p[1], q[1]) <= o[1] <= max(p[1], q[1])
    return between_x and between_y and side(o, p, q) == 0


def is_point_in_path(o: Vector, rings: list[Points], rule: str) -> bool:
    """Return True if o is on the path's outline, or in a region that the rule fills."""
    total = 0
    for ring in rings:
        for i in range(len(ring)):
            if on_edge(o, ring[i - 1], ring[i]):
                return True
        total += winding_number(o, ring)
    if rule == "evenodd":
        return total % 2 != 0
    return total != 0


# Known wrong solutions, each a change to one step of the test


def _both_ends(y: float, p: Vector, q: Vector) -> bool:
    return min(p[1], q[1]) <= y <= max(p[1], q[1])


def _neither_end(y: float, p: Vector, q: Vector) -> bool:
    return min(p[1], q[1]) < y < max(p[1], q[1])


def _upper_end(y: float, p: Vector, q: Vector) -> bool:
    return min(p[1], q[1]) < y <= max(p[1], q[1])


def _first_end(y: float, p: Vector, q: Vector) -> bool:
    return p[1] <= y < q[1] or q[1] < y <= p[1]


def _second_end(y: float, p: Vector, q: Vector) -> bool:
    return _first_end(y, q, p)


def _lopsided(y: float, p: Vector, q: Vector) -> bool:
    return p[1] <= y < q[1] or q[1] < y < p[1]


def _rising(y: float, p: Vector, q: Vector) -> bool:
    return p[1] <= y < q[1]


def _falling(y: float, p: Vector, q: Vector) -> bool:
    return _rising(y, q, p)


def _signs(o: Vector, ring: Points, level: Function = straddles, skip: int = 0) -> list[int]:
    """1 for each edge counted going up and -1 going down. To `skip` one drops the closing edge."""
    edges = [(ring[i - 1], ring[i]) for i in range(skip, len(ring))]
    return [
        1 if q[1] > p[1] else -1
        for p, q in edges
        if level(o[1], p, q) and side(o, p, q) * (q[1] - p[1]) > 0
    ]


def _parity(o: Vector, ring: Points, **change: Any) -> bool:
    return len(_signs(o, ring, **change)) % 2 == 1


def _sum(o: Vector, ring: Points, **change: Any) -> int:
    return sum(_signs(o, ring, **change))


def _count(o: Vector, ring: Points) -> int:
    return len(_signs(o, ring))


def _unsigned(o: Vector, ring: Points) -> int:
    return abs(winding_number(o, ring))


def _one_side(o: Vector, ring: Points, sign: int) -> int:
    edges = [(p, q) for p, q in zip(ring, following(ring)) if straddles(o[1], p, q)]
    return sum(1 if q[1] > p[1] else -1 for p, q in edges if sign * side(o, p, q) > 0)


def _sides_alone(o: Vector, ring: Points) -> int:
    edges = [(p, q) for p, q in zip(ring, following(ring)) if straddles(o[1], p, q)]
    return sum(1 if side(o, p, q) > 0 else -1 for p, q in edges)


def _no_detour(o: Vector, p: Vector, q: Vector) -> bool:
    return math.dist(p, o) + math.dist(o, q) == math.dist(p, q)


def _on_line(o: Vector, p: Vector, q: Vector) -> bool:
    return side(o, p, q) == 0


def _between(o: Vector, p: Vector, q: Vector, axes: Sequence[int] = (0, 1)) -> bool:
    return all(min(p[i], q[i]) <= o[i] <= max(p[i], q[i]) for i in axes)


def _one_coordinate(o: Vector, p: Vector, q: Vector, axis: int) -> bool:
    return _on_line(o, p, q) and _between(o, p, q, [axis])


def _in_order(o: Vector, p: Vector, q: Vector) -> bool:
    return _on_line(o, p, q) and all(p[i] <= o[i] <= q[i] for i in (0, 1))


def _strictly_between(o: Vector, p: Vector, q: Vector) -> bool:
    return _on_line(o, p, q) and all(min(p[i], q[i]) < o[i] < max(p[i], q[i]) for i in (0, 1))


def _along(o: Vector, p: Vector, q: Vector) -> bool:
    return 0 <= (o - p) @ (q - p) <= (q - p) @ (q - p)


def _is_end(o: Vector, p: Vector, q: Vector) -> bool:
    return tuple(o) in (tuple(p), tuple(q))


def _path_with(
    turns: Function = winding_number,
    on: Function = on_edge,
    fill: Function = winding.filled,
    skip: int = 0,
) -> Function:
    def wrong(o: Vector, rings: list[Points], rule: str) -> bool:
        touching = any(on(o, r[i - 1], r[i]) for r in rings for i in range(skip, len(r)))
        return touching or fill(sum(turns(o, ring) for ring in rings), rule)

    return wrong


def _rule_with(nonzero: Function = bool, evenodd: Function = lambda total: total % 2) -> Function:
    return _path_with(fill=lambda total, rule: (nonzero if rule == "nonzero" else evenodd)(total))


def _any_ring(o: Vector, rings: list[Points], rule: str) -> bool:
    return any(is_point_in_path(o, [ring], rule) for ring in rings)


def _last_total(o: Vector, rings: list[Points], rule: str) -> bool:
    return on_outline(o, rings) or is_point_in_path(o, rings[-1:], rule)


def _later_rings_are_holes(o: Vector, rings: list[Points], rule: str) -> bool:
    first, *others = (is_point_in_path(o, [ring], rule) for ring in rings)
    return on_outline(o, rings) or (first and not any(others))


def _level_with_vertex(got: Any, right: Any, o: Vector, ring: Points) -> bool:
    return o[1] in ring[:, 1]


TWICE = (
    "Your function lets an edge have both of its ends. Where the outline passes through the ray "
    "at a vertex, two edges share that vertex, and one crossing is counted twice."
)
NEVER = (
    "Your function gives an edge neither of its ends. Where the outline passes through the ray "
    "at a vertex, both edges disown it, and the crossing is lost."
)
BY_DIRECTION = (
    "In your function, the end that an edge owns depends on which way the edge runs, so every "
    "vertex counts exactly once. Should it, at a tip where the outline touches the ray and turns "
    "back?"
)
ONE_WAY = "Your function notices only edges that run one way. Edges go down as well as up."
CLOSING = (
    "Your function acts as if the outline had a gap in it. "
    "Does your loop visit the edge from the last vertex back to the first?"
)
ENDLESS = (
    "Your function accepts points that are in line with an edge but beyond its ends. "
    "The cross product knows only about the endless line."
)
ONE_COORDINATE = (
    "Your function checks that the point is between an edge's ends in only one coordinate. "
    "On a flat or an upright edge, one of the two tells you nothing."
)
AT_VERTICES = (
    "Your function is wrong only when the point is level with a vertex. Work through the two "
    "edges that meet there by hand. Which of them count, and which should?"
)


# Cases, and ways to draw them


def _places(rng: random.Random, rings: Sequence[Points], count: int) -> list[tuple[int, int]]:
    """Whole-number points in and around the rings."""
    corners = np.concatenate(rings).astype(int)
    (left, low), (right, high) = corners.min(axis=0) - 1, corners.max(axis=0) + 1
    every = [(x, y) for x in range(left, right + 1) for y in range(low, high + 1)]
    return rng.sample(every, min(count, len(every)))


def _height_cases(rng: random.Random) -> Iterator[Case]:
    for first, second in [(1, 3), (3, 1), (2, 2), (-4, -1), (2, -2)]:
        for y in range(min(first, second) - 1, max(first, second) + 2):
            yield y, *vertices((rng.randint(-2, 2), first), (5, second))
    yield from ((y, *vertices((1, 0), (1, 2))) for y in (-0.5, 0.5, 1.5, 2.5))


def _ring_cases(rng: random.Random, rings: Sequence[Points]) -> Iterator[Case]:
    for ring in rings:
        for each in ring, ring[::-1].copy(), rewound(rng, ring) - 7:
            places = _places(rng, [each], 20)
            yield from ((o, each) for o in places if not on_outline(o, [each]))
    yield from (((x, y), DIAMOND) for x, y in [(1, 2), (1, 4), (1, 0), (-1, 2), (0.5, 2.25)])


def _winding_cases(rng: random.Random) -> Iterator[Case]:
    thrice = np.concatenate([DIAMOND] * 3)
    yield from [((0, 0), STAR), ((0, 0), STAR[::-1].copy()), ((2, 2), thrice)]
    yield from _ring_cases(rng, [*POLYGONS, STAR, BOW_TIE])


def _edge_cases(rng: random.Random) -> Iterator[Case]:
    for step in np.array([(1, 0), (0, 1), (1, 1), (2, 1), (1, -2), (-3, -1)]):
        start = vertices((rng.randint(-3, 2), rng.randint(-3, 2)))[0]
        ends = start, start + 3 * step
        near = [start + k * step for k in range(-1, 5)]
        near += [start + step + nudge for nudge in [(1, 0), (0, 1), (0, -1), (-1, 0)]]
        for x, y in np.array(near, int).tolist():
            yield from [((x, y), *ends), ((x, y), *ends[::-1])]
    yield (6, 5), *vertices((0, 0), (13, 11))  # a near miss
    yield from ((o, *vertices((2, 2), (2, 2))) for o in [(2, 2), (3, 2), (2, 1)])


def _path_cases(rng: random.Random) -> Iterator[Case]:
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


def _draw_height(ax: Axes, y: float, p: Vector, q: Vector) -> None:
    left, right = min(p[0], q[0]) - 2, max(p[0], q[0]) + 2
    ink.line(ax, [(left, y), (right, y)], B)
    ink.label(ax, (left, y), "y", B, bold=True, offset=(6, 12))
    _draw_edge(ax, p, q)


def _draw_edge(ax: Axes, p: Vector, q: Vector) -> None:
    draw(ax, Segment(p, q))
    ink.badge(ax, p, "p", A, size=11)
    ink.badge(ax, q, "q", A, size=11)


def _draw_by_edge(ax: Axes, o: Vector, p: Vector, q: Vector) -> None:
    _draw_edge(ax, p, q)
    draw_origin(ax, o)


def _draw_path(ax: Axes, o: Vector, rings: list[Points], rule: str = "nonzero") -> None:
    corners = np.concatenate(rings)
    draw(ax, Path2D(rings, rule))
    draw_directions(ax, rings, np.ptp(corners, axis=0).max() / 20)
    ink.arrow(ax, o, (max(o[0], corners[:, 0].max()) + 1, o[1]), B, width=2)
    draw_origin(ax, o)


def _draw_ring(ax: Axes, o: Vector, ring: Points) -> None:
    _draw_path(ax, o, [ring])


def _either_on_outline(got: Any, right: Any, o: Vector, ring: Points) -> bool:
    return on_outline(o, [ring])


def _ring_scene(ring: Points) -> Function:
    return lambda x, y: ((x, y), ring)


def _path_scene(name: str, rule: str) -> Function:
    rings = [ring * 0.75 for ring in PATHS[name]]
    return lambda x, y: ((x, y), rings, rule)


EXERCISES = [
    Exercise(
        name="edge-straddles",
        statement="""
            Write `straddles(y, p, q)`. The edge runs from `p` to `q`, each a pair `(x, y)`, and
            may go up or down. Return `True` if it straddles the height `y`. An edge owns its
            lower end and not its upper one.
            """,
        reference=straddles,
        why="`min` and `max` find the lower and upper ends whichever way the edge runs, and on a "
        "flat edge no height can pass both comparisons.",
        answer=YES_OR_NO,
        cases=_height_cases,
        hints=[
            "Only the heights matter: `p[1]`, `q[1]` and `y`.",
            "Find the lower height and the upper one. One comparison allows equality, one not.",
        ],
        mistakes=[
            Mistake(TWICE, [_both_ends, lambda y, p, q: p[1] != q[1] and _both_ends(y, p, q)]),
            Mistake(NEVER, [_neither_end]),
            Mistake(
                "Your edges own their upper ends. Used throughout, that would count just as well, "
                "but the rule in this lesson is the other way up.",
                [_upper_end],
            ),
            Mistake(BY_DIRECTION, [_first_end, _second_end]),
            Mistake(ONE_WAY, [_rising, _falling]),
            Mistake(
                "Your function compares y with how far across the ends are. "
                "In a pair (x, y), which index is the height?",
                [lambda y, p, q: straddles(y, p[::-1], q[::-1])],
            ),
        ],
        package=lambda y, p, q: winding.crossing((min(p[0], q[0]) - 1, y), p, q) != 0,
        scenes={"one loose end": lambda x, y: (1, *vertices((0, -1), (x, y)))},
        picture=_draw_height,
    ),
    Exercise(
        name="crossings-bug-hunt",
        statement="""
            `in_polygon(o, vertices)` finds the x at which each edge meets the ray's line. Its
            author took care to count no vertex twice, yet now and then a click well clear of the
            shape selects it. Find the bug and mend it. On the outline, either answer passes.
            """,
        reference=in_polygon,
        bug=in_polygon_with_bug,
        why="An edge must own its lower end whichever way it runs, so that a tip counts twice or "
        "not at all.",
        answer=YES_OR_NO.accepting(_either_on_outline),
        cases=partial(_ring_cases, rings=POLYGONS),
        hints=[
            "In the failing case, what does the ray pass through?",
            "Two edges meet at a tip, one going up and one going down. How many of them count?",
            "For an edge that goes down, which of `py` and `qy` is the lower end?",
        ],
        mistakes=[
            Mistake(BY_DIRECTION, [in_polygon_with_bug, partial(_parity, level=_second_end)]),
            Mistake(
                "Where the outline passes through the ray at a vertex, your function counts both "
                "of the edges that meet there, or neither. How many fences is that really?",
                [partial(_parity, level=ends) for ends in (_both_ends, _neither_end)],
            ),
            Mistake(ONE_WAY, [partial(_parity, level=way) for way in (_rising, _falling)]),
            Mistake(CLOSING, [partial(_parity, skip=1)]),
            Mistake(AT_VERTICES, [partial(_parity, level=_lopsided)], _level_with_vertex),
        ],
        package=lambda o, ring: winding.inside_path(o, [ring], "evenodd"),
        scenes={"crown": _ring_scene(CROWN), "arrowhead": _ring_scene(ARROWHEAD - 3)},
        picture=_draw_ring,
    ),
    Exercise(
        name="winding-number",
        statement="""
            Write `winding_number(o, ring)`. `ring` is an array with one vertex `(x, y)` in
            each row, and may cross itself. Return how many times it goes round the point `o`,
            anticlockwise being positive. Points on the outline are not tested.
            """,
        reference=winding_number,
        why="An edge is ahead of the point if it goes up with the point on its left, or down with "
        "the point on its right. The first kind adds 1 and the second takes 1 away.",
        answer=NUMBER.accepting(_either_on_outline),
        cases=_winding_cases,
        hints=[
            "Visit every edge, the closing one too. Only those that straddle the ray can count.",
            "Treat edges that go up and edges that go down separately.",
            "An edge going up is ahead when `side(o, p, q) > 0`. What about one going down?",
        ],
        mistakes=[
            Mistake(
                "Your function counts the crossings, but gives them all the same sign. "
                "An edge that goes down undoes one that goes up.",
                [_count],
            ),
            Mistake(
                "Your answers have the right size and the wrong sign. Check which end of each "
                "edge comes first, and which way an anticlockwise ring passes a point's right.",
                [lambda o, ring: -winding_number(o, ring)],
            ),
            Mistake(
                "Your function never returns a negative number. "
                "A ring that runs clockwise has to be able to cancel one that does not.",
                [_unsigned],
            ),
            Mistake(
                "Your function asks for the same side of every edge. Walk down an edge instead of "
                "up it, and your left and right change places.",
                [partial(_one_side, sign=sign) for sign in (1, -1)],
            ),
            Mistake(
                "Your function always returns 0. A closed ring crosses a whole line as often going "
                "up as going down. Are you counting edges behind the point as well as ahead?",
                [lambda o, ring: 0],
            ),
            Mistake(
                "Your function lets side choose between 1 and -1, so edges behind the point count "
                "too. Going up or down gives the sign. What is side for?",
                [_sides_alone],
            ),
            Mistake(
                "Your function counts edges that are wholly above or below the ray. "
                "Being ahead is only one of the two tests.",
                [partial(_sum, level=lambda y, p, q: True)],
            ),
            Mistake(TWICE, [partial(_sum, level=_both_ends)]),
            Mistake(NEVER, [partial(_sum, level=_neither_end)]),
            Mistake(BY_DIRECTION, [partial(_sum, level=end) for end in (_first_end, _second_end)]),
            Mistake(ONE_WAY, [partial(_sum, level=way) for way in (_rising, _falling)]),
            Mistake(CLOSING, [partial(_sum, skip=1)]),
            Mistake(AT_VERTICES, [partial(_sum, level=_lopsided)], _level_with_vertex),
        ],
        package=lambda o, ring: winding.crossing(o, ring, following(ring)).sum(),
        scenes={"star": _ring_scene(STAR * 0.75), "bow tie": _ring_scene(BOW_TIE)},
        picture=_draw_ring,
    ),
    Exercise(
        name="point-on-edge",
        statement="""
            Write `on_edge(o, p, q)`. Return `True` if the point `o` lies exactly on the edge from
            `p` to `q`, ends included. The edge may be flat or upright, and if a vertex is repeated
            it has no length at all.
            """,
        reference=on_edge,
        why="A cross product of 0 puts the point on the edge's line, and the edge's bounding box "
        "cuts that line off at the two ends.",
        answer=YES_OR_NO,
        cases=_edge_cases,
        hints=[
            "What is `side(o, p, q)` for a point on the edge? Where else has it that value?",
            "The point must also be in the smallest box that holds `p` and `q`.",
        ],
        mistakes=[
            Mistake(ENDLESS, [_on_line]),
            Mistake(
                "Your function uses the rule for straddling, which leaves out an edge's upper end "
                "and all of a flat edge. Here every point of the edge counts.",
                [lambda o, p, q: _on_line(o, p, q) and straddles(o[1], p, q)],
            ),
            Mistake(
                "Your function adds up distances. The idea is sound, but square roots are rounded, "
                "so == can fail by a hair. Can you do it with no square root?",
                [_no_detour],
            ),
            Mistake(ONE_COORDINATE, [partial(_one_coordinate, axis=axis) for axis in (0, 1)]),
            Mistake(
                "Your function accepts the whole of the edge's bounding box. "
                "A slanted edge is only one diagonal of that box.",
                [_between],
            ),
            Mistake(
                "Your function expects p to have the smaller coordinates. "
                "An edge can run in any direction.",
                [_in_order],
            ),
            Mistake(
                "Your function leaves out the ends of the edge, which belong to it. "
                "Look at what your comparisons do when two numbers are equal.",
                [_strictly_between, lambda *case: on_edge(*case) and not _is_end(*case)],
            ),
            Mistake(
                "Your function is wrong only when p and q are the same point. The cross product "
                "is then 0 wherever the point is, so the rest of your test has to decide.",
                [lambda o, p, q: _on_line(o, p, q) and _along(o, p, q)],
                lambda got, right, o, p, q: bool((p == q).all()),
            ),
        ],
        package=winding.on_edge,
        scenes={
            "slanted": lambda x, y: ((x, y), *vertices((2, 2), (-2, -2))),
            "upright": lambda x, y: ((x, y), *vertices((1, -2), (1, 2))),
        },
        picture=_draw_by_edge,
    ),
    Exercise(
        name="point-in-path",
        statement="""
            Write `is_point_in_path(o, rings, rule)`, the canvas's test in full. `rings` is a
            list of vertex arrays, in any order, and `rule` is `"nonzero"` or `"evenodd"`. Return
            `True` if the rule fills the point `o`, or if `o` is on any edge.
            """,
        reference=is_point_in_path,
        why="Any one edge can settle it by holding the point. Otherwise the rule is applied once, "
        "to the winding numbers of all the rings added together.",
        answer=YES_OR_NO,
        cases=_path_cases,
        hints=[
            "You have the parts: `on_edge` for each edge, and `winding_number` for each ring.",
            "No ring can decide alone, since the next may cancel it. Keep a total.",
            "Even-odd needs no separate count: the total is odd just when the crossings are.",
        ],
        mistakes=[
            Mistake(
                "Your function is wrong only for points on the outline. A count cannot settle "
                "those. Is every edge of every ring asked whether it holds the point?",
                [_path_with(on=lambda *_: False), _path_with(skip=1)],
                lambda got, right, o, rings, rule: on_outline(o, rings),
            ),
            Mistake(
                "Your function judges each ring alone, and says yes if any one does, so there can "
                "never be a hole. What has to happen before the rule is applied?",
                [_any_ring],
            ),
            Mistake(
                "Only one ring has a say in your answer. "
                "Look for a return inside the loop, or a total that starts again for each ring.",
                [lambda o, rings, rule: is_point_in_path(o, rings[:1], rule), _last_total],
            ),
            Mistake(
                "Your function takes the first ring as solid and the rest as holes. Some file "
                "formats do, but in a path all rings are equal, and the rule decides.",
                [
                    _later_rings_are_holes,
                    lambda o, rings, rule: _later_rings_are_holes(o, rings, "nonzero"),
                ],
            ),
            Mistake(
                "Your function joins the rings into one, which makes edges that are not there. "
                "Each ring closes on its own first vertex.",
                [lambda o, rings, rule: is_point_in_path(o, [np.vstack(rings)], rule)],
            ),
            Mistake(
                "Your function gives the same answer under both rules. They part company where "
                'the path goes round twice. The names are "nonzero" and "evenodd", spelt just so.',
                [_rule_with(evenodd=bool), _rule_with(nonzero=lambda total: total % 2)],
            ),
            Mistake(
                "Your function fills only where the winding number is positive. "
                "What is it inside a ring that runs clockwise?",
                [
                    _rule_with(nonzero=lambda total: total > 0),
                    _rule_with(lambda total: total > 0, lambda total: total > 0 and total % 2),
                ],
            ),
            Mistake(
                "Under even-odd, your function fills only where the path goes round once. "
                "Which other winding numbers are odd?",
                [_rule_with(evenodd=lambda n: n == 1), _rule_with(evenodd=lambda n: abs(n) == 1)],
            ),
            Mistake(
                "Your function loses the signs, so nothing can cancel. The nonzero rule is about "
                "the crossings going up less those going down, over all the rings.",
                [_path_with(_unsigned), _path_with(_count)],
            ),
            Mistake(ENDLESS, [_path_with(on=_on_line)]),
            Mistake(
                ONE_COORDINATE, [_path_with(on=partial(_one_coordinate, axis=i)) for i in (0, 1)]
            ),
            Mistake(TWICE, [_path_with(partial(_sum, level=_both_ends))]),
            Mistake(NEVER, [_path_with(partial(_sum, level=_neither_end))]),
            Mistake(BY_DIRECTION, [_path_with(partial(_sum, level=_first_end))]),
            Mistake(CLOSING, [_path_with(partial(_sum, skip=1), skip=n) for n in (0, 1)]),
        ],
        package=winding.inside_path,
        scenes={
            "star, evenodd": _path_scene("star", "evenodd"),
            "hole, nonzero": _path_scene("nested, opposite ways", "nonzero"),
        },
        picture=_draw_path,
    ),
]
