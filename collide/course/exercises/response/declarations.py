"""Exercises for lesson 13, bounce and slide."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from collide import Box, move_and_slide
from collide.course.checker.answers import NUMBER, VECTOR, numbers
from collide.course.checker.declaration import Exercise
from collide.course.exercises.response import (
    bounce,
    closing_speed,
    mistakes,
    off_the_wall,
    slide,
    walk,
    wall_with_bug,
)
from collide.course.exercises.response.cases import bounces, meetings, slides, vector, walks, walls
from collide.course.exercises.response.pictures import (
    LEDGE,
    STILL,
    draw_at_wall,
    draw_meeting,
    draw_walk,
    mark_both,
    mark_place,
    mark_velocity,
)
from collide.techniques import response
from collide.techniques.types import Vector
from collide.techniques.vectors import dot


def _package_walk(player: Box, motion: Vector, tiles: Sequence[Box]) -> Vector:
    shape: Any = player
    for step in np.diag(motion):
        shape = move_and_slide(shape, step, tiles).shape
    return shape.x, shape.y


EXERCISES = [
    Exercise(
        name="closing-speed",
        statement="""
            Write `closing_speed(u, v, n)`. `u` is A's velocity, `v` is B's, and `n` is the normal,
            of length 1, from A to B. All three are NumPy arrays. The answer is positive when the
            bodies are closing, and negative when they are moving apart.
            """,
        reference=closing_speed,
        why="`u - v` is A's velocity as B sees it, and the dot product keeps its part along `n`.",
        answer=NUMBER,
        cases=meetings,
        hints=[
            "Bodies with the same velocity are not closing at all. Start by subtracting.",
            "The part of a vector `w` that runs along `n` is the dot product `w @ n`.",
        ],
        mistakes=mistakes.CLOSING_SPEED,
        package=lambda u, v, n: dot(u - v, n),
        scenes={"B moves too": lambda x, y: (vector(x, y), vector(1, -2), vector(0.8, 0.6))},
        picture=draw_meeting,
    ),
    Exercise(
        name="bounce-apart",
        statement="""
            Write `bounce(u, v, n, mass_a, mass_b, e)`. Return the two new velocities, A's and then
            B's. The vectors are as in exercise 1, both masses are ordinary positive numbers, and
            `e` is the restitution. Bodies that are already moving apart keep their velocities.
            """,
        reference=bounce,
        why="One impulse, given to B and taken from A, keeps the momentum. Its size turns a "
        "closing speed of `c` into a parting speed of `e * c`.",
        answer=numbers("two velocities, A's and then B's, each an (x, y)", 2, 2),
        cases=bounces,
        hints=[
            "Start with `closing_speed`. What should happen when it is negative?",
            "Work out the number `j` once, before you change either velocity.",
            "Each velocity changes along `n` by `j` over the body's own mass: A's backwards, and "
            "B's forwards.",
        ],
        mistakes=mistakes.BOUNCE_APART,
        package=response.bounce,
        scenes={
            "equal masses": lambda x, y: (vector(x, y), vector(0, 0), vector(0.8, 0.6), 1, 1, 1),
            "heavy, soft B": lambda x, y: (vector(x, y), vector(-1, 2), vector(1, 0), 1, 3, 0.5),
        },
        picture=draw_meeting,
        mark=mark_both,
    ),
    Exercise(
        name="wall-bug-hunt",
        statement="""
            `off_the_wall(u, n, e)` should return a ball's velocity after it hits a smooth wall.
            `n` has length 1 and points into the wall. All was well until the designer lowered `e`.
            Now players say that the walls feel as if they were coated in glue. Mend one line.
            """,
        reference=off_the_wall,
        bug=wall_with_bug,
        why="Restitution belongs to the part along the normal: take away `c` to stop it, and "
        "`e * c` more to send it back.",
        answer=VECTOR,
        cases=walls,
        hints=[
            "Try `u = (1, 5)`, `n = (1, 0)` and `e = 0.5` on paper. Should the 5 change?",
            "Put `1 / mass_b = 0` and `v = 0` into the formulas for `j` and the new `u`.",
        ],
        mistakes=mistakes.WALL_BUG_HUNT,
        package=lambda u, n, e: response.bounce(u, STILL, n, 1, np.inf, e)[0],
        scenes={
            "floor, e = 0.5": lambda x, y: (vector(x, y), vector(0, -1), 0.5),
            "ramp, e = 0.25": lambda x, y: (vector(x, y), vector(0.6, -0.8), 0.25),
        },
        picture=draw_at_wall,
        mark=mark_velocity,
    ),
    Exercise(
        name="slide-along",
        statement="""
            Write `slide(d, n)`. A player who is touching a surface wants to move by `d`. The normal
            `n` has length 1 and points into the surface. Return the motion that is allowed. The
            player must still be able to jump.
            """,
        reference=slide,
        why="`d @ n` is how far the motion goes into the surface, and only a positive amount is "
        "taken away.",
        answer=VECTOR,
        cases=slides,
        hints=[
            "`d @ n` is a number. Multiply `n` by it to get the blocked part as a vector.",
            "For a jump, `d @ n` is negative. How much of a jump does the floor block?",
        ],
        mistakes=mistakes.SLIDE_ALONG,
        package=response.slide,
        scenes={
            "floor": lambda x, y: (vector(x, y), vector(0, -1)),
            "ramp": lambda x, y: (vector(x, y), vector(0.6, -0.8)),
        },
        picture=partial(draw_at_wall, name="d"),
        mark=mark_velocity,
    ),
    Exercise(
        name="walk-on-tiles",
        statement="""
            Write `walk(player, motion, tiles)`. `player` is a `Box`, `motion` is `(dx, dy)`, and
            `tiles` is a list of boxes that the player may touch but is not inside. Move along x
            until the motion is used up or a tile is in the way. From there, do the same along y.
            Return the player's new `(x, y)`. A fast player must not jump through a tile. Brushing
            past one does not stop the player, so a sweep in which touching counts will not do.
            """,
        reference=walk,
        why="Only tiles that strictly overlap the player on y can block a move along x, so the "
        "floor is never asked. Each such tile shortens the move to the free space before it.",
        answer=VECTOR,
        cases=walks,
        hints=[
            "Take x alone first. Which tiles could ever be in the way? Compare shadows on y, by "
            "the strict rule.",
            "Such a tile is wholly to the right of the player or wholly to the left. Either way, "
            "the free space between them is a limit on `dx`.",
            "Shorten `dx` with `min` for tiles on the right and `max` for tiles on the left. Add "
            "it to `x`, then repeat with the axes exchanged.",
        ],
        mistakes=mistakes.WALK_ON_TILES,
        package=_package_walk,
        scenes={"a ledge and a wall": lambda x, y: (Box(-1, -1, 2, 2), (x, y), LEDGE)},
        picture=draw_walk,
        mark=mark_place,
    ),
]
