"""Segment against segment: whether they meet, and where."""

import numpy as np

from collide.techniques.boxes import bounding_box, boxes_overlap
from collide.techniques.circles import clamp
from collide.techniques.exact import orientation
from collide.techniques.vectors import Flag, Vector, cross, dot, length, scaled, unit


def segments_meet(p: Vector, q: Vector, r: Vector, s: Vector) -> Flag:
    """Do the segments pq and rs share a point? Each must reach across the other's line. Exact."""
    rs_reaches = orientation(p, q, r) * orientation(p, q, s) <= 0
    pq_reaches = orientation(r, s, p) * orientation(r, s, q) <= 0
    # Segments on one line pass both tests however far apart they are. Their boxes tell.
    return rs_reaches & pq_reaches & boxes_overlap(bounding_box([p, q]), bounding_box([r, s]))


def meeting_point(p: Vector, q: Vector, r: Vector, s: Vector) -> Vector:
    """A point on both pq and rs, which are known to meet."""
    edge, other = np.subtract(q, p), unit(np.subtract(s, r))
    before, after = cross(other, np.subtract(p, r)), cross(other, np.subtract(q, r))
    share = clamp(before / np.where(before == after, np.inf, before - after), 0, 1)
    # Parallel segments have no one crossing, so stay within the shadow of rs on pq.
    ends = [dot(np.subtract(end, p), unit(edge)) for end in (r, s)]
    along = clamp(share * length(edge), np.minimum(*ends), np.maximum(*ends))
    return p + scaled(unit(edge), clamp(along, 0, length(edge)))
