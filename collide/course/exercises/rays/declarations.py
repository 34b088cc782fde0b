"""Exercises for lesson 06, rays. A ray's answer is the t of `origin + t * direction`."""

import numpy as np

from collide import Box, Circle
from collide.course.checker.answers import NUMBER, YES_OR_NO
from collide.course.checker.cases import vertices
from collide.course.checker.declaration import Exercise, Function
from collide.course.exercises.rays import (
    box_with_bug,
    can_see,
    mistakes,
    ray_box,
    ray_circle,
    ray_segment,
    turn,
)
from collide.course.exercises.rays.cases import (
    TIME,
    box_cases,
    circle_cases,
    lies_along,
    segment_cases,
    sight_cases,
    turn_cases,
)
from collide.course.exercises.rays.pictures import (
    WALLS,
    aimed,
    draw_ray,
    draw_sight,
    draw_turn,
    mark_hit,
)
from collide.techniques import exact, rays
from collide.techniques.segments import segments_meet
from collide.techniques.vectors import length


def _time(function: Function) -> Function:
    return lambda o, d, *target: function(o, d, *target) / length(d)


EXERCISES = [
    Exercise(
        name="which-side",
        statement="""
            Write `turn(p, q, r)`. Return the cross product
            of the vector from `p` to `q` with the one from `p` to `r`.
            """,
        reference=turn,
        why="Both vectors start at `p`, so the answer does not depend on where the origin is.",
        answer=NUMBER,
        cases=turn_cases,
        hints=[
            "The two vectors are `u = q - p` and `v = r - p`.",
            "Each product pairs an x from one vector with a y from the other.",
        ],
        mistakes=mistakes.WHICH_SIDE,
        package=exact.turn,
        scenes={"move r": lambda x, y: tuple(vertices((-2, -1), (2, 1), (x, y)))},
        picture=draw_turn,
    ),
    Exercise(
        name="ray-segment",
        statement="""
            Write `ray_segment(origin, direction, p, q)`, on four NumPy arrays. Return the smallest
            `t >= 0` for which `origin + t * direction` is on the segment from `p` to `q`, ends
            included, or `math.inf` for a miss. Get plain crossings right first, and leave a
            segment that lies along the ray until last.
            """,
        reference=ray_segment,
        later=lies_along,
        why="The sides of `p` and `q` say whether the ray's line meets the segment, and the "
        "moment at which the ray's own side reaches 0 says when.",
        answer=TIME,
        cases=segment_cases,
        hints=[
            "`origin` and `origin + direction` are two points on the ray, which is what `turn` "
            "needs. If `p` and `q` are both left or both right of it, you are done.",
            "`turn(p, q, origin)` is the side at `t = 0`. Find it at `t = 1` too. At that rate, "
            "when does it reach 0? Is that in the future?",
            "If the side never changes, the segment is on the ray's line. The ray passes `p` at "
            "`(p - origin) @ direction / (direction @ direction)`. There may be two ends ahead "
            "of it, one, or none.",
        ],
        mistakes=mistakes.RAY_SEGMENT,
        package=_time(rays.ray_segment),
        scenes={
            "slanted wall": aimed((2, 1), *vertices((2, -1), (0, 2))),
            "parallel wall": aimed((1, 0), *vertices((-1, 0), (2, 0))),
        },
        picture=draw_ray,
        mark=mark_hit,
    ),
    Exercise(
        name="slab-bug-hunt",
        statement="""
            `ray_box(origin, direction, box)` used to divide by zero, and somebody has put a stop
            to that. Now players are hit by shots that went nowhere near them. Mend it, so that it
            returns the first `t >= 0` at which the ray is in the box or touches it, and
            `math.inf` for a miss.
            """,
        reference=ray_box,
        bug=box_with_bug,
        why="A coordinate that never changes is in its slab always or never, and never is a miss.",
        answer=TIME,
        cases=box_cases,
        hints=[
            "Look at the direction in the case that fails. What does the loop do for each slab?",
            "With a speed of 0, `start` is where that coordinate stays. Does it matter where?",
            "Give the `if` another branch, which compares `start` with `low` and `high`.",
        ],
        mistakes=mistakes.SLAB_BUG_HUNT,
        package=_time(lambda o, d, box: rays.ray_box(o, d, box.sides)),
        scenes={
            "shooting right": aimed((1, 0), Box(-1, -1, 3, 2)),
            "shooting up": aimed((0, 1), Box(-1, -1, 3, 2)),
            "slanted shot": aimed((2, 1), Box(-1, -1, 3, 2)),
        },
        picture=draw_ray,
        mark=mark_hit,
    ),
    Exercise(
        name="line-of-sight",
        statement="""
            Write `can_see(guard, player, walls)`. The guard and the player are at two different
            points, and `for p, q in walls` gives the ends of each wall. Return `True` if no wall
            touches the straight path between them, its two ends included. There may be no walls.
            """,
        reference=can_see,
        why="With `player - guard` as the direction, the player is at `t = 1`, so only a hit "
        "up to then is in the way.",
        answer=YES_OR_NO,
        cases=sight_cases,
        hints=[
            "Cast a ray from the guard with your `ray_segment`. What is its direction?",
            "At what `t` does that ray reach the player? A wall that it hits later hides nothing.",
            "One wall is enough for `False`. `True` has to wait until you have tried them all.",
        ],
        mistakes=mistakes.LINE_OF_SIGHT,
        package=lambda guard, player, walls: (
            not np.any(segments_meet(*np.broadcast_arrays(guard, player, walls[:, 0], walls[:, 1])))
        ),
        scenes={"four walls": lambda x, y: (*vertices((-5.5, 0), (x, y)), WALLS)},
        picture=draw_sight,
    ),
    Exercise(
        name="ray-circle",
        statement="""
            Write `ray_circle(origin, direction, circle)`, where the circle has a `.center` and a
            `.radius`. Return the first `t >= 0` at which the ray is in the circle or touches it,
            or `math.inf`. The direction may have any length, and the ray may start inside.
            """,
        reference=ray_circle,
        why="The ray's line is in the circle from `ahead - half_chord` to `ahead + half_chord`. "
        "The answer is the first part of that which is not behind, divided by the speed.",
        answer=TIME,
        cases=circle_cases,
        hints=[
            "Work in distances, with a unit direction, and turn the result into a `t` at the end.",
            "`off` has a sign. Test its size against the radius before you take a square root.",
            "The line goes in at `ahead - h` and out at `ahead + h`. Both may be in front of the "
            "origin, or one, or neither.",
        ],
        mistakes=mistakes.RAY_CIRCLE,
        package=_time(lambda o, d, circle: rays.ray_circle(o, d, circle.center, circle.radius)),
        scenes={
            "shooting right": aimed((1, 0), Circle((1, 0), 2)),
            "slanted shot": aimed((2, 1), Circle((1, 0), 2.1)),
        },
        picture=draw_ray,
        mark=mark_hit,
    ),
]
