"""Do two shapes share a point?"""

import numpy as np

from collide.queries.convex import convex_overlaps
from collide.queries.rows import pair_batch
from collide.shapes.shape import Shape
from collide.techniques.vectors import Flag


def overlaps(a: Shape, b: Shape) -> Flag:
    """True if the shapes share a point. Touching counts, and the answer is exact.

    >>> from collide import Box, Point
    >>> overlaps(Box(0, 0, 2, 2), Box(2, 0, 2, 2))
    True
    >>> overlaps(Box(0, 0, 2, 2), Point([1, 2, 3], 1))
    array([ True,  True, False])
    """
    batch = pair_batch("overlaps", a, b)
    for name, shape in ("a", a), ("b", b):
        convex = getattr(shape, "is_convex", True)
        if convex is not True and not np.all(convex):
            raise ValueError(f"{name} is not convex; cut it into convex pieces")
    return convex_overlaps(a, b, batch)
