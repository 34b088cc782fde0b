"""Segment against segment: whether they meet, and where."""

from collide.techniques.arithmetic import divided, least, most
from collide.techniques.boxes import bounding_box, boxes_overlap
from collide.techniques.circles import clamp
from collide.techniques.exact import orientation
from collide.techniques.types import Array, Flag, Vector
from collide.techniques.vectors import cross, direction_of, dot, from_to, vector, xy


def segments_meet(p: Vector, q: Vector, r: Vector, s: Vector) -> Flag:
    """Do the segments pq and rs share a point? Each must reach across the other's line. Exact."""
    rs_reaches = orientation(p, q, r) * orientation(p, q, s) <= 0
    pq_reaches = orientation(r, s, p) * orientation(r, s, q) <= 0
    # Segments on one line pass both tests however far apart they are. Their boxes tell.
    return rs_reaches & pq_reaches & boxes_overlap(bounding_box([p, q]), bounding_box([r, s]))


def meeting_point(p: Vector, q: Vector, r: Vector, s: Vector) -> Array:
    """A point on both pq and rs, which are known to meet."""
    (x, y), heading, other = xy(p), direction_of(from_to(p, q)), direction_of(from_to(r, s))
    before, after = cross(other, from_to(r, p)), cross(other, from_to(r, q))
    span = dot(from_to(p, q), heading)
    along = span * clamp(divided(before, before - after), 0, 1)
    # Parallel segments have no one crossing, so stay within the shadow of rs on pq.
    one, two = dot(from_to(p, r), heading), dot(from_to(p, s), heading)
    along = clamp(clamp(along, least(one, two), most(one, two)), 0, span)
    return vector(x + along * heading[0], y + along * heading[1])
