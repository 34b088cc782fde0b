"""The small picture that a shape shows when it is the last line of a notebook cell."""

from __future__ import annotations

from itertools import islice
from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    from collide.shapes.shape import Shape

BLUE = "#0072b2"
SIZE, MARGIN = 160, 10  # pixels
MOST = 200  # of a batch


def picture(shape: Shape) -> str:
    """An SVG of the shape, with y up."""
    members = list(islice(shape, MOST)) if shape.batch else [shape]
    sides = np.array([member.sides for member in members] or np.zeros((1, 4)))
    low, high = sides[:, :2].min(axis=0), sides[:, 2:].max(axis=0)
    extent = max(high - low) or 1
    width, height = (high - low) / extent * SIZE + 2 * MARGIN
    marks = []
    for member in members:
        x, y = ((member.corners - low) / extent * SIZE + MARGIN).T
        points = [f"{px:.1f},{py:.1f}" for px, py in zip(x, height - y)]
        if len(set(points)) == 1:
            radius = max(member.reach / extent * SIZE, 2)
            marks.append(f'<circle cx="{x[0]:.1f}" cy="{height - y[0]:.1f}" r="{radius:.1f}"/>')
        else:
            marks.append(f'<polygon points="{" ".join(points)}"/>')
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0f}" height="{height:.0f}" '
        f'role="img"><title>{type(shape).__name__}</title>'
        '<rect width="100%" height="100%" rx="4" fill="white"/>'
        f'<g fill="{BLUE}" fill-opacity="0.3" stroke="{BLUE}" stroke-width="2" '
        f'stroke-linejoin="round">{"".join(marks)}</g></svg>'
    )
