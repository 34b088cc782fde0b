"""Exercises for lesson 16, build a game. Their references are the game's collision functions."""

import math
import random
from collections.abc import Iterator
from itertools import product

import numpy as np
from matplotlib.axes import Axes

from collide import Circle, Segment
from collide.course.answers import VECTOR, YES_OR_NO
from collide.course.cases import Case, vertices
from collide.course.declaration import Exercise, Function, Mistake
from collide.techniques import circles, response
from collide.techniques.vectors import Vector, length, perpendicular, unit
from collide.view import draw, ink
from collide.view.style import GREY, A, B

# References


def touches(a: Vector, b: Vector, reach: float) -> bool:
    """Return True if the points a and b are no more than reach apart."""
    between = b - a
    return between @ between <= reach**2


def shot_hits(start: Vector, end: Vector, center: Vector, radius: float) -> bool:
    """Return True if a shot touches the circle anywhere on its way from start to end."""
    path = end - start
    t = (center - start) @ path / (path @ path)
    closest = start + min(max(t, 0), 1) * path
    away = center - closest
    return away @ away <= radius**2


def shot_with_bug(start: Vector, end: Vector, center: Vector, radius: float) -> bool:
    """Return True if a shot touches the circle anywhere on its way from start to end."""
    path = end - start
    t = (center - start) @ path / (path @ path)
    closest = start + min(t, 1) * path
    away = center - closest
    return away @ away <= radius**2


def bounce(velocity: Vector, normal: Vector) -> Vector:
    """Return the velocity after meeting a wall. The normal has length 1 and points out of it."""
    outwards = velocity @ normal
    return velocity - 2 * min(outwards, 0) * normal


def wall_push(center: Vector, radius: float, p: Vector, q: Vector) -> Vector:
    """Return the shortest vector that moves the circle off the wall pq, or else (0, 0)."""
    wall = q - p
    t = (center - p) @ wall / (wall @ wall)
    away = center - (p + min(max(t, 0), 1) * wall)
    distance = math.hypot(*away)
    return away / distance * max(radius - distance, 0)


# Cases

SEGMENTS = np.array(
    [
        *[[(0, 0), (4, 0)], [(1, 5), (1, 1)], [(1, 1), (5, 4)]],
        *[[(3, -2), (-5, 2)], [(-2, -3), (-3, -4)], [(-9, -2), (7, -2)]],
    ],
    float,
)
NORMALS = vertices((0, 1), (1, 0), (0, -1), (-1, 0), (0.6, 0.8), (-0.8, 0.6), (-0.6, -0.8))


def _point_pairs(rng: random.Random) -> Iterator[Case]:
    steps = [(0, 0), (1, 0), (2, 0), (0, 3), (2, 2), (3, 4), (-4, 3), (4, 4), (0, -6), (-5, -1)]
    for a, step, reach in product(vertices((0, 0), (2, 1), (-4, -7)), steps, (1, 2, 3, 5)):
        yield a, a + step, reach


def _near_segments(rng: random.Random) -> Iterator[Case]:
    """A segment and a circle: beside it, on it, and before and beyond each end."""
    for p, q in SEGMENTS:
        for anchor in p, q, (p + q) // 2:
            around = [(rng.randint(-4, 4), rng.randint(-4, 4)) for _ in range(7)]
            for step in [(0, 0), (0, 1), (0, 2), (-2, 0), (3, 0), (1, -1), *around]:
                yield p, q, anchor + step, rng.choice([1, 2, 2, 3])
        yield from [(p, q, 2 * p - q, 1), (p, q, 2 * q - p, 1), (p, q, p + (3, 4), 13)]


def _shots(rng: random.Random) -> Iterator[Case]:
    """Rounding would decide an exact touch on a slant, so there are none of those."""
    for start, end, center, radius in _near_segments(rng):
        gap = length(circles.way_to_segment(center, start, end)) - radius
        if abs(gap) > 1e-6 or not all(end - start):
            yield start, end, center, radius


def _sunk_circles(rng: random.Random) -> Iterator[Case]:
    for p, q, center, radius in _near_segments(rng):
        if length(circles.way_to_segment(center, p, q)) > 1e-6:
            yield center, radius, p, q


def _arrivals(rng: random.Random) -> Iterator[Case]:
    velocities = vertices((0, 0), (0, -1), (2, 0), (2, -1), (1, 3), (-3, -4), (-5, 0), (4, -3))
    yield from product(velocities, NORMALS)


# Known wrong solutions


def _apart(rule: Function) -> Function:
    """`rule(dx, dy, reach)` decides."""
    return lambda a, b, reach: rule(*(b - a), reach)


def _clamped(t: float) -> float:
    return min(max(t, 0), 1)


def _away(center: Vector, p: Vector, q: Vector, limit: Function = _clamped) -> Vector:
    """From the segment's closest point to the centre, with `limit` in place of the clamp."""
    return center - p - limit((center - p) @ (q - p) / ((q - p) @ (q - p))) * (q - p)


def _shot_with(limit: Function) -> Function:
    return lambda start, end, center, r: touches(0, _away(center, start, end, limit), r)


def _misses_a_graze(got: bool, right: bool, *case: Vector) -> bool:
    start, end, center, radius = case
    return right and math.isclose(length(_away(center, start, end)), radius)


def _when_arriving(rule: Function) -> list[Function]:
    """The rule as it is, and applied only to what moves into the wall."""
    return [rule, lambda v, n: rule(v, n) if v @ n < 0 else v]


def _push_with(size: Function, limit: Function = _clamped) -> Function:
    """`size(radius, distance)` is the length of the push for a circle that has sunk in."""

    def wrong(center: Vector, radius: float, p: Vector, q: Vector) -> Vector:
        away = _away(center, p, q, limit)
        distance = length(away)
        return away / distance * size(radius, distance) if distance < radius else (0, 0)

    return wrong


def _depth(radius: float, distance: float) -> float:
    return radius - distance


def _pulls(center: Vector, radius: float, p: Vector, q: Vector) -> Vector:
    away = _away(center, p, q)
    return unit(away) * (radius - length(away))


def _along_the_normal(center: Vector, radius: float, p: Vector, q: Vector) -> Vector:
    return unit(perpendicular(q - p)) * length(wall_push(center, radius, p, q))


def _past_an_end(got: Vector, right: Vector, *case: Vector) -> bool:
    center, _, p, q = case
    return not 0 <= (center - p) @ (q - p) <= (q - p) @ (q - p)


def _package_push(center: Vector, radius: float, p: Vector, q: Vector) -> Vector:
    way = circles.way_to_segment(center, p, q)
    return -unit(way) * max(radius - length(way), 0)


# Pictures


def _draw_reach(ax: Axes, a: Vector, b: Vector, reach: float) -> None:
    draw(ax, Circle(a, reach), alpha=0.12)
    for point, name, color, side in (a, "a", A, -1), (b, "b", B, 1):
        ink.dots(ax, point, color, size=10)
        ink.label(ax, point, name, color, bold=True, offset=(12 * side, 12))


def _draw_shot(ax: Axes, start: Vector, end: Vector, center: Vector, radius: float) -> None:
    draw(ax, Circle(center, radius), color=B)
    ink.dots(ax, center, B, size=5)
    ink.arrow(ax, start, end, A)
    ink.dots(ax, start, A)


def _draw_arrival(ax: Axes, velocity: Vector, normal: Vector) -> None:
    along = 3 * perpendicular(normal)
    ink.fill(ax, [along, -along, -along - normal / 2, along - normal / 2], A)
    ink.line(ax, [along, -along], A, width=3)
    ink.arrow(ax, (0, 0), normal, GREY)
    ink.label(ax, 1.4 * normal, "n", GREY, bold=True)
    ink.arrow(ax, -velocity, (0, 0), B)


def _draw_wall(ax: Axes, center: Vector, radius: float, p: Vector, q: Vector) -> None:
    draw(ax, Segment(p, q), Circle(center, radius))
    ink.dots(ax, center, B, size=5)


EXERCISES = [
    Exercise(
        name="game-touches",
        statement="""
            Write `touches(a, b, reach)`. The points `a` and `b` are NumPy arrays, `(x, y)`. Return
            `True` if they are no more than `reach` apart. The game passes the centres of two
            circles, and the sum of their radii.
            """,
        reference=touches,
        why="`between @ between` is the squared distance, so the reach is squared to match.",
        answer=YES_OR_NO,
        cases=_point_pairs,
        hints=[
            "`b - a` is the step from one point to the other. How long is it?",
            "By Pythagoras its squared length is `dx**2 + dy**2`. Square the reach to match.",
        ],
        mistakes=[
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
        ],
        package=lambda a, b, reach: circles.circles_overlap(a, reach, b, 0),
        scenes={"a gem near the ship": lambda x, y: (np.array([-1.0, 0.5]), np.array([x, y]), 2.5)},
        picture=_draw_reach,
    ),
    Exercise(
        name="shot-bug-hunt",
        statement="""
            In one step a shot flies from `start` to `end`, which are never the same point.
            `shot_hits` should say whether it touches a round rock on the way. Players report that
            rocks sometimes blow up when no shot came near them. Find the bug and repair it.
            """,
        reference=shot_hits,
        bug=shot_with_bug,
        why="The path runs from t = 0 to t = 1, so t is clamped at both ends.",
        answer=YES_OR_NO,
        cases=_shots,
        hints=[
            "In the failing case, where is the rock compared with the shot's arrow?",
            "Work out `t` for that case. Is `closest` a place that the shot visits?",
            "`min(t, 1)` stops `t` from being too high. What stops it from being too low?",
        ],
        mistakes=[
            Mistake(
                "Your function hits rocks that are behind the shot. "
                "Its path has an end, but no beginning.",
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
        ],
        package=lambda s, e, center, radius: circles.circle_segment_overlap(center, radius, s, e),
        scenes={
            "slanted shot": lambda x, y: (*vertices((0, 0), (3, 1.5), (x, y)), 1),
            "level shot": lambda x, y: (*vertices((1, 0), (-3, 0), (x, y)), 1),
        },
        picture=_draw_shot,
    ),
    Exercise(
        name="game-bounce",
        statement="""
            Write `bounce(velocity, normal)`. Both are NumPy arrays, and `normal` has length 1 and
            points out of the wall. Return the velocity after the bounce. Something that is already
            moving away from the wall keeps the velocity that it has.
            """,
        reference=bounce,
        why="Taking away the part along the normal once stops it, and twice reverses it. "
        "`min(outwards, 0)` is 0 for something that is already leaving.",
        answer=VECTOR,
        cases=_arrivals,
        hints=[
            "`velocity @ normal` is the speed out of the wall. What does its sign tell you?",
            "If it is negative, the part to reverse is that number times `normal`.",
            "Taking that part away once leaves a slide along the wall. Take it away again.",
        ],
        mistakes=[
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
                "Your function stops the motion into the wall, but does not send it back. "
                "That is a slide.",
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
        ],
        package=lambda v, n: response.bounce((0, 0), v, n, mass_a=math.inf)[1],
        scenes={
            "slanted wall": lambda x, y: (-np.array([x, y]), np.array([-0.6, 0.8])),
            "floor": lambda x, y: (-np.array([x, y]), np.array([0.0, 1.0])),
        },
        picture=_draw_arrival,
        mark=lambda ax, after, color, *_: ink.arrow(ax, (0, 0), after, color),
    ),
    Exercise(
        name="wall-push",
        statement="""
            Write `wall_push(center, radius, p, q)` for a circle and a wall from `p` to `q`. Return
            the shortest vector that moves the circle off the wall, or `(0, 0)` if it has not sunk
            in. A wall has two faces and two ends. The centre is never exactly on it.
            """,
        reference=wall_push,
        why="The way out is straight away from the wall's closest point, until that point is one "
        "radius from the centre. This covers both faces and both ends.",
        answer=VECTOR,
        cases=_sunk_circles,
        hints=[
            "Begin as `shot_hits` does, with the point of the wall that is closest to the centre.",
            "The vector from that point to the centre has the right direction. Make its length 1.",
            "The centre is `distance` from the wall and should be `radius` from it. "
            "How much is missing, if any?",
        ],
        mistakes=[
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
        ],
        package=_package_push,
        scenes={  # no position of the centre is on these walls
            "slanted wall": lambda x, y: (np.array([x, y]), 1.5, *vertices((-2, -0.9), (2, 1.1))),
            "level wall": lambda x, y: (np.array([x, y]), 1.5, *vertices((2, 0.1), (-2, 0.1))),
        },
        picture=_draw_wall,
        mark=lambda ax, push, color, center, *_: ink.arrow(ax, center, center + push, color),
    ),
]
