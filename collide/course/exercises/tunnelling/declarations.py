"""Exercises for lesson 12, tunnelling. A move takes from time 0 to time 1."""

import numpy as np

from collide import Circle
from collide.course.checker.answers import HIT_OR_MISS, NUMBER, numbers
from collide.course.checker.declaration import Exercise
from collide.course.exercises.tunnelling import (
    Span,
    circles_meet,
    meet_with_bug,
    mistakes,
    shadow_times,
    substeps_needed,
    swept_boxes,
    swept_polygons,
)
from collide.course.exercises.tunnelling.cases import (
    TIME,
    box_cases,
    circle_cases,
    polygon_cases,
    shadow_cases,
    substep_cases,
    too_close_to_call,
)
from collide.course.exercises.tunnelling.pictures import (
    DART,
    ROCK,
    box_scene,
    circle_scene,
    draw_both,
    draw_flight,
    draw_move,
    draw_shadows,
    mark_stop,
)
from collide.techniques import sweep
from collide.techniques.boxes import Interval
from collide.techniques.types import Array
from collide.view import Panel


def _package_times(a: Span, speed: float, b: Span) -> Interval | None:
    times = sweep.overlap_times(Interval(*a), speed, Interval(*b))
    return times if times.low <= times.high else None


def _package_meet(a: Circle, move_a: Array, b: Circle, move_b: Array) -> bool:
    return sweep.swept_circles(a.center, a.radius, move_a - move_b, b.center, b.radius) <= 1


EXERCISES = [
    Exercise(
        name="substeps-needed",
        statement="""
            Write `substeps_needed(distance, width, thickness)`. A bullet of this `width` flies
            straight at a wall of this `thickness`, and covers `distance` in a frame. Return the
            fewest equal substeps that are sure to catch it. Even a bullet at rest gets one test.
            """,
        reference=substeps_needed,
        why="No substep may be longer than `width + thickness`, so divide by that and round up.",
        answer=NUMBER,
        cases=substep_cases,
        hints=[
            "How far does the bullet travel between its first touch of the wall and its last?",
            "A substep may be exactly that long, but no longer. `math.ceil` rounds up.",
        ],
        mistakes=mistakes.SUBSTEPS_NEEDED,
        package=lambda d, w, h: max(1, -(-d // (w + h))),
        scenes={"right is faster, up is thicker": lambda x, y: (x + 5, 1, 1 + y / 4)},
        picture=draw_flight,
    ),
    Exercise(
        name="shadow-times",
        statement="""
            Write `shadow_times(a, speed, b)`. `a` and `b` are shadows, each a plain tuple
            `(low, high)`, and `a` moves by `speed` in one unit of time. Return `(enter, leave)`,
            the first and last times at which they touch, even if those are below 0 or above 1.
            For "always" return `(-math.inf, math.inf)`, and for "never" return `None`.
            """,
        reference=shadow_times,
        why="The shadows touch while the distance moved is from `near` to `far`. Dividing by the "
        "speed turns those distances into times, and a negative speed reverses their order.",
        answer=numbers("a pair of times, (enter, leave)", 2).or_none("if they never touch"),
        cases=shadow_cases,
        hints=[
            "How far must `a` move for its high end to reach b's low end? And for its low end to "
            "reach b's high end?",
            "Time is distance over speed. With a negative speed, which time is the smaller?",
            "Deal with `speed == 0` before you divide: do the shadows overlap as they stand?",
        ],
        mistakes=mistakes.SHADOW_TIMES,
        package=_package_times,
        scenes={"up is faster": lambda x, y: ((x - 1, x + 1), y, (-1, 2))},
        picture=draw_shadows,
        panel=Panel(y=(-4.2, 4.2)),
    ),
    Exercise(
        name="swept-boxes",
        statement="""
            Write `swept_boxes(a, motion, b)`. The `Box` `a` moves by `motion`, an array `(x, y)`,
            while the `Box` `b` stands still. Return the time of impact, from 0 to 1, or `math.inf`
            for a miss. Boxes that touch or overlap at the start give 0. You can call your
            `shadow_times`, once it passes.
            """,
        reference=swept_boxes,
        why="The boxes touch when three spans of time overlap: the one for x, the one for y, and "
        "the move itself, from 0 to 1.",
        answer=TIME,
        cases=box_cases,
        hints=[
            "On x, the shadow of `a` is `(a.x, a.x + a.width)` and its speed is `motion[0]`.",
            'A "never" on either axis settles it. Otherwise you have two entries and two exits.',
            "Count 0 as a third entry and 1 as a third exit. Which of each matters?",
        ],
        mistakes=mistakes.SWEPT_BOXES,
        package=lambda a, motion, b: sweep.swept_boxes(a.sides, motion, b.sides),
        scenes={
            "on a slant": box_scene((-4.5, -2.5), (8, 4)),
            "along x": box_scene((-2.5, -0.5), (4, 0)),
            "backwards": box_scene((1.5, 1.5), (-4, -4)),
        },
        picture=draw_move,
        mark=mark_stop,
    ),
    Exercise(
        name="moving-bug-hunt",
        statement="""
            `circles_meet(a, move_a, b, move_b)` should return `True` if two moving circles touch
            during a frame. It needs no time of impact, so it finds when they are nearest and
            measures the distance then. It is right about parked targets, but players say that good
            shots at moving ones go straight through. Two lines need mending.
            """,
        reference=circles_meet,
        bug=meet_with_bug,
        why="The circles move at the same time. As `b` sees it, `b` stays where it started and "
        "`a` moves by `move_a - move_b`.",
        answer=HIT_OR_MISS,
        cases=circle_cases,
        hints=[
            "The last three lines are right. Where do the first two put `b` at time 0?",
            "Ride along with `b`, so that it never leaves its starting place. How does `a` move?",
        ],
        mistakes=mistakes.MOVING_BUG_HUNT,
        package=_package_meet,
        scenes={
            "b crosses": circle_scene((0, 3)),
            "head on": circle_scene((-2, 0)),
            "b is parked": circle_scene((0, 0)),
        },
        picture=draw_both,
    ),
    Exercise(
        name="swept-polygons",
        statement="""
            Write `swept_polygons(a, motion, b)`. `a` and `b` are the vertex arrays of two convex
            polygons, listed either way round, and `a` moves by `motion`. Return the time of impact
            as you did for boxes: from 0 to 1, or `math.inf` for a miss.
            """,
        reference=swept_polygons,
        why="Moving without turning leaves the edge normals as they were, so the polygons touch "
        "exactly when the shadows overlap on all of them at once.",
        answer=TIME.excusing(too_close_to_call),
        cases=polygon_cases,
        hints=[
            "Start from the loop of the separating axis test: every edge normal of both polygons.",
            "On the axis `n`, the positions are `a @ n` and `b @ n`. How fast does `a` slide?",
            "Start with `first, last = 0, 1`, and let each axis narrow that span.",
        ],
        mistakes=mistakes.SWEPT_POLYGONS,
        package=sweep.swept_convex,
        scenes={"dart and rock": lambda x, y: (DART - (5, 2), np.array([8.0, 3.0]), ROCK + (x, y))},
        picture=draw_move,
        mark=mark_stop,
    ),
]
