"""Slow trials of the places where a class runs the course. `.ci/full` runs them."""

import subprocess
import sys

import pytest

from tests.browser.conftest import browser  # noqa: F401 (a fixture)
from tests.setups.environments import ROOT, Environment


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built")
    command = [sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", folder, ROOT]
    subprocess.run(command, check=True)
    return next(folder.glob("collide_lessons-*.whl"))


@pytest.fixture(scope="module")
def empty(tmp_path_factory):
    return Environment(tmp_path_factory.mktemp("host"))


@pytest.fixture(scope="module")
def host(empty, wheel):
    """The wheel, installed with no extras."""
    empty.run("pip", "install", "-q", wheel)
    return empty
