import multiprocessing
import os
import signal

import pytest

from mooove.core.errors import InputError
from mooove.lab.executor import InProcess
from mooove.lab.runner import open_executor, run_batches


@pytest.mark.parametrize("workers", [1, 3])
def test_results_are_taken_in_order(workers):
    taken, shares, others = [], [], multiprocessing.active_children()
    with open_executor(workers) as executor:
        assert run_batches(executor, list, taken.extend, 100, 3, shares.append) == 100
    assert taken == list(range(100))
    assert (len(shares), shares[-1]) == (34, 1)
    assert set(multiprocessing.active_children()) <= set(others)


def test_ctrl_c_drops_the_batch_being_played():
    def play(batch):
        if batch.start == 20:
            signal.raise_signal(signal.SIGINT)
        return batch

    taken, handler = [], signal.getsignal(signal.SIGINT)
    assert run_batches(InProcess(), play, taken.extend, 10**12, 10) == len(taken) == 20
    assert signal.getsignal(signal.SIGINT) is handler


def test_ctrl_c_lets_a_result_be_added_whole():
    def take(batch):
        signal.raise_signal(signal.SIGINT)
        taken.extend(batch)

    taken = []
    assert run_batches(InProcess(), list, take, 100, 10) == len(taken) == 10


def crash(batch):
    os._exit(1)


def test_a_worker_that_dies_is_reported(monkeypatch, request):
    monkeypatch.syspath_prepend(request.config.rootpath / "tests")
    with pytest.raises(InputError, match="A worker died"), open_executor(2) as executor:
        run_batches(executor, crash, print, 10, 1)


def bulky(batch):
    return bytes(20_000_000)


def test_workers_are_let_go_even_in_the_middle_of_an_answer(monkeypatch, request):
    monkeypatch.syspath_prepend(request.config.rootpath / "tests")
    others = set(multiprocessing.active_children())
    with open_executor(2) as executor:
        answers = [executor.start(bulky, range(1)) for _ in range(executor.backlog())]
        assert len(answers[0]()) == 20_000_000
    assert set(multiprocessing.active_children()) <= others


def refuse(batch):
    raise InputError(f"Not batch {batch.start}.")


def test_an_error_in_a_worker_is_raised_here_in_its_turn(monkeypatch, request):
    monkeypatch.syspath_prepend(request.config.rootpath / "tests")
    with pytest.raises(InputError, match="Not batch 0"), open_executor(2) as executor:
        run_batches(executor, refuse, print, 10, 1)
