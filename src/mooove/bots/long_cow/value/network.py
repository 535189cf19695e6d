"""A small neural network that foretells a seat's final lead, and its chance of winning."""

import math
from typing import Annotated, Any, NamedTuple, cast

from mooove.bots.long_cow.value.extraction import Room, extract, is_ending, weigh_rivals
from mooove.bots.long_cow.value.features import POINTS_A_UNIT, Features, TurnFeatures
from mooove.bots.long_cow.value.layers import INPUT_ROW, OUTPUT_ROW, Sums, work_out
from mooove.bots.long_cow.value.rival_features import chance_to_hold, hidden_share
from mooove.bots.long_cow.value.shapes import (
    GAIN,
    OPEN_BIAS,
    OPEN_SLOPE,
    OUTPUTS,
    WIN_BIAS,
    WIN_SLOPE,
)
from mooove.bots.weight_files import Layers
from mooove.core.compiled import rule
from mooove.core.structs import Row, clear, struct
from mooove.games.long_cow import attacks
from mooove.games.long_cow.cards import DEFENCES
from mooove.games.long_cow.piles import Pile
from mooove.games.long_cow.scoring import is_leading
from mooove.games.long_cow.table import Phase, State, Table, known_to

MOST_UNITS = 10.0
"""A greater lead is no surer."""


@struct
class Memory:
    room: Room
    lead: float  # as it stands
    outputs: Annotated[Row[float], OUTPUTS]
    appraisals: int


class Network(NamedTuple):
    memory: Memory
    sums: Sums
    features: Features
    """Over the same bytes as the sums' inputs."""

    @classmethod
    def of(cls, layers: Layers | None) -> "Network":
        """None gives a blank one."""
        sums = Sums.blank()
        network = cls(Memory(), sums, cast("Any", Features).from_buffer(sums.units[INPUT_ROW]))
        if layers:
            sums.load(layers)
        return network


class Forecast(NamedTuple):
    lead: float
    chance: float
    """A tied win counts as a share."""


@rule
def result(table: Table, seat: int, memory: Memory) -> Forecast:
    winners = 0
    for other in range(table.players):
        winners += is_leading(table, other)
    lead = weigh_rivals(table, seat, memory.room.rival_weights)
    return Forecast(lead, is_leading(table, seat) / winners)


@rule
def extract_attack(
    state: State, seat: int, unseen: Pile, memory: Memory, turn: TurnFeatures
) -> None:
    """Lets the attack through, and notes what a defence would take back."""
    table = state.table
    victim, before = table.pending.target, weigh_rivals(table, seat, memory.room.rival_weights)
    known = known_to(state.hands[victim], seat)
    share = hidden_share(known, table.seats[victim].hand_size, unseen)
    attacks.allow(state)
    gain = weigh_rivals(table, seat, memory.room.rival_weights) - before
    turn.attacking = 1
    turn.at_stake = min(gain, 32.0) / POINTS_A_UNIT
    turn.at_stake_by_defence = turn.at_stake * chance_to_hold(known, unseen, share, DEFENCES)


@rule
def expected_lead(memory: Memory) -> float:
    return memory.lead + POINTS_A_UNIT * memory.outputs[GAIN]


@rule
def log_odds(memory: Memory, bias: int, slope: int) -> float:
    units = min(max(expected_lead(memory) / POINTS_A_UNIT, -MOST_UNITS), MOST_UNITS)
    return memory.outputs[bias] + (1 + memory.outputs[slope]) * units


@rule
def open_log_odds(memory: Memory) -> float:
    """At the start of a turn, a softmax of every seat's gives the chances with all hands open."""
    return log_odds(memory, OPEN_BIAS, OPEN_SLOPE)


@rule
def forecast(state: State, seat: int, unseen: Pile, network: Network) -> Forecast:
    """Just after a gesture of the seat's own, or as any turn begins. It may change `state`."""
    memory = network.memory
    memory.appraisals += 1
    if state.table.phase == Phase.OVER:
        return result(state.table, seat, memory)
    clear(network.features)
    if state.table.phase == Phase.DEFEND:
        extract_attack(state, seat, unseen, memory, network.features.turn)
    memory.lead = extract(state, seat, unseen, memory.room, network.features)
    # No gesture moves a card from the deck, so one stage weighs all of a choice's gestures.
    work_out(network.sums, int(is_ending(state.table)))
    for output in range(OUTPUTS):
        memory.outputs[output] = network.sums.units[OUTPUT_ROW, output]
    odds_against = math.exp(min(-log_odds(memory, WIN_BIAS, WIN_SLOPE), 50.0))
    return Forecast(expected_lead(memory), 1 / (1 + odds_against))
