import functools
import random
from collections import Counter

import pytest

import mooove
from mooove.bots.uniform import Uniform
from mooove.lab.arena.entrants import Entrant, Thinking, enter
from mooove.lab.arena.standings import Deal, Showing, Standings
from mooove.lab.arena.tournament import PairedChance, Tournament
from mooove.lab.executor import InProcess

QUICK = mooove.load("cosmic-cows", preset="quick")


def standings_of(game, names, games, seed=1):
    return Tournament(game, [enter(name, game) for name in names], seed).run(InProcess(), games)


class Spy(Uniform):
    """Notes its name, seed, seats and first view in a shared list."""

    def __init__(self, reports, name, seed):
        super().__init__(seed)
        self.name, self.seed, self.seats, self.first_view = name, seed, set(), None
        self.reports = reports

    def choose(self, view):
        if not self.seats:
            self.first_view = view.to_json()
            self.reports.append(self)
        self.seats.add(view.seat)
        return super().choose(view)


def spied(players, deals):
    reports = []
    entrants = [Entrant(name, functools.partial(Spy, reports, name)) for name in "abcde"[:players]]
    Tournament(mooove.load("long-cow", players=players), entrants, 1).run(
        InProcess(), deals * players
    )
    return reports[-deals * players * players :]


def test_every_seat_of_every_game_has_its_own_bot_and_seed():
    spies = spied(3, 4)
    assert len({spy.seed for spy in spies}) == len(spies) == 36
    assert all(len(spy.seats) == 1 for spy in spies)


def test_every_bot_plays_every_deal_from_every_seat():
    spies = spied(3, 4)
    assert set(Counter((spy.name, *spy.seats) for spy in spies).values()) == {4}
    openers = [spy for spy in spies if spy.seats == {0}]
    by_hand = {}
    for spy in openers:
        by_hand.setdefault(str(spy.first_view["hand"]), []).append(spy.name)
    assert [sorted(names) for names in by_hand.values()] == [["a", "b", "c"]] * 4


def test_a_bot_does_not_always_follow_the_same_one():
    spies = spied(3, 8)
    first, second = ([spy.name for spy in spies if spy.seats == {seat}] for seat in (0, 1))
    assert len(set(zip(first, second, strict=True))) == 6


def test_the_deck_has_one_order_however_the_bots_play():
    def deck_order(play_seed):
        state, chance, cards = mooove.load("long-cow").new_state(), PairedChance(5), []
        bot, thefts = Uniform(play_seed), 0
        while state.to_act != mooove.OVER:
            if state.to_act != mooove.CHANCE:
                state.apply(bot.choose(state.view(state.to_act)))
                continue
            is_theft = state.view(None).to_json()["phase"] == "stealing"
            state.apply(card := chance.outcome(state))
            cards += [] if is_theft else [card]
            thefts += is_theft
        assert thefts > 0
        return cards

    assert deck_order(1) == deck_order(2)


def test_paired_dice_are_fair():
    state, chance = QUICK.parse_position("0,0,0,0,0,0,0,0,0 p1"), PairedChance(1)
    rolls = [QUICK.action_text(chance.outcome(state)).split()[1] for _ in range(3000)]
    assert all(2300 < count < 2700 for count in Counter("".join(rolls)).values())


def test_going_first_is_not_taken_for_skill():
    answer = standings_of(QUICK, ["casual", "casual"], 600).to_json()
    assert all(low < 0.5 < high for low, high in answer["intervals"])
    assert sum(answer["win_rates"]) == pytest.approx(1)
    for going in answer["by_turn_order"]:
        assert going["intervals"][0][0] > 0.5 > going["intervals"][1][1]


def test_games_are_rounded_up_to_whole_deals():
    game = mooove.load("long-cow", players=3)
    assert standings_of(game, ["random"] * 3, 7).games == 9


def test_a_tied_win_is_shared():
    no_points = dict.fromkeys(mooove.load("long-cow").options.deck, 0) | {"corn": 20}
    answer = standings_of(mooove.load("long-cow", deck=no_points), ["casual"] * 2, 4).to_json()
    assert (answer["win_rates"], answer["unfinished"]) == ([0.5, 0.5], 0)


def test_games_that_never_end_are_counted_and_won_by_nobody(monkeypatch):
    monkeypatch.setattr("mooove.match.match.STEP_LIMIT", 50)
    answer = standings_of(mooove.load("long-cow"), ["random"] * 2, 4).to_json()
    assert (answer["games"], answer["unfinished"], answer["win_rates"]) == (4, 4, [0, 0])


def test_time_is_counted_for_each_bot_and_only_for_real_choices(monkeypatch):
    clock = [0.0]

    class Slow(Uniform):
        def choose(self, view):
            clock[0] += 3.0 if len(view.legal_actions()) > 1 else 100.0
            return super().choose(view)

    monkeypatch.setattr("time.thread_time", lambda: clock[0])
    game = mooove.load("long-cow")
    standings = Tournament(game, [Entrant("slow", Slow), enter("random", game)], 1).run(
        InProcess(), 2
    )
    assert standings.to_json()["seconds_a_decision"] == [
        {"mean": 3, "slowest": 3},
        {"mean": 0, "slowest": 0},
    ]


def interval_after(results):
    """The first bot's, from its two results in each deal."""
    standings = Standings(["a", "b"], [(0, 1)])
    for wins in results:
        games = [
            [
                Showing(seat, seat, win, 0, Thinking()),
                Showing(1 - seat, 1 - seat, 1 - win, 0, Thinking()),
            ]
            for seat, win in enumerate(wins)
        ]
        standings.add([Deal((0, 1), games)])
    return standings.bots[0].win_rate


@pytest.mark.parametrize(("skill", "deals"), [(0.5, 10), (0.7, 50), (0.97, 30)])
@pytest.mark.parametrize("settled_by_the_deal", [0, 0.7])
def test_intervals_cover_the_true_rate(skill, deals, settled_by_the_deal):
    rng = random.Random(1)
    truth = settled_by_the_deal / 2 + (1 - settled_by_the_deal) * skill

    def deal():
        if rng.random() < settled_by_the_deal:
            return [1, 0]
        return [rng.random() < skill for _ in range(2)]

    estimates = [interval_after([deal() for _ in range(deals)]) for _ in range(300)]
    assert sum(low <= truth <= high for _, low, high in estimates) / 300 >= 0.92


def test_pairing_narrows_the_interval_when_the_deal_decides():
    _, low, high = interval_after([[1, 0]] * 160 + [[1, 1], [0, 0]] * 20)
    assert 0.06 < high - low < 0.07
