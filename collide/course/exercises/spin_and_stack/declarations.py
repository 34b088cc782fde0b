"""Exercises for lesson 19, spin and stack."""

from math import inf

from collide.course.checker.answers import NUMBER, VECTOR, VECTORS, close, numbers
from collide.course.checker.declaration import Exercise
from collide.course.exercises.response.cases import vector
from collide.course.exercises.spin_and_stack import (
    cases,
    clip_segment,
    cut_polygon,
    land,
    land_with_bug,
    mistakes,
    pictures,
    point_velocity,
    stopping_impulse,
)
from collide.techniques import clipping, solver
from collide.techniques.solver import Body, Constraint
from collide.techniques.types import Pair, Vector
from collide.techniques.vectors import listed, xy


def _against_wall(body: Body, r: Vector, n: Vector) -> Constraint:
    return Constraint(Body([], 0, 0), body, xy(r), xy(n))


def _package_velocity(v: Vector, spin: float, r: Vector) -> Vector:
    body = Body([], 0, 0, vx=v[0], vy=v[1], spin=spin)
    return [solver.closing_speed(_against_wall(body, r, n)) for n in [(-1, 0), (0, -1)]]


def _package_impulse(c: float, r: Vector, n: Vector, mass: float, inertia: float) -> float:
    at = _against_wall(Body([], 0, 0, 0, mass, inertia, vx=-c * n[0], vy=-c * n[1]), r, n)
    solver.settle(at, 0, inf)
    return at.total


def _package_land(vy: float, spin: float, levers: list[float], mass: float, inertia: float) -> Pair:
    body = Body([], 0, 0, 0, mass, inertia, vy=vy, spin=spin)
    for lever in levers:
        solver.settle(_against_wall(body, (lever, -1), (0, 1)), 0, inf)
    return body.vy, body.spin


EXERCISES = [
    Exercise(
        name="point-velocity",
        statement="""
            Write `point_velocity(v, spin, r)`. A body's centre has the velocity `v`, and the body
            turns anticlockwise at `spin` radians a second. Return the velocity of its point at
            the arm `r`.
            """,
        reference=point_velocity,
        why="The spin adds the arm, turned a quarter anticlockwise and multiplied by `spin`.",
        answer=VECTOR,
        cases=cases.spins,
        hints=[
            "Take a body whose centre is still. Which way does the point at `r = (2, 0)` move?",
            "A quarter turn anticlockwise takes `(x, y)` to `(-y, x)`.",
            "Put that pair in `np.array` before you scale it. Python's `*` repeats a tuple.",
        ],
        mistakes=mistakes.POINT_VELOCITY,
        package=_package_velocity,
        scenes={"a rolling wheel": lambda x, y: (vector(2, 0), -1, vector(x, y))},
        picture=pictures.draw_spinning,
        mark=pictures.mark_point,
    ),
    Exercise(
        name="stopping-impulse",
        statement="""
            Write `stopping_impulse(c, r, n, mass, inertia)`. A body's point at the arm `r` closes
            on a fixed wall at the speed `c`. The normal `n` has length 1 and points out of the
            wall. Return the impulse that just stops the point closing, or 0 if it is not closing.
            """,
        reference=stopping_impulse,
        why="Each unit of impulse takes `1 / mass` off the closing speed by moving the body, and "
        "`lever**2 / inertia` by turning it.",
        answer=NUMBER,
        cases=cases.hits,
        hints=[
            "Find the lever first. It is the cross product of `r` and `n`, a single number.",
            "The wall's mass and inertia are infinite, so two of the four terms of `k` are 0.",
        ],
        mistakes=mistakes.STOPPING_IMPULSE,
        package=_package_impulse,
        scenes={"a floor": lambda x, y: (5, vector(x, y - 4), vector(0, 1), 3, 2)},
        picture=pictures.draw_hit,
    ),
    Exercise(
        name="clip-segment",
        statement="""
            Write `clip_segment(p, q, n, limit)`. Keep the part of the segment from `p` to `q` on
            which `point @ n <= limit`, and return its two ends, in either order. If one point is
            left, return it twice. If nothing is left, return `None`. `n` may have any length.
            """,
        reference=clip_segment,
        why="Position on `n` changes steadily along the segment, so the two ends' distances beyond "
        "the limit say what share of the way along it is reached.",
        answer=numbers("two ends, each an (x, y)", 2, 2)
        .or_none("when nothing is left")
        .accepting(lambda got, right, *_: got is not None and close(got[::-1], right)),
        cases=cases.segments,
        hints=[
            "Work out how far beyond the limit each end is: `p @ n - limit`, and the same for `q`.",
            "Deal with both ends beyond, and with neither, before you divide by anything.",
            "Otherwise the end that is beyond gives way to `p + t * (q - p)`.",
        ],
        mistakes=mistakes.CLIP_SEGMENT,
        package=lambda p, q, n, limit: clipping.clip([xy(p), xy(q)], n, limit) or None,
        scenes={"q moves": lambda x, y: (vector(-2.1, -1.1), vector(x, y), vector(2, 1), 2)},
        picture=pictures.draw_segment,
        mark=pictures.mark_kept,
    ),
    Exercise(
        name="landing-bug-hunt",
        statement="""
            `land` takes a crate's upward velocity and its spin, and the lever of each contact with
            a level floor. It should visit the contacts once, in order, and stop each one that is
            closing. Crates that land flat are fine. But a rocking crate sometimes drives one
            corner into the floor. Mend one line.
            """,
        reference=land,
        bug=land_with_bug,
        why="A spinning body's points have different velocities, so one contact that is parting "
        "says nothing about the next.",
        answer=numbers("two numbers, (vy, spin)", 2),
        cases=cases.landings,
        hints=[
            "Take `vy = -2`, `spin = -3` and `levers = [-1, 1]`. Work out `c` for both corners.",
            "How many times does the loop go round in that case? How many times should it?",
        ],
        mistakes=mistakes.LAND_BUG_HUNT,
        package=_package_land,
        scenes={
            "left corner first": lambda x, y: (y, x, [-1, 1], 3, 2),
            "right corner first": lambda x, y: (y, x, [1, -1], 3, 2),
        },
        axes=("spin", "vy"),
        picture=pictures.draw_landing,
    ),
    Exercise(
        name="cut-polygon",
        statement="""
            Write `cut_polygon(vertices, n, limit)`. Keep the part of a convex polygon on which
            `point @ n <= limit`. Return its vertices in order round it, starting anywhere. The
            list is empty if nothing is left, and has only one or two points if the polygon just
            touches the line.
            """,
        reference=cut_polygon,
        why="Walking round the outline meets the kept vertices and the crossings in the order in "
        "which the new polygon needs them.",
        answer=VECTORS.accepting(cases.same_outline),
        cases=cases.polygons,
        hints=[
            "Walk along each edge from `p` to `q`, the closing edge too, and add to one list.",
            "An edge adds up to two points: where it crosses the line, and `q` if that is kept.",
            "It crosses when one end is beyond the limit and the other is short of it. Find the "
            "place as you did for a segment.",
        ],
        mistakes=mistakes.CUT_POLYGON,
        package=lambda vertices, n, limit: clipping.clip_polygon(listed(vertices), n, limit),
        scenes={"a square": lambda x, y: (cases.SQUARE + (x - 2, y - 2), vector(2, 1), 1)},
        picture=pictures.draw_polygon,
        mark=pictures.mark_kept,
    ),
]
