"""The known mistakes of lesson 15, floating point."""

import fractions
import math
from decimal import Decimal
from functools import partial
from typing import Any

import numpy as np

from collide.course.checker.declaration import Function, Mistake
from collide.course.exercises.floating_point import exact_side, snaps_with_bug
from collide.course.exercises.floating_point.cases import Pair, rounded_cross
from collide.course.exercises.floating_point.pictures import exact_cross
from collide.techniques.exact import as_integers


def _sign(number: Any, epsilon: float = 0) -> int:
    return int(number > epsilon) - int(number < -epsilon)


def _float_side(p: Pair, q: Pair, r: Pair, epsilon: float = 0) -> int:
    return _sign(rounded_cross(p, q, r), epsilon)


def _side_in(kind: Function, epsilon: float = 0) -> Function:
    return lambda p, q, r: _sign(
        rounded_cross(*([kind(x), kind(y)] for x, y in (p, q, r))), epsilon
    )


def _subtracted_first(p: Pair, q: Pair, r: Pair) -> int:
    return exact_side((0, 0), (q[0] - p[0], q[1] - p[1]), (r[0] - p[0], r[1] - p[1]))


def _rounded_products(p: Pair, q: Pair, r: Pair) -> int:
    (px, py), (qx, qy), (rx, ry) = (map(fractions.Fraction, point) for point in (p, q, r))
    return _sign(float((qx - px) * (ry - py)) - float((qy - py) * (rx - px)))


def _nearly_in_line(p: Pair, q: Pair, r: Pair) -> bool:
    size = max(math.dist(p, q), math.dist(p, r))
    return abs(rounded_cross(p, q, r)) <= 1e-12 * size**2


def _close_call(got: float, right: float, p: Pair, q: Pair, r: Pair) -> bool:
    return got in (1, 0, -1) and _nearly_in_line(p, q, r)


def _snapping(epsilon: Function, size: Function = abs) -> Function:
    return lambda p, q, r: size(rounded_cross(p, q, r)) <= epsilon(math.dist(p, q), math.dist(p, r))


def _fixed(epsilon: float) -> Function:
    return _snapping(lambda u, v: epsilon)


def _no_mixed_signs(sides: list[int]) -> bool:
    return not (1 in sides and -1 in sides)


def _triangle_with(
    side: Function = exact_side, rule: Function = _no_mixed_signs, box: bool = True
) -> Function:
    def wrong(point: Pair, a: Pair, b: Pair, c: Pair) -> bool:
        boxed = all(min(ends) <= at <= max(ends) for at, *ends in zip(point, a, b, c))
        return rule([side(*edge, point) for edge in [(a, b), (b, c), (c, a)]]) and (
            boxed or not box
        )

    return wrong


def _boxed_or_not(**changes: Any) -> list[Function]:
    return [_triangle_with(box=box, **changes) for box in (True, False)]


ROUNDED = (
    "Your function gives the same answers as plain floats do. The rounding happens inside the "
    "formula, so converting its result is too late. Beware too that a Fraction combined with a "
    "float gives a float."
)
EPSILONS = (1e-6, 1e-9, 1e-10, 1e-12)


MOVE_IS_LOST = [
    Mistake(
        "Your function judges the move by its size alone. A move of 1 is lost far from "
        "the origin, and a far smaller one counts close to it.",
        [lambda position, move, e=e: abs(move) < e for e in (*EPSILONS, 1e-15, 1e-16)],
    ),
    Mistake(
        "Your function asks whether the new position is close to the old one. "
        "A move to the very next double is tiny, but it is not lost.",
        [
            lambda position, move: math.isclose(position + move, position),
            lambda position, move: np.isclose(position + move, position),
            lambda position, move: abs(position + move - position) < 1e-9,
        ],
    ),
    Mistake(
        "Your function compares the move with the spacing. But a sum goes to the nearest "
        "double, so a shorter move can get there, and the spacing changes at a power of 2.",
        [
            lambda position, move: abs(move) < math.ulp(position),
            lambda position, move: abs(move) < math.ulp(position) / 2,
            lambda position, move: abs(move) <= math.ulp(position) / 2,
        ],
    ),
    Mistake(
        "Your function compares the move with a share of the position. That share is only "
        "the most that rounding can take. Can you find out what it really takes?",
        [
            lambda position, move: abs(move) < abs(position) * 2**-53,
            lambda position, move: abs(move) <= abs(position) * 2**-53,
        ],
    ),
    Mistake(
        "Your function asks whether the move was rounded at all. "
        "It is lost only if nothing of it is left.",
        [lambda position, move: position + move - position != move],
    ),
]


EPSILON_BUG_HUNT = [
    Mistake(
        "Your function compares the cross product with one fixed number. The cross product "
        "grows with the scene, so no one number suits both short walls and long ones.",
        [snaps_with_bug, *map(_fixed, (0, 0.05, 0.5, 1, *EPSILONS))],
    ),
    Mistake(
        "Your tolerance is now a fixed distance, whatever the wall's length. "
        "That is progress, but the cross product is an area.",
        [_snapping(lambda u, v: u / 20), _snapping(lambda u, v: u / 2)],
    ),
    Mistake(
        "Your tolerance grows as r moves away from p, so it is a wedge and not a strip. "
        "It should depend on the wall alone.",
        [_snapping(lambda u, v: u * v / 20), _snapping(lambda u, v: v * v / 20)],
    ),
    Mistake(
        "Your function snaps everything on the right of the wall, however far away. "
        "What is the sign of the cross product there?",
        [_snapping(lambda u, v: u * u / 20, size=float)],
    ),
]


def _a_hair_from_an_edge(got: bool, right: bool, point: Pair, a: Pair, b: Pair, c: Pair) -> bool:
    edges = (a, b), (b, c), (c, a)
    return any(exact_side(*edge, point) and _nearly_in_line(*edge, point) for edge in edges)


EXACT_SIDE = [
    Mistake(
        "Your function is wrong only where the points are in line or very nearly so, or where "
        "they are tiny. Some step still rounds. More digits only make the bad band thinner: every "
        "step has to be exact.",
        [_rounded_products],
        _close_call,
    ),
    Mistake(ROUNDED, [_float_side]),
    Mistake(
        "Your products are exact, but what goes into them has been rounded already. "
        "Which operations come before your conversion?",
        [_subtracted_first],
    ),
    Mistake(
        "Your function acts as if it used the decimal that Python prints, or a simple "
        "fraction near it. The double 0.1 is not one tenth: we want the number as stored.",
        [
            _side_in(lambda x: fractions.Fraction(str(x))),
            _side_in(lambda x: fractions.Fraction(x).limit_denominator()),
            _side_in(lambda x: Decimal(str(x))),
        ],
    ),
    Mistake(
        "Your function acts as if it used Decimal, which rounds to 28 digits. "
        "More digits only make the bad band thinner.",
        [_side_in(Decimal)],
    ),
    Mistake(
        "Your function calls small turns straight. In a small enough scene every turn is "
        "small, and exact arithmetic leaves no noise for an epsilon to hide.",
        [_side_in(kind, e) for kind in (float, fractions.Fraction) for e in EPSILONS],
    ),
    Mistake(
        "Your function cuts the coordinates down to whole numbers, which moves the points.",
        [_side_in(int), _side_in(round)],
    ),
    Mistake(
        "Your function returns the cross product itself. We want only its sign.",
        [exact_cross, rounded_cross],
        lambda got, right, *case: _sign(got) == right,
    ),
    Mistake(
        "Your function turns each point into integers on its own, so each is scaled by a "
        "different amount and the scene changes shape. They need one scale between them.",
        [lambda *points: _sign(rounded_cross(*(as_integers(point)[0] for point in points)))],
    ),
]


EXACT_TRIANGLE = [
    Mistake(
        "Your function acts as if it found the sides with plain floats. "
        "Near an edge, those signs cannot be trusted.",
        _boxed_or_not(side=_float_side),
    ),
    Mistake(
        "Your function is wrong only where the point is a hair from an edge. Some step still "
        "rounds. More digits only make the bad band thinner: does your exact_side pass its check?",
        _boxed_or_not(side=_side_in(Decimal)),
        _a_hair_from_an_edge,
    ),
    Mistake(
        "Your function counts a small cross product as 0. That fattens every triangle, "
        "and a small one by far more than its own size.",
        [f for e in EPSILONS for f in _boxed_or_not(side=partial(_float_side, epsilon=e))],
    ),
    Mistake(
        "Your function is wrong only on flat triangles. "
        "What are the three signs for a point in line with one, but beyond its end?",
        [_triangle_with(box=False)],
        lambda got, right, point, *corners: exact_side(*corners) == 0,
    ),
    Mistake(
        "Your function works for vertices that run one way round only. "
        "Which side is the inside on when they run the other way?",
        [
            *_boxed_or_not(rule=lambda sides: min(sides) >= 0),
            *_boxed_or_not(rule=lambda sides: max(sides) <= 0),
        ],
    ),
    Mistake(
        "Your function leaves out the outline, so a point exactly on a seam is in neither "
        "triangle. What does a sign of 0 mean?",
        [
            _triangle_with(rule=lambda sides: abs(sum(sides)) == 3),
            *_boxed_or_not(rule=lambda sides: len(set(sides)) == 1),
        ],
    ),
]
