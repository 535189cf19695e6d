"""What the Long Cow expert does, for the strategy guide. long_cow_habits.py gives its worth."""

import argparse
from collections import defaultdict
from statistics import fmean

import mooove
from mooove.bots.long_cow.expert import EFFORT, Expert

ATTACKS, FOODS = ("alien-abduction", "cow-tipper", "tornado"), ("hay-round", "water", "corn")
SPECIALS = ("lasso", "auctioneer", "deja-moo")


def kind_of(card):
    part = card.rpartition("-")[2]
    if part in ("head", "middle", "tail"):
        return "a wild part" if "wild" in card else "a middle" if part == "middle" else "an end"
    return "food" if card in FOODS else "another card"


def habits_at(seen, legal, action):
    """(situation, a number or truth to average) for one decision."""
    phase, pending, (verb, _, card) = seen["phase"], seen["pending"], action.partition(" ")
    is_open = seen["ribbons"]["first-cow"]["holder"] is None
    if phase == "draw" and any(text.startswith("take") for text in legal):
        when = "in the last 10 cards" if seen["deck"] <= 10 else "before that"
        yield f"takes when it may, {when}", verb == "take"
    if "trade" in legal:
        yield "trades when it may", action == "trade"
    could_lay = any(text.startswith("lay") for text in legal)
    if phase == "play" and verb in ("end", "lay") and is_open and could_lay:
        yield "lays when it can win First Cow", action != "end"
    if action == "end" and seen["deck"] > 0 and not is_open:
        yield "hand at the end of a turn", len(seen["hand"])
        yield "ends a turn with a cow in hand", could_lay
        for special in set(SPECIALS) & set(seen["hand"]):
            yield f"{special}: played, not kept for a later turn", False
    if verb in ("discard", "give"):
        for kind in ("a wild part", "an end", "a middle", "food", "another card"):
            yield f"what it {verb}s is {kind}", kind_of(card) == kind
    if phase == "defend" and len(legal) > 1:
        yield f"defends against {pending['card']}", action != "allow"
    if phase == "auction" and len(legal) > 1:
        yield "auctions from the deck", action == "from deck"
    if verb == "play" and card in SPECIALS and seen["deck"] > 0:
        yield f"{card}: played, not kept for a later turn", True
    if verb == "play" and card in (*ATTACKS, *FOODS):
        what = "food" if card in FOODS else card
        yield f"{what}: played in the last turn", seen["deck"] == 0


def habits_in(record):
    last_points = defaultdict(int)
    for state, action in zip(record.replay(), [*record.actions, None], strict=True):
        seen = state.view(state.to_act if state.to_act >= 0 else None).to_json()
        if state.to_act >= 0:
            yield from habits_at(
                seen, list(map(state.game.action_text, state.legal_actions())), action
            )
        for event in state.events(None):
            if event.code == "laid-cow":
                yield (
                    f"length of a cow laid, deck {'left' if seen['deck'] else 'empty'}",
                    event.fields["length"],
                )
            if event.code == "guarded":
                herd = seen["players"][event.fields["seat"]]["herd"]
                yield "length of a cow guarded", len(herd[event.fields["cow"]]["parts"])
        if action == "end" and state.to_act >= 0 and seen["deck"] == 0:
            last_points[state.to_act] = seen["scores"][state.to_act] - last_points[state.to_act]
        elif action == "end":
            last_points[state.to_act] = seen["scores"][state.to_act]
    yield "points gained from a seat's turn before last to its last", fmean(last_points.values())
    yield "winning score", max(seen["scores"])
    for name, ribbon in seen["ribbons"].items():
        if ribbon["holder"] is not None:
            yield f"the holder of {name} wins", ribbon["holder"] in seen["winners"]


def show_habits(game, games, effort):
    players, samples = game.players, defaultdict(list)
    for number in range(games):
        experts = [Expert(number * players + seat, effort) for seat in range(players)]
        for situation, sample in habits_in(mooove.play(game, experts, number)):
            samples[situation].append(sample)
    print(f"Means over {games} games between experts:")
    for situation, values in sorted(samples.items()):
        print(f"  {situation:60}{fmean(values):6.2f} of {len(values)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--effort", type=int, default=EFFORT)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--preset", default="standard")
    flags = parser.parse_args()
    game = mooove.load("long-cow", preset=flags.preset, players=flags.players)
    show_habits(game, flags.games, flags.effort)


if __name__ == "__main__":
    main()
