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
from collide.course.figures.paths import PATHS, draw_directions, on_outline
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


def straddles(y: float, a: Vector, b: Vector) -> bool:
    """Return True if the edge from a to b straddles the height y."""
    return min(a[1], b[1]) <= y < max(a[1], b[1])


def in_polygon(point: Vector, vertices: Points) -> bool:
    """Return True if the point is inside the polygon."""
    x, y = point
    inside = False
    for i in range(len(vertices)):
        (ax, ay), (bx, by) = vertices[i - 1], vertices[i]
        if ay <= y < by or by <= y < ay:
            meets_at = ax + (y - ay) * (bx - ax) / (by - ay)
            if meets_at > x:
                inside = not inside
    return inside


def in_polygon_with_bug(point: Vector, vertices: Points) -> bool:
    """Return True if the point is inside the polygon."""
    x, y = point
    inside = False
    for i in range(len(vertices)):
        (ax, ay), (bx, by) = vertices[i - 1], vertices[i]
        if ay <= y < by or ay >= y > by:
            meets_at = ax + (y - ay) * (bx - ax) / (by - ay)
            if meets_at > x:
                inside = not inside
    return inside


def side(point: Vector, a: Vector, b: Vector) -> float:
    """Positive if the point is left of the line from a to b, negative if right, 0 if on it."""
    return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])


def winding_number(point: Vector, ring: Points) -> int:
    """Return how many times the ring goes anticlockwise round the point."""
    total = 0
    for i in range(len(ring)):
        a, b = ring[i - 1], ring[i]
        if a[1] <= point[1] < b[1] and side(point, a, b) > 0:
            total += 1
        if b[1] <= point[1] < a[1] and side(point, a, b) < 0:
            total -= 1
    return total


def on_edge(point: Vector, a: Vector, b: Vector) -> bool:
    """Return True if the point is on the edge from a to b, ends included."""
    between_x = min(a[0], b[0]) <= point[0] <= max(a[0], b[0])
    between_y = min(a[1], b[1]) <= point[1] <= max(a[1], b[1])
    return between_x and between_y and side(point, a, b) == 0


def is_point_in_path(point: Vector, rings: list[Points], rule: str) -> bool:
    """Return True if the point is on the path's outline, or in a region that the rule fills."""
    total = 0
    for ring in rings:
        for i in range(len(ring)):
            if on_edge(point, ring[i - 1], ring[i]):
                return True
        total += winding_number(point, ring)
    if rule == "evenodd":
        return total % 2 != 0
    return total != 0


# Known wrong solutions, each a change to one step of the test


def _both_ends(y: float, a: Vector, b: Vector) -> bool:
    return min(a[1], b[1]) <= y <= max(a[1], b[1])


def _neither_end(y: float, a: Vector, b: Vector) -> bool:
    return min(a[1], b[1]) < y < max(a[1], b[1])


def _upper_end(y: float, a: Vector, b: Vector) -> bool:
    return min(a[1], b[1]) < y <= max(a[1], b[1])


def _first_end(y: float, a: Vector, b: Vector) -> bool:
    return a[1] <= y < b[1] or b[1] < y <= a[1]


def _second_end(y: float, a: Vector, b: Vector) -> bool:
    return _first_end(y, b, a)


def _lopsided(y: float, a: Vector, b: Vector) -> bool:
    return a[1] <= y < b[1] or b[1] < y < a[1]


def _rising(y: float, a: Vector, b: Vector) -> bool:
    return a[1] <= y < b[1]


def _falling(y: float, a: Vector, b: Vector) -> bool:
    return _rising(y, b, a)


def _signs(point: Vector, ring: Points, level: Function = straddles, skip: int = 0) -> list[int]:
    """1 for each edge counted going up and -1 going down. To `skip` one drops the closing edge."""
    edges = [(ring[i - 1], ring[i]) for i in range(skip, len(ring))]
    return [
        1 if b[1] > a[1] else -1
        for a, b in edges
        if level(point[1], a, b) and side(point, a, b) * (b[1] - a[1]) > 0
    ]


def _parity(point: Vector, ring: Points, **change: Any) -> bool:
    return len(_signs(point, ring, **change)) % 2 == 1


def _sum(point: Vector, ring: Points, **change: Any) -> int:
    return sum(_signs(point, ring, **change))


def _count(point: Vector, ring: Points) -> int:
    return len(_signs(point, ring))


def _unsigned(point: Vector, ring: Points) -> int:
    return abs(winding_number(point, ring))


def _one_side(point: Vector, ring: Points, sign: int) -> int:
    edges = [(a, b) for a, b in zip(ring, following(ring)) if straddles(point[1], a, b)]
    return sum(1 if b[1] > a[1] else -1 for a, b in edges if sign * side(point, a, b) > 0)


def _sides_alone(point: Vector, ring: Points) -> int:
    edges = [(a, b) for a, b in zip(ring, following(ring)) if straddles(point[1], a, b)]
    return sum(1 if side(point, a, b) > 0 else -1 for a, b in edges)


def _no_detour(point: Vector, a: Vector, b: Vector) -> bool:
    return math.dist(a, point) + math.dist(point, b) == math.dist(a, b)


def _on_line(point: Vector, a: Vector, b: Vector) -> bool:
    return side(point, a, b) == 0


def _between(point: Vector, a: Vector, b: Vector, axes: Sequence[int] = (0, 1)) -> bool:
    return all(min(a[i], b[i]) <= point[i] <= max(a[i], b[i]) for i in axes)


def _one_coordinate(point: Vector, a: Vector, b: Vector, axis: int) -> bool:
    return _on_line(point, a, b) and _between(point, a, b, [axis])


def _in_order(point: Vector, a: Vector, b: Vector) -> bool:
    return _on_line(point, a, b) and all(a[i] <= point[i] <= b[i] for i in (0, 1))


def _strictly_between(point: Vector, a: Vector, b: Vector) -> bool:
    return _on_line(point, a, b) and all(
        min(a[i], b[i]) < point[i] < max(a[i], b[i]) for i in (0, 1)
    )


def _along(point: Vector, a: Vector, b: Vector) -> bool:
    return 0 <= (point - a) @ (b - a) <= (b - a) @ (b - a)


def _is_end(point: Vector, a: Vector, b: Vector) -> bool:
    return tuple(point) in (tuple(a), tuple(b))


def _path_with(
    turns: Function = winding_number,
    on: Function = on_edge,
    fill: Function = winding.filled,
    skip: int = 0,
) -> Function:
    def wrong(point: Vector, rings: list[Points], rule: str) -> bool:
        touching = any(on(point, r[i - 1], r[i]) for r in rings for i in range(skip, len(r)))
        return touching or fill(sum(turns(point, ring) for ring in rings), rule)

    return wrong


def _rule_with(nonzero: Function = bool, evenodd: Function = lambda total: total % 2) -> Function:
    return _path_with(fill=lambda total, rule: (nonzero if rule == "nonzero" else evenodd)(total))


def _any_ring(point: Vector, rings: list[Points], rule: str) -> bool:
    return any(is_point_in_path(point, [ring], rule) for ring in rings)


def _last_total(point: Vector, rings: list[Points], rule: str) -> bool:
    return on_outline(point, rings) or is_point_in_path(point, rings[-1:], rule)


def _later_rings_are_holes(point: Vector, rings: list[Points], rule: str) -> bool:
    first, *others = (is_point_in_path(point, [ring], rule) for ring in rings)
    return on_outline(point, rings) or (first and not any(others))


def _level_with_vertex(got: Any, right: Any, point: Vector, ring: Points) -> bool:
    return point[1] in ring[:, 1]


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
            yield from ((point, each) for point in places if not on_outline(point, [each]))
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
    yield from ((point, *vertices((2, 2), (2, 2))) for point in [(2, 2), (3, 2), (2, 1)])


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
        for point in [(0, 0), (2, 2), (x, y), *_places(rng, rings, 7)]:
            yield from ((point, rings, rule) for rule in RULES)
    square = [rectangle(0, 0, 2, 2)]
    yield from (((x, y), square, "nonzero") for x in range(-1, 4) for y in range(-1, 4))
    yield from (((x, y), [DIAMOND], rule) for x, y in [(1, 2), (1, 4), (1, 0)] for rule in RULES)


def _draw_height(ax: Axes, y: float, a: Vector, b: Vector) -> None:
    left, right = min(a[0], b[0]) - 2, max(a[0], b[0]) + 2
    ink.line(ax, [(left, y), (right, y)], B)
    ink.label(ax, (left, y), "y", B, bold=True, offset=(6, 12))
    _draw_edge(ax, a, b)


def _draw_edge(ax: Axes, a: Vector, b: Vector) -> None:
    draw(ax, Segment(a, b))
    ink.badge(ax, a, "a", A, size=11)
    ink.badge(ax, b, "b", A, size=11)


def _draw_by_edge(ax: Axes, point: Vector, a: Vector, b: Vector) -> None:
    _draw_edge(ax, a, b)
    ink.badge(ax, point, "P", B, size=11)


def _draw_path(ax: Axes, point: Vector, rings: list[Points], rule: str = "nonzero") -> None:
    corners = np.concatenate(rings)
    draw(ax, Path2D(rings, rule))
    draw_directions(ax, rings, np.ptp(corners, axis=0).max() / 20)
    ink.arrow(ax, point, (max(point[0], corners[:, 0].max()) + 1, point[1]), B, width=2)
    ink.badge(ax, point, "P", B, size=11)


def _draw_ring(ax: Axes, point: Vector, ring: Points) -> None:
    _draw_path(ax, point, [ring])


def _either_on_outline(got: Any, right: Any, point: Vector, ring: Points) -> bool:
    return on_outline(point, [ring])


def _ring_scene(ring: Points) -> Function:
    return lambda x, y: ((x, y), ring)


def _path_scene(name: str, rule: str) -> Function:
    rings = [ring * 0.75 for ring in PATHS[name]]
    return lambda x, y: ((x, y), rings, rule)


EXERCISES = [
    Exercise(
        name="edge-straddles",
        statement="""
            Write `straddles(y, a, b)`. The edge runs from `a` to `b`, each a pair `(x, y)`, and
            may go up or down. Return `True` if it straddles the height `y`. An edge owns its
            lower end and not its upper one.
            """,
        reference=straddles,
        why="`min` and `max` find the lower and upper ends whichever way the edge runs, and on a "
        "flat edge no height can pass both comparisons.",
        answer=YES_OR_NO,
        cases=_height_cases,
        hints=[
            "Only the heights matter: `a[1]`, `b[1]` and `y`.",
            "Find the lower height and the upper one. One comparison allows equality, one not.",
        ],
        mistakes=[
            Mistake(TWICE, [_both_ends, lambda y, a, b: a[1] != b[1] and _both_ends(y, a, b)]),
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
                [lambda y, a, b: straddles(y, a[::-1], b[::-1])],
            ),
        ],
        package=lambda y, a, b: winding.crossing((min(a[0], b[0]) - 1, y), a, b) != 0,
        scenes={"one loose end": lambda x, y: (1, *vertices((0, -1), (x, y)))},
        picture=_draw_height,
    ),
    Exercise(
        name="crossings-bug-hunt",
        statement="""
            `in_polygon(point, vertices)` finds the x at which each edge meets the ray's line. Its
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
            "For an edge that goes down, which of `ay` and `by` is the lower end?",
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
        package=lambda point, ring: winding.inside_path(point, [ring], "evenodd"),
        scenes={"crown": _ring_scene(CROWN), "arrowhead": _ring_scene(ARROWHEAD - 3)},
        picture=_draw_ring,
    ),
    Exercise(
        name="winding-number",
        statement="""
            Write `winding_number(point, ring)`. `ring` is an array with one vertex `(x, y)` in
            each row, and may cross itself. Return how many times it goes round the point,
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
            "An edge going up is ahead when `side(point, a, b) > 0`. What about one going down?",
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
                [lambda point, ring: -winding_number(point, ring)],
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
                [lambda point, ring: 0],
            ),
            Mistake(
                "Your function lets side choose between 1 and -1, so edges behind the point count "
                "too. Going up or down gives the sign. What is side for?",
                [_sides_alone],
            ),
            Mistake(
                "Your function counts edges that are wholly above or below the ray. "
                "Being ahead is only one of the two tests.",
                [partial(_sum, level=lambda y, a, b: True)],
            ),
            Mistake(TWICE, [partial(_sum, level=_both_ends)]),
            Mistake(NEVER, [partial(_sum, level=_neither_end)]),
            Mistake(BY_DIRECTION, [partial(_sum, level=end) for end in (_first_end, _second_end)]),
            Mistake(ONE_WAY, [partial(_sum, level=way) for way in (_rising, _falling)]),
            Mistake(CLOSING, [partial(_sum, skip=1)]),
            Mistake(AT_VERTICES, [partial(_sum, level=_lopsided)], _level_with_vertex),
        ],
        package=lambda point, ring: winding.crossing(point, ring, following(ring)).sum(),
        scenes={"star": _ring_scene(STAR * 0.75), "bow tie": _ring_scene(BOW_TIE)},
        picture=_draw_ring,
    ),
    Exercise(
        name="point-on-edge",
        statement="""
            Write `on_edge(point, a, b)`. Return `True` if the point lies exactly on the edge from
            `a` to `b`, ends included. The edge may be flat or upright, and if a vertex is repeated
            it has no length at all.
            """,
        reference=on_edge,
        why="A cross product of 0 puts the point on the edge's line, and the edge's bounding box "
        "cuts that line off at the two ends.",
        answer=YES_OR_NO,
        cases=_edge_cases,
        hints=[
            "What is `side(point, a, b)` for a point on the edge? Where else has it that value?",
            "The point must also be in the smallest box that holds `a` and `b`.",
        ],
        mistakes=[
            Mistake(ENDLESS, [_on_line]),
            Mistake(
                "Your function uses the rule for straddling, which leaves out an edge's upper end "
                "and all of a flat edge. Here every point of the edge counts.",
                [lambda point, a, b: _on_line(point, a, b) and straddles(point[1], a, b)],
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
                "Your function expects a to have the smaller coordinates. "
                "An edge can run in any direction.",
                [_in_order],
            ),
            Mistake(
                "Your function leaves out the ends of the edge, which belong to it. "
                "Look at what your comparisons do when two numbers are equal.",
                [_strictly_between, lambda *case: on_edge(*case) and not _is_end(*case)],
            ),
            Mistake(
                "Your function is wrong only when a and b are the same point. The cross product "
                "is then 0 wherever the point is, so the rest of your test has to decide.",
                [lambda point, a, b: _on_line(point, a, b) and _along(point, a, b)],
                lambda got, right, point, a, b: bool((a == b).all()),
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
            Write `is_point_in_path(point, rings, rule)`, the canvas's test in full. `rings` is a
            list of vertex arrays, in any order, and `rule` is `"nonzero"` or `"evenodd"`. Return
            `True` if the rule fills the point, or if the point is on any edge.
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
                lambda got, right, point, rings, rule: on_outline(point, rings),
            ),
            Mistake(
                "Your function judges each ring alone, and says yes if any one does, so there can "
                "never be a hole. What has to happen before the rule is applied?",
                [_any_ring],
            ),
            Mistake(
                "Only one ring has a say in your answer. "
                "Look for a return inside the loop, or a total that starts again for each ring.",
                [lambda point, rings, rule: is_point_in_path(point, rings[:1], rule), _last_total],
            ),
            Mistake(
                "Your function takes the first ring as solid and the rest as holes. Some file "
                "formats do, but in a path all rings are equal, and the rule decides.",
                [
                    _later_rings_are_holes,
                    lambda point, rings, rule: _later_rings_are_holes(point, rings, "nonzero"),
                ],
            ),
            Mistake(
                "Your function joins the rings into one, which makes edges that are not there. "
                "Each ring closes on its own first vertex.",
                [lambda point, rings, rule: is_point_in_path(point, [np.vstack(rings)], rule)],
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
            "frame, nonzero": _path_scene("frame, rings opposite ways", "nonzero"),
        },
        picture=_draw_path,
    ),
]
