"""Scratch environments that know nothing of the checkout, and the servers that run in them."""

import contextlib
import json
import os
import socket
import subprocess
import time
import urllib.request
import venv
from pathlib import Path

import psutil

from tests.browser.lab import SETTINGS

ROOT = Path(__file__).parents[2]
# The browser tests drive JupyterLab through its app object, and must not reach for the network.
LAB_OPTIONS = ["--LabApp.expose_app_in_browser=True", "--LabApp.extension_manager=readonly"]


class Environment:
    def __init__(self, folder):
        self.folder, self.prefix = folder, folder / "venv"
        venv.create(self.prefix, with_pip=True, symlinks=True)
        ours = ("JUPYTER", "PYTHON", "COLLIDE")
        self.variables = {k: v for k, v in os.environ.items() if not k.startswith(ours)}
        self.variables["PATH"] = f"{self.prefix / 'bin'}{os.pathsep}{os.environ['PATH']}"
        for kind in "CONFIG", "DATA", "RUNTIME":
            self.variables[f"JUPYTER_{kind}_DIR"] = str(folder / f"jupyter-{kind.lower()}")
        settings = self.prefix / "share/jupyter/lab/settings"
        settings.mkdir(parents=True)
        (settings / "overrides.json").write_text(json.dumps(SETTINGS))

    def run(self, *command, cwd=None):
        done = subprocess.run(
            command, cwd=cwd or self.folder, env=self.variables, capture_output=True, text=True
        )
        assert done.returncode == 0, f"{command}\n{done.stdout}\n{done.stderr}"
        return done.stdout

    @contextlib.contextmanager
    def serving(self, ready, *command):
        """Run a server, from when the address `ready` answers until the block ends."""
        log = self.folder / "server.log"
        with log.open("w") as file:
            server = psutil.Popen(
                command, cwd=self.folder, env=self.variables, stdout=file, stderr=file
            )
        try:
            for _ in range(1200):
                assert server.poll() is None, "the server stopped"
                with contextlib.suppress(OSError):
                    fetch(ready)
                    break
                time.sleep(0.1)
            yield server
        finally:
            started = family(server) if server.poll() is None else []
            for process in started[:1]:
                process.terminate()
            for process in psutil.wait_procs(started, timeout=20)[1]:
                process.kill()
            print(log.read_text())  # pytest shows it on a failure


def family(process):
    return [process, *process.children(recursive=True)]


def listening(server):
    """Every address on which a server, or anything that it started, accepts connections."""
    sockets = []
    for process in family(server):
        with contextlib.suppress(psutil.NoSuchProcess):  # one that has just ended accepts none
            sockets += process.net_connections()
    return {each.laddr for each in sockets if each.status == psutil.CONN_LISTEN}


def free_ports(count):
    with contextlib.ExitStack() as stack:
        probes = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [probe.getsockname()[1] for probe in probes]


def fetch(url):
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url, timeout=30) as got:
        return got.read()
