"""Pacing, sound, reactions and the tab's title."""

import re

from playwright.sync_api import expect
from server.positions import WITH_A_LONG_COW

from browser.device import AN_HOUR

OPENING = ["start 5 3", "roll 22456"]
COUNT_SOUNDS = """
  window.notes = 0;
  const start = AudioScheduledSourceNode.prototype.start;
  AudioScheduledSourceNode.prototype.start = function (...when) {
    window.notes++;
    start.apply(this, when);
  };"""


def test_an_opponents_move_plays_out_at_the_chosen_speed(device, server):
    table = server.table(actions=OPENING)
    ben = device(speed="slow")
    ben.page.clock.install(time=0)
    ben.sit(table, 1)
    ben.page.clock.pause_at(AN_HOUR)
    table.act(0, 2, "pull sets")
    expect(ben.page.locator(".ticker")).to_contain_text("Player 1 pulls")
    ben.page.clock.run_for(500)
    expect(ben.status).to_contain_text("Player 1")

    ben.tap("Menu")
    ben.page.get_by_role("radio", name="Instant").check()
    ben.tap("Close")
    ben.page.clock.run_for(3000)
    expect(ben.page.locator(".ticker")).to_contain_text("Player 1 pulls")
    expect(ben.status).to_have_text("Your turn")


def test_the_title_says_when_it_is_your_turn(device, server):
    table = server.table(actions=OPENING)
    ben = device().sit(table, 1)
    expect(ben.page).to_have_title("Cosmic Cows · mooove")
    table.act(0, 2, "pull sets")
    expect(ben.page).to_have_title(re.compile("Your turn"))


def test_reactions_and_the_mooer_reach_the_whole_table(device, server):
    table = server.table("long-cow", actions=WITH_A_LONG_COW)
    ana, ben = device().sit(table, 0), device().sit(table, 1)
    expect(ben.button("Squeeze the mooer")).to_have_count(0)
    ana.tap("Squeeze the mooer")
    expect(ben.page.locator(".reaction")).to_contain_text("MOOOO!")
    ben.tap("Say something")
    expect(ben.sheet.get_by_role("textbox")).to_have_count(0)
    ben.tap("Well played!")
    expect(ana.page.locator("#announcer")).to_contain_text("Player 2: Well played!")


def test_sound_is_made_in_the_page_and_mute_is_remembered(device):
    ana = device()
    ana.page.add_init_script(COUNT_SOUNDS)
    ana.visit().tap("Language and settings")
    ana.tap("Close")
    ana.tap("Pat the cow")
    assert ana.page.evaluate("notes") > 0

    ana.tap("Language and settings")
    ana.switch("Sound").click()
    ana.visit().tap("Language and settings")
    expect(ana.switch("Sound")).not_to_be_checked()
    ana.tap("Close")
    ana.tap("Pat the cow")
    assert ana.page.evaluate("notes") == 0


def test_a_win_is_celebrated_unless_motion_is_unwelcome(device, server):
    table = server.table()
    table.post("/resign", token=table.tokens[1])
    ana = device(reduced_motion="no-preference").sit(table, 0)
    moving = "document.getAnimations().filter((each) => each.playState === 'running').length"
    assert ana.page.evaluate(moving) > 0
    ana.page.emulate_media(reduced_motion="reduce")
    assert ana.visit(f"t/{table.id}").page.evaluate(moving) == 0
