"""Odds, in plain values. Every chance is a fraction of 1."""

from msgspec import Struct


class Strategy(Struct, frozen=True):
    """One shift, in pips toward speed. `mean_hours` is given arrival, and `in_time` needs a deadline."""

    shift_pips: int
    sunk: float
    distress: float
    major: float
    minor: float
    intact: float
    mean_hours: float | None
    in_time: float | None


class CrossingOdds(Struct, frozen=True):
    """Every legal shift, from the safest to the boldest, and the one to advise."""

    strategies: tuple[Strategy, ...]
    advised: Strategy


class ChaseOdds(Struct, frozen=True):
    """`mean_minutes` covers both outcomes."""

    caught: float
    escaped: float
    mean_minutes: float


class BattleOdds(Struct, frozen=True):
    """`score` is the first ship's: 1 for a win, 0 for a defeat and 1/2 for any other end."""

    first_wins: float
    second_wins: float
    both_out: float
    stalemate: float
    escaped: float
    parted: float
    score: float
    exact: bool


class Estimate(Struct, frozen=True):
    """A figure found by simulation, and its 95% confidence interval."""

    value: float
    low: float
    high: float


class ScenarioOdds(Struct, frozen=True):
    """`outcomes` holds those that came up. `mean_hours` is given arrival, and `in_time` needs a deadline."""

    runs: int
    arrives: Estimate
    in_time: Estimate | None
    outcomes: dict[str, Estimate]
    mean_hours: Estimate | None


class Outlook(Struct, frozen=True):
    """What hangs on the open ask. `text` says more than `chances`: each shift, each order, each point."""

    kind: str
    chances: dict[str, float]
    text: str
