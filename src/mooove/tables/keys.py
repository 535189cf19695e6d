"""Where everything is in the key-values. These are stored for good, as entries are."""

UPTIME = "uptime"
PUSH_KEY = "push-key"
PLAYERS = "player/"
TOKENS = "token/"
"""A player's id, by their token's hash."""
CARDBOARD = "cardboard/"
"""The results of games that were played with the box, which have no log."""

# Work to do, written with the move that causes it, and in the order in which it falls due.
DEADLINES = "deadline/"
RESULTS = "result/"
ALERTS = "alert/"


def due(kind: str, time: float, name: str) -> str:
    return f"{kind}{time:015.3f}/{name}"


def time_of(key: str) -> float:
    return float(key.split("/")[1])


def all_of(player: str) -> str:
    return f"of/{player}/"


def named_at(player: str) -> str:
    """Every table whose log has the player's name."""
    return f"of/{player}/named-at/"


def games(player: str) -> str:
    return f"of/{player}/games/"


def unfinished(player: str) -> str:
    return f"of/{player}/unfinished/"


def standing(contestant: str, game: str) -> str:
    return f"of/{contestant}/standing/{game}"


def rivals(player: str, game: str) -> str:
    return f"of/{player}/rivals/{game}/"
