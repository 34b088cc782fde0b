"""The course's sprites, drawn by code. Only the orb has soft edges.

>>> sprite("ship").shape
(28, 28, 4)
"""

from collections.abc import Callable
from functools import cache

import numpy as np

# Symmetrical sprites are written as their left halves, a letter for each pixel.
SHIP = """
    ............w
    ............w
    ...........lw
    ...........lw
    ...........bw
    ..........blw
    ..........blg
    ..........bgc
    ..........bgc
    .r........bgg
    .w........bgg
    .w.......dblg
    .l.......dblw
    .l......bdblw
    .b.....bldblw
    .b....blldblw
    db...blwldblw
    db..blwlldblr
    dbbblwllbdblr
    dblllllbbdblw
    dblrrbbb.dblw
    dbbbb...ssdbl
    db......ss.db
    d.......yy...
    ........ff...
    ........f....
"""
ALIEN = """
    ..yy.......
    ..yy.......
    ....e......
    .....e.....
    .....enmmmm
    ....enmmnnn
    ...enmnnnnn
    ..ennwwwnnn
    ..enwwwwwnn
    ..enwwkkwnn
    ..enwwkkwnn
    ..ennwwwnnn
    .eennnnnnnn
    en.ennkwkwk
    en..ennkkkk
    en...eennnn
    nn...en..en
    ....en...en
    ....en...en
    ..enn....nn
"""
GEM = """
    ....vppww
    ...vpwpww
    ..vpwwppw
    .vpwwpppp
    vvvvvvvvv
    uvppvpwww
    .uvpvppww
    ..uvpvppw
    ...uvvppw
    ....uvvpp
    .....uvpp
    ......uvp
    .......uv
    ........u
"""
PALETTE = {
    "k": "1d2433",  # the outline
    "w": "f2f8ff",
    **{"l": "8fcbf0", "b": "2b8fd0", "d": "14578c", "g": "12344d", "c": "6ff0ff", "s": "77808f"},
    **{"r": "e4483c", "f": "ff8a1f", "y": "ffd93d"},
    **{"e": "2a7f3e", "n": "55c04e", "m": "b0ee7c"},
    **{"u": "b35a00", "v": "e69500", "p": "ffc94d"},
}
STONE = ["5e3d22", "86582c", "b07a3a", "d39f55", "efc986"]  # from shade to full light


def sprite(name: str) -> np.ndarray:
    """A new (rows, columns, 4) array of bytes: red, green, blue and alpha, with row 0 on top.

    A clear pixel is (0, 0, 0, 0), as on a canvas.
    """
    if name not in NAMES:
        raise ValueError(f"there is no sprite called {name!r}; choose from {', '.join(NAMES)}")
    return _drawn(name).copy()


@cache
def _drawn(name: str) -> np.ndarray:
    return _ARTISTS[name]()


def _opaque(color: str) -> list[int]:
    return [*bytes.fromhex(color), 255]


def _outlined(rgba: np.ndarray) -> np.ndarray:
    rgba = np.pad(rgba.astype(np.uint8), [(1, 1), (1, 1), (0, 0)])
    body = rgba[..., 3] > 0
    beside = np.any([np.roll(body, step, axis) for step in (-1, 1) for axis in (0, 1)], axis=0)
    rgba[beside & ~body] = _opaque(PALETTE["k"])
    return rgba


def _mirrored(left_half: str) -> np.ndarray:
    colors = {letter: _opaque(color) for letter, color in PALETTE.items()} | {".": [0] * 4}
    rows = [[colors[letter] for letter in row + row[::-1]] for row in left_half.split()]
    return _outlined(np.array(rows))


def _centered(size: int) -> tuple[np.ndarray, np.ndarray]:
    """The x and y of each pixel in a square, measured from its middle."""
    y, x = np.indices((size, size)) - (size - 1) / 2
    return x, y


def _rock() -> np.ndarray:
    x, y = _centered(22)
    angle, reach = np.arctan2(y, x), np.hypot(x, y)
    rim = 10.3 + 0.8 * np.sin(3 * angle + 1) + 0.6 * np.sin(5 * angle + 2.6)
    light = 2.5 - (x + y) / 8 - (reach > rim - 1.6) * np.sign(x + y + 4) * 0.7
    for cx, cy, radius in [(-3.5, -3, 3.2), (4.5, 2.5, 2.6), (-2.5, 5, 1.9), (3.5, -5, 1.6)]:
        crater = np.hypot(x - cx, y - cy)
        slope = (x - cx + y - cy) / radius  # a hollow is lit on the side far from the light
        light += np.where(crater <= radius, 0.8 * slope - 1.4, (crater <= radius + 1) * (slope > 0))
    shades = np.array([_opaque(color) for color in STONE])[light.clip(0, 4).astype(int)]
    return _outlined(shades * (reach <= rim)[..., None])


def _orb() -> np.ndarray:
    x, y = _centered(28)
    reach, glint = np.hypot(x, y), np.hypot(x + 1.5, y + 1.5)
    rings = [_opaque(color) for color in ("fffbe6", "ffe066", "ffb020", "f26a1b", "ffa726")]
    rgba = np.array(rings, np.uint8)[np.where(reach <= 6, np.digitize(glint, [1.8, 3.8, 5.8]), 4)]
    glow = 200 * ((14.5 - reach) / 8.5).clip(0, 1) ** 2
    rgba[..., 3] = np.where(reach <= 6, 255, np.rint(glow))
    rgba[rgba[..., 3] == 0] = 0
    return rgba


_ARTISTS: dict[str, Callable[[], np.ndarray]] = {
    "ship": lambda: _mirrored(SHIP),
    "rock": _rock,
    "gem": lambda: _mirrored(GEM),
    "alien": lambda: _mirrored(ALIEN),
    "orb": _orb,
}
NAMES = tuple(_ARTISTS)
