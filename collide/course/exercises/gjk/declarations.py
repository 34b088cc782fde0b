"""Exercises for lesson 14, GJK and EPA."""

from functools import partial

import numpy as np

from collide.course.checker.answers import NUMBER, VECTOR
from collide.course.checker.declaration import Exercise
from collide.course.exercises.gjk import (
    closest_on_edge,
    difference_support,
    distance_with_bug,
    ellipse_support,
    gjk_distance,
    mistakes,
    support,
)
from collide.course.exercises.gjk.cases import (
    all_pairs,
    difference_cases,
    distance_cases,
    edge_cases,
    ellipse_cases,
    support_cases,
    ties,
)
from collide.course.exercises.gjk.pictures import (
    aim,
    draw_difference,
    draw_edge,
    draw_ellipse,
    draw_support,
    mark_point,
)
from collide.course.figures.gjk import ROCK, TRIANGLE
from collide.techniques import gjk
from collide.techniques.types import Array


def _package_distance(a: Array, b: Array) -> float:
    return gjk.gjk(partial(support, a), partial(support, b)).length


def _package_ellipse(center: Array, radii: Array, direction: Array) -> Array:
    return center + radii * gjk.circle_support((0, 0), 1)(radii * direction)


EXERCISES = [
    Exercise(
        name="support-point",
        statement="""
            Write `support(vertices, direction)`. `vertices` is a NumPy array with one vertex of a
            convex polygon in each row, and `direction` is an array `(x, y)`. Return the vertex
            that is furthest in that direction. In a tie, either will do.
            """,
        reference=support,
        why="The furthest vertex has the largest dot product, and `key` tells `max` to compare "
        "the vertices by that.",
        answer=VECTOR.accepting(ties),
        cases=support_cases,
        hints=[
            "`vertices @ direction` gives every vertex's position along the direction.",
            "You want the vertex and not its position. `np.argmax` gives the index of the largest.",
        ],
        mistakes=mistakes.SUPPORT_POINT,
        package=lambda points, direction: gjk.polygon_support(points)(direction),
        scenes={"aim at the marker": lambda x, y: (ROCK, aim(x, y))},
        picture=draw_support,
        mark=mark_point,
    ),
    Exercise(
        name="difference-support",
        statement="""
            Write `difference_support(a, b, direction)` for two vertex arrays. Return the point of
            their Minkowski difference, A − B, that is furthest in that direction. Two calls of
            your `support` are enough.
            """,
        reference=difference_support,
        why="A point of A minus a point of B is furthest along a direction when the first is as "
        "far along it as possible, and the second as far back.",
        answer=VECTOR.accepting(
            lambda got, right, a, b, direction: ties(got, right, all_pairs(a, b), direction)
        ),
        cases=difference_cases,
        hints=[
            "The answer is one vertex of `a` minus one vertex of `b`.",
            "To make a subtraction as large as you can, what do you want of the number taken away?",
        ],
        mistakes=mistakes.DIFFERENCE_SUPPORT,
        package=lambda a, b, way: gjk.difference(partial(support, a), partial(support, b))(way),
        scenes={"rock and triangle": lambda x, y: (ROCK, TRIANGLE + (x, y), np.array([2.0, 1.0]))},
        picture=draw_difference,
        mark=mark_point,
    ),
    Exercise(
        name="closest-on-edge",
        statement="""
            Write `closest_on_edge(start, end)` for two arrays `(x, y)`. Return the point of the
            edge between them that is nearest to the origin. It may be one of the ends, and the two
            ends may be the same point.
            """,
        reference=closest_on_edge,
        why="`share` is where the origin's shadow lands on the edge's line, from 0 at the start to "
        "1 at the end. Clamping it keeps the point on the edge.",
        answer=VECTOR,
        cases=edge_cases,
        hints=[
            "With `edge = end - start`, each point of it is `start + t * edge`, for t from 0 to 1.",
            "Cast the origin's shadow on the edge. From `start`, the origin is at `-start`.",
            "The shadow lands at `t = -(start @ edge) / (edge @ edge)`. What if that is 1.5?",
        ],
        mistakes=mistakes.CLOSEST_ON_EDGE,
        package=lambda start, end: gjk.closest_on_edge(start, end)[0],
        scenes={"one loose end": lambda x, y: (np.array([-3.0, 2.0]), np.array([x, y]))},
        picture=draw_edge,
        mark=mark_point,
    ),
    Exercise(
        name="gjk-bug-hunt",
        statement="""
            `gjk_distance(a, b)` should return the distance between two convex polygons. It never
            gives a false hit, but its distances are often too large. One line is at fault.
            The `1e-9` allows for rounding, and is not the bug.
            """,
        reference=gjk_distance,
        scales=(1 / 64, 16),  # in a larger scene, rounding outgrows the 1e-9
        bug=distance_with_bug,
        why="Falling short of the origin only proves a gap. The distance is known when `w` gets no "
        "further along `d` than `closest` already is.",
        answer=NUMBER,
        cases=distance_cases,
        hints=[
            "The length of `closest` shrinks at each step. What does too large an answer suggest?",
            "Follow the worked example with this code. At which step does it return, and why?",
            "`w @ d` compares the position of `w` with the origin's. Whose should it be?",
        ],
        mistakes=mistakes.GJK_BUG_HUNT,
        package=_package_distance,
        # Raised, so that the marker is clear of the triangle's name.
        scenes={"rock and triangle": lambda x, y: (ROCK, TRIANGLE + (x, y + 0.5))},
    ),
    Exercise(
        name="ellipse-support",
        statement="""
            Write `ellipse_support(center, radii, direction)` for three arrays `(x, y)`. The ellipse
            is a circle of radius 1, stretched by `radii[0]` along x and `radii[1]` along y, then
            moved to `center`. Return its furthest point in the direction, which may have any length
            but 0.
            """,
        reference=ellipse_support,
        why="`(radii * u) @ direction` equals `u @ (radii * direction)`, so the best point `u` of "
        "the circle is the unit vector along `radii * direction`.",
        answer=VECTOR,
        cases=ellipse_cases,
        hints=[
            "Each point of the outline is `center + radii * u`, for some `u` of length 1.",
            "Write out `(radii * u) @ direction` in coordinates. Can you regroup it as `u @ ...`?",
            "Of all unit vectors, the one along `v` has the largest dot product with `v`.",
        ],
        mistakes=mistakes.ELLIPSE_SUPPORT,
        package=_package_ellipse,
        scenes={"aim at the marker": lambda x, y: (np.zeros(2), np.array([4.0, 2.0]), aim(x, y))},
        picture=draw_ellipse,
        mark=mark_point,
    ),
]
