"""A review as a page of text."""

from typing import Any

from mooove.cli.terminal import narration
from mooove.cli.terminal.coaching import ROUGH, Voice
from mooove.cli.terminal.screen import Screen
from mooove.cli.terminal.seats import is_bot
from mooove.coach.review import Review

_GRAPH_WIDTH = 70
_GRAPH_ROWS = 9
_KEY = (
    "A point is 1 in 100 of win chance. Accuracy is the share of real choices that were the best, "
    "or as good."
)


def _points(amount: float, margin: float = 0, sign: str = "", digits: int = 0) -> str:
    doubt = f" +/- {100 * margin:.{digits}f}" if margin else ""
    return f"{100 * amount:{sign}.{digits}f}{doubt}"


class Report:
    def __init__(self, review: Review) -> None:
        game = review.record.game
        self._review = review
        self._screen = Screen({})
        self._names = narration.short_names([is_bot(player) for player in review.record.players])
        self._voice = Voice(self._screen, game, self._names)

    def show(self) -> None:
        review, screen = self._review, self._screen
        for line in narration.introduction(review.record, self._names):
            screen.say(line, "bold")
        screen.say(narration.result(review.record, self._names), "bold")
        screen.show(f"\n{self._names[0]}'s win chance\n{self._graph()}\n")
        screen.show(self._totals())
        screen.say(_KEY, "dim")
        if review.adviser.is_rough:
            screen.say(ROUGH, "yellow")
        if turning_points := review.turning_points():
            screen.show("\nTurning points", "bold")
        for point in turning_points:
            screen.say(self._turning_point(point), lead=f"{point['step']:>5}  ")
        marked = [moment for moment in review.moments if moment.verdict and moment.verdict.mark]
        screen.show("\nChoices to look at again" if marked else "\nNo mistakes!", "bold")
        for moment in marked:
            self._show_mistake(review.describe(moment))

    def _graph(self) -> str:
        chances = [moment.chances[0].value for moment in self._review.moments]
        width, top = min(len(chances), _GRAPH_WIDTH), _GRAPH_ROWS - 1
        places = (column * (len(chances) - 1) // max(width - 1, 1) for column in range(width))
        heights = [round(chances[place] * top) for place in places]
        lines = []
        for row in range(top, -1, -1):
            label = f"{row / top:.0%}" if row % (top // 2) == 0 else ""
            gap = "." if row == top // 2 else " "
            line = "".join("*" if height == row else gap for height in heights)
            lines.append(f"{label:>5} |{line}".rstrip())
        return "\n".join(lines)

    def _totals(self) -> str:
        rows = [("", "Luck", "Choices cost", "Accuracy")]
        for seat, name in enumerate(self._names):
            accuracy = self._review.accuracy(seat)
            luck, lost = _points(*self._review.luck(seat), "+"), _points(*self._review.lost(seat))
            rows.append((name, luck, lost, "-" if accuracy is None else f"{accuracy:.0%}"))
        return "\n".join("{:10}{:>14}{:>16}{:>12}".format(*row) for row in rows)

    def _turning_point(self, point: dict[str, Any]) -> str:
        moment = self._review.moments[point["moment"]]
        name, change = self._names[point["seat"]], _points(point["change"], sign="+")
        if point["cause"] == "choice":
            move = self._voice.words(self._review.describe(moment)["played"]["move"])
            return f"{name}'s choice, {change} points: {move}."
        events = next(luck.events for luck in moment.luck if luck.step == point["step"])
        narrate = self._review.record.game.ruleset.narrate
        story = " ".join(narrate(event, self._names) for event in events).strip()
        luck = "Good" if point["change"] > 0 else "Bad"
        return f"{luck} luck for {name}, {change} points: {story or 'the deal.'}"

    def _show_mistake(self, moment: dict[str, Any]) -> None:
        cost = _points(moment["loss"], moment["margin"], digits=1)
        heading = f"{self._names[moment['seat']]}: {moment['mark']}, costing {cost} points."
        self._screen.say(heading, "yellow", lead=f"{moment['step']:>5}  ")
        self._voice.say_advice(moment["played"], "       Played: ")
        self._voice.say_advice(moment["best"], "       Better: ")
