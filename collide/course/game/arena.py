"""What never changes: the walls and the sprites. Lengths are in sprite pixels, with y up."""

from functools import cache

import numpy as np
from PIL import Image

from collide.course.sprites import sprite
from collide.techniques.pixels import solid
from collide.techniques.types import Array
from collide.techniques.vectors import following

WIDTH, HEIGHT, CORNER = 480, 250, 44
OUTLINE = np.array(
    [
        *[(CORNER, 0), (WIDTH - CORNER, 0), (WIDTH, CORNER), (WIDTH, HEIGHT - CORNER)],
        *[(WIDTH - CORNER, HEIGHT), (CORNER, HEIGHT), (0, HEIGHT - CORNER), (0, CORNER)],
    ],
    float,
)
# Every gap is wider than the ship, so a push off one wall never drives it through another.
BAFFLES = np.array(
    [
        *[[(90, 150), (140, 195)], [(340, 195), (390, 150)]],
        *[[(90, 100), (140, 55)], [(340, 55), (390, 100)]],
        [(210, 196), (270, 196)],
    ],
    float,
)
WALLS = np.concatenate([np.stack([OUTLINE, following(OUTLINE)], axis=1), BAFFLES])
WALL_LOWS, WALL_HIGHS = WALLS.min(axis=1), WALLS.max(axis=1)

RADII = {"ship": 13.0, "rock": 11.0, "alien": 11.0, "gem": 9.0}
TURNS = 32  # the number of directions in which a sprite can be drawn


@cache
def image(kind: str, turn: int = 0) -> np.ndarray:
    """A sprite turned anticlockwise by `turn` of the `TURNS`, with its bottom row first."""
    picture = Image.fromarray(sprite(kind)).rotate(360 * turn / TURNS, expand=True)
    if kind == "rock":  # grey, so that nobody in a hurry takes it for a gem
        picture = picture.convert("LA").convert("RGBA")
    return np.asarray(picture)[::-1]


@cache
def mask(kind: str, turn: int = 0) -> np.ndarray:
    return solid(image(kind, turn)[..., 3])


@cache
def reach(kind: str, turn: int = 0) -> float:
    """A radius that holds every solid pixel, wherever `corner` rounds the sprite to."""
    pixels = mask(kind, turn)
    offsets = np.argwhere(pixels) + 0.5 - np.divide(pixels.shape, 2)
    return float(np.hypot(*offsets.T).max()) + 0.75


def corner(position: Array, pixels: np.ndarray) -> tuple[int, int]:
    """Where a sprite begins when its middle is at `position`, for drawing and testing alike."""
    x, y = position.tolist()
    return round(x - pixels.shape[1] / 2), round(y - pixels.shape[0] / 2)
