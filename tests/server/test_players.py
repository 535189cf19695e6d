"""Players, clocks and takebacks over HTTP. tests/tables has their rules."""

import time

from server.helpers import FORWARDED, Server, code_of, wait_for

OPENING = ["start 5 3", "roll 22456"]


def new_player(server, name, **more):
    response = server.post("/api/players", {"name": name}, **more)
    assert response.status_code == 201
    return response.json()


def test_the_cookie_restores_tokens_and_authorises_nothing(server):
    token = new_player(server, "Ana")["token"]
    kept = server.post("/api/device/players", {"tokens": [token]}).headers["set-cookie"]
    server.http.cookies.clear()
    assert {"HttpOnly", "SameSite=strict"} <= set(kept.split("; "))
    cookie = {"cookie": kept.partition(";")[0]}
    assert server.get("/api/device/players", headers=cookie).json() == {"tokens": [token]}
    assert code_of(server.get("/api/players/me", headers=cookie)) == (401, "bad-player")


def test_only_the_owner_lists_players_and_hands_one_back(server):
    ana = new_player(server, "Ana")
    hand_back = f"/api/server/players/{ana['id']}/hand-back"
    assert code_of(server.get("/api/server/players", ana["token"])) == (403, "owner-only")
    assert code_of(server.post(hand_back)) == (403, "owner-only")
    listed = server.get("/api/server/players", server.key)
    assert ana["id"] in listed.text
    assert "hash" not in listed.text
    claimed = server.post("/api/players/claim", server.post(hand_back, token=server.key).json())
    assert server.get("/api/players/me", claimed.json()["token"]).json()["id"] == ana["id"]


def test_a_takeback_is_202_until_all_agree(server):
    table = server.table(actions=OPENING)
    table.act(0, 2, "pull sets")
    asked, agreed = (table.post("/takeback", {"step": 2}, table.tokens[seat]) for seat in (0, 1))
    assert (asked.status_code, agreed.status_code) == (202, 200)
    assert table.look()["table"]["moved_to"] == agreed.json()["id"]
    assert code_of(table.act(1, 4, "keep none")) == (409, "moved")


def test_a_public_server_lists_nobody_rations_players_and_stores_no_token_or_deleted_name(tmp_path):
    public = ["--public-url", "https://cows.example/"]
    with Server(tmp_path, *public, MOOOVE_LIMIT_PLAYERS_AN_HOUR=2) as server:
        assert code_of(server.get("/api/server/players", server.key)) == (403, "public-server")
        zeb, ben = (new_player(server, name, headers=FORWARDED) for name in ("Zebedee", "Benedict"))
        assert code_of(server.post("/api/players", {"name": "Cy"})) == (429, "too-many")
        table = server.table(sit=False)
        for player in (zeb, ben):
            table.post("/seats", {"name": ""}, player["token"])
        table.post("/resign", token=ben["token"])
        table.rematch()
        rows = server.get("/api/players/me/standings?game=cosmic-cows", ben["token"]).json()["rows"]
        assert [(row["name"], row["won"]) for row in rows] == [("Zebedee", 1), ("Benedict", 0)]
        bearer = {"authorization": f"Bearer {zeb['token']}"}
        assert server.http.delete("/api/players/me", headers=bearer).json() == {}
        stored = b"".join(file.read_bytes() for file in tmp_path.glob("*.sqlite3*"))
    assert b"Benedict" in stored
    assert b"Zebedee" not in stored
    assert ben["token"].encode() not in stored


def test_a_clock_outlasts_a_restart_and_runs_out_with_nobody_there(tmp_path, database):
    with Server(tmp_path, "--database", database) as server:
        table = server.table(actions=OPENING, turn_seconds=5)
        wait_for(lambda: table.look()["table"]["seconds_left"] < 2, "time to pass")
        server.kill()
        time.sleep(2)
        server.start()
        assert 0 < table.look()["table"]["seconds_left"] < 4
        with table.listen() as page:
            page.until(lambda message: message["to_act"] == 1)
        assert [notice["code"] for notice in page.all("notices")] == ["timed-out"]
