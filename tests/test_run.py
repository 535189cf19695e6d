"""run.py, with a stand-in for the installers so that nothing is downloaded."""

import importlib.util
import os
import shutil
import subprocess
import sys
import threading
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from mooove.core import numba_status

PROJECT = Path(__file__).parents[1]


@pytest.fixture
def launcher(tmp_path, monkeypatch):
    """run.py in a folder with an accent, in an ASCII locale. Its index lacks `no_wheel`."""
    clone = tmp_path / "Zoë's games"
    shutil.copytree(
        PROJECT / "src" / "mooove",
        clone / "src" / "mooove",
        ignore=lambda _, names: set(names) - {"__init__.py"},
    )
    for name in ("run.py", "pyproject.toml"):
        shutil.copy(PROJECT / name, clone)
    spec = importlib.util.spec_from_file_location("run", clone / "run.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.no_wheel, module.installed = set(), []
    really_run = module.run

    def run(*command, given=""):
        if "compile" in command:
            names = [module.name_of(line) for line in given.splitlines()]
            if module.no_wheel & set(names):
                raise module.Failed("No solution found")
            return "\n".join(f"{name}==1" for name in names)
        if "install" in command:
            module.installed += [word.removesuffix("==1") for word in command]
            return ""
        return "" if "import alembic" in command[-1] else really_run(*command)

    monkeypatch.setattr(module, "run", run)
    for name, value in {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(os, "environ", dict(os.environ, PYTHONPATH=""))
    return module


def test_mooove_is_found_without_a_pth_file_in_any_locale_and_set_up_once(launcher):
    launcher.prepare("play")
    assert "numba" in launcher.installed
    assert not list(launcher.ENVIRONMENT.rglob("*.pth"))
    code = "import importlib.metadata as m, mooove; print(m.version('mooove'))"
    found = subprocess.check_output([launcher.PYTHON, "-P", "-c", code], env=os.environ, text=True)
    assert found.strip() == launcher.read_project()["version"]
    launcher.installed.clear()
    launcher.prepare("play")
    assert launcher.installed == []


@pytest.mark.parametrize("fault", ["broken", "another Python's"])
def test_an_environment_that_will_not_do_is_made_again(launcher, monkeypatch, fault):
    launcher.prepare("play")
    (launcher.ENVIRONMENT / "left over").touch()
    if fault == "broken":
        Path(launcher.PYTHON).unlink()
    else:
        monkeypatch.setattr(sys, "version", "3.99.0")
    launcher.prepare("play")
    assert not (launcher.ENVIRONMENT / "left over").exists()
    assert launcher.installed.count("numpy") == 2


def test_what_has_no_wheel_is_skipped_with_a_line(launcher, capsys):
    launcher.no_wheel |= {"numba", "open_spiel"}
    launcher.prepare("test")
    assert {"numpy", "pytest", "gymnasium"} <= set(launcher.installed)
    assert not launcher.no_wheel & set(launcher.installed)
    said = capsys.readouterr().err
    assert ("Skipping numba: it has no build" in said, said.count("Skipping")) == (True, 2)


def test_the_lobby_does_not_wait_for_numba_and_a_second_start_leaves_it_to_arrive(
    launcher, monkeypatch
):
    launcher.prepare("play")
    launcher.stamp("play").unlink()
    launcher.installed.clear()
    monkeypatch.setattr(launcher, "is_environment_sound", lambda: True)
    started = []
    monkeypatch.setattr(subprocess, "Popen", lambda command, **_: started.append(command))
    for _ in range(2):
        launcher.prepare("play", numba_can_wait=True)
    assert (launcher.installed.count("numpy"), "numba" in launcher.installed) == (1, False)

    loading = threading.Thread(target=numba_status.load_numba)
    loading.start()
    loading.join(0.3)
    assert loading.is_alive()
    ((_, _, *arguments),) = started
    launcher.main(arguments)
    loading.join()
    assert "numba" in launcher.installed
    assert launcher.stamp("play").exists()


def test_an_installation_that_was_cut_short_is_done_again(launcher):
    launcher.prepare("play")
    assert "--reinstall" not in launcher.installed
    launcher.mark_unfinished()
    launcher.prepare("play")
    assert "--reinstall" in launcher.installed


@pytest.mark.parametrize(
    ("system", "machine", "pythons"),
    [
        ("linux", "x86_64", range(11, 16)),
        ("linux", "aarch64", range(11, 16)),
        ("linux", "armv7l", []),
        ("darwin", "arm64", range(11, 16)),
        ("darwin", "x86_64", range(11, 14)),
        ("win32", "AMD64", range(11, 16)),
        ("win32", "ARM64", range(12, 15)),
        ("win32", "x86", []),
    ],
)
def test_pip_asks_for_numba_only_where_it_has_a_wheel(system, machine, pythons):
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    markers = [
        one.marker for one in map(Requirement, project["dependencies"]) if one.name == "numba"
    ]
    place = {"sys_platform": system, "platform_machine": machine}
    assert list(pythons) == [
        minor
        for minor in range(11, 18)
        if any(marker.evaluate(place | {"python_version": f"3.{minor}"}) for marker in markers)
    ]
