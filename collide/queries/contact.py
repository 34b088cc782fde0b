"""How deep do two shapes overlap, which way is out, and where do they meet?"""

import numpy as np

from collide.queries.depths import depths
from collide.queries.overlaps import overlaps
from collide.queries.results import Contact, blanks
from collide.queries.rows import pair_batch, pair_rows, refuse
from collide.shapes.mask import Mask
from collide.shapes.path import Path2D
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
    refuse("contact", a, b, Path2D | Mask, "use overlaps for a yes or no, or push out of its .hull")
    hit = np.atleast_1d(overlaps(a, b))
    depth, normal, point = blanks(len(hit))
    if hit.any():
        i, j = pair_rows(a, b, batch)
        depth[hit], normal[hit], point[hit] = depths(a, i[hit], b, j[hit])
    return Contact.of(batch, hit, depth, normal, depth[:, None] * normal, point)
