"""Runs a script in a process that is forked with its libraries loaded, which saves a second."""

import gc
import multiprocessing
import os
import runpy
import subprocess
import sys
import tempfile
from pathlib import Path

# None of mooove, which reads its environment as it loads.
LIBRARIES = """
    alembic.command alembic.config fastapi numpy prometheus_client psutil psycopg pydantic.main
    sqlalchemy.dialects.postgresql sqlalchemy.dialects.sqlite typer uvicorn websockets.server
"""


def can_fork(variables):
    """Only a new Python reads PYTHONPATH and the like, and benchmarks want a real start."""
    is_in_a_test = "PYTEST_VERSION" in os.environ
    needs_a_new_python = any(name.startswith("PYTHON") for name in variables)
    return sys.platform == "linux" and is_in_a_test and not needs_a_new_python


class Forked:
    """What the tests use of `subprocess.Popen`. Output is appended to files."""

    def __init__(self, command, env, stdout, stderr):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(LIBRARIES.split())
        self._command = command
        self._process = context.Process(target=_run, args=(command, env, stdout, stderr))
        self._process.daemon = True
        self._process.start()
        self.pid = self._process.pid
        self.kill, self.terminate = self._process.kill, self._process.terminate

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired(self._command, timeout)
        return self.poll()


def run_forked(command, env, timeout):
    with tempfile.TemporaryDirectory() as folder:
        outputs = Path(folder, "stdout"), Path(folder, "stderr")
        process = Forked(command, env, *outputs)
        try:
            status = process.wait(timeout)
        finally:
            process.kill()
        return subprocess.CompletedProcess(command, status, *map(Path.read_text, outputs))


def _run(command, env, *outputs):
    gc.freeze()
    for descriptor, path in enumerate(outputs, 1):
        with path.open("a") as file:
            os.dup2(file.fileno(), descriptor)
    os.environ.clear()
    os.environ.update(env)
    sys.argv = command
    runpy.run_path(command[0], run_name="__main__")
