"""Depth, normal and point for convex shapes that are known to overlap."""

from typing import NamedTuple

import numpy as np

from collide.queries.convex import joined
from collide.queries.results import blanks
from collide.queries.rows import Index, Rows, chunks, prepared, zoom_for
from collide.queries.shadows import convex_shadows, shadow_cost
from collide.shapes.basic import Circle
from collide.shapes.shape import Shape
from collide.techniques.boxes import bounding_box
from collide.techniques.circles import closest_in_box, way_to_segment
from collide.techniques.exact import ROUNDING
from collide.techniques.sat import Shadows, corner_axis, grown, pick, way_out
from collide.techniques.vectors import (
    Flag,
    Number,
    Points,
    dot,
    following,
    length,
    scaled,
    vector,
    xy,
)

NEAR = 1e-13  # of the pair's size


class Local(NamedTuple):
    """A shape in a frame where the pair is near the origin and about 1 across."""

    corners: Points
    axes: Points
    radius: Number


def convex_contact(a: Shape, i: Index, b: Shape, j: Index) -> tuple[Number, Points, Points]:
    """Depth, normal and point for these pairs of rows. With no vertex inside, the point is NaN."""
    first, second = prepared(a), prepared(b)
    depth, normal, point = blanks(len(i))
    for part in chunks(len(i), shadow_cost(len(a.corners), len(b.corners))):
        some = first[i[part]], second[j[part]]
        depth[part], normal[part], point[part] = _contact(*some, type(a), type(b))
    return depth, normal, point


def _contact(one: Rows, other: Rows, a_kind: type, b_kind: type) -> tuple[Number, Points, Points]:
    # Far from the origin the shadows would lose digits, and at extreme sizes squares overflow.
    origin = one.corners[0]
    size = one.radius + other.radius
    for s in one.sides, other.sides:
        size = np.maximum(size, np.maximum(s.right - s.left, s.top - s.bottom))
    zoom = zoom_for(size)
    a, b = (Local(scaled(s.corners - origin, zoom), s.axes, s.radius * zoom) for s in (one, other))

    axes = [a.axes, b.axes]
    if Circle in (a_kind, b_kind):
        circle, rest = (a, b) if a_kind is Circle else (b, a)
        axes = [rest.axes, corner_axis(rest.corners, circle.corners[0])[None]]
    shadows = convex_shadows(a.corners, b.corners, joined(*axes))
    if Circle in (a_kind, b_kind):
        shadows = Shadows(shadows.axes, grown(shadows.a, a.radius), grown(shadows.b, b.radius))
    depth, normal = way_out(shadows)

    if a_kind is b_kind is Circle:
        point = _between_circles(a, b, normal)
    elif Circle in (a_kind, b_kind):
        point = _under_circle(circle, rest)
    else:
        point = _deepest_vertex(a, b, normal)
    depth = np.where(depth > ROUNDING, depth, 0)  # so that touching is exactly 0
    return depth / zoom, normal, origin + scaled(point, 1 / zoom)


def _between_circles(a: Local, b: Local, normal: Points) -> Points:
    """The middle of the stretch that they share on the line through their centres."""
    apart = dot(b.corners[0] - a.corners[0], normal)
    start, end = np.maximum(-a.radius, apart - b.radius), np.minimum(a.radius, apart + b.radius)
    return a.corners[0] + scaled(normal, (start + end) / 2)


def _under_circle(circle: Local, polygon: Local) -> Points:
    """The outline's closest point to the centre, or the centre if that point is out of reach."""
    center = circle.corners[0]
    ways = way_to_segment(center, polygon.corners, following(polygon.corners))
    way = pick(ways, dot(ways, ways).argmin(axis=0))
    return center + scaled(way, length(way) <= circle.radius + NEAR)


def _deepest_vertex(a: Local, b: Local, normal: Points) -> Points:
    """The vertex of one polygon that is deepest in the other, or NaN if neither has one there."""
    point: Points = np.nan
    for guest, host, way in (a, b, normal), (b, a, -normal):
        vertex = vector(*xy(pick(guest.corners, dot(guest.corners, way).argmax(axis=0))))
        point = np.where(_holds(host, vertex)[:, None], vertex, point)
    return point


def _holds(polygon: Local, point: Points) -> Flag:
    """Is the point on the same side of every edge, give or take `NEAR`?"""
    real = np.logical_or(*xy(polygon.corners != following(polygon.corners)))
    heights = dot(point - polygon.corners, polygon.axes) * real
    one_side = (heights.max(axis=0) <= NEAR) | (heights.min(axis=0) >= -NEAR)
    stray = closest_in_box(point, bounding_box(polygon.corners)) - point
    return one_side & (dot(stray, stray) <= NEAR * NEAR)
