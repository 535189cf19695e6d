"""A small neural network that foretells a seat's final lead, and its chance of winning."""

import math
from typing import Annotated, Any, NamedTuple, cast

from mooove.bots.long_cow.value.extraction import Room, extract, is_ending, weigh_rivals
from mooove.bots.long_cow.value.features import POINTS_A_UNIT, AttackFeatures, Features, fill_ladder
from mooove.bots.long_cow.value.herd_features import attack_points, longest_unguarded
from mooove.bots.long_cow.value.layers import INPUT_ROW, OUTPUT_ROW, Sums, work_out
from mooove.bots.long_cow.value.rival_features import chance_to_hold, hidden_share
from mooove.bots.long_cow.value.shapes import (
    GAIN,
    LEAGUE_BIAS,
    LEAGUE_SLOPE,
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
from mooove.games.long_cow.cards import DEFENCES, TORNADO
from mooove.games.long_cow.piles import Pile
from mooove.games.long_cow.scoring import is_leading
from mooove.games.long_cow.table import Phase, State, Table, known_to

MOST_UNITS = 10.0
"""A greater lead is no surer."""
LEAD_SHARE, POINTS_A_WIN = 0.3, 13.0
"""Winning is the aim, but the lead is foretold more finely."""


@struct
class Memory:
    opponent_strength: float  # from -1 for surely weak to 1 for surely strong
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

    def expect(self, strong_share: float) -> None:
        """The chance that its opponents play like itself, and not like the rule of thumb. Until it
        is told, that is a half."""
        self.memory.opponent_strength = 2 * strong_share - 1


class Forecast(NamedTuple):
    lead: float
    chance: float
    """Among equals, which the coach gives. A tied win counts as a share."""
    league_chance: float
    """Against the opponents that it expects, which it plays for."""


@rule
def worth(found: Forecast) -> float:
    """What a gesture is chosen by. In an even game, a point of lead adds about 1."""
    return LEAD_SHARE * found.lead + POINTS_A_WIN * found.league_chance


@rule
def result(table: Table, seat: int, memory: Memory) -> Forecast:
    winners = 0
    for other in range(table.players):
        winners += is_leading(table, other)
    lead = weigh_rivals(table, seat, memory.room.rival_weights)
    share = is_leading(table, seat) / winners
    return Forecast(lead, share, share)


@rule
def extract_attack(
    state: State, seat: int, unseen: Pile, memory: Memory, features: AttackFeatures
) -> None:
    """Lets the attack through, and notes what a defence would take back."""
    table = state.table
    victim, before = table.pending.target, weigh_rivals(table, seat, memory.room.rival_weights)
    known = known_to(state.hands[victim], seat)
    share = hidden_share(known, table.seats[victim].hand_size, unseen)
    target = longest_unguarded(table.seats[victim])
    follow_up = min(attack_points(state.hands[seat].cards, target), 16) / POINTS_A_UNIT
    features.is_tornado = table.pending.card == TORNADO
    attacks.allow(state)
    gain = weigh_rivals(table, seat, memory.room.rival_weights) - before
    features.attacking, features.defence = 1, chance_to_hold(known, unseen, share, DEFENCES)
    features.at_stake = min(gain, 32.0) / POINTS_A_UNIT
    features.at_stake_by_defence = features.at_stake * features.defence
    fill_ladder(features.stakes, int(gain + 0.5) - 1)
    fill_ladder(features.stakes_by_defence, int(gain + 0.5) - 1, features.defence)
    features.follow_up, features.follow_up_by_defence = follow_up, follow_up * features.defence


@rule
def expected_lead(memory: Memory) -> float:
    return memory.lead + POINTS_A_UNIT * memory.outputs[GAIN]


@rule
def log_odds(memory: Memory, bias: int, slope: int) -> float:
    units = min(max(expected_lead(memory) / POINTS_A_UNIT, -MOST_UNITS), MOST_UNITS)
    return memory.outputs[bias] + (1 + memory.outputs[slope]) * units


@rule
def win_chance(memory: Memory, bias: int, slope: int) -> float:
    return 1 / (1 + math.exp(min(-log_odds(memory, bias, slope), 50.0)))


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
        extract_attack(state, seat, unseen, memory, network.features.attack)
    memory.lead = extract(state, seat, unseen, memory.room, network.features)
    network.features.opponent_strength = memory.opponent_strength
    # No gesture moves a card from the deck, so one stage weighs all of a choice's gestures.
    work_out(network.sums, int(is_ending(state.table)))
    for output in range(OUTPUTS):
        memory.outputs[output] = network.sums.units[OUTPUT_ROW, output]
    league_chance = win_chance(memory, LEAGUE_BIAS, LEAGUE_SLOPE)
    return Forecast(expected_lead(memory), win_chance(memory, WIN_BIAS, WIN_SLOPE), league_chance)
