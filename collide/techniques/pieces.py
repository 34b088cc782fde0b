"""Cut a concave polygon into convex pieces: first triangles, then glue what stays convex."""

import numpy as np

from collide.techniques.exact import as_integers, plain_turn
from collide.techniques.triangles import cut_up
from collide.techniques.types import Array, Points


def convex_pieces(vertices: Points) -> list[Array]:
    """Rub out each cut between two pieces, unless that would leave a dent at one of its ends.

    A spike of no width becomes a piece with two vertices.

    >>> len(convex_pieces([(0, 0), (4, 0), (4, 1), (1, 1), (1, 4), (0, 4)]))
    2
    """
    vertices = np.asarray(vertices, float)
    (rows, spikes), points = cut_up(vertices), as_integers(vertices)[0].tolist()
    # Standing on the edge from p to q, with a piece on the left: where next, and where before?
    after, before = {}, {}
    for a, b, c in rows.tolist():
        for p, q, r in (a, b, c), (b, c, a), (c, a, b):
            after[p, q] = before[p, q] = r
    for p, q in [(p, q) for p, q in after if p < q and (q, p) in after]:
        joins = [(before[p, q], p, after[q, p]), (before[q, p], q, after[p, q])]
        if all(_no_dent(*(points[i] for i in join)) for join in joins):
            for u, v, w in joins:
                after[u, v], before[v, w] = w, u
            del after[p, q], after[q, p]
    return [vertices[loop] for loop in _loops(after) + spikes]


def _no_dent(p: list[int], q: list[int], r: list[int]) -> bool:
    """Does the path from p through q to r turn left or go straight on? Turning back is a slit."""
    turn = plain_turn(p, q, r)
    return turn > 0 or (turn == 0 and (p < q) == (q < r))


def _loops(after: dict[tuple[int, int], int]) -> list[list[int]]:
    loops = []
    for p, q in list(after):
        loop = []
        while (p, q) in after:
            loop.append(p)
            p, q = q, after.pop((p, q))
        loops += [loop] if loop else []
    return loops
