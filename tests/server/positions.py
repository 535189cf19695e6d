"""Long Cow games that have reached a known point."""


def cards(names):
    return [f"card {name}" for name in names.split()]


BEFORE_AN_ATTACK = [
    *cards("holstein-head holstein-tail calf calf calf calf"),
    *cards("alien-abduction corn corn water water lasso"),
    *cards("highland-head"),
    *["draw", *cards("calf calf"), "lay holstein-head", "lay holstein-tail", "end"],
    *["draw", *cards("barn lasso")],
]
"""p1 has a cow and no defence; p2 is to play, and holds an Alien Abduction."""

WITH_A_LONG_COW = [
    *cards("holstein-head holstein-middle holstein-middle holstein-middle holstein-tail calf"),
    *cards("corn corn water water lasso lasso highland-head"),
    *["draw", *cards("calf calf"), "lay holstein-head"],
    *["lay holstein-middle"] * 3,
    "lay holstein-tail",
]
"""p1 holds Longest Cow."""

SMALL_DECK = {
    "deck": {
        f"{breed}-{part}": 0
        for breed in ("longhorn", "highland")
        for part in ("head", "middle", "tail")
    }
    | dict.fromkeys(["calf", "water", "hay-round", "cow-love"], 0)
}
"""Options for a short game."""
