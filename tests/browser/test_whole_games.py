"""Both games tapped to the end, through everything that a game night throws at them."""

import re

import pytest
from playwright.sync_api import expect
from server.helpers import Server, wait_for

from browser import cosmic_cows, long_cow
from browser.lobby import choose, host, join, set_house_rules, table_of
from browser.wifi import Wifi

# The scripted Cosmic Cows dice leave no cow near a Win Zone until the last mishap is over.
SHORT = {
    "cosmic-cows": {
        "options": {"reach": 5, "zone": 2, "cows_to_win": 1},
        "script": ["start 5 3", "roll 11356", "pull sets", "roll 22456", "pull sets", "roll 12466"],
    },
    "long-cow": {"options": {"deck": long_cow.SHORT_DECK}},
}


TAKE_STEP = {"cosmic-cows": cosmic_cows.take_step, "long-cow": long_cow.take_step}


def move(table, step):
    before = table.look()["step"]
    wait_for(step, "a move")
    wait_for(lambda: table.look()["step"] > before, "the move to arrive")


def play_out(table, step):
    while table.look()["status"] != "over":
        move(table, step)


def link_warning(device):
    return device.page.get_by_text("Connection lost")


@pytest.mark.parametrize("game", SHORT)
def test_a_game_survives_a_reload_a_dropped_link_and_a_restart(device, tmp_path, game):
    with Server(tmp_path) as server, Wifi(server) as wifi:
        table = server.table(game, sit=False, **SHORT[game])
        table.sit("Ana")
        ana = host(device(f"{server.url}/"), table)
        ben = device(wifi.root).sit(table)
        join(ben, "Ben")

        def step():
            return any(TAKE_STEP[game](player) for player in (ana, ben))

        expect(ben.status).to_contain_text("Ana")
        wifi.cut()
        expect(link_warning(ben)).to_be_visible()
        move(table, step)
        wifi.mend()
        expect(link_warning(ben)).to_be_hidden()

        ana.page.reload()
        move(table, step)

        server.kill()
        for player in (ana, ben):
            expect(link_warning(player)).to_be_visible()
        server.start()
        for player in (ana, ben):
            expect(link_warning(player)).to_be_hidden()
        play_out(table, step)

        outcome = table.look()["table"]["outcome"]
        for seat, player in enumerate((ana, ben)):
            card = player.page.locator(".score-card", has_text=("Ana", "Ben")[seat])
            expect(card.locator(".score-total")).to_have_text(str(outcome["scores"][seat]))
            points = card.locator("ul li span:last-child").all_text_contents()
            assert sum(map(int, points)) == outcome["scores"][seat]
            assert ("winner" in card.get_attribute("class")) == (seat in outcome["winners"])
        assert wifi.strays == []


def test_two_people_play_cosmic_cows_on_one_device(device, server):
    shared = device().visit()
    choose(shared, "cosmic-cows", "One device")
    set_house_rules(shared, {"Spaces from the centre to each end": 5, "Cows needed to win": 2})
    shared.tap("Start the game")
    table = table_of(shared, server)
    play_out(table, lambda: cosmic_cows.take_step(shared))
    expect(shared.status).to_have_text(re.compile(r"Player \d wins!"))
