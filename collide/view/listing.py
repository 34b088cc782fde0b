"""Show the package's own source in a lesson."""

import ast
import inspect
import re
import textwrap
from collections.abc import Callable
from typing import Any

EXAMPLES = re.compile(r'\n\n *>>> .*?\n *"""', re.DOTALL)


class Listing:
    """Python source, which a notebook shows highlighted."""

    def __init__(self, code: str) -> None:
        self.code = code

    def __repr__(self) -> str:
        return self.code

    def _repr_markdown_(self) -> str:
        return f"```python\n{self.code}\n```"


def _without_annotations(text: str) -> str:
    definition: Any = ast.parse(text).body[0]
    for argument in ast.walk(definition.args):
        if isinstance(argument, ast.arg):
            argument.annotation = None
    body = text.splitlines()[definition.body[0].lineno - 1 :]
    return "\n".join([f"def {definition.name}({ast.unparse(definition.args)}):", *body])


def source_of(*functions: Callable[..., Any], plain: bool = False) -> str:
    """The functions as they stand in their files, less the examples in their docstrings.

    `plain` also leaves the type annotations off their first lines, as a beginner would.
    """
    texts = [textwrap.dedent(inspect.getsource(function)).strip() for function in functions]
    texts = [_without_annotations(text) if plain else text for text in texts]
    return "\n\n\n".join(EXAMPLES.sub('"""', text) for text in texts)


def source(*functions: Callable[..., Any]) -> Listing:
    """The real source of these functions, for the last line of a cell.

    >>> from collide.techniques.vectors import length
    >>> print(source(length))
    def length(v: Vector) -> Value:
    ...
    """
    return Listing(source_of(*functions))
