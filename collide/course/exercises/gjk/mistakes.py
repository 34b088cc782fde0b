"""The known mistakes of lesson 14, GJK and EPA."""

from functools import partial
from typing import Any

import numpy as np

from collide.course.checker.answers import close
from collide.course.checker.declaration import Function, Mistake
from collide.course.exercises.gjk import (
    closest_on_edge,
    difference_support,
    distance_with_bug,
    ellipse_support,
    support,
)
from collide.course.exercises.gjk.cases import all_pairs, ties
from collide.techniques import gjk
from collide.techniques.types import Array
from collide.techniques.vectors import length, unit


def _best_from_zero(points: Array, direction: Array, start: Any) -> Any:
    return support(points, direction) if max(points @ direction) > 0 else start


def _on_line(start: Array, end: Array, low: float, high: float, sign: int = -1) -> Array:
    edge = end - start
    return start + np.clip(sign * (start @ edge) / (edge @ edge or 1), low, high) * edge


def _over_length(start: Array, end: Array) -> Array:
    edge = end - start
    return start + np.clip(-(start @ edge) / (length(edge) or 1), 0, 1) * edge


def _unguarded(start: Array, end: Array) -> Array:
    return closest_on_edge(start, end) if (start != end).any() else np.full(2, np.nan)


def _stopping(rule: Function) -> Function:
    def wrong(a: Array, b: Array) -> float:
        c, simplex = a[0] - b[0], np.array([a[0] - b[0]])
        for _ in range(20):
            w = difference_support(a, b, -c)
            if rule(c, -c, w):
                return length(c)
            c, simplex = gjk.closest_on_simplex(np.array([*simplex, w]))
        raise RuntimeError

    return wrong


def _along_ray(center: Array, radii: Array, direction: Array) -> Array:
    return center + direction / length(direction / radii)


def _as_far(points: Function, sign: int = 1) -> Function:
    """A symptom: the answer is a support point of these other points, whichever way ties go."""

    def symptom(got: Array, right: Array, *case: Any) -> bool:
        others, direction = points(*case[:-1]), sign * case[-1]
        return ties(got, support(others, direction), others, direction)

    return symptom


SUPPORT_POINT = [
    Mistake(
        "Your function returns the vertex at the back end of the shadow. "
        "Is a position larger or smaller when it is further along the direction?",
        [lambda points, direction: support(points, -direction)],
        _as_far(lambda points: points, sign=-1),
    ),
    Mistake(
        "Your function finds the far end of the shadow, but returns a single number. "
        "GJK needs the vertex that lands there.",
        [lambda points, direction: max(points @ direction)],
    ),
    Mistake(
        "Your function seems to return the number of a row. Use it to look up the vertex.",
        [lambda points, direction: np.argmax(points @ direction)],
    ),
    Mistake(
        "Your function goes wrong only when no vertex has a positive position. "
        "Does your best position so far start at 0?",
        [
            partial(_best_from_zero, start=None),
            lambda points, direction: _best_from_zero(points, direction, points[0]),
        ],
        lambda got, right, points, direction: right @ direction <= 0,
    ),
    Mistake(
        "Your function returns the vertex that is furthest from the origin, whatever "
        "the direction. Only progress along the direction counts.",
        [lambda points, direction: points[length(points).argmax()]],
    ),
]


DIFFERENCE_SUPPORT = [
    Mistake(
        "Your function asks both shapes for the same direction. The vertex of b is "
        "subtracted, so the further along it lies, the further back the result.",
        [lambda a, b, way: support(a, way) - support(b, way)],
    ),
    Mistake(
        "Your function gives the support point of b - a, which is a - b turned half "
        "a turn about the origin. Check which shape is subtracted.",
        [lambda a, b, way: difference_support(b, a, way)],
        _as_far(lambda a, b: all_pairs(b, a)),
    ),
    Mistake(
        "Your function adds the two vertices. A point of the difference is the arrow "
        "from a point of b to a point of a.",
        [
            lambda a, b, way: support(a, way) + support(b, -way),
            lambda a, b, way: support(a, way) + support(b, way),
        ],
    ),
    Mistake(
        "Your function finds the back of the difference. Which of the two shapes should "
        "be asked for the direction as it is given?",
        [lambda a, b, way: difference_support(a, b, -way)],
    ),
]


CLOSEST_ON_EDGE = [
    Mistake(
        "Your point is on the edge's line, but can lie beyond an end. "
        "The edge stops there, so what is the nearest point then?",
        [
            partial(_on_line, low=-np.inf, high=np.inf),
            partial(_on_line, low=0, high=np.inf),
            partial(_on_line, low=-np.inf, high=1),
        ],
        lambda got, right, start, end: (
            (start == end).all() or close(got, _on_line(start, end, -np.inf, np.inf))
        ),
    ),
    Mistake(
        "Your function only ever chooses an end. An edge can pass closer to the origin "
        "than either of its ends does.",
        [lambda start, end: min(start, end, key=length)],
        lambda got, right, start, end: (
            (close(got, start) or close(got, end))
            and close(length(got), min(length(start), length(end)))
        ),
    ),
    Mistake(
        "Your function moves along the edge when it should stay, and stays when it should "
        "move. `start` is the step from the origin to the start: is that the one you need?",
        [partial(_on_line, low=0, high=1, sign=1)],
    ),
    Mistake(
        "Your function goes too far along the edge. A dot product with the edge is too "
        "big by the edge's length, and you then multiply by the edge again.",
        [_over_length],
    ),
    Mistake(
        "Your function is wrong only when both ends are the same point. "
        "What are you dividing by then?",
        [_unguarded],
    ),
]


GJK_BUG_HUNT = [
    Mistake(
        "Your function stops as soon as w fails to pass the origin. By then it knows that "
        "the shapes do not cross, but the difference may still have points that are nearer "
        "than P, or even on the origin.",
        [distance_with_bug],
    ),
    Mistake(
        "Your function stops only when it reaches the origin. When the shapes are apart it "
        "never will, so it needs a rule for noticing that a step has gained nothing.",
        [
            _stopping(lambda c, d, w: length(c) <= 1e-9),
            _stopping(lambda c, d, w: length(c) == 0),
        ],
    ),
    Mistake(
        "Nothing ever stops your loop. It needs a rule that holds once a step has gained "
        "nothing, whether or not the shapes overlap.",
        [_stopping(lambda c, d, w: False)],
    ),
    Mistake(
        "Your rule is right on paper. But P is rounded, so a step that gains nothing can "
        "seem to gain a tiny amount, again and again. Leave some room for that.",
        [
            _stopping(lambda c, d, w: (w - c) @ d <= 0),
            _stopping(lambda c, d, w: w @ d <= c @ d),
        ],
    ),
    Mistake(
        "Your function waits for w to be the same point as P. But w is always a vertex of "
        "the difference, and the nearest point can be in the middle of an edge.",
        [_stopping(lambda c, d, w: length(w - c) <= 1e-9)],
    ),
    Mistake(
        "Your function stops at its first step, whatever it finds. "
        "Is your test true when w makes progress, or when it fails to?",
        [lambda a, b: length(a[0] - b[0])],
    ),
]


ELLIPSE_SUPPORT = [
    Mistake(
        "You find the circle's furthest point and then stretch it. That lands on the "
        "ellipse, but stretching tilts the outline, so another point now reaches further.",
        [lambda center, radii, way: center + radii * unit(way)],
    ),
    Mistake(
        "Your point is where a ray from the centre leaves the ellipse. The furthest point "
        "need not be straight ahead: one off to the side can cast its shadow further.",
        [_along_ray],
    ),
    Mistake(
        "Your function is right only when the centre is at the origin. "
        "Moving a shape moves its support points too.",
        [lambda center, radii, way: ellipse_support(0 * center, radii, way)],
    ),
    Mistake(
        "Your point depends on the length of the direction. "
        "(0, 1) and (0, 2) point the same way, so they must give the same point.",
        [
            lambda center, radii, way: center + radii * way,
            lambda center, radii, way: center + radii * radii * way,
        ],
    ),
    Mistake(
        "Your point lies the right way from the centre, but is not on the outline. "
        "Which vector has to have length 1 for the stretch to land on the ellipse?",
        [lambda center, radii, way: center + radii * radii * unit(way)],
    ),
    Mistake(
        "You have found the right point of the circle of radius 1. "
        "It has yet to become a point of the ellipse.",
        [lambda center, radii, way: center + unit(radii * way)],
    ),
]
