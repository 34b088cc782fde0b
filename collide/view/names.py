"""Notice when a notebook gives a new value to a name that a function relies on."""

import dis
from collections.abc import Callable
from types import CodeType
from typing import Any


def names_in(code: CodeType) -> list[str]:
    """The global names that some code reads, at any depth."""
    inner = [name for c in code.co_consts if isinstance(c, CodeType) for name in names_in(c)]
    own = [step.argval for step in dis.get_instructions(code) if step.opname == "LOAD_GLOBAL"]
    return [*own, *inner]


class Bindings:
    """The values that some functions' global names have now."""

    def __init__(self, *functions: Callable[..., Any]) -> None:
        self._then = [
            (function.__globals__, name, function.__globals__[name])
            for function in functions
            if hasattr(function, "__code__")
            for name in names_in(function.__code__)
            if name in function.__globals__
        ]

    def changed(self) -> list[str]:
        return sorted({name for space, name, value in self._then if space.get(name) is not value})
