"""A table's clock: a time for each turn, and the same again for each answer out of turn."""

from collections.abc import Collection
from typing import NamedTuple

TIME_OUTS_TO_PAUSE = 3


class Turn(NamedTuple):
    step: int
    """Where it began."""
    seat: int | None


class TurnClock:
    """Its times are the servers' uptime. Nothing here is changed in place, so a copy is cheap."""

    def __init__(self, seconds: int) -> None:
        self.seconds = seconds
        self.due: float | None = None
        """When the person to act runs out of time."""
        self.since = 0.0
        """When the clock last passed from one seat to another, or ran out."""
        self.is_paused = False
        self._seat: int | None = None
        self._turn: Turn | None = None
        self._left: dict[int | None, float] = {}
        self._timed_out: frozenset[int | None] = frozenset()
        self._time_outs_running: dict[int, int] = {}

    @property
    def has_run_out(self) -> bool:
        """Whether a bot is finishing the turn, or the answer, of the person to act."""
        return self._seat in self._timed_out

    def seconds_left(self, now: float) -> float | None:
        return None if self.due is None else round(min(self.seconds, max(0, self.due - now)), 2)

    def follow(self, now: float, turn: Turn, seat: int | None) -> None:
        """Call after each entry, with the person who is to act, if one is."""
        if (turn, seat) != (self._turn, self._seat):
            if self.due is not None:
                self._left = {**self._left, self._seat: max(0, self.due - now)}
            # Only the turn's own player keeps what was left, while another answers.
            kept = {turn.seat} if turn == self._turn else set()
            self._left = {one: left for one, left in self._left.items() if one in kept}
            self._timed_out &= kept
            self._turn, self._seat, self.due, self.since = turn, seat, None, now
        if self.due is None and not (seat is None or self.has_run_out or self.is_paused):
            self.due = now + self._left.get(seat, self.seconds)

    def time_out(self, now: float, seat: int, people: Collection[int]) -> None:
        self._timed_out, self.due, self.since = self._timed_out | {seat}, None, now
        running = {**self._time_outs_running, seat: self._time_outs_running.get(seat, 0) + 1}
        self._time_outs_running = running
        self.is_paused = all(running.get(one, 0) >= TIME_OUTS_TO_PAUSE for one in people)

    def note_sign_of_life(self, seat: int) -> None:
        self._time_outs_running, self.is_paused = {**self._time_outs_running, seat: 0}, False
