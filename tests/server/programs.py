"""Finding the real programs that some tests need, or installing them where that is allowed."""

import os
import shutil
import socket
import subprocess
from pathlib import Path

import platformdirs
import pytest

CONDA_FOLDER = platformdirs.user_cache_path("mooove-tests", appauthor=False)
IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0


def find_program(name, debian, conda):
    """Skips the test only if the program is missing and cannot be installed."""
    attempts = [[]]
    if IS_ROOT and shutil.which("apt-get"):
        apt = ["apt-get", "-y", "-o", "DPkg::Lock::Timeout=300"]
        attempts.append([[*apt, "update"], [*apt, "install", "--no-install-recommends", debian]])
    if shutil.which("micromamba"):
        folder = str(CONDA_FOLDER / conda)
        attempts.append([["micromamba", "create", "-y", "-p", folder, "-c", "conda-forge", conda]])
    for commands in attempts:
        for command in commands:
            quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
            subprocess.run(command, env=quiet, capture_output=True)
        if found := _look_for(name):
            return found
    pytest.skip(f"{name} is missing: `apt install {debian}` or `conda install {conda}` gets it.")


def _look_for(name):
    folders = [
        *sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True),
        *CONDA_FOLDER.glob("*/bin"),
        os.environ["PATH"],
        "/usr/sbin",
    ]
    found = shutil.which(name, path=os.pathsep.join(map(str, folders)))
    return found and Path(found).resolve()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]
