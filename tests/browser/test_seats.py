"""Who holds a seat, on which device, and what each device may see."""

import re

from playwright.sync_api import expect
from server.helpers import wait_for
from server.positions import BEFORE_AN_ATTACK, cards

from browser.device import AN_HOUR, TELEVISION
from browser.lobby import choose, host, invitation, table_of
from browser.long_cow import DRAW
from browser.long_cow_tables import draw, table_with

# In the games below, only the second player has ever seen these.
SECOND_PLAYERS_SECRET = re.compile("Lasso|Barn")
ROUND_OF_THREE = [
    *cards("calf " * 6 + "corn corn water water hay-round hay-round"),
    *cards("lasso lasso barn" + " highland-middle" * 4),
    *["draw", *cards("wild-middle wild-middle"), "end"] * 2,
    *["draw", *cards("holstein-middle holstein-middle")],
]
"""The third seat, whose player sat down second, is about to end its turn."""


def take_device(device, name):
    device.tap(f"I\N{RIGHT SINGLE QUOTATION MARK}m {name}")


def test_one_device_hides_each_hand_for_a_defence_too(device, server):
    table = server.table("long-cow", actions=BEFORE_AN_ATTACK)
    shared = device().sit(table, 0, 1)
    body = shared.page.locator("body")
    expect(shared.status).to_have_text("Pass to Player 2")
    expect(body).not_to_contain_text(SECOND_PLAYERS_SECRET)
    take_device(shared, "Player 2")
    expect(body).to_contain_text(SECOND_PLAYERS_SECRET)

    table.act(1, len(BEFORE_AN_ATTACK), ["play alien-abduction", "target p1 c1"])
    expect(shared.status).to_have_text("Pass to Player 1")
    assert not SECOND_PLAYERS_SECRET.search(shared.page.content())
    take_device(shared, "Player 1")
    allow = shared.page.locator("[data-step=allow]")
    expect(allow).to_be_visible()
    assert not SECOND_PLAYERS_SECRET.search(shared.page.content())
    allow.click()
    expect(shared.status).to_have_text("Pass to Player 2")


def test_one_device_does_not_take_a_last_turn_for_a_defence(device, server):
    table = table_with(server, ["calf", "calf"], [*draw(), "end"], spare=0)
    shared = device().sit(table, 0, 1)
    expect(shared.status).to_have_text("Pass to Ben")
    expect(shared.page.get_by_role("main").locator("p")).to_have_text([re.compile("no peeking")])


def test_one_device_puts_the_hand_away_while_a_bot_plays(device, server):
    table = server.table("long-cow", ["casual", "human", "human"], actions=ROUND_OF_THREE)
    shared = device(speed="normal")
    shared.page.clock.install(time=0)
    shared.sit(table, 1, 2)
    take_device(shared, "Player 2")
    expect(shared.page.locator("body")).to_contain_text(SECOND_PLAYERS_SECRET)
    shared.page.clock.pause_at(AN_HOUR)
    table.act(2, len(ROUND_OF_THREE), "end")

    def has_reached(status):
        shared.page.clock.run_for(200)
        return status in shared.status.inner_text()

    wait_for(lambda: has_reached("Clover"), "the bot's turn")
    expect(shared.page.locator("body")).not_to_contain_text(SECOND_PLAYERS_SECRET)
    wait_for(lambda: has_reached("Pass to Player 1"), "the hand-over")


def test_spectators_and_the_table_screen_show_no_hand(device, server):
    table = server.table("long-cow", actions=BEFORE_AN_ATTACK)
    watcher = device().sit(table)
    expect(watcher.page.get_by_text("Watching")).to_be_visible()
    assert not SECOND_PLAYERS_SECRET.search(watcher.page.content())

    ben = device(size=TELEVISION).sit(table, 1)
    expect(ben.page.locator("body")).to_contain_text(SECOND_PLAYERS_SECRET)
    ben.more("Table screen")
    expect(ben.page.locator(".table-page.on-screen")).to_be_visible()
    assert not SECOND_PLAYERS_SECRET.search(ben.page.content())


def test_a_table_screen_shows_the_qr_code_to_join_and_then_the_board(device, server):
    television = device(size=TELEVISION)
    facts = {**server.get("/api/server").json(), "url": "http://192.168.1.23:8668/"}
    television.page.route("**/api/server", lambda route: route.fulfill(json=facts))
    choose(television.visit(), "cosmic-cows", "With friends")
    television.page.get_by_role("combobox", name="Seat 1").select_option(label="By invitation")
    television.tap("Invite players")
    table = table_of(television, server)
    expect(television.page.get_by_text(table.look()["table"]["code"])).to_be_visible()
    expect(television.page.get_by_role("img", name="QR code")).to_be_visible()

    table.sit("Ana")
    table.sit("Ben")
    expect(television.status).to_have_text(re.compile("(Ana|Ben).s turn"))
    expect(television.page.get_by_role("img", name="QR code")).to_be_visible()


def test_seats_differ_by_shape(device, server):
    ana = device().sit(server.table("long-cow", ["human"] * 5, hold=True), 0)
    marks = ana.page.locator(".seats .seat-mark path")
    assert len(set(marks.evaluate_all("(paths) => paths.map((p) => p.getAttribute('d'))"))) == 5


def test_closing_one_of_two_tabs_abandons_nothing(device, server):
    table = server.table("long-cow")
    ana = device().sit(table, 0)
    first_tab, ana.page = ana.page, ana.context.new_page()
    ana.visit(f"t/{table.id}")
    first_tab.get_by_role("button", name=DRAW).first.click()
    expect(ana.button("End turn")).to_be_visible()
    first_tab.close()
    step = table.look()["step"]
    ana.tap("End turn")
    wait_for(lambda: table.look()["step"] > step, "the move from the second tab")


def test_a_television_that_reopens_its_table_is_still_the_table_screen(device, server):
    table = server.table()
    television = device(size=TELEVISION).visit(f"t/{table.id}")
    television.more("Table screen")
    television.visit()
    television.tap(re.compile("Cosmic Cows.*turn"))
    expect(television.page.locator(".table-page.on-screen")).to_be_visible()
    television.more("Leave the table screen")
    television.page.reload()
    expect(television.page.get_by_text("Watching")).to_be_visible()


def test_a_seat_moves_to_another_device_with_the_hosts_controls(device, server):
    table = server.table("long-cow", hold=True)
    laptop = host(device(), table)
    laptop.tap("Move seat")
    phone = device()
    phone.page.goto(invitation(laptop))
    phone.tap("Player 1")
    expect(phone.status).to_have_text("Your turn")
    assert "#" not in phone.page.url


def test_a_new_link_works_once_and_not_while_its_player_is_here(device, server):
    table = server.table("long-cow", actions=BEFORE_AN_ATTACK)
    lost, ana = device().sit(table, 1), host(device(), table)

    def ask_for_a_link():
        ana.tap("New link for Player 2")
        ana.tap("New link", ana.sheet)

    ana.tap("Menu")
    ask_for_a_link()
    expect(ana.toast).to_contain_text("still connected")
    lost.page.goto("about:blank")
    expect(ana.sheet).to_contain_text("away")
    ask_for_a_link()
    link, phone = invitation(ana), device()
    phone.page.goto(link)
    expect(phone.status).to_have_text("Your turn")
    assert "claim" not in phone.page.url

    ana.page.goto(link)
    expect(ana.page.get_by_text("This link has been used")).to_be_visible()
    lost.visit(f"t/{table.id}")
    expect(lost.page.get_by_text("Watching")).to_be_visible()
    assert not SECOND_PLAYERS_SECRET.search(lost.page.content() + ana.page.content())


def test_a_player_keeps_their_colour_and_shape_whoever_starts(device, server):
    table = server.table("long-cow", ["human"] * 3, hold=True)
    ana = host(device(), table)

    def marks():
        tags = [ana.page.locator(".player-tag", has_text=f"Player {n}").first for n in (1, 2, 3)]
        look = "(path) => [path.getAttribute('d'), getComputedStyle(path).fill]"
        return [tag.locator(".seat-mark path").evaluate(look) for tag in tags]

    waiting = marks()
    ana.tap("Player 3")
    expect(ana.status).to_contain_text("turn")
    assert marks() == waiting
    fields = ana.page.locator(".lc-field", has_text="Player 3")
    expect(fields).to_have_class(re.compile("seat-2"))


def test_a_nameless_player_is_named_in_each_readers_language(device, server):
    table = server.table("long-cow", ["human"] * 3, sit=False, hold=True)
    table.sit("Ana")
    ana, french = device().sit(table, 0), device(locale="fr-FR").sit(table)
    french.page.locator("form button").click()
    expect(french.page.locator(".seats li").nth(1)).not_to_contain_text("Place")
    table.sit("ana")
    expect(ana.page.locator(".seats bdi")).to_have_text(["Ana", "Player 2", "ana 2"])
