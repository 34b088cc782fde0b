"""Where outlines cross."""

import numpy as np

from collide.queries.rows import Prepared, chunks
from collide.techniques.boxes import Sides, bounding_box, boxes_overlap
from collide.techniques.segments import meeting_point, segments_meet
from collide.techniques.vectors import Points, following


def crossing_points(first: Prepared, second: Prepared, rows: np.ndarray) -> Points:
    """For each of these rows, a point where the two outlines meet."""
    points = np.full((len(rows), 2), np.nan)
    counts = first.corners.shape[1], second.corners.shape[1]
    for part in chunks(len(rows), counts[0] * counts[1] // 4 + 1):
        size = part.stop - part.start
        p, r = (
            np.broadcast_to(s[rows[part]].corners, (k, size, 2))
            for s, k in zip((first, second), counts)
        )
        q, s = following(p), following(r)
        one, other = bounding_box([p, q]), bounding_box([r, s])
        for some in chunks(len(p), len(r) * size // 4 + 1):
            i, j, pair = np.nonzero(boxes_overlap(Sides(*(x[some, None] for x in one)), other))
            ends = np.array([p[some][i, pair], q[some][i, pair], r[j, pair], s[j, pair]])
            meet = segments_meet(*ends)
            points[part][pair[meet]] = meeting_point(*ends[:, meet])
    return points
