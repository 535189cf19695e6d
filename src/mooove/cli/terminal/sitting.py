"""People and bots round one keyboard."""

from collections.abc import Callable, Mapping

from mooove.cli.terminal import telling
from mooove.cli.terminal.asking import Question, Quit
from mooove.cli.terminal.coaching import Voice
from mooove.cli.terminal.screen import Screen
from mooove.coach.advising import hint
from mooove.core.engine import CHANCE
from mooove.core.state import State
from mooove.match import Bot, Match


class Sitting:
    def __init__(self, match: Match, bots: Mapping[int, Bot], hints: bool = False) -> None:
        game = match.record.game
        self._match = match
        self._bots = bots
        self._screen = Screen(game.ruleset.menu_class.colours)
        self._names = telling.short_names([seat in bots for seat in range(game.players)])
        self._people = [seat for seat in range(game.players) if seat not in bots]
        self._hides_hands = game.ruleset.has_secrets and len(self._people) > 1
        self._viewer = self._people[0] if len(self._people) == 1 else None
        self._unread: dict[int, list[str]] = {seat: [] for seat in self._people}
        self._has_explained = False
        self._gives_hints = hints or len(self._people) == 1

    def play(self, after_each_move: Callable[[], None]) -> None:
        match = self._match
        for line in telling.introduction(match.record, self._names):
            self._screen.say(line, "bold")
        while match.is_going_on:
            seat = match.state.to_act
            if seat == CHANCE:
                match.apply_chance()
                self._tell()
            elif seat in self._bots:
                match.apply_choice_of(self._bots[seat])
                self._tell()
            else:
                for step in self._ask(seat):
                    match.apply(step)
                    self._tell(is_own_move=True)
                after_each_move()
        self._screen.show(f"\n{telling.picture(match.state, None, self._names)}\n")
        self._screen.say(telling.result(match.record.outcome(), self._names), "bold")

    def _tell(self, is_own_move: bool = False) -> None:
        state = self._match.state
        for sentence in telling.sentences(state, self._viewer, self._names):
            self._screen.say(sentence)
            if self._people and not is_own_move:
                self._screen.pause()
        if self._hides_hands:
            for seat, unread in self._unread.items():
                unread += telling.sentences(state, seat, self._names)

    def _ask(self, seat: int) -> list[str]:
        state = self._match.state
        if self._hides_hands and seat != self._viewer:
            self._hand_over(seat)
        self._unread[seat].clear()
        if not self._has_explained:
            self._has_explained = True
            self._screen.show()
            self._screen.say(state.game.ruleset.menu_class(state, self._names).rules_in_brief())
            self._screen.say("Type ? for help at any time, or quit to save and stop.", "dim")
            if self._gives_hints:
                self._screen.say("Type hint to ask the coach.", "dim")
        self._screen.show(f"\n{telling.picture(state, seat, self._names)}\n")
        return Question(self._screen, state, self._names, self._hint).ask()

    def _hint(self, state: State) -> None:
        if not self._gives_hints:
            self._screen.say("Between people, hints need mooove play --hints.", "yellow")
            return
        notice = f"{self._names[state.to_act]} asks for a hint."
        self._screen.say(notice)
        for unread in (self._unread[seat] for seat in self._people if seat != state.to_act):
            unread.append(notice)
        Voice(self._screen, state.game, self._names).say_hint(hint(state.view(state.to_act)))

    def _hand_over(self, seat: int) -> None:
        if self._viewer is not None:
            self._screen.wipe()
        self._screen.say(f"Pass the keyboard to {self._names[seat]}. Everyone else, look away!")
        if self._screen.ask("Press Enter to see your hand. ").lower() in ("q", "quit"):
            raise Quit
        self._viewer = seat
        for sentence in self._unread[seat]:
            self._screen.say(sentence)
