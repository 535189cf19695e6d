"""Every area's message files agree, and each player reads their own language."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect
from server.positions import BEFORE_AN_ATTACK

import mooove

WEB = Path(mooove.__file__).parent / "web"
AREAS = sorted(WEB.glob("**/messages"))
LANGUAGES = re.findall(
    r"(\w+): ", re.search(r"LANGUAGES = {[^}]*", (WEB / "i18n.js").read_text("utf-8"))[0]
)


def catalogue(area, language):
    return json.loads((area / f"{language}.json").read_text("utf-8"))


def forms(message):
    return message if isinstance(message, dict) else {"other": message}


def fields(message):
    return set(re.findall(r"{(\w+)}", " ".join(forms(message).values())))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("area", AREAS, ids=lambda area: area.parent.name)
def test_no_message_is_missing(area, language):
    english, translated = catalogue(area, "en"), catalogue(area, language)
    assert translated.keys() == english.keys()
    for key, message in translated.items():
        assert fields(message) - {"count"} == fields(english[key]) - {"count"}, key
        assert forms(message).get("other"), key
        if "one" in forms(english[key]):
            assert "one" in forms(message), key


def test_every_key_in_the_code_stands_in_one_area():
    keys = [key for area in AREAS for key in catalogue(area, "en")]
    assert len(keys) == len(set(keys))
    scripts = [path for path in WEB.rglob("*.js") if "vendor" not in path.parts]
    code = "\n".join(path.read_text("utf-8") for path in scripts)
    used = set(re.findall(r'\bt\(\s*"([\w.-]+)"', code))
    assert used
    assert used <= set(keys)


def test_each_player_reads_their_own_language_and_may_switch(device, server):
    table = server.table("long-cow", actions=BEFORE_AN_ATTACK)
    ana, ben = device(locale="es-MX").sit(table, 0), device(locale="fr-CA").sit(table, 1)
    expect(ana.status).to_have_text("Turno de Player 2")
    expect(ben.status).to_have_text("À toi de jouer")
    expect(ben.page.locator("html")).to_have_attribute("lang", "fr")

    ben.tap("Menu")
    ben.page.get_by_role("radio", name="English").check()
    expect(ben.page.locator(".ticker")).to_contain_text("You draw")
    expect(ben.visit(f"t/{table.id}").status).to_have_text("Your turn")


def test_plurals_follow_the_language(device):
    wins = """async (counts) => {
      const { t } = await import("./static/i18n.js");
      return counts.map((count) => t("end.wins", { count }));
    }"""
    french = device(locale="fr").visit().page.evaluate(wins, [0, 1, 2])
    assert french == ["0 victoire", "1 victoire", "2 victoires"]
    unknown = device(locale="it").visit().page.evaluate(wins, [0, 1, 2])
    assert unknown == ["0 wins", "1 win", "2 wins"]
