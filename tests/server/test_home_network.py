"""Letting phones in, tried from a second address."""

import subprocess

import httpx
import pytest

from server.helpers import code_of, wait_for
from server.home_network import HomeServer

PUBLIC = "203.0.113.9"


def listening_addresses(server):
    ask = [server.computer.ip.with_name("ss"), "--listening", "--tcp", "--numeric", "-H"]
    lines = server.computer.call(subprocess.check_output, ask, text=True).splitlines()
    return {line.split()[3].rpartition(":")[0] for line in lines}


def invite(server, **body):
    return server.post("/api/server/lan", body, server.key)


def about(server):
    return server.get("/api/server", server.key).json()


def by_phone(server, path, body=None):
    method = "GET" if body is None else "POST"
    url = server.phone_url + path
    return server.computer.phone.call(httpx.request, method, url, json=body, trust_env=False)


def test_it_listens_on_loopback_alone_until_phones_are_invited(computer, tmp_path):
    with HomeServer(computer, tmp_path) as server:
        assert listening_addresses(server) == {"127.0.0.1"}
        assert (about(server)["lan"], about(server)["url"]) == (False, None)
        invited = invite(server).json()
        assert invited["url"] == server.phone_url
        assert invite(server).json() == invited
        phones = by_phone(server, "api/server").json()
        assert [phones[name] for name in ("lan", "owner", "local")] == [True, False, False]
        assert (phones["url"], phones["addresses"]) == (server.phone_url, [])
        assert code_of(by_phone(server, "api/server/lan", {})) == (403, "owner-only")


def test_the_default_route_wins_and_the_others_are_offered(computer, tmp_path):
    computer.add_adapter("eth1", "192.168.7.1")
    computer.add_adapter("eth2", "192.168.8.1", up=False)
    computer.add_adapter("tun0", "192.168.9.1")
    with HomeServer(computer, tmp_path) as server:
        offered = [one["address"] for one in about(server)["addresses"]]
        assert offered == [computer.address, "192.168.7.1", "192.168.9.1"]
        computer.configure("route replace default dev tun0")
        assert about(server)["addresses"][-1]["adapter"] == "tun0"
        assert invite(server, address="192.168.7.1").json()["url"].startswith("http://192.168.7.1:")
        assert listening_addresses(server) == {"127.0.0.1", "192.168.7.1"}


def test_the_address_is_chosen_afresh_when_the_network_changes(computer, tmp_path):
    with HomeServer(computer, tmp_path) as server:
        invite(server)
        computer.move_to("10.77.0.3")
        assert about(server)["url"] is None
        assert invite(server).json()["url"] == server.phone_url
        assert by_phone(server, "api/server").is_success


def test_a_public_address_is_never_opened(computer, tmp_path):
    computer.move_to(PUBLIC)
    with HomeServer(computer, tmp_path) as server:
        assert code_of(invite(server)) == code_of(invite(server, address=PUBLIC))
        assert code_of(invite(server)) == (409, "no-network")
        assert listening_addresses(server) == {"127.0.0.1"}


def test_lan_opens_the_private_networks_from_the_start(computer, tmp_path):
    computer.add_adapter("eth1", PUBLIC)
    with HomeServer(computer, tmp_path, "--lan") as server:
        wait_for(lambda: server.phone_url in server.log)
        assert by_phone(server, "api/server").json()["lan"]
        with pytest.raises((httpx.ReadError, httpx.RemoteProtocolError)):
            computer.call(httpx.get, f"http://{PUBLIC}:{server.port}/", trust_env=False)


def test_the_invitation_outlasts_a_restart_while_a_phones_game_is_unfinished(computer, tmp_path):
    def is_open_after_a_restart():
        server.restart()
        return computer.address in listening_addresses(server)

    with HomeServer(computer, tmp_path) as server:
        invite(server)
        table = server.table(sit=False)
        table.sit()
        assert not is_open_after_a_restart()

        invite(server)
        by_phone(server, f"api/tables/{table.id}/seats", {})
        table.post("/resign", token=table.tokens[0])
        rematch = table.rematch()
        assert is_open_after_a_restart()
        wait_for(lambda: "Phones are still invited" in server.log)
        assert by_phone(server, f"api/tables/{rematch.id}").is_success

        home = computer.address
        computer.move_to("10.77.0.3")
        assert not is_open_after_a_restart()

        computer.move_to(home)
        rematch.post("/resign", token=table.tokens[0])
        assert not is_open_after_a_restart()


def test_a_proxy_is_trusted_by_a_server_for_both_versions_of_ip(computer, tmp_path):
    flags = ["--host", "::", "--trust-proxy", "127.0.0.1"]
    with HomeServer(computer, tmp_path, *flags, MOOOVE_LIMIT_TABLES_AN_HOUR=1) as server:
        body = {"game": "cosmic-cows", "seats": ["human"] * 2}
        made = [
            server.post("/api/tables", body, headers={"x-forwarded-for": f"203.0.113.{number}"})
            for number in (1, 2, 2)
        ]
    assert [response.status_code for response in made] == [201, 201, 429]
