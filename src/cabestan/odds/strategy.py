"""Every shift that a captain may choose, and the one to advise."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from cabestan.dice.codes import Code
from cabestan.dice.pools import Pool
from cabestan.odds.crossing import CrossingOdds, Prospect, Timetable, safety_weights
from cabestan.odds.spread import Spread, spread
from cabestan.rules.crossing import Stage, Watch
from cabestan.rules.ruleset import Ruleset

MAX_LOSS = 0.01
MAX_DAMAGE = 0.05


class Advice(Struct, frozen=True):
    """The `fastest` shift within both limits, or else the `safest`."""

    shift_pips: int
    reason: Literal["fastest", "safest"]
    max_loss: float
    max_damage: float


class Strategies(Struct, frozen=True):
    """One row for each legal shift, from the most toward safety to the most toward speed."""

    strategies: tuple[CrossingOdds, ...]
    advice: Advice

    @property
    def advised(self) -> CrossingOdds:
        return self.strategies[self.advice.shift_pips - self.strategies[0].shift_pips]


def strategies(
    rules: Ruleset,
    watch: Watch,
    difficulty: int,
    prospect: Prospect,
    max_loss: float = MAX_LOSS,
    max_damage: float = MAX_DAMAGE,
) -> Strategies:
    """No point is spent, and distress ends the crossing."""

    def codes(stage: Stage) -> list[int]:
        return [
            (check.code + check.modifier).pips for check in watch.checks(rules, stage, Code(), difficulty)
        ]

    def margins(pips: list[int], gain: int) -> Spread:
        return spread(*[Pool.of(Code(code + gain), rules.wild_die) for code in pips]).plus(-2 * difficulty)

    timetable, safety, speed = Timetable(rules, prospect), codes("safety"), codes("speed")
    rows = tuple(
        timetable.odds(shift, safety_weights(rules, margins(safety, -shift)), margins(speed, shift))
        for shift in watch.legal_shifts(rules)
    )
    return Strategies(rows, advise(rows, max_loss, max_damage))


def advise(rows: Sequence[CrossingOdds], max_loss: float, max_damage: float) -> Advice:
    """Risk is not monotone in pips, so every row is weighed. Ties go to the safer shift."""

    def risk(row: CrossingOdds) -> tuple[float, float, int]:
        return _settled(row.loss), _settled(row.harm), row.shift_pips

    limits = _settled(max_loss), _settled(max_damage)
    risks = [(risk(row), row.mean_hours) for row in rows]
    allowed = [
        (_settled(hours), *danger)
        for danger, hours in risks
        if hours is not None and danger[0] <= limits[0] and danger[1] <= limits[1]
    ]
    if allowed:
        return Advice(min(allowed)[-1], "fastest", max_loss, max_damage)
    return Advice(min(danger for danger, _ in risks)[-1], "safest", max_loss, max_damage)


def _settled(figure: float) -> float:
    """Without the last digits, in which equal figures may differ."""
    return float(f"{figure:.13g}")
