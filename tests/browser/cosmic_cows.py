"""Plays Cosmic Cows by tapping what is on the screen."""

import re

from server.helpers import wait_for

MOST_MOVES = 2000

WHAT_IS_ON_OFFER = """() => {
  if (document.querySelector(".ending")) return { over: true };
  if (!document.querySelector(".cc-live")) return null;
  if (document.querySelector(".cc-throw")) return { must_throw: true };
  const dice = [...document.querySelectorAll("button.cc-die")];
  return {
    faces: dice.map((die) => die.querySelectorAll(".cc-pips circle").length),
    held: dice.map((die) => die.ariaPressed === "true"),
    may_roll: dice[0].ariaDisabled === "false",
    may_pull: Boolean(document.querySelector(".cc-pull[aria-disabled=false]")),
  };
}"""


def dice(device):
    return device.page.get_by_role("group", name="Dice").get_by_role("button")


def roll_button(device):
    return device.page.locator("button.cc-roll")


def pull_button(device, name):
    return device.button(re.compile(f"^{name} "), device.page.get_by_role("group", name="Pulls"))


def offer(device):
    """The dice and what may be done with them; None while it is not this device's move."""
    return device.page.evaluate(WHAT_IS_ON_OFFER)


def wait_for_move(device):
    return wait_for(lambda: offer(device), "a move or the end")


def take_step(device):
    """Throws, and pulls if it can; else holds the highest die and rolls. False out of turn."""
    now = offer(device)
    if not now or now.get("over"):
        return False
    if now.get("must_throw"):
        roll_button(device).click()
        wait_for(lambda: "faces" in (offer(device) or {}), "the dice to land")
        return take_step(device)
    if now["may_pull"]:
        device.page.locator(".cc-pull[aria-disabled=false]").last.click()
        return True
    if now["may_roll"] and not any(now["held"]):
        device.page.locator("button.cc-die").nth(now["faces"].index(max(now["faces"]))).click()
    roll_button(device).click()
    return True


def play(*devices, moves=MOST_MOVES):
    """Makes this many moves, each on whichever device is to move, or fewer if the game ends."""
    for _ in range(moves):
        mover = wait_for(lambda: next(filter(offer, devices), None), "someone's move")
        if not take_step(mover):
            return
