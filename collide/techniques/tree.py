"""A bounding-volume tree: boxes round pairs of boxes, round pairs of those, and so on.

If two boxes in the tree miss each other, so does everything inside them.
"""

from collections.abc import Callable, Iterator

import numpy as np

from collide.techniques.boxes import Sides, boxes_overlap
from collide.techniques.vectors import Flag

# Levels of (4, n) sides, from the leaves up. Box i holds boxes 2i and 2i + 1 of the level below.
Tree = list[np.ndarray]
Found = tuple[np.ndarray, np.ndarray, np.ndarray]  # box numbers in two trees, and a tag for each
Keep = Callable[[Sides, Sides, np.ndarray], Flag]

NOTHING = np.array([[np.inf], [np.inf], [-np.inf], [-np.inf]])  # a box that overlaps no other
AT_ONCE = 8192  # pairs
BRANCH = 17  # levels; a branch this tall fits in the processor's cache


def height_for(count: int) -> int:
    """How many times `count` boxes must be paired up to leave one."""
    return max(count - 1, 0).bit_length()


def build(leaves: np.ndarray) -> Tree:
    """A tree over (4, k) sides in the order given, or n trees side by side from (4, n, k)."""
    leaves = leaves if leaves.ndim == 3 else leaves[:, None]
    height = height_for(leaves.shape[2])
    padded = np.empty((4, leaves.shape[1], 2**height))
    padded[..., : leaves.shape[2]], padded[..., leaves.shape[2] :] = leaves, NOTHING[..., None]
    levels = [padded.reshape(4, -1)]
    for _ in range(height):
        one, other = levels[-1][:, ::2], levels[-1][:, 1::2]
        levels.append(np.vstack([np.minimum(one[:2], other[:2]), np.maximum(one[2:], other[2:])]))
    return levels


def sorted_tree(sides: np.ndarray) -> tuple[np.ndarray, Tree]:
    """Which box is at each leaf, and a tree in which neighbours share a parent."""
    order = nearby_order(sides)
    return order, build(sides.take(order, axis=1))


def touching(a: Sides, b: Sides, _: np.ndarray) -> Flag:
    return boxes_overlap(a, b)


def descend(a: Tree, b: Tree, pairs: Found, keep: Keep = touching) -> Iterator[Found]:
    """From pairs of top boxes, go down to the pairs of leaves whose boxes all pass `keep`."""
    for start in range(0, len(pairs[0]), AT_ONCE):
        i, j, tag = (column[start : start + AT_ONCE] for column in pairs)
        # With few pairs in hand, NumPy is better used going down several levels at a time.
        stride = max(1, height_for(AT_ONCE // 8 // len(i)) // 2)
        down_a, down_b = min(stride, len(a) - 1), min(stride, len(b) - 1)
        below_a, below_b = a[: len(a) - down_a], b[: len(b) - down_b]
        i = (i << down_a) + np.arange(2**down_a)[:, None]
        j = (j << down_b) + np.arange(2**down_b)[:, None]
        boxes_a, boxes_b = below_a[-1].take(i, axis=1), below_b[-1].take(j, axis=1)
        kept = keep(Sides(*boxes_a[:, :, None]), Sides(*boxes_b[:, None]), tag)
        child, pair = np.divmod(np.flatnonzero(kept), len(tag))
        found = i[0][pair] + (child >> down_b), j[0][pair] + (child & (2**down_b - 1)), tag[pair]
        if len(below_a) > 1 or len(below_b) > 1:
            yield from descend(below_a, below_b, found, keep)
        elif len(pair):
            yield found


def within(tree: Tree) -> Iterator[Found]:
    """Pairs of leaves of one tree whose boxes overlap. Finishing a branch at a time is quicker."""
    for start in range(0, tree[0].shape[1], 2**BRANCH):
        levels = enumerate(tree[: BRANCH + 1])
        branch = [level[:, start >> up : (start + 2**BRANCH) >> up].copy() for up, level in levels]
        for i, j, tag in _below_siblings(branch, range(1, len(branch))):
            yield start + i, start + j, tag
    yield from _below_siblings(tree, range(BRANCH + 1, len(tree)))


def _below_siblings(tree: Tree, heights: range) -> Iterator[Found]:
    """Any two leaves part company at some pair of siblings."""
    for height in heights:
        below = tree[:height]
        i = 2 * np.flatnonzero(boxes_overlap(Sides(*below[-1][:, ::2]), Sides(*below[-1][:, 1::2])))
        if height > 1:
            yield from descend(below, below, (i, i + 1, i))
        elif len(i):
            yield i, i + 1, i


def nearby_order(sides: np.ndarray) -> np.ndarray:
    """An order in which neighbours on the plane are mostly neighbours in the list.

    Interleaving the bits of x and y gives a Morton code, and sorting those traces a Z again and
    again, each inside a larger one.
    """
    centers = sides[:2] / 2 + sides[2:] / 2
    if centers.shape[1] < 3:
        return np.arange(centers.shape[1])
    centers = centers - centers.min(axis=1, keepdims=True)
    if not centers.any():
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


def _spread(numbers: np.ndarray) -> np.ndarray:
    """Put a 0 between each bit and the next: 0b111 becomes 0b10101."""
    for shift in 16, 8, 4, 2, 1:
        numbers = (numbers | numbers << shift) & (2**64 - 1) // (2**shift + 1)
    return numbers
