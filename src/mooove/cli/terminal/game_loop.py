"""People and bots round one keyboard."""

from collections.abc import Callable, Mapping
from itertools import groupby

from mooove.cli.terminal import narration
from mooove.cli.terminal.asking import Question, Quit
from mooove.cli.terminal.coaching import Voice
from mooove.cli.terminal.screen import Screen
from mooove.coach.advising import hint
from mooove.core.state import State
from mooove.match import Bot, Match


class GameLoop:
    """News waits for the next prompt, and stands between the board and the choices, where a small
    terminal still shows it."""

    def __init__(self, match: Match, bots: Mapping[int, Bot], hints: bool = False) -> None:
        game = match.record.game
        self._match = match
        self._bots = bots
        self._screen = Screen(game.ruleset.menu_class.colours)
        self._names = narration.short_names([seat in bots for seat in range(game.players)])
        self._people = [seat for seat in range(game.players) if seat not in bots]
        readers = self._people if game.ruleset.has_secrets else []
        self._unread: dict[int | None, list[str]] = {reader: [] for reader in (None, *readers)}
        self._at_keyboard: int | None = None
        self._gives_hints = hints or len(self._people) == 1

    def play(self, after_each_move: Callable[[], None]) -> None:
        match = self._match
        for line in narration.introduction(match.record, self._names):
            self._screen.say(line, "bold")
        while match.is_going_on:
            seat = match.state.to_act
            if seat in self._people:
                for step in self._ask(seat):
                    match.apply(step)
                    self._note_news()
                after_each_move()
                continue
            match.advance(self._bots)
            self._note_news()
            if not self._people:
                self._read_news(None)
        self._show_table(None)
        self._screen.say(narration.result(match.record, self._names), "bold")

    def _note_news(self) -> None:
        for reader, unread in self._unread.items():
            unread += narration.sentences(self._match.state, reader, self._names)

    def _read_news(self, seat: int | None) -> None:
        unread = self._unread.get(seat, self._unread[None])
        for sentence, repeats in groupby(unread):
            times = len(list(repeats))
            self._screen.say(sentence if times == 1 else f"{sentence} (x{times})")
        unread.clear()
        self._unread[None].clear()

    def _show_table(self, seat: int | None) -> None:
        self._screen.show(f"\n{narration.picture(self._match.state, seat, self._names)}\n")
        self._read_news(seat)

    def _ask(self, seat: int) -> list[str]:
        state = self._match.state
        if state.game.ruleset.has_secrets and len(self._people) > 1 and seat != self._at_keyboard:
            self._hand_over(seat)
        if self._at_keyboard is None:
            self._screen.say(state.game.ruleset.menu_class(state, self._names).rules_in_brief())
            self._unread.get(seat, self._unread[None]).append(self._keys())
        self._at_keyboard = seat
        self._show_table(seat)
        return Question(self._screen, state, self._names, self._hint).ask()

    def _keys(self) -> str:
        coach = ", hint to ask the coach" if self._gives_hints else ""
        return f"(Type ? for the rules{coach}, or quit to save and stop.)"

    def _hint(self, state: State) -> None:
        if not self._gives_hints:
            self._screen.say("Between people, hints need mooove play --hints.", "yellow")
            return
        advice = hint(state.view(state.to_act))
        notice = f"{self._names[state.to_act]} asks for a hint."
        self._screen.say(notice)
        for reader, unread in self._unread.items():
            if reader not in (None, state.to_act):
                unread.append(notice)
        Voice(self._screen, state.game, self._names).say_hint(advice)

    def _hand_over(self, seat: int) -> None:
        if self._at_keyboard is not None:
            self._screen.wipe()
        self._screen.say(f"Pass the keyboard to {self._names[seat]}. Everyone else, look away!")
        if self._screen.ask("Press Enter to see your hand. ").lower() in ("q", "quit"):
            raise Quit
