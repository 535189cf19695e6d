"""No request or message gets a 500, or goes unanswered."""

import json
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed

from mooove.server.app import ROUTERS
from mooove.server.http.messages import STATUSES
from server.helpers import PATIENCE, Server
from server.positions import BEFORE_AN_ATTACK

ROUTES = sorted(
    (min(route.methods), route.path)
    for router in ROUTERS
    for route in router.routes
    if hasattr(route, "methods") and route.path != "/api/server/lan"
)

numbers = st.integers(-2, 24) | st.integers() | st.sampled_from([2**31, 2**63, 10**400])
texts = st.text(st.characters(exclude_categories=()), max_size=12)
anything = st.recursive(
    st.none() | st.booleans() | numbers | st.floats() | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=5,
)
actions = st.sampled_from(["draw", "end", "keep none", "pull sets", "card calf", "start 5 3"])
games = st.sampled_from(["cosmic-cows", "long-cow"])
option_names = st.sampled_from(["preset", "players", "reach", "cows", "deck", "starting_hand"])
decks = st.dictionaries(
    st.sampled_from(["calf", "tornado"]) | texts, numbers | anything, max_size=2
)
FIELDS = {
    "options": st.dictionaries(option_names, numbers | decks | anything, max_size=2),
    "step": st.sampled_from([0, 2, len(BEFORE_AN_ATTACK)]) | numbers,
    "action": actions | texts | st.lists(actions, max_size=3),
    "game": games,
    "seats": st.lists(st.sampled_from(["human", "human", "casual"]), min_size=1, max_size=3),
    "tables": st.lists(
        st.fixed_dictionaries({"id": texts, "token": st.none() | texts}), max_size=2
    ),
    "also": st.lists(texts, max_size=2),
    "bot": st.just("random"),
    "position": st.just("0,2,-3,0,0,6,0,4,1 p2 22456 1") | st.text("0123456789,-p ", max_size=30),
    "reaction": st.sampled_from(["wow", "moo"]),
    **dict.fromkeys(["actions", "script"], st.lists(actions, max_size=1)),
    **dict.fromkeys(["seat", "first", "since"], numbers),
    **dict.fromkeys(["hints", "hold", "extras"], st.booleans()),
    **dict.fromkeys(["name", "text"], st.text(max_size=50)),
}
REQUIRED = ["step", "action", "game", "seats", "tables", "text", "hints", "reaction", "position"]


@st.composite
def near_misses(draw):
    """A body of the right shape for most routes, with up to two fields changed."""
    body = {name: draw(FIELDS[name]) for name in REQUIRED}
    for name in draw(st.lists(st.sampled_from(sorted(FIELDS)), max_size=2)):
        body[name] = draw(FIELDS[name] | anything)
    return body


bodies = (near_misses() | near_misses() | anything).map(lambda value: json.dumps(value).encode())
segments = st.text(min_size=1, max_size=8).map(lambda text: quote(text, safe="") + "x")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Compiled, as a real one is: there, a number that is too large behaves differently."""
    with Server(tmp_path_factory.mktemp("fuzzed"), MOOOVE_UNCOMPILED=0) as running:
        running.wait_until_compiled()
        yield running
        assert "failed" not in running.log, running.log


@pytest.fixture(scope="module")
def tables(server):
    over = server.table()
    over.post("/resign", token=over.tokens[0])
    return [
        server.table(actions=["start 5 3"]),
        server.table("long-cow", actions=BEFORE_AN_ATTACK),
        server.table("long-cow", ["human"] * 3, hold=True),
        over,
    ]


@settings(max_examples=1000)
@given(data=st.data(), route=st.sampled_from(ROUTES), body=bodies | st.binary(max_size=20))
def test_routes(server, tables, data, route, body):
    method, path = route
    table = data.draw(st.sampled_from(tables))
    token = data.draw(st.sampled_from([table.host, *table.tokens.values(), None, "guess"]))
    likely = {"table": st.just(table.id), "seat": numbers, "game": games}
    parts = [part.strip("{}") if "{" in part else None for part in path.split("/")]
    path = "/".join(
        str(data.draw(likely.get(name, segments) if data.draw(st.integers(0, 9)) < 9 else segments))
        if name
        else part
        for name, part in zip(parts, path.split("/"), strict=True)
    )
    headers = {"authorization": f"Bearer {token}"} if token else {}
    response = server.http.request(method, path, content=body, headers=headers)
    assert response.status_code < 500, response.text
    if response.is_error:
        assert STATUSES[response.json()["error"]["code"]] == response.status_code


@settings(max_examples=100)
@given(data=st.data(), messages=st.lists(bodies | st.binary(max_size=20), min_size=1, max_size=4))
def test_the_socket(tables, data, messages):
    table = data.draw(st.sampled_from(tables))
    hello = json.dumps({"token": table.tokens[data.draw(st.integers(0, 1))]})
    with table.connect() as connection:
        for message in [hello, *messages] if data.draw(st.booleans()) else messages:
            try:
                connection.send(message)
                answer = json.loads(connection.recv(PATIENCE))
            except ConnectionClosed:
                assert 4400 <= connection.protocol.close_rcvd.code < 4500
                return
            assert "error" not in answer or STATUSES[answer["error"]["code"]] < 500
