"""When, during a move, does one shape first touch another?"""

import numpy as np

from collide.queries.depths import depths
from collide.queries.impacts import first_impacts
from collide.queries.outlines import shared_points
from collide.queries.overlaps import rows_overlap
from collide.queries.results import Impact, blanks
from collide.queries.rows import at, chunks, pair_batch, pair_rows, refuse
from collide.shapes import checks
from collide.shapes.mask import Mask
from collide.shapes.path import Path2D
from collide.shapes.shape import Shape
from collide.techniques.vectors import Vector, unit, xy


def sweep(a: Shape, motion: Vector, b: Shape) -> Impact:
    """Move `a` by `motion` while `b` stands still. The time runs from 0 to 1.

    >>> from collide import Box, Circle
    >>> impact = sweep(Circle((0, 0), 1), (100, 0), Box(26, -5, 0.1, 10))
    >>> impact.time, impact.point, impact.normal
    (0.25, array([26.,  0.]), array([1., 0.]))
    """
    pair_batch("sweep", a, b)
    refuse("sweep", a, b, Mask, "use its outline, mask.to_path()")
    motion = checks.point("motion", motion)
    batch = checks.batch_shape(a=a.batch, motion=motion.shape[:-1], b=b.batch)
    i, j = pair_rows(a, b, batch)
    motion = np.broadcast_to(motion, (len(i), 2))
    time, point, normal = blanks(len(i))

    stuck = rows_overlap(a, i, b, j)
    if np.count_nonzero(stuck):
        time[stuck], both = 0, (a, i[stuck], b, j[stuck])
        if isinstance(a, Path2D) or isinstance(b, Path2D):  # a path has no push to give a normal
            point[stuck], normal[stuck] = shared_points(*both), unit(motion[stuck])
        else:
            _, normal[stuck], point[stuck] = depths(*both)
    going = np.flatnonzero(~stuck & np.logical_or(*xy(motion != 0)))
    for rows in (going[part] for part in chunks(len(going), 20)):
        found = first_impacts(a, i[rows], at(motion, rows), b, j[rows])
        time[rows], point[rows], normal[rows] = found
    hit = time <= 1
    return Impact.of(batch, hit, np.where(hit, time, np.nan), point, normal)
