"""Whose turn Long Cow shows, and whose hand, around an attack and at a rematch."""

# ruff: noqa: RUF001 (the page has curly apostrophes)

from playwright.sync_api import expect
from server.helpers import wait_for

from browser.device import AN_HOUR
from browser.long_cow import SHORT_DECK
from browser.long_cow_tables import cow, draw, lay, table_with


def test_a_defenders_hand_is_put_away_for_the_rest_of_a_rivals_turn(server, device):
    hands = [f"{cow('holstein')} cattle-dog", "", "alien-abduction"]
    steps = [*draw(), *lay(cow("holstein")), "end", *draw(), "end", *draw()]
    table = table_with(server, hands, [*steps, "play alien-abduction", "target p1 c1"])
    shared, cy = device().sit(table, 0, 1), device().sit(table, 2)
    expect(cy.status).to_have_text("Ana must answer")
    shared.tap("I’m Ana")
    expect(shared.status).to_have_text("Ana must answer")

    shared.tap("Stop it: Cattle Dog")

    expect(shared.status).to_have_text("Cy’s turn")
    expect(shared.page.locator("[data-card]")).to_have_count(0)
    assert shared.announced.count("Ana’s Cattle Dog stops the attack!") == 1


def test_a_rematch_plays_out_the_first_turn_of_a_bot(server, device):
    table = server.table("long-cow", ["human", "casual"], options={"deck": SHORT_DECK})
    table.post("/resign", token=table.tokens[0])
    rematch = table.post("/rematch", {"first": 1}, table.tokens[0]).json()["id"]
    wait_for(lambda: server.get(f"/api/tables/{rematch}", table.tokens[0]).json()["legal"])
    ana = device(speed="normal")
    ana.page.clock.install(time=0)
    ana.sit(table, 0).page.clock.pause_at(AN_HOUR)

    ana.tap("Join the rematch")

    def has_reached(status):
        ana.page.clock.run_for(100)
        return status in ana.status.inner_text()

    wait_for(lambda: has_reached("Clover’s turn"), "the bot's turn")
    wait_for(lambda: has_reached("Your turn"), "Ana's turn")
    assert "Clover says “Your Mooove!”" in ana.announced
