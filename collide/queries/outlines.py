"""Overlap for any shapes with edges: either two edges meet, or one shape is inside the other."""

import numpy as np

from collide.queries.convex import circle_reaches_edges
from collide.queries.rows import Index, zoom_for
from collide.shapes.basic import Circle, Point, Segment
from collide.shapes.outline import Outline
from collide.shapes.shape import Shape
from collide.techniques import tree
from collide.techniques.boxes import Sides, boxes_overlap
from collide.techniques.circles import way_to_segment
from collide.techniques.segments import meeting_point, segments_meet
from collide.techniques.vectors import Flag, Points, length, scaled


def shared_points(a: Shape, i: Index, b: Shape, j: Index) -> Points:
    """For each pair of rows, a point in both shapes, or NaN when there is none."""
    if isinstance(b, Circle | Point):
        a, i, b, j = b, j, a, i
    points = np.full((len(i), 2), np.nan)
    if not isinstance(a, Point):
        _where_edges_meet(points, a.outline, i, b.outline, j, isinstance(a, Circle))
    for guest, guests, host, hosts in (a, i, b, j), (b, j, a, i):
        if isinstance(guest, Point) or not isinstance(host, Point | Circle | Segment):
            _where_inside(points, guest.outline, guests, host.outline, hosts)
    return points


def _where_edges_meet(
    points: Points, a: Outline, i: Index, b: Outline, j: Index, circle: bool
) -> None:
    wanted = np.ones(len(i), bool)

    def keep(one: Sides, other: Sides, pair: Index) -> Flag:
        return boxes_overlap(one, other) & wanted[pair]

    for leaf_a, leaf_b, pair in tree.descend(a.tree, b.tree, (i, j, np.arange(len(i))), keep):
        (p, q), (r, s) = a.edge(leaf_a), b.edge(leaf_b)
        meet = (
            circle_reaches_edges(p, a.radius[leaf_a], r, s) if circle else segments_meet(p, q, r, s)
        )
        p, q, r, s, pair = p[meet], q[meet], r[meet], s[meet], pair[meet]
        if circle:
            zoom = zoom_for(length(r - p) + length(s - p))
            way = way_to_segment((0, 0), scaled(r - p, zoom), scaled(s - p, zoom))
            order = np.argsort(-length(way) / zoom)  # the nearest is written last
            points[pair[order]] = (p + scaled(way, 1 / zoom))[order]
        else:
            points[pair] = meeting_point(p, q, r, s)
        wanted[pair] = False


def _where_inside(points: Points, guest: Outline, i: Index, host: Outline, j: Index) -> None:
    """No edges meet, so each ring is wholly in or wholly out, and one of its vertices tells."""
    todo = np.flatnonzero(np.isnan(points[:, 0]))
    for leaf, row, pair in tree.descend(guest.seeds, host.tree[-1:], (i[todo], j[todo], todo)):
        seeds = guest.seeds[0][:2, leaf].T
        inside = host.contains(seeds, row)
        points[pair[inside]] = seeds[inside]
