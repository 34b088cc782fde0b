"""Masks against masks, and against shapes, to which each solid pixel is a closed square."""

from collections.abc import Iterator

import numpy as np

from collide.shapes.basic import Segment
from collide.shapes.mask import Mask, bands
from collide.techniques.pixels import window
from collide.techniques.vectors import Points, vector, xy


def masks_overlap(a: Mask, b: Mask) -> bool:
    """`shared_pixels(...).any()`, eight pixels at a time."""
    whole_bytes, shift = divmod(b.x - a.x, 8)
    one, other = a.bit_rows(0), b.bit_rows(shift)
    rows_a, rows_b = window(len(one), len(other), b.y - a.y)
    columns_a, columns_b = window(one.shape[1], other.shape[1], whole_bytes)
    return bool(np.count_nonzero(one[rows_a, columns_a] & other[rows_b, columns_b]))


def holds(mask: Mask, points: Points) -> np.ndarray:
    """A point on the line between pixels belongs to those on both sides."""
    xs, ys = ((np.floor(value), np.ceil(value) - 1) for value in xy(points))
    return np.any([mask.solid_at(x, y) for x in xs for y in ys], axis=0)


def borders(mask: Mask) -> Iterator[Segment]:
    """The lines between solid and clear pixels, a band of rows at a time."""
    parts = bands(mask.pixels)
    if len(parts) > 1:
        yield from filter(None, (_border(mask, rows) for rows in parts))
    elif parts:
        if "_border" not in vars(mask):
            vars(mask)["_border"] = _border(mask, parts[0])
        yield from filter(None, [vars(mask)["_border"]])


def _border(mask: Mask, rows: slice) -> Segment:
    band = mask.pixels[rows]
    above = mask.pixels[rows.start - 1 : rows.start] if rows.start else False
    below = {"append": False} if rows.stop >= len(mask.pixels) else {}
    y, left, right = _runs(np.diff(band, axis=0, prepend=above, **below))
    x, top, bottom = _runs(np.diff(band, axis=1, prepend=False, append=False).T)
    corner = np.array([mask.x, mask.y + rows.start], float)
    starts = np.concatenate([vector(left, y), vector(x, top)]) + corner
    return Segment(starts, np.concatenate([vector(right, y), vector(x, bottom)]) + corner)


def _runs(flags: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The row, start and end of each unbroken run of True."""
    row, place = np.nonzero(np.diff(flags, axis=1, prepend=False, append=False))
    return row[::2], place[::2], place[1::2]
