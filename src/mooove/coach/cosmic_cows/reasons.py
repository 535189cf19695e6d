"""Why a pull or a keep is worth making, from what it does to the cows."""

from mooove.bots.cosmic_cows.casual import enters_zone
from mooove.coach.adviser import Explanation, Fact, in_tenths
from mooove.coach.cosmic_cows.prospects import Outlook, Prospects
from mooove.games.cosmic_cows.actions import KEEP, PASS, PULL
from mooove.games.cosmic_cows.board import (
    Board,
    cows_in_zone,
    is_locked,
    landing,
    locks_at,
    towards,
    zone_edge,
)
from mooove.games.cosmic_cows.dice import HANDFULS
from mooove.games.cosmic_cows.pulls import box_name, moves_of
from mooove.solver.dice_tables import STEPS
from mooove.solver.positions import Flags

_A_PAIR = 2
_IN_A_STRAIGHT = 4
_ALWAYS = 10
_LONG_SHOT = 0.15
_APPEAL = {"wins": 2.0, "locks": 1.5, "catches": 1.5, "rescues": 1.5}
"""Of goals that matter about as much, the one that a player would name."""


def explain(board: Board, action: int, prospects: Prospects) -> Explanation:
    if action == PASS:
        return Explanation(Fact("pass"), [Fact("no-pull")])
    if action >= PULL:
        return _explain_pull(board, action - PULL)
    kept = HANDFULS[action - KEEP]
    goal, chance = _goal(board, kept, prospects.after_keeping(board, action - KEEP))
    reasons = [goal, Fact("odds", {"count": in_tenths(chance)})]
    if not kept:
        return Explanation(Fact("roll-all"), reasons)
    paired = sorted({face - 1 for face in kept if kept.count(face) > 1})
    may_fail = in_tenths(chance) < _ALWAYS
    if may_fail and len(paired) > 1:
        reasons.append(Fact("safe-both", {"beam": paired[0], "other": paired[1]}))
    elif may_fail and len(kept) > _A_PAIR and _can_already_pull(kept):
        reasons.append(Fact("safe"))
    return Explanation(Fact("keep", {"dice": list(kept)}), reasons)


def explain_worse(board: Board, action: int, best: int, prospects: Prospects) -> Explanation:
    """Its own goal is left out, since those odds would be read against another goal's."""
    move = explain(board, action, prospects).move
    shortfall = _shortfall(board, prospects.after(board, action), prospects.after(board, best))
    return Explanation(move, [shortfall])


def _shortfall(board: Board, own: Outlook, best: Outlook) -> Fact:
    """The outcome that most of the best move's lead comes from, with its chance under each."""
    values = best.values
    found, lead = Fact("best-overall"), 0.0
    for goal, reached in _goals(board, best):
        better, worse = (round(100 * float(one.chances @ reached)) for one in (best, own))
        worth = float(values[reached].min() - values.min()) if reached.any() else 0
        gain = (better - worse) * worth
        if gain > lead and goal.code not in ("stuck", "locked"):
            code = goal.code if goal.code in _APPEAL else "pulls"
            fields = {**goal.fields, "best": better, "own": worse}
            if code == "pulls":
                fields["count"] = goal.fields.get("count") or _least_pull(goal, reached)
            found, lead = Fact(f"best-{code}", fields), gain
    return found


def _least_pull(goal: Fact, reached: Flags) -> int:
    return int(STEPS[reached, goal.fields["beam"]].min())


def _can_already_pull(kept: tuple[int, ...]) -> bool:
    return len(set(kept)) < len(kept) or kept == tuple(range(kept[0], kept[0] + _IN_A_STRAIGHT))


def _explain_pull(board: Board, pull: int) -> Explanation:
    fields = {"name": box_name(board.dice, pull), "dice": list(HANDFULS[board.dice])}
    moves = moves_of(board.dice, pull)
    effects = [_effect(board, beam, spaces) for beam, spaces in moves.items()]
    caught = [beam for beam, spaces in moves.items() if enters_zone(board, beam, spaces)]
    if cows_in_zone(board, board.turn) + len(caught) >= board.cows_to_win:
        effects = [*(Fact("catches", {"beam": beam}) for beam in caught), Fact("wins")]
    return Explanation(Fact("pull", {**fields, "beams": list(moves)}), effects)


def _effect(board: Board, beam: int, spaces: int) -> Fact:
    before = board.cows[beam] * towards(board.turn)
    after = landing(board, beam, spaces) * towards(board.turn)
    edge = zone_edge(board, beam)
    if after == before:
        return Fact("locked" if is_locked(board, beam) else "stuck", {"beam": beam})
    if locks_at(board, beam, after):
        return Fact("locks", {"beam": beam})
    if after >= edge:
        return Fact("secures" if before >= edge else "catches", {"beam": beam})
    if before <= -edge < after:
        return Fact("rescues", {"beam": beam})
    if before <= -edge:
        code = "loosens"
    elif after >= edge - _A_PAIR:
        code = "nears"
    else:
        code = "wins-back" if before < 0 else "advances"
    return Fact(code, {"beam": beam, "count": after - before})


def _goals(board: Board, outlook: Outlook) -> list[tuple[Fact, Flags]]:
    """What the turn might bring, each with the results that do at least that."""
    chances, values = outlook
    goals = [(Fact("wins"), values == 1)]
    for beam, pulled in enumerate(STEPS.T):
        for spaces in sorted({*pulled[chances > 0].tolist()} - {0}):
            effect = _effect(board, beam, spaces)
            if effect != goals[-1][0]:
                goals.append((effect, pulled >= spaces))
    return goals


def _goal(board: Board, kept: tuple[int, ...], outlook: Outlook) -> tuple[Fact, float]:
    """The likely outcome that makes the most difference to a keep's worth, and its chance."""
    chances, values = outlook
    gains = chances * (values - chances @ values)
    in_hand = [_effect(board, face - 1, kept.count(face)) for face in kept if kept.count(face) > 1]

    def rank(goal: Fact, reached: Flags) -> tuple[bool, bool, float]:
        chance = float(chances @ reached)
        is_worth_naming = goal not in in_hand and chance >= _LONG_SHOT
        return chance > 0, is_worth_naming, _APPEAL.get(goal.code, 1) * float(gains @ reached)

    goal, reached = max(_goals(board, outlook), key=lambda one: rank(*one))
    return goal, float(chances @ reached)
