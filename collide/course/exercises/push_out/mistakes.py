"""The known mistakes of lesson 05, push out."""

from functools import partial
from itertools import product
from typing import Any

import numpy as np

from collide import Circle
from collide.course.checker.answers import close
from collide.course.checker.declaration import Function, Mistake
from collide.course.exercises.push_out import circle_push, push_on_axis, unstick_with_bug
from collide.course.exercises.push_out.cases import (
    CENTERS,
    TOUCH,
    Rule,
    as_short,
    axes_of,
    depth_of,
    least,
    offers,
    on_vertex,
    shadows,
    shortest,
    using,
)
from collide.techniques import sat
from collide.techniques.areas import signed_area
from collide.techniques.types import Array, Points, Vector
from collide.techniques.vectors import length, scaled, unit

X_AND_Y = np.eye(2)


def _longer_way(moves: np.ndarray) -> np.ndarray:
    return moves > np.roll(moves, len(moves) // 2) + TOUCH


def _unscaled(a: Array, b: Any, compared: int, returned: int) -> Array:
    """The axis's length is left in, to these powers, when comparing moves and in the result."""
    sizes = np.tile(length(axes_of(a, b)), 2)
    moves, ways = offers(a, b, unit(axes_of(a, b)))
    return least(moves * sizes**compared, scaled(ways, moves * sizes**returned), moves)


def _shared(a: Array, b: Any) -> Array:
    moves, ways = offers(a, b, unit(axes_of(a, b)))
    _, on_a, on_b = shadows(a, b, ways)
    shared = np.minimum(on_a.high, on_b.high) - np.maximum(on_a.low, on_b.low)
    return least(np.where(_longer_way(moves), np.inf, shared), scaled(ways, shared), moves)


def _largest(a: Array, b: Array, of_all: bool) -> Array:
    moves, ways = offers(a, b, unit(axes_of(a, b)))
    scores = -moves if of_all else np.where(_longer_way(moves), np.inf, -moves)
    return least(scores, scaled(ways, moves), moves)


def _direction(a: Array, b: Any, rescale: Function) -> Array:
    moves, _ = offers(a, b, unit(axes_of(a, b)))
    return least(moves, rescale(np.concatenate([axes_of(a, b), -axes_of(a, b)])), moves)


def _forwards(a: Array, b: Array, axes: Function, sees_every_gap: bool) -> Array:
    moves, ways = offers(a, b, unit(axes(a, b)))
    half = slice(len(moves) // 2)
    return least(moves[half], scaled(ways, moves)[half], moves if sees_every_gap else moves[half])


def _outward(a: Array, b: Array) -> Array:
    return np.concatenate([-np.sign(signed_area(p)) * sat.edge_normals(p) for p in (a, b)])


ORIENTATIONS: list[Function] = [
    axes_of,
    lambda a, b: -axes_of(a, b),
    _outward,
    lambda a, b: -_outward(a, b),
]


def _aimed_first(a: Array, b: Array, center: Function) -> Array:
    """Each axis is turned to point from a's centre to b's before the move is measured."""
    moves, ways = offers(a, b, unit(axes_of(a, b)))
    against = ways @ (center(b) - center(a)) < -TOUCH
    return least(np.where(against, np.inf, moves), scaled(ways, moves), moves)


def _aimed_last(a: Array, b: Array, center: Function, when_level: int) -> Array:
    """The right push, turned to point from a's centre to b's."""
    pushes = shortest(a, b)
    along = pushes @ (center(b) - center(a))
    return scaled(pushes, np.where(abs(along) < TOUCH, when_level, np.sign(along)))


def _unsigned(a: Array, b: Array | Circle, axes: Function) -> Array:
    ways = unit(axes(a, b))
    moves = -shadows(a, b, ways).gaps
    return least(moves, scaled(ways, moves), moves)


def _most_negative(a: Array, b: Any) -> Array:
    """Each axis gives its shorter move, with a minus sign if backwards, and the lowest wins."""
    moves, ways = offers(a, b, unit(axes_of(a, b)))
    signed = moves * np.repeat([1, -1], len(moves) // 2)
    offered = ~_longer_way(moves)
    certain = np.roll(~offered, len(moves) // 2) | (signed >= 0)  # a tie may go either way
    lowest = signed[offered & certain].min(initial=np.inf)
    return scaled(ways, moves)[offered & (signed < lowest + TOUCH) & (moves.min() > -TOUCH)]


def _never_none(a: Array, b: Any) -> Array:
    depth, normal = sat.way_out(shadows(a, b, unit(axes_of(a, b))))
    return depth * normal


def _function(rule: Rule, choose: Function = min) -> Function:
    return lambda a, b: choose(rule(a, b).round(9).tolist(), default=None)


def _follows(*rules: Rule, either_way: bool = False) -> Function:
    def symptom(got: Array | None, right: Array | None, a: Array, b: Any) -> bool:
        if got is None:
            return False
        tries = [got, -got] if either_way else [got]
        return any(close(each, push) for rule in rules for push in rule(a, b) for each in tries)

    return symptom


def _known(explanation: str, *rules: Rule, either_way: bool = False) -> Mistake:
    symptom = _follows(*rules, either_way=either_way)
    return Mistake(explanation, [_function(rule) for rule in rules], symptom)


def _backwards(a: Array, b: Any) -> Array:
    return -shortest(a, b)


ALWAYS_REVERSED = (
    "Your pushes have the right length but are all reversed: they would move the first shape out "
    "of the second. It is the second shape that moves."
)
SOMETIMES_REVERSED = (
    "Your pushes have the right length and lie along the right line, but some point the wrong "
    "way, so they drive the shape deeper. A normal may point either way along its axis. What "
    "tells you whether to move forwards or backwards along it?"
)
SHARED = (
    "Where your function goes wrong, its push is as long as the stretch that two shadows share. "
    "Draw a short shadow in the middle of a long one, and move it by that much. Is it out?"
)
NO_LENGTH = _known(
    "You have found the right axis, but what you return says nothing about how far to go. "
    "A push is a direction and a distance in one vector.",
    partial(_direction, rescale=unit),
    partial(_direction, rescale=np.asarray),
    either_way=True,
)
SIGNED = _known(
    "Your function seems to compare moves with their signs on, so a long move backwards beats a "
    "short one forwards. Which is the shorter move, -5 or 1?",
    _most_negative,
)
NO_NONE = Mistake(
    "Your function is wrong only on shapes that are apart, where it returns a vector instead of "
    "None. What do the two moves look like on an axis that has a gap?",
    [_never_none, lambda a, b: _never_none(a, b) * (depth_of(a, b) > 0)],
    lambda got, right, a, b: depth_of(a, b) < -TOUCH,
)
AIMED_FIRST = [partial(_aimed_first, center=center) for center in CENTERS]
AIMED_LAST = [partial(_aimed_last, center=c, when_level=n) for c in CENTERS for n in (1, 0)]

# Three of these only ever reverse the right push. Two are known by the exact cases that they fail,
# which `_clear_cut` keeps the same in every spelling, and the symptom is left to the third.
PUSH_MISTAKES = [
    Mistake(ALWAYS_REVERSED, [_function(_backwards, choose) for choose in (min, max)]),
    Mistake(
        "Your function acts as if it always pushed b away from the centre of a. For lopsided "
        "shapes the short way out can be on the other side. Let the shadows choose the direction.",
        [_function(rule) for rule in AIMED_LAST + AIMED_FIRST],
        _follows(*AIMED_FIRST),
    ),
    Mistake(
        SOMETIMES_REVERSED,
        [_function(partial(_unsigned, axes=axes)) for axes in ORIENTATIONS],
        _follows(_backwards),
    ),
    _known(
        "Your function acts as if b could move only one way along each normal. Normals point in "
        "or out depending on the order of the vertices, so each axis has two moves to compare.",
        *(
            partial(_forwards, axes=axes, sees_every_gap=sees)
            for axes, sees in product(ORIENTATIONS, (True, False))
        ),
    ),
    _known(
        "Your answers depend on how long the edges are, as if some axes were not of length 1. A "
        "longer axis stretches every move measured on it, and stretches the push once more.",
        *(
            partial(_unscaled, compared=compared, returned=returned)
            for compared, returned in [(2, 2), (1, 2), (1, 1), (1, 0), (0, 1), (0, -1)]
        ),
        either_way=True,
    ),
    Mistake(SHARED, [_function(_shared), unstick_with_bug], _follows(_shared, either_way=True)),
    _known(
        "Where your function goes wrong, it gives the best push that the edges of just one polygon "
        "offer. The way out can be at right angles to an edge of either.",
        using(lambda a, b: sat.edge_normals(a)),
        using(lambda a, b: sat.edge_normals(b)),
    ),
    _known(
        "Your function acts as if the edge from the last vertex back to the first were missing. "
        "Count the axes that it tries for two triangles.",
        using(lambda a, b: np.concatenate([sat.edge_normals(a)[:-1], sat.edge_normals(b)[:-1]])),
    ),
    _known(
        "Your function picks the axis with the longest move. Every axis offers a way out, "
        "and you want the one that disturbs b least.",
        *(partial(_largest, of_all=of_all) for of_all in (False, True)),
        either_way=True,
    ),
    _known(
        "Your function acts as if it tried only x and y, which parts the bounding boxes. "
        "The short way off a slope is slanted, so the axes have to come from the shapes.",
        using(lambda a, b: X_AND_Y),
        either_way=True,
    ),
    SIGNED,
    NO_LENGTH,
    NO_NONE,
]


def _corner_from(start: Function) -> Rule:
    """The extra axis runs to the centre from `start(polygon, center)`, if it has any length."""

    def axes(polygon: Points, circle: Circle) -> Array:
        extra = circle.center - start(polygon, circle.center)
        return np.vstack([sat.edge_normals(polygon), *[extra] * int(extra.any())])

    return using(axes)


def _long_corner(polygon: Array, circle: Circle) -> Array:
    """The normals are of length 1, but the corner axis is left as it comes."""
    extra = min(circle.center - polygon, key=np.linalg.norm)
    axes = np.vstack([unit(sat.edge_normals(polygon)), *[extra] * int(extra.any())])
    moves, ways = offers(polygon, circle, axes)
    return least(moves, scaled(ways, moves), moves)


CIRCLE_MISTAKES = [
    Mistake(ALWAYS_REVERSED, [_function(_backwards, choose) for choose in (min, max)]),
    Mistake(
        SOMETIMES_REVERSED,
        [_function(partial(_unsigned, axes=axes)) for axes in ORIENTATIONS[:2]],
        lambda got, right, *case: got is not None and as_short(-got, right, *case),
    ),
    _known(
        "Your function acts as if it tried only the edge normals, so it goes wrong near a vertex. "
        "Which way should a ball roll off a sharp tip?",
        using(lambda polygon, circle: sat.edge_normals(polygon)),
    ),
    _known(
        "Your extra axis seems to start at the middle of the polygon. Near a vertex, which point "
        "of the polygon does the circle touch first?",
        *(_corner_from(lambda polygon, c, middle=middle: middle(polygon)) for middle in CENTERS),
    ),
    _known(
        "Your extra axis seems to start at the same vertex wherever the circle is. "
        "Which vertex could the circle be touching?",
        *(_corner_from(lambda polygon, c, i=i: polygon[i]) for i in (0, -1)),
    ),
    _known(
        "Your extra axis seems to start at the vertex that is furthest from the circle. "
        "Check which way round you compare the distances.",
        _corner_from(lambda polygon, c: polygon[length(polygon - c).argmax()]),
    ),
    _known(
        "Your corner axis points the right way, but seems to keep its length. "
        "On what kind of axis does a circle's shadow reach just one radius to each side?",
        _long_corner,
    ),
    _known(
        "Your function acts as if the corner axis were the only one. "
        "A circle that rests against the middle of an edge needs another.",
        using(lambda polygon, circle: axes_of(polygon, circle)[-1:]),
    ),
    Mistake(
        "Your function moves only the centre out of the polygon. How wide is a circle's shadow?",
        [_function(lambda polygon, circle: shortest(polygon, Circle(circle.center, 0)))],
    ),
    Mistake(SHARED, [_function(_shared)], _follows(_shared, either_way=True)),
    Mistake(
        "Your function is wrong only when the centre is exactly on a vertex. "
        "How long is the corner axis then, and what happens when you divide by that?",
        [lambda *case: (np.nan, np.nan) if on_vertex(*case) else circle_push(*case)],
        lambda got, right, *case: on_vertex(*case),
    ),
    SIGNED,
    NO_LENGTH,
    NO_NONE,
]


def _shared_move(a: Vector, b: Vector) -> float:
    return np.copysign(min(a[1], b[1]) - max(a[0], b[0]), push_on_axis(a, b))


PUSH_ON_AXIS = [
    Mistake(
        "Your distances are right, but never negative. "
        "How will the caller know when to go backwards?",
        [lambda a, b: abs(push_on_axis(a, b))],
    ),
    Mistake(
        "Your function always moves b the same way. Sometimes the other end is nearer.",
        [lambda a, b: a[1] - b[0], lambda a, b: a[0] - b[1]],
    ),
    Mistake(
        SHARED,
        [_shared_move, lambda a, b: abs(_shared_move(a, b))],
        lambda got, right, a, b: close(abs(got), abs(_shared_move(a, b))),
    ),
    Mistake(
        "Your moves do free b, but some go the long way. Compare the two distances "
        "themselves, before either has a minus sign.",
        [lambda a, b: a[1] - b[0] if b[0] > a[0] else a[0] - b[1]],
        lambda got, right, a, b: close(got, a[1] - b[0]) or close(got, a[0] - b[1]),
    ),
]
