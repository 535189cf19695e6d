"""One person's phone or computer: a browser context of its own."""

import json
from urllib.parse import urlsplit

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from server.helpers import PATIENCE

PHONE = (360, 640)
TALL_PHONE = (390, 844)
SMALL_PHONE = (320, 568)
LANDSCAPE = (640, 360)
DESKTOP = (1280, 800)
TELEVISION = (1920, 1080)
AN_HOUR = 3600

# Chromium logs every refused request and lost socket, which tests cause on purpose.
EXPECTED_NOISE = ("Failed to load resource", "WebSocket connection to")

OUT_OF_REACH = """() => {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const controls = scope.querySelectorAll("button, a[href], input, select, summary, [role=button]");
  const faults = [];
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  for (const control of controls) {
    if (control.closest("[inert]")) continue;
    if (!control.checkVisibility({ visibilityProperty: true })) continue;
    control.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
    const box = control.getBoundingClientRect();
    const name = control.ariaLabel || control.textContent.trim() || control.outerHTML;
    const middle = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (Math.min(box.width, box.height) < 43.5) faults.push(`${name}: under 44 px`);
    else if (!control.contains(middle)) faults.push(`${name}: covered, or off the screen`);
  }
  return faults;
}"""

OUT_OF_SIGHT = """(elements) => new Promise((done) => {
  const watcher = new IntersectionObserver((entries) => {
    watcher.disconnect();
    const cut = entries.filter(({ intersectionRatio }) => intersectionRatio < 0.98);
    done(cut.map(({ target }) => target.ariaLabel ?? target.className));
  });
  elements.forEach((element) => watcher.observe(element));
})"""

SMALLER_THAN = """([selector, least]) => [...document.querySelectorAll(`${selector} *`)]
  .filter((each) => [...each.childNodes].some((node) => node.nodeType === 3 && node.data.trim()))
  .filter((each) => each.checkVisibility() && each.getBoundingClientRect().width > 1)
  .filter((each) => parseFloat(getComputedStyle(each).fontSize) < least)
  .map((each) => each.textContent)"""

HOLD = """(keys) => {
  if (localStorage[keys.id + keys.tokens]) return;
  localStorage[keys.id + keys.tokens] = "held";
  const held = JSON.parse(localStorage["mooove.tables"] ?? "[]");
  const others = held.filter(({ id }) => id !== keys.id);
  localStorage["mooove.tables"] = JSON.stringify([keys, ...others]);
}"""

# Voice control calls a button by the words that it shows. Before axe-core 4.14 that rule is off.
EVERY_RULE = {"rules": {"label-content-name-mismatch": {"enabled": True}}}
# Night changes nothing but colours.
COLOUR_RULES = {"runOnly": ["color-contrast", "link-in-text-block"]}
RUN_AXE = """(rules) => axe.run({ resultTypes: ["violations"], preload: false, ...rules })
  .then((results) => results.violations)"""

GLOBALS = "Object.getOwnPropertyNames(globalThis).filter((name) => !name.startsWith('ontouch'))"

FINISH_ANIMATIONS = """() => document.getAnimations().forEach((animation) => {
  if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
})"""

# The page ignores a second tap, and a test is faster than any finger. So the page is told that each
# tap came `tapGap` milliseconds after the last: a long while, unless the test says otherwise.
TIME_TAPS = """{
  let now = 0;
  window.tapGap = null;
  Object.defineProperty(MouseEvent.prototype, "timeStamp", {
    get() { return (this.toldTime ??= now += window.tapGap ?? 5000); },
  });
}"""

expect.set_options(timeout=PATIENCE * 1000 / 2)


class Device:
    def __init__(self, browser, root, size=PHONE, speed="instant", **settings):
        """`settings` are those of a Playwright context, such as `locale` or `color_scheme`."""
        self.faults = []
        usual = {"locale": "en-GB", "reduced_motion": "reduce", "has_touch": True}
        self._settings = {**usual, **settings}
        viewport = {"width": size[0], "height": size[1]}
        self.context = browser.new_context(viewport=viewport, **self._settings)
        self.context.set_default_timeout(PATIENCE * 1000 / 2)
        self.context.add_init_script(TIME_TAPS)
        self.context.on("console", self._note_complaint)
        self.context.on("weberror", lambda failure: self.faults.append(failure.error.stack))
        self.page = self._first_page = self.context.new_page()
        self.page.on("framenavigated", self._note_origin)
        self._origins, self._init_scripts = set(), []
        self._first_globals = set(self.page.evaluate(GLOBALS))
        self.set_up(root, size, speed)

    def set_up(self, root, size, speed):
        self.root = root
        if self.page.viewport_size != {"width": size[0], "height": size[1]}:
            self.resize(size)
        return self.remember("speed", speed)

    def wipe(self):
        """Leaves it as new but for its cached files. False if a test has changed it for good."""
        if self.context.pages != [self._first_page]:
            return False
        while self._init_scripts:
            self._init_scripts.pop().close()
        self.page.unroute_all(behavior="ignoreErrors")
        self.page.goto("about:blank")
        self.page.mouse.move(-1, -1)
        self.page.emulate_media(
            color_scheme=self._settings.get("color_scheme", "light"),
            reduced_motion=self._settings["reduced_motion"],
        )
        devtools = self.context.new_cdp_session(self.page)
        devtools.send("Page.resetNavigationHistory")
        while self._origins:
            everything = {"origin": self._origins.pop(), "storageTypes": "all"}
            devtools.send("Storage.clearDataForOrigin", everything)
        devtools.detach()
        # A fake clock or socket, or a test's own init script, shows here and cannot be taken out.
        return set(self.page.evaluate(GLOBALS)) == self._first_globals

    def _note_origin(self, frame):
        address = urlsplit(frame.url)
        if address.netloc:
            self._origins.add(f"{address.scheme}://{address.netloc}")

    def on_every_page(self, script):
        """Until it is wiped. A blank page lacks storage and more, so errors are ignored."""
        self._init_scripts.append(self.context.add_init_script(f"try {{ {script} }} catch {{}}"))

    def _note_complaint(self, message):
        if message.type == "error" and not message.text.startswith(EXPECTED_NOISE):
            self.faults.append(message.text)

    def visit(self, address=""):
        self.page.goto(self.root + address)
        self.page.locator("main:not(.loading)").wait_for()
        return self

    def sit(self, table, *seats):
        """Opens a table of `server.table(...)` holding these seats, or none to watch."""
        self.hold({"id": table.id, "tokens": [table.tokens[seat] for seat in seats]})
        return self.visit(f"t/{table.id}")

    def hold(self, keys):
        """Puts a table's tokens in this browser, once, as if it had sat down there."""
        self.on_every_page(f"({HOLD})({json.dumps(keys)})")

    def button(self, name, within=None):
        """The button with exactly this name, or one that matches a pattern."""
        return (within or self.page).get_by_role("button", name=name, exact=True)

    def tap(self, name, within=None):
        self.button(name, within).click()

    def tap_at(self, point, after=None):
        """Taps whatever is there, `after` so many milliseconds since the last tap."""
        self.page.evaluate("(gap) => { window.tapGap = gap }", after)
        self.page.mouse.click(*point)
        self.page.evaluate("window.tapGap = null")

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})

    @property
    def status(self):
        return self.page.get_by_role("heading", level=1)

    @property
    def sheet(self):
        return self.page.get_by_role("dialog").last

    @property
    def toast(self):
        return self.page.locator(".toast")

    @property
    def announced(self):
        return self.page.locator("#announcer p").all_text_contents()

    def assert_accessible(self):
        """No axe-core finding, by day or by night."""
        self.page.evaluate(FINISH_ANIMATIONS)
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(Axe().axe_script)
        for scheme, rules in (("dark", COLOUR_RULES), ("light", EVERY_RULE)):
            self.page.emulate_media(color_scheme=scheme)
            results = self.page.evaluate(RUN_AXE, rules)
            findings = [
                f"{rule['id']}: {node['html'][:120]} {node['failureSummary']}"
                for rule in results
                for node in rule["nodes"]
            ]
            assert not findings, f"{scheme}: " + "\n".join(findings)

    def assert_in_reach(self):
        """Every control is 44 px each way and can be scrolled under a finger."""
        self.page.evaluate(FINISH_ANIMATIONS)
        faults = self.page.evaluate(OUT_OF_REACH)
        assert not faults, "\n".join(faults)

    def out_of_sight(self, selector):
        """Which of these elements are cut off, by the screen or by a part that scrolls."""
        elements = self.page.locator(selector)
        expect(elements.first).to_be_attached()
        return elements.evaluate_all(OUT_OF_SIGHT)

    def text_under(self, pixels, within):
        return self.page.evaluate(SMALLER_THAN, [within, pixels])

    def more(self, name):
        """Taps a button under the menu's "More"."""
        self.tap("Menu")
        self.sheet.get_by_text("More", exact=True).click()
        self.tap(name)

    def switch(self, name):
        return self.page.get_by_role("switch", name=name)

    def remember(self, key, value):
        """As if an earlier visit had stored it."""
        self.on_every_page(f"localStorage['mooove.{key}'] ??= {json.dumps(json.dumps(value))}")
        return self

    def double_text(self, doubled=True):
        size = "200%" if doubled else ""
        self.page.evaluate("(size) => { document.documentElement.style.fontSize = size }", size)
        expect(self.page.locator("html.large-text")).to_have_count(int(doubled))
