"""What can be asked of the tables, by whom, and with what. Every transport goes by COMMANDS."""

import codecs
from typing import Annotated, Any, Literal, NamedTuple, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic_core import from_json

from mooove.core.errors import quote
from mooove.tables.refusals import Refusal
from mooove.tables.seats import COLOURS, COWS

MOST_SEATS = 16
MOST_ACTIONS_AT_ONCE = 200
MOST_RECORD_STEPS = 10_000
MOST_SUMMARIES = 50
SHORTEST_TURN, LONGEST_TURN = 5, 14 * 24 * 3600


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


Steps = Annotated[list[str], Field(max_length=MOST_RECORD_STEPS)]
Gesture = Annotated[list[str], Field(min_length=1, max_length=MOST_ACTIONS_AT_ONCE)]


class ChosenOptions(Body):
    options: dict[str, Any] | None = None


class NewTable(ChosenOptions):
    game: str
    seats: list[str] = Field(max_length=MOST_SEATS)
    hold: bool = False
    hints: bool | None = None
    position: str | None = None
    actions: Steps | None = None
    script: Steps | None = None
    turn_seconds: int | None = Field(None, ge=SHORTEST_TURN, le=LONGEST_TURN)


class Join(Body):
    name: str = ""
    seat: int | None = None


class Claim(Body):
    claim: str


class Ping(Body):
    ping: Any


class AtStep(Body):
    step: int


class Position(ChosenOptions):
    position: str


class PositionMove(Position):
    action: list[str] = Field(default=[], max_length=MOST_ACTIONS_AT_ONCE)


class Answer(Position):
    action: Gesture
    best: Gesture


class CardboardGame(Position):
    id: str = Field(pattern=r"^[\w-]{16,50}$")
    players: list[str | None] = Field(max_length=MOST_SEATS)


class Move(AtStep):
    action: str | Gesture


class ChosenBot(Body):
    bot: str | None = None


class First(Body):
    first: int = 0


class Switches(Body):
    hints: bool


class Reaction(Body):
    reaction: str


class HeldTable(Body):
    id: str
    token: str | None = None


class Summaries(Body):
    tables: list[HeldTable] = Field(max_length=MOST_SUMMARIES)


class Looks(Body):
    name: str | None = None
    colour: int | None = Field(None, ge=0, lt=COLOURS)
    cow: int | None = Field(None, ge=0, lt=COWS)


class Page(Body):
    after: str = Field("", pattern=r"^[\w/-]{0,50}$")


class ChosenGame(Body):
    game: str


class HeldSeat(Body):
    id: str
    token: str
    host_token: str | None = None


class HeldSeats(Body):
    tables: list[HeldSeat] = Field(max_length=MOST_SUMMARIES)


class Endpoint(Body):
    endpoint: str = Field(max_length=2000)


class PushKeys(Body):
    p256dh: str = Field(max_length=200)
    auth: str = Field(max_length=200)


class PushSubscription(Endpoint):
    keys: PushKeys
    expiration_time: float | None = Field(None, alias="expirationTime")


class Hello(Body):
    token: str | None = None
    since: int | None = None
    extras: bool = False
    recap: bool = False
    also: list[str] = Field(default=[], max_length=MOST_SEATS)


class Command(NamedTuple):
    method: str
    """The name of the service's method. It takes the caller, the path's fields and the body."""
    body: type[Body] | type[bytes] | None = None
    """A plain Body has no fields, and bytes are a file. A GET's comes from its query."""
    access: Literal["anyone", "watcher", "member", "host", "player"] = "anyone"
    """Who may ask, at the path's table. A watcher has no token, or a good one."""
    answer_type: str = "application/json"


COMMANDS = {
    "tables/{table}/actions": Command("act", Move, "member"),
    "tables/{table}/preview": Command("preview", Move, "member"),
    "tables/{table}": Command("look", None, "watcher"),
    "tables": Command("create", NewTable),
    "tables/{table}/seats": Command("sit", Join),
    "tables/{table}/claim": Command("claim", Claim),
    "tables/{table}/leave": Command("leave", Body, "member"),
    "tables/{table}/rules": Command("table_rules", None, "watcher"),
    "tables/{table}/record": Command("record", None, "watcher"),
    "tables/{table}/resign": Command("resign", Body, "member"),
    "tables/{table}/rematch": Command("rematch", First, "member"),
    "tables/{table}/reactions": Command("react", Reaction, "member"),
    "tables/{table}/start": Command("start", First, "member"),
    "tables/{table}/seats/{seat}/stand-in": Command("stand_in", ChosenBot, "member"),
    "tables/{table}/seats/{seat}/bot": Command("seat_bot", ChosenBot, "host"),
    "tables/{table}/seats/{seat}/free": Command("free_seat", Body, "host"),
    "tables/{table}/seats/{seat}/reissue": Command("make_claim", Body, "host"),
    "tables/{table}/switches": Command("set_switches", Switches, "host"),
    "tables/{table}/watch-code": Command("watch_code", Body, "host"),
    "tables/{table}/hint": Command("hint", AtStep, "member"),
    "tables/{table}/tutor": Command("tutor", Move, "member"),
    "tables/{table}/review": Command("review_table", Body, "watcher"),
    "reviews": Command("review_record", bytes),
    "codes/{code}": Command("find_code"),
    "summaries": Command("summaries", Summaries),
    "games": Command("games"),
    "games/{game}/hint": Command("hint_for_position", Position),
    "games/{game}/preview": Command("preview_position", PositionMove),
    "games/{game}/puzzle": Command("find_puzzle", Position),
    "games/{game}/grade": Command("grade_answer", Answer),
    "games/{game}/score": Command("score", Position),
    "games/{game}/results": Command("count_cardboard_game", CardboardGame),
    "games/{game}/rules": Command("check_rules", ChosenOptions),
    "games/{game}/rules/read": Command("read_rules", bytes),
    "games/{game}/rules/write": Command(
        "write_rules", ChosenOptions, answer_type="application/toml"
    ),
    "tables/{table}/takeback": Command("take_back", AtStep, "member"),
    "tables/{table}/takeback/decline": Command("decline_takeback", Body, "member"),
    "tables/{table}/resume": Command("resume", Body, "member"),
    "tables/{table}/unlist": Command("unlist", Body, "member"),
    "tables/{table}/seat-token": Command("new_seat_token", Body, "member"),
    "players": Command("create_player", Looks),
    "players/claim": Command("claim_player", Claim),
    "GET players/me": Command("about_player", Page, "player"),
    "players/me": Command("change_player", Looks, "player"),
    "DELETE players/me": Command("delete_player", None, "player"),
    "GET players/me/standings": Command("standings_of", ChosenGame, "player"),
    "GET players/me/export": Command("export_player", Page, "player"),
    "players/me/seats": Command("adopt_seats", HeldSeats, "player"),
    "players/me/push": Command("start_alerts", PushSubscription, "player"),
    "players/me/push/stop": Command("stop_alerts", Endpoint, "player"),
    "push-key": Command("push_key"),
}


def verb_and_path(name: str) -> tuple[str, str]:
    """Unless its name says otherwise, a command with a body is a POST, and any other a GET."""
    verb, _, path = name.rpartition(" ")
    return verb or ("GET" if COMMANDS[name].body is None else "POST"), path


BodyT = TypeVar("BodyT", bound=Body)


def parse_body(shape: type[BodyT], data: bytes, nesting: int) -> BodyT:
    return checked(shape, read_json(data.removeprefix(codecs.BOM_UTF8) or b"{}", nesting))


def read_json(data: str | bytes, nesting: int) -> dict[str, Any]:
    too_deep = Refusal("too-large", f"JSON may be nested {nesting} deep.")
    try:
        value = from_json(data, allow_inf_nan=False)
    except ValueError as error:
        if "recursion limit" in str(error):
            raise too_deep from None
        raise Refusal("bad-request", f"This is not JSON: {error}.") from None
    if _is_deeper(value, nesting):
        raise too_deep
    if not isinstance(value, dict):
        raise Refusal("bad-request", "A JSON object is needed.")
    return value


def checked(shape: type[BodyT], value: dict[str, Any]) -> BodyT:
    try:
        return shape.model_validate(value)
    except ValidationError as errors:
        error = errors.errors()[0]
        if error["type"] == "extra_forbidden":
            raise Refusal("bad-request", f"Unknown field {quote(error['loc'][-1])}.") from None
        code = "too-large" if error["type"].endswith("too_long") else "bad-request"
        raise Refusal(code, f"{error['loc'][0]}: {error['msg']}.") from None


def _is_deeper(value: Any, depth: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    items = value.values() if isinstance(value, dict) else value
    return depth == 0 or any(_is_deeper(item, depth - 1) for item in items)
