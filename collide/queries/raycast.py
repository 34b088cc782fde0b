"""What does a ray hit first?"""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import Any

import numpy as np

from collide.queries import masks
from collide.queries.beams import to_edges
from collide.queries.overlaps import rows_overlap
from collide.queries.results import RayHit, blanks
from collide.queries.rows import Index, at
from collide.queries.scenes import grouped, near_pairs
from collide.queries.walls import Beams, Group, Walls
from collide.shapes import checks
from collide.shapes.basic import Point, Segment
from collide.shapes.mask import Mask
from collide.shapes.shape import Shape
from collide.techniques.exact import ROUNDING, TINY
from collide.techniques.rays import slab
from collide.techniques.vectors import Flag, Points, Vector, dot, scaled, side_by_side, unit, xy

AT_ONCE = 20_000  # rays; any more would fall out of the processor's cache


def raycast(origin: Vector, direction: Vector, target: Shape | Iterable[Shape]) -> RayHit:
    """The nearest hit of one ray, or of each of n, on a shape, a batch or a list of shapes.

    >>> from collide import Box, Circle
    >>> hit = raycast((0, 0), (2, 0), [Circle((9, 0), 1), Box(3, -1, 2, 2)])
    >>> hit.index, hit.distance, hit.normal
    (1, 3.0, array([-1.,  0.]))
    """
    origin, direction = checks.point("origin", origin), checks.point("direction", direction)
    batch = checks.batch_shape(origin=origin.shape[:-1], direction=direction.shape[:-1])
    if np.count_nonzero(np.logical_and(*xy(direction == 0))):
        raise ValueError("direction is (0, 0), which points nowhere; give a vector with a length")
    count, groups = batch[0] if batch else 1, grouped("target", target)
    lines = [np.broadcast_to(v, (count, 2)) if batch else v[None] for v in (origin, direction)]
    parts = (slice(start, start + AT_ONCE) for start in range(0, max(count, 1), AT_ONCE))
    helpings = [Rays(lines[0][part], lines[1][part]) for part in parts]
    groups = [(shape, places) for shape, places in groups if len(places) and not shape.is_empty]
    for rays, (shape, places) in product(helpings, groups):
        rays.start_inside(shape, places)
    for walls in _walls(target, groups):
        for rays in helpings:
            rays.cast(walls)
    return RayHit.of(batch, *map(np.concatenate, zip(*(rays.nearest() for rays in helpings))))


def _walls(target: Any, groups: list[Group]) -> Iterator[Walls]:
    plain = [group for group in groups if not isinstance(group[0], Mask)]
    if plain:
        kept = vars(target) if isinstance(target, Shape) else {}
        if "_walls" not in kept:
            kept["_walls"] = Walls(plain)
        yield kept["_walls"]
    for shape, places in groups:
        for border in masks.borders(shape) if isinstance(shape, Mask) else []:
            yield Walls([(border, places.repeat(len(border)))])


class Rays:
    """Rays, and the hits that could still turn out to be the nearest for each."""

    def __init__(self, origin: Points, direction: Points) -> None:
        self.origin, self.direction = side_by_side(origin), side_by_side(direction)
        self.heading = unit(self.direction)
        self.best = np.full(len(origin), np.inf)
        self.hits = [(np.empty(0, int), np.empty(0), np.empty((0, 2)), np.empty(0, int))]

    def record(self, ray: Index, distance: np.ndarray, normal: Points, owner: Index) -> None:
        np.minimum.at(self.best, ray, distance)
        good = np.flatnonzero(self._tied(ray, distance))
        self.hits.append((ray[good], distance[good], at(normal, good), owner[good]))

    def _tied(self, ray: Index, distance: np.ndarray) -> Flag:
        return (distance <= self.best[ray] * (1 + ROUNDING)) & (distance < np.inf)

    def start_inside(self, shape: Shape, places: Index) -> None:
        if not isinstance(shape, Point | Segment):
            for ray, row in near_pairs(np.array(xy(self.origin) * 2), shape):
                inside = rows_overlap(Point._trusted(*self.origin.T), ray, shape, row)
                ray = ray[inside]
                self.record(ray, np.zeros(len(ray)), -self.heading[ray], places[row[inside]])

    def cast(self, walls: Walls) -> None:
        """Look a little way along each ray, then further along those that have hit nothing."""
        (x, y), (dx, dy) = xy(self.origin), xy(self.heading)
        slack = 8 * ROUNDING * (np.maximum(abs(x), abs(y)) + walls.magnitude) + TINY
        if walls.few_for(len(x)):
            beams = Beams(self.origin, self.heading, np.zeros(len(x)), self.best, slack)
            return self._look(walls, beams, np.arange(len(x)))
        across = slab(x, dx, walls.box.left - slack, walls.box.right + slack)
        up = slab(y, dy, walls.box.bottom - slack, walls.box.top + slack)
        near = np.maximum(np.maximum(across.low, up.low), 0)
        leave, stride = np.minimum(across.high, up.high), walls.free_path
        todo = np.flatnonzero(near <= np.minimum(leave, self.best))
        while len(todo):
            stop = np.minimum(leave[todo], self.best[todo])
            far = stop if walls.few_for(len(todo)) else near[todo] + (stride + slack[todo])
            far, lines = np.minimum(far, stop), (at(self.origin, todo), at(self.heading, todo))
            self._look(walls, Beams(*lines, near[todo], far, slack[todo]), todo)
            near[todo], stride = far, stride * (2 if len(todo) > 500 else 8)
            todo = todo[(far < stop) & (far < self.best[todo])]

    def _look(self, walls: Walls, beams: Beams, rays: Index) -> None:
        for beam, wall in walls.near(beams, crowd=len(self.best) >= 500):
            ray = rays[beam]
            edge = at(walls.starts, wall), at(walls.ends, wall), walls.radius[wall]
            found = to_edges(at(self.origin, ray), at(self.direction, ray), *edge)
            self.record(ray, *found, walls.owner[wall])

    def nearest(self) -> tuple[np.ndarray, ...]:
        """Ties go to the earliest shape in the list, then to the edge hit most squarely."""
        ray, distance, normal, owner = map(np.concatenate, zip(*self.hits))
        tied = np.flatnonzero(self._tied(ray, distance))
        ray, normal, owner = ray[tied], at(normal, tied), owner[tied]
        (_, normals, _), index = blanks(len(self.best)), np.full(len(self.best), -1)
        normals[ray], index[ray] = normal, owner
        if len(disputed := np.flatnonzero(np.bincount(ray)[ray] > 1)):
            ray, normal, owner = ray[disputed], normal[disputed], owner[disputed]
            squareness = dot(normal, self.heading[ray]).round(12)
            order = np.lexsort([*xy(normal), squareness, owner])[::-1]  # the winner comes last
            normals[ray[order]], index[ray[order]] = normal[order], owner[order]
        hit, distance = index >= 0, np.where(index >= 0, self.best, np.nan)
        np.copyto(normals, -self.heading, where=(distance == 0)[:, None])
        return hit, distance, self.origin + scaled(self.heading, distance), normals, index
