"""Paths: any number of closed outlines, filled by a rule as on a canvas."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any, Self

import numpy as np

from collide.shapes import checks, svg
from collide.shapes.outline import Outline
from collide.shapes.shape import Shape, literal
from collide.shapes.svg_paths import flatten
from collide.techniques.areas import centroid, signed_area
from collide.techniques.boxes import Sides, bounding_box
from collide.techniques.vectors import Points, Vector
from collide.techniques.winding import ring_edges

WANTED = "a list of rings, each a list of (x, y) vertices"


class Path2D(Shape):
    """A region that may have holes and may cross itself. Its outline is part of it.

    >>> from collide import Point, overlaps
    >>> outer, inner = [(0, 0), (9, 0), (9, 9), (0, 9)], [(3, 3), (6, 3), (6, 6), (3, 6)]
    >>> overlaps(Path2D([outer, inner]), Point(4, 4))
    True
    >>> overlaps(Path2D([outer, inner], rule="evenodd"), Point(4, 4))
    False
    """

    batch = ()
    is_convex = False
    rings: tuple[Points, ...]
    rule: str

    def __init__(self, rings: Iterable[Points], rule: str = "nonzero") -> None:
        if isinstance(rings, str) or not isinstance(rings, Iterable):
            raise TypeError(f"rings must be {WANTED}; for an SVG string use Path2D.from_svg")
        if not isinstance(rule, str) or rule not in ("nonzero", "evenodd"):
            raise ValueError(f'rule is {rule!r}; give "nonzero" or "evenodd"')
        loops = [checks.numbers(f"rings[{i}]", r, (None, 2), WANTED) for i, r in enumerate(rings)]
        for i, ring in enumerate(loops):
            if ring.ndim != 2 or not len(ring):
                raise ValueError(f"rings[{i}] has shape {ring.shape}; give {WANTED}")
        vars(self).update(rings=tuple(loops), rule=rule)

    @classmethod
    def from_svg(cls, d: str, rule: str = "nonzero", tolerance: float | None = None) -> Self:
        """The path that a canvas's `new Path2D(d)` fills.

        Curves become straight edges that stray from them by at most `tolerance`, which is by
        default a ten-thousandth of the path's size.

        >>> Path2D.from_svg("M 0 0 H 4 V 3 Z")
        Path2D([[(0, 0), (4, 0), (4, 3)]])
        """
        return cls(flatten(d, tolerance), rule)

    @cached_property
    def corners(self) -> Points:
        corners = np.concatenate([np.empty((0, 2)), *self.rings])
        corners.flags.writeable = False
        return corners

    @cached_property
    def outline(self) -> Outline:
        starts, ends = ring_edges(self.rings)
        firsts = np.cumsum([0, *map(len, self.rings)])[:-1].tolist()
        return Outline(starts[:, None], ends[:, None], rule=self.rule, rings=firsts)

    @property
    def is_empty(self) -> bool:
        return not self.rings

    @cached_property
    def sides(self) -> Sides:
        return Sides(*map(float, bounding_box(self.corners if self.rings else [(0, 0)])))

    @cached_property
    def centroid(self) -> Vector:
        """The centre of area. Where rings cross, each is weighed as a whole."""
        areas = np.array([abs(signed_area(ring / self._size)) for ring in self.rings])
        weights = areas * self._ring_signs()
        if not weights.sum() > 1e-9:
            return np.reshape(self.sides, (2, 2)).mean(axis=0)
        return weights @ np.array([centroid(ring) for ring in self.rings]) / weights.sum()

    @property
    def _size(self) -> float:
        return max(self.sides.right - self.sides.left, self.sides.top - self.sides.bottom) or 1

    def _ring_signs(self) -> np.ndarray:
        """1 for a ring that has the region on its inner side, -1 for a hole's, 0 for neither."""
        probes = []
        for ring in self.rings:
            edges = np.roll(ring, -1, axis=0) - ring
            longest = abs(edges).sum(axis=1).argmax()
            (dx, dy), middle = edges[longest], ring[longest] + edges[longest] / 2
            inwards = np.array([-dy, dx]) * 1e-7 * np.sign(signed_area(ring / self._size))
            probes += [middle + inwards, middle - inwards]
        inside = self.outline.contains(np.reshape(probes, (-1, 2)), np.zeros(len(probes), int))
        return 1 * inside[::2] - inside[1::2]

    @property
    def _values(self) -> list[Any]:
        return [self.corners, self.outline.rings, self.rule == "evenodd"]

    def _shifted(self, by: Vector) -> Self:
        return self._with_corners(self.corners + checks.one_only("Path2D", by, 1))

    def _with_corners(self, corners: Points) -> Self:
        corners = checks.one_only("Path2D", corners, 2)
        return type(self)(np.split(corners, self.outline.rings)[1:], self.rule)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.rings, self.rule)

    def __repr__(self) -> str:
        rings = ", ".join(map(literal, self.rings[:20])) + ", ..." * (len(self.rings) > 20)
        return f"Path2D([{rings}]{', rule=' + repr(self.rule) if self.rule != 'nonzero' else ''})"

    def _repr_svg_(self) -> str:
        return svg.picture([self.rings], self.sides, "Path2D", rule=self.rule)
