"""Large shapes that are awkward for a tree of boxes. Each outline has `count` vertices."""

import numpy as np


def _polar(radii, angles):
    return np.column_stack([radii * np.cos(angles), radii * np.sin(angles)])


def _round(count):
    return np.linspace(0, 2 * np.pi, count, endpoint=False)


def disc(count):
    return _polar(1, _round(count))


def wavy(count):
    return _polar(0.8 + 0.2 * np.sin(50 * _round(count)), _round(count))


def star(count):
    """Long slanting edges, whose boxes overlap those of a great many others."""
    return _polar(np.tile([1, 0.2], count // 2), _round(count))


def spiral(count):
    angles = np.linspace(0, 40, count // 2)
    return np.vstack([_polar(1 + angles, angles), _polar(3 + angles, angles)[::-1]]) / 43


def comb(count):
    x = np.linspace(-1, 1, count // 2).repeat(2)
    y = np.tile([-0.9, 1, 1, -0.9], count // 4)
    y[[0, -1]] = -1
    return np.column_stack([x, y])


def slanted_comb(count):
    return comb(count) @ np.array([[0.6, 0.4], [-0.4, 0.6]])


OUTLINES = [disc, wavy, star, spiral, comb, slanted_comb]


def checkerboard(side):
    return np.tile(np.eye(2, dtype=bool), (side // 2, side // 2))
