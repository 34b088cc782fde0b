"""What rays and sweeps share: which boxes lie on a line, and how far it is to an edge."""

import numpy as np

from collide.queries.rows import at, zoom_for
from collide.techniques.boxes import Sides
from collide.techniques.exact import as_fractions
from collide.techniques.rays import ray_circle, ray_segment
from collide.techniques.vectors import (
    Flag,
    Number,
    Points,
    cross,
    dot,
    length,
    perpendicular,
    scaled,
    unit,
    xy,
)


def on_line(box: Sides, x: Number, y: Number, dx: Number, dy: Number, slack: Number) -> Flag:
    """Might the line through (x, y) in the unit direction (dx, dy) pass through the box?"""
    with np.errstate(invalid="ignore"):  # an empty box gives NaN, and so False
        off = dx * (box.bottom + box.top - 2 * y) - dy * (box.left + box.right - 2 * x)
        return (
            abs(off) <= abs(dx) * (box.top - box.bottom) + abs(dy) * (box.right - box.left) + slack
        )


def to_segments(origin: Points, direction: Points, start: Points, end: Points) -> np.ndarray:
    """`ray_segment`, with glancing hits worked out again in fractions."""
    distance = ray_segment(origin, direction, start, end)
    heading = unit(direction)
    rise = abs(cross(heading, end - start))
    redo = np.flatnonzero(
        (rise < 1e-5 * (distance + abs(dot(heading, end - start)))) & (distance < np.inf)
    )
    if len(redo):
        o, d, p, q = as_fractions(origin[redo], direction[redo], start[redo], end[redo])
        slanted = cross(d, q - p) != 0
        o, d, p, q = o[slanted], d[slanted], p[slanted], q[slanted]
        distance[redo[slanted]] = length(
            scaled(d, cross(p - o, q - p) / cross(d, q - p)).astype(float)
        )
    return distance


def to_circles(origin: Points, direction: Points, center: Points, radius: Number) -> np.ndarray:
    """`ray_circle`, with glancing hits worked out again in fractions."""
    heading, to_center = unit(direction), center - origin
    off, far = abs(cross(heading, to_center)), np.add(*xy(abs(to_center)))
    zoom = zoom_for(np.maximum(off, radius) + 1e-100 * far)
    distance = ray_circle((0, 0), direction, scaled(to_center, zoom), radius * zoom) / zoom
    redo = (abs(off - radius) <= 1e-9 * (far + radius)) & (radius > 0)
    if np.count_nonzero(redo):
        o, d, c, r = as_fractions(origin[redo], direction[redo], center[redo], radius[redo])
        spare = 1 - cross(d, c - o) ** 2 / (dot(d, d) * r * r)
        half_chord = radius[redo] * np.sqrt(np.clip(spare, 0, 1).astype(float))
        ahead = dot(heading, to_center)[redo]
        hit = (spare >= 0) & (ahead + half_chord >= 0)
        distance[redo] = np.where(hit, np.maximum(ahead - half_chord, 0), np.inf)
    return distance


def to_edges(
    origin: Points, direction: Points, start: Points, end: Points, radius: np.ndarray
) -> tuple[np.ndarray, Points]:
    """The distance to each edge, thickened by `radius`, and the normal that faces the ray.

    Only the start of an edge is rounded off. Its end is the start of the next one.
    """
    heading, along = unit(direction), unit(end - start)
    speed = cross(along, heading)
    normal = scaled(perpendicular(along), -np.sign(speed))
    head_on = (speed == 0) | np.logical_and(*xy(start == end))
    normal = np.where(head_on[:, None], -heading, normal)
    if not np.count_nonzero(radius):
        return to_segments(origin, direction, start, end), normal

    height = dot(origin - start, normal)
    with np.errstate(all="ignore"):
        to_side = np.maximum(height - radius, 0) / abs(speed)
        place = dot(origin - start, along) + to_side * dot(heading, along)
    on_side = ~head_on & (height > 0) & (place >= 0) & (place <= dot(end - start, along))
    distance = np.where(on_side, to_side, np.inf)
    to_corner = to_circles(origin, direction, start, radius)
    corner = np.flatnonzero((radius > 0) & (to_corner < distance))
    distance[corner] = to_corner[corner]
    normal[corner] = unit(
        at(origin - start, corner) + scaled(at(heading, corner), distance[corner])
    )
    if len(thin := np.flatnonzero(radius == 0)):
        distance[thin] = to_segments(origin[thin], direction[thin], start[thin], end[thin])
    return distance, normal
