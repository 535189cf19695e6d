"""Wandering off, leaving, resigning, and coming back for a rematch."""

import re

import pytest
from playwright.sync_api import expect
from server.helpers import SHORT_COSMIC, Server, wait_for
from server.positions import SMALL_DECK

from browser.lobby import host, join, table_of
from browser.long_cow import DRAW


@pytest.fixture(scope="module")
def impatient(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("impatient"), MOOOVE_LIMIT_ABSENCE_SECONDS=1) as running:
        yield running


def resign(device):
    device.tap("Menu")
    device.tap("Resign")
    question = device.page.get_by_role("dialog", name="Give up this game?")
    warning = question.inner_text()
    device.tap("Resign", question)
    return warning


def kinds(table):
    return [seat["kind"] for seat in table.look()["table"]["seats"]]


def test_the_host_may_have_a_stand_in_at_once_and_a_guest_must_wait(device, server):
    table = server.table("long-cow", ["human"] * 3)
    guest = device().sit(table, 2)
    expect(guest.page.get_by_text("After a minute, a bot can stand in")).to_be_visible()
    expect(guest.button("Let a bot play")).to_have_count(0)
    ben = device()
    ben.hold({"id": table.id, "host": table.host, "tokens": [table.tokens[1]]})
    ben.visit(f"t/{table.id}").tap("Let a bot play")
    expect(ben.status).to_have_text("Your turn")
    with table.listen(0):
        expect(ben.page.locator("#announcer")).to_contain_text("Player 1 is back.")


def test_a_guest_who_has_waited_asks_for_a_stand_in(device, impatient):
    ben = device(f"{impatient.url}/").sit(impatient.table("long-cow"), 1)
    expect(ben.page.get_by_text("Player 1 has wandered off.")).to_be_visible()
    ben.tap("Let a bot play")
    expect(ben.status).to_have_text("Your turn")


def test_a_guest_starts_a_table_whose_host_has_gone(device, impatient):
    ben = device(f"{impatient.url}/").sit(impatient.table("long-cow", hold=True), 1)
    ben.tap("Player 2")
    expect(ben.status).to_have_text("Your turn")


def test_removing_a_waiting_game_gives_up_the_seat(device, server):
    table = server.table(sit=False)
    ben = device().sit(table)
    join(ben, "Ben")
    wait_for(lambda: kinds(table) == ["human", "free"])
    ben.visit().tap("Remove this game")
    ben.tap("Remove", ben.sheet)
    wait_for(lambda: kinds(table) == ["free", "free"])
    join(ben.visit(f"t/{table.id}"), "Ben")
    ben.tap("Leave the table")
    ben.tap("Leave", ben.sheet)
    expect(ben.status).to_have_accessible_name("mooove")
    assert kinds(table) == ["free", "free"]


def test_a_host_who_leaves_hands_the_controls_to_a_guest(device, server):
    table = server.table("long-cow", hold=True)
    ana, ben = host(device(), table), device().sit(table, 1)
    ana.tap("Leave the table")
    ana.tap("Leave", ana.sheet)
    ben.page.get_by_role("combobox", name="Bot for seat 1").select_option(label="Bot: Gentle")
    ben.tap("Player 2")
    expect(ben.status).to_have_text("Your turn")


def test_resigning_and_leaving_ask_first(device, server):
    table = server.table()
    ana = device().sit(table, 0)
    for way_out in ("Back to the lobby", "Resign"):
        ana.tap("Menu")
        ana.tap(way_out)
        expect(ana.button("Cancel")).to_be_focused()
        ana.page.keyboard.press("Enter")
        expect(ana.page.get_by_role("dialog")).to_have_count(0)
    assert table.look()["status"] == "playing"
    resign(ana)
    expect(ana.status).to_have_text("Player 2 wins!")


def test_a_resigned_seat_is_the_bots_and_the_second_to_resign_ends_the_game(device, server):
    table = server.table("long-cow", ["human"] * 3, options=SMALL_DECK)
    ana, ben = device(speed="fast").sit(table, 0), device().sit(table, 1)
    assert "A bot plays out your seat" in resign(ana)
    expect(ana.status).to_have_text("A bot plays for you")
    expect(ana.page.locator(".our-turn")).to_have_count(0)
    expect(ana.status).to_have_text(re.compile("Player 2.s turn"))
    assert [line for line in ana.announced if line.startswith("You")] == ["You resigned."]
    expect(ben.page.locator(".board-area .player-tag[data-seat='0']")).to_contain_text("resigned")

    assert "The game ends here" in resign(ben)
    expect(ben.status).to_have_text("Player 3 wins!")


def test_after_a_resignation_nothing_is_in_play_and_no_countdown_is_sent(device, server):
    table = server.table("long-cow")
    ana, ben = device(), device().sit(table, 1)
    ana.page.clock.install()
    ana.sit(table, 0).tap(DRAW)
    ana.page.locator("[data-step=end]").click()
    expect(ana.button("Undo")).to_be_visible()
    sent = []
    ana.page.on("request", lambda request: sent.append(request.url))
    table.post("/resign", token=table.tokens[1])
    expect(ana.status).to_have_text("You win!")
    ana.page.clock.run_for(6000)
    for player in (ana, ben):
        player.tap("See the board")
        board = player.page.locator(".board-area")
        expect(board).not_to_contain_text(re.compile("turn|is playing|Undo|Not yet"))
        expect(board.locator(".lc-turn")).to_have_count(0)
    assert not [url for url in sent if url.endswith("/actions")]


def test_a_rematch_keeps_the_group_and_a_running_score(device, server):
    table = server.table(options=SHORT_COSMIC)
    ana, ben = device().sit(table, 0), device().sit(table, 1)
    table.post("/resign", token=table.tokens[1])
    expect(ana.status).to_have_text("You win!")
    ana.tap("Rematch")
    expect(ana.status).to_contain_text("turn")
    rematch = table_of(ana, server)
    with rematch.listen(extras=True) as spectator:
        spectator.until(lambda message: message.get("present") == [0, 1])

    ben.tap("Join the rematch")
    expect(ben.status).to_contain_text("turn")
    expect(ben.page.locator("#announcer")).to_contain_text(re.compile(r"\d beats \d"))
    assert table_of(ben, server).id == rematch.id != table.id
    rematch.post("/resign", token=table.tokens[1])
    expect(ana.page.locator(".score-card")).to_contain_text(["2 wins", "0 wins"])


def test_a_rematch_is_under_your_games_for_someone_who_had_gone_to_the_lobby(device, server):
    table = server.table("long-cow")
    table.post("/resign", token=table.tokens[1])
    second = table.rematch()
    second.post("/resign", token=table.tokens[1])
    third = second.rematch()
    ana = device()
    ana.hold({"id": table.id, "tokens": [table.tokens[0]]})
    ana.visit().tap(re.compile("Long Cow.*Your turn"))
    expect(ana.status).to_have_text("Your turn")
    assert ana.page.url.endswith(third.id)
