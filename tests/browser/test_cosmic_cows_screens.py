"""The Cosmic Cows board at every size, its explanations, and the position editor."""

import pytest
from playwright.sync_api import expect

from browser.cosmic_cows import offer
from browser.device import DESKTOP, LANDSCAPE, PHONE, SMALL_PHONE

THREE_PULLS = ["start 5 3", "roll 11234"]

CUT_OFF = """() => [...document.querySelectorAll(".cc-saucer, .cc-cow, .cc-controls button")]
  .filter((element) => {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    const spills = element.matches(".button") && element.scrollWidth > element.clientWidth;
    return spills || top < 0 || left < 0 || bottom > innerHeight || right > innerWidth;
  })
  .map((element) => element.className)"""

MOUNT_EDITOR = """async (text) => {
  const load = (path) => import(new URL(`static/${path}`, location.href));
  const { render } = await load("vendor/lit.js");
  const editor = await load("games/cosmic-cows/editor.js");
  const options = { reach: 8, zone: 3, cows_to_win: 3 };
  const box = document.querySelector("main").appendChild(document.createElement("div"));
  const change = (setup) => {
    window.position = editor.writePosition(setup);
    render(editor.drawEditor({ setup, options, change }), box);
  };
  window.reads = (text) => editor.readPosition(text, options) !== null;
  change(editor.readPosition(text, options));
}"""


@pytest.mark.parametrize("locale", ["en-GB", "es-ES", "fr-FR"])
def test_board_dice_and_buttons_fit_every_screen_without_scrolling(server, device, locale):
    phone = device(locale=locale).sit(server.table(script=THREE_PULLS), 0)
    for size in (PHONE, SMALL_PHONE, LANDSCAPE, DESKTOP):
        phone.resize(size)
        assert phone.page.evaluate(CUT_OFF) == [], size
        phone.assert_in_reach()
    phone.double_text()
    for size in (SMALL_PHONE, LANDSCAPE):
        phone.resize(size)
        phone.assert_in_reach()


@pytest.mark.parametrize(("reach", "zone", "to_win"), [(1, 1, 9), (50, 20, 1)])
def test_the_smallest_and_largest_boards_are_drawn_whole(server, device, reach, zone, to_win):
    options = {"reach": reach, "zone": zone, "cows_to_win": to_win}
    phone = device().sit(server.table(script=THREE_PULLS, options=options), 0)
    expect(phone.page.locator(".cc-space")).to_have_count(8 * (2 * reach + 1) + 3)
    expect(phone.page.locator(".cc-space.seat-0")).to_have_count(8 * zone + 1)
    assert phone.page.evaluate(CUT_OFF) == []


def test_every_beam_explains_itself_and_the_rules_mark_their_rulings(server, device):
    options = {"cows": [0, 0, 0, -7, 0, 0, 0, 0, 0]}
    phone = device().sit(server.table(script=THREE_PULLS, options=options), 0)
    assert offer(phone)["may_pull"]
    phone.assert_accessible()

    phone.page.locator("[data-beam='3']").click(force=True)
    expect(phone.sheet).to_contain_text("Roll two or more 4s")
    expect(phone.sheet).to_contain_text("in the Win Zone, 7 spaces towards Player 2")
    phone.assert_accessible()
    phone.assert_in_reach()
    for name in [*(f"Beam {face}" for face in range(1, 7)), "Chance Beam", "Straight Beam"]:
        phone.tap(name, phone.sheet)
        expect(phone.sheet).to_have_accessible_name(name)
    phone.tap("Super Beam", phone.sheet)
    expect(phone.sheet).to_contain_text("just three spaces")
    phone.tap("Close")

    phone.tap("Rules")
    expect(phone.sheet.get_by_text("Ruling:")).to_have_count(5)
    expect(phone.sheet).to_contain_text("Maureen Hiron")
    phone.assert_accessible()


def test_the_editor_turns_taps_and_keys_into_a_position(device):
    phone = device().visit()
    page = phone.page
    page.evaluate(MOUNT_EDITOR, " 0,2,-3,0,0,6,0,4,1 P2 65422 1 ")
    assert page.evaluate("position") == "0,2,-3,0,0,6,0,4,1 p2 22456 1"

    page.locator("[data-beam='4'] .cc-space").nth(1).click(force=True)
    page.get_by_role("combobox", name="Cow to move").select_option(label="Super Beam")
    for _ in range(3):
        phone.tap("Move her towards Black")
    phone.tap("Die 1 shows 6")
    page.get_by_role("radio", name="White").check()
    assert page.evaluate("position") == "0,2,-3,0,-7,6,0,4,-1 p1 12245 1"

    page.get_by_role("radio", name="Not rolled yet").check()
    assert page.evaluate("position") == "0,2,-3,0,-7,6,0,4,-1 p1"
    for text in ["", "0,0,0 p1", "9,0,0,0,0,0,0,0,0 p1", "0,0,0,0,0,0,0,0,2 p1"]:
        assert not page.evaluate("(text) => reads(text)", text)


def test_after_a_resignation_no_saucer_is_still_playing(server, device):
    table = server.table(script=THREE_PULLS)
    table.post("/resign", token=table.tokens[1])
    phone = device().sit(table, 1)
    phone.tap("See the board")
    expect(phone.page.locator(".cc-prompt")).to_contain_text("over")
    expect(phone.page.locator(".cc-active, .cc-offered, .cc-ghost")).to_have_count(0)
