"""Cut a polygon into triangles, mending an outline that rounding has made cross itself."""

import numpy as np

from collide.techniques.boxes import Sides, bounding_box
from collide.techniques.broad_phase import confirmed, tree_pairs
from collide.techniques.circles import way_to_segment
from collide.techniques.exact import ROUNDING
from collide.techniques.triangle_sweep import Cut, swept_triangles, without_repeats
from collide.techniques.types import Array, Points
from collide.techniques.vectors import dot, following, length


def triangles(vertices: Points) -> Array:
    """Triangles that tile a polygon, as anticlockwise rows of three vertex numbers.

    The outline may touch itself. A spike of no width gets no triangle.
    """
    return cut_up(np.asarray(vertices, float))[0]


def cut_up(vertices: Array) -> Cut:
    loop = without_repeats(vertices, np.arange(len(vertices)))
    if cut := swept_triangles(vertices, loop):
        return cut
    # Moving or turning an outline that touches itself can round a vertex to the far side of an
    # edge. Bending the edge through that vertex makes them touch again.
    rounding = ROUNDING * abs(vertices).max()
    for slack in rounding / 8, rounding, rounding + 1e-9 * np.ptp(vertices, axis=0).max():
        if cut := swept_triangles(vertices, _through_near_vertices(vertices, loop, slack)):
            return cut
    raise ValueError(
        "the outline of vertices crosses itself, and cannot be cut up; "
        "put them in order round the shape, or split it where it crosses"
    )


def _through_near_vertices(vertices: Array, loop: Array, slack: float) -> Array:
    """The loop, with each edge calling at the vertices that are within `slack` of it."""
    power = -np.frexp(np.ptp(vertices, axis=0).max())[1]  # near size 1, no square vanishes
    starts, slack = np.ldexp(vertices[loop] - vertices[0], power), np.ldexp(slack, power)
    ends = following(starts)
    sides = np.array(bounding_box([starts, ends])).T + slack * np.array([-1, -1, 1, 1])
    boxes = [Sides(*box) for box in sides.tolist()]
    i, j = np.array(confirmed(boxes, tree_pairs(boxes)[0]), int).reshape(-1, 2).T
    edge, vertex = np.append(i, j), np.append(j, i)
    point, start, end = starts[vertex], starts[edge], ends[edge]
    between = (dot(point - start, end - start) > 0) & (dot(point - end, start - end) > 0)
    near = between & (length(way_to_segment(point, start, end)) <= slack)
    edge, vertex = (np.append(np.arange(len(loop)), calls[near]) for calls in (edge, vertex))
    return loop[vertex[np.lexsort([length(starts[vertex] - starts[edge]), edge])]]
