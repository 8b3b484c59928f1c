"""The odds of a crossing, from the quay or from any roll on the way."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from cabestan.dice.figures import HOUR
from cabestan.odds.chances import chance, shares
from cabestan.odds.spread import Spread
from cabestan.rules.damage import damage_from, worse
from cabestan.rules.ruleset import SAFETIES, Damage, Ruleset, Safety


class Arrival(Struct, frozen=True):
    """One possible length of the crossing. The chances of all of them add up to the chance of arriving."""

    hours: float
    chance: float


class CrossingOdds(Struct, frozen=True):
    """`mean_hours` is given arrival. `in_time` is the chance of arriving by the deadline, if there is one."""

    shift_pips: int
    sunk: float
    distress: float
    major: float
    minor: float
    intact: float
    arrivals: tuple[Arrival, ...]
    mean_hours: float | None
    in_time: float | None = None

    @property
    def loss(self) -> float:
        """Sunk or in distress."""
        return chance(self.sunk + self.distress, self.major + self.minor + self.intact)

    @property
    def harm(self) -> float:
        """Major damage or worse."""
        return chance(self.sunk + self.distress + self.major, self.minor + self.intact)

    def of(self, outcome: Safety) -> float:
        return (self.intact, self.minor, self.major, self.distress, self.sunk)[SAFETIES.index(outcome)]


class Prospect(NamedTuple):
    """What is settled about a crossing. Times are in minutes from the departure.

    `damage` is the ship's, wherever it came from, and `outcome` the worst that befell it on this crossing.
    """

    usual: Fraction
    damage: Damage = "intact"
    outcome: Safety = "intact"
    elapsed: Fraction = Fraction(0)
    delay: Fraction = Fraction(0)
    deadline: Fraction | None = None


class Timetable:
    """Reads the two tables for one prospect, for as many pairs of rolls as there are shifts to compare."""

    def __init__(self, rules: Ruleset, prospect: Prospect) -> None:
        self._rules, self._prospect = rules, prospect
        # The ship cannot arrive before its last roll, nor in the past.
        percents = [max(percent, rules.roll_percents[-1]) for percent in rules.speed_percents]
        times = [max(prospect.usual * share / 100 + prospect.delay, prospect.elapsed) for share in percents]
        distinct = sorted(set(times))
        self._places = [distinct.index(time) for time in times]
        self._hours = [float(time / HOUR) for time in distinct]
        deadline = prospect.deadline
        self._timely = None if deadline is None else sum(time <= deadline for time in distinct)

    def odds(self, shift_pips: int, safety: list[float], speed: Spread) -> CrossingOdds:
        """`safety` weighs the outcomes of the rolls to come, best first. `speed` sums two margins."""
        prospect, weights = self._prospect, [0.0] * len(self._hours)
        so_far = SAFETIES.index(prospect.outcome)
        outcomes = [*[0.0] * so_far, sum(safety[: so_far + 1]), *safety[so_far + 1 :]]
        for outcome, weight in zip(SAFETIES[:3], safety, strict=False):
            if weight:
                bands = speed.bands(_speed_thresholds(self._rules, prospect.damage, outcome))
                for place, band in zip(self._places, bands, strict=True):
                    weights[place] += weight * band or min(weight, band)
        *weights, lost = shares([*weights, safety[3] + safety[4]])
        arriving = sum(weights)
        arrivals = [
            Arrival(hours, weight) for hours, weight in zip(self._hours, weights, strict=True) if weight
        ]
        mean = (
            sum([arrival.hours * (arrival.chance / arriving) for arrival in arrivals]) if arrivals else None
        )
        timely = self._timely
        in_time = None if timely is None else chance(sum(weights[:timely]), sum(weights[timely:]) + lost)
        intact, minor, major, distress, sunk = shares(outcomes)
        return CrossingOdds(shift_pips, sunk, distress, major, minor, intact, tuple(arrivals), mean, in_time)


def safety_weights(rules: Ruleset, margins: Spread | None) -> list[float]:
    """The outcomes of a pair of safety rolls, best first. With no roll to come, nothing more befalls."""
    return margins.bands(rules.safety_thresholds)[::-1] if margins else [1.0, 0.0, 0.0, 0.0, 0.0]


@lru_cache(maxsize=64)
def _speed_thresholds(rules: Ruleset, damage: Damage, outcome: Safety) -> tuple[int, ...]:
    deduction = rules.deduction(worse(damage, damage_from(outcome)))
    return tuple(threshold + deduction for threshold in rules.speed_thresholds)
