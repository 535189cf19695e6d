import numpy as np
import pytest
from games.helpers import random_states
from games.long_cow.helpers import after, at

import mooove
from mooove.bots.long_cow.beliefs.features import ENDS, SORTS, extract_holder
from mooove.bots.long_cow.beliefs.guesses import (
    Beliefs,
    Opponents,
    guess_hands,
    score_of,
    unnamed_discards,
)
from mooove.bots.long_cow.beliefs.opponents import OpponentModel, log_odds_from_table
from mooove.bots.long_cow.beliefs.scorer import Inputs
from mooove.bots.long_cow.beliefs.turn_features import TAKEN_SORTS, extract_turn
from mooove.bots.long_cow.expert import Expert
from mooove.bots.long_cow.heuristic.policy import Heuristic
from mooove.bots.long_cow.value.layouts import Stock, lay_out, take_stock
from mooove.core.compiled import compiled
from mooove.core.game import view_of_position
from mooove.core.rng import new_rng
from mooove.games.long_cow.cards import CARD_NAMES, FOODS, LASSO, TORNADO, WILDS
from mooove.games.long_cow.table import State
from mooove.games.long_cow.view import View, look

SETTING = 6
guess_compiled = compiled(guess_hands)


def guesses(view, opponents, count):
    guess, rng, beliefs = State(), new_rng(1), Beliefs.shipped()
    for _ in range(count):
        guess_compiled(view.struct, int(opponents), beliefs, guess, rng)
        yield guess


def endings(players, make_opponent, games):
    game = mooove.load("long-cow", players=players)
    for seed in range(games):
        bots = [Expert(1, 0), *(make_opponent() for _ in range(players - 1))]
        states = mooove.play(game, bots, seed).replay()
        yield next(one for one in states if one.to_act >= 0 and one.struct.table.deck_size <= 14)


def longest_cow_in_hand(state, seat):
    stock = Stock()
    take_stock(state.table, seat, state.hands[seat].cards, stock)
    return lay_out(stock).new_cow


@pytest.mark.parametrize("players", [2, 4])
def test_it_tells_the_network_from_the_rule_of_thumb_by_the_table(players):
    def mean_chance(make_opponent):
        views = (state.view(0).struct for state in endings(players, make_opponent, 40))
        return np.mean([1 / (1 + np.exp(-log_odds_from_table(seen))) for seen in views])

    assert mean_chance(Heuristic) < 0.4
    assert mean_chance(lambda: Expert(1, 0)) > 0.6


def duel_views(opponent, seed):
    states = mooove.play(mooove.load("long-cow"), [Expert(1, 0), opponent], seed).replay()
    views = [state.view(0) for state in states if state.to_act == 0]
    return [view.struct for view in views if not view.mid_gesture]


def chance_after(views):
    model = OpponentModel()
    for seen in views:
        model.watch(seen)
    return model.chance_of_strong(views[-1])


def test_by_the_ending_of_a_duel_the_turns_have_told_who_the_opponent_is():
    def mean_chance(opponent):
        duels = (duel_views(opponent, seed) for seed in range(20))
        early = ([seen for seen in views if seen.table.deck_size > 14] for views in duels)
        return np.mean([*map(chance_after, early)])

    assert mean_chance(Heuristic()) < 0.05
    assert mean_chance(Expert(1, 0)) > 0.85


def test_a_new_game_or_a_move_taken_back_starts_the_watching_afresh():
    first, second = duel_views(Expert(1, 0), 1), duel_views(Heuristic(), 2)
    assert chance_after(first + second) == chance_after(second)
    assert chance_after([*first, first[20]]) == chance_after([first[20]])
    assert chance_after(first[:21]) != chance_after([first[20]])


def test_the_expert_watches_the_turns_in_which_it_has_no_choice_too(monkeypatch):
    watched = []
    monkeypatch.setattr(OpponentModel, "watch", lambda _, seen: watched.append(seen))
    view = at("turn p1 draw").view(0)
    assert len(view.legal_actions()) == 1
    Expert(1).choose(view)
    assert watched == [view.struct]


def test_a_turns_features_tell_what_was_taken_and_what_was_thrown_away():
    def features(steps):
        state = at("turn p1 play; p2 hand 3*lH 3*lM 3*oM corn; discard oT")
        before, inputs = state.view(0).struct, Inputs()
        extract_turn(before, after(state, steps).view(0).struct, inputs)
        return np.array(inputs.values[: inputs.count])

    food, head = (features(f"end, take oT, end, discard {card}") for card in ("corn", "lH"))
    thrown, taken = np.split(food[SETTING:], [len(SORTS)])
    assert thrown.tolist() == [sort == FOODS for sort in SORTS]
    assert taken[: len(TAKEN_SORTS)].tolist() == [1, 0, 0, 0]
    assert head[SETTING:][: len(SORTS)].tolist() == [sort == ENDS & ~WILDS for sort in SORTS]


def test_strong_opponents_are_guessed_to_hold_cows_as_long_as_they_do():
    true, guessed = [], {Opponents.ANY: [], Opponents.STRONG: []}
    for state in endings(4, lambda: Expert(1, 0), 25):
        true += [longest_cow_in_hand(state.struct, seat) for seat in (1, 2, 3)]
        for opponents, found in guessed.items():
            found += [longest_cow_in_hand(one, 1) for one in guesses(state.view(0), opponents, 20)]
    assert np.mean(guessed[Opponents.STRONG]) == pytest.approx(np.mean(true), abs=0.6)
    assert np.mean(guessed[Opponents.ANY]) < np.mean(true) - 0.8


@pytest.mark.parametrize("opponents", [Opponents.WEAK, Opponents.STRONG])
def test_a_hand_is_guessed_as_often_as_its_score_says(opponents):
    def score(hand, deck):
        state = at(f"p2 hand {hand}; deck {deck}").struct
        beliefs = Beliefs.shipped()
        extract_holder(state.table, 1, opponents == Opponents.STRONG, beliefs.hidden.inputs[1])
        return score_of(state, 1, beliefs)

    odds = np.exp(score("tornado", "3*oT") - score("oT", "2*oT tornado")) / 3
    view = at("p2 hand oT; deck 2*oT tornado").view(0)
    held = [one.hands[1].cards.counts[TORNADO] for one in guesses(view, opponents, 4000)]
    assert np.mean(held) == pytest.approx(odds / (1 + odds), abs=0.02)


def test_a_card_that_the_rule_of_thumb_plays_at_once_is_thought_to_be_in_the_deck():
    view = at("p2 hand 4*lH; deck 2*lT oT lasso").view(0)
    held = [one.hands[1].cards.counts[LASSO] for one in guesses(view, Opponents.WEAK, 400)]
    assert np.mean(held) < 0.3


@pytest.mark.parametrize(
    "options", [{"preset": "german", "players": 3}, {"starting_hand": 40, "hand_limit": 150}]
)
def test_every_guess_gives_the_view_that_it_was_made_from(options):
    for state in random_states(mooove.load("long-cow", **options), 1):
        for seat in (None, 0):
            view, again = state.view(seat), View()
            look(next(guesses(view, Opponents.STRONG, 1)), view.struct.seat, again)
            assert bytes(again) == bytes(view.struct)
            for other in range(state.game.players):
                hand = next(guesses(view, Opponents.WEAK, 1)).hands[other]
                held = np.add(hand.cards.counts[:], hand.giving.counts[:])
                assert (held >= view.struct.known[other].counts[:]).all()


def test_discards_that_a_position_does_not_name_are_mostly_guessed_to_be_action_cards():
    deck = dict.fromkeys(CARD_NAMES, 0) | {"wild-head": 10, "tornado": 10}
    position = "turn p1 draw; p1 hand; p2 hand 4*unknown; deck 6*unknown; discard 10*unknown"
    view, tornadoes = view_of_position(mooove.load("long-cow", deck=deck), position), []
    for guess in guesses(view, Opponents.STRONG, 50):
        hand = guess.hands[1].cards
        assert (guess.deck.size, hand.size, guess.table.discard.size) == (6, 4, 0)
        tornadoes.append(guess.deck.counts[TORNADO] + hand.counts[TORNADO])
    assert 0 < np.mean(tornadoes) < 1.5


def test_a_game_that_is_played_has_no_unnamed_discards():
    for state in random_states(mooove.load("long-cow", preset="german", players=3), 1):
        assert {unnamed_discards(state.view(seat).struct) for seat in (None, 0, 1, 2)} == {0}
