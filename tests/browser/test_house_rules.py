"""Choosing a table's rules, keeping them, and their files."""

import re
import tomllib

import pytest
from playwright.sync_api import expect

import mooove
from browser.lobby import choose, set_house_rules, table_of
from browser.long_cow_tables import cow, draw, lay, table_with
from mooove.bots.factories import bot_maker
from mooove.games.long_cow.cards import MOST_CARDS
from mooove.lab.simulation.playing import play_batch

GAMES = 3000


def test_every_option_can_be_set(device, server):
    ana = device()
    for game in server.get("/api/games").json()["games"]:
        ana.visit(f"#new={game['name']}").tap("House rules")
        values = [value for name, value in game["defaults"].items() if name != "players"]
        switches = sum(isinstance(value, bool) for value in values)
        numbers = sum(1 if isinstance(value, int) else len(value) or 2 for value in values)
        expect(ana.sheet.get_by_role("switch")).to_have_count(switches)
        expect(ana.sheet.locator("input[type=number]")).to_have_count(numbers - switches)


def load(device, button, folder, text):
    (folder / "ours.toml").write_text(text, encoding="utf-16")
    with device.page.expect_file_chooser() as chooser:
        device.tap(button)
    chooser.value.set_files(folder / "ours.toml")


def test_a_refused_rule_file_says_why_in_the_players_language(device, tmp_path):
    ana = device(locale="es").visit("#new=long-cow")
    ana.tap("Reglas de la casa")
    for text, reason in [
        ("hand_limt = 8", "llamada 'hand_limt'. ¿Querías decir 'hand_limit'?"),
        ("[deck]\ntornadoes = 1", "¿Querías decir 'tornado'?"),
        ("players = 3\nhand_limit 8\n", "la línea 2"),
        ("hand_limit = 8\nHand-Limit = 9", "repite «Límite de la mano»"),
        ("[deck]\ntornado = 1\nTornado = 2", "repite «Tornado»"),
        ("hand_limit = true", "«Límite de la mano» lleva números enteros"),
        ("players = 1", "«Jugadores» debe ser al menos 2, no 1"),
        ("[deck]\ntornado = 500", f"«Mazo · Tornado» debe ser como mucho {MOST_CARDS}"),
        ("reach = 5", "tiene reglas de Cosmic Cows"),
        ("starting_hand = 45", "hacen falta 92 cartas"),
        ("deck = " + "[" * 5000, "no contiene reglas"),
    ]:
        load(ana, "Abrir archivo", tmp_path, text)
        expect(ana.toast).to_contain_text(reason)


def test_house_rules_are_saved_and_loaded_as_toml(device, server, tmp_path):
    ana = device().visit("#new=long-cow&with=bots")
    ana.tap("House rules")
    ana.sheet.get_by_text("Deck").click()
    ana.tap("More: Rustler")
    with ana.page.expect_download() as download:
        ana.tap("Save as a file")
    assert tomllib.loads(download.value.path().read_text())["deck"]["rustler"] == 1

    load(ana, "Load a file", tmp_path, "players = 3\nhand_limit = 8\n[deck]\ntornado = 4")
    expect(ana.sheet.get_by_role("spinbutton", name="Tornado")).to_have_value("4")
    ana.tap("Done")
    ana.tap("Start the game")
    options = table_of(ana, server).get("/rules").json()["options"]
    assert (options["players"], options["hand_limit"], options["deck"]["tornado"]) == (3, 8, 4)


def test_rules_that_cannot_be_played_say_why_in_the_players_language(device):
    ana = device(locale="es")
    for game, numbers, reason in [
        ("cosmic-cows", {"Casillas de la Meta": 9}, "Ponle 8 o menos"),
        ("cosmic-cows", {"Rayo 1": 9}, "entre \N{MINUS SIGN}8 y 8"),
        ("cosmic-cows", {"Rayo 1": 6, "Rayo 2": 6, "Rayo 3": 6}, "alguien ganaría"),
        ("long-cow", {"Tornado": MOST_CARDS}, f"hasta {MOST_CARDS} cartas"),
        ("long-cow", {"Cartas iniciales": 45}, "hacen falta 92 cartas"),
    ]:
        ana.visit().visit(f"#new={game}").tap("Reglas de la casa")
        ana.tap("Volver a las estándar")
        ana.sheet.locator("summary").last.click()
        for label, value in numbers.items():
            ana.sheet.get_by_role("spinbutton", name=label, exact=True).fill(str(value))
            ana.page.keyboard.press("Enter")
        expect(ana.sheet.get_by_role("alert")).to_contain_text(reason)


def test_a_file_sets_the_number_of_players_only_if_it_gives_one(device, tmp_path):
    ana = device().visit("#new=long-cow")
    ana.page.get_by_role("radio", name="4").check()
    ana.tap("House rules")
    seats = ana.page.locator(".seats li")
    load(ana, "Load a file", tmp_path, "hand_limit = 8")
    expect(ana.toast).to_contain_text("Loaded")
    expect(seats).to_have_count(4)
    expect(ana.page.locator("dialog input[type=file]")).to_have_count(1)
    load(ana, "Load a file", tmp_path, "Players = 2")
    expect(seats).to_have_count(2)


def test_a_draft_outlasts_a_reload_and_the_lobby_until_its_table_opens(device):
    ana = device().visit()
    choose(ana, "long-cow", "One device")
    ana.page.get_by_role("radio", name="3").check()
    third = ana.page.get_by_role("textbox", name="Name for seat 3")
    third.fill("Cy")
    set_house_rules(ana, {"Hand limit": 8})
    differences = ana.page.get_by_role("region", name="Different at this table")

    ana.page.reload()
    expect(differences).to_contain_text(re.compile(r"Hand limit\s+8"))
    ana.tap("Back to the lobby")
    choose(ana, "long-cow", "One device")
    expect(differences).to_contain_text(re.compile(r"Hand limit\s+8"))
    expect(third).to_have_value("Cy")

    ana.tap("House rules")
    ana.tap("Done")
    ana.tap("Start the game")
    expect(ana.button("Cy")).to_be_visible()
    ana.page.go_back()
    choose(ana, "long-cow", "One device")
    expect(ana.page.locator(".seats li")).to_have_count(2)
    expect(differences).to_have_count(0)


def test_back_closes_one_sheet_at_a_time_and_then_leaves_the_page(device, server):
    ana = device().visit()
    choose(ana, "long-cow", "One device")
    ana.tap("House rules")
    ana.tap("More: Hand limit")
    sheets = ana.page.get_by_role("dialog")
    ana.page.go_back()
    expect(sheets).to_have_count(0)
    expect(ana.page.get_by_role("region", name="Different at this table")).to_contain_text("11")
    ana.tap("House rules")
    ana.tap("Done")
    ana.page.go_back()
    expect(ana.status).to_have_accessible_name("mooove")

    ana.sit(server.table(), 0).tap("Menu")
    ana.tap("Move seat")
    for left in (1, 0):
        ana.page.go_back()
        expect(sheets).to_have_count(left)
    expect(ana.button("Menu")).to_be_visible()


def test_purebred_cows_that_score_nothing_are_no_negative_bonus(device, server):
    steps = [*draw(), *lay(cow("holstein", 1)), "end", "end"]
    table = table_with(server, [cow("holstein", 1), ""], steps, spare=0, purebred_points=0)
    lines = device().sit(table, 0).page.locator(".score-card", has_text="Ana").locator("ul li")
    expect(lines).to_have_text(["Cow cards (purebred cows score nothing) 0", "First Cow 1"])


@pytest.mark.parametrize("preset", ["Standard", "Quick"])
def test_each_head_start_wins_about_as_often_as_it_says(device, preset):
    ana = device().visit("#new=cosmic-cows&with=here")
    ana.page.get_by_role("radio", name=preset).check()
    ana.page.get_by_role("radio", name="Player 2").check()
    differences = ana.page.get_by_role("region", name="Different at this table")
    for size in ("Small", "Medium", "Large", "Huge"):
        ana.page.get_by_role("radio", name=size).check()
        expect(differences).to_contain_text(re.compile(rf"Head start for player 2\s+{size}"))
        said = int(re.search(r"\d+", ana.page.locator(".chosen .cc-size").inner_text())[0])
        options = ana.page.evaluate("JSON.parse(localStorage['mooove.draft.cosmic-cows']).options")
        game = mooove.load("cosmic-cows", **options)
        played = play_batch(game, "casual", bot_maker("casual", [game]), 1, range(GAMES))
        assert 100 * played.win_shares()[:, 1].mean() == pytest.approx(said, abs=3)
