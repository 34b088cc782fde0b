"""Exercises for lesson 16, build a game. Their references are the game's collision functions."""

import math

import numpy as np

from collide.course.checker.answers import HIT_OR_MISS, VECTOR
from collide.course.checker.cases import vertices
from collide.course.checker.declaration import Exercise
from collide.course.exercises.game import (
    bounce,
    mistakes,
    shot_hits,
    shot_with_bug,
    touches,
    wall_push,
)
from collide.course.exercises.game.cases import arrivals, point_pairs, shots, sunk_circles
from collide.course.exercises.game.pictures import draw_arrival, draw_reach, draw_shot, draw_wall
from collide.techniques import circles, response
from collide.techniques.types import Array, Vector
from collide.techniques.vectors import length, unit
from collide.view import ink


def _package_push(center: Vector, radius: float, p: Vector, q: Vector) -> Array:
    way = circles.way_to_segment(center, p, q)
    return -unit(way) * max(radius - length(way), 0)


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
        answer=HIT_OR_MISS,
        cases=point_pairs,
        hints=[
            "`b - a` is the step from one point to the other. How long is it?",
            "By Pythagoras its squared length is `dx**2 + dy**2`. Square the reach to match.",
        ],
        mistakes=mistakes.GAME_TOUCHES,
        package=lambda a, b, reach: circles.circles_overlap(a, reach, b, 0),
        scenes={"a gem near the ship": lambda x, y: (np.array([-1.0, 0.5]), np.array([x, y]), 2.5)},
        picture=draw_reach,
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
        answer=HIT_OR_MISS,
        cases=shots,
        hints=[
            "In the failing case, where is the rock compared with the shot's arrow?",
            "Work out `t` for that case. Is `closest` a place that the shot visits?",
            "`min(t, 1)` stops `t` from being too high. What stops it from being too low?",
        ],
        mistakes=mistakes.SHOT_BUG_HUNT,
        package=lambda s, e, center, radius: circles.circle_segment_overlap(center, radius, s, e),
        scenes={
            "slanted shot": lambda x, y: (*vertices((0, 0), (3, 1.5), (x, y)), 1),
            "level shot": lambda x, y: (*vertices((1, 0), (-3, 0), (x, y)), 1),
        },
        picture=draw_shot,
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
        cases=arrivals,
        hints=[
            "`velocity @ normal` is the speed out of the wall. What does its sign tell you?",
            "If it is negative, the part to reverse is that number times `normal`.",
            "Taking that part away once leaves a slide along the wall. Take it away again.",
        ],
        mistakes=mistakes.GAME_BOUNCE,
        package=lambda v, n: response.bounce((0, 0), v, n, mass_a=math.inf)[1],
        scenes={
            "slanted wall": lambda x, y: (-np.array([x, y]), np.array([-0.6, 0.8])),
            "floor": lambda x, y: (-np.array([x, y]), np.array([0.0, 1.0])),
        },
        picture=draw_arrival,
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
        cases=sunk_circles,
        hints=[
            "Begin as `shot_hits` does, with the point of the wall that is closest to the centre.",
            "The vector from that point to the centre has the right direction. Make its length 1.",
            "The centre is `distance` from the wall and should be `radius` from it. "
            "How much is missing, if any?",
        ],
        mistakes=mistakes.WALL_PUSH,
        package=_package_push,
        scenes={  # no position of the centre is on these walls
            "slanted wall": lambda x, y: (np.array([x, y]), 1.5, *vertices((-2, -0.9), (2, 1.1))),
            "level wall": lambda x, y: (np.array([x, y]), 1.5, *vertices((2, 0.1), (-2, 0.1))),
        },
        picture=draw_wall,
        mark=lambda ax, push, color, center, *_: ink.arrow(ax, center, center + push, color),
    ),
]
