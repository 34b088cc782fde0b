"""What an author writes down, once, to make an exercise."""

import inspect
import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from collide.course.answers import Answer
from collide.course.cases import Case, complexity, spelled
from collide.shapes.shape import Shape
from collide.view import Panel, draw
from collide.view.listing import source_of
from collide.view.names import names_in

Function = Callable[..., Any]


@dataclass(frozen=True)
class Mistake:
    """A known way to be wrong, and what a teacher would say about it.

    The explanation is given to a function that answers every case as one of `functions` does.
    Where the same mistake can be written in too many ways to list, `symptom(got, right, *case)`
    describes it instead, and must hold on every case that the function gets wrong.
    """

    explanation: str
    functions: Sequence[Function]
    symptom: Callable[..., bool] | None = None


@dataclass(frozen=True)
class Exercise:
    """An exercise. `docs/writing-a-lesson.md` describes each field."""

    name: str
    statement: str
    reference: Function
    why: str
    answer: Answer
    cases: Callable[[random.Random], Iterable[Case]]
    hints: Sequence[str]
    mistakes: Sequence[Mistake]
    package: Function  # the same answer, from the package
    scenes: Mapping[str, Callable[[float, float], Case]]  # for `explore`: the case at (x, y)
    picture: Callable[..., object] | None = None  # picture(ax, *case)
    mark: Callable[..., object] | None = None  # mark(ax, answer, color, *case)
    bug: Function | None = None  # for a bug hunt: the code that the learner starts from
    panel: Panel = Panel()

    @cached_property
    def trials(self) -> list[tuple[Case, Any]]:
        """The cases, simplest first, each with its right answer."""
        distinct = {spelled(case): case for case in self.cases(random.Random(self.name))}
        return [(case, self.right(case)) for case in sorted(distinct.values(), key=complexity)]

    def right(self, case: Case) -> Any:
        return self.answer.read(self.reference(*case))

    @property
    def parameters(self) -> list[str]:
        return list(inspect.signature(self.reference).parameters)

    def draw(self, ax: Axes, case: Case) -> None:
        """The case's own picture, or else each of its shapes under the name of its argument."""
        if self.picture:
            self.picture(ax, *case)
        else:
            named = zip(self.parameters, case)
            shapes = {n: v for n, v in named if isinstance(v, Shape) or np.ndim(v) == 2}
            draw(ax, *shapes.values(), labels=shapes)

    @property
    def solution(self) -> str:
        """The reference as a learner would write it, after the helpers that it calls."""
        return source_of(*_with_helpers(self.reference), plain=True)

    @property
    def starter(self) -> str:
        """What the notebook's cell starts with: a stub, or the function with the bug in it."""
        name = self.reference.__name__
        if self.bug:
            text = source_of(*_with_helpers(self.bug), plain=True)
            return text.replace(f"def {self.bug.__name__}(", f"def {name}(")
        head = source_of(self.reference, plain=True).split('"""')
        return f'{head[0]}"""{head[1]}"""\n    # YOUR CODE HERE\n    raise NotImplementedError'


def _with_helpers(function: Function) -> list[Function]:
    found: list[Function] = []
    for name in names_in(function.__code__):
        helper = function.__globals__.get(name)
        ours = inspect.isfunction(helper) and helper.__module__.startswith("collide.course.")
        if ours and helper is not function:
            found += _with_helpers(function.__globals__[name])
    return list(dict.fromkeys([*found, function]))
