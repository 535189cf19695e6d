import gc
import importlib.util
import os
import re

import pytest
from cli.helpers import Terminal
from hypothesis import HealthCheck, settings
from server.postgres import Postgres

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# Every core has a worker already, and NumPy's spare threads would spin on it.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# Numba and the libraries make millions of lasting objects, which need not be walked so often.
gc.set_threshold(50_000)

IN_A_BROWSER = ("pocket", "browser")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Starts the second of two workers on the browser's tests, while the first compiles.

    Each worker is dealt an equal run of the list, and when done takes over the end of another's.
    So the two seldom compile the same code, or each start a browser.
    """
    slow = [item for name in IN_A_BROWSER for item in items if item.path.parent.name == name]
    others = [item for item in items if item.path.parent.name not in IN_A_BROWSER]
    half = len(items) // 2
    items[:] = [*others[:half], *slow, *others[half:]]


@pytest.fixture(autouse=True, scope="session")
def _keep_out_of_the_users_data(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MOOOVE_DATA", str(tmp_path_factory.mktemp("data")))
        yield


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture
def terminal(monkeypatch, capsys):
    return Terminal(monkeypatch, capsys)


# `run.py test` leaves these out where they have no wheel.
MAY_BE_ABSENT = {
    "numba": "need Numba",
    "matplotlib": "--report needs an extra",
    "distributed": "--scheduler needs an extra",
    "pyspiel": "needs pyspiel",
    "gymnasium": "needs gymnasium",
    "pettingzoo": "needs pettingzoo",
    "psycopg": r"\[postgres\]",
    "pywebpush": r"\[push\]",
    "http_ece": None,
    **dict.fromkeys(("open_spiel", "playwright", "axe_playwright_python", "scipy", "dask")),
}


def _skip_for_an_absent_library(report):
    for module, complaint in MAY_BE_ABSENT.items() if report.failed else ():
        signs = "|".join(filter(None, [f"No module named .{module}", complaint]))
        if not importlib.util.find_spec(module) and re.search(signs, report.longreprtext):
            report.outcome = "skipped"
            report.longrepr = (report.fspath, 0, f"{module} is not installed")
    return report


def _fail_a_skip_in_ci(report):
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"In CI a skip is a failure: {report.longrepr}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _fail_a_skip_in_ci(_skip_for_an_absent_library((yield)))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_a_skip_in_ci(_skip_for_an_absent_library((yield)))
