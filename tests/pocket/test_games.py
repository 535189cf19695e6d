import json
import re

from browser import cosmic_cows, long_cow
from browser.lobby import choose
from playwright.sync_api import expect
from server.helpers import Server

import mooove
from pocket.playing import (
    IN_THE_CLIENT,
    OPENING,
    call,
    move,
    open_table,
    record_of,
    wait_until_kept,
)

NEEDS_A_SERVER = re.compile("With friends|Invite|Got a code|Move seat|New link|Table screen")
SHORT_COSMIC = {"reach": 4, "zone": 2, "cows_to_win": 1}


def saved_by(phone, button, folder):
    with phone.page.expect_download() as download:
        phone.tap(button)
    download.value.save_as(file := folder / download.value.suggested_filename)
    return file


def pick(phone, button, file):
    with phone.page.expect_file_chooser() as chooser:
        phone.tap(button)
    chooser.value.set_files(file)


def test_after_one_visit_both_games_are_played_with_no_network(phone, host, tmp_path):
    ana = phone().visit()
    expect(ana.button(NEEDS_A_SERVER)).to_have_count(0)
    wait_until_kept(ana)
    ana.assert_accessible()
    host.is_down = True
    ana.context.set_offline(True)

    ana.visit()
    choose(ana, "cosmic-cows", "Play a bot")
    ana.tap(re.compile("Prof. Moo"))
    cosmic_cows.play(ana, moves=2)
    cosmic_cows.wait_for_move(ana)
    ana.tap("Menu")
    ana.sheet.get_by_text("More", exact=True).click()
    expect(ana.button(NEEDS_A_SERVER)).to_have_count(0)
    ana.tap("Close")

    games = {
        "cosmic-cows": (SHORT_COSMIC, lambda: cosmic_cows.play(ana)),
        "long-cow": (
            {"deck": long_cow.SHORT_DECK},
            lambda: long_cow.play_to_the_end(long_cow.Player(ana)),
        ),
    }
    for game, (options, play) in games.items():
        table = open_table(ana, game, "expert", options=options)
        play()
        record = mooove.Record.from_json(record_of(ana.page, table))
        assert (record.players, record.stand_ins) == (["human", "expert"], [])
        has_won = record.outcome().winners == [0]
        assert (ana.status.inner_text() == "You win!") == has_won
    ana.tap("Menu")
    ana.sheet.get_by_text("More", exact=True).click()
    with Server(tmp_path) as server:
        saved = mooove.Record.load(saved_by(ana, "Download the record", tmp_path))
        continued = server.table("long-cow", options=options, actions=saved.actions)
        assert continued.look()["table"]["outcome"]["scores"] == record.outcome().scores


def test_the_coach_gives_hints_and_files_from_elsewhere_are_read(phone, tmp_path):
    ana = phone().visit()
    open_table(ana, "cosmic-cows", "casual", actions=OPENING)
    if cosmic_cows.wait_for_move(ana).get("must_throw"):
        cosmic_cows.roll_button(ana).click()
    expect(cosmic_cows.dice(ana).first).to_have_accessible_name(re.compile("2"))
    ana.tap("Hint")
    game = mooove.load("cosmic-cows")
    best = mooove.advise(mooove.Record(game, ["human"] * 2, OPENING).state().view(0))[0]
    expect(ana.page.get_by_role("region", name="Hint")).to_contain_text(f"{best.win_chance:.1%}")

    position = {"position": "turn p1 play; p1 hand wild-head wild-tail; p2 hand 5*unknown"}
    hint = call(ana.page, "api.js", "api", "games/long-cow/hint", position)
    assert {one["action"] for one in hint["advice"]} == {"lay wild-head", "end"}
    assert hint["rough"]

    (tmp_path / "rules.toml").write_text("# Zoë's\nhand_limit = 8", "cp1252")
    ana.visit("#new=long-cow").tap("House rules")
    pick(ana, "Load a file", tmp_path / "rules.toml")
    expect(ana.sheet.get_by_role("spinbutton", name="Hand limit", exact=True)).to_have_value("8")
    assert "hand_limit = 8" in saved_by(ana, "Save as a file", tmp_path).read_text()

    game = mooove.load("cosmic-cows", **SHORT_COSMIC)
    mooove.play(game, ["random", "casual"], seed=1).save(tmp_path / "game.json")
    ana.visit()
    pick(ana, "Review a record file", tmp_path / "game.json")
    expect(ana.page.locator(".coach-highlight").first).to_be_visible()


def test_two_tabs_never_fork_a_game_and_one_closed_in_mid_move_loses_no_shown_move(phone):
    ana = phone().visit()
    table = open_table(ana, "cosmic-cows", actions=OPENING)
    first, second = ana.page, ana.context.new_page()
    second.goto(first.url)
    second.locator(".board-area").wait_for()

    assert move(first, table, 2, "keep 22") is None
    assert move(second, table, 2, "keep 6") == "stale-step"
    assert move(second, table, 4, "keep 2") is None
    expect(first.locator(".board-area")).to_have_attribute("data-situation", re.compile(r"^6\b"))

    shown = record_of(first, table)["actions"]
    second.close()
    token = call(first, "keyring.js", "keysOf", table)["tokens"][0]
    asked = ["api.js", "api", f"tables/{table}/actions", {"step": 6, "action": "pull sets"}, token]
    first.evaluate(f"(asked) => {{ ({IN_THE_CLIENT})(asked).catch(() => {{}}) }}", asked)
    first.close()
    ana.page = ana.context.new_page()
    ana.visit(f"#t={table}")
    assert record_of(ana.page, table)["actions"][:6] == shown
    assert shown[2::2] == ["keep 22", "keep 2"]


def test_all_games_move_to_another_device_and_nothing_there_is_lost(phone, tmp_path):
    ana, tablet = phone().visit(), phone().visit()
    table = open_table(ana, "cosmic-cows", actions=OPENING)
    open_table(ana, "long-cow", "gentle")
    ana.page.go_back(), ana.page.go_back()
    file = saved_by(ana, "Save all games", tmp_path)
    rows = tablet.page.locator(".your-games li")

    (cut := tmp_path / "cut.json").write_bytes(file.read_bytes()[:-9])
    pick(tablet, "Load saved games", cut)
    expect(tablet.toast).to_contain_text("a whole file")
    pick(tablet, "Load saved games", file)
    expect(rows).to_have_count(2)

    assert move(ana.page, table, 2, "keep 22") == move(tablet.page, table, 2, "keep 6") is None
    forked = saved_by(ana, "Save all games", tmp_path)
    for _ in range(2):
        pick(tablet, "Load saved games", forked)
        expect(tablet.toast).to_have_text("Loaded 2 games.")
        expect(rows).to_have_count(3)
    ids = [keys["id"] for keys in json.loads(tablet.page.evaluate("localStorage['mooove.tables']"))]
    (copy,) = (one for one in ids if one.startswith("fork"))
    assert [record_of(tablet.page, one)["actions"][2] for one in (table, copy)] == [
        "keep 6",
        "keep 22",
    ]


def test_the_score_pad_puzzles_and_takebacks_work_offline_and_move_with_the_games(phone, tmp_path):
    ana, tablet = phone().visit(), phone().visit()
    wait_until_kept(ana)
    ana.context.set_offline(True)
    ana.visit("#score=p1+calves+2;p2+calves+1;first-cow+p1")
    ana.page.get_by_role("combobox", name="Name for seat 1").fill("Ana")
    ana.tap("Add to the standings")
    ana.button(re.compile("in the standings")).wait_for()

    ana.visit("#daily=cosmic-cows")
    while not ana.page.locator(".coach-verdict").count():
        cosmic_cows.take_step(ana)
        ana.page.locator("body:not(.busy)").wait_for()
    table = open_table(ana, "cosmic-cows", "casual", actions=OPENING)
    assert move(ana.page, table, 2, "keep 22") is None
    ana.tap("Oops")
    expect(ana.page).not_to_have_url(re.compile(table))

    pick(tablet, "Load saved games", file := saved_by(ana.visit(), "Save all games", tmp_path))
    expect(tablet.toast).to_contain_text("Loaded")
    pick(tablet, "Load saved games", file)
    tablet.visit("#players")
    expect(tablet.page.locator(".standings li")).to_have_text(re.compile("Ana.*1 game", re.S))
    tablet.visit("#daily=cosmic-cows")
    expect(tablet.page.locator(".coach-verdict")).to_be_visible()
