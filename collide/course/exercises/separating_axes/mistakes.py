"""The known mistakes of lesson 04, separating axes."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from collide.course.checker.declaration import Function, Mistake
from collide.course.exercises.separating_axes import (
    collide_with_bug,
    escape_axis,
    gap_on_axis,
    sat_overlap,
)
from collide.course.exercises.separating_axes.cases import a_first, just_touching, same_directions
from collide.techniques import sat
from collide.techniques.boxes import bounding_box, boxes_overlap
from collide.techniques.segments import segments_meet
from collide.techniques.types import Array, Points, Vector
from collide.techniques.vectors import cross, following


def _edges(polygon: Points) -> Array:
    return following(polygon) - polygon


def _open_normals(polygon: Points) -> Array:
    return sat.edge_normals(polygon)[:-1]


def _mirrored(polygon: Points) -> Array:
    return _edges(polygon) * (1, -1)


def _swapped(polygon: Points) -> Array:
    return _edges(polygon)[:, ::-1]


def _vertex_normals(polygon: Array) -> Array:
    return polygon[:, ::-1] * (-1, 1)


def _touch_is_gap(a: Array, b: Array, axis: Array) -> bool:
    return max(a @ axis) <= min(b @ axis) or max(b @ axis) <= min(a @ axis)


def _b_first(a: Array, b: Array, axis: Array) -> bool:
    return a_first(b, a, axis)


def _maximum_from_zero(a: Array, b: Array, axis: Array) -> bool:
    return max(0, *(a @ axis)) < min(b @ axis) or max(0, *(b @ axis)) < min(a @ axis)


def _both_from_zero(a: Array, b: Array, axis: Array) -> bool:
    return gap_on_axis(np.vstack([a, (0, 0)]), np.vstack([b, (0, 0)]), axis)


def _multiplied(a: Array, b: Array, axis: Array) -> bool:
    return (a * axis).max() < (b * axis).min() or (b * axis).max() < (a * axis).min()


def _past_the_end(polygon: Array) -> list[Vector]:
    return [polygon[i + 1] - polygon[i] for i in range(len(polygon))]


def _added_normals(a: Points, b: Points) -> bool:
    return not any(gap_on_axis(a, b, axis) for axis in sat.edge_normals(a) + sat.edge_normals(b))


def _sat_with(
    normals: Function = sat.edge_normals,
    gap: Function = gap_on_axis,
    owners: slice = slice(2),
    combine: Function = any,
    sign: int = 1,
) -> Function:
    def wrong(a: Points, b: Points) -> bool:
        axes = [sign * axis for polygon in (a, b)[owners] for axis in normals(polygon)]
        return not combine(gap(a, b, axis) for axis in axes)

    return wrong


def _either_way(gap: Function) -> list[Function]:
    """A learner may have chosen (-y, x) or (y, -x) as the perpendicular."""
    return [_sat_with(gap=gap, sign=sign) for sign in (1, -1)]


def _first(gaps: Iterator[bool]) -> bool:
    return next(gaps)


def _last(gaps: Iterator[bool]) -> bool:
    return list(gaps)[-1]


def _outlines_cross(a: Array, b: Array) -> bool:
    ends = np.broadcast_arrays(a[:, None], following(a)[:, None], b, following(b))
    return bool(np.any(segments_meet(*ends)))


def _corner_inside(a: Array, b: Array) -> bool:
    def inside(points: Array, polygon: Array) -> bool:
        sides = cross(_edges(polygon), points[:, None] - polygon)
        return bool(((sides >= 0).all(axis=1) | (sides <= 0).all(axis=1)).any())

    return inside(a, b) or inside(b, a)


TOUCHING = (
    "Your function is wrong only where the shadows just touch. In this course touching counts "
    "as a hit, so shadows that share an end have no gap. Look at how you compare the ends."
)
FROM_ZERO = (
    "Your function acts as if every shadow reached to 0. That happens when a running minimum or "
    "maximum starts at 0. What if all the positions are negative, or all positive?"
)
NEVER = (
    "Your function never finds a gap. Can your condition for one ever be true? Look for an `and` "
    "that should be an `or`, or a running minimum and maximum that both start at 0."
)
ONE_WAY = (
    "Your function sees a gap only when the shadows come in one order along the axis. "
    "Either shape can be the one in front."
)
CLOSING = (
    "Your function acts as if one edge of each polygon were missing. A polygon with k vertices "
    "has k edges. Count how many your loop visits, and find out which one it skips."
)
EDGES = (
    "Your axes run along the edges. The line that slips between two shapes runs along an edge, "
    "but their shadows fall on an axis that crosses that line."
)
NOT_PERPENDICULAR = (
    "Your axes are mirror images of the edges, and a mirror image is not a quarter turn. Test "
    "your rule on the edge (3, 4): the dot product of an edge and its normal must be 0."
)
FROM_VERTICES = (
    "Your axes are perpendicular to the vertices, taken as arrows from the origin. "
    "An edge is the step from one vertex to the next."
)
SAT_MISTAKES = [
    Mistake(
        "Your function acts as if it tried the edges of only one of the two polygons. Swap the "
        "arguments in the call above and its answer changes. Whose edge runs along the gap?",
        [_sat_with(owners=slice(1)), _sat_with(owners=slice(1, 2))],
    ),
    Mistake(CLOSING, [_sat_with(_open_normals), collide_with_bug]),
    Mistake(
        "Your function reports a hit as soon as the shadows overlap on some axis. Shapes that are "
        "far apart do that too. How many gaps prove a miss, and how many overlaps prove a hit?",
        [_sat_with(combine=all)],
    ),
    Mistake(
        "Your function lets a single axis decide, whatever it shows. A gap settles the question, "
        "but an overlap only means that the search goes on. Check where your returns are.",
        [
            _sat_with(combine=_first),
            _sat_with(combine=_last),
            _sat_with(owners=slice(1), combine=_last),  # a loop that starts on the closing edge
        ],
    ),
    Mistake(
        "Your function acts as if it added the two sets of normals together. `+` joins two lists, "
        "but it adds two NumPy arrays row by row.",
        [_added_normals],
    ),
    Mistake(EDGES, [_sat_with(_edges)]),
    Mistake(NOT_PERPENDICULAR, [_sat_with(_mirrored), _sat_with(_swapped)]),
    Mistake(FROM_VERTICES, [_sat_with(_vertex_normals)]),
    Mistake(
        "Your function acts as if it tried only the x and y axes, which compares the bounding "
        "boxes. A gap can be slanted, so the axes have to come from the shapes.",
        [lambda a, b: bool(boxes_overlap(bounding_box(a), bounding_box(b)))],
    ),
    Mistake(TOUCHING, [_sat_with(gap=_touch_is_gap)]),
    Mistake(FROM_ZERO, _either_way(_maximum_from_zero)),
    Mistake(NEVER, [_sat_with(gap=_both_from_zero)]),
    Mistake(ONE_WAY, _either_way(a_first)),
    Mistake(
        "Your function reports a hit only when the outlines cross. "
        "A shape that lies wholly inside another crosses nothing.",
        [_outlines_cross],
    ),
    Mistake(
        "Your function reports a hit only when a vertex of one shape is in the other. "
        "Two bars in a cross overlap with every vertex outside.",
        [_corner_inside],
    ),
]


def _like(normals: Function) -> Function:
    return lambda got, right, polygon: same_directions(got, normals(polygon))


def _first_axis(a: Points, b: Points, gap: Function, sign: int = 1) -> Array | None:
    return next((sign * axis for axis in sat.candidate_axes(a, b) if gap(a, b, axis)), None)


GAP_ON_AXIS = [
    Mistake(TOUCHING, [_touch_is_gap]),
    Mistake(ONE_WAY, [a_first, _b_first]),
    Mistake(FROM_ZERO, [_maximum_from_zero]),
    Mistake(NEVER, [_both_from_zero]),
    Mistake(
        "Your function multiplies the coordinates but never adds the two products. "
        "In NumPy the dot product is `@`, not `*`.",
        [_multiplied],
    ),
]


EDGE_NORMALS = [
    Mistake(CLOSING, [_open_normals], _like(_open_normals)),
    Mistake(
        "Your loop seems to ask for the vertex after the last one. "
        "Where does the closing edge end?",
        [_past_the_end],
    ),
    Mistake(EDGES, [_edges], _like(_edges)),
    Mistake(
        NOT_PERPENDICULAR,
        [_mirrored, _swapped],
        lambda *seen: _like(_mirrored)(*seen) or _like(_swapped)(*seen),
    ),
    Mistake(FROM_VERTICES, [_vertex_normals], _like(_vertex_normals)),
]


ESCAPE_AXIS = [
    Mistake(
        "Your axes do show a gap, but some point from b to a. "
        "Having found a gap, check which shadow is in front.",
        [partial(_first_axis, gap=gap_on_axis)],
        lambda got, right, a, b: got is not None and _b_first(a, b, got),
    ),
    Mistake(
        "Your function misses the gaps where the normal happens to point from b to a. "
        "Such a normal is still of use.",
        [
            partial(_first_axis, gap=a_first),
            partial(_first_axis, gap=_b_first, sign=-1),
        ],
    ),
    Mistake(
        "Your function is wrong only on shapes that exactly touch, which have no gap. "
        "Check how you compare the ends.",
        [lambda a, b: (1, 0) if just_touching(a, b) else escape_axis(a, b)],
        lambda got, right, a, b: just_touching(a, b),
    ),
    Mistake(
        "Your axis runs from the centre of a to the centre of b. Long shapes that lie side "
        "by side can overlap on that axis. Which axes are sure to include one with a gap?",
        [lambda a, b: None if sat_overlap(a, b) else b.mean(axis=0) - a.mean(axis=0)],
    ),
]
