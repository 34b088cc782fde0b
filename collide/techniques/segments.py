"""Segment against segment: whether they meet, and where."""

import numpy as np

from collide.techniques.boxes import bounding_box, boxes_overlap
from collide.techniques.circles import clamp
from collide.techniques.exact import orientation, turn
from collide.techniques.vectors import Flag, Vector, dot, scaled


def segments_meet(p: Vector, q: Vector, r: Vector, s: Vector) -> Flag:
    """Do the segments pq and rs share a point? Each must reach across the other's line. Exact."""
    rs_reaches = orientation(p, q, r) * orientation(p, q, s) <= 0
    pq_reaches = orientation(r, s, p) * orientation(r, s, q) <= 0
    # Segments on one line pass both tests however far apart they are. Their boxes tell.
    return rs_reaches & pq_reaches & boxes_overlap(bounding_box([p, q]), bounding_box([r, s]))


def meeting_point(p: Vector, q: Vector, r: Vector, s: Vector) -> Vector:
    """A point on both pq and rs, which are known to meet."""
    edge = np.subtract(q, p)
    before, after = turn(r, s, p), turn(r, s, q)
    along = before / np.where(before == after, 1, before - after)
    # Parallel segments have no one crossing, so stay within the shadow of rs on pq.
    squared = dot(edge, edge)
    ends = [dot(np.subtract(end, p), edge) / (squared + (squared == 0)) for end in (r, s)]
    along = clamp(along, np.minimum(*ends), np.maximum(*ends))
    return p + scaled(edge, clamp(along, 0, 1))
