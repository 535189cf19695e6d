"""Inviting phones, with the server on a network of its own and a phone at another address."""

import re

import pytest
from playwright.sync_api import expect
from server.home_network import Computer, HomeServer

from browser.lobby import choose, invitation, join


@pytest.fixture
def home(tmp_path):
    with Computer() as computer, HomeServer(computer, tmp_path) as server:
        yield server


def owner_of(home, device):
    owner = device(f"{home.url}/").visit(f"#key={home.key}")
    assert "key" not in owner.page.url
    return owner


def test_invite_phones_needs_the_key_and_shows_the_address_a_qr_code_and_help(device, home):
    home.computer.add_adapter("eth1", "192.168.7.1")
    ana = device(f"{home.url}/").visit()
    ana.tap("Invite phones")
    expect(ana.sheet).to_contain_text("open the address that mooove printed")
    assert not home.get("/api/server").json()["lan"]

    ana.page.goto(f"{home.url}/#key={home.key}")
    ana.page.reload()
    ana.tap("Invite phones")
    expect(ana.sheet.get_by_role("img", name="QR code")).to_have_js_property("complete", True)
    assert invitation(ana) == home.phone_url
    expect(ana.sheet).to_contain_text(re.compile("guest Wi-Fi.*firewall.*Public"))
    expect(device(home.phone_url).visit().button("Invite phones")).to_have_count(0)

    ana.sheet.get_by_text("A phone can").click()
    ana.sheet.get_by_role("combobox", name="Network").select_option("192.168.7.1")
    expect(ana.sheet.get_by_role("textbox")).to_have_value(f"http://192.168.7.1:{home.port}/")


def test_the_phones_catch_up_after_a_restart(device, home):
    ana = owner_of(home, device)
    choose(ana, "long-cow", "With friends")
    ana.tap("Invite players")
    ana.tap("Invite phones")
    expect(ana.page.get_by_role("img", name="QR code")).to_be_visible()
    ben = device(home.phone_url)
    ben.page.goto(invitation(ana))
    join(ben, "Ben")
    ana.tap("Ben")
    expect(ben.status).to_have_text("Your turn")

    home.kill()
    expect(ben.page.get_by_text("Connection lost")).to_be_visible()
    home.start()
    expect(ben.page.get_by_text("Connection lost")).to_be_hidden()
    ben.tap(re.compile(r"^Draw \d$"))
    expect(ana.page.locator("#announcer")).to_contain_text("Ben draws")
    expect(ana.page.get_by_text("wandered off")).to_be_hidden()


def test_after_a_restart_the_button_invites_again_without_a_reload(device, home):
    ana = owner_of(home, device)
    ana.tap("Invite phones")
    ana.tap("Close")
    home.restart()
    ana.tap("Invite phones")
    assert invitation(ana) == home.phone_url
    device(home.phone_url).visit()
