"""Each limit in docs/conventions.md, from both sides, in a process that may use only 4 GB."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")

SCRIPT = """
import io, resource
resource.setrlimit(resource.RLIMIT_AS, (4 << 30, 4 << 30))
import numpy as np
from PIL import Image
from collide import *
from tests.stress.giants import checkerboard

def png(width, height):
    picture, file = Image.new("1", (width, height)), io.BytesIO()
    picture.putpixel((5, 5), 1)
    picture.save(file, "PNG", transparency=0)
    return file

assert {works}
for code in {refused}:
    try:
        eval(code)
        print("accepted")
    except ValueError as error:
        print(error)
"""

# What works at the limit, what is refused beyond it, and what the refusal says.
LIMITS = {
    "coordinates": (
        "distance(Point(-1e300, 0), Box(1e300, 0, 1e300, 1e300)) == 2e300",
        ["Point(np.nextafter(1e300, np.inf), 0)", "Point(1e300, 0).moved(1e290, 0)"],
        "limit of ±1e+300",
    ),
    "mask positions": (
        "overlaps(Mask([[1]], 2**52, -2**52), Point(2**52 + 1, -2**52))",
        ["Mask([[1]], 2**52 + 1)", "Mask([[1]], 0, -2**52).moved(0, -1)"],
        "limit of ±2**52",
    ),
    "pixels": (
        "(m := Mask(checkerboard(8192))).count == 2**25 and not overlaps(m, m.moved(1, 0))"
        " and raycast((-1, 1.5), (1, 0), m).distance == 2 and len({m, m.moved(0, 0)}) == 1",
        [
            "Mask(np.ones((8193, 8192), bool))",
            "Mask([[1] * 10**5] * 10**5)",
            "Mask.from_shape(Box(0, 0, 8192.5, 8192))",
            "m.rotated(45)",
        ],
        "8192 by 8192",
    ),
    "images": (
        "Mask.from_image(png(8192, 8192)).bounds == Box(5, 5, 1, 1)",
        ["Mask.from_image(png(8193, 8192))"],
        "8192 by 8192",
    ),
    "one side": (
        "Mask(np.ones((10**6, 2), bool)).bounds == Box(0, 0, 2, 10**6)",
        ["Mask(np.ones((10**6 + 1, 1), bool))", "Mask.from_shape(Box(0, 0, 2**26, 1))"],
        "1,000,000 along a side",
    ),
    "mask outlines": (
        "len(Mask(checkerboard(1414)).to_path().corners) == 3_998_792",
        ["Mask(checkerboard(1416)).to_path()", "Mask(checkerboard(8192)).to_path()"],
        "4,000,000 vertices",
    ),
    "characters": (
        "Path2D.from_svg('M0 0h1v1'.ljust(5_000_000, 'z')).bounds == Box(0, 0, 1, 1)",
        ["Path2D.from_svg('M0 0h1v1'.ljust(5_000_001, 'z'))"],
        "5,000,000 characters",
    ),
    "vertices": (
        "len(Path2D.from_svg('M0 0Q1 1 2 0', tolerance=0.5 / 999_998.5**2).corners) == 10**6",
        [
            "Path2D.from_svg('M0 0Q1 1 2 0', tolerance=0.5 / 999_999.5**2)",
            "Path2D.from_svg('M0 0Q1 1 2 0', tolerance=1e-300)",
            "Path2D.from_svg('M0 0h' + '1 ' * 2_400_000)",
        ],
        "1,000,000 vertices",
    ),
    "pairs": (
        "len(pairs(Box(np.zeros(4472), 0, 1, 1))) == 4472 * 4471 // 2",
        ["pairs(Box(np.zeros(4473), 0, 1, 1))", "pairs(Point(np.zeros(10**6), 0))"],
        "10,000,000 overlapping pairs",
    ),
}


@pytest.mark.parametrize("limit", LIMITS)
def test_just_under_works_and_over_is_refused(limit):
    works, refused, words = LIMITS[limit]
    done = subprocess.run(
        [sys.executable, "-W", "error", "-c", SCRIPT.format(works=works, refused=refused)],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1", "PYTHONUTF8": "1"},  # threads reserve memory
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr
    messages = done.stdout.splitlines()
    assert len(messages) == len(refused)
    assert all(words in message and "; " in message for message in messages), messages
