"""Find exercises by name."""

import difflib
import importlib
import pkgutil
from functools import cache

from collide.course import exercises
from collide.course.declaration import Exercise
from collide.course.task import Task


@cache
def _declared() -> dict[str, Exercise]:
    found: dict[str, Exercise] = {}
    for module in pkgutil.iter_modules(exercises.__path__, f"{exercises.__name__}."):
        for each in importlib.import_module(module.name).EXERCISES:
            if found.setdefault(each.name, each) is not each:
                raise ValueError(f"two exercises are called {each.name!r}")
    return found


def exercise(name: str) -> Task:
    """The exercise with this name.

    >>> task = exercise("sat-overlap")
    >>> task.check(task.reference).status
    'correct'
    """
    if name not in _declared():
        close = difflib.get_close_matches(str(name), _declared(), 1)
        remedy = f"did you mean {close[0]!r}?" if close else "all_exercises() lists them"
        raise ValueError(f"there is no exercise called {name!r}; {remedy}")
    return Task(_declared()[name], _declared().values())


def all_exercises() -> list[Task]:
    """Every exercise in the course.

    >>> "sat-overlap" in [task.name for task in all_exercises()]
    True
    """
    return [exercise(name) for name in _declared()]
