"""Getting to a table."""

import re

from playwright.sync_api import expect

from browser.lobby import choose, host, invitation, join, set_house_rules, table_of

PAGE_BUDGET = 300_000


def test_a_bot_is_two_taps_away_and_the_game_waits_under_your_games(device, server):
    ana = device().visit()
    choose(ana, "long-cow", "Play a bot")
    ana.tap(re.compile("Buttercup"))
    expect(ana.status).to_have_text("Your turn")
    assert table_of(ana, server).look()["table"]["seats"][1]["bot"] == "gentle"

    ana.visit()
    ana.tap(re.compile("Long Cow.*Your turn"), ana.page.get_by_role("region", name="Your games"))
    expect(ana.status).to_have_text("Your turn")

    ana.page.go_back()
    ana.tap("Remove this game")
    ana.tap("Remove", ana.sheet)
    expect(ana.page.get_by_role("region", name="Your games")).to_have_count(0)


def test_a_newcomer_is_led_to_learn_and_the_quick_game_is_told_in_minutes(device, server):
    ana = device().visit()
    leading = ana.page.locator(".game-card .primary")
    expect(leading).to_have_text(["Learn to play"] * 2)
    expect(ana.page.locator(".game-facts")).to_contain_text(["7 min"] * 2)
    choose(ana, "cosmic-cows", "Play a bot")
    ana.tap(re.compile("Quick game.*about 3 minutes"))
    assert table_of(ana, server).get("/rules").json()["preset"] == "quick"
    ana.tap("Rules")
    differences = ana.page.get_by_role("region", name="Different at this table")
    expect(differences.get_by_role("listitem")).to_have_text(["Quick game about 3 minutes"])
    ana.visit()
    expect(leading).to_have_text(["Play a bot"] * 2)


def test_a_game_that_has_no_board_yet_is_left_out(device, server):
    listed = server.get("/api/games").json()["games"]
    pig = {**listed[0], "name": "pig", "has_board": False}
    ana = device()
    ana.page.route("**/api/games", lambda route: route.fulfill(json={"games": [pig, *listed]}))
    choose(ana.visit(), "long-cow", "Play a bot")
    ana.tap(re.compile("Buttercup"))
    expect(ana.status).to_have_text("Your turn")


def test_the_page_is_small_and_loads_nothing_from_outside(device):
    ana = device().visit()
    ana.page.evaluate("document.fonts.ready")
    loaded = ana.page.evaluate(
        """() => ["navigation", "resource"].flatMap((kind) => performance.getEntriesByType(kind))
             .map((entry) => [entry.name, entry.encodedBodySize])"""
    )
    assert all(address.startswith(ana.root) for address, _ in loaded)
    assert PAGE_BUDGET / 4 < sum(size for _, size in loaded) < PAGE_BUDGET


def test_a_home_screen_gets_a_name_and_an_icon(device, server):
    ana = device().sit(server.table())
    address = ana.page.locator("link[rel=manifest]").get_attribute("href")
    manifest = server.get(address).json()
    assert manifest["name"] == "mooove"
    touch_icon = ana.page.locator("link[rel=apple-touch-icon]").get_attribute("href")
    for icon in [touch_icon, *(f"/static/{icon['src']}" for icon in manifest["icons"])]:
        assert server.get(icon).headers["content-type"].startswith("image/")


def test_friends_join_by_link_and_by_code_and_say_who_last_saw_a_cow(device, server):
    ana = device().visit()
    choose(ana, "long-cow", "With friends")
    ana.page.get_by_role("radio", name="4").check()
    ana.page.get_by_role("textbox", name="Name for seat 1").fill("Ana")
    set_house_rules(ana, {"Hand limit": 8})
    ana.tap("Invite players")
    table = table_of(ana, server)

    ben = device()
    ben.page.goto(invitation(ana))
    differences = ben.page.get_by_role("region", name="Different at this table")
    expect(differences).to_contain_text(re.compile(r"Hand limit\s+8 \(usually 10\)"))
    join(ben, "Ben")

    cy = device().visit()
    cy.page.get_by_role("textbox", name="Got a code?").fill("00000")
    cy.tap("Join")
    expect(cy.toast).to_contain_text("No table has that code")
    cy.page.get_by_role("textbox", name="Got a code?").fill(table.look()["table"]["code"].lower())
    cy.tap("Join")
    join(cy, "Cy")

    expect(ana.page.get_by_role("heading", name="Waiting for one more")).to_be_visible()
    ana.page.get_by_role("combobox", name="Bot for seat 4").select_option("casual")
    expect(ben.page.get_by_role("heading", name="Who last saw a real cow?")).to_be_visible()
    ana.tap("Cy")
    expect(cy.status).to_have_text("Your turn")
    expect(ben.status).to_have_text("Cy\N{RIGHT SINGLE QUOTATION MARK}s turn")


def test_the_host_frees_a_seat_and_a_name_is_only_ever_text(device, server):
    name = "<img src=x onerror=a()>"
    table = server.table("long-cow", seats=["human"] * 3, sit=False)
    table.sit("Ana")
    ana = host(device(), table)
    ben = device().sit(table)
    join(ben, name)
    expect(ana.page.get_by_text(name, exact=True)).to_be_visible()

    ana.tap(f"Free the seat of {name}")
    ana.tap("Free the seat", ana.sheet)
    expect(ben.toast).to_contain_text("no longer holds that seat")
    expect(ben.button("Take a seat")).to_be_visible()


def test_a_preset_and_a_head_start_reach_the_table(device, server):
    ana = device().visit()
    choose(ana, "cosmic-cows", "One device")
    ana.page.get_by_role("textbox", name="Name for seat 2").fill("Kit")
    ana.page.get_by_role("radio", name="Quick").check()
    ana.page.get_by_role("radio", name="Kit").check()
    ana.tap("Start the game")
    options = table_of(ana, server).get("/rules").json()["options"]
    assert (options["reach"], options["cows"][0]) == (5, -1)


def test_nameless_players_keep_their_numbers_whoever_goes_first(device):
    ana = device().visit("#new=long-cow&with=here")
    ana.tap("Start the game")
    ana.tap("Player 2")
    expect(ana.status).to_have_text("Pass to Player 2")


def test_a_table_that_does_not_exist_leads_back_to_the_lobby(device):
    ana = device().visit("t/" + "0" * 22)
    expect(ana.page.get_by_text("There is no table at this address")).to_be_visible()
    ana.page.get_by_role("link", name="Back to the lobby").click()
    expect(ana.status).to_have_accessible_name("mooove")


def test_an_expert_that_is_weaker_under_house_rules_says_so(device):
    ana = device().visit("#new=long-cow&with=bots")
    ana.page.get_by_role("combobox", name="Seat 2").select_option(label="Bot: Expert")
    warning = ana.page.get_by_text("weaker than usual")
    expect(warning).to_have_count(0)
    set_house_rules(ana, {"Hand limit": 3})
    expect(warning).to_be_visible()
