"""What a gesture is, and why it is worth making. Only what the viewer can know is used."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from mooove.bots.long_cow.casual import longest_plain_cow
from mooove.coach.adviser import Explanation, Fact, in_tenths
from mooove.core.state import State
from mooove.core.structs import copy_of
from mooove.core.view import View
from mooove.games.long_cow.actions import ALLOW
from mooove.games.long_cow.cards import CARD_NAMES, DEFENCES, breed_of, is_one_of, parts_within
from mooove.games.long_cow.piles import count_in, remove
from mooove.games.long_cow.table import seat_after

Json = dict[str, Any]

_MOST_REASONS = 3
_SHORTEST_COW = 2
_DRAWN, _AUCTIONED = 2, 3


def explain(view: View, steps: list[int]) -> Explanation:
    state = view.sample_state(np.random.default_rng(0))
    gesture = _Gesture(view, state, steps)
    return Explanation(gesture.move, list(gesture.reasons())[:_MOST_REASONS])


def explain_worse(view: View, steps: list[int], best: list[int]) -> Explanation:
    own, better = explain(view, steps), explain(view, best)
    return Explanation(own.move, [*own.reasons[: _MOST_REASONS - 1], _shortfall(view, own, better)])


def _shortfall(view: View, own: Explanation, best: Explanation) -> Fact:
    lead = _points_at_stake(best) - _points_at_stake(own)
    if lead > 0:
        return Fact("best-scores", {"count": lead})
    if own.move.code.startswith("attack") and best.move.code.startswith("attack"):
        scores = view.to_json()["scores"]
        target, better_target = own.move.fields["seat"], best.move.fields["seat"]
        if scores[better_target] > scores[target]:
            return Fact("best-hits-leader", {"seat": better_target})
    return Fact("best-later" if lead < 0 else "best-overall")


def _points_at_stake(explanation: Explanation) -> int:
    """What a gesture scores or costs a rival at once, less what it loses."""
    signs = {"scores": 1, "costs": 1, "loses": -1}
    return sum(
        signs[one.code] * one.fields["count"] for one in explanation.reasons if one.code in signs
    )


class _Gesture:
    def __init__(self, view: View, state: State, steps: list[int]) -> None:
        self._view = view
        self._seat = view.to_act
        self._start = state.copy()
        self._end = state
        self._events: dict[str, Json] = {}
        for step in steps:
            state.apply(step)
            self._events |= {event.code: event.fields for event in state.events(self._seat)}
        self._before = view.to_json()
        self._after = state.view(self._seat).to_json()
        self.move = self._name([view.game.action_text(step) for step in steps])

    def _name(self, texts: list[str]) -> Fact:
        events = self._events
        verb, _, rest = texts[-1].partition(" ")
        if verb == "give":
            cards = [text.partition(" ")[2] for text in texts]
            receiver = seat_after(self._view.struct.table, self._seat)
            return Fact("give", {"cards": cards, "seat": receiver})
        if laid := events.get("laid-cow"):
            cow = self._after["players"][self._seat]["herd"][laid["cow"]]
            return Fact("lay", {"count": len(cow["parts"]), **cow})
        if fed := events.get("fed"):
            is_free = verb == "target"
            return Fact("free-wild" if is_free else "feed", self._cow(self._seat, fed))
        if guarded := events.get("guarded"):
            return Fact("guard", self._cow(self._seat, guarded))
        if unguarded := events.get("unguarded"):
            return Fact("unguard", self._cow(unguarded["target"], unguarded))
        if attack := events.get("attacked"):
            if attack["cow"] is None:
                return Fact("attack-calf", {"card": attack["card"], "seat": attack["target"]})
            return Fact("attack", self._cow(attack["target"], attack))
        if "defended" in events:
            return Fact("defend", {"card": rest})
        if verb == "target":
            return Fact("lasso", {"seat": int(rest[1:]) - 1})
        if verb == "from":
            return Fact(f"auction-{rest}")
        return Fact(verb, {"card": rest} if rest else {})

    def _cow(self, seat: int, event: Json) -> Json:
        parts = self._before["players"][seat]["herd"][event["cow"]]["parts"]
        return {"card": event["card"], "seat": seat, "count": len(parts)}

    def reasons(self) -> Iterator[Fact]:
        code, fields = self.move.code, self.move.fields
        if gain := _gain(self._before, self._after, self._seat):
            yield Fact("scores" if gain > 0 else "loses", {"count": abs(gain)})
            yield from self._ribbons(self._after)
        match code:
            case "attack" | "attack-calf":
                yield from self._attack(fields["seat"])
            case "defend":
                saved = -_gain(self._before, self._if_allowed(self._start), self._seat)
                yield Fact("saves", {"count": saved})
            case "allow" if count_in(self._view.struct.hand, DEFENCES):
                yield Fact("keeps-defence")
            case "guard":
                yield Fact("protects", {"count": fields["count"]})
            case "unguard":
                yield Fact("exposes")
            case "draw" | "auction-deck":
                most = _DRAWN if code == "draw" else _AUCTIONED
                yield Fact("draws", {"count": min(most, self._before["deck"])})
                if self._before["deck"] <= most:
                    yield Fact("last-round")
            case "lasso":
                yield Fact("steals", {"count": 1})
            case "auction-players":
                hands = [player["hand_size"] > 0 for player in self._before["players"]]
                yield Fact("steals", {"count": sum(hands) - hands[self._seat]})
            case "take":
                yield self._taking(fields["card"])
            case "play" if fields["card"] == "deja-moo":
                yield Fact("extra-turn")
            case "discard":
                yield self._discard(fields["card"])
            case "trade":
                yield Fact("swaps")
                yield Fact("keeps-deck")
            case "give":
                yield self._giving(fields["cards"])
            case "end":
                yield from self._ending()

    def _ribbons(self, after: Json) -> Iterator[Fact]:
        for name, ribbon in after["ribbons"].items():
            was = self._before["ribbons"][name]["holder"]
            if ribbon["holder"] == self._seat != was:
                yield Fact("ribbon", {"ribbon": name})

    def _attack(self, target: int) -> Iterator[Fact]:
        after = self._if_allowed(self._end)
        yield Fact("costs", {"seat": target, "count": -_gain(self._before, after, target)})
        yield from self._ribbons(after)
        chance = self._defence_chance(target)
        if chance in (0, 1):
            yield Fact("defended" if chance else "undefended")
        else:
            yield Fact("odds", {"count": in_tenths(1 - chance)})

    def _if_allowed(self, state: State) -> Json:
        after = state.copy()
        after.apply(ALLOW)
        return after.view(self._seat).to_json()

    def _defence_chance(self, target: int) -> float:
        """If the cards that the viewer has not seen were dealt evenly."""
        players, seen = self._before["players"], self._view.struct
        if any(map(_is_defence, players[target]["known"])):
            return 1
        known = [card for player in players for card in player["known"]]
        for card in players[self._seat]["known"]:
            known.remove(card)
        unseen = seen.unseen.size - len(known)
        harmless = unseen - count_in(seen.unseen, DEFENCES) + sum(map(_is_defence, known))
        hidden = players[target]["hand_size"] - len(players[target]["known"])
        return 1 - math.comb(harmless, hidden) / math.comb(unseen, hidden)

    def _longest_cow(self, state: State) -> int:
        return longest_plain_cow(state.struct.hands[self._seat].cards)

    def _taking(self, card: str) -> Fact:
        longest = self._longest_cow(self._end)
        if longest > self._longest_cow(self._start):
            return Fact("completes", {"count": longest})
        breed = breed_of(CARD_NAMES.index(card))
        fitting = count_in(self._view.struct.hand, parts_within(breed, 1))
        return Fact("matches", {"count": fitting}) if fitting else Fact("sure-card")

    def _discard(self, card: str) -> Fact:
        if card in self._after["hand"]:
            return Fact("spare")
        was, now = self._longest_cow(self._start), self._longest_cow(self._end)
        if now < was:
            return Fact("breaks-cow")
        now = min(now, self._before["hand_limit"])
        return Fact("keeps-cow", {"count": now}) if now >= _SHORTEST_COW else Fact("hand-limit")

    def _giving(self, cards: list[str]) -> Fact:
        """By the cards that are kept, since those to come are only a guess."""
        kept = copy_of(self._view.struct.hand)
        for card in cards:
            remove(kept, CARD_NAMES.index(card))
        longest = longest_plain_cow(kept)
        if longest < self._longest_cow(self._start):
            return Fact("breaks-cow")
        return Fact("keeps-cow", {"count": longest}) if longest else Fact("must-give")

    def _ending(self) -> Iterator[Fact]:
        if self._before["last_round"]:
            yield Fact("last-turn")
            return
        held, limit = len(self._before["hand"]), self._before["hand_limit"]
        longest = min(self._longest_cow(self._start), limit)
        if longest >= _SHORTEST_COW:
            yield Fact("keeps-cow", {"count": longest})
        elif not held:
            yield Fact("empty-hand")
        elif limit:
            yield Fact("keeps-cards", {"count": min(held, limit)})
        if held > limit:
            yield Fact("over-limit", {"count": held - limit})


def _gain(before: Json, after: Json, seat: int) -> int:
    return int(after["scores"][seat] - before["scores"][seat])


def _is_defence(card: str) -> bool:
    return is_one_of(CARD_NAMES.index(card), DEFENCES)
