"""Cut a polygon into triangles: by clipping ears, or else by the slower, surer sweep."""

import numpy as np

from collide.techniques import tree
from collide.techniques.boxes import bounding_box
from collide.techniques.circles import way_to_segment
from collide.techniques.exact import ROUNDING, orientation
from collide.techniques.triangle_sweep import Cut, swept_triangles, without_repeats
from collide.techniques.vectors import Flag, Points, dot, following, length
from collide.techniques.winding import on_edge

MOST_FOR_EARS = 2_000  # vertices; clipping ears can take time that grows as their square


def triangles(vertices: Points) -> np.ndarray:
    """Triangles that tile a polygon, as anticlockwise rows of three vertex numbers.

    The outline may touch itself. A spike of no width gets no triangle.
    """
    return cut_up(np.asarray(vertices, float))[0]


def cut_up(vertices: Points) -> Cut:
    loop = without_repeats(vertices, np.arange(len(vertices)))
    if 3 <= len(loop) <= MOST_FOR_EARS and (rows := _clip_ears(vertices[loop])) is not None:
        return loop[rows], []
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


def _near_size_one(vertices: Points) -> int:
    """The power of two that brings the size near 1, where no area vanishes. It does not round."""
    return -np.frexp(np.ptp(vertices, axis=0).max())[1]


def _clip_ears(vertices: Points) -> np.ndarray | None:
    """Earcut's triangles, unless its rounding or an outline that touches itself has misled it."""
    from mapbox_earcut import triangulate_float64

    with np.errstate(over="ignore"):  # an outline with no width can be far out for its height
        scaled = np.ascontiguousarray(np.ldexp(vertices, _near_size_one(vertices)))
    if not np.isfinite(scaled).all():
        return None
    rows = triangulate_float64(scaled, np.array([len(vertices)], np.uint32)).reshape(-1, 3)
    turns, used = orientation(*vertices[rows.T]), np.isin(range(len(vertices)), rows)
    in_line: Flag = on_edge(vertices, np.roll(vertices, 1, axis=0), following(vertices))
    if abs(turns.sum()) == len(rows) == used.sum() - 2 and (used | in_line).all():
        return rows[:, :: turns[0]].astype(int)
    return None


def _through_near_vertices(vertices: Points, loop: np.ndarray, slack: float) -> np.ndarray:
    """The loop, with each edge calling at the vertices that are within `slack` of it."""
    power = _near_size_one(vertices)
    starts, slack = np.ldexp(vertices[loop] - vertices[0], power), np.ldexp(slack, power)
    ends = following(starts)
    boxes = np.array(bounding_box([starts, ends])) + slack * np.array([[-1], [-1], [1], [1]])
    calls = [np.tile(np.arange(len(loop)), (2, 1))]
    for i, j, _ in tree.within(tree.build(boxes)):
        edge, vertex = np.append(i, j), np.append(j, i)
        point, start, end = starts[vertex], starts[edge], ends[edge]
        between = (dot(point - start, end - start) > 0) & (dot(point - end, start - end) > 0)
        near = between & (length(way_to_segment(point, start, end)) <= slack)
        calls.append(np.array([edge[near], vertex[near]]))
    edge, vertex = np.hstack(calls)
    return loop[vertex[np.lexsort([length(starts[vertex] - starts[edge]), edge])]]
