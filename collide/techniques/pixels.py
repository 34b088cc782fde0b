"""Pixel masks. A mask is an array of booleans, `[row, column]`, and y counts rows downwards.

An `offset` is (dx, dy): how many whole pixels right of and below mask `a` mask `b` begins.
"""

import numpy as np

from collide.techniques.types import Array

Offset = tuple[int, int]


def solid(alpha: Array, threshold: float = 0) -> Array:
    """The mask of an image: the pixels whose alpha, from 0 to 255, is above the threshold."""
    return alpha > threshold


def window(size_a: int, size_b: int, offset: int) -> tuple[slice, slice]:
    """Along one direction, the stretch that two images share, as each of them counts it."""
    low, high = max(0, offset), min(size_a, offset + size_b)
    if low >= high:
        return slice(0, 0), slice(0, 0)
    return slice(low, high), slice(low - offset, high - offset)


def shared_pixels(a: Array, b: Array, offset: Offset) -> Array:
    """The pixels that are solid in both masks, within the window where their boxes overlap.

    >>> shared_pixels(np.array([[True, True, False]]), np.array([[True, True]]), (1, 0))
    array([[ True, False]])
    """
    columns_a, columns_b = window(a.shape[1], b.shape[1], offset[0])
    rows_a, rows_b = window(a.shape[0], b.shape[0], offset[1])
    return a[rows_a, columns_a] & b[rows_b, columns_b]


def destination_in(alpha_a: Array, alpha_b: Array, offset: Offset) -> Array:
    """The alpha that a canvas leaves in the window when `b` is drawn on `a` in this mode."""
    columns_a, columns_b = window(alpha_a.shape[1], alpha_b.shape[1], offset[0])
    rows_a, rows_b = window(alpha_a.shape[0], alpha_b.shape[0], offset[1])
    product = alpha_a[rows_a, columns_a].astype(int) * alpha_b[rows_b, columns_b]
    return np.rint(product / 255).astype(np.uint8)


def bit_rows(pixels: Array, shift: int = 0) -> Array:
    """Each row packed eight pixels to a byte, after being moved right by `shift` pixels."""
    return np.packbits(np.pad(pixels, [(0, 0), (shift, 0)]), axis=1)
