"""Find each label a place where it covers nothing. Figures and worksheets both use this."""

import numpy as np

from collide.techniques.types import Array, Vector
from collide.techniques.vectors import length

AT_ONCE = 16  # spots; the first few usually serve, so the rest are not measured


def along(segments: Array, spacing: float) -> Array:
    """Points on each of (n, 2, 2) segments, with their ends, at most `spacing` apart."""
    starts, steps = segments[:, 0], segments[:, 1] - segments[:, 0]
    counts = (length(steps) // spacing).astype(int) + 2
    shares = np.concatenate([[], *(np.arange(n) / (n - 1) for n in counts)])
    return starts.repeat(counts, axis=0) + steps.repeat(counts, axis=0) * shares[:, None]


class Placer:
    """What is on a picture so far, as boxes. A point of ink is a box of no size."""

    def __init__(self, low: Vector, high: Vector, ink: Array) -> None:
        self.low, self.high = np.asarray(low), np.asarray(high)  # the picture's corners
        self.middles, self.halves = ink, np.zeros_like(ink)

    def take(self, middle: Array, half: Array) -> None:
        """Keep later labels off this box."""
        self.middles = np.vstack([self.middles, middle])
        self.halves = np.vstack([self.halves, half])

    def place(self, spots: Array, half: Array, clearance: float) -> tuple[Array, bool]:
        """The first spot for a box's middle that has this clearance, or else the roomiest.

        Also says whether it has the clearance.
        """
        rooms = np.empty(0)
        while len(rooms) < len(spots) and not (rooms >= clearance).any():
            rooms = np.append(rooms, self._room(spots[len(rooms) :][:AT_ONCE], half))
        best = rooms.clip(max=clearance).argmax()
        self.take(spots[best], half)
        return spots[best], bool(rooms[best] >= clearance)

    def _room(self, spots: Array, half: Array) -> np.ndarray:
        """How far a box at each spot is from the nearest thing. Leaving the picture is worst."""
        across, up = (abs(spots[:, [k]] - self.middles[:, k]) - self.halves[:, k] for k in (0, 1))
        room = np.maximum(across - half[0], up - half[1]).min(axis=1, initial=np.inf)
        border = np.minimum(spots - half - self.low, self.high - half - spots).min(axis=1)
        return np.minimum(room, np.where(border < 0, 100 * border - 100, border))
