"""The known mistakes of lesson 16, build a game."""

import math

import numpy as np

from collide.course.checker.declaration import Function, Mistake
from collide.course.exercises.game import bounce, shot_hits, shot_with_bug, touches, wall_push
from collide.techniques.types import Array, Vector
from collide.techniques.vectors import length, perpendicular, unit


def _apart(rule: Function) -> Function:
    """`rule(dx, dy, reach)` decides."""
    return lambda a, b, reach: rule(*(b - a), reach)


def _clamped(t: float) -> float:
    return min(max(t, 0), 1)


def _away(center: Array, p: Array, q: Array, limit: Function = _clamped) -> Array:
    """From the segment's closest point to the centre, with `limit` in place of the clamp."""
    return center - p - limit((center - p) @ (q - p) / ((q - p) @ (q - p))) * (q - p)


def _shot_with(limit: Function) -> Function:
    origin = np.zeros(2)
    return lambda start, end, center, r: touches(origin, _away(center, start, end, limit), r)


def _misses_a_graze(
    got: bool, right: bool, start: Array, end: Array, center: Array, radius: float
) -> bool:
    return right and math.isclose(length(_away(center, start, end)), radius)


def _when_arriving(rule: Function) -> list[Function]:
    """The rule as it is, and applied only to what moves into the wall."""
    return [rule, lambda v, n: rule(v, n) if v @ n < 0 else v]


def _push_with(size: Function, limit: Function = _clamped) -> Function:
    """`size(radius, distance)` is the length of the push for a circle that has sunk in."""

    def wrong(center: Array, radius: float, p: Array, q: Array) -> Vector:
        away = _away(center, p, q, limit)
        distance = length(away)
        return away / distance * size(radius, distance) if distance < radius else (0, 0)

    return wrong


def _depth(radius: float, distance: float) -> float:
    return radius - distance


def _pulls(center: Array, radius: float, p: Array, q: Array) -> Array:
    away = _away(center, p, q)
    return unit(away) * (radius - length(away))


def _along_the_normal(center: Array, radius: float, p: Array, q: Array) -> Array:
    return unit(perpendicular(q - p)) * length(wall_push(center, radius, p, q))


def _past_an_end(
    got: Array, right: Array, center: Array, radius: float, p: Array, q: Array
) -> bool:
    return not 0 <= (center - p) @ (q - p) <= (q - p) @ (q - p)


GAME_TOUCHES = [
    Mistake(
        "Your function misses points that are exactly `reach` apart. Touching counts.",
        [_apart(lambda dx, dy, reach: dx**2 + dy**2 < reach**2)],
    ),
    Mistake(
        "One side of your comparison is squared and the other is not.",
        [
            _apart(lambda dx, dy, reach: dx**2 + dy**2 <= reach),
            _apart(lambda dx, dy, reach: math.hypot(dx, dy) <= reach**2),
        ],
    ),
    Mistake(
        "Your function tests x and y separately, so it reaches to the corners of a square.",
        [_apart(lambda dx, dy, reach: max(abs(dx), abs(dy)) <= reach)],
    ),
    Mistake(
        "Your function adds the distance across to the distance up. "
        "The straight way is shorter than that.",
        [_apart(lambda dx, dy, reach: abs(dx) + abs(dy) <= reach)],
    ),
    Mistake(
        "Your function reaches twice too far. `reach` already holds both radii.",
        [_apart(lambda dx, dy, reach: math.hypot(dx, dy) <= 2 * reach)],
    ),
]


SHOT_BUG_HUNT = [
    Mistake(
        "Your function hits rocks that are behind the shot. Its path has an end, but no beginning.",
        [shot_with_bug],
    ),
    Mistake(
        "Your function hits rocks that the shot has not reached yet. "
        "Its path has a beginning, but no end.",
        [_shot_with(lambda t: max(t, 0))],
    ),
    Mistake(
        "Your function tests the whole endless line, ahead of the shot and behind it.",
        [_shot_with(lambda t: t)],
    ),
    Mistake(
        "Your function tests only the ends of the path, or one of them, so a shot can jump "
        "a rock. If you meant to clamp t, try your clamp on 0.5.",
        [
            _shot_with(lambda t: 0),
            _shot_with(lambda t: 1),
            _shot_with(lambda t: t > 0.5),
        ],
    ),
    Mistake(
        "When the centre is behind the start, your function looks at the wrong point, or "
        "gives up. The rock's rim may still reach the start.",
        [
            _shot_with(lambda t: min(abs(t), 1)),
            lambda s, e, c, r: (c - s) @ (e - s) >= 0 and shot_hits(s, e, c, r),
        ],
    ),
    Mistake(
        "Your function misses a shot that just grazes the rock. Touching counts.",
        [lambda s, e, c, r: shot_hits(s, e, c, r - 1e-9)],
        _misses_a_graze,
    ),
]


GAME_BOUNCE = [
    Mistake(
        "Your function also turns round something that is already leaving, "
        "and sends it back into the wall.",
        [lambda v, n: v - 2 * (v @ n) * n],
    ),
    Mistake(
        "Your function reverses the whole velocity, so everything goes back the way it "
        "came. The part along the wall should carry on.",
        _when_arriving(lambda v, n: -v),
    ),
    Mistake(
        "Your function stops the motion into the wall, but does not send it back. That is a slide.",
        _when_arriving(lambda v, n: v - (v @ n) * n),
    ),
    Mistake(
        "Your function speeds things up into the wall. "
        "What sign has `velocity @ normal` on the way in?",
        _when_arriving(lambda v, n: v + 2 * (v @ n) * n),
    ),
    Mistake(
        "Your function bounces what is leaving, and lets through what is arriving. "
        "The normal points out of the wall.",
        [lambda v, n: bounce(v, -n)],
    ),
    Mistake(
        "Your function reverses the part along the wall, and keeps the part that goes in.",
        _when_arriving(lambda v, n: 2 * (v @ n) * n - v),
    ),
    Mistake(
        "Your function takes one number from both x and y. The dot product says how much "
        "to take away, but not in which direction.",
        _when_arriving(lambda v, n: v - 2 * (v @ n)),
    ),
    Mistake(
        "Your function is right for level and upright walls only. On a slant, x and y "
        "cannot be treated separately. For arrays, `*` is not the dot product: `@` is.",
        _when_arriving(lambda v, n: v - 2 * (v * n) * n),
        lambda got, right, velocity, normal: bool(normal.all()),
    ),
]


WALL_PUSH = [
    Mistake(
        "Your push has the right length, but it points into the wall.",
        [lambda *case: -wall_push(*case)],
    ),
    Mistake(
        "Your function always pushes along the same normal of the wall. "
        "The circle may be on the other face, or at an end.",
        [_along_the_normal, lambda *case: -_along_the_normal(*case)],
    ),
    Mistake(
        "Your function pulls in a circle that is clear of the wall.",
        [_pulls],
    ),
    Mistake(
        "Your push points the right way, but its length is the depth times the distance. "
        "A direction needs length 1 before you scale it.",
        [_push_with(lambda radius, distance: (radius - distance) * distance)],
    ),
    Mistake(
        "Your push points the right way, but its length is not the depth. "
        "How far has the rim gone past the wall?",
        [
            _push_with(lambda radius, distance: radius),
            _push_with(lambda radius, distance: distance),
            _push_with(lambda radius, distance: 1),
        ],
    ),
    Mistake(
        "Your function is right beside the wall, and wrong past its ends. "
        "Which point of the wall is closest there?",
        [_push_with(_depth, lambda t: t), _push_with(_depth, lambda t: min(t, 1))],
        _past_an_end,
    ),
    Mistake(
        "Your function returns where the centre ends up. The push is the move to there.",
        [
            lambda center, *rest: center + wall_push(center, *rest),
            lambda c, *rest: (c + wall_push(c, *rest)) * wall_push(c, *rest).any(),
        ],
    ),
]
