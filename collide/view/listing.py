"""Show the package's own source in a lesson."""

import inspect
import re
import textwrap
from collections.abc import Callable
from typing import Any

EXAMPLES = re.compile(r'\n\n *>>> .*?\n *"""', re.DOTALL)


class Listing:
    """Python source, which a notebook shows highlighted."""

    def __init__(self, code: str, note: str = "") -> None:
        self.code, self.note = code, note

    def __repr__(self) -> str:
        return f"{self.code}\n\n{self.note}".strip()

    def _repr_markdown_(self) -> str:
        return f"```python\n{self.code}\n```\n\n{self.note}".strip()


def source_of(*functions: Callable[..., Any]) -> str:
    """The functions as they stand in their files, less the examples in their docstrings."""
    texts = (textwrap.dedent(inspect.getsource(function)).strip() for function in functions)
    return "\n\n\n".join(EXAMPLES.sub('"""', text) for text in texts)


def source(*functions: Callable[..., Any]) -> Listing:
    """The real source of these functions, for the last line of a cell.

    >>> from collide.techniques.vectors import length
    >>> print(source(length))
    def length(v: Vector) -> Number:
    ...
    """
    return Listing(source_of(*functions))
