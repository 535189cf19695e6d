import gzip
import json
import subprocess

import httpx
from server.helpers import MOOOVE, environment, run_mooove

from mooove.pocket.downloads import WHEELS

FIRST_VISIT_BYTES = 12_000_000


def test_the_site_is_small_and_carries_its_libraries_licences(site):
    (build,) = site.glob("build-*")
    files = [path for path in build.rglob("*") if path.is_file() and "licences" not in path.parts]
    assert sum(len(gzip.compress(path.read_bytes(), 1)) for path in files) < FIRST_VISIT_BYTES
    listed = (build / "licences" / "index.txt").read_text("utf-8")
    names = [wheel.partition("=")[0].replace("-", "_") for wheel in WHEELS]
    assert [
        name for name in [*names, "pyodide", "python", "lit"] if f"\n{name}" not in listed
    ] == []


def test_it_replaces_its_own_earlier_build_and_serves_it(site, tmp_path):
    (tmp_path / "build-0123456789ab").mkdir()
    (tmp_path / "CNAME").write_text("cows.example")
    command = [*MOOOVE, "pocket", tmp_path, "--serve", "--port=0", "--json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=environment(PYTHONUNBUFFERED=1), **pipes) as serving:
        try:
            size = json.loads(serving.stdout.readline())["bytes"]
            address = next(
                word for line in serving.stderr for word in line.split() if "://" in word
            )
            page = httpx.get(address, trust_env=False).text
        finally:
            serving.kill()
    (build,) = tmp_path.glob("build-*")
    assert (build.name in page, address.startswith("http://127.0.0.1:")) == (True, True)
    written = [path for path in tmp_path.rglob("*") if path.is_file() and path.name != "CNAME"]
    assert size == sum(path.stat().st_size for path in written)
    assert (tmp_path / "CNAME").exists()


def test_a_mistake_gets_one_line_and_nothing_is_replaced(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    taken = run_mooove("pocket", tmp_path)
    assert (taken.returncode, "holds other files" in taken.stderr) == (2, True)
    assert (tmp_path / "index.html").read_text() == "mine"
    no_npm = run_mooove("pocket", tmp_path / "site", PATH="", MOOOVE_CACHE=tmp_path / "cache")
    assert (no_npm.returncode, "needs npm" in no_npm.stderr) == (2, True)
    assert [len(result.stderr.splitlines()) for result in (taken, no_npm)] == [1, 1]
