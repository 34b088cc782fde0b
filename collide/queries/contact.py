"""How deep do two shapes overlap, which way is out, and where do they meet?"""

import numpy as np

from collide.queries.convex_contact import convex_contact
from collide.queries.overlaps import overlaps
from collide.queries.results import Contact
from collide.queries.rows import pair_batch
from collide.shapes.shape import Shape


def contact(a: Shape, b: Shape) -> Contact:
    """The push that moves `b` out of `a`, and a point in both. True when the shapes overlap.

    >>> from collide import Box
    >>> wall, player = Box(0, 0, 4, 4), Box(3, 1, 2, 2)
    >>> if c := contact(wall, player):
    ...     player = player.moved(*c.push)
    >>> player
    Box(4, 1, 2, 2)
    """
    batch = pair_batch("contact", a, b)
    hit = np.atleast_1d(overlaps(a, b))
    depth = np.full(len(hit), np.nan)
    normal, point = np.full((2, len(hit), 2), np.nan)
    rows = np.flatnonzero(hit)
    if len(rows):
        depth[rows], normal[rows], point[rows] = convex_contact(a, b, rows)
    # Adding 0 turns -0.0 into 0.0, which is kinder to read.
    return Contact.of(batch, hit, depth, normal + 0.0, depth[:, None] * normal + 0.0, point + 0.0)
