"""Exercises for lesson 10, choosing a method."""

import numpy as np

from collide import Box
from collide.course.checker.answers import HIT_OR_MISS, NUMBER, numbers
from collide.course.checker.cases import vertices
from collide.course.checker.declaration import Exercise
from collide.course.exercises.choosing import (
    box_then_pixels,
    fair_radius,
    might_touch,
    mistakes,
    spin_radius,
    tight_box,
    touch_with_bug,
)
from collide.course.exercises.choosing.cases import (
    box_pairs,
    half_diagonal,
    inner_cases,
    mask_pairs,
    polygons,
    spin_cases,
)
from collide.course.exercises.choosing.mistakes import box_between, in_window, window
from collide.course.exercises.choosing.pictures import (
    CUP,
    DART,
    PLUS,
    ROOM,
    draw_circled,
    draw_masks,
    draw_with_point,
    mark_box,
    mark_circle,
)
from collide.techniques.boxes import bounding_box
from collide.techniques.circles import circles_overlap, way_to_segment
from collide.techniques.types import Points
from collide.techniques.vectors import following, length
from collide.view import Panel


def _circles_touch(a: Box, b: Box) -> bool:
    p, q = ((c.x + c.width / 2, c.y + c.height / 2) for c in (a, b))
    radius_a, radius_b = (half_diagonal(c.width, c.height) for c in (a, b))
    return bool(circles_overlap(p, radius_a, q, radius_b))


def _package_box(polygon: Points) -> tuple[float, ...]:
    sides = bounding_box(polygon)
    return box_between(sides[:2], sides[2:])


EXERCISES = [
    Exercise(
        name="tight-box",
        statement="""
            Write `tight_box(vertices)`. `vertices` has one `(x, y)` in each
            row. Return the bounding box as four numbers, `(x, y, width, height)`, where `(x, y)`
            is the corner at which both coordinates are smallest.
            """,
        reference=tight_box,
        why="The box is the shape's shadow on x together with its shadow on y.",
        answer=numbers("four numbers, (x, y, width, height)", 4),
        cases=lambda rng: ((polygon,) for polygon in polygons(rng)),
        hints=[
            "`vertices[:, 0]` holds every x, and `vertices[:, 1]` every y.",
            "The box begins at the smallest x. Its width is the way from there to the largest.",
        ],
        mistakes=mistakes.TIGHT_BOX,
        package=_package_box,
        scenes={"one loose vertex": lambda x, y: (vertices((-3, -4), (3, -5), (x, y)),)},
        mark=mark_box,
    ),
    Exercise(
        name="spin-radius",
        statement="""
            A polygon spins about the point `pivot`. Write `spin_radius(vertices, pivot)`. Return
            the radius of the smallest circle, centred on the pivot, that holds the polygon at
            every angle.
            """,
        reference=spin_radius,
        why="Turning keeps each point's distance from the pivot, and the furthest point of a "
        "polygon is always a vertex.",
        answer=NUMBER,
        cases=spin_cases,
        hints=[
            "There is no need to turn anything. What path does one vertex follow?",
            "Find each vertex's distance from the pivot. Which of them must the circle reach?",
        ],
        mistakes=mistakes.SPIN_RADIUS,
        package=lambda v, pivot: length(v - pivot).max(),
        scenes={"a loose pivot": lambda x, y: (DART, np.array([x, y]))},
        picture=draw_with_point,
        mark=mark_circle,
    ),
    Exercise(
        name="first-test-bug-hunt",
        statement="""
            A game's stand-in for each `Box` is its bounding circle. It runs the exact test only if
            `might_touch(a, b)` says that the circles overlap or touch. Players report that
            crates sometimes sink into each other. Find the bug and mend it, keeping the circles
            as small as they can be.
            """,
        reference=might_touch,
        bug=touch_with_bug,
        why="The furthest points of a box from its centre are its corners, half a diagonal away.",
        answer=HIT_OR_MISS,
        cases=box_pairs,
        hints=[
            "A first test that loses real hits has a stand-in that does not hold its shape.",
            "Sketch a 2 by 2 box with the circle that the code gives it. What is left outside?",
            "How far is it from the centre of a box to a corner?",
        ],
        mistakes=mistakes.FIRST_TEST_BUG_HUNT,
        package=_circles_touch,
        scenes={
            "two crates": lambda x, y: (Box(-1.5, -1.125, 3, 2.25), Box(x - 1, y - 0.75, 2, 1.5)),
            "a plank": lambda x, y: (Box(-3, -0.875, 6, 1.75), Box(x - 0.375, y - 0.5, 0.75, 1)),
        },
        picture=draw_circled,
    ),
    Exercise(
        name="box-then-pixels",
        statement="""
            Write `box_then_pixels(a, b)` for two `Mask`s. `a.pixels[row, column]` is the pixel at
            `(a.x + column, a.y + row)`. If the boxes leave no window with a pixel in it, return
            `None`. Otherwise return the number of pixels that are solid in both masks, so that
            0 means a false hit by the boxes.
            """,
        reference=box_then_pixels,
        why="The window runs from the later start to the earlier end. Inside it, subtracting a "
        "mask's own position turns a place on the screen into that mask's row and column.",
        answer=NUMBER.or_none("when there is no window"),
        cases=mask_pairs,
        hints=[
            "`a.pixels.shape` is `(rows, columns)`: the height comes first.",
            "Along x, the window runs from the larger of the two left sides up to, but not "
            "including, the smaller of the two right sides. It may be empty.",
            "The place `(x, y)` on the screen is `a.pixels[y - a.y, x - a.x]`.",
        ],
        mistakes=mistakes.BOX_THEN_PIXELS,
        package=in_window(lambda a, b: window(a, b).sum()),
        scenes={"cup and plus": lambda x, y: (CUP, PLUS.moved(x - 0.5, -y - 0.5))},
        picture=draw_masks,
        panel=Panel(grid=False),
    ),
    Exercise(
        name="fair-radius",
        statement="""
            Give the player a stand-in that can never make a false hit. Write
            `fair_radius(vertices, center)`. The polygon is convex, listed either way round, and
            `center` is inside it. Return the radius of the largest circle about `center` that
            stays within the polygon.
            """,
        reference=fair_radius,
        why="A growing circle stops at the nearest edge, and the distance to an edge's line is "
        "measured along its normal, scaled to length 1.",
        answer=NUMBER,
        cases=inner_cases,
        hints=[
            "Let the circle grow. What does it meet first, a vertex or an edge?",
            "On an edge's normal, the whole edge lands at one position. How far from there does "
            "the centre land?",
            "Positions are true distances only when the normal has length 1.",
        ],
        mistakes=mistakes.FAIR_RADIUS,
        package=lambda v, center: length(way_to_segment(center, v, following(v))).min(),
        scenes={"a loose centre": lambda x, y: (ROOM, np.array([x, y]))},
        picture=draw_with_point,
        mark=mark_circle,
    ),
]
