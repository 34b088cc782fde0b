"""The even-odd fill rule for matplotlib, which only knows nonzero."""

from collections.abc import Sequence

import numpy as np
from matplotlib.path import Path

from collide.index.grid import spans
from collide.techniques.types import Points
from collide.techniques.vectors import vector
from collide.techniques.winding import ring_edges
from collide.view import ink

STRIPS = 400


def even_odd(rings: Sequence[Points]) -> Path:
    """The region as thin strips, each filled from its first edge to its second, and so on."""
    starts, ends = ring_edges(rings)
    if not len(starts):
        return ink.rings([])
    levels = np.union1d(starts[:, 1], np.linspace(starts[:, 1].min(), starts[:, 1].max(), STRIPS))
    low, high = np.sort(levels.searchsorted([starts[:, 1], ends[:, 1]]), axis=0)
    edge, strip = spans(low, high - low)
    (x0, y0), (x1, y1) = starts[edge].T, ends[edge].T
    y = levels[np.array([strip, strip + 1])]
    x = x0 + (y - y0) / (y1 - y0) * (x1 - x0)
    sides = vector(x, y)[:, np.lexsort([x.sum(axis=0), strip])]
    return ink.region(np.concatenate([sides[:, ::2], sides[::-1, 1::2]]).swapaxes(0, 1))
