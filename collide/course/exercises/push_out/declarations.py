"""Exercises for lesson 05, push out."""

import numpy as np

from collide import Circle, Polygon, contact
from collide.course.checker.answers import NUMBER, close
from collide.course.checker.declaration import Exercise
from collide.course.exercises.push_out import (
    circle_push,
    mistakes,
    push_on_axis,
    push_out,
    unstick,
    unstick_with_bug,
)
from collide.course.exercises.push_out.cases import PUSH, circle_cases, interval_cases, pair_cases
from collide.course.exercises.push_out.mistakes import CIRCLE_MISTAKES, PUSH_MISTAKES, X_AND_Y
from collide.course.exercises.push_out.pictures import (
    PAIR_SCENES,
    SPIKE,
    draw_intervals,
    draw_pair,
    mark_move,
    mark_push,
)
from collide.techniques import sat
from collide.techniques.boxes import Interval
from collide.techniques.types import Array, Points, Vector


def _interval_push(a: Vector, b: Vector) -> float:
    depth, normal = sat.way_out(
        sat.Shadows(X_AND_Y[:1], *(Interval(*np.reshape(s, (2, 1))) for s in (a, b)))
    )
    return depth * normal[0]


def _contact_push(polygon: Points, circle: Circle) -> Array | None:
    found = contact(Polygon(polygon), circle)
    return found.push if found else None


EXERCISES = [
    Exercise(
        name="push-on-axis",
        statement="""
            Write `push_on_axis(a, b)`. Each shadow is a plain pair `(low, high)`, so start with
            `a_low, a_high = a`. The two overlap or touch. Return the shortest move that takes `b`
            out of `a`: positive for forwards, negative for backwards.
            If the two are equally short, either will do.
            """,
        reference=push_on_axis,
        why="`b` is out when its low end reaches the high end of `a`, or its high end reaches the "
        "low end of `a`. Those are the only two ways, even from deep inside.",
        answer=NUMBER.accepting(lambda got, right, a, b: sum(a) == sum(b) and close(-got, right)),
        cases=interval_cases,
        hints=[
            "Work out both moves first. "
            "Each is the distance between one end of `a` and one of `b`.",
            "Going forwards, `b_low` has to reach `a_high`. Which ends meet going backwards?",
            "Compare the two as positive distances, and add the minus sign afterwards.",
        ],
        mistakes=mistakes.PUSH_ON_AXIS,
        package=_interval_push,
        scenes={"y sets b's width": lambda x, y: ((-4, 4), (x - 1 - abs(y), x + 1 + abs(y)))},
        picture=draw_intervals,
        mark=mark_move,
    ),
    Exercise(
        name="push-out",
        statement="""
            Write `push_out(a, b)`. `a` and `b` are the vertex arrays of two convex polygons, listed
            clockwise or anticlockwise. Return the shortest vector `(x, y)` that moves `b` out of
            `a`, or `None` if they are apart. If two pushes are equally short, either will do. For
            shapes that only touch, `(0, 0)` and `None` both pass.
            """,
        reference=push_out,
        why="Each unit normal offers two pushes that would free `b`, and the shortest of all is "
        "among them. A negative move is a gap.",
        answer=PUSH,
        cases=pair_cases,
        hints=[
            "Loop over `unit_normals(a) + unit_normals(b)`. On axis `n`, `a @ n` gives positions.",
            "Work out forwards and backwards on each axis. If either is negative, there is a gap.",
            "The two pushes on an axis are `forwards * n` and `-backwards * n`. Keep the shortest "
            "that you have seen, and return it after the loop.",
        ],
        mistakes=PUSH_MISTAKES,
        package=sat.sat_push,
        scenes=PAIR_SCENES,
        picture=draw_pair,
        mark=mark_push,
    ),
    Exercise(
        name="push-bug-hunt",
        statement="""
            `unstick(a, b)` should return the same push as `push_out`. It copes with gentle bumps,
            but a small crate that lands deep in a wall is still in the wall after its push.
            Find the bug and mend it. Only one line is wrong.
            """,
        reference=unstick,
        bug=unstick_with_bug,
        why="The depth is the shorter of the two moves. That equals the shared length only while "
        "neither shadow lies inside the other.",
        answer=PUSH,
        cases=pair_cases,
        hints=[
            "Compare your arrow with the expected one. Is it too long, or too short?",
            "Work the loop's body by hand for the shadows 0 to 6 and 1 to 3.",
            "The line with `ahead` compares the middles of the shadows, and is right. "
            "What does `depth` measure?",
        ],
        mistakes=PUSH_MISTAKES,
        package=sat.sat_push,
        scenes=PAIR_SCENES,
        picture=draw_pair,
        mark=mark_push,
    ),
    Exercise(
        name="circle-push",
        statement="""
            Write `circle_push(polygon, circle)`. `polygon` is the vertex array of a convex polygon,
            and `circle` has a `.center` and a `.radius`. Return the shortest vector that moves the
            circle out, or `None` if they are apart. Ties and touches count as in `push_out`.
            The centre may be anywhere, even exactly on a vertex.
            """,
        reference=circle_push,
        why="A circle leaves across an edge or off the nearest vertex. With the centre on a vertex "
        "there is no corner axis, and the normal of an edge that ends there does as well.",
        answer=PUSH,
        cases=circle_cases,
        hints=[
            "Start from your `push_out`. Only the list of axes and the second shadow change.",
            "`circle.center - polygon` has one row for each vertex. You want the shortest row, "
            "scaled to length 1.",
            "On a unit axis `n`, the circle's shadow reaches one radius to each side of "
            "`circle.center @ n`. Leave the corner axis out when its length is 0.",
        ],
        mistakes=CIRCLE_MISTAKES,
        package=_contact_push,
        scenes={"spike and ball": lambda x, y: (SPIKE, Circle((x, y), 1.25))},
        picture=draw_pair,
        mark=mark_push,
    ),
]
