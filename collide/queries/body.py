"""One moving shape, and the solids near it, in the form that the sliding techniques take."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

import numpy as np

from collide.queries.overlaps import overlaps
from collide.queries.scene import Scene, Shapes, as_scene, check_shape
from collide.shapes import checks
from collide.shapes.basic import Point, Segment
from collide.shapes.shape import CONVEX, OUTLINE, PIXELS, Polygon, Shape
from collide.techniques.boxes import Sides
from collide.techniques.growing import Grown, Hit, cast, depth, grow
from collide.techniques.sliding import slide_along, ways_out
from collide.techniques.types import Array, Pair
from collide.techniques.vectors import dot, plain, round_the_ring


def solid_scene(name: str, given: Shapes) -> Scene:
    scene = as_scene(name, given)
    if PIXELS in scene.kinds:
        raise TypeError(f"nothing can slide along the Mask in {name}; give mask.to_path()")
    return scene


def one_motion(name: str, given: object) -> Pair:
    if type((motion := checks.pair(name, given))[0]) is not float:
        raise TypeError(f"{name} must be one (dx, dy); loop over a batch")
    return motion


class Body:
    """A shape as convex pieces round a position, which is its first corner."""

    def __init__(self, shape: Shape, motion: Pair, scenes: Sequence[Scene]) -> None:
        check_shape("shape", shape)
        if shape.batch:
            raise TypeError("only one shape can slide at a time; loop over a batch")
        if shape.kind != CONVEX and not isinstance(shape, Polygon):
            raise TypeError(f"a {type(shape).__name__} cannot slide; move its .hull")
        self.shape, self.motion, self.start = shape, motion, plain(shape.corners[0])
        self.at_origin = shape._shifted(-shape.corners[0])
        pieces = self.at_origin.pieces if isinstance(self.at_origin, Polygon) else [self.at_origin]
        self.sides = left, bottom, right, top = self.at_origin.sides
        size, self.half_width = max(right - left, top - bottom), min(right - left, top - bottom) / 2

        # A hair is well over any rounding error. Scenery that is vastly far off does not count.
        own = max(map(abs, self.start)) + size
        furthest = max([own, *(scene.magnitude for scene in scenes)])
        furthest = min(furthest, own + math.hypot(*motion) + 1e7 * size) if size else furthest
        self.hair = 32 * math.ulp(furthest) + 1e-11 * size
        self.stride = max(2 * size or furthest / 64, 1e3 * self.hair)
        self.pieces = [self._padded(*piece.convex[:2]) for piece in pieces]
        self.pieces += [(plug, 0.0) for plug in _plugs([p.convex.corners for p in pieces])]

    def _padded(self, corners: list[Pair], radius: float) -> tuple[tuple[Pair, ...], float]:
        """Shrinking by a hair would leave nothing of a body with no width."""
        (x, y), pad = corners[0], 4 * self.hair
        far_x, far_y = max(corners, key=lambda corner: math.dist(corner, (x, y)))
        span = math.hypot(far_x - x, far_y - y) or 1.0
        along_x, along_y = (far_x - x) / span, (far_y - y) / span
        width = max(abs(along_x * (cy - y) - along_y * (cx - x)) for cx, cy in corners)
        if max(width, radius) <= 2 * pad:
            corners = [(x + i, y + j) for x, y in corners for i in (-pad, pad) for j in (-pad, pad)]
        return tuple(corners), radius

    def near(self, scenes: Sequence[Scene], p: Pair, q: Pair) -> list[Grown]:
        """The solids that the body could touch from any position in the box with these corners."""
        (left, right), (bottom, top) = sorted((p[0], q[0])), sorted((p[1], q[1]))
        own, pad = self.sides, 8 * self.hair
        low = left + own.left - pad, bottom + own.bottom - pad
        box = Sides(*low, right + own.right + pad, top + own.top + pad)
        parts = [part for s in scenes for i in s.tree.near(box) for part in s[i].parts_near(box)]
        return [grow(tuple(p.corners), c, p.radius + r) for p in parts for c, r in self.pieces]

    def first_hit(
        self,
        scenes: Sequence[Scene],
        position: Pair,
        motion: Pair,
        counts: Callable[[Pair], bool] = bool,
    ) -> Hit | None:
        """The first hit whose normal `counts`. A long motion is searched a stretch at a time."""
        (x, y), (dx, dy), speed = position, motion, _length(motion)
        done, stretch = 0.0, self.stride
        while done < speed:
            begin, done = done / speed, min(done + stretch, speed)
            end = done / speed
            solids = self.near(scenes, *((x + t * dx, y + t * dy) for t in (begin, end)))
            first = None
            for solid in solids:
                hit = cast(position, motion, solid, self.hair, solids, first)
                first = hit if hit and hit.time <= end and counts(hit.normal) else first
            if first:
                return first
            stretch *= 2 if len(solids) < 16 else 1
        return None

    def freed(self, scenes: Sequence[Scene], position: Pair) -> Pair:
        """The nearest position that is in no solid, and if possible not through a wall."""
        if not (sunk := self._depth(scenes, position)):
            return position
        (x, y), reach, middle = position, min(2 * sunk, self.stride), self._middle(position)
        buried = _touches(Point(*middle), scenes)  # then every way out is through something

        def cost(move: Pair) -> float:  # from dead on a thin wall, leave by the side it came from
            return _length(move) + self.hair * (dot(move, self.motion) > 0)

        while True:
            through = None
            solids = self.near(scenes, (x - reach, y - reach), (x + reach, y + reach))
            for dx, dy in sorted(ways_out(position, solids), key=cost):
                if _length((dx, dy)) <= reach and not self._depth(scenes, end := (x + dx, y + dy)):
                    if buried or not _touches(Segment(middle, self._middle(end)), scenes):
                        # Settle back, into any hollow that is nearer.
                        return slide_along(partial(self.first_hit, scenes), end, (-dx, -dy))[0]
                    through = through or end
            if through and reach >= 2 * self.stride:
                return through
            reach *= 2

    def _depth(self, scenes: Sequence[Scene], position: Pair) -> float:
        """How far the body has sunk into any one solid: 0 when it is free."""
        depths = [depth(position, s) for s in self.near(scenes, position, position)]
        if max(depths, default=0) > self.hair / 2:
            return max(depths)
        outlines = [scene for scene in scenes if OUTLINE in scene.kinds]  # known by their edges
        return math.inf if outlines and _touches(Point(*self._middle(position)), outlines) else 0.0

    def _middle(self, position: Pair) -> Pair:
        xs, ys = zip(*self.pieces[0][0])
        return position[0] + sum(xs) / len(xs), position[1] + sum(ys) / len(ys)

    def placed(self, end: Pair, met: Iterable[Pair]) -> tuple[Shape, Array, list[Array]]:
        """The shape at its new position, its move with no needless rounding, and the normals."""
        axes = zip(self.start, end, self.motion)
        moved = [d if new == old + d else new - old for old, new, d in axes]
        shape = self.shape if end == self.start else self.at_origin.moved(*end)
        return shape, np.array(moved) + 0.0, [np.array(n) + 0.0 for n in dict.fromkeys(met)]


def _plugs(pieces: list[list[Pair]]) -> Iterator[tuple[Pair, ...]]:
    """Shrinking by a hair also opens a crack between two pieces. A diamond across it seals it."""
    middles = {edge: np.mean(ring, axis=0) for ring in pieces for edge in round_the_ring(ring)}
    for (p, q), middle in middles.items():
        if p < q and (q, p) in middles and len(pieces) > 1:
            ends = np.array([middle, middles[q, p]]) / 8 + np.add(p, q) * (7 / 16)
            yield p, q, *map(plain, ends)


def _touches(shape: Shape, scenes: Sequence[Scene]) -> bool:
    return any(overlaps(shape, scene) for scene in scenes)


def _length(v: Pair) -> float:
    return math.hypot(*v)
