"""What the checker says about wrong answers, and what it never says."""

import numpy as np
import pytest

from collide.course import exercise
from tests.course.checker.answers import Labelled, notebook

BOXES = "a.x <= b.x + b.width and b.x <= a.x + a.width"


def check(name, body):
    return Labelled(name, "", body).check()


@pytest.mark.parametrize(
    ("name", "body", "words"),
    [
        ("game-touches", "return math.dist(a, b) <= reach + 0.3", "only false hits"),
        ("game-touches", "return math.dist(a, b) <= reach * 0.7", "only missed hits"),
        ("game-touches", "return math.dist(a, b) > reach", "the opposite"),
        ("game-touches", "return math.dist(a, b) <= 2.5", "ignore reach"),
        ("game-touches", "return math.dist(a // 1, b // 1) <= reach", "whole numbers"),
        ("game-touches", "return math.dist(a, b * 1.5) <= reach", "same scene moved"),
        ("boxes-overlap", f"return {BOXES} and a.y <= b.y + 2 and b.y <= a.sides.top", "b.height"),
        ("closing-speed", "return (v - u) @ n", "the wrong sign"),
        ("closing-speed", "return (u - v) @ n + 0.001", "slightly off"),
        ("closing-speed", "return (u - v) @ n * 3", "same multiple"),
        ("polygon-shadow", "return max(vertices @ axis), min(vertices @ axis)", "wrong order"),
        ("spin-radius", "return min(500, max(map(np.linalg.norm, vertices - pivot)))", "large"),
        ("spin-radius", "return max(map(np.linalg.norm, vertices[1:] - pivot))", "listed first"),
        ("first-test-bug-hunt", "max(a.width, a.height) => math.hypot(a.width, a.height)", "swap"),
        ("is-dent", "return math.atan2(*(r - q)) > math.atan2(*(q - p))", "turned round"),
        ("position-along", "return point @ axis / abs(axis).sum()", "axis is slanted"),
        ("turn-right", "return v[1], -v[0] * v[1] / v[1]", "divides by zero"),
        ("circle-bug-hunt", "max(left - r, 0), max(bottom - r, 0) => left - r, bottom", "x and y"),
        (
            "edge-normals",
            "return normals(vertices)[: 2 + 99 * (cross(*np.diff(vertices[:3], axis=0)) > 0)]",
            "which way round",
        ),
    ],
)
def test_an_unlisted_mistake_is_described(name, body, words):
    result = check(name, body)
    assert not result.diagnosis and words in " ".join(result.observations), result
    assert all(observation in str(result) for observation in result.observations)


@pytest.mark.parametrize(
    ("body", "place"),
    [
        ("k = v[1] / v[1]\nreturn v[1], -v[0] * k", "line 2, in turn_right:  k = v[1] / v[1]"),
        ("w = v * v[1]\nw[0] /= v[1]\nreturn v[1], -w[0]", "line 3, in turn_right:  w[0] /= v[1]"),
        ("return [[a * v[1] / v[1] for a in (v[1], -v[0])]][0]", "line 2, in turn_right:  return"),
    ],
)
def test_a_silent_division_by_zero_is_traced_to_its_line(body, place):
    result = check("turn-right", body)
    assert "divides by zero" in str(result) and place in str(result), result


def test_a_silent_division_by_zero_is_traced_into_a_helper():
    helper = "import math\n\ndef share(a, *, of=1, by=1):\n    return by * a / of\n"
    names = notebook(helper, "def turn_right(v):\n    return v[1], -share(v[0] * v[1], of=v[1])\n")
    result = exercise("turn-right").check(names["turn_right"])
    assert "divides by zero" in str(result) and "line 4, in share:  return by" in str(result)


@pytest.mark.parametrize(("kind", "silent"), [("np.float64", True), ("float", False)])
def test_only_numpy_leaves_an_except_waiting(kind, silent):
    body = f"x, y = map({kind}, v)\ntry:\n    return y, -x * y / y\nexcept ZeroDivisionError:\n"
    result = check("turn-right", body + "    return 9, 9")
    assert result.status == "incorrect" and ("never comes" in str(result)) == silent, result


def test_a_division_by_zero_that_does_no_harm_is_not_blamed():
    result = check("turn-right", "slope = v[0] / v[1]\nreturn v[1], -v[0] + 0.001")
    assert result.status == "incorrect" and "divides by zero" not in str(result), result


MORE_DIGITS = """
from decimal import Decimal, localcontext

def exact_side(p, q, r):
    with localcontext(prec=DIGITS):
        px, py, qx, qy, rx, ry = map(Decimal, (*p, *q, *r))
        turn = (qx - px) * (ry - py) - (qy - py) * (rx - px)
    return (turn > 0) - (turn < 0)

def in_triangle(point, a, b, c):
    sides = [exact_side(p, q, point) for p, q in [(a, b), (b, c), (c, a)]]
    boxed = all(min(ends) <= at <= max(ends) for at, *ends in zip(point, a, b, c))
    return boxed and not min(sides) < 0 < max(sides)
"""


@pytest.mark.parametrize("digits", ["70", "100"])
@pytest.mark.parametrize("name", ["exact-side", "exact-triangle"])
def test_more_digits_are_not_exact(name, digits):
    task = exercise(name)
    result = task.check(notebook(MORE_DIGITS.replace("DIGITS", digits))[task.reference.__name__])
    assert result.status == "incorrect" and "More digits" in result.diagnosis, result


def test_the_two_calls_that_prove_it_can_be_pasted_and_do():
    def touches(a, b, reach):
        return bool(np.hypot(*(a - b * 1.5)) <= reach)

    task = exercise("game-touches")
    proof = dict(next(proof for proof in task.check(touches).proofs if "Right" in dict(proof)))
    for label, text in proof.items():
        call, said = text.split(" says ")
        given, right = (eval(call, {"np": np, "touches": f}) for f in (touches, task.reference))
        assert said.startswith(str(given)) and (given == right) == (label == "Right")


def test_the_line_at_fault_is_found_in_a_helper_and_the_notebook_is_left_alone():
    cell = "def far(b):\n    return b.y + b.width + 1\n"
    mine = f"def boxes_overlap(a, b):\n    return {BOXES} and a.y <= top(b) and b.y <= top(a)\n"
    names = notebook(cell.replace("far", "top").replace("width + 1", "height + 1"), mine)
    before = dict(names)
    result = exercise("boxes-overlap").check(names["boxes_overlap"])
    assert "One small change" in result.observations[0] and names == before
    assert dict(result.proofs[0])["At"] == "line 2, in top:  return b.y + b.height + 1"


def test_two_known_mistakes_are_both_named():
    body = (
        "return not any(max(a @ n) <= min(b @ n) or max(b @ n) <= min(a @ n) for n in normals(a))"
    )
    diagnosis = check("sat-overlap", body).diagnosis
    assert "only one of the two polygons" in diagnosis and "just touch" in diagnosis


@pytest.mark.parametrize(
    ("name", "body", "said", "unsaid"),
    [
        (
            "circles-overlap",
            "return sum((a.center - b.center) ** 2) ** 1/2 <= a.radius + b.radius",
            "`** 1/2`",
            "doubles",
        ),
        (
            "circles-overlap",
            "return math.dist(a.center / 10, b.center / 10) <= a.radius / 10 + b.radius / 10",
            "rounding decides",
            "your comparison",
        ),
        (
            "all-hits",
            "pairs = [(a, b) for i, a in enumerate(boxes) for b in boxes[:i] if overlaps(a, b)]\n"
            "return [(boxes.index(a), boxes.index(b)) for a, b in pairs]",
            "two boxes are equal",
            "with itself",
        ),
        ("substeps-needed", "return distance // (width + thickness)", "too long", "needed(0,"),
        ("all-hits", "return [(1, 0)] if len(boxes) > 1 else []", "Returned: [(1, 0)]", "[(0, 1)]"),
        ("circles-overlap", "return a.center.x < 1", "x, y = a.center", "!"),
        ("button-press", "return button.left < 1", ".sides.left", "!"),
        ("polygon-shadow", "return vertices.min, vertices.max", "needs brackets", "!"),
        ("line-of-sight", "return not walls", "len(array) == 0", "!"),
        ("edge-normals", "yield vertices[0]\nyield vertices[99]", "IndexError", "should return"),
        ("sweep-candidates", "boxes.clear()\nreturn []", "changed its argument boxes", "!"),
    ],
)
def test_what_is_said_is_so(name, body, said, unsaid):
    message = str(check(name, body))
    assert said in message and unsaid not in message


def test_the_case_that_the_statement_leaves_until_last_is_shown_last():
    task = exercise("ray-segment")
    call = dict(task.check(lambda *case: 7).facts)["Try it"]
    assert not eval(call, {"np": np, "ray_segment": task.declaration.later})


def test_a_case_that_fails_only_when_large_is_shrunk_back():
    result = check("spin-radius", "return min(30, max(map(np.linalg.norm, vertices - pivot)))")
    assert 30 < float(dict(result.facts)["Expected"]) < 100


def test_an_unwritten_helper_is_named():
    task = exercise("sat-overlap")
    names = notebook(exercise("edge-normals").declaration.starter, task.declaration.starter)
    assert task.check(names["sat_overlap"]).status == "not attempted"
    exec("def sat_overlap(a, b): return bool(edge_normals(a))", names)
    result = task.check(names["sat_overlap"])
    assert result.status == "incorrect" and "calls edge_normals" in result.summary
