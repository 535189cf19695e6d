import io

HERDS = (
    "p1 cow holstein-head 3*holstein-middle holstein-tail barn; p1 calves 2; "
    "p3 cow wild-head 3*wild-middle wild-tail; p3 calves 1"
)


def test_herds_are_scored_with_their_working_and_a_lost_first_cow_keeps_its_ribbon(terminal):
    position = f"{HERDS}; first-cow p2; longest-cow p3"
    answer = terminal.answer("score", "long-cow", position)
    assert (answer["scores"], answer["winners"]) == ([9, 1, 9], [0, 2])
    assert [sum(part["points"] for part in one) for one in answer["working"]] == answer["scores"]
    _, said, _ = terminal.run("score", "long-cow", position)
    assert "p2: 1\n    1  first-cow\n" in said
    assert said.endswith("p1 and p3 share the win.\n")


def test_it_asks_for_each_ribbon_that_is_in_doubt_and_names_a_card_too_many(terminal):
    asked = terminal.complaint("score", "long-cow", HERDS)
    assert "'first-cow p1' or 'first-cow p3', and 'longest-cow p1' or 'longest-cow p3'" in asked
    assert "more of calf than" in terminal.complaint("score", "long-cow", "p1 calves 40")


def test_at_a_keyboard_the_holders_are_typed_in(terminal, monkeypatch):
    keyboard = io.StringIO("p2\nP3\np1\n")
    keyboard.isatty = lambda: True
    monkeypatch.setattr("sys.stdin", keyboard)
    status, said, _ = terminal.run("score", "long-cow", HERDS)
    assert (status, "Who holds Longest Cow?" in said) == (0, True)
    assert "p1: 12\n" in said
    assert said.endswith("p1 wins.\n")


def test_cosmic_cows_counts_the_cows_in_each_zone(terminal):
    command = "score", "cosmic-cows", "-8,6,7,0,0,0,0,0,0 p1"
    assert terminal.run(*command)[1].endswith("p1 leads.\n")
    answer = terminal.answer(*command)
    assert (answer["scores"], answer["winners"]) == ([2, 1], [0])
