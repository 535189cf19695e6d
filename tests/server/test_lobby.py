import re
from pathlib import Path
from urllib.parse import urljoin
from xml.etree import ElementTree

import pytest

from mooove.server.http.messages import STATUSES
from mooove.tables.catalogue import has_board
from mooove.tables.refusals import MESSAGES
from server.helpers import code_of

RULES = "hand_limit = 8\n\n[deck]\nrustler = 2\n"
CHANGES = [
    {"option": "hand_limit", "value": 8, "standard": 10},
    {"option": "deck.rustler", "value": 2, "standard": 0},
]


def test_the_catalogue_has_what_the_lobby_offers(server):
    games = {game["name"]: game for game in server.get("/api/games").json()["games"]}
    assert games["cosmic-cows"]["players"] == [2]
    assert games["cosmic-cows"]["presets"]["quick"]["reach"] == 5
    assert games["long-cow"]["players"] == [2, 3, 4, 5]
    assert games["long-cow"]["defaults"]["deck"]["calf"] == 7
    assert games["long-cow"]["bots"] == ["random", "gentle", "casual", "expert"]
    assert games["long-cow"]["has_board"]
    assert not has_board("pig")


def test_joining_players_see_what_differs(server):
    standard = server.table("long-cow", ["human"] * 4)
    assert standard.look()["table"]["standard"]
    assert standard.get("/rules").json()["changes"] == []
    quick = server.table(options={"preset": "quick"})
    assert not quick.look()["table"]["standard"]
    assert quick.get("/rules").json()["preset"] == "quick"


def test_the_rules_say_which_level_is_weaker_than_usual(server):
    def weaker(**options):
        return server.post("/api/games/long-cow/rules", {"options": options}).json()["weaker"]

    assert (weaker(players=4), weaker(hand_limit=3)) == ({}, {"expert": "untrained"})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_rule_file_is_read_as_saved_and_written_back(server, encoding):
    saved = RULES.replace("\n", "\r\n").encode(encoding)
    rules = server.http.post("/api/games/long-cow/rules/read", content=saved).json()
    assert rules["changes"] == CHANGES
    written = server.post("/api/games/long-cow/rules/write", {"options": rules["options"]})
    again = server.http.post("/api/games/long-cow/rules/read", content=written.content).json()
    assert (again["options"], rules["given"]) == (rules["options"], ["hand_limit", "deck"])


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("hand_limit = ", "TOML"),
        ("hand_limt = 8", "hand_limit"),
        ("hand_limit = 2020-01-01", "hand_limit"),
    ],
)
def test_a_bad_rule_file_is_told_why(server, text, named):
    response = server.http.post("/api/games/long-cow/rules/read", content=text)
    assert code_of(response) == (422, "bad-options")
    assert named in response.json()["error"]["message"]


def test_summaries_answer_for_each_table_in_order(server):
    table = server.table()
    held = [
        {"id": table.id, "token": table.tokens[1]},
        {"id": table.id, "token": "guess"},
        {"id": "gone", "token": None},
    ]
    mine, refused, gone = server.post("/api/summaries", {"tables": held}).json()["tables"]
    assert (mine["id"], mine["seat"], mine["status"]) == (table.id, 1, "playing")
    assert mine["scores"] == [0, 0]
    assert (refused["error"]["code"], gone["error"]["code"]) == ("bad-token", "no-table")


def test_a_qr_code_is_a_picture_and_nothing_more(server):
    response = server.post("/api/qr", {"text": "http://192.168.1.2/t/x#token=<script>"})
    assert response.headers["content-type"] == "image/svg+xml"
    tags = {
        element.tag.partition("}")[2] for element in ElementTree.fromstring(response.text).iter()
    }
    assert tags == {"svg", "path"}
    assert server.post("/api/qr", {"text": "\U0001f404" * 500}).status_code == 200


@pytest.mark.parametrize("page", ["/", "/t/anything"])
def test_a_pages_files_are_found_from_where_it_is(server, page):
    response = server.get(page)
    assert "default-src 'none'" in response.headers["content-security-policy"]
    assert "unsafe" not in response.headers["content-security-policy"]
    addresses = re.findall(r'(?:src|href)="([^"#]+)"', response.text)
    assert addresses
    for address in addresses:
        under_prefix = urljoin("/cows" + page, address)
        assert under_prefix.startswith("/cows/")
        assert server.get(under_prefix.removeprefix("/cows")).status_code == 200


def test_scripts_are_compressed_and_revalidated(server):
    script = server.get("/static/i18n.js")
    assert script.headers["content-type"].startswith("text/javascript")
    assert script.headers["content-encoding"] == "gzip"
    assert script.headers["cache-control"] == "no-cache"
    again = server.get("/static/i18n.js", headers={"if-none-match": script.headers["etag"]})
    assert again.status_code == 304


@pytest.mark.parametrize(
    "path", ["%2e%2e/web/i18n.js", "..%5cweb/i18n.js", "/etc/x.txt", "a%00.js", "css"]
)
def test_only_the_clients_files_are_served(server, path):
    assert code_of(server.get(f"/static/{path}")) == (404, "not-found")


def test_the_documented_error_codes_are_the_real_ones():
    page = (Path(__file__).parents[2] / "docs" / "http.md").read_text(encoding="utf-8")
    documented = {
        code: int(status)
        for status, codes in re.findall(r"^\| (\d{3}) \|(.*)", page, re.MULTILINE)
        for code in re.findall(r"`([a-z-]+)`", codes)
    }
    assert documented == STATUSES
    assert STATUSES.keys() == MESSAGES.keys()
