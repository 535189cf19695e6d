import pytest

import mooove
from mooove.core.options import overlay
from mooove.core.rule_files import (
    parse_rule_text,
    parse_setting,
    read_rule_file,
    write_rule_text,
)
from mooove.games import load_with

RULES = "hand_limit = 8\n\n[deck]\ndeja-moo = 1\nrustler = 2\n"
HOUSE = mooove.load("long-cow", hand_limit=8, deck={"deja-moo": 1, "rustler": 2})


@pytest.mark.parametrize(
    ("name", "options", "complaint"),
    [
        ("cosmic-cows", {"reach": 0}, "reach: must be at least 1, not 0."),
        ("cosmic-cows", {"reach": 51}, "reach: must be at most 50, not 51."),
        ("cosmic-cows", {"reach": "far"}, "reach: must be a whole number, not 'far'."),
        ("cosmic-cows", {"reach": 7.5}, "reach: must be a whole number, not 7.5."),
        ("cosmic-cows", {"reach": True}, "reach: must be a whole number, not True."),
        ("cosmic-cows", {"reach": 2}, "zone: must be at most reach (2), not 3."),
        ("cosmic-cows", {"cows_to_win": 10}, "cows_to_win: must be at most 9"),
        ("cosmic-cows", {"opening_rerolls": 3}, "opening_rerolls: must be at most 2"),
        ("cosmic-cows", {"players": 3}, "players: must be at most 2"),
        ("cosmic-cows", {"cows": [0, 0]}, "cows: must be nine whole numbers"),
        ("cosmic-cows", {"cows": [9] + [0] * 8}, "cows: the 1 cow must stand from -8 to 8"),
        ("cosmic-cows", {"cows": [6] * 3 + [0] * 6}, "cows: a player would have won"),
        ("cosmic-cows", {"raech": 5}, "Unknown option 'raech'. Did you mean 'reach'?"),
        ("cosmic-cows", {"reach": 5, "Reach": 6}, "The option 'reach' is given twice."),
        ("cosmic-cows", {"preset": "quik"}, "Unknown preset 'quik'. Did you mean 'quick'?"),
        ("long-cow", {"players": 1}, "players: must be at least 2"),
        ("long-cow", {"players": 6}, "players: must be at most 5"),
        ("long-cow", {"starting_hand": 45}, "deck: has 90 cards, but 2 players"),
        ("long-cow", {"deck": {"calf": 68}}, "deck: has 151 cards, and the limit is 150."),
        ("long-cow", {"deck": {"calf": -1}}, "deck.calf: must be at least 0"),
        ("long-cow", {"deck": {"tornada": 1}}, "deck: Unknown card 'tornada'. Did you mean 'torn"),
        ("long-cow", {"deck": 5}, "deck: must give a count for each card"),
        ("long-cow", {"tornado": 4}, "Unknown option 'tornado'. Did you mean 'deck.tornado'?"),
        ("long-cow", {"limit": 4}, "Unknown option 'limit'. Did you mean 'hand_limit'?"),
        ("long-cow", {"speed": 4}, "Unknown option 'speed'. The choices are: players,"),
        ("long-cow", {"reach": 5}, "These rules are for Cosmic Cows: Long Cow has no 'reach'."),
        ("long-cow", {"preset": "quick"}, "These rules are for Cosmic Cows: Long Cow has no 'q"),
        ("cosmic-cows", {"players": 3, "Deck": {}}, "These rules are for Long Cow: Cosmic Cows"),
        ("chess", {}, "Unknown game 'chess'. The choices are: cosmic-cows, long-cow."),
        ("long cows", {}, "Unknown game 'long cows'. Did you mean 'long-cow'?"),
    ],
)
def test_a_bad_option_is_refused_by_name(name, options, complaint):
    with pytest.raises(ValueError, match=r"^[^\n]*$") as caught:
        mooove.load(name, **options)
    assert str(caught.value).startswith(complaint)


def test_the_smallest_and_largest_decks_are_accepted():
    assert mooove.load("long-cow", starting_hand=44).players == 2
    assert sum(mooove.load("long-cow", deck={"calf": 67}).options.deck.values()) == 150


def test_case_dash_underscore_and_space_make_no_difference():
    options = {"Hand Limit": "8", "DECK": {"Déjà_Moo": 1, " Rustler ": " 2 "}}
    assert load_with("LONG_cow", options) == HOUSE
    assert HOUSE.parse_action(" Lay  Holstein_Head") == HOUSE.parse_action("lay holstein-head")


def test_an_option_overrides_the_preset():
    assert mooove.load("cosmic-cows", preset="Quick", reach=6).options.reach == 6


def test_later_options_are_laid_over_earlier_ones_card_by_card():
    options = overlay({"Hand-Limit": 3, "Deck": {"RUSTLER": 2}}, parse_setting("hand_limit = 8"))
    assert load_with("long-cow", overlay(options, parse_setting("deck.deja moo=1"))) == HOUSE


@pytest.mark.parametrize(
    "data",
    [
        *(RULES.encode(coding) for coding in ("utf-8-sig", "utf-16", "utf-16-be", "utf-16-le")),
        RULES.replace("\n", "\r\n").encode(),
        RULES.replace("\n", " \t\r").encode(),
        RULES.upper().encode(),
        f"```toml\n{RULES}```".encode(),
        RULES.replace(" ", "\xa0").encode(),
        RULES.replace("8", "\u201c8\u201d").encode(),
        RULES.replace("hand_limit", " Hand Limit").replace("deja-", "Déjà ").encode("cp1252"),
    ],
)
def test_an_ordinary_rule_file_reads_like_a_clean_one(tmp_path, data):
    (tmp_path / "rules.toml").write_bytes(data)
    assert load_with("long-cow", read_rule_file(tmp_path / "rules.toml")) == HOUSE


@pytest.mark.parametrize(
    ("comment", "encoding"),
    [("Ελένη", "utf-8"), ("é", "cp1252"), ("€5 ½ ß ÀÉÎÕÜ", "cp1252"), ("€5 ½ ß", "utf-16-le")],
)
def test_a_very_short_file_is_not_taken_for_another_encoding(tmp_path, comment, encoding):
    for end in ("", "\n"):
        (tmp_path / "rules.toml").write_bytes(f"# {comment}\nreach=8{end}".encode(encoding))
        assert read_rule_file(tmp_path / "rules.toml") == {"reach": 8}


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("reach 5", "not valid TOML.*line 1"),
        ("cows = " + "[" * 5000, "nested too deeply|not valid TOML"),
        ("#" * 70_000, "limit of 64 KB"),
    ],
    ids=["syntax", "nesting", "size"],
)
def test_a_bad_rule_file_is_named_with_the_cause(tmp_path, text, complaint):
    (tmp_path / "rules.toml").write_text(text)
    with pytest.raises(ValueError, match=f"rules.toml: .*({complaint})"):
        read_rule_file(tmp_path / "rules.toml")


@pytest.mark.parametrize("game", [HOUSE, mooove.load("cosmic-cows", cows="1,2,0,0,0,0,0,0,-1")])
def test_written_rules_read_back(game):
    assert load_with(game.name, parse_rule_text(write_rule_text(game.options))) == game


def test_a_presets_deck_and_bonus_are_changed_one_entry_at_a_time():
    german = mooove.load("long-cow", preset="german", deck={"tornado": 3}).options
    assert (german.deck["rustler"], german.deck["tornado"]) == (1, 3)
    assert mooove.load("long-cow", preset="fair", players="4").options.starting_hand == 5
    changed = mooove.load("long-cow", preset="fair", bonus_points={"P1": 7})
    assert changed.options.bonus_points == (7, 1)


def test_only_a_head_start_goes_with_its_player_when_the_seats_turn():
    rules = mooove.load("long-cow", players=3, bonus_points=[0, 7, 2], head_start=[0, 6]).options
    assert rules.with_seats_turned(1).bonus_points == (6, 1, 2)
    assert rules.with_seats_turned(1).with_seats_turned(1).bonus_points == (0, 1, 8)
    cosmic = mooove.load("cosmic-cows", cows=[1] + [0] * 8, second_player_lead=2).options
    assert [cosmic.with_seats_turned(first).cows[0] for first in (0, 1)] == [1, -1]
    with pytest.raises(ValueError, match="head_start: is a part of bonus_points"):
        mooove.load("long-cow", head_start=[3])
