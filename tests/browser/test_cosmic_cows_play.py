"""Whole games of Cosmic Cows, and the gestures that they are made of."""

import re

from playwright.sync_api import expect
from server.helpers import SHORT_COSMIC, wait_for

from browser.cosmic_cows import MOST_MOVES, dice, offer, play, pull_button, roll_button

# Where each cow and each ghost stands, by beam: the nearest space, counted from the centre down.
PLACES = """(selector) => Object.fromEntries([...document.querySelectorAll(selector)].map((cow) => {
  const middle = (element) => {
    const box = element.getBoundingClientRect();
    return box.y + box.height / 2;
  };
  const beam = cow.closest(".cc-beam");
  const spaces = [...beam.querySelectorAll(".cc-space")].map(middle).sort((a, b) => a - b);
  const gaps = spaces.map((space) => Math.abs(space - middle(cow)));
  return [beam.dataset.beam, gaps.indexOf(Math.min(...gaps)) - (spaces.length - 1) / 2];
}))"""


def cows(device):
    return list(device.page.evaluate(PLACES, ".cc-cow:not(.cc-ghost)").values())


def ghosts(device):
    return device.page.evaluate(PLACES, ".cc-ghost")


def scripted(server, *steps, **options):
    return server.table(script=["start 5 3", *steps], options=options)


def test_two_phones_tap_through_a_whole_game_each_with_their_own_saucer_nearest(server, device):
    table = server.table(options={"reach": 3, "zone": 2})
    phones = [device().sit(table, seat) for seat in (0, 1)]
    play(*phones, moves=2)
    phones[0].page.reload()
    play(*phones)

    view = table.look()["view"]
    winner = phones[view["winners"][0]]
    for phone in phones:
        expect(phone.page.locator(".ending")).to_be_visible()
    expect(winner.status).to_have_text("You win!")
    expect(winner.page.locator(".score-card.winner li")).to_have_count(max(view["scores"]))
    assert cows(phones[0]) == view["cows"]
    assert cows(phones[1]) == [-place for place in view["cows"]]


def test_a_whole_game_by_keyboard_through_roles_and_names(server, device):
    table = server.table(seats=("human", "casual"), options=SHORT_COSMIC, script=["start 5 3"])
    player = device(has_touch=False).sit(table, 0)
    page = player.page

    def press(control):
        for _ in range(40):
            if control.evaluate("(control) => control === document.activeElement"):
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {control}")

    def usable(name):
        return page.get_by_role("button", name=re.compile(name), disabled=False)

    pulls, roll, die = usable("Pulls the"), usable("^Roll|^Pass"), usable("^Die 1 shows")
    rematch = usable("^Rematch")
    for _ in range(MOST_MOVES):
        expect(pulls.or_(roll).or_(rematch).first).to_be_visible()
        if rematch.count():
            break
        if not pulls.count() and die.count():
            press(die)
        press(pulls.or_(roll).last)

    assert table.look()["status"] == "over"
    assert any("enough cows in" in sentence for sentence in player.announced)


def test_held_dice_keep_their_places_and_can_be_let_go(server, device):
    table = scripted(server, "roll 12446", "keep 44", "roll 556", "keep 55", "roll 136")
    phone = device().sit(table, 0)
    for index in (0, 2, 3, 0):
        dice(phone).nth(index).click()
    roll_button(phone).click()
    expect(roll_button(phone)).to_have_text("Roll 1 left")
    assert offer(phone)["faces"] == [5, 5, 4, 4, 6]
    assert offer(phone)["held"] == [False, False, True, True, False]
    expect(pull_button(phone, "Two Pairs")).to_be_enabled()

    for index in range(4):
        dice(phone).nth(index).click()
    roll_button(phone).click()
    expect(roll_button(phone)).to_have_text("Roll none left")
    assert offer(phone)["faces"] == [5, 5, 1, 3, 6]


def test_each_pull_shows_where_its_cows_would_land(server, device):
    table = scripted(server, "roll 11234", cows=[7, 0, 0, 0, 0, 0, -6, 3, 0])
    phone = device().sit(table, 0)
    expect(pull_button(phone, "Pair")).to_contain_text("Pulls the 1 cow 1 space")
    expect(pull_button(phone, "Small Straight")).to_contain_text("back out of the Win Zone")
    assert ghosts(phone) == {"0": 8, "6": -3, "7": 6}

    pull_button(phone, "Small Chance").click()
    expect(phone.status).to_contain_text("Player 2")
    assert cows(phone) == [7, 0, 0, 0, 0, 0, -6, 6, 0]
    said = "Small Chance! You pull the Chance cow 3 spaces into the Win Zone."
    assert phone.announced.count(said) == 1


def test_a_tap_that_cannot_work_says_why(server, device):
    table = scripted(server, "roll 12356", "keep none", "roll 12356", opening_rerolls=1)
    phone = device().sit(table, 0)

    def refused(control, why):
        control.click(force=True)
        expect(phone.toast).to_contain_text(why)

    refused(pull_button(phone, "Chance"), "Your dice add up to 17.")
    refused(pull_button(phone, "Super Beam"), "all five dice to match")
    for die in dice(phone).all():
        die.click()
    refused(roll_button(phone), "All five dice are held.")
    for die in dice(phone).all():
        die.click()
    roll_button(phone).click()
    expect(roll_button(phone)).to_have_text("Pass")
    refused(dice(phone).first, "You have no rerolls left.")
    phone.tap("Pass")
    expect(phone.status).to_contain_text("Player 2")
    refused(dice(phone).first, "Player 2 has the dice.")


def test_events_play_out_in_order_for_a_spectator(server, device):
    table = scripted(server, "roll 12446", "keep 44", "roll 145", "pull sets")
    watcher = device(speed="fast").sit(table)
    expect(watcher.page.locator(".cc-controls button")).to_have_count(0)
    watcher.page.evaluate("""() => {
      window.seen = [];
      const note = () => {
        const counts = [".cc-held", ".cc-tumbling", ".cc-ray"].map(
          (selector) => document.querySelectorAll(selector).length,
        );
        seen.push(counts.join());
      };
      new MutationObserver(note).observe(document.body, { subtree: true, attributes: true });
    }""")
    table.act(0, 2, "keep 44")
    table.act(0, 4, "pull sets")
    expect(watcher.status).to_contain_text("Player 2")

    seen = watcher.page.evaluate("seen")
    holding, tumbling, pulling = (seen.index(counts) for counts in ("2,0,0", "2,3,0", "2,0,1"))
    assert holding < tumbling < pulling
    assert cows(watcher)[3] == 3


def test_the_guided_game_is_won_by_following_the_outlines(device):
    learner = device().visit()
    page = learner.page
    learner.tap("Learn to play", page.get_by_role("region", name="Cosmic Cows"))
    learner.tap("Next")
    advised, finished = page.locator(".button.advised"), learner.button("Play a real game")
    dice_to_hold = page.locator(".cc-die.advised[aria-pressed=false]")
    lessons = set()
    while True:
        expect(advised.or_(dice_to_hold).or_(finished).first).to_be_visible()
        if finished.count():
            break
        lessons.add(page.locator(".lesson p").inner_text())
        dice_to_hold.or_(advised).first.click()

    assert len(lessons - {"Your turn. Throw the dice!"}) == 9
    expect(learner.status).to_have_text("You win!")
    assert cows(learner)[8] == 1


def test_a_head_start_moves_the_cows_towards_the_child(device):
    parent = device().visit("#new=cosmic-cows&with=here")
    parent.page.get_by_role("textbox", name="Name for seat 2").fill("Mia")
    parent.page.get_by_role("radio", name="Mia").check()
    parent.page.get_by_role("radio", name="Large").check()
    expect(parent.page.get_by_role("radio", name="Mia")).to_be_checked()
    parent.tap("Start the game")
    wait_for(lambda: offer(parent), "the first move")

    is_mias_turn = "Mia" in parent.page.locator(".cc-saucer.cc-near").inner_text()
    assert cows(parent) == [1 if is_mias_turn else -1] * 6 + [0] * 3
