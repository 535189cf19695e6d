import pytest

import mooove
from mooove.cli.terminal.asking import Question

HAND = "tornado calf corn holstein-middle wild-head longhorn-tail"


class Keyboard:
    def __init__(self, *lines):
        self.lines = list(lines)
        self.said = []

    def ask(self, _prompt):
        return self.lines.pop(0)

    def say(self, text, *_, **__):
        self.said.append(text)


def answer(keyboard):
    position = f"turn p1 play; p1 hand {HAND}; p1 cow holstein-head holstein-tail; p2 calves 1"
    state = mooove.load("long-cow").parse_position(position)
    return list(Question(keyboard, state, ["Ana", "Bo"], hint=print).ask())


@pytest.mark.parametrize(
    ("typed", "steps"),
    [
        ("tornado calf", ["play tornado", "target p2 calf"]),
        ("corn holstein middle", ["play corn", "target p1 c1", "lay holstein-middle"]),
        ("longhorn tail, wild head", ["lay wild-head", "lay longhorn-tail"]),
    ],
)
def test_the_names_of_cards_choose_a_play_or_make_a_cow(typed, steps):
    assert answer(Keyboard(typed)) == steps


def test_a_cow_that_cannot_be_laid_is_refused_and_not_swapped_for_another():
    keyboard = Keyboard("longhorn tail", "end")
    assert answer(keyboard) == ["end"]
    assert "head" in keyboard.said[-1]
