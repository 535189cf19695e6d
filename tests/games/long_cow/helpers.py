import re

import mooove

BREEDS = {"l": "longhorn", "o": "holstein", "i": "highland", "w": "wild"}
PARTS = {"H": "head", "M": "middle", "T": "tail"}


def spelt(text):
    """lH, oM, iT and wM are longhorn-head, holstein-middle, highland-tail and wild-middle."""
    return re.sub(r"\b([loiw])([HMT])\b", lambda part: f"{BREEDS[part[1]]}-{PARTS[part[2]]}", text)


def at(position, **options):
    """A position, in which p1 is playing cards unless it says otherwise."""
    text = position if position.startswith("turn") else f"turn p1 play; {position}"
    options.setdefault("deck", {"rustler": 2, "barn": 2})
    return mooove.load("long-cow", **options).parse_position(spelt(text))


def after(state, steps):
    for step in spelt(steps).split(","):
        state.apply(step)
    return state


def some(texts):
    return {text.strip() for text in spelt(texts).split(",")}


def seen(state, seat=None):
    return state.view(seat).to_json()


def herd(state, seat):
    """A seat's cows in the short spelling, each followed by its guard."""
    short = {spelt(breed + part): breed + part for breed in BREEDS for part in PARTS}
    return [
        " ".join([*map(short.get, cow["parts"]), cow["guard"] or ""]).strip()
        for cow in seen(state)["players"][seat]["herd"]
    ]


def discards(state):
    return " ".join(seen(state)["discard"])


def holder(state, ribbon):
    return seen(state)["ribbons"][ribbon]["holder"]
