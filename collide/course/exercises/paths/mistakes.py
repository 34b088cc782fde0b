"""The known mistakes of lesson 07, inside a path."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from collide.course.checker.declaration import Function, Mistake
from collide.course.exercises.paths import (
    in_polygon_with_bug,
    is_point_in_path,
    on_edge,
    side,
    straddles,
    winding_number,
)
from collide.course.figures.paths import on_outline
from collide.techniques import winding
from collide.techniques.types import Array, Points, Vector
from collide.techniques.vectors import following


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


def _along(o: Vector, p: Array, q: Array) -> bool:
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


def _level_with_vertex(got: Any, right: Any, o: Vector, ring: Array) -> bool:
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


EDGE_STRADDLES = [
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
]


CROSSINGS_BUG_HUNT = [
    Mistake(BY_DIRECTION, [in_polygon_with_bug, partial(_parity, level=_second_end)]),
    Mistake(
        "Where the outline passes through the ray at a vertex, your function counts both "
        "of the edges that meet there, or neither. How many fences is that really?",
        [partial(_parity, level=ends) for ends in (_both_ends, _neither_end)],
    ),
    Mistake(ONE_WAY, [partial(_parity, level=way) for way in (_rising, _falling)]),
    Mistake(CLOSING, [partial(_parity, skip=1)]),
    Mistake(AT_VERTICES, [partial(_parity, level=_lopsided)], _level_with_vertex),
]


WINDING_NUMBER = [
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
]


POINT_ON_EDGE = [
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
]


POINT_IN_PATH = [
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
    Mistake(ONE_COORDINATE, [_path_with(on=partial(_one_coordinate, axis=i)) for i in (0, 1)]),
    Mistake(TWICE, [_path_with(partial(_sum, level=_both_ends))]),
    Mistake(NEVER, [_path_with(partial(_sum, level=_neither_end))]),
    Mistake(BY_DIRECTION, [_path_with(partial(_sum, level=_first_end))]),
    Mistake(CLOSING, [_path_with(partial(_sum, skip=1), skip=n) for n in (0, 1)]),
]
