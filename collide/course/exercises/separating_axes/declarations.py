"""Exercises for lesson 04, separating axes."""

import numpy as np

from collide import Polygon, overlaps
from collide.course.checker.answers import HIT_OR_MISS, VECTOR, VECTORS, YES_OR_NO
from collide.course.checker.cases import convex_pairs, vertices
from collide.course.checker.declaration import Exercise
from collide.course.exercises.separating_axes import (
    collide_with_bug,
    edge_normals,
    escape_axis,
    gap_on_axis,
    mistakes,
    polygons_collide,
    sat_overlap,
)
from collide.course.exercises.separating_axes.cases import (
    axis_cases,
    parts_them,
    polygon_cases,
    same_directions,
    too_close_to_call,
)
from collide.course.exercises.separating_axes.mistakes import SAT_MISTAKES
from collide.course.exercises.separating_axes.pictures import (
    BLOCK,
    PAIR_SCENES,
    TRIANGLE,
    draw_numbered,
    draw_on_axis,
    mark_axis,
    mark_normals,
)
from collide.techniques import sat
from collide.techniques.types import Array, Points
from collide.techniques.vectors import unit


def _package_axis(a: Points, b: Points) -> Array | None:
    depth, normal = sat.way_out(sat.cast_shadows(a, b, unit(sat.candidate_axes(a, b))))
    return None if sat.sat_overlap(a, b) else normal


def _polygons_overlap(a: Points, b: Points) -> bool:
    return overlaps(Polygon(a), Polygon(b))


EXERCISES = [
    Exercise(
        name="gap-on-axis",
        statement="""
            Write `gap_on_axis(a, b, axis)`. `a` and `b` are NumPy arrays with one vertex `(x, y)`
            in each row, and `axis` is a direction `(x, y)`. Return `True` if the two shadows on
            that axis have a gap between them. Shadows that just touch have no gap.
            """,
        reference=gap_on_axis,
        why="A shadow runs from the smallest dot product to the largest, and there is a gap when "
        "either shadow ends before the other begins.",
        answer=YES_OR_NO,
        cases=axis_cases,
        hints=[
            "Each vertex lands at `x * axis[0] + y * axis[1]`. `a @ axis` does them all at once.",
            "You need four numbers: the smallest and the largest position for each shape.",
            "There are two ways to have a gap: `a` ends before `b` begins, or the other way round.",
        ],
        mistakes=mistakes.GAP_ON_AXIS,
        package=lambda a, b, axis: sat.cast_shadows(a, b, axis[None]).gaps[0] > 0,
        scenes={
            "slanted axis": lambda x, y: (BLOCK, TRIANGLE + (x, y), np.array([3.0, 1.0])),
            "x axis": lambda x, y: (BLOCK, TRIANGLE + (x, y), np.array([1.0, 0.0])),
        },
        picture=draw_on_axis,
    ),
    Exercise(
        name="edge-normals",
        statement="""
            Write `edge_normals(vertices)`. Return a list with one normal `(x, y)` for each edge
            of the polygon. `vertices` is a NumPy array with one row for each vertex, in order round
            the outline. The normals may have any length, and may point in or out.
            """,
        reference=edge_normals,
        why="An edge is one vertex minus the one before, `% len(vertices)` wraps the last edge "
        "back to the start, and `(-y, x)` is a quarter turn.",
        answer=VECTORS.accepting(same_directions),
        cases=polygon_cases,
        hints=[
            "Find the edges first. The edge from `p` to `q` is the vector `q - p`.",
            "The last edge runs from the last vertex back to vertex 0.",
            "A quarter turn swaps the two coordinates and changes the sign of one.",
        ],
        mistakes=mistakes.EDGE_NORMALS,
        package=sat.edge_normals,
        scenes={"one loose vertex": lambda x, y: (vertices((-3, -4), (3, -5), (x, y)),)},
        picture=draw_numbered,
        mark=mark_normals,
    ),
    Exercise(
        name="sat-overlap",
        statement="""
            Write `sat_overlap(a, b)`. `a` and `b` are the vertex arrays of two convex polygons,
            listed clockwise or anticlockwise. Return `True` if they overlap or touch. You can call
            your functions from exercises 1 and 2, once they pass.
            """,
        reference=sat_overlap,
        why="One gap proves a miss, so the loop can leave early. Only after every normal of both "
        "polygons has failed to show one is it a hit.",
        answer=HIT_OR_MISS.excusing(too_close_to_call),
        cases=convex_pairs,
        hints=[
            "You have both parts already: `edge_normals` gives axes, and `gap_on_axis` tries one.",
            "The axes come from both polygons.",
            "Inside the loop you can only ever be sure of `False`. `True` comes after it.",
        ],
        mistakes=SAT_MISTAKES,
        package=_polygons_overlap,
        scenes=PAIR_SCENES,
    ),
    Exercise(
        name="sat-bug-hunt",
        statement="""
            `polygons_collide(a, b)` should return `True` when two convex polygons overlap or
            touch. It usually does, but players say that they sometimes bump into thin air.
            Find the bug and mend it. One small change is enough.
            """,
        reference=polygons_collide,
        bug=collide_with_bug,
        why="Starting at 0 brings in `polygon[0] - polygon[-1]`, the edge that closes the outline.",
        answer=HIT_OR_MISS.excusing(too_close_to_call),
        cases=convex_pairs,
        hints=[
            "A false hit means that a gap went unnoticed. Which edge faces the gap each time?",
            "Add `print(x, y)` inside the loop and count the lines for two triangles that overlap.",
            "In Python, `polygon[-1]` is the last vertex. Which value of `i` would use it?",
        ],
        mistakes=SAT_MISTAKES,
        package=_polygons_overlap,
        scenes=PAIR_SCENES,
    ),
    Exercise(
        name="escape-axis",
        statement="""
            A "no" is more convincing with a proof. Write `escape_axis(a, b)`. The polygons are
            convex. If they are apart, return an axis `(x, y)` on which the whole shadow of `b` is
            at higher positions than the whole shadow of `a`. If they overlap or touch, return
            `None`.
            """,
        reference=escape_axis,
        why="Reversing an axis reverses the order of the shadows, so trying each normal both ways "
        "finds every gap with `b` in front.",
        answer=VECTOR.or_none("when they overlap")
        .accepting(parts_them)
        .excusing(too_close_to_call),
        cases=convex_pairs,
        hints=[
            "Start from your `sat_overlap`. Where it returns `False`, it is holding an axis.",
            "On that axis either shape may be in front. What happens to the shadows on `(-x, -y)`?",
        ],
        mistakes=mistakes.ESCAPE_AXIS,
        package=_package_axis,
        scenes=PAIR_SCENES,
        mark=mark_axis,
    ),
]
