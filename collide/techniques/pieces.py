"""Cut a concave polygon into convex pieces: first triangles, then glue what stays convex."""

import numpy as np

from collide.techniques.exact import orientation
from collide.techniques.vectors import Points


def triangles(vertices: Points) -> np.ndarray:
    """Triangles that tile a simple polygon, as anticlockwise rows of three vertex numbers."""
    from mapbox_earcut import triangulate_float64

    vertices = np.array(vertices, float, order="C")
    rows = triangulate_float64(vertices, np.array([len(vertices)], np.uint32)).reshape(-1, 3)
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
        if (orientation(*vertices[np.transpose(joins)]) >= 0).all():
            for u, v, w in joins:
                after[u, v], before[v, w] = w, u
            del after[p, q], after[q, p]
    return [vertices[loop] for loop in _loops(after)]


def _loops(after: dict[tuple[int, int], int]) -> list[list[int]]:
    loops = []
    for p, q in list(after):
        loop = []
        while (p, q) in after:
            loop.append(p)
            p, q = q, after.pop((p, q))
        loops += [loop] if loop else []
    return loops
