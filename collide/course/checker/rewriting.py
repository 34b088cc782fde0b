"""Make changed copies of a learner's functions to experiment on. Their own are left alone."""

import ast
import inspect
import textwrap
import warnings
from traceback import FrameSummary
from types import CodeType
from typing import Any

from collide.course.checker.declaration import Function
from collide.view.guard import is_library
from collide.view.names import names_in, with_globals


def own_functions(function: Function) -> list[Any]:
    """A learner's function, then the helpers of theirs that it calls, at any depth."""
    found: list[Any] = []
    waiting = [function]
    while waiting:
        each = waiting.pop(0)
        own = inspect.isfunction(each) and not is_library(each.__code__.co_filename)
        if own and each not in found:
            found.append(each)
            waiting += [each.__globals__.get(name, len) for name in names_in(each.__code__)]
    return found


def in_one_notebook(function: Function) -> list[Any]:
    """Those of them that share its global names, and so can be copied together."""
    functions = own_functions(function)
    return [each for each in functions if each.__globals__ is functions[0].__globals__]


def definition(function: Any) -> ast.FunctionDef | None:
    """The function's syntax, if it is a plain `def` whose source can be found."""
    try:
        node = ast.parse(textwrap.dedent(inspect.getsource(function))).body[0]
    except (OSError, SyntaxError):
        return None
    plain = isinstance(node, ast.FunctionDef) and not node.decorator_list
    fits = plain and not function.__closure__ and getattr(node, "name", "") == function.__name__
    return node if fits and isinstance(node, ast.FunctionDef) else None


def place_of(function: Any, line: int) -> FrameSummary:
    """Where a line of its `definition` is, in the learner's cell."""
    code = function.__code__
    return FrameSummary(code.co_filename, code.co_firstlineno + line - 1, function.__name__)


def compiled(tree: ast.FunctionDef) -> CodeType:
    module = ast.fix_missing_locations(ast.Module([tree], []))
    with warnings.catch_warnings(action="ignore"):
        constants = compile(module, "<changed>", "exec").co_consts
    return next(c for c in constants if getattr(c, "co_name", "") == tree.name)


def with_code(functions: list[Any], codes: dict[Any, CodeType], **more: Any) -> Function:
    """Copies that call each other, some with new code and `more` names. The first is returned."""
    names = functions[0].__globals__ | more
    copies = {f: with_globals(f, names, codes.get(f)) for f in functions}
    names.update(
        {name: copies[f] for name, f in names.items() if inspect.isfunction(f) and f in copies}
    )
    return copies[functions[0]]
