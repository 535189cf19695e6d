"""The tests share their devices, so a wiped one must keep nothing."""

from browser.device import AN_HOUR, PHONE

LEFT_BEHIND = "[Object.keys(localStorage), document.cookie, history.length]"


def test_a_wiped_device_is_as_new_unless_its_clock_was_faked(device, server):
    ana = device().remember("muted", True).sit(server.table(), 0)
    ana.page.evaluate("document.cookie = 'cow=1; path=/'")
    ana.page.route("**/healthz", lambda route: route.abort())
    assert ana.wipe()
    ana.set_up(ana.root, PHONE, "instant").page.goto(f"{ana.root}healthz")
    assert ana.page.evaluate(LEFT_BEHIND) == [["mooove.speed"], "", 2]

    ana.page.clock.install(time=AN_HOUR)
    assert not ana.wipe()
