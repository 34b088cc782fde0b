"""Triangles for any outline, even one that touches itself, by sweeping a line across it."""

from bisect import bisect_left
from collections import defaultdict
from dataclasses import dataclass
from functools import cmp_to_key, partial

import numpy as np

from collide.techniques.exact import as_integers, plain_turn
from collide.techniques.types import Array
from collide.techniques.vectors import following

Whole = list[list[int]]  # points, as `as_integers` gives them
Cut = tuple[Array, list[list[int]]]  # triangles, and the edges with nothing on either side


def _turn(points: Whole, p: int, q: int, r: int) -> int:
    return plain_turn(points[p], points[q], points[r])


def without_repeats(vertices: Array, loop: Array) -> Array:
    return loop[(vertices[loop] != following(vertices[loop])).any(axis=1)]


@dataclass
class _Gap:
    """The space above an edge that the sweep line crosses, up to the next such edge."""

    start: int
    ends: list[tuple[int, int]]  # of the edges that run together here, each with its direction
    winding: int
    # The triangles so far stop at two chains, from the floor and the ceiling to the latest vertex.
    lower: list[int]
    upper: list[int]


def swept_triangles(vertices: Array, loop: Array) -> Cut | None:
    """Visit the vertices from left to right, and join each to all that it can see behind it.

    `loop` lists the vertex numbers round the outline. The method is exact, and minds only which
    side of each edge is filled. It gives None for an outline that crosses itself.
    """
    unique, numbers, ranks = np.unique(vertices + 0.0, True, True, axis=0)
    points, ring = as_integers(unique)[0].tolist(), ranks[without_repeats(vertices, loop)].tolist()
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
