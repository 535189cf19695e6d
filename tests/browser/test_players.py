"""People who come back: players, standings, clocks and takebacks."""

import re

from playwright.sync_api import expect
from server.helpers import wait_for
from server.positions import BEFORE_AN_ATTACK

from browser import cosmic_cows
from browser.device import SMALL_PHONE
from browser.lobby import choose, invitation, join, table_of

OPENING = ["start 5 3", "roll 22456"]
OOPS = "Oops"
STANDINGS = "Players and standings"
WATCH_FOR_A_FLICKER = """() => new MutationObserver(() => {
  window.hasFlickered ||= !document.querySelector(".board-area");
}).observe(document.body, { childList: true, subtree: true })"""


def players_on(device):
    return device.page.evaluate("JSON.parse(localStorage['mooove.players'] ?? '[]')")


def test_typed_names_make_players_who_outlast_a_purge_and_reach_another_device(device, server):
    family = device(size=SMALL_PHONE).visit()
    for second in ("Ben", " ben "):
        choose(family, "cosmic-cows", "One device")
        for seat, name in enumerate(["Ana", second], 1):
            family.page.get_by_role("textbox", name=f"Name for seat {seat}").fill(name)
        family.tap("Start the game")
        table = table_of(family, server)
        wait_for(lambda table=table: table.look()["status"] == "playing", "the start")
        if second == "Ben":
            table.post("/resign", token=table.tokens[1])
        family.visit()
    assert [player["name"] for player in players_on(family)] == ["Ana", "Ben"]

    family.page.evaluate("localStorage.clear()")
    family.visit()
    expect(family.page.locator(".your-games li")).to_have_count(2)
    family.tap(STANDINGS)
    rows = family.page.locator(".standings li")
    expect(rows).to_have_text(
        [re.compile("Ana.*1 win", re.S), re.compile("Ben.*Against Ana: 0.1", re.S)]
    )
    family.assert_accessible()
    family.assert_in_reach()

    family.tap("Another device")
    link = invitation(family)
    phone = device().visit(link.removeprefix(family.root))
    expect(phone.page.locator(".player-card")).to_have_text("Ana")
    assert players_on(family)[0]["token"] not in phone.page.url
    phone.visit(f"t/{table.id}").tap("Menu")
    phone.tap("Move seat")
    moved = re.search("token=([^&]+)", invitation(phone))[1]
    assert table.get(token=moved).json()["seat"] == 0
    assert players_on(family)[0]["token"] not in invitation(phone)

    phone.visit("#players").tap("Name and cow")
    phone.assert_accessible()
    phone.sheet.get_by_role("textbox").fill("Anna")
    phone.tap("Done")
    wait_for(lambda: table.look()["table"]["seats"][0]["name"] == "Anna", "the new name")
    with phone.page.expect_download() as download:
        phone.tap("Export")
    assert table.id in download.value.path().read_text()
    phone.tap("Delete")
    phone.tap("Delete", phone.sheet)
    expect(phone.page.get_by_role("textbox", name="Name")).to_be_visible()
    assert table.look()["table"]["seats"][0]["name"] == ""


def test_old_seats_are_adopted_and_the_owner_hands_their_player_to_a_new_phone(device, server):
    waiting, later = (server.table(sit=False, actions=OPENING) for _ in range(2))
    for table, names in ((waiting, ["Wilhelmina", "Ben"]), (later, ["Ben", "Wilhelmina"])):
        for name in names:
            table.sit(name)
    old = device()
    old.hold({"id": waiting.id, "tokens": [waiting.tokens[0]]})
    old.hold({"id": later.id, "tokens": [later.tokens[1]]})
    old.visit()
    wait_for(lambda: later.look()["table"]["seats"][1]["cow"] is not None, "the adoption")

    owner = device().visit(f"#key={server.key}")
    owner.tap(STANDINGS)
    owner.tap("A phone lost its player?")
    owner.tap("New link for Wilhelmina")
    owner.tap("New link", owner.sheet)
    new = device().visit(invitation(owner).removeprefix(owner.root))
    expect(new.page.locator(".player-card")).to_have_text("Wilhelmina")
    assert waiting.get(token=waiting.tokens[0]).status_code == 401
    new.tap("Back to the lobby")
    expect(new.page.locator(".your-games .badge")).to_have_text(["Your turn", re.compile("Ben")])
    new.page.locator(".your-games .resume").last.click()
    new.tap("Your turn in another game")
    new.page.wait_for_url(f"**/t/{waiting.id}")


def test_oops_is_at_once_against_a_bot(device, server):
    table = server.table(seats=["human", "casual"], actions=OPENING)
    phone = device().sit(table, 0)
    phone.page.evaluate(WATCH_FOR_A_FLICKER)
    cosmic_cows.play(phone, moves=1)
    wait_for(lambda: table.look()["step"] > 4 and cosmic_cows.offer(phone), "the bot's turn")
    phone.tap(OOPS)
    wait_for(
        lambda: (cosmic_cows.offer(phone) or {}).get("faces") == [2, 2, 4, 5, 6], "the old dice"
    )
    assert table.look()["table"]["moved_to"] in phone.page.url
    assert "You took a move back." in phone.announced
    cosmic_cows.play(phone, moves=1)
    assert not phone.page.evaluate("window.hasFlickered")
    phone.visit()
    expect(phone.page.locator(".your-games li")).to_have_count(1)


def test_those_who_are_asked_see_what_will_be_undone_and_every_page_follows(device, server):
    table = server.table("long-cow", actions=BEFORE_AN_ATTACK)
    table.act(1, len(BEFORE_AN_ATTACK), ["play alien-abduction", "target p1 c1"])
    asked, asking, watcher = (
        device(size=SMALL_PHONE).sit(table, 0),
        device().sit(table, 1),
        device().sit(table),
    )
    for answer in ("Let it stand", "Allow it"):
        asking.tap(OOPS)
        asked.tap("Have a look")
        expect(asked.sheet).to_contain_text(re.compile("Alien Abduction.*No dice or cards", re.S))
        asked.assert_in_reach()
        asked.tap(answer)
        expect(asking.page.locator(".table-notice")).to_have_count(0)
    moved_to = wait_for(lambda: table.look()["table"]["moved_to"], "the new table")
    for each in (asked, asking, watcher):
        each.page.wait_for_url(f"**/t/{moved_to}")
        expect(each.page.locator(".ticker")).to_contain_text("took a move back")
    expect(asking.status).to_have_text("Your turn")


def test_the_lobby_offers_a_clock_whose_end_is_spoken_once(device, server):
    phone = device().visit()
    choose(phone, "cosmic-cows", "With friends")
    phone.page.get_by_role("combobox", name="Clock").select_option(label="30 seconds for each turn")
    phone.tap("Invite players")
    assert table_of(phone, server).look()["table"]["turn_seconds"] == 30

    table = server.table(sit=False, actions=OPENING, turn_seconds=60)
    phone.page.clock.install()
    join(phone.visit(f"t/{table.id}"), "Cy")
    expect(phone.page.get_by_text("1 minute for each turn")).to_be_visible()
    expect(phone.button("Leave the table")).to_be_visible()
    table.sit()
    expect(phone.page.get_by_role("timer")).to_have_text(re.compile("1:00|0:5"))
    phone.assert_accessible()
    for _ in range(10):
        phone.page.clock.run_for(5000)
    assert len([words for words in phone.announced if words.startswith("Time left")]) == 1


def test_a_player_who_comes_back_sees_the_turn_they_missed_once(device, server):
    table = server.table(actions=OPENING)
    table.act(0, 2, "pull sets")
    while (snapshot := table.look(1))["legal"]:
        table.act(1, snapshot["step"], snapshot["legal"][-1])
    phone = device().sit(table, 0)
    cosmic_cows.wait_for_move(phone)
    assert any(words.startswith("Player 2") for words in phone.announced)
    cosmic_cows.wait_for_move(phone.visit(f"t/{table.id}"))
    assert phone.announced == []
