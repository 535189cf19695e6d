"""Pyodide and the wheels that run in it, fetched by this computer's own npm and pip."""

import importlib.util
import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

from mooove.core.errors import InputError, printable

PYODIDE = "314.0.8"
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
PLATFORM = ("--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14")
WHEELS = (
    "annotated-types==0.8.0",
    "cachetools==8.0.5",
    "charset-normalizer==3.5.3",
    "numpy==2.6.0rc1",  # the first with a wheel for browsers
    "openskill==6.2.0",
    "platformdirs==4.16.0",
    "pydantic==2.14.4",
    "pydantic-core==2.50.5",
    "tomli-w==1.2.0",
    "typing-extensions==4.16.0",
    "typing-inspection==0.4.5",
)


def run(program: str, *arguments: str | Path) -> None:
    has_own_pip = program == "pip" and importlib.util.find_spec("pip")
    found = [sys.executable, "-m", "pip"] if has_own_pip else [shutil.which(program) or ""]
    if not found[0]:
        whose = "Python's" if program == "pip" else "which comes with Node.js"
        raise InputError(f"Building the pocket edition needs {program}, {whose}.")
    done = subprocess.run([*found, *arguments], capture_output=True, errors="replace")
    if done.returncode:
        lines = [line for line in done.stderr.splitlines() if "error" in line.lower()]
        raise InputError(
            f"{program} failed: {printable(' '.join(lines[:2]) or done.stderr[-300:])}"
        )


def fetch_pyodide(folder: Path, scratch: Path) -> None:
    run("npm", "pack", f"pyodide@{PYODIDE}", "--pack-destination", scratch)
    folder.mkdir()
    with tarfile.open(scratch / f"pyodide-{PYODIDE}.tgz") as package:
        for name in (*PYODIDE_FILES, "pyodide-lock.json"):
            file = package.extractfile(f"package/{name}")
            assert file is not None
            (folder / name).write_bytes(file.read())


def fetch_libraries(folder: Path, scratch: Path) -> None:
    run(
        "pip", "download", "--no-deps", "--only-binary=:all:", *PLATFORM, "--dest", scratch, *WHEELS
    )
    for wheel in scratch.glob("*.whl"):
        with zipfile.ZipFile(wheel) as archive:
            archive.extractall(folder)
