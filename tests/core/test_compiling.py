import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from numba.core import event

import mooove
from mooove.core import cache
from mooove.core.bits import bit_count, lowest_bit
from mooove.core.compiled import compiled, rule
from mooove.core.engine import Actions

PLAYOUTS = """
import sys, mooove
for name in ("cosmic-cows", "long-cow"):
    print(mooove.playouts(mooove.load(name).new_state(), 3, seed=1))
print("numba" in sys.modules)
"""
PROBE = """
from mooove.core.compiled import compiled
from mooove.probe_callee import answer

@compiled
def ask():
    return answer()
"""
CALLEE = "from mooove.core.compiled import rule\n\n@rule\ndef answer():\n    return {}\n"


def python(code, **environment):
    done = subprocess.run(
        [sys.executable, "-B", "-c", code],
        env=os.environ | environment,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return done


def test_the_uncompiled_switch_gives_the_same_games_without_numba():
    here = [mooove.playouts(mooove.load(n).new_state(), 3, 1) for n in ("cosmic-cows", "long-cow")]
    assert python(PLAYOUTS, MOOOVE_UNCOMPILED="1").stdout.splitlines() == [*map(str, here), "False"]


@rule
def item_at(actions, index):
    return actions.items[index]


@compiled
def bits_of(mask):
    return lowest_bit(mask), bit_count(mask)


@rule
def digits(hundreds, tens=2, ones=3):
    return 100 * hundreds + 10 * tens + ones


def test_compiled_code_checks_bounds_and_so_do_the_rules_that_it_calls():
    for item in compiled(item_at), compiled(lambda actions, index: item_at(actions, index)):
        with pytest.raises(IndexError):
            item(Actions(), 10_000)


def test_a_rule_takes_names_and_defaults_and_is_compiled_once_for_all_its_callers(
    tmp_path, monkeypatch
):
    monkeypatch.setenv("MOOOVE_CACHE", str(tmp_path))
    first = compiled(lambda n: (digits(n), digits(n, ones=9)))
    second = compiled(optional=True)(lambda n: digits(ones=n, tens=5, hundreds=4))
    with event.install_recorder("numba:run_pass") as passes:
        assert (first(1), second(6)) == ((123, 129), 456)
    started = [step.data["name"] for _, step in passes.buffer if step.is_start]
    assert started.count("native_lowering [digits]") == 1


@pytest.mark.parametrize(
    ("mask", "lowest", "count"), [(1, 0, 1), (0b10100, 2, 2), (1 << 62, 62, 1), (2**63 - 1, 0, 63)]
)
def test_bits_are_counted_alike_compiled_and_not(mask, lowest, count):
    assert bits_of(mask) == bits_of.__wrapped__(mask) == (lowest, count)


def test_the_cache_is_used_says_when_it_is_not_and_notices_a_change_in_a_callee(tmp_path):
    package = tmp_path / "mooove"
    shutil.copytree(Path(mooove.__file__).parent / "core", package / "core")
    (package / "__init__.py").touch()
    (package / "probe.py").write_text(PROBE)

    def ask(answer, cache=tmp_path / "cache"):
        (package / "probe_callee.py").write_text(CALLEE.format(answer))
        environment = {"PYTHONPATH": str(tmp_path), "MOOOVE_CACHE": str(cache)}
        code = "import mooove.probe; print(mooove.probe.ask())"
        done = python(code, MOOOVE_UNCOMPILED="0", **environment)
        return int(done.stdout), "Compiling" in done.stderr

    assert [ask(1), ask(1), ask(2)] == [(1, True), (1, False), (2, True)]
    assert ask(2, cache=package / "probe.py" / "cannot be a folder") == (2, True)
    assert not list(package.rglob("*.nbi"))


def test_the_cache_follows_every_form_of_import_into_packages_too(tmp_path, monkeypatch):
    sources = {
        "top": "import mooove.plain\nfrom mooove.package import (  # (a remark)\n  inner,\n)",
        "plain": '"""\nfrom mooove.unused import nothing\n"""',
        "package/__init__": "from mooove.constants import *",
        **dict.fromkeys(["package/inner", "constants", "unused"], "pass"),
    }
    (tmp_path / "mooove" / "package").mkdir(parents=True)
    for name, source in sources.items():
        (tmp_path / "mooove" / f"{name}.py").write_text(source)
    monkeypatch.setattr(cache, "_SOURCES", tmp_path)
    found = {name.removeprefix("mooove.") for name in cache._with_imports({"mooove.top"})}
    assert found == {"top", "plain", "package", "package.inner", "constants"}


def test_a_damaged_cache_is_compiled_again_and_mended(tmp_path):
    code = """
from mooove.core.compiled import compiled
from mooove.core.rng import new_rng, next_word
assert compiled(next_word)(new_rng(1)) == next_word(new_rng(1))
"""

    def compiles():
        return "Compiling" in python(code, MOOOVE_CACHE=str(tmp_path), MOOOVE_UNCOMPILED="0").stderr

    assert compiles()
    for pattern, spoil in [
        ("*.nbi", lambda data: b""),
        ("*.nbc", lambda data: data[: len(data) // 2]),
        ("*.nbc", lambda data: data[:200] + bytes(2000) + data[2200:]),
    ]:
        (file,) = tmp_path.rglob(pattern)
        file.write_bytes(spoil(file.read_bytes()))
        assert compiles()
    assert not compiles()
