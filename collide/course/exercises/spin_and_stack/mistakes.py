"""The known mistakes of lesson 19, spin and stack."""

from functools import partial

import numpy as np

from collide.course.checker.declaration import Function, Mistake
from collide.course.exercises.spin_and_stack import (
    clip_segment,
    cut_polygon,
    land_with_bug,
    point_velocity,
)
from collide.techniques.types import Array, Pair, Points
from collide.techniques.vectors import cross, length, unit

POINT_VELOCITY = [
    Mistake(
        "Your function turns the body clockwise. With a positive spin, a point to the right of "
        "the centre should be going up.",
        [lambda v, spin, r: point_velocity(v, -spin, r)],
    ),
    Mistake(
        "Your function moves the point along its arm, as if the body were swelling. A spin moves "
        "it at right angles to the arm.",
        [lambda v, spin, r: v + spin * r],
    ),
    Mistake(
        "Your function reflects the arm. A quarter turn exchanges x and y, and also changes the "
        "sign of just one of them.",
        [lambda v, spin, r: v + spin * r[::-1], lambda v, spin, r: v + spin * r * (1, -1)],
    ),
    Mistake(
        "Your function has the part from the spin, but the point also travels with the centre.",
        [lambda v, spin, r: point_velocity(0 * v, spin, r)],
    ),
    Mistake(
        "Your function takes the spin to be in degrees. It is in radians already.",
        [lambda v, spin, r: point_velocity(v, np.radians(spin), r)],
    ),
]


def _impulse_with(turning: Function) -> Function:
    return lambda c, r, n, mass, inertia: max(c, 0) / (1 / mass + turning(r, n, inertia))


STOPPING_IMPULSE = [
    Mistake(
        "Your function stops the whole body, as in lesson 13. Off centre, the body also turns "
        "out of the way, so less is needed.",
        [_impulse_with(lambda r, n, inertia: 0)],
    ),
    Mistake(
        "Your function uses the whole arm as the lever. A hit that points at the centre turns "
        "nothing, however long its arm is.",
        [_impulse_with(lambda r, n, inertia: length(r) ** 2 / inertia)],
    ),
    Mistake(
        "Your function takes the part of the arm that lies along n. The lever is the part across "
        "it: a cross product, not a dot product.",
        [_impulse_with(lambda r, n, inertia: (r @ n) ** 2 / inertia)],
    ),
    Mistake(
        "Your function counts the lever once. It counts when the impulse makes a spin, and again "
        "when that spin moves the point.",
        [
            _impulse_with(lambda r, n, inertia: abs(cross(r, n)) / inertia),
            _impulse_with(lambda r, n, inertia: cross(r, n) / inertia),
        ],
    ),
    Mistake(
        "Your function multiplies by the inertia. A body that is harder to turn gives way less, "
        "so k should be smaller.",
        [_impulse_with(lambda r, n, inertia: cross(r, n) ** 2 * inertia)],
    ),
    Mistake(
        "Your function pulls back a point that is already leaving. A wall can only push.",
        [lambda c, r, n, mass, inertia: c / (1 / mass + cross(r, n) ** 2 / inertia)],
    ),
]


def _clip_with(cut: Function) -> Function:
    def wrong(p: Array, q: Array, n: Array, limit: float) -> Points | None:
        beyond_p, beyond_q = p @ n - limit, q @ n - limit
        if (beyond_p > 0) == (beyond_q > 0):
            return clip_segment(p, q, n, limit)
        point = cut(p, q, beyond_p / (beyond_p - beyond_q), n, max(beyond_p, beyond_q))
        return (p, point) if beyond_p <= 0 else (point, q)

    return wrong


def _pressed_flat(p: Array, q: Array, t: float, n: Array, beyond: float) -> Array:
    return (p if p @ n > q @ n else q) - beyond * n / (n @ n)


WRONG_SIDE = "Your function keeps the wrong side. n points towards the part that is cut away."
RESCALED = (
    "Your function makes n a unit vector, but leaves the limit as it was, which moves the line. "
    "The share t comes out the same for any length of n."
)

CLIP_SEGMENT = [
    Mistake(WRONG_SIDE, [lambda p, q, n, limit: clip_segment(p, q, -n, -limit)]),
    Mistake(
        "Your function measures the cut from the wrong end. If p is nearly on the line, t is "
        "nearly 0, and the cut should be next to p.",
        [_clip_with(lambda p, q, t, *_: q + t * (p - q))],
    ),
    Mistake(
        "Your function steps away from q, so the cut is not on the segment. Check the sign of t: "
        "it should be between 0 and 1.",
        [_clip_with(lambda p, q, t, *_: p - t * (q - p))],
    ),
    Mistake(
        "Your function moves an end straight back onto the line, which takes it off the segment. "
        "It has to slide along the segment.",
        [_clip_with(_pressed_flat)],
    ),
    Mistake(
        "Your function loses a segment that only reaches the line. A point on the line is kept, "
        "since touching counts.",
        [lambda p, q, n, at: clip_segment(p, q, n, at) if min(p @ n, q @ n) < at else None],
    ),
    Mistake(RESCALED, [lambda p, q, n, limit: clip_segment(p, q, unit(n), limit)]),
]


def _land(
    vy: float,
    spin: float,
    levers: list[float],
    mass: float,
    inertia: float,
    *,
    least: float = 0,
    stale: bool = False,
) -> Pair:
    first = vy, spin
    for lever in levers:
        seen = first if stale else (vy, spin)
        j = max(-(seen[0] + seen[1] * lever), least) / (1 / mass + lever**2 / inertia)
        vy, spin = vy + j / mass, spin + j * lever / inertia
    return vy, spin


LAND_BUG_HUNT = [
    Mistake(
        "Your function gives up at the first contact that is not closing. "
        "What might the other corner be doing?",
        [land_with_bug],
    ),
    Mistake(
        "Every contact is visited now, but one that is lifting gets pulled back down. "
        "It should be passed over.",
        [partial(_land, least=-np.inf)],
    ),
    Mistake(
        "Your function works out every closing speed from the velocities that it began with. "
        "Each impulse changes what the next contact sees.",
        [partial(_land, stale=True)],
    ),
]


def _edge_by_edge(
    vertices: Array, n: Array, limit: float, *, first: int = 0, cut_last: bool = False
) -> Points:
    kept = []
    for i in range(first, len(vertices)):
        p, q = vertices[i - 1], vertices[i]
        crosses = (p @ n - limit) * (q @ n - limit) < 0
        cut = [p + (limit - p @ n) / ((q - p) @ n) * (q - p)] if crosses else []
        end = [q] if q @ n <= limit else []
        kept += end + cut if cut_last else cut + end
    return kept


CUT_POLYGON = [
    Mistake(WRONG_SIDE, [lambda vertices, n, limit: cut_polygon(vertices, -n, -limit)]),
    Mistake(
        "Your function drops the vertices beyond the line, but adds none. "
        "Each edge that crosses the line makes a new vertex there.",
        [lambda vertices, n, limit: vertices[vertices @ n <= limit]],
    ),
    Mistake(
        "Your function leaves out the closing edge, from the last vertex back to the first.",
        [
            partial(_edge_by_edge, first=1),
            lambda vertices, n, limit: _edge_by_edge(vertices[::-1], n, limit, first=1),
        ],
    ),
    Mistake(
        "Your function finds the right vertices, but out of order. "
        "Walking along an edge, do you come to its crossing or to its end first?",
        [partial(_edge_by_edge, cut_last=True)],
    ),
    Mistake(RESCALED, [lambda vertices, n, limit: cut_polygon(vertices, unit(n), limit)]),
]
