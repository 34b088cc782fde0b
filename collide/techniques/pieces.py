"""Cut a concave polygon into convex pieces: first triangles, then glue what stays convex."""

from bisect import bisect_left
from collections import defaultdict
from dataclasses import dataclass
from functools import cmp_to_key, partial

import numpy as np

from collide.techniques import tree
from collide.techniques.boxes import bounding_box
from collide.techniques.circles import way_to_segment
from collide.techniques.exact import ROUNDING, as_integers, orientation
from collide.techniques.vectors import Flag, Points, dot, following, length
from collide.techniques.winding import on_edge

MOST_FOR_EARS = 2_000  # vertices; clipping ears can take time that grows as their square
Whole = list[list[int]]  # points, as `as_integers` gives them
Cut = tuple[np.ndarray, list[list[int]]]  # triangles, and the edges with nothing on either side


def triangles(vertices: Points) -> np.ndarray:
    """Triangles that tile a polygon, as anticlockwise rows of three vertex numbers.

    The outline may touch itself. A spike of no width gets no triangle.
    """
    return _cut(np.asarray(vertices, float))[0]


def convex_pieces(vertices: Points) -> list[Points]:
    """Rub out each cut between two pieces, unless that would leave a dent at one of its ends.

    A spike of no width becomes a piece with two vertices.

    >>> len(convex_pieces([(0, 0), (4, 0), (4, 1), (1, 1), (1, 4), (0, 4)]))
    2
    """
    vertices = np.asarray(vertices, float)
    (rows, spikes), points = _cut(vertices), as_integers(vertices)[0].tolist()
    # Standing on the edge from p to q, with a piece on the left: where next, and where before?
    after, before = {}, {}
    for a, b, c in rows.tolist():
        for p, q, r in (a, b, c), (b, c, a), (c, a, b):
            after[p, q] = before[p, q] = r
    for p, q in [(p, q) for p, q in after if p < q and (q, p) in after]:
        joins = [(before[p, q], p, after[q, p]), (before[q, p], q, after[p, q])]
        if all(_no_dent(points, *join) for join in joins):
            for u, v, w in joins:
                after[u, v], before[v, w] = w, u
            del after[p, q], after[q, p]
    return [vertices[loop] for loop in _loops(after) + spikes]


def _turn(points: Whole, p: int, q: int, r: int) -> int:
    """`exact.turn` for one triple, where NumPy would take a hundred times as long."""
    (px, py), (qx, qy), (rx, ry) = points[p], points[q], points[r]
    return (qx - px) * (ry - py) - (qy - py) * (rx - px)


def _no_dent(points: Whole, p: int, q: int, r: int) -> bool:
    """Does the path from p through q to r turn left or go straight on? Turning back is a slit."""
    turn = _turn(points, p, q, r)
    return turn > 0 or (turn == 0 and (points[p] < points[q]) == (points[q] < points[r]))


def _loops(after: dict[tuple[int, int], int]) -> list[list[int]]:
    loops = []
    for p, q in list(after):
        loop = []
        while (p, q) in after:
            loop.append(p)
            p, q = q, after.pop((p, q))
        loops += [loop] if loop else []
    return loops


def _cut(vertices: Points) -> Cut:
    loop = _without_repeats(vertices, np.arange(len(vertices)))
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


def _without_repeats(vertices: Points, loop: np.ndarray) -> np.ndarray:
    return loop[(vertices[loop] != following(vertices[loop])).any(axis=1)]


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


@dataclass
class _Gap:
    """The space above an edge that the sweep line crosses, up to the next such edge."""

    start: int
    ends: list[tuple[int, int]]  # of the edges that run together here, each with its direction
    winding: int
    # The triangles so far stop at two chains, from the floor and the ceiling to the latest vertex.
    lower: list[int]
    upper: list[int]


def swept_triangles(vertices: Points, loop: np.ndarray) -> Cut | None:
    """Visit the vertices from left to right, and join each to all that it can see behind it.

    `loop` lists the vertex numbers round the outline. The method is exact, and minds only which
    side of each edge is filled. It gives None for an outline that crosses itself.
    """
    unique, numbers, ranks = np.unique(vertices + 0.0, True, True, axis=0)
    points, ring = as_integers(unique)[0].tolist(), ranks[_without_repeats(vertices, loop)].tolist()
    turn, edges = partial(_turn, points), list(zip(ring, ring[1:] + ring[:1]))
    leaving = defaultdict(list)
    for p, q in edges:
        leaving[min(p, q)].append((max(p, q), 1 if p < q else -1))
    rows, spikes, gaps = [], [], [_Gap(0, [], 0, [], [])]
    for p in range(len(points)):
        first = last = bisect_left(gaps, True, 1, key=lambda g: turn(g.start, g.ends[0][0], p) <= 0)
        while last < len(gaps) and turn(gaps[last].start, gaps[last].ends[0][0], p) == 0:
            last += 1
        for below, gap in zip(gaps[first - 1 : last], gaps[first:last]):
            leaving[p] += [end for end in gap.ends if end[0] != p]
            spikes += [] if below.winding or gap.winding else [numbers[[gap.start, p]].tolist()]
        for gap in gaps[first - 1 : last]:
            for chain, way in ((gap.lower, -1), (gap.upper, 1)) if gap.winding else ():
                while len(chain) > 1 and way * turn(chain[-2], chain[-1], p) > 0:
                    rows.append((chain[-2], chain.pop(), p)[::way])
                chain.append(p)
        fan, upper = [gaps[first - 1]], gaps[last - 1].upper
        fan[0].upper = [p]
        for end in _lowest_first(points, p, leaving.pop(p, [])):
            if len(fan) == 1 or turn(p, fan[-1].ends[0][0], end[0]):
                fan.append(_Gap(p, [], fan[-1].winding, [p], [p]))
            fan[-1].ends.append(end)
            fan[-1].winding += end[1]
        fan[-1].upper = upper
        gaps[first - 1 : last] = fan
        for i in first - 1, first + len(fan) - 2:  # edges are neighbours before they cross
            if 0 < i < len(gaps) - 1 and _cross(points, gaps[i], gaps[i + 1]):
                return None
    if sum(turn(*row) for row in rows) != abs(sum(turn(0, p, q) for p, q in edges)):
        return None  # a part is circled twice, or the other way
    return numbers[np.array(rows, int).reshape(-1, 3)], spikes


def _lowest_first(points: Whole, p: int, ends: list[tuple[int, int]]) -> list[tuple[int, int]]:
    def compare(one: tuple[int, int], other: tuple[int, int]) -> int:
        return _turn(points, p, other[0], one[0])

    return sorted(ends, key=cmp_to_key(compare))


def _cross(points: Whole, one: _Gap, other: _Gap) -> bool:
    p, q, r, s = one.start, max(one.ends)[0], other.start, max(other.ends)[0]
    return (
        _turn(points, p, q, r) * _turn(points, p, q, s) < 0
        and _turn(points, r, s, p) * _turn(points, r, s, q) < 0
    )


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
