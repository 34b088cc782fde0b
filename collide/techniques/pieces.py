"""Cut a concave polygon into convex pieces: first triangles, then glue what stays convex."""

import numpy as np

from collide.techniques.areas import signed_area
from collide.techniques.exact import orientation
from collide.techniques.vectors import Flag, Points


def triangles(vertices: Points) -> np.ndarray:
    """Triangles that tile a simple polygon, as anticlockwise rows of three vertex numbers.

    A sliver no wider than a rounding error may be gained or lost, as may a spike of no width.
    """
    from mapbox_earcut import triangulate_float64

    vertices = np.array(vertices, float, order="C")
    # Bring the size near 1, where no area vanishes. Scaling by a power of two does not round.
    vertices = np.ldexp(vertices, -np.frexp(np.ptp(vertices, axis=0).max())[1])
    rows = triangulate_float64(vertices, np.array([len(vertices)], np.uint32)).reshape(-1, 3)
    if abs(abs(signed_area(vertices[rows.T])).sum() - abs(signed_area(vertices))) > 1e-12:
        raise ValueError(
            "the outline of vertices touches or crosses itself, and could not be cut up; "
            "split it where it meets itself, and cut each part"
        )
    turns = orientation(*vertices[rows.T])
    return np.where(turns[:, None] < 0, rows[:, ::-1], rows)[turns != 0].astype(int)


def convex_pieces(vertices: Points) -> list[Points]:
    """Rub out each cut between two pieces, unless that would leave a dent at one of its ends.

    >>> len(convex_pieces([(0, 0), (4, 0), (4, 1), (1, 1), (1, 4), (0, 4)]))
    2
    """
    vertices = np.asarray(vertices, float)
    # Standing on the edge from p to q, with a piece on the left: where next, and where before?
    after, before = {}, {}
    for a, b, c in triangles(vertices).tolist():
        for p, q, r in (a, b, c), (b, c, a), (c, a, b):
            after[p, q] = before[p, q] = r
    for p, q in [(p, q) for p, q in after if p < q and (q, p) in after]:
        joins = [(before[p, q], p, after[q, p]), (before[q, p], q, after[p, q])]
        if _no_dent(*vertices[np.transpose(joins)]).all():
            for u, v, w in joins:
                after[u, v], before[v, w] = w, u
            del after[p, q], after[q, p]
    return [vertices[loop] for loop in _loops(after)]


def _no_dent(p: Points, q: Points, r: Points) -> Flag:
    """Does the path from p through q to r turn left or go straight on? Turning back is a slit."""
    turns = orientation(p, q, r)
    return (turns > 0) | ((turns == 0) & (np.sign(q - p) == np.sign(r - q)).all(axis=-1))


def _loops(after: dict[tuple[int, int], int]) -> list[list[int]]:
    loops = []
    for p, q in list(after):
        loop = []
        while (p, q) in after:
            loop.append(p)
            p, q = q, after.pop((p, q))
        loops += [loop] if loop else []
    return loops
