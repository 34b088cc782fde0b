"""A bounding-volume tree: boxes round pairs of boxes, round pairs of those, and so on.

If two boxes in the tree miss each other, so does everything inside them.
"""

import numpy as np

from collide.techniques.types import Array

# Levels of (4, n) sides, from the leaves up. Box i holds boxes 2i and 2i + 1 of the level below.
Tree = list[Array]

NOTHING = np.array([[np.inf], [np.inf], [-np.inf], [-np.inf]])  # a box that overlaps no other


def height_for(count: int) -> int:
    """How many times `count` boxes must be paired up to leave one."""
    return max(count - 1, 0).bit_length()


def build(leaves: Array) -> Tree:
    """A tree over (4, k) sides in the order given, or n trees side by side from (4, n, k)."""
    leaves = leaves if leaves.ndim == 3 else leaves[:, None]
    height = height_for(leaves.shape[2])
    padded = np.empty((4, leaves.shape[1], 2**height))
    padded[..., : leaves.shape[2]], padded[..., leaves.shape[2] :] = leaves, NOTHING[..., None]
    levels = [padded.reshape(4, -1)]
    for _ in range(height):
        one, other = levels[-1][:, ::2], levels[-1][:, 1::2]
        low, high = np.minimum(one[:2], other[:2]), np.maximum(one[2:], other[2:])
        levels.append(np.concatenate([low, high]))
    return levels


def nearby_order(sides: Array) -> Array:
    """An order in which neighbours on the plane are mostly neighbours in the list.

    Interleaving the bits of x and y gives a Morton code, and sorting those traces a Z again and
    again, each inside a larger one.
    """
    centers = sides[:2] / 2 + sides[2:] / 2
    centers = centers - centers.min(axis=1, keepdims=True, initial=np.inf)
    if centers.shape[1] < 3 or not centers.any():
        return np.arange(centers.shape[1])
    x, y = _spread((centers / centers.max() * (2**31 - 1)).astype(np.int64))
    codes = x | y << 1
    order = codes.argsort()
    # One far outlier can squeeze a whole crowd into one code. Sort each such crowd again.
    edges = np.flatnonzero(np.diff(codes[order], prepend=-1, append=-1))
    for crowd in np.flatnonzero(np.diff(edges) > 32):
        part = order[edges[crowd] : edges[crowd + 1]]
        part[:] = part[nearby_order(sides[:, part])]
    return order


def _spread(numbers: Array) -> Array:
    """Put a 0 between each bit and the next: 0b111 becomes 0b10101."""
    for shift in 16, 8, 4, 2, 1:
        numbers = (numbers | numbers << shift) & (2**64 - 1) // (2**shift + 1)
    return numbers
