"""Play or test mooove straight from a checkout, with nothing but Python.

    python run.py [ARGUMENTS]         the same as `mooove ARGUMENTS`
    python run.py test [ARGUMENTS]    the test suite, with arguments for pytest

The libraries go into the .venv folder beside this file, the first time. mooove itself is found
through PYTHONPATH, since Python skips or misreads an editable install's .pth in some folders.
"""

import contextlib
import hashlib
import importlib.util
import os
import re
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

OLDEST_PYTHON = (3, 11)
PROJECT = Path(__file__).resolve().parent
ENVIRONMENT = PROJECT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / ("python.exe" if os.name == "nt" else "python"))
UNFINISHED = ENVIRONMENT / "installing"
SECONDS_OF_SILENCE = 10
UV = "uv~=0.13.0"
COMPILER = ("numba", "llvmlite")
# pywebpush needs http-ece, which has no wheel, but is plain Python.
WHEELS_ONLY = ["--only-binary=:all:", "--no-binary=http-ece"]
IN_THE_BACKGROUND = "--finish-installing"
IDENTIFY = "import os, sys; print(ascii((sys.version, os.path.realpath(sys.base_prefix))))"


class Failed(Exception):
    """A program failed, and this is what it said."""


def run(*command: str, given: str = "") -> str:
    try:
        done = subprocess.run(
            command, input=given, capture_output=True, encoding="utf-8", errors="replace"
        )
    except OSError as error:
        raise Failed(error) from None
    if done.returncode:
        raise Failed(done.stderr.strip())
    return done.stdout


def say(text: str, end: str = "\n") -> None:
    print(text, end=end, file=sys.stderr, flush=True)


@contextlib.contextmanager
def every_half_second(act):
    done = threading.Event()

    def repeat() -> None:
        while not done.wait(0.5):
            act()

    repeater = threading.Thread(target=repeat, daemon=True)
    repeater.start()
    try:
        yield
    finally:
        done.set()
        repeater.join()


@contextlib.contextmanager
def step(label: str):
    say(f"  {label} ", end="")
    try:
        with every_half_second(lambda: say(".", end="")):
            yield
    finally:
        say("")


def read_project() -> dict:
    import tomllib

    return tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def requirements_of(project: dict, extra: str) -> "list[str]":
    found = []
    for requirement in project["optional-dependencies"][extra]:
        own = re.fullmatch(r"mooove\[(.*)\]", requirement)
        for inner in own[1].split(",") if own else ():
            found += requirements_of(project, inner)
        found += [] if own else [requirement]
    return found


def name_of(requirement: str) -> str:
    return re.match(r"[\w.-]+", requirement)[0]


def is_environment_sound() -> bool:
    """Whether it starts, and is this Python's."""
    try:
        found = run(PYTHON, "-I", "-c", IDENTIFY).strip()
    except Failed:
        return False
    return found == ascii((sys.version, os.path.realpath(sys.base_prefix)))


def stamp(extra: str) -> Path:
    """A file that is there once the libraries of this pyproject.toml are."""
    digest = hashlib.sha256((PROJECT / "pyproject.toml").read_bytes()).hexdigest()[:12]
    return ENVIRONMENT / f"installed-{extra}-{digest}"


def find_pip() -> "list[str]":
    if any(PROGRAMS.glob("pip*")):
        return [PYTHON, "-m", "pip"]
    if importlib.util.find_spec("pip"):
        return [sys.executable, "-m", "pip", "--python", PYTHON]
    try:
        run(PYTHON, "-m", "ensurepip")
    except Failed:
        sys.exit("\nThis Python has no pip. On Debian or Ubuntu: sudo apt install python3-venv")
    return [PYTHON, "-m", "pip"]


class Pip:
    """Takes only wheels, since a player has no compiler."""

    def __init__(self) -> None:
        self.command = [*find_pip(), "install", "--no-compile", "--disable-pip-version-check"]
        self.command += WHEELS_ONLY

    def resolve(self, requirements: "list[str]") -> "list[str] | None":
        """What to install for these, or None if one of them has no wheel."""
        try:
            run(*self.command, "--dry-run", *requirements)
        except Failed as failure:
            if "Retrying" in str(failure):
                raise
            return None
        return requirements

    def install(self, requirements: "list[str]", again: bool) -> None:
        run(*self.command, *["--force-reinstall"] * again, *requirements)


class Uv:
    """The same, several times as fast."""

    def __init__(self, index: str) -> None:
        self.command = [str(PROGRAMS / "uv"), "--quiet", "--no-config", "pip"]
        self.flags = ["--python", PYTHON, *WHEELS_ONLY, "--prerelease=disallow"]
        self.flags += [f"--default-index={index}"] if index else []

    def resolve(self, requirements: "list[str]") -> "list[str] | None":
        command = [*self.command, "compile", *self.flags, "--no-header", "--no-annotate", "-"]
        try:
            return run(*command, given="\n".join(requirements)).split()
        except Failed as failure:
            if "No solution found" not in str(failure):
                raise
            return None

    def install(self, pins: "list[str]", again: bool) -> None:
        run(*self.command, "install", *self.flags, "--no-deps", *["--reinstall"] * again, *pins)


def choose(installer: "Pip | Uv", needed: "list[str]", optional: "list[str]") -> "list[str]":
    """What to install: all that is needed, and as much of the rest as has wheels."""
    chosen = installer.resolve(needed + optional)
    if chosen is not None:
        return chosen
    chosen = installer.resolve(needed)
    if chosen is None:
        raise Failed("Some libraries were not found for this Python. Try 64-bit Python 3.13.")
    for requirement in optional:
        more = installer.resolve([*needed, requirement])
        if more is None:
            say(f"\n  Skipping {name_of(requirement)}: it has no build for this Python. ", end="")
        else:
            needed, chosen = [*needed, requirement], more
    return chosen


def install(extra: str, numba_can_wait: bool) -> None:
    project = read_project()
    needed = [one for one in project["dependencies"] if name_of(one) != "numba"] + ["pip"]
    # The index knows better than a marker whether Numba has a wheel: none can tell 32-bit Python.
    numba = next(one for one in project["dependencies"] if name_of(one) == "numba").split(";")[0]
    optional = [numba, *(requirements_of(project, "test") if extra == "test" else ())]
    again = UNFINISHED.exists()
    mark_unfinished()
    write_metadata(project)
    index, later = "", []
    try:
        with step("Fetching the installer"):
            # Pip knows of a mirror that this computer is set up for, and uv does not.
            indexes = re.search(r"Looking in indexes: ([^,\s]+)", run(*Pip().command, UV))
            index = indexes[1] if indexes else ""
        with step("Fetching the libraries"):
            pins = choose(Uv(index), needed, optional)
            later = [pin for pin in pins if numba_can_wait and name_of(pin) in COMPILER]
            Uv(index).install([pin for pin in pins if pin not in later], again)
    except Failed:
        with step("Fetching the libraries with pip, which is slower"):
            later = []
            Pip().install(choose(Pip(), needed, optional), again)
    if later:
        say("  The expert's compiler is on its way, and you can play meanwhile.")
        UNFINISHED.touch()
        command = [sys.executable, __file__, IN_THE_BACKGROUND, index, *later]
        subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
    else:
        mark_installed(extra)


def finish_installing(index: str, *pins: str) -> None:
    """Numba is two thirds of the download. mooove waits for it while UNFINISHED is touched."""
    try:
        with every_half_second(UNFINISHED.touch):
            # The server needs these last, and a second core can have their bytecode ready.
            run(PYTHON, "-c", "import alembic.command, uvicorn")
            Uv(index).install(list(pins), again=True)
    except (Failed, KeyboardInterrupt) as failure:
        mark_unfinished()
        if isinstance(failure, Failed):
            say("Numba did not arrive, so the expert is weaker. The next start tries again.")
    else:
        mark_installed("play")


def is_numba_arriving() -> bool:
    try:
        return time.time() - UNFINISHED.stat().st_mtime < SECONDS_OF_SILENCE
    except OSError:
        return False


def mark_unfinished() -> None:
    UNFINISHED.touch()
    os.utime(UNFINISHED, (0, 0))


def mark_installed(extra: str) -> None:
    for done in {"play", extra}:
        stamp(done).touch()
    UNFINISHED.unlink(missing_ok=True)


def write_metadata(project: dict) -> None:
    """What `importlib.metadata.version` reads."""
    folder = ENVIRONMENT / "metadata" / "mooove.dist-info"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "METADATA").write_text(f"Name: mooove\nVersion: {project['version']}\n")


def prepare(extra: str, numba_can_wait: bool = False) -> None:
    is_sound = is_environment_sound()
    while is_numba_arriving() and not numba_can_wait:
        time.sleep(0.1)
    is_ready = is_numba_arriving() if UNFINISHED.exists() else stamp(extra).exists()
    if not (is_sound and is_ready):
        say("Setting mooove up in .venv. This happens once.")
        try:
            if not is_sound:
                # In an ASCII locale, venv cannot otherwise write down a path with an accent.
                make = [sys.executable, "-X", "utf8", "-m", "venv", "--clear", "--without-pip"]
                run(*make, str(ENVIRONMENT))
            install(extra, numba_can_wait)
        except (Failed, OSError) as failure:
            advice = "Is this computer online?" if "Retrying" in str(failure) else ""
            sys.exit(f"{failure}\nmooove could not be set up in {ENVIRONMENT}. {advice}")
    os.environ["MOOOVE_NUMBA_ARRIVING"] = str(UNFINISHED)
    paths = [PROJECT / "src", ENVIRONMENT / "metadata", os.environ.get("PYTHONPATH")]
    os.environ["PYTHONPATH"] = os.pathsep.join(str(path) for path in paths if path)


def become(*command: str) -> None:
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows has no exec. The child hears Ctrl-C too, and may need a moment to save.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.run(command).returncode)


def opens_the_lobby(arguments: "list[str]") -> bool:
    first = arguments[0] if arguments else "serve"
    return (first == "serve" or first.startswith("-")) and not {"-h", "--help"} & set(arguments)


def main(arguments: "list[str]") -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"mooove needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if arguments[:1] == [IN_THE_BACKGROUND]:
        finish_installing(*arguments[1:])
    elif arguments[:1] == ["test"]:
        prepare("test")
        os.chdir(PROJECT)
        # The tests start hundreds of Pythons, and the libraries were installed without bytecode.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        workers = ["--numprocesses=logical", "--maxprocesses=4", "--dist=worksteal"]
        become(PYTHON, "-m", "pytest", *workers, *arguments[1:])
    else:
        prepare("play", numba_can_wait=opens_the_lobby(arguments))
        os.environ["MOOOVE_LAUNCHER"] = os.pathsep.join(sys.orig_argv[: -len(arguments) or None])
        become(PYTHON, "-P", "-m", "mooove", *arguments)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
