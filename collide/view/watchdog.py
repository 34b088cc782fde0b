"""Stop a figure's function that never returns.

JupyterLab may run widget callbacks on a second thread (its setting "commsOverSubshells"), which
its stop button does not reach. An endless loop there would freeze every figure until a restart.
"""

import contextlib
import ctypes
import threading
import time
from collections.abc import Iterator
from functools import cache

LONGEST = 10.0  # seconds

_deadlines: dict[int, float] = {}  # by thread
_lock = threading.Lock()


class TooSlow(Exception):
    def __str__(self) -> str:
        return f"stopped after {LONGEST:g} seconds. Look for a loop that never ends."


def raise_in(thread: int, error: type[BaseException]) -> None:
    """Raise an exception in another thread, as soon as that is running Python."""
    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(error))


@contextlib.contextmanager
def time_limit() -> Iterator[None]:
    """Raise `TooSlow` in a block that overruns, unless the stop button can reach it."""
    thread = threading.get_ident()
    if thread == threading.main_thread().ident or thread in _deadlines:
        yield
        return
    _start_watching()
    try:
        _deadlines[thread] = time.monotonic() + LONGEST
        yield
    finally:
        with _lock:
            _deadlines.pop(thread, None)


@cache
def _start_watching() -> None:
    """One thread serves every frame, as starting one for each would slow them."""
    threading.Thread(target=_watch, name="collide watchdog", daemon=True).start()


def _watch() -> None:
    while True:
        time.sleep(0.5)
        with _lock:
            for thread, deadline in _deadlines.copy().items():
                if time.monotonic() > deadline:
                    del _deadlines[thread]
                    raise_in(thread, TooSlow)
