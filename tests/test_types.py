"""What mypy makes of a program that uses the package."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

PROGRAM = """
import numpy as np
from collide import Box, Circle, Polygon, contact, move_and_slide, overlaps, raycast, sweep
from collide.techniques import circles, sat, vectors

triangle = [(0, 0), (1, 0), (0, 1.5)]
vectors.dot((1, 2), [3.0, 4.0]) + vectors.dot(np.ones((5, 2)), (1, 0)).max()
sat.shadow(triangle, (1, 0)).low + sat.shadow(np.ones((3, 2)), np.ones(2)).high
sat.cast_shadows(triangle, triangle, sat.candidate_axes(triangle, triangle))
overlaps(Circle([(0, 0), (1, 1)], [1, 2]), Polygon([triangle, triangle])).any()
round(contact(Box(0, 0, 1, 1), Polygon(triangle)).depth, 2)
raycast(np.zeros((3, 2)), (1, 0), [Box(0, 0, 1, 1)], reach=5).hit.all()

vectors.dot("xy", (1, 2))  # wrong
vectors.dot(1, 2)  # wrong
sat.shadow((1.0, 2.0), (1, 0))  # wrong
circles.circles_overlap(1, (0, 0), (3, 3), 1)  # wrong
Circle(3, (0, 0))  # wrong
sweep(Box(0, 0, 1, 1), 5, Box(3, 0, 1, 1))  # wrong
move_and_slide(Box(0, 0, 1, 1), (1, 0), []).moved.upper()  # wrong
"""


def test_mypy_refuses_just_the_wrong_calls():
    pytest.importorskip("mypy")
    command = [sys.executable, "-m", "mypy", f"--config-file={os.devnull}", "-c", PROGRAM]
    command += [f"--cache-dir={os.devnull}", "--follow-imports=silent"]
    said = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, text=True)
    refused = {int(line) for line in re.findall(r"<string>:(\d+): error", said.stdout)}
    lines = enumerate(PROGRAM.splitlines(), 1)
    assert refused == {number for number, line in lines if line.endswith("# wrong")}, said.stdout
