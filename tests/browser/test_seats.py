"""Who holds a seat, on which device, and what each device may see."""

import re

from playwright.sync_api import expect
from server.helpers import SHORT_COSMIC, wait_for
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
    ben.tap("Menu")
    ben.tap("Table screen")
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
    expect(ana.button("Your Mooove!")).to_be_visible()
    first_tab.close()
    step = table.look()["step"]
    ana.tap("Your Mooove!")
    wait_for(lambda: table.look()["step"] > step, "the move from the second tab")


def test_a_seat_moves_to_another_device_and_the_host_can_reissue_it(device, server):
    table = server.table("long-cow", actions=BEFORE_AN_ATTACK)
    laptop = device().sit(table, 1)
    laptop.tap("Menu")
    laptop.tap("Move seat")
    phone = device()
    phone.page.goto(invitation(laptop))
    expect(phone.status).to_have_text("Your turn")
    assert "token" not in phone.page.url

    ana = host(device(), table)
    ana.tap("Menu")
    ana.tap("New link for Player 2")
    ana.tap("New link", ana.sheet)
    expect(phone.page.get_by_text("Watching")).to_be_visible()
    assert not SECOND_PLAYERS_SECRET.search(phone.page.content())
    phone.page.goto(invitation(ana))
    expect(phone.status).to_have_text("Your turn")


def test_a_bot_stands_in_until_the_player_returns(device, server):
    table = server.table("long-cow")
    ben = device().sit(table, 1)
    expect(ben.page.get_by_text("Player 1 has wandered off.")).to_be_visible()
    ben.tap("Let a bot play")
    expect(ben.status).to_have_text("Your turn")
    with table.listen(0):
        expect(ben.page.locator("#announcer")).to_contain_text("Player 1 is back.")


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

    ana.tap("Menu")
    ana.tap("Resign")
    ana.tap("Resign", ana.page.get_by_role("dialog", name="Give up this game?"))
    expect(ana.status).to_have_text("Player 2 wins!")


def test_a_rematch_keeps_the_group_and_a_running_score(device, server):
    table = server.table(options=SHORT_COSMIC)
    ana, ben = device().sit(table, 0), device().sit(table, 1)
    table.post("/resign", token=table.tokens[1])
    expect(ana.status).to_have_text("You win!")
    ana.tap("Rematch")
    ben.tap("Join the rematch")
    expect(ben.status).to_contain_text("turn")
    expect(ben.page.locator("#announcer")).to_contain_text(re.compile(r"\d beats \d"))

    rematch = table_of(ben, server)
    assert rematch.id != table.id
    rematch.post("/resign", token=rematch.tokens[1])
    expect(ana.page.locator(".score-card")).to_contain_text(["2 wins", "0 wins"])
