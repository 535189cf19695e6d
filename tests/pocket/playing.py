"""What several tests do in the pocket edition."""

from playwright.sync_api import expect

OPENING = ["start 5 3", "roll 22456"]

IN_THE_CLIENT = """async ([module, name, ...values]) => {
  const entry = document.querySelector("script[type=module]").src;
  return (await import(new URL(module, entry)))[name](...values);
}"""


def call(page, module, name, *values):
    """Calls a function of the page's own client."""
    return page.evaluate(IN_THE_CLIENT, [module, name, *values])


def open_table(phone, game, bot=None, **fields):
    """Skips the lobby's forms. Returns the table's id."""
    seats = [{"name": "Ana", "here": True}, {"name": "", "bot": bot, "here": not bot}]
    game = {"name": game, "board": {}}
    assert call(
        phone.page, "lobby/open-table.js", "openTable", game, seats, fields, {"quick": True}
    )
    phone.page.locator(".board-area").wait_for()
    return phone.page.url.partition("#t=")[2]


def record_of(page, table):
    return call(page, "api.js", "api", f"tables/{table}/record")


def move(page, table, step, action):
    """Returns the refusal's code, if there is one."""
    token = call(page, "keyring.js", "keysOf", table)["tokens"][0]
    asked = ["api.js", "api", f"tables/{table}/actions", {"step": step, "action": action}, token]
    return page.evaluate(
        f"(asked) => ({IN_THE_CLIENT})(asked).then(() => null, (e) => e.code)", asked
    )


def wait_until_kept(phone):
    expect(phone.page.get_by_text("Ready to play with no network")).to_be_visible()
