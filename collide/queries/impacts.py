"""When does a moving shape first touch a still one? When a vertex of either reaches an edge."""

import numpy as np

from collide.queries.beams import on_line, to_edges
from collide.queries.overlaps import moved_rows_overlap
from collide.queries.results import blanks
from collide.queries.rows import Index, at, sides_of
from collide.shapes.shape import Shape
from collide.techniques import tree
from collide.techniques.boxes import Sides, boxes_overlap
from collide.techniques.exact import ROUNDING, TINY
from collide.techniques.vectors import Flag, Points, dot, length, scaled, unit, xy


def first_impacts(
    a: Shape, i: Index, motion: Points, b: Shape, j: Index
) -> tuple[np.ndarray, Points, Points]:
    """Time, point and normal for pairs that start apart. The time is infinite on a miss."""
    one, other = a.outline, b.outline
    heading, travel = unit(motion), length(motion)
    magnitude = np.maximum(
        *(abs(sides_of(s).take(rows, axis=1)).max(axis=0) for s, rows in ((a, i), (b, j)))
    )
    slack = 8 * ROUNDING * (magnitude + travel) + TINY
    route = np.concatenate([np.minimum(motion.T, 0) - slack, np.maximum(motion.T, 0) + slack])
    dx, dy = xy(heading)
    # A circle's centre against the other shape's thickened edges covers every way to meet.
    ways = [True] if one.radius.all() else [False] if other.radius.all() else [True, False]

    def keep(p: Sides, q: Sides, pair: Index) -> Flag:
        moves = Sides(q.left - p.right, q.bottom - p.top, q.right - p.left, q.top - p.bottom)
        in_line = on_line(moves, 0, 0, dx[pair], dy[pair], slack[pair])
        return in_line & boxes_overlap(moves, Sides(*route.take(pair, axis=1)))

    best = travel * (1 + ROUNDING)
    found = [(i[:0], best[:0], motion[:0], motion[:0])]
    for leaf_a, leaf_b, pair in tree.descend(one.tree, other.tree, (i, j, np.arange(len(i))), keep):
        (p, q), (r, s) = one.edge(leaf_a), other.edge(leaf_b)
        radius_a, radius_b = one.radius[i[pair]], other.radius[j[pair]]
        way, radius = at(motion, pair), radius_a + radius_b
        for forwards in ways:
            distance, facing = (
                to_edges(p, way, r, s, radius) if forwards else to_edges(r, -way, p, q, radius)
            )
            np.minimum.at(best, pair, distance)
            good = np.flatnonzero(distance <= best[pair] * (1 + ROUNDING))
            distance, normal = distance[good], at(-facing if forwards else facing, good)
            if forwards:
                center = at(p, good) + scaled(at(heading, pair[good]), distance)
                point = center + scaled(normal, radius_a[good])
            else:
                point = at(r, good) - scaled(normal, radius_b[good])
            found.append((pair[good], distance, point, normal))

    pair, distance, point, normal = map(np.concatenate, zip(*found))
    tied = np.flatnonzero(distance <= best[pair] * (1 + ROUNDING))
    pair, point, normal = pair[tied], at(point, tied), at(normal, tied)
    _, points, normals = blanks(len(i))
    points[pair], normals[pair] = point, normal
    # Corner on corner, several edges tie. Prefer one whose normal really leads away.
    if len(torn := pair[dot(normal, at(normals, pair)) < 1 - 1e-9]):
        disputed = np.isin(pair, torn)
        rows, point, normal = pair[disputed], point[disputed], normal[disputed]
        moves = scaled(heading[rows], best[rows] + slack[rows]) - scaled(normal, 1e3 * slack[rows])
        free = ~moved_rows_overlap(a, i[rows], moves, b, j[rows])
        points[rows[free]], normals[rows[free]] = point[free], normal[free]
    return np.where(np.isnan(points[:, 0]), np.inf, np.minimum(best / travel, 1)), points, normals
