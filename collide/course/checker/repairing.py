"""Find the line at fault, by looking for one small change that makes a function right.

The change itself is not given away. Nothing is said unless the changed function passes every case.
"""

import ast
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from types import CodeType
from typing import Any

from collide.course.checker import wording
from collide.course.checker.judging import ENOUGH, Evidence, calls, passes
from collide.course.checker.mutations import HABITS, Change, applied, flips, mendings, renamings
from collide.course.checker.observations import Observation
from collide.course.checker.rewriting import (
    compiled,
    definition,
    in_one_notebook,
    place_of,
    with_code,
)

MOST_CHANGES = 800


@dataclass(frozen=True)
class Edit:
    """A change to one node of a function's syntax tree."""

    function: Any
    tree: ast.FunctionDef
    parent: ast.AST
    node: Any
    change: Change

    def facts(self) -> list[tuple[str, str]]:
        place = wording.line(place_of(self.function, self.node.lineno))
        return [("At", place), ("Look at", ast.unparse(self.node).splitlines()[0])]


def repairs(evidence: Evidence) -> Iterator[Observation]:
    functions = in_one_notebook(evidence.function)
    order = list(dict.fromkeys([*evidence.wrong, *evidence.exercise.all_trials]))
    limit = 2000 + 10 * max(outcome.steps for outcome in evidence.seen.values())
    spent = 0
    for edits in _candidates(functions)[:MOST_CHANGES]:
        changed = with_code(functions, {edits[0].function: _compiled(edits)})
        with calls(evidence.exercise, changed, limit) as call:
            for trial in order:
                outcome = call(trial.case)
                spent += outcome.steps
                if spent > ENOUGH:
                    return
                if not passes(evidence.exercise, outcome, trial):
                    # What caught one change is the likeliest to catch the next.
                    order = [trial, *(other for other in order if other is not trial)]
                    break
            else:
                where = "" if len(edits) == 1 else ", made in a few places,"
                words = f"One small change{where} makes it right on every case. "
                yield Observation(f"{words}Look for {edits[0].change[2]}.", facts=edits[0].facts())
                return


def _candidates(functions: list[Any]) -> list[list[Edit]]:
    """Each change alone, and each habit changed throughout. Other variables are a long shot."""
    edits: list[Edit] = []
    guesses: list[Edit] = []
    for function in functions:
        if tree := definition(function):
            variables = dict.fromkeys(function.__code__.co_varnames + function.__code__.co_cellvars)
            known = {*variables, *function.__globals__, "min", "max", "any", "all"}
            for parent in ast.walk(tree):
                for node in ast.iter_child_nodes(parent):
                    edit = partial(Edit, function, tree, parent, node)
                    edits += map(edit, [*mendings(node), *flips(node, known)])
                    guesses += map(edit, renamings(node, variables))
    habits: dict[object, list[Edit]] = {}
    for each in edits:
        if each.change[2] in HABITS:
            habits.setdefault((each.function, each.change[2]), []).append(each)
    several = [same for same in habits.values() if len(same) > 1]
    return [*([each] for each in edits), *several, *([each] for each in guesses)]


def _compiled(edits: list[Edit]) -> CodeType:
    tree = edits[0].tree
    with ExitStack() as changes:
        for edit in reversed(edits):  # inner nodes first, while they are still in the tree
            changes.enter_context(applied(edit.parent, edit.node, *edit.change[:2]))
        return compiled(tree)
