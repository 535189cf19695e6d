"""Ways through the lobby that several tests take."""

from server.helpers import Table

TITLES = {"cosmic-cows": "Cosmic Cows", "long-cow": "Long Cow"}


def choose(device, game, way):
    device.tap(way, device.page.get_by_role("region", name=TITLES[game]))


def set_house_rules(device, numbers):
    device.tap("House rules")
    for label, value in numbers.items():
        field = device.sheet.get_by_role("spinbutton", name=label, exact=True)
        field.fill(str(value))
        field.blur()
    device.tap("Done")


def join(device, name):
    device.page.get_by_role("textbox", name="Your name").fill(name)
    device.tap("Take a seat")


def invitation(device):
    return device.page.get_by_role("textbox", name="Link").input_value()


def table_of(device, server):
    """The table that this device has opened, for a test to look at or play through HTTP."""
    device.page.wait_for_url("**/t/*")
    keys = device.page.evaluate("JSON.parse(localStorage['mooove.tables'])[0]")
    table = Table(server, keys["id"], keys.get("host"))
    table.tokens = {table.get(token=token).json()["seat"]: token for token in keys["tokens"]}
    return table


def host(device, table):
    """Opens a table of `server.table(...)` as its host, in seat 0."""
    device.hold({"id": table.id, "host": table.host, "tokens": [table.tokens[0]]})
    return device.visit(f"t/{table.id}")
