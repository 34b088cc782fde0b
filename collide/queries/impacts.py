"""When does a moving shape first touch a still one? When a vertex of either reaches an edge."""

import numpy as np

from collide.queries.beams import on_line, to_edges
from collide.queries.overlaps import moved_rows_overlap
from collide.queries.results import blanks
from collide.queries.rows import Index, sides_of
from collide.shapes.shape import Shape
from collide.techniques import tree
from collide.techniques.boxes import Sides, bounding_box, boxes_overlap
from collide.techniques.exact import ROUNDING, TINY
from collide.techniques.vectors import Flag, Points, dot, length, scaled, unit, xy


def first_impacts(
    a: Shape, i: Index, motion: Points, b: Shape, j: Index
) -> tuple[np.ndarray, Points, Points]:
    """Time, point and normal for pairs that start apart. The time is infinite on a miss."""
    one, other = a.outline, b.outline
    heading, travel = unit(motion), length(motion)
    magnitude = np.maximum(abs(sides_of(a)).max(axis=0)[i], abs(sides_of(b)).max(axis=0)[j])
    slack = 8 * ROUNDING * (magnitude + travel) + TINY
    route = np.array(bounding_box([0 * motion, motion])) + np.outer([-1, -1, 1, 1], slack)
    dx, dy = xy(heading)

    def keep(p: Sides, q: Sides, pair: Index) -> Flag:
        moves = Sides(q.left - p.right, q.bottom - p.top, q.right - p.left, q.top - p.bottom)
        in_line = on_line(moves, 0, 0, dx[pair], dy[pair], slack[pair])
        return in_line & boxes_overlap(moves, Sides(*route[:, pair]))

    best = travel * (1 + ROUNDING)
    found = [(i[:0], best[:0], motion[:0], motion[:0])]
    for leaf_a, leaf_b, pair in tree.descend(one.tree, other.tree, (i, j, np.arange(len(i))), keep):
        (p, q), (r, s) = one.edge(leaf_a), other.edge(leaf_b)
        radius_a, radius_b = one.radius[i[pair]], other.radius[j[pair]]
        way, radius = motion[pair], radius_a + radius_b
        for forwards in True, False:
            distance, facing = (
                to_edges(p, way, r, s, radius) if forwards else to_edges(r, -way, p, q, radius)
            )
            np.minimum.at(best, pair, distance)
            good = distance <= best[pair] * (1 + ROUNDING)
            distance, normal = distance[good], -facing[good] if forwards else facing[good]
            if forwards:
                point = (
                    p[good] + scaled(heading[pair[good]], distance) + scaled(normal, radius_a[good])
                )
            else:
                point = r[good] - scaled(normal, radius_b[good])
            found.append((pair[good], distance, point, normal))

    pair, distance, point, normal = map(np.concatenate, zip(*found))
    tied = distance <= best[pair] * (1 + ROUNDING)
    pair, point, normal = pair[tied], point[tied], normal[tied]
    _, points, normals = blanks(len(i))
    points[pair], normals[pair] = point, normal
    # Corner on corner, several edges tie. Prefer one whose normal really leads away.
    disputed = np.isin(pair, pair[dot(normal, normals[pair]) < 1 - 1e-9])
    if disputed.any():
        rows, point, normal = pair[disputed], point[disputed], normal[disputed]
        moves = scaled(heading[rows], best[rows] + slack[rows]) - scaled(normal, 1e3 * slack[rows])
        free = ~moved_rows_overlap(a, i[rows], moves, b, j[rows])
        points[rows[free]], normals[rows[free]] = point[free], normal[free]
    return np.where(np.isnan(points[:, 0]), np.inf, np.minimum(best / travel, 1)), points, normals
