"""Put an edition's files in a folder, without losing anything that is already there."""

import os
import tempfile
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from operator import call
from pathlib import Path

from tqdm import tqdm

Plan = Mapping[str, Callable[[], bytes]]  # from a file's place in the folder to what makes it


def missing(plan: Plan, folder: Path) -> Plan:
    """The part of a plan that is not in the folder yet."""
    return {name: make for name, make in plan.items() if not os.path.lexists(folder / name)}


def write(plan: Plan, folder: Path, force: bool = False, at_once: int = 1) -> None:
    """Make every file out of sight first, so that a failure leaves the folder as it was."""
    _check(plan, folder, force)
    if not plan:
        return
    nearest = next(place for place in (folder, *folder.absolute().parents) if place.exists())
    with tempfile.TemporaryDirectory(dir=nearest, prefix=".collide-") as scratch:
        drafts = {name: Path(scratch, str(number)) for number, name in enumerate(plan)}
        with ThreadPoolExecutor(at_once) as pool:
            made = pool.map(call, plan.values()) if at_once > 1 else map(call, plan.values())
            try:
                for name, content in zip(tqdm(plan, unit="file", leave=False), made):
                    drafts[name].write_bytes(content)
            finally:
                pool.shutdown(cancel_futures=True)
        _check(plan, folder, force)  # making them can take minutes
        for name in plan:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
        for name, draft in drafts.items():
            draft.replace(folder / name)


def _check(plan: Plan, folder: Path, force: bool) -> None:
    for name in plan:
        if (folder / name).is_dir():
            raise IsADirectoryError(f"{folder / name} is a folder, where a file must go; move it")
        for place in (folder / name).parents:
            if place.exists() and not place.is_dir():
                raise NotADirectoryError(
                    f"{place} is a file, where a folder must go; choose another"
                )
    taken = sorted(plan.keys() - missing(plan, folder).keys())
    if taken and not force:
        more = f" and {len(taken) - 1} more" * (len(taken) > 1)
        raise FileExistsError(
            f"{folder} already has {taken[0]}{more}; choose another folder, or add --force"
        )
