"""The figures behind the Long Cow strategy guide: what experts do, and what a habit is worth."""

import argparse
from collections import defaultdict
from statistics import fmean

import mooove
from mooove.bots.long_cow.expert import EFFORT, Expert
from mooove.bots.long_cow.heuristic.parameters import tuned_weights
from mooove.bots.long_cow.training.tuning import Field

ALWAYS, NEVER = 100_000, -100_000
BAD_HABITS = {
    "never takes": {"take_end": NEVER, "take_middle": NEVER},
    "takes every end that completes a cow": {"take_end": ALWAYS},
    "does not race for First Cow": {"cow_first": 0, "take_for_first_cow": 0},
    "lays every cow at once": {"late_cards": ALWAYS, "cow": 1000},
    "lays no cow before its last turn": {"cow": NEVER},
    "spends wild ends first": {"keep_wild_end": -100},
    "attacks at once": {"late_cards": ALWAYS, "wrecker": 1000, "tornado": 1000},
    "attacks only in its last turn": {"wrecker": NEVER, "tornado": NEVER},
    "defends against everything": {"defend": ALWAYS},
    "guards its first cow": {"guard": 1000},
    "always auctions from players": {"stolen_card": ALWAYS},
    "always auctions from the deck": {"stolen_card": 0},
}


def show_costs(players):
    field, tuned = Field(mooove.load("long-cow", players=players)), tuned_weights(players)
    level = field.win_rate(tuned, tuned, 20_000, seed=1)
    print("Points of win chance that the heuristic loses if it:")
    for habit, changes in BAD_HABITS.items():
        print(
            f"  {habit:40}{100 * (level - field.win_rate(tuned | changes, tuned, 20_000, 1)):5.1f}"
        )


def habits_at(seen, legal, action):
    """(situation, a number or truth to average) for one decision."""
    phase, pending = seen["phase"], seen["pending"]
    is_open = seen["ribbons"]["first-cow"]["holder"] is None
    if phase == "draw" and len(legal) > 1:
        when = "in the last 10 cards" if seen["deck"] <= 10 else "before that"
        yield f"takes when it may, {when}", action != "draw"
    could_lay = any(text.startswith("lay") for text in legal)
    if phase == "play" and (action == "end" or action.startswith("lay")) and is_open and could_lay:
        yield "lays when it can win First Cow", action != "end"
    if action == "end" and seen["deck"] > 0 and not is_open:
        yield "hand at the end of a turn", len(seen["hand"])
        yield "ends a turn with a cow in hand", could_lay
    if phase == "defend" and len(legal) > 1:
        yield f"defends against {pending['card']}", action != "allow"
    if phase == "auction" and len(legal) > 1:
        yield "auctions from the deck", action == "from deck"
    if action.removeprefix("play ") in ("alien-abduction", "cow-tipper"):
        yield "abductions and tips made in the last turn", seen["deck"] == 0


def habits_in(record):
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
    yield "winning score", max(seen["scores"])
    for name, ribbon in seen["ribbons"].items():
        if ribbon["holder"] is not None:
            yield f"the holder of {name} wins", ribbon["holder"] in seen["winners"]


def show_habits(players, games, effort):
    game, samples = mooove.load("long-cow", players=players), defaultdict(list)
    for number in range(games):
        experts = [Expert(number * players + seat, effort) for seat in range(players)]
        for situation, sample in habits_in(mooove.play(game, experts, number)):
            samples[situation].append(sample)
    print(f"Means over {games} games between experts:")
    for situation, values in sorted(samples.items()):
        print(f"  {situation:44}{fmean(values):6.2f} of {len(values)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--effort", type=int, default=EFFORT // 4)
    flags = parser.parse_args()
    for players in (2, 4):
        print(f"{players} players")
        show_costs(players)
        show_habits(players, flags.games, flags.effort)


if __name__ == "__main__":
    main()
