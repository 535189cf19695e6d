import operator
import os
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from mooove.server import thinker as thinker_module
from mooove.server.thinker import Thinker, ThinkingFailed
from server.helpers import wait_for


@pytest.fixture
def thinker():
    made = Thinker(most_queued=10)
    yield made
    made.close()


def test_thoughts_run_side_by_side_in_one_other_process(thinker):
    child = thinker.think(os.getpid)
    assert child != os.getpid()
    with ThreadPoolExecutor(4) as pool:
        endless = pool.submit(thinker.think, time.sleep, 600)
        doubles = pool.map(lambda number: thinker.think(operator.mul, 2, number), range(50))
        assert list(doubles) == list(range(0, 100, 2))
        assert thinker.think(os.getpid) == child
        thinker.close()
        assert isinstance(endless.exception(), ThinkingFailed)
    with pytest.raises(ThinkingFailed):
        thinker.think(os.getpid)


def test_a_failed_thought_is_logged_without_its_text_and_harms_no_other(thinker, capfd):
    child = thinker.think(os.getpid)
    with pytest.raises(ThinkingFailed):
        thinker.think(int, "wild-head")
    assert thinker.think(os.getpid) == child
    log = capfd.readouterr().err
    assert "ValueError" in log
    assert "wild-head" not in log


def test_a_child_that_dies_is_replaced(thinker):
    with pytest.raises(ThinkingFailed):
        thinker.think(os._exit, 1)
    assert thinker.think(abs, -1) == 1


def test_an_idle_child_is_dismissed_and_comes_back_when_needed(thinker, monkeypatch):
    child = thinker.think(os.getpid)
    thinker.dismiss_if_idle()
    assert thinker.think(os.getpid) == child
    monkeypatch.setattr(thinker_module, "IDLE_SECONDS", -1)
    thinker.dismiss_if_idle()
    wait_for(lambda: not psutil.pid_exists(child))
    assert thinker.think(os.getpid) != child
