"""Poor networks and sleeping phones, on plain HTTP and behind a path prefix."""

import re

import pytest
from playwright.sync_api import expect
from server.helpers import SHORT_COSMIC

from browser.lobby import choose, invitation
from browser.wifi import Wifi

WAKE = "document.dispatchEvent(new Event('visibilitychange'))"


@pytest.fixture
def wifi(server):
    with Wifi(server) as network:
        yield network
    assert network.strays == []


def test_a_link_is_copied_without_a_clipboard_and_keeps_its_prefix(device, wifi):
    ana = device(wifi.root).visit()
    assert ana.page.evaluate("[navigator.clipboard, crypto.randomUUID]") == [None, None]
    choose(ana, "cosmic-cows", "With friends")
    ana.tap("Invite players")
    ana.tap("Copy")
    expect(ana.toast).to_have_text("Link copied.")
    assert invitation(ana).startswith(f"{wifi.root}t/")


def test_a_phone_wakes_to_a_game_that_ended_meanwhile(device, server, wifi):
    table = server.table(options=SHORT_COSMIC)
    ana = device(wifi.root).sit(table, 0)
    # With its timers stopped, only waking can bring this page up to date.
    ana.page.evaluate("for (let timer = setTimeout(() => {}); timer; timer--) clearTimeout(timer)")
    wifi.silence()
    table.play()
    expect(ana.status).to_contain_text("turn")
    ana.page.evaluate(WAKE)
    expect(ana.status).to_contain_text("win")


def test_a_silent_socket_is_noticed_and_replaced(device, server, wifi):
    table = server.table(options=SHORT_COSMIC)
    ana = device(wifi.root)
    ana.page.clock.install()
    ana.sit(table, 0)
    wifi.silence()
    table.play()
    ana.page.clock.run_for(20_000)
    expect(ana.status).to_contain_text("win")


def test_a_move_made_while_the_link_is_down_says_so_and_can_be_made_again(device, server, wifi):
    table = server.table("long-cow")
    ana = device(wifi.root).sit(table, 0)
    draw = ana.button(re.compile(r"^Draw \d$"))
    wifi.cut()
    warning = ana.page.get_by_text("Connection lost")
    expect(warning).to_be_visible()
    draw.click()
    expect(ana.toast).to_contain_text("be reached")
    wifi.mend()
    expect(warning).to_be_hidden()
    draw.click()
    expect(ana.button("End turn")).to_be_visible()


def test_each_event_is_announced_once_across_a_lost_link(device, server, wifi):
    table = server.table(actions=["start 5 3", "roll 22456"])
    ana = device(wifi.root).sit(table, 0)
    ticker = ana.button(re.compile("What happened"))
    ticker.click()
    lines = ana.sheet.get_by_role("listitem")
    history = lines.count()

    table.play(moves=3)
    wifi.cut()
    table.play(moves=3)
    wifi.mend()
    table.post("/resign", token=table.tokens[1])
    expect(lines.first).to_have_text("Player 2 resigned.")
    told = [line.strip() for line in reversed(lines.all_text_contents())]
    expect(ana.page.locator("#announcer p")).to_have_text([*told[history:], "You win!"][-20:])

    ana.page.reload()
    ticker.click()
    expect(lines).to_have_text(told[::-1])
    assert ana.announced == []


def test_while_the_server_is_away_the_lobby_says_that_the_games_are_safe(device, server, wifi):
    ana = device(wifi.root).sit(server.table(), 0)
    wifi.cut()
    ana.tap("Menu")
    ana.page.get_by_role("radio", name="Français").click()
    expect(ana.toast).to_contain_text("be reached")
    expect(ana.page.get_by_role("radio", name="English")).to_be_checked()
    ana.tap("Back to the lobby")
    ana.tap("Leave", ana.sheet)
    notice = ana.page.get_by_text("Your games are safe")
    expect(notice).to_be_visible()
    wifi.mend()
    expect(ana.page.get_by_role("region", name="Your games")).to_be_visible()
    expect(notice).to_be_hidden()


def test_a_refusal_is_heeded_even_if_the_socket_closes_with_no_code(device):
    def refuse(socket):
        socket.send('{"error": {"code": "no-table", "message": ""}}')
        socket.close()

    ana = device()
    ana.page.route_web_socket(re.compile("/live"), refuse)
    ana.visit("t/" + "0" * 22)
    expect(ana.page.get_by_text("There is no table at this address")).to_be_visible()
