"""For people with the box: a Long Cow table that is set up, and the score pad."""

import re

from playwright.sync_api import expect

from browser.coaching import assert_usable, region
from browser.device import SMALL_PHONE
from browser.long_cow import Player

NEXT = re.compile("^Next: ")
TAP_AND_READ_ADDRESS = "(card) => { card.click(); return location.href; }"


def tap_in(device, *places):
    """Each place's cards, as the keypad goes from one to the next."""
    for number, cards in enumerate(places, 1):
        for card in cards.split():
            device.sheet.locator(f"[data-card={card}]").click()
        device.tap("Done" if number == len(places) else NEXT, device.sheet)


def test_a_long_cow_table_is_tapped_in_advised_shared_and_played_on(device, coaching_server):
    root = f"http://127.0.0.1:{coaching_server.port}/"
    ana = device(root, size=SMALL_PHONE).visit()
    ana.tap("Coach", region(ana, "Long Cow"))
    ana.tap(re.compile("^Set up a position"))
    ana.tap("Enter the cards")
    ana.assert_accessible()
    ana.assert_in_reach()
    ana.sheet.locator("[data-card=wild-tail]").click(force=True)
    expect(ana.toast).to_contain_text("needs a head")
    own, theirs = "holstein-head holstein-middle holstein-tail barn calf", "wild-head wild-tail"
    tap_in(ana, own, theirs, "rustler calf cattle-dog", "longhorn-head unknown unknown")
    deck = ana.page.get_by_role("spinbutton", name="Cards in the deck")
    expect(deck).to_have_value("70")

    for card, leave in (("unknown", ana.page.go_back), ("longhorn-tail", ana.page.reload)):
        ana.tap(re.compile("^The pile"))
        before = ana.page.evaluate("location.href")
        after = ana.sheet.locator(f"[data-card={card}]").evaluate(TAP_AND_READ_ADDRESS)
        assert after != before
        expect(ana.page).to_have_url(after)
        leave()
    expect(deck).to_have_value("68")

    advice = region(ana, "The coach\u2019s advice")
    expect(advice).to_contain_text("Too many of one card: Rustler")
    ana.tap("My deck has 1")
    ana.tap("Player 2", advice)
    deck.fill("20")
    ana.page.get_by_role("radio", name="Answer an attack").check()
    ana.page.get_by_role("radio", name="Tornado").check()
    ana.page.get_by_role("radio", name="Calf").check()
    expect(ana.page).to_have_url(re.compile("tornado.*target.p1.calf"))
    ana.page.reload()
    expect(advice).to_contain_text("Cattle Dog")
    assert_usable(ana)
    ana.page.get_by_role("radio", name="Play", exact=True).check()
    expect(advice.locator(".coach-choice")).to_have_count(3)

    ben = device(root).visit(ana.page.url.removeprefix(root))
    moves = advice.locator(".coach-move").all_text_contents()
    expect(region(ben, "The coach\u2019s advice").locator(".coach-move")).to_have_text(moves)
    ben.tap("Play on against a bot")
    player = Player(ben)
    expect(player.hand.get_by_role("button")).to_have_count(3)
    expect(ben.button(re.compile("20 cards"))).to_be_visible()
    player.pick("Calf")
    player.choose("Play it")
    expect(player.herd().get_by_role("img", name="7 points")).to_be_visible()


def test_the_score_pad_asks_about_ribbons_and_counts_a_game_once(device):
    ana = device(size=SMALL_PHONE).visit("#coach=long-cow")
    ana.tap(re.compile("^Score pad"))
    for seat, name in enumerate(["Ana", "<b>Ben"], 1):
        ana.page.get_by_role("combobox", name=f"Name for seat {seat}").fill(name)
    ana.tap("Enter the herds")
    tap_in(
        ana, "holstein-head holstein-tail calf calf", "wild-head wild-middle wild-tail calf calf"
    )
    result = ana.page.locator(".coach-scores")
    for ribbon in ("First Cow", "Biggest Herd"):
        expect(result).to_contain_text(f"Who holds {ribbon}?")
        ana.tap("Ana", result)
    expect(result.locator(".score-total")).to_have_text(["7", "5"])
    expect(result.locator(".prize").first).to_contain_text("2")
    assert_usable(ana)

    ana.tap("Add to the standings")
    expect(ana.button("It\u2019s in the standings")).to_be_visible()
    ana.page.reload()
    ana.tap("It\u2019s in the standings")
    rows = [re.compile("Ana.*1 game.*1 win", re.S), re.compile("<b>Ben.*1 game", re.S)]
    expect(ana.page.locator(".standings li")).to_have_text(rows)
