"""The edges that rays can hit, and which of them lie near a stretch of each ray."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np

from collide.queries.beams import on_line
from collide.queries.rows import Index, chunks
from collide.shapes.basic import Segment
from collide.shapes.cells import MARGIN, cells_near, spans
from collide.shapes.shape import Shape
from collide.techniques import tree
from collide.techniques.boxes import Sides, bounding_box, boxes_overlap
from collide.techniques.exact import TINY
from collide.techniques.vectors import Flag, Points, scaled, vector, xy

Group = tuple[Shape, Index]
GROW = [-1, -1, 1, 1]  # the way in which each side of a box moves outwards


class Beams(NamedTuple):
    """The stretch of each ray from `near` to `far`, give or take `slack`."""

    origin: Points
    heading: Points
    near: np.ndarray
    far: np.ndarray
    slack: np.ndarray

    @property
    def ends(self) -> list[Points]:
        return [self.origin + scaled(self.heading, way) for way in (self.near, self.far)]


class Walls:
    """The edges of some shapes. A tree suits any scene; a grid is quicker for an even one."""

    def __init__(self, groups: list[Group]) -> None:
        columns = []
        for shape, places in groups:
            outline = shape.outline
            edges = 1 if isinstance(shape, Segment) else outline.edges
            both = (points[:edges].reshape(-1, 2) for points in (outline.starts, outline.ends))
            columns.append([*both, np.tile(outline.radius, edges), np.tile(places, edges)])
        starts, ends, self.radius, self.owner = map(np.concatenate, zip(*columns))
        self.starts, self.ends = vector(*xy(starts)), vector(*xy(ends))
        self.boxes = np.array(bounding_box([starts, ends])) + np.outer(GROW, self.radius)
        self.low, high = self.boxes[:2].min(axis=1), self.boxes[2:].max(axis=1)
        self.box, self.size = Sides(*self.low, *high), high - self.low
        # About how far a ray gets between walls, if they are spread evenly.
        total = (self.boxes[2:] - self.boxes[:2]).sum() + 1e-6 * self.size.sum() + TINY
        self.free_path = max(2 * self.size[0] / total * self.size[1], self.size.sum() / 1e4)
        self.cell = max(np.sqrt(self.size / len(starts) ** 0.5).prod(), self.size.max() / 1e3, TINY)

    def near(self, beams: Beams, crowd: bool) -> Iterator[tuple[Index, Index]]:
        """Pairs of a beam and an edge, among them every pair that meets."""
        fine = crowd and beams.slack.max() < MARGIN * self.cell / 8
        return self._by_grid(beams) if fine and self._grid else self._by_tree(beams)

    @cached_property
    def _tree(self) -> tuple[Index, tree.Tree]:
        order = tree.nearby_order(self.boxes)
        return order, tree.build(self.boxes[:, order])

    def _by_tree(self, beams: Beams) -> Iterator[tuple[Index, Index]]:
        lines = np.array([*xy(beams.origin), *xy(beams.heading), beams.slack])

        def keep(stretch: Sides, box: Sides, beam: Index) -> Flag:
            return boxes_overlap(stretch, box) & on_line(box, *lines.take(beam, axis=1))

        (order, levels), each = self._tree, np.arange(len(beams.near))
        boxes = np.array(bounding_box(beams.ends)) + np.outer(GROW, beams.slack)
        for beam, leaf, _ in tree.descend([boxes], levels, (each, 0 * each, each), keep):
            yield beam, order[leaf]

    def _cells(self, starts: Points, ends: Points) -> tuple[np.ndarray, ...]:
        width = int(self.size[0] / self.cell) + 3
        return cells_near(*((p - self.low) / self.cell + 1 for p in (starts, ends)), width=width)

    @cached_property
    def _grid(self) -> tuple[Index, Index, np.ndarray] | None:
        """Where each cell's entries begin, their edges, and those edges' ends. None if no use."""
        if self.radius.any() or (self.boxes[2:] - self.boxes[:2]).mean() > 25 * self.cell:
            return None
        edge, first, last = self._cells(self.starts, self.ends)
        owner, cell = spans(first, last - first + 1)
        counts = np.bincount(cell, minlength=((self.size / self.cell).astype(int) + 3).prod())
        if counts @ counts > 200 * len(cell):  # crowded into a few cells
            return None
        edges = edge[owner[cell.argsort()]]
        ends = np.array([*xy(self.starts), *xy(self.ends)]).take(edges, axis=1)
        return np.append(0, counts.cumsum()), edges, ends

    def _by_grid(self, beams: Beams) -> Iterator[tuple[Index, Index]]:
        assert self._grid
        begins, edges, ends = self._grid
        rays = np.array([*xy(beams.origin), *xy(beams.heading), *beams[2:]])
        reach, (starts, stops) = int((beams.far - beams.near).max() / self.cell), beams.ends
        for part in chunks(len(starts), (reach + 2) * (2 + len(edges) // len(begins))):
            beam, first, last = self._cells(starts[part], stops[part])
            owner, entry = spans(begins[first], begins[last + 1] - begins[first])
            beam = beam[owner] + part.start
            x, y, dx, dy, near, far, slack = rays.take(beam, axis=1)
            x0, y0, x1, y1 = ends.take(entry, axis=1)
            x0, y0, x1, y1 = x0 - x, y0 - y, x1 - x, y1 - y
            off0, off1 = dx * y0 - dy * x0, dx * y1 - dy * x1
            ahead0, ahead1 = dx * x0 + dy * y0, dx * x1 + dy * y1
            # Keep an edge unless its ends are clearly to one side, or it crosses clearly elsewhere.
            spread = np.maximum(abs(off0) + abs(off1), slack)
            ahead = ahead0 + abs(off0) / spread * (ahead1 - ahead0)
            doubt = slack + 2 * slack / spread * abs(ahead1 - ahead0)
            across = (np.minimum(off0, off1) <= slack) & (np.maximum(off0, off1) >= -slack)
            kept = np.flatnonzero(across & (ahead >= near - doubt) & (ahead <= far + doubt))
            yield beam[kept], edges[entry[kept]]
