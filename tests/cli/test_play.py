import json
import shlex
import signal
import subprocess
import sys

import pytest

import mooove
from cli.helpers import MOOOVE, complaint, run

ALWAYS_THE_FIRST = "1\n" * 2000


@pytest.fixture
def path(tmp_path):
    return tmp_path / "my game.json"


def dealt(path, first, second, players=("human", "human"), **options):
    """A saved Long Cow game in which p1 is about to draw."""
    cards = [f"card {card}" for card in (*first.split(), *second.split(), "water")]
    game = mooove.load("long-cow", starting_hand=len(first.split()), **options)
    mooove.Record(game, list(players), cards).save(path)
    return path


@pytest.mark.parametrize(
    "line", ["cosmic-cows", "cosmic-cows human human", "long-cow", "long-cow human casual human"]
)
def test_a_whole_game_by_piped_numbers_in_80_plain_columns(path, line):
    arguments = [*line.split(), "--seed", 1, "--save", path]
    done = run("play", *arguments, typed=ALWAYS_THE_FIRST, PYTHONIOENCODING="ascii", NO_COLOR="1")
    assert (done.returncode, done.stderr) == (0, "")
    assert "\x1b" not in done.stdout
    assert max(map(len, done.stdout.splitlines())) < 80
    (winner,) = mooove.Record.load(path).outcome().winners
    assert f" {winner + 1} wins!" in done.stdout.splitlines()[-1]


@pytest.mark.parametrize("name", ["cosmic-cows", "long-cow"])
@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_a_seed_gives_the_same_game_in_any_process_compiled_or_not(path, name, hash_seed):
    run("play", name, "casual", "random", "--seed", 4, "--save", path, PYTHONHASHSEED=hash_seed)
    assert mooove.Record.load(path) == mooove.play(mooove.load(name), ["casual", "random"], seed=4)


def test_the_end_of_input_saves_the_game_and_the_printed_command_resumes_it():
    done = run("play", "long-cow", "--seed", 1, typed="1\n")
    assert done.returncode == 0
    command = shlex.split(done.stdout.splitlines()[-1], posix=sys.platform != "win32")
    saved = mooove.Record.load(command[-1])
    assert "draw" in saved.actions
    resumed = run(*command[command.index("play") :], "--seed", 1, typed=ALWAYS_THE_FIRST)
    assert "wins!" in resumed.stdout
    assert mooove.Record.load(command[-1]).actions[: len(saved.actions)] == saved.actions


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_ctrl_c_saves_the_game(stop):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        [*MOOOVE, "play", "cosmic-cows"],
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **pipes,
    ) as game:
        next(line for line in game.stdout if line.startswith("  1. "))
        game.send_signal(stop)
        last_line = game.stdout.read().splitlines()[-1]
        assert (game.wait(), game.stderr.read()) == (0, "")
    assert mooove.Record.load(shlex.split(last_line)[-1]).state().to_act == 0


def test_a_hand_is_shown_only_after_a_hand_over_even_for_a_defence(path):
    dealt(path, "wild-head wild-tail cattle-dog", "alien-abduction lasso lasso")
    typed = "\ndraw\nwild head, wild tail\nend\n\ndraw\nalien\n\n"
    screens = run("play", "--resume", path, "--seed", 1, typed=typed).stdout.split(
        "Pass the keyboard"
    )
    assert [screen.split(".")[0] for screen in screens[1:]] == [
        f" to Player {seat}" for seat in (1, 2, 1)
    ]
    assert ["Cattle Dog" in screen for screen in screens] == [False, True, False, True]
    assert ["Lasso:" in screen or "Lasso x" in screen for screen in screens[1:]] == [
        False,
        True,
        False,
    ]
    assert "you are attacked!" in screens[-1]


def test_a_trade_at_one_keyboard_shows_no_card_before_it_arrives(path):
    dealt(path, "corn barn lasso", "calf tornado wild-tail", preset="german")
    typed = "\ntrade\ncorn\nback\nbarn\nlasso\n\ngive calf, tornado\n\n"
    screens = run("play", "--resume", path, typed=typed).stdout.split("Pass the keyboard")
    assert ["Lasso" in screen for screen in screens] == [False, True, False, True]
    assert "Player 2 passes a Calf and a Tornado to Player 1." in screens[-1]
    assert mooove.Record.load(path).actions[-4:-2] == ["give barn", "give lasso"]


def test_a_whole_cow_is_one_choice(path):
    dealt(
        path,
        "holstein-head holstein-middle wild-middle wild-tail",
        "calf " * 4,
        ("human", "casual"),
    )
    run("play", "--resume", path, "--seed", 1, typed="1\n1\n")
    laid = [action for action in mooove.Record.load(path).actions if action.startswith("lay")]
    assert laid[0] == "lay holstein-head"
    assert laid[-2:] == ["lay wild-middle", "lay wild-tail"]


def test_a_begun_gesture_can_be_taken_back(path):
    dealt(path, "wild-head wild-tail", "calf calf", ("human", "casual"))
    run("play", "--resume", path, "--seed", 1, typed="draw\nLAY wild_head\nback\nYour Mooove!\n")
    actions = mooove.Record.load(path).actions
    assert "lay wild-head" not in actions
    assert "end" in actions


def test_typing_is_forgiving_and_refusals_say_why(path):
    mooove.Record(mooove.load("cosmic-cows"), ["human"] * 2, ["start 2 1", "roll 22456"]).save(path)
    typed = "?\n\n99\nmoo\x1b[2J\nsuper\nkeep\t33\nfor\nk 6, 2\n"
    said = run("play", "--resume", path, typed=typed).stdout
    assert "Pulling ends your turn." in said
    assert "'99' is not one of the choices" in said
    assert "\x1b" not in said
    assert "The Super Beam needs five of a kind." in said
    assert "You can only keep dice that are showing." in said
    assert "That could be 2 or 3." in said
    assert mooove.Record.load(path).actions[2] == "keep 26"


def test_a_player_cannot_type_their_own_dice_or_cards(path):
    dealt(path, "calf", "calf", ("human", "casual"))
    said = run("play", "--resume", path, typed="draw, card barn\n").stdout
    assert "until you have seen what happens" in said
    assert "draw" not in mooove.Record.load(path).actions


def test_set_is_laid_over_the_rule_file_and_that_over_the_preset(path, tmp_path):
    (tmp_path / "house.toml").write_text("reach = 7\nzone = 4\n")
    rules = ["--preset", "QUICK", "--rules", tmp_path / "house.toml", "--set", "Zone=1"]
    run("play", "cosmic_cows", *rules, "--save", path)
    assert mooove.Record.load(path).game == mooove.load(
        "cosmic-cows", preset="quick", reach=7, zone=1
    )


def test_a_new_game_never_overwrites_an_earlier_record(path):
    earlier = dealt(path, "calf", "calf").read_text()
    for _ in range(2):
        run("play", "cosmic-cows", "--save", path)
    assert path.with_name("my game.1.json").read_text() == earlier
    assert mooove.Record.load(path.with_name("my game.2.json")).actions


def test_what_opponents_did_stands_between_the_board_and_the_choices():
    prompt = run("play", "long-cow", "--seed", 5, typed="1\nend\n").stdout.split("Your hand")[-1]
    assert prompt.index("Bot 2 draws a card. (x2)") < prompt.index("1. Draw from the deck")


def test_a_record_cannot_make_mooove_run_a_file(path):
    dealt(path, "calf", "calf", ("human", "trojan.py:Horse"))
    assert "name every player" in complaint("play", "--resume", path)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("play", "Name a game"),
        ("play long-caw", "Did you mean 'long-cow'?"),
        ("play long-cow humen casual", "Did you mean 'human'?"),
        ("play cosmic-cows human human human", "players: must be at most 2"),
        ("play long-cow --set players", "OPTION=VALUE"),
        ("play long-cow --set deck.calf=999", "deck.calf: must be at most 150"),
        ("play long-cow --rules missing.toml", "missing.toml: No such file"),
        ("play long-cow --save no/such/folder.json", "folder.json: No such file"),
        ("play long-cow --seed soon", "--seed"),
        ("replay missing.json", "missing.json: No such file"),
        ("plya", "plya"),
    ],
)
def test_a_mistake_gets_one_line(line, cause):
    assert cause in complaint(*line.split())


def test_replay_tells_the_story_without_hidden_cards(path):
    record = mooove.play(mooove.load("long-cow"), ["casual", "casual"], seed=1)
    record.players[0], record.names = "human", ["[bold]\x1b[2J", ""]
    record.save(path)
    story = run("replay", path).stdout
    assert "Player 1 ([bold]\\x1b[2J) against Bot 2 (casual)." in story
    assert {line.split("draws")[1] for line in story.splitlines() if "draws" in line} == {
        " a card."
    }
    summary = json.loads(run("replay", path, "--json").stdout)
    assert summary["position"] == record.state().position()
    assert mooove.Outcome(summary["winners"], summary["scores"]) == record.outcome()


def test_help_waits_for_no_heavy_library():
    imported = run("--help", PYTHONPROFILEIMPORTTIME="1").stderr
    assert "typer" in imported
    assert not any(f" {name}\n" in imported for name in ("numba", "numpy", "pydantic", "fastapi"))
