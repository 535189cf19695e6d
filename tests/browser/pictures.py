"""Takes the README's pictures. Needs Pillow. From the tests folder:

python -m browser.pictures ../docs/images
"""

import io
import sys
import tempfile
from pathlib import Path

from coach.helpers import CoachingServer
from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

import mooove
from browser.chromium import launch_chromium
from browser.device import FINISH_ANIMATIONS, Device

PHONE, DESKTOP = (390, 720), (1360, 800)
SCALE = 1.5
BEZEL, GAP, CORNER = 14, 30, 44
INK = "#33241c"


def table_in_play(server, game, names, seed, is_the_moment):
    """A game between bots, stopped at the first seat's first decision that makes a good picture."""
    rules = mooove.load(game, players=len(names))
    state, steps = rules.new_state(), []
    for step in mooove.play(rules, ["casual"] * len(names), seed=seed).to_json()["actions"]:
        if state.to_act == 0:
            legal = [rules.action_text(action) for action in state.legal_actions()]
            if is_the_moment(state.view(0).to_json(), legal):
                break
        state.apply(step)
        steps.append(step)
    options = {"players": len(names)}
    table = server.table(game, ["human"] * len(names), sit=False, options=options, actions=steps)
    for name in names:
        table.sit(name)
    return table


def has_pulls(view, legal):
    return min(view["scores"]) > 0 and len(view["pulls"]) > 1 and view["rerolls"] > 0


def has_a_cow(view, legal):
    can_lay = view["phase"] == "play" and any(step.startswith("lay") for step in legal)
    return can_lay and min(view["scores"]) > 4 and len(view["hand"]) > 3


def photograph(device):
    device.page.evaluate("document.fonts.ready")
    device.page.evaluate(FINISH_ANIMATIONS)
    return Image.open(io.BytesIO(device.page.screenshot()))


def in_a_row(screens):
    width, height = (side + 2 * BEZEL for side in screens[0].size)
    row = Image.new("RGBA", (len(screens) * (width + GAP) - GAP, height))
    for index, screen in enumerate(screens):
        left = index * (width + GAP)
        ImageDraw.Draw(row).rounded_rectangle((left, 0, left + width, height), CORNER, INK)
        glass = Image.new("L", screen.size)
        ImageDraw.Draw(glass).rounded_rectangle((0, 0, *screen.size), CORNER - BEZEL, 255)
        row.paste(screen, (left + BEZEL, BEZEL), glass)
    return row


def main(folder):
    with (
        tempfile.TemporaryDirectory() as data,
        CoachingServer(Path(data)) as server,
        sync_playwright() as playwright,
    ):
        browser = launch_chromium(playwright)

        def screen(table, size, scale):
            device = Device(browser, f"{server.url}/", size, device_scale_factor=scale)
            return photograph(device.sit(table, 0) if table else device.visit())

        dice = table_in_play(server, "cosmic-cows", ["Ana", "Grandpa"], 2, has_pulls)
        cards = table_in_play(server, "long-cow", ["Ana", "Kit"], 1, has_a_cow)
        four = table_in_play(server, "long-cow", ["Ana", "Kit", "Grandpa", "Bea"], 3, has_a_cow)
        phones = [screen(table, PHONE, SCALE) for table in (None, dice, cards)]
        in_a_row(phones).save(folder / "phones.webp", quality=85)
        screen(four, DESKTOP, 1).save(folder / "desktop.webp", quality=85)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
