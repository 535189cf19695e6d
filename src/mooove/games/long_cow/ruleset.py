"""Long Cow, put together."""

from collections.abc import Sequence
from functools import cached_property
from random import Random

from mooove.core.engine import NOBODY, Engine, Rules
from mooove.core.errors import IllegalAction
from mooove.core.events import Event, told
from mooove.core.ruleset import Ruleset
from mooove.core.structs import copy_of
from mooove.games.long_cow import (
    actions,
    describing,
    drawing,
    legal,
    observation,
    scoring,
    steps,
    view,
    words,
)
from mooove.games.long_cow.cards import CARD_NAMES
from mooove.games.long_cow.codes import Told
from mooove.games.long_cow.menu import LongCowMenu
from mooove.games.long_cow.options import LongCowOptions
from mooove.games.long_cow.position_reader import read_position
from mooove.games.long_cow.position_writer import write_position
from mooove.games.long_cow.seen_position import read_herds, read_seen_position
from mooove.games.long_cow.table import LONGEST_COW, Phase, State


class LongCow(Ruleset[LongCowOptions, State, view.View]):
    name = "long-cow"
    title = "Long Cow"
    credit = "by David Yakos, published by Gamewright"
    revision = 1
    has_secrets = True
    options_class = LongCowOptions
    view_class = view.View
    observation_class = observation.Observation
    menu_class = LongCowMenu
    engine = Engine(
        Rules(
            to_act=legal.to_act,
            why_not=legal.why_not,
            offer_legal=legal.offer_legal,
            apply=steps.apply,
            random_outcome=steps.random_outcome,
            outcome_at=steps.outcome_at,
            has_won=scoring.has_won,
            score=scoring.score_in,
            look=view.look,
            sample=view.sample,
            encode=observation.encode,
        )
    )

    describe = staticmethod(describing.describe)
    narrate = staticmethod(words.narrate)
    draw = staticmethod(drawing.draw)
    write_position = staticmethod(write_position)

    def action_texts(self) -> Sequence[str]:
        return actions.action_texts(self.options.most_cows(), self.options.cattle_trade)

    def new_state(self) -> State:
        return copy_of(self._opening)

    @cached_property
    def _opening(self) -> State:
        return self.read_position(f"turn p1 {'deal' if self.options.starting_hand else 'flip'}")

    def read_position(self, text: str) -> State:
        return read_position(self.options, text)

    def read_seen_position(self, text: str) -> State:
        return read_seen_position(self.options, text)

    def deal_position(self, text: str, generator: Random) -> State:
        return read_seen_position(self.options, text, generator)

    def read_scored_position(self, text: str) -> State:
        return read_herds(self.options, text)

    def chance_outcomes(self, state: State) -> list[tuple[int, float]]:
        pile = legal.chance_pile(state)
        size = pile.size
        counts = enumerate(pile.counts[:], actions.CARD)
        return [(action, count / size) for action, count in counts if count]

    def score_parts(self, state: State, seat: int) -> list[tuple[str, int]]:
        return scoring.score_parts(state.table, seat)

    def feats(self, state: State) -> dict[str, list[int]]:
        lengths = state.table.ribbons[LONGEST_COW].figures[: self.options.players]
        return {"best-score": self.scores(state), "longest-cow": lengths}

    def refusal(self, state: State, action: int) -> IllegalAction:
        rest = self.action_texts()[action].partition(" ")[2]
        card = rest if rest in CARD_NAMES else None
        return words.refusal(legal.why_not(state, action), Phase(state.table.phase), card)

    def events(self, state: State, seat: int | None) -> list[Event]:
        return describing.events(state.log, seat)

    def mid_gesture(self, seen: view.View) -> bool:
        return view.is_mid_gesture(seen.table)

    def has_shown_hidden_cards(self, state: State) -> bool:
        return any(kind == Told.PASSED for kind, _, _ in told(state.log))

    def mooer(self, state: State) -> int | None:
        holder = state.table.ribbons[LONGEST_COW].holder
        return None if holder == NOBODY else holder

    def observation_bytes(self) -> int:
        return observation.observation_bytes(self.options.players)


RULESET = LongCow
