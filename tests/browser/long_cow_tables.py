"""Long Cow tables with chosen cards. Each deck holds those cards and some spare calves."""

from collections import Counter

from server.positions import cards

from mooove.games.long_cow.cards import CARD_NAMES

NAMES = ["Ana", "Ben", "Cy", "Dolores", "Maximilian-Alexander"]


def cow(breed, middles=0):
    return " ".join([f"{breed}-head", *[f"{breed}-middle"] * middles, f"{breed}-tail"])


def lay(parts):
    return [f"lay {part}" for part in parts.split()]


def draw(names="calf calf"):
    return ["draw", *cards(names)]


def table_with(server, hands, steps, flipped="highland-tail", spare=8, **options):
    """Deals `hands`, padded with calves to one size, and then plays `steps`."""
    size = max(len(hand.split()) for hand in hands)
    padded = [hand + " calf" * (size - len(hand.split())) for hand in hands]
    actions = [*cards(" ".join([*padded, flipped])), *steps]
    used = Counter(step.removeprefix("card ") for step in actions if step.startswith("card "))
    used["calf"] += spare
    deck = {name: used[name] for name in CARD_NAMES}
    options = {"players": len(hands), "starting_hand": size, "deck": deck, **options}
    table = server.table(
        "long-cow", ["human"] * len(hands), sit=False, options=options, actions=actions
    )
    for name in NAMES[: len(hands)]:
        table.sit(name)
    return table


def two_herds(server, hand, rivals_hand="", steps=(), **settings):
    """Ana has a Holstein of 3 cards and has drawn two calves; then come `steps`.

    Ben has a Longhorn of 5 cards with a wild middle, a Highland of 2 in a barn, and a calf.
    """
    own = cow("holstein", 1)
    long = "longhorn-head longhorn-middle wild-middle longhorn-middle longhorn-tail"
    hands = [f"{own} {hand}", f"{long} {cow('highland')} barn calf {rivals_hand}"]
    opening = [
        *[*draw(), *lay(own), "end"],
        *[*draw(), *lay(long), *lay(cow("highland")), "play barn", "target p2 c2"],
        *["play calf", "end", *draw()],
    ]
    return table_with(server, hands, [*opening, *steps], **{"hand_limit": 20, **settings})


def crowded_table(server):
    """Five players. Ana, to play, holds 15 cards; Ben has a herd of 12; Cy a cow of 12 cards."""
    held = (
        f"{cow('highland', 1)} wild-middle longhorn-head corn cow-love alien-abduction tornado "
        "veterinarian branding-iron lasso auctioneer"
    )
    dozen = [cow("holstein")] * 5 + [cow("longhorn")] * 3
    hands = [f"{cow('wild', 3)} {held}", " ".join(dozen), cow("highland", 10)]
    hands += [cow("longhorn", 2), cow("holstein", 1)]
    steps = [
        *[*draw("deja-moo cow-tipper"), *lay(cow("wild", 3)), "end"],
        *[*draw(), *lay(hands[1]), *["play calf"] * 4, "end"],
        *[step for hand in hands[2:] for step in [*draw(), *lay(hand), "end"]],
        *[*draw(), "play calf", "play calf"],
    ]
    return table_with(server, hands, steps, hand_limit=20)


def five_herds(server, steps=()):
    """Five players in mid-game. Ana, to play, holds 8 cards; a Cow Tipper has six targets."""
    herds = [
        [cow("holstein", 1), cow("highland")],
        [cow("longhorn", 2), cow("holstein", 1), cow("highland")],
        [cow("highland", 1), cow("longhorn", 3)],
        [cow("holstein", 2), cow("wild")],
        [cow("longhorn", 4), cow("holstein", 1), cow("highland", 1), cow("longhorn")],
    ]
    held = "cow-tipper tornado lasso corn wild-middle longhorn-head alien-abduction cattle-dog"
    guards = {2: ("barn", "p3 c2"), 4: ("branding-iron", "p5 c3")}
    hands, opening = [], []
    for seat, herd in enumerate(herds):
        guard, target = guards.get(seat, ("", ""))
        hands.append(" ".join([*herd, guard]))
        opening += [*draw(), *lay(" ".join(herd)), *["play calf"] * (seat % 3)]
        opening += [f"play {guard}", f"target {target}", "end"] if guard else ["end"]
    hands[0] += f" {held}"
    opening += [*draw(), *["play calf"] * 6]
    return table_with(server, hands, [*opening, *steps], hand_limit=20)
