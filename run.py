"""Play or test mooove straight from a checkout, with nothing but Python.

    python run.py [ARGUMENTS]         the same as `mooove ARGUMENTS`
    python run.py test [ARGUMENTS]    the test suite, with arguments for pytest

What is needed goes into the .venv folder beside this file, the first time.
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
PROJECT = Path(__file__).resolve().parent
ENVIRONMENT = PROJECT / ".venv"
PYTHON = str(ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))


def succeeds(*command: str) -> bool:
    try:
        return subprocess.run(command, capture_output=True).returncode == 0
    except OSError:
        return False


def find_pip() -> "list[str]":
    """The command that installs into the environment, which is made if need be."""
    own_pip = [PYTHON, "-m", "pip"]
    make = [sys.executable, "-m", "venv", "--clear", str(ENVIRONMENT)]
    if succeeds(*own_pip, "--version") or succeeds(*make):
        return own_pip
    # Debian's Python cannot put pip into an environment without the python3-venv package.
    outer_pip = [sys.executable, "-m", "pip", "--python", PYTHON]
    if succeeds(*make, "--without-pip") and succeeds(*outer_pip, "--version"):
        return outer_pip
    sys.exit(f"Could not make {ENVIRONMENT}. On Debian or Ubuntu: sudo apt install python3-venv")


def install(extras: str) -> None:
    wanted = hashlib.sha256((PROJECT / "pyproject.toml").read_bytes() + bytes(PROJECT)).hexdigest()
    stamp = ENVIRONMENT / f"installed{extras}"
    if stamp.exists() and stamp.read_text() == wanted and Path(PYTHON).exists():
        return
    print("Installing what mooove needs into .venv. This happens once.", file=sys.stderr)
    command = [*find_pip(), "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.run([*command, "--editable", f"{PROJECT}{extras}"], stdout=sys.stderr).returncode:
        sys.exit("The installation failed: see above. Is this computer online?")
    stamp.write_text(wanted)


def become(*command: str) -> None:
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows has no exec. The child hears Ctrl-C too, and may need a moment to save.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.run(command).returncode)


def main(arguments: "list[str]") -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"mooove needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if arguments[:1] == ["test"]:
        install("[test]")
        os.chdir(PROJECT)
        become(PYTHON, "-m", "pytest", "--numprocesses=logical", "--maxprocesses=4", *arguments[1:])
    else:
        install("")
        os.environ["MOOOVE_LAUNCHER"] = os.pathsep.join(sys.orig_argv[: -len(arguments) or None])
        become(PYTHON, "-m", "mooove", *arguments)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
