"""Exercises for lesson 03, shadows."""

import numpy as np

from collide import Polygon, Segment, overlaps
from collide.course.checker.answers import HIT_OR_MISS, INTERVAL, NUMBER, VECTOR
from collide.course.checker.declaration import Exercise
from collide.course.exercises.shadows import (
    blocks_light,
    blocks_with_bug,
    car_shadow,
    mistakes,
    polygon_shadow,
    position_along,
    turn_right,
)
from collide.course.exercises.shadows.cases import (
    car_cases,
    light_cases,
    point_cases,
    polygon_cases,
    vector_cases,
)
from collide.course.exercises.shadows.pictures import (
    KITE,
    SLANTED,
    car,
    draw_light,
    draw_point,
    draw_polygon,
    draw_vector,
    mark_position,
    mark_span,
)
from collide.techniques import sat
from collide.techniques.types import Array
from collide.techniques.vectors import dot, perpendicular, unit
from collide.view import ink


def _line_meets(polygon: Array, point: Array, light: Array) -> bool:
    return overlaps(Polygon(polygon), Segment(point - 64 * light, point + 64 * light))


EXERCISES = [
    Exercise(
        name="turn-right",
        statement="""
            `(-y, x)` turns a vector to the left. Write `turn_right(v)`, which returns `v` after a
            quarter turn the other way: clockwise, with y pointing up. Start with `x, y = v`.
            """,
        reference=turn_right,
        why="A right turn is opposite a left turn, so it is `(-y, x)` with both signs changed.",
        answer=VECTOR,
        cases=vector_cases,
        hints=[
            "Draw (3, 1) on squared paper, turn it clockwise, and read off where it points.",
            "The left turn and the right turn point in opposite directions.",
        ],
        mistakes=mistakes.TURN_RIGHT,
        package=lambda v: -perpendicular(v),
        scenes={"one vector": lambda x, y: (np.array([x, y]),)},
        picture=draw_vector,
        mark=lambda ax, got, color, v: ink.arrow(ax, (0, 0), got, color),
    ),
    Exercise(
        name="position-along",
        statement="""
            Write `position_along(point, axis)`. Return where the point's shadow lands on the axis,
            as a true distance from the 0 mark, negative if it lands behind that mark. Both
            arguments are NumPy arrays `(x, y)`, and `axis` need not have length 1.
            """,
        reference=position_along,
        why="The dot product is the position times the axis's length, so one division undoes that.",
        answer=NUMBER,
        cases=point_cases,
        hints=[
            "Start with the dot product. Try the point (3, 2) on the axes (1, 0) and (2, 0).",
            "Those two axes point the same way, so the answers should agree. What is the factor?",
            "`np.hypot(x, y)` is the length of `(x, y)`.",
        ],
        mistakes=mistakes.POSITION_ALONG,
        package=lambda point, axis: dot(point, unit(axis)),
        scenes={"axis (4, 3)": lambda x, y: (np.array([x, y]), np.array([4.0, 3.0]))},
        picture=draw_point,
        mark=mark_position,
    ),
    Exercise(
        name="polygon-shadow",
        statement="""
            Write `polygon_shadow(vertices, axis)`. `vertices` is a NumPy array with one `(x, y)`
            in each row, and `axis` has length 1. Return the ends of the shadow as `(low, high)`.
            """,
        reference=polygon_shadow,
        why="Every point of an edge lands between the edge's two ends, so the lowest and highest "
        "vertices are the ends of the whole shadow.",
        answer=INTERVAL,
        cases=polygon_cases,
        hints=[
            "You cannot tell in advance which vertices make the ends, so find where each lands.",
            "`for x, y in vertices` visits them all. Collect their positions in a list.",
            "Python's `min` and `max` both take a list.",
        ],
        mistakes=mistakes.POLYGON_SHADOW,
        package=sat.shadow,
        scenes={
            "slanted axis": lambda x, y: (KITE + (x, y), SLANTED),
            "x axis": lambda x, y: (KITE + (x, y), np.array([1.0, 0.0])),
        },
        picture=draw_polygon,
        mark=mark_span,
    ),
    Exercise(
        name="shadow-bug-hunt",
        statement="""
            A line of light passes through `point` in the direction `light`, and has no ends.
            `blocks_light(vertices, point, light)` should return `True` if the polygon is in its
            way, or just touches it. The idea is sound: the whole line lands on one spot of the
            wall, so ask whether that spot is in the shadow. It passed every test with the light
            at 45°, but fails in the game. Mend one line.
            """,
        reference=blocks_light,
        bug=blocks_with_bug,
        why="The line lands on one spot only if the axis is perpendicular to it. `(x, -y)` is a "
        "mirror image, which is perpendicular only on the diagonals.",
        answer=HIT_OR_MISS,
        cases=light_cases,
        hints=[
            "What angle should there be between the light and the axis?",
            "Print `light @ axis`. What should it be, and for which lights is it?",
            "Look again at the dashed line in part 1.",
        ],
        mistakes=mistakes.SHADOW_BUG_HUNT,
        package=_line_meets,
        scenes={
            "light from above": lambda x, y: (KITE, np.array([x, y]), np.array([0.0, -1.0])),
            "shallow light": lambda x, y: (KITE, np.array([x, y]), np.array([3.0, -1.0])),
            "light at 45°": lambda x, y: (KITE, np.array([x, y]), np.array([1.0, -1.0])),
        },
        picture=draw_light,
    ),
    Exercise(
        name="car-shadow",
        statement="""
            A racing game stores a car as a rectangle: its `center`, its `length`, its `width`, and
            the `degrees` that it has turned anticlockwise. At 0° its length lies along x. Write
            `car_shadow(center, length, width, degrees, axis)`, which returns `(low, high)` on an
            axis of length 1. Can you do it without finding the four corners?
            """,
        reference=car_shadow,
        why="A corner is half a length forwards or back, plus half a width left or right. The "
        "farthest one takes both vectors the way that helps, which is what `abs` does.",
        answer=INTERVAL,
        cases=car_cases,
        hints=[
            "The car points along `(cos, sin)` of its angle. `np.cos` and `np.sin` want radians.",
            "A quarter turn of that points to its side. How do you walk from centre to corner?",
            "Each of those two vectors moves the shadow by a dot product, and can go either way.",
        ],
        mistakes=mistakes.CAR_SHADOW,
        package=lambda *case: sat.shadow(car(*case[:4]).vertices, case[4]),
        scenes={"turned by 70°": lambda x, y: (np.array([x, y]), 4, 2, 70, SLANTED)},
        picture=lambda ax, *case: draw_polygon(ax, car(*case[:4]).vertices, case[4]),
        mark=mark_span,
    ),
]
