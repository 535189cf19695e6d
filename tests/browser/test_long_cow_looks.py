"""The Long Cow board on every screen, and its words."""

# ruff: noqa: RUF001 (the page has curly apostrophes)

import json
import re
from importlib.resources import files

import pytest
from playwright.sync_api import expect

from browser.device import DESKTOP, LANDSCAPE, PHONE, SMALL_PHONE, TALL_PHONE, TELEVISION
from browser.long_cow import END, Player
from browser.long_cow_tables import crowded_table, draw, five_herds, table_with, two_herds
from mooove.core.events import code_of
from mooove.games.long_cow.cards import CARD_NAMES
from mooove.games.long_cow.codes import Told, Why

MESSAGES = json.loads(
    files("mooove").joinpath("web/games/long-cow/messages/en.json").read_text(encoding="utf-8")
)
PARTS = ("-head", "-middle", "-tail")

SHARES_FILLED = """(herds) => herds.map((herd) => {
  const area = (element) => element.offsetWidth * element.offsetHeight;
  return [...herd.children].reduce((sum, animal) => sum + area(animal), 0) / area(herd);
})"""


def test_every_refusal_event_and_action_card_of_the_engine_has_its_words():
    untold = (Told.DEALT, Told.LAID_PART, Told.ALLOWED, Told.GAVE)
    action_cards = [card for card in CARD_NAMES if not card.endswith(PARTS)]
    keys = [
        *[f"refusal.{code_of(why)}" for why in Why if why != Why.OK],
        *[f"event.{code_of(told)}" for told in Told if told not in untold],
        *[f"{kind}.{card}" for card in action_cards for kind in ("card", "effect", "help")],
    ]
    assert not [key for key in keys if f"long-cow.{key}" not in MESSAGES]


def test_a_crowded_table_keeps_every_action_in_reach(server, device):
    phone = device(size=SMALL_PHONE).sit(crowded_table(server), 0)
    ana = Player(phone)
    expect(ana.hand.get_by_role("button")).to_have_count(15)
    expect(phone.button("Highland cow, 12 cards long")).to_be_visible()
    expect(phone.button("4 calves", ana.herd("Ben’s herd"))).to_be_visible()
    for control in [*ana.hand.get_by_role("button").all(), ana.button(END)]:
        expect(control).to_be_in_viewport(ratio=1)

    ana.pick("Tornado")
    expect(phone.button("Choose Ben’s 4 calves")).to_be_visible()
    phone.assert_accessible()
    phone.assert_in_reach()
    phone.double_text()
    phone.assert_in_reach()
    phone.resize(LANDSCAPE)
    phone.assert_in_reach()
    phone.double_text(False)
    phone.assert_in_reach()


@pytest.mark.parametrize("locale", ["en", "fr"])
def test_five_herds_their_targets_and_eight_cards_are_in_sight_at_once(server, device, locale):
    phone = device(locale=locale).sit(five_herds(server), 0)
    phone.page.locator("[data-card=cow-tipper]").click()
    expect(phone.page.locator(".lc-target")).to_have_count(6)
    expect(phone.page.locator(".lc-shield")).to_have_count(2)
    parts = ".lc-field, .lc-animal, .lc-animal .lc-count, .lc-shield, .lc-card, .lc-prompt"
    for size in (DESKTOP, TALL_PHONE, LANDSCAPE, SMALL_PHONE, PHONE):
        phone.resize(size)
        assert phone.out_of_sight(parts) == [], size
        assert phone.text_under(12, ".lc") == [], size
    phone.assert_in_reach()
    phone.assert_accessible()


def test_a_table_screen_shows_every_herd_and_no_hand(server, device):
    screen = device(size=TELEVISION).visit(f"t/{crowded_table(server).id}#screen")

    herds = screen.page.get_by_role("group", name=re.compile("’s herd$"))
    expect(herds).to_have_count(5)
    for herd in herds.all():
        expect(herd).to_be_in_viewport(ratio=1)
    expect(screen.page.locator("[data-card]")).to_have_count(0)
    screen.assert_accessible()


def test_a_television_fills_with_cows_shows_the_last_card_and_tells_turns_in_a_line(server, device):
    attack = ["play tornado", "target p2 calf", "play cattle-dog", "end", *draw(), "end"]
    two = two_herds(server, "tornado", "cattle-dog", attack)
    screen = device(size=TELEVISION).visit(f"t/{two.id}#screen")
    expect(screen.page.locator(".side-log li")).to_have_text(
        [
            "Ben draws.",
            "Ana: Tornado on Ben (stopped)",
            "Ben: a cow of 5 · Longest Cow · a cow of 2 · Barn · Calf · Biggest Herd",
            "Ana: a cow of 3 · First Cow",
        ]
    )
    assert screen.page.get_by_role("img", name="Cattle Dog").bounding_box()["height"] > 350

    for table in (two, five_herds(server)):
        screen.visit(f"t/{table.id}#screen")
        assert screen.out_of_sight(".lc-animal, .lc-score, .lc-last, .lc-ribbon") == []
        assert screen.text_under(40, ".lc-animal") == []
        assert screen.text_under(24, ".lc") == []
        assert min(screen.page.locator(".lc-herd").evaluate_all(SHARES_FILLED)) > 0.33


def test_the_last_round_a_ribbon_and_the_rules_explain_themselves_in_french(server, device):
    table = table_with(server, ["corn", ""], draw(), spare=0, longest_cow_points=7)
    phone = device(size=SMALL_PHONE, locale="fr").sit(table, 0)
    expect(phone.page.locator(".lc-notice")).to_have_text("Dernier tour !")

    phone.tap(re.compile("^Plus longue vache"))
    expect(phone.sheet).to_contain_text("7 points")
    phone.page.keyboard.press("Escape")

    phone.tap(re.compile("règles|comment jouer", re.IGNORECASE))
    for words in ("Notre arbitrage", "notre estimation", "David Yakos", "Gamewright", "7 points"):
        expect(phone.sheet).to_contain_text(words)
    phone.assert_accessible()
    phone.assert_in_reach()
