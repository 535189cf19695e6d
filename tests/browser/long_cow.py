"""Plays Long Cow in English as a person would, finding every control by its role and name."""

import re

from playwright.sync_api import expect
from server.helpers import wait_for

DRAW = re.compile(r"^Draw \d$")
END = "End turn"
DEFEND = re.compile(r"^(Stop it: .+|Oh no! Go on)$")
DISCARD = re.compile(r"^Discard( \d+ cards?)?$")
ANY_MOVE = re.compile("|".join([DRAW.pattern, f"^{END}$", DEFEND.pattern, DISCARD.pattern]))
TARGET = re.compile(r"^Choose ")
MIDDLE = "[^:]+ middle"
CROSS_BREEDS = "Cow Love|Mad Scientist|Franken-Cow"

MOST_TABS = 60
IS_FOCUSED = "(element) => element === document.activeElement"
COMES_EARLIER = """(element) => Boolean(
    document.activeElement.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_PRECEDING
)"""

SHORT_DECK = {
    **{f"{breed}-{part}": 2 for breed in ("holstein", "longhorn") for part in ("head", "tail")},
    **{"holstein-middle": 3, "longhorn-middle": 2, "wild-middle": 2, "calf": 2},
    **dict.fromkeys(["highland-head", "highland-middle", "highland-tail"], 0),
    **dict.fromkeys(["hay-round", "water", "mad-scientist", "franken-cow", "veterinarian"], 0),
    **dict.fromkeys(["cow-love", "cow-tipper", "alien-abduction", "tornado", "cattle-dog"], 1),
    **dict.fromkeys(["corn", "lasso", "deja-moo"], 1),
}
"""33 cards: about five turns each for two players."""


def card_named(names, ending="(, playable)?"):
    """An action card's name goes on to say what it does."""
    return re.compile(rf"^({names})(: [^,]+)?(, new)?{ending}$")


def playable(names=".+"):
    return card_named(names, ", playable")


class Player:
    def __init__(self, device):
        self.device = device
        self.page = device.page
        self.hand = self.page.get_by_role("group", name="Your hand")
        self.prompt = self.page.get_by_role("group", name="What to do")

    def press(self, control):
        control.first.click()

    def card(self, name):
        pattern = card_named(name) if isinstance(name, str) else name
        return self.hand.get_by_role("button", name=pattern, pressed=False)

    def button(self, name):
        return self.device.button(name, self.prompt)

    def herd(self, name="Your herd"):
        return self.page.get_by_role("group", name=name, exact=True)

    def pick(self, *cards):
        for card in cards:
            self.press(self.card(card))

    def choose(self, name):
        self.press(self.button(name))

    def has_move(self):
        return self.button(ANY_MOVE).count() > 0

    def move(self):
        """One whole gesture, greedily: a draw, a cow, an action card, a defence or a discard."""
        offered = self.button(ANY_MOVE).first.inner_text().strip()
        if DISCARD.match(offered):
            self.pick(".+")
        if offered != END:
            self.choose(ANY_MOVE)
        elif self.card(playable(f".+ head|{CROSS_BREEDS}")).count():
            self._lay_a_cow()
        elif self.card(playable()).count():
            self._play_an_action_card()
        else:
            self.choose(END)

    def _lay_a_cow(self):
        if not self.card(playable(".+ head")).count():
            self.pick(playable(CROSS_BREEDS))
        self.pick(playable(".+ head"))
        tail, middle = self.card(playable(".+ tail")), self.card(playable(MIDDLE))
        expect(tail.first).to_be_visible()
        while middle.count():
            self.press(middle)
            expect(tail.first).to_be_visible()
        self.press(tail)
        self.choose("Lay cow")

    def _play_an_action_card(self):
        self.pick(playable())
        targets = self.device.button(TARGET)
        finishers = self.prompt.get_by_role(
            "button", name=re.compile("^(Play it|From .+|.+ middle)$"), disabled=False
        )
        expect(targets.or_(finishers).first).to_be_visible()
        if targets.count():
            self.press(targets)
            expect(targets).to_have_count(0)
            finishers = finishers.or_(self.card(playable(MIDDLE)))
        if finishers.count():
            self.press(finishers)
        expect(self.button("Put back")).to_have_count(0)


class KeyboardPlayer(Player):
    def press(self, control):
        wanted = control.first.element_handle()
        key = "Shift+Tab" if wanted.evaluate(COMES_EARLIER) else "Tab"
        for _ in range(MOST_TABS):
            if wanted.evaluate(IS_FOCUSED):
                return self.page.keyboard.press("Enter")
            self.page.keyboard.press(key)
        raise AssertionError(f"Tab never reaches {control}")


def take_step(device):
    """Makes one gesture by tapping, if this device has one to make."""
    player = Player(device)
    has_move = player.has_move()
    if has_move:
        player.move()
    return has_move


def play_to_the_end(*players):
    """Each moves when asked to, until the first sees the result. Returns the number of gestures."""
    result = players[0].device.button(re.compile("rematch", re.IGNORECASE))
    gestures = 0
    while True:
        mover = wait_for(
            lambda: next((each for each in players if each.has_move()), None) or result.count(),
            "a move or the result",
        )
        if not isinstance(mover, Player):
            return gestures
        mover.move()
        gestures += 1
