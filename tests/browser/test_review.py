"""A game's review, its record file, and trying again."""

import json
import re

import pytest
from coach.helpers import (
    A_BLUNDER_AND_A_WIN,
    A_PAIR_FOR_THE_WIN,
    BEFORE_THE_CHOICE,
    BEFORE_THE_LAST_TURN,
    TINY_DECK,
    finished,
)
from playwright.sync_api import expect
from server.helpers import wait_for

from browser.coaching import assert_usable, cosmic_table, press, region
from browser.cosmic_cows import pull_button
from browser.device import DESKTOP, LANDSCAPE, SMALL_PHONE
from browser.lobby import table_of


@pytest.fixture
def server(coaching_server):
    return coaching_server


@pytest.fixture
def device(device):
    """A keen player's, which opens a review at its figures."""
    return lambda **settings: device(**settings).remember("review-figures", True)


def test_a_review_by_keyboard_and_trying_again(device, server):
    ana = device(size=SMALL_PHONE).sit(cosmic_table(server, A_BLUNDER_AND_A_WIN), 0)
    press(ana, "Luck or skill?")
    expect(ana.page.get_by_role("row", name="Player 1")).to_contain_text("33%")
    expect(region(ana, "Turning points")).to_contain_text("Hold 3. Better: Pair.")
    expect(region(ana, "Worth another try")).to_contain_text("Hold 3. Better: Hold 6.")
    listed = ana.page.locator(".coach-moment").all_inner_texts()
    assert len(listed) == len(set(listed))
    expect(ana.page.get_by_text("No mistakes at all")).to_have_count(0)
    steps, graph = region(ana, "The game, move by move"), ana.page.get_by_role("slider")

    graph.press("End")
    expect(steps).to_contain_text("how it ended")
    expect(graph).to_have_attribute("aria-valuetext", re.compile("Player 1 100% and Clover 0%"))
    press(ana, "Previous move")
    expect(steps).to_contain_text("Good choice")
    press(ana, "Next mistake")
    expect(steps).to_contain_text("Blunder")
    expect(steps.locator(".cc-die.advised")).to_have_count(1)
    assert_usable(ana)
    for size in (LANDSCAPE, DESKTOP):
        ana.resize(size)
        ana.assert_in_reach()

    press(ana, "Try again")
    pull_button(ana, "Pair").click()
    expect(ana.status).to_have_text("You win!")


def test_a_long_cow_review_shows_the_choosers_hand_and_its_doubt(device, server):
    table = server.table("long-cow", options=TINY_DECK, actions=[*BEFORE_THE_LAST_TURN, "end"])
    ana = device(size=SMALL_PHONE, locale="fr").sit(table, 0)
    ana.tap("Chance ou talent\u00a0?")
    expect(ana.page.get_by_role("row", name="Player 1")).to_contain_text("±")
    region(ana, "Tournants").get_by_role("button", name="Finir le tour").last.click()
    steps = region(ana, "La partie, coup par coup")
    ana.tap(re.compile("Poser une vache de 3"), steps)
    expect(steps.locator(".board-area .advised")).to_have_count(3)
    assert_usable(ana)


def test_no_review_opens_during_a_game(device, server):
    ana = device().visit(f"#review={cosmic_table(server, BEFORE_THE_CHOICE).id}")
    expect(ana.page.get_by_role("main")).to_contain_text("over yet")


def open_file(device, path):
    with device.visit().page.expect_file_chooser() as chooser:
        device.tap("Review a record file")
    chooser.value.set_files(path)


def download(device):
    with device.page.expect_download() as coming:
        device.more("Download the record")
    return coming.value


def saved(folder, **fields):
    record = {"format": 1, "game": "cosmic-cows", "options": A_PAIR_FOR_THE_WIN, **fields}
    (folder / "game.json").write_text(json.dumps(record))
    return folder / "game.json"


def test_a_record_is_downloaded_and_reviewed_with_its_names(device, server):
    table = cosmic_table(server, A_BLUNDER_AND_A_WIN, "human", names=["Ana", "Ben"])
    ana = device().sit(table, 0)
    file = download(ana)
    assert re.fullmatch(r"cosmic-cows-\d{4}(-\d\d){5}\.json", file.suggested_filename)
    assert json.loads(file.path().read_text())["actions"] == A_BLUNDER_AND_A_WIN
    open_file(ana, file.path())
    expect(region(ana, "Ana won").get_by_role("row", name="Ana")).to_contain_text("33%")
    ana.page.reload()
    expect(region(ana, "Ana won").get_by_role("row", name="Ben")).to_be_visible()


def test_a_record_from_mid_game_is_played_on(device, server):
    ana = device().sit(cosmic_table(server, BEFORE_THE_CHOICE, names=["Ana"]), 0)
    open_file(ana, download(ana).path())
    expect(ana.button("Play on")).to_be_visible()
    assert_usable(ana)
    ana.tap("Play on")
    pull_button(ana, "Pair").click()
    expect(ana.page.locator(".score-card.winner")).to_contain_text("Ana")
    expect(ana.visit().button(re.compile("^Review ?Accuracy 100%"))).to_be_visible()


def test_a_file_that_cannot_be_reviewed_says_why_in_the_players_language(device, tmp_path):
    ana = device(locale="es")

    def assert_refused(path, words):
        with ana.visit().page.expect_file_chooser() as chooser:
            ana.page.locator(".coach-history .button").click()
        chooser.value.set_files(path)
        expect(ana.page.get_by_role("main").locator("p")).to_have_text(re.compile(words))

    (tmp_path / "shopping.txt").write_text("<b>milk</b>")
    assert_refused(tmp_path / "shopping.txt", "^Ese archivo no es una partida guardada")
    assert_refused(
        saved(tmp_path, actions=["start 5 3", "pass"]), "el paso 1 va contra las reglas.$"
    )
    assert_refused(saved(tmp_path, actions=[], format=99), "más nuevo")
    assert_refused(saved(tmp_path, actions=[], players=7), "su campo «players».$")
    assert_refused(saved(tmp_path, actions=[], options={"reach": 0}), "^Ese archivo está dañado")


def test_a_retry_keeps_its_players_name_its_place_and_its_own_figures(device, server):
    mirrored = {"cows": [-place for place in A_PAIR_FOR_THE_WIN["cows"]]}
    actions = ["start 3 5", *A_BLUNDER_AND_A_WIN[1:]]
    table = server.table(options=mirrored, actions=actions, sit=False)
    seats = [table.sit(name) for name in ("Ana", "Bea")]
    shared = device().sit(table, *seats)
    shared.page.evaluate("localStorage['mooove.name'] = JSON.stringify('Ana')")
    shared.tap("Luck or skill?")
    shared.tap("Next mistake")
    slider = shared.page.get_by_role("slider")
    expect(slider).to_have_value("1")
    shared.tap("Try again")
    expect(shared.page.locator(".cc-near .player-tag")).to_have_text("Bea")

    shared.page.go_back()
    expect(slider).to_have_value("1")
    expect(slider).to_be_in_viewport()

    shared.page.go_forward()
    shared.page.locator("button.cc-roll").wait_for()
    retry = table_of(shared, server)
    retry.play(moves=1)
    retry.post("/resign", token=retry.tokens[1])
    shared.tap("Luck or skill?")
    totals = shared.page.locator(".coach-totals")
    expect(totals).to_contain_text(re.compile("You resigned.*Only what was played after", re.S))
    share = totals.get_by_role("row", name="Bea").get_by_role("cell").last.inner_text()
    assert share in ("0%", "100%")
    expect(shared.visit().button(re.compile(f"^Retry ?Accuracy {share}"))).to_be_visible()


def test_a_stand_ins_moves_are_named_and_not_judged(device, tmp_path):
    stand_ins = [{"seat": 0, "bot": "casual", "start": 0, "stop": 5}]
    players = ["human", "casual"]
    ana = device()
    open_file(
        ana, saved(tmp_path, actions=A_BLUNDER_AND_A_WIN, players=players, stand_ins=stand_ins)
    )
    expect(region(ana, "You won")).to_contain_text("A stand-in bot played 2 moves for you")
    expect(region(ana, "You won").get_by_role("row", name="You")).to_contain_text("100%")
    expect(region(ana, "The game, move by move")).to_contain_text(
        "A stand-in bot played this move."
    )


def test_a_review_waits_out_a_busy_server_and_shows_its_place(device, server):
    table = cosmic_table(server, A_BLUNDER_AND_A_WIN)
    ana, asked = device(), []
    ana.page.route("**/review", lambda route: asked.append(route))
    ana.visit(f"#review={table.id}")

    def next_request():
        wait_for(lambda: ana.page.wait_for_timeout(10) or asked, "a request")
        return asked.pop()

    for status, answer, words in [
        (429, {"error": {"code": "too-fast"}}, "The coach is busy"),
        (202, {"progress": 0, "place": 3}, "3 reviews are ahead of yours"),
        (503, {"error": {"code": "starting"}}, "The coach is busy"),
        (202, {"progress": 0.5, "place": 0}, "going through your game"),
    ]:
        next_request().fulfill(status=status, json=answer)
        expect(ana.page.get_by_role("main")).to_contain_text(words)
    next_request().fulfill(json=finished(lambda: table.post("/review", {})).json())
    expect(ana.page.locator(".coach-totals")).to_be_visible()


def test_nobody_chose_better_with_a_lower_accuracy(device):
    judge = """async (pairs) => {
      const { choicesVerdict } = await import("./static/coach/totals.js");
      const figures = ([value, accuracy]) => ({ lost: { value, margin: 0 }, accuracy });
      return pairs.map((pair) => choicesVerdict(...pair.map(figures)));
    }"""
    sharp, sloppy, rash = [0.1, 0.8], [0.3, 0.32], [0.5, 0.59]
    pairs = [[rash, sloppy], [sloppy, rash], [rash, sharp], [sharp, sloppy], [rash, [0, None]]]
    verdicts = device().visit().page.evaluate(judge, pairs)
    assert verdicts == ["more-but-accurate", "less-but-inaccurate", "more", "less", None]
