"""What the final scores of an imagined game are worth. The last axis of `scores` is the seat."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

A_POINT = 0.003

# Both are fitted to the results of two-player games between experts.
STRAYING = 1.5
"""The blur, in points, for real players not being the imagined ones."""
FLATTERY = 0.5
"""A hand that someone has kept fits together better than a guessed one, by this many points."""

Values = NDArray[np.float64]


def win_shares(scores: NDArray[Any]) -> Values:
    """1 for a sole winner, and a share of it for each tied leader."""
    leading = scores == scores.max(axis=-1, keepdims=True)
    shares: Values = leading / leading.sum(axis=-1, keepdims=True)
    return shares


def blurred_share(scores: NDArray[Any], seat: int, blur: float) -> Values:
    """A seat's win chance if every score were off by some points."""
    leads = np.stack([scores[..., seat] - other for other in np.moveaxis(scores, -1, 0)])
    share: Values = 1 / np.exp(np.minimum(-leads / blur, 50)).sum(axis=0)
    return share


def prospects(scores: NDArray[Any], seat: int, blur: float) -> Values:
    """For choosing: the blurred share, and a little for the seat's lead.

    The margin tells plans apart in far fewer games than the result does, and it keeps the play
    sensible when the game is already won or lost.
    """
    seats = scores.shape[-1]
    leads = seats * scores[..., seat] - scores.sum(axis=-1)
    values: Values = blurred_share(scores, seat, blur) + A_POINT * leads / (seats - 1)
    return values


def forecasts(scores: NDArray[Any], cards_left: int, guesser: int | None) -> Values:
    """For telling people: win chances that come true. `guesser` knew only their own hand."""
    if cards_left == 0:
        return win_shares(scores)
    seats = range(scores.shape[-1])
    fair = scores - FLATTERY * np.array([seat == guesser for seat in seats])
    return np.stack([blurred_share(fair, seat, STRAYING) for seat in seats], axis=-1)
