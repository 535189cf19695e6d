"""What is spoken, in which voice, and what never is. Also the buzz, and the screen kept awake."""

import re

from playwright.sync_api import expect
from server.helpers import wait_for

from browser.cosmic_cows import pull_button, roll_button
from browser.lobby import choose
from browser.long_cow import Player
from browser.long_cow_tables import table_with

STAND_INS = """{
  const voice = (name, lang, local) => ({ name, lang, localService: local, default: !local });
  const voices = [
    voice("Cloud", "en-GB", false), voice("Nuage", "fr-FR", false),
    voice("Home", "en-US", true), voice("Casa", "es_ES", true),
  ];
  Object.assign(window, { spoken: [], voicesUsed: [], buzzes: 0, locks: 0 });
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = ({ text, voice }) => { spoken.push(text); voicesUsed.push(voice.name) };
  navigator.vibrate = () => ++buzzes;
  navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
}"""


def listener(device, **settings):
    made = device(**settings).remember("read-aloud", True)
    made.on_every_page(STAND_INS)
    return made


def hears(device, words):
    wait_for(lambda: words in device.page.evaluate("spoken"), words)


def test_moves_and_lessons_are_read_by_a_local_voice_of_the_pages_language(server, device):
    script = ["start 5 3", "roll 11356", "pull sets", "roll 22456", "pull sets", "roll 12466"]
    table = server.table(seats=("human", "casual"), script=script)
    ana = listener(device).sit(table, 0)
    pull_button(ana, "Pair").click()
    hears(ana, "Your turn.")
    assert ana.page.evaluate("[buzzes > 0, locks]") == [True, 1]
    buzzes = ana.page.evaluate("buzzes")
    roll_button(ana).click()
    hears(ana, "You roll 1, 2, 4, 6, 6.")
    assert list(filter(None, ana.page.evaluate("spoken")))[:3] == [
        "You pull the 1 cow 2 spaces.",
        "Clover pulls the 2 cow 2 spaces.",
        "Your turn.",
    ]
    table.post("/resign", token=table.tokens[0])
    hears(ana, "Clover wins!")
    assert ana.page.evaluate("[buzzes, locks]") == [buzzes, 0]

    choose(ana.visit(), "long-cow", "Learn to play")
    expect(ana.button("Next")).to_be_visible()
    hears(ana, ana.page.locator(".lesson p").inner_text())
    Player(ana).pick("Calf")
    hears(ana, "Calf. Joins your herd for 1 point, once you have laid a cow.")
    assert set(ana.page.evaluate("voicesUsed")) == {"Home"}

    ana.tap("Menu")
    ana.page.get_by_role("radio", name="Español").check()
    ana.switch("Leer en voz alta").click()
    ana.switch("Leer en voz alta").click()
    assert ana.page.evaluate("[spoken.at(-1), voicesUsed.at(-1)]") == [
        "Te leeré la partida.",
        "Casa",
    ]
    ana.page.get_by_role("radio", name="Français").check()
    expect(ana.sheet).to_contain_text("sa propre voix")
    ana.switch("Lire à voix haute").click()
    ana.switch("Lire à voix haute").click()
    assert ana.page.evaluate("voicesUsed.at(-1)") == "Casa"


def test_among_people_no_hidden_card_is_spoken_without_headphones(server, device):
    table = table_with(server, ["lasso cattle-dog", "tornado tornado"], [])
    ana, ben = (Player(listener(device).sit(table, seat)) for seat in (0, 1))

    ana.choose("Draw 2")
    expect(ana.card("Calf")).to_have_count(2)
    ana.pick("Cattle Dog")
    expect(ana.device.toast).to_contain_text("when you are attacked")
    ana.pick("Lasso")
    ana.device.tap("Choose Ben")
    hears(ana.device, "You grab a card from Ben.")
    hears(ben.device, "Ana grabs a card from Ben.")
    for player in (ana, ben):
        said = " ".join(player.page.evaluate("spoken"))
        assert not re.search("Calf|Dog|Tornado|attack", said), said

    ana.device.tap("Menu")
    ana.device.switch("I have headphones").click()
    ana.device.tap("Close")
    ana.pick("Tornado")
    wait_for(lambda: "Tornado. Blows away" in " ".join(ana.page.evaluate("spoken")))

    shared = listener(device).sit(table, 0, 1)
    shared.tap(re.compile("m Ana"))
    shared.tap("Menu")
    shared.switch("I have headphones").click()
    table.act(0, table.look()["step"], "end")
    shared.tap(re.compile("m Ben"))
    shared.tap("Draw 2")
    hears(shared, "Ben draws a card.")
    assert "Calf" not in " ".join(shared.page.evaluate("spoken"))
