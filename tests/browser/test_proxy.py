"""A game through a real nginx, over TLS and under a path prefix."""

from playwright.sync_api import expect
from server.helpers import SHORT_COSMIC, Server
from server.nginx import nginx
from server.programs import free_port

from browser import cosmic_cows
from browser.lobby import host, invitation, join


def test_a_game_is_played_at_cows_behind_nginx(device, tmp_path):
    port = free_port()
    root = f"https://localhost:{port}/cows/"
    settings = {"MOOOVE_PUBLIC_URL": root, "MOOOVE_TRUST_PROXY": "127.0.0.1"}
    with Server(tmp_path, "--metrics", **settings) as server, nginx(tmp_path, port, server.port):
        ana, bo = (device(root, ignore_https_errors=True) for _ in range(2))
        table = server.table(sit=False, options={**SHORT_COSMIC, "reach": 1})
        table.sit("Ana")
        host(ana, table)
        assert invitation(ana) == f"{root}t/{table.id}"
        bo.page.goto(invitation(ana))
        join(bo, "Bo")
        cosmic_cows.play(ana, bo)
        for each in (ana, bo):
            expect(each.page.locator(".ending")).to_be_visible()
        assert table.look()["status"] == "over"
        assert bo.context.request.get(f"{root}metrics").status == 404

    requests = (tmp_path / "access.log").read_text().splitlines()
    assert all(" /cows/" in request for request in requests)
    assert not any(table.tokens[0] in request or table.host in request for request in requests)
