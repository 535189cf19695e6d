"""Large text makes the pieces larger, and keeps every move in sight."""

import pytest
from playwright.sync_api import expect

from browser.device import TALL_PHONE
from browser.long_cow_tables import cow, crowded_table, five_herds, two_herds

THREE_PULLS = ["start 5 3", "roll 11234"]
DICE_AND_PULLS = "button.cc-die, .cc-roll, .cc-pull, .cc-cow, .cc-lamps"
SPILLING = """(selector) => [...document.querySelectorAll(selector)]
  .filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.textContent)"""


def width_of(device, selector):
    return device.page.locator(selector).first.bounding_box()["width"]


def assert_clear(device, in_sight):
    assert device.out_of_sight(in_sight) == []
    assert device.text_under(18, ".table-page") == []
    assert device.page.evaluate(SPILLING, ".cc-pull, .cc-pull b, .lc-face-title") == []


@pytest.mark.parametrize("locale", ["en", "es", "fr"])
def test_at_double_size_the_pieces_grow_and_every_move_is_in_sight(server, device, locale):
    phone = device(size=TALL_PHONE, locale=locale).sit(server.table(script=THREE_PULLS), 0)
    die, prose = width_of(phone, ".cc-die"), phone.page.locator(".cc-prompt").inner_text()
    phone.double_text()
    assert width_of(phone, ".cc-die") > 1.25 * die
    assert len(phone.page.locator(".cc-prompt").inner_text()) < len(prose)
    assert_clear(phone, DICE_AND_PULLS)

    phone.sit(five_herds(server), 0)
    card = width_of(phone, ".lc-card")
    phone.double_text()
    assert width_of(phone, ".lc-card") > 1.25 * card
    phone.page.locator("[data-card=cow-tipper]").click()
    expect(phone.page.locator(".lc-target")).to_have_count(6)
    assert_clear(phone, ".lc-field, .lc-count, .lc-card, .lc-prompt")

    phone.sit(crowded_table(server), 0).double_text()
    assert_clear(phone, ".lc-field:last-child, .lc-card, .lc-prompt")

    attack = ["play rustler", "target p2 c1"]
    hand = f"cattle-dog veterinarian mad-scientist franken-cow {cow('wild')}"
    phone.sit(two_herds(server, "rustler", hand, attack), 1).double_text()
    assert_clear(phone, ".lc-field, .lc-card, .lc-prompt .button")


def test_the_menus_switch_and_a_zoomed_page_do_the_same(server, device):
    table = server.table(script=THREE_PULLS)
    phone = device(size=TALL_PHONE).sit(table, 0)
    phone.tap("Menu")
    phone.switch("Big and clear").click()
    phone.sit(table, 0)
    assert_clear(phone, DICE_AND_PULLS)
    phone.assert_accessible()

    zoomed = device(size=(195, 422)).sit(table, 0)
    assert_clear(zoomed, DICE_AND_PULLS)
    assert 2 * width_of(zoomed, ".cc-die") == pytest.approx(width_of(phone, ".cc-die"), abs=2)
