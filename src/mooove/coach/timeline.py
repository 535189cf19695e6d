"""A record as a series of moments: what chance brought, and what a player then chose."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from mooove.coach.adviser import Adviser, Estimate, Verdict
from mooove.core.engine import CHANCE
from mooove.core.events import Event
from mooove.core.state import State
from mooove.core.view import View
from mooove.match import Record


@dataclass(frozen=True)
class Luck:
    """One roll, or the cards that one player got in a row."""

    step: int
    seat: int
    change: Estimate
    events: list[Event]


@dataclass(frozen=True)
class Moment:
    step: int
    luck: list[Luck]
    """Since the moment before."""
    view: View
    """The chooser's; at the last moment, a spectator's."""
    chances: list[Estimate]
    played: list[int]
    verdict: Verdict | None
    """None where there was no choice, or it was not the seat's own player who made it."""
    stand_in: str | None = None


def first_gesture(state: State, actions: Iterable[int]) -> list[int]:
    """Applies as many of the actions as make one gesture, and returns them."""
    steps = []
    for action in actions:
        state.apply(action)
        steps.append(action)
        if not state.view(None).mid_gesture:
            break
    return steps


class Timeline:
    def __init__(self, record: Record, adviser: Adviser) -> None:
        self._record = record
        self.adviser = adviser
        self._actions = [record.game.parse_action(text) for text in record.actions]
        self._state = next(record.replay())
        self._step = 0
        self._chances: list[Estimate] | None = None
        self.opening = self._chances_now()
        self.moments: list[Moment] = []
        self.work = self._fill()
        """Adds the moments as it is iterated, and yields the share that is done."""

    def _fill(self) -> Iterator[float]:
        while True:
            luck = self._take_chance()
            if self._step == len(self._actions):
                break
            self.moments.append(self._take_choice(luck))
            yield self._step / len(self._actions)
        outcome = self._record.outcome()
        chances = self._shares(outcome.winners) if outcome else self._chances_now()
        self.moments.append(Moment(self._step, luck, self._state.view(None), chances, [], None))

    def _shares(self, winners: Sequence[int]) -> list[Estimate]:
        seats = range(self._state.game.players)
        return [Estimate((seat in winners) / len(winners)) for seat in seats]

    def _chances_now(self) -> list[Estimate]:
        if outcome := self._state.outcome():
            return self._shares(outcome.winners)
        if self._chances is None:
            self._chances = self.adviser.win_chances(self._state)
        return self._chances

    def _take_chance(self) -> list[Luck]:
        found = []
        while event := self._next_chance_event():
            step, before, events = self._step, self._chances_now(), []
            while (following := self._next_chance_event()) and _is_of_a_run(event, following):
                self._state.apply(self._actions[self._step])
                self._step += 1
                events.append(following)
            self._chances = None
            if (seat := self.adviser.whose_luck(event)) is not None:
                was, now = before[seat], self._chances_now()[seat]
                change = Estimate(now.value - was.value, math.hypot(was.margin, now.margin))
                found.append(Luck(step, seat, change, events))
        return found

    def _next_chance_event(self) -> Event | None:
        """What the record's next step brings, as its receiver sees it, if that step is chance's."""
        if self._state.to_act != CHANCE or self._step == len(self._actions):
            return None
        after = self._state.copy()
        after.apply(self._actions[self._step])
        return after.events(after.events(None)[0].fields.get("seat"))[0]

    def _take_choice(self, luck: list[Luck]) -> Moment:
        state, step = self._state, self._step
        view, chances = state.view(state.to_act), self._chances_now()
        played = first_gesture(state, self._actions[step:])
        self._step += len(played)
        if state.view(None).mid_gesture:
            played = []  # the record stops half way through it
        is_free = played and len(view.legal_actions()) > 1
        verdict = self.adviser.judge(view, played) if is_free else None
        self._chances = self._carried(chances, view.to_act, verdict)
        bots = (self._record.stand_in_at(view.to_act, each) for each in range(step, self._step))
        stand_in = next(filter(None, bots), None)
        return Moment(step, luck, view, chances, played, None if stand_in else verdict, stand_in)

    def _carried(
        self, chances: list[Estimate], seat: int, verdict: Verdict | None
    ) -> list[Estimate] | None:
        """A rough adviser changes its mind between turns, which would unbalance the books.

        So the value that it gave a choice stands as the mean of the roll that follows.
        """
        if not self.adviser.is_rough or len(chances) != 2 or self.adviser.samples:
            return None
        value = verdict.played.win_chance if verdict else chances[seat].value
        return [Estimate(value if other == seat else 1 - value) for other in range(2)]


def _is_of_a_run(first: Event, later: Event) -> bool:
    return (first.code, first.fields.get("seat")) == (later.code, later.fields.get("seat"))
