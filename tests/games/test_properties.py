"""What must hold at every step of seeded random games, in every game and player count."""

import copy
import json
import pickle
import random
import re
from collections import Counter

import numpy as np
import pytest

import mooove
from games.helpers import random_states, refusal
from mooove.core.view import seat_names
from mooove.games import GAME_NAMES

LIVELY = {"rustler": 4, "tornado": 6, "lasso": 5, "auctioneer": 3, "barn": 3, "branding-iron": 3}
GAMES = {
    **{name: (name, {}) for name in GAME_NAMES},
    "cosmic-quick": ("cosmic-cows", {"preset": "quick"}),
    "cosmic-long": ("cosmic-cows", {"reach": 40, "zone": 38, "cows_to_win": 2}),
    "cosmic-locked": ("cosmic-cows", {"preset": "quick", "lock_in": True, "second_player_lead": 2}),
    "long-3": ("long-cow", {"players": 3, "deck": LIVELY, "purebred_points": 2}),
    "long-4": ("long-cow", {"players": 4, "starting_hand": 0, "hand_limit": 3}),
    "long-5": ("long-cow", {"players": 5, "deck": LIVELY}),
    "long-german": ("long-cow", {"players": 3, "preset": "german", "bonus_points": [0, 2]}),
}
BEGINS_A_TURN = re.compile(r"(.+-)?turn$")
A_SENTENCE = re.compile(r"\S.*\.$")
PHASES_TO_MEET = {"cosmic-cows": {"roll"}, "long-cow": {"defend"}}


@pytest.fixture(params=GAMES)
def game(request):
    name, options = GAMES[request.param]
    return mooove.load(name, **options)


def only_for(name):
    variants = [variant for variant, (of_game, _) in GAMES.items() if of_game == name]
    return pytest.mark.parametrize("game", variants, indirect=True)


def watchers(game):
    return [*range(game.players), None]


def all_of(view):
    return view.to_json(), view.legal_actions(), view.encode().tolist()


def test_games_end_with_winners_who_have_the_best_score(game):
    for seed in range(20):
        *_, state = random_states(game, seed)
        outcome = state.outcome()
        best = max(outcome.scores)
        assert outcome.winners == [s for s, score in enumerate(outcome.scores) if score == best]
        assert state.legal_actions() == state.chance_outcomes() == []


def test_legal_actions_ascend_and_odds_add_up(game):
    for state in random_states(game, 1):
        actions = state.legal_actions()
        assert actions == sorted(set(actions))
        assert bool(actions) == (state.to_act != mooove.OVER)
        if state.to_act == mooove.CHANCE:
            outcomes, chances = zip(*state.chance_outcomes(), strict=True)
            assert list(outcomes) == actions
            assert min(chances) > 0
            assert sum(chances) == pytest.approx(1)


def test_every_action_has_one_text(game):
    numbers = range(game.num_actions)
    assert [game.parse_action(game.action_text(action)) for action in numbers] == list(numbers)


@only_for("cosmic-cows")
def test_cows_stay_on_the_board(game):
    for state in random_states(game, 2):
        view = state.view(None).to_json()
        assert len(view["cows"]) == 9
        assert max(map(abs, view["cows"])) <= view["reach"]


@only_for("long-cow")
def test_cards_are_conserved(game):
    deck = Counter(game.options.deck)
    for state in random_states(game, 2):
        view = state.view(None).to_json()
        cards = Counter(view["discard"] + view["pending"]["parts"])
        cards.update(dict(zip(deck, state.struct.deck.counts, strict=True)))
        if view["pending"]["card"] in ("barn", "branding-iron", "wild-middle"):
            cards[view["pending"]["card"]] += 1
        for seat, player in enumerate(view["players"]):
            cards.update(state.view(seat).to_json()["hand"] + ["calf"] * player["calves"])
            cards.update(state.view(seat).to_json()["giving"])
            for cow in player["herd"]:
                cards.update(filter(None, [*cow["parts"], cow["guard"]]))
        assert cards == deck


def test_a_position_holds_the_whole_state(game):
    phases = set()
    for state in random_states(game, 3):
        parsed = game.parse_position(state.position())
        assert (parsed.position(), parsed.to_act) == (state.position(), state.to_act)
        assert parsed.chance_outcomes() == state.chance_outcomes()
        for seat in watchers(game):
            assert all_of(parsed.view(seat)) == all_of(state.view(seat))
        phases.add(state.view(None).to_json().get("phase"))
    assert phases >= PHASES_TO_MEET.get(game.name, set())


def test_copies_and_pickles_are_independent(game):
    for state in random_states(game, 4):
        before = state.position()
        for twin in (state.copy(), copy.deepcopy(state), pickle.loads(pickle.dumps(state))):
            assert (twin.position(), twin.legal_actions()) == (before, state.legal_actions())
            if twin.legal_actions():
                twin.apply(twin.legal_actions()[-1])
        assert state.position() == before


def test_every_action_outside_the_legal_ones_is_refused_and_changes_nothing(game):
    rng = random.Random(5)
    for state in random_states(game, 5):
        if rng.random() > 0.15 and state.to_act != mooove.OVER:
            continue
        before, legal = bytes(state.struct), state.legal_actions()
        for action in {*range(-1, game.num_actions + 1)}.difference(legal):
            assert A_SENTENCE.match(refusal(state, action))
        assert (bytes(state.struct), state.legal_actions()) == (before, legal)
        for action in legal:
            state.copy().apply(action)


def test_unseen_cards_never_change_a_view_its_samples_or_a_bots_choice(game):
    rng, reshuffled = np.random.default_rng(6), 0
    for state in random_states(game, 6):
        for seat in watchers(game):
            view = state.view(seat)
            other = view.sample_state(rng)
            reshuffled += other.position() != state.position()
            other_view = other.view(seat)
            assert bytes(other_view.struct) == bytes(view.struct)
            assert all_of(other_view) == all_of(view)
            if seat == state.to_act:
                views = (view, other_view)
                assert len({mooove.load_bot("casual", seed=1).choose(v) for v in views}) == 1
                assert (
                    len({v.sample_state(np.random.default_rng(1)).position() for v in views}) == 1
                )
    assert bool(reshuffled) == game.ruleset.has_secrets


def test_an_unseen_card_never_changes_what_an_onlooker_is_told_or_knows(game):
    for state in random_states(game, 7):
        if state.to_act != mooove.CHANCE:
            continue
        one, other = state.copy(), state.copy()
        one.apply(state.legal_actions()[0])
        other.apply(state.legal_actions()[-1])
        for seat in watchers(game):
            if not game.ruleset.has_secrets:
                assert one.events(seat) == one.events(None) != []
                assert one.events(seat) != other.events(seat) or len(state.legal_actions()) == 1
            elif "card" not in one.events(seat)[0].fields:
                assert one.events(seat) == other.events(seat)
                assert all_of(one.view(seat)) == all_of(other.view(seat))


def test_a_sampled_state_is_a_possible_one(game):
    rng = np.random.default_rng(8)
    for step, state in enumerate(random_states(game, 8)):
        sample = state.view(watchers(game)[step % (game.players + 1)]).sample_state(rng)
        assert game.parse_position(sample.position()).position() == sample.position()


def test_a_view_is_a_snapshot_of_plain_data_and_fixed_shape(game):
    first = game.new_state().view(0).encode()
    earlier = None
    for state in random_states(game, 9):
        if earlier:
            assert all_of(earlier[0]) == earlier[1]
        view = state.view(0)
        earlier = view, all_of(view)
        assert json.loads(json.dumps(view.to_json())) == view.to_json()
        assert (view.encode().shape, view.encode().dtype) == (first.shape, np.float32)
        assert view.legal_actions() == (state.legal_actions() if state.to_act == 0 else [])


def test_views_and_events_say_whose_turn_it_is_and_the_scores(game):
    announced = []
    for state in random_states(game, 11):
        view = state.view(None).to_json()
        announced += [e.fields["seat"] for e in state.events(None) if BEGINS_A_TURN.match(e.code)]
        assert announced[-1:] in ([], [view["turn"]])
        assert view["scores"] == game.ruleset.scores(state.struct)
    assert announced


def test_options_are_whole_numbers_or_switches_that_the_lobby_can_show(game):
    assert {"minimum", "maximum"} <= {*game.options.model_json_schema()["properties"]["players"]}
    for value in game.options.model_dump(mode="json").values():
        entries = list(value.values()) if isinstance(value, dict) else value
        assert entries == [] or np.array(entries).dtype.kind in "ib"


def test_everything_can_be_drawn_and_told_in_80_ascii_columns(game):
    names = seat_names(game.players)
    for state in random_states(game, 10):
        told = [game.ruleset.narrate(event, names) for event in state.events(0)]
        for line in [*str(state).splitlines(), *str(state.view(0)).splitlines(), *told]:
            assert line.isascii()
            assert len(line) < 80
            assert "None" not in line


def test_playouts_agree_with_random_games_through_the_interface(game):
    state = game.new_state()
    compiled = mooove.playouts(state, 2000, seed=1)
    decisions = [sum(s.to_act >= 0 for s in random_states(game, seed)) for seed in range(150)]
    margin = 4 * np.std(decisions) / np.sqrt(len(decisions))
    assert compiled.decisions / 2000 == pytest.approx(np.mean(decisions), abs=margin)
    assert sum(compiled.wins) == pytest.approx(2000)
    assert compiled == mooove.playouts(state, 2000, seed=1) != mooove.playouts(state, 2000, seed=2)
    assert state.position() == game.new_state().position()


def test_playouts_stop_a_game_that_never_ends():
    state = mooove.load("cosmic-cows", reach=50, zone=1, cows_to_win=9).new_state()
    result = mooove.playouts(state, 3, seed=1)
    assert (result.wins, result.unfinished) == ([0, 0], 3)
