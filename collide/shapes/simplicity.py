"""Find the polygons that cross themselves. One that only touches itself is let through."""

from itertools import combinations

import numpy as np

from collide.index.outline import Outline
from collide.index.thresholds import FEW_PAIRS
from collide.shapes.convex import edge, overlap
from collide.techniques.exact import orientation
from collide.techniques.triangle_sweep import swept_triangles
from collide.techniques.types import Array
from collide.techniques.vectors import following, round_the_ring
from collide.techniques.winding import crossing

# NumPy is quickest on most outlines, but its work on a comb grows as the square of the teeth.
# A sweep line in plain Python takes over there, at about the cost of this many pairs for each edge.
NEIGHBOURS = 100
LONG = 500  # edges


def is_simple(vertices: Array) -> bool:
    """For one polygon. Most have a few edges, of which only neighbours meet."""
    if len(vertices) * (len(vertices) - 1) <= 2 * FEW_PAIRS:
        ring = list(map(tuple, vertices.tolist()))
        edges = [edge(p, q) for p, q in round_the_ring(ring) if p != q]
        pairs = combinations(range(len(edges)), 2)
        if not any(overlap(edges[i], edges[j]) for i, j in pairs if 1 < j - i < len(edges) - 1):
            return True
    return not crosses_itself(vertices[:, None])[0]


def crosses_itself(corners: Array) -> Array:
    """One answer for each polygon in (k, n, 2)."""
    crosses = np.zeros(corners.shape[1], bool)
    if len(rows := np.flatnonzero(~_star_shaped(corners))):
        crosses[rows], touched = _meetings(Outline(corners[:, rows], following(corners[:, rows])))
        # A crossing can hide at a vertex. Only an outline with none can be cut into triangles.
        for row in rows[touched & ~crosses[rows]]:
            crosses[row] = not swept_triangles(corners[:, row], np.arange(len(corners)))
    return crosses


def _star_shaped(corners: Array) -> Array:
    """Seen from the middle, does the outline go round once without ever turning back?"""
    middle, ends = corners.mean(axis=0), following(corners)
    turns = orientation(middle, corners, ends)
    repeated = (corners == ends).all(axis=-1)
    steady = ((turns > 0) | repeated).all(axis=0) | ((turns < 0) | repeated).all(axis=0)
    return steady & (abs(crossing(middle, corners, ends).sum(axis=0)) == 1)


def _meetings(outline: Outline) -> tuple[Array, Array]:
    """Which outlines have edges that cut through each other, and which have edges that touch.

    When long outlines have too many edges near each other, all are reported as touching.
    """
    crossed, touched = np.zeros((2, outline.count), bool)
    budget = NEIGHBOURS * outline.edges * outline.count
    # A repeated vertex makes an edge of no length, which does not come between neighbours.
    real = (outline.starts != outline.ends).any(axis=-1)
    places = real.cumsum(axis=0)
    for i, j in outline.tree.within():
        if (budget := budget - len(i)) < 0 and outline.edges > LONG:
            return crossed, np.ones_like(touched)
        (row, m), n = np.divmod(i, 2**outline.height), j % 2**outline.height
        apart = places[n, row] - places[m, row]
        strangers = real[m, row] & real[n, row] & (apart > 1) & (apart < places[-1, row] - 1)
        i, j, row = i[strangers], j[strangers], row[strangers]
        (p, q), (r, s) = outline.edge(i), outline.edge(j)
        one = orientation(p, q, r) * orientation(p, q, s)
        other = orientation(r, s, p) * orientation(r, s, q)
        crossed[row[(one < 0) & (other < 0)]] = True
        touched[row[(one <= 0) & (other <= 0)]] = True
        if crossed.all():
            break
    return crossed, touched
