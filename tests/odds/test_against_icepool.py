"""icepool, with exact fractions and the rules written again, finds the same odds."""

from fractions import Fraction

import pytest

from cabestan.dice.pools import Pool
from cabestan.odds.battle import battle_odds
from cabestan.odds.chase import chase_odds
from cabestan.odds.crossing import Prospect
from cabestan.odds.spread import spread
from cabestan.odds.strategy import strategies
from cabestan.rules.ruleset import STANDARD
from tests.odds import oracle
from tests.odds.fleet import meeting, ship, watch


def exactly(fraction):
    return pytest.approx(float(fraction), abs=1e-10)


@pytest.mark.parametrize("wild", ["off", "explode", "cancel"])
@pytest.mark.parametrize("count", [1, 2, 3, 12])
def test_dice_fall_alike(count, wild):
    ours, theirs = spread(Pool(count, wild=wild)), oracle.dice(count, wild)
    assert ours.low == theirs.min_outcome()
    assert (
        ours.weights[:60]
        == tuple(exactly(theirs.probability(ours.low + n)) for n in range(60))[: len(ours.weights)]
    )


@pytest.mark.parametrize("wild", ["off", "explode", "cancel"])
def test_every_shift_has_the_same_odds(wild):
    table = strategies(STANDARD.amended({"wild_die": wild}), watch(13, 17), 13, Prospect(Fraction(6000)))
    for row in table.strategies:
        outcome, percent = oracle.crossing((13, 17), 13, row.shift_pips, wild)
        assert [row.of(key) for key in oracle.OUTCOMES] == [
            exactly(outcome.probability(k)) for k in oracle.OUTCOMES
        ]
        assert row.mean_hours == (pytest.approx(float(percent.mean()), abs=1e-8) if len(percent) else None)


@pytest.mark.parametrize(("hunter", "quarry"), [((14, 6), (9, 20)), ((9, 12), (12, 4))])
def test_a_chase_has_the_same_odds(hunter, quarry):
    odds = chase_odds(STANDARD, ship(*hunter), ship(*quarry), "overcast")
    assert odds.caught == exactly(oracle.chase(hunter, quarry, 12))


def test_a_duel_has_the_same_odds():
    first, second = (9, 10, 9, Fraction(3, 2)), (8, 12, 14, 2)
    odds = battle_odds(STANDARD, meeting(ship(*first), ship(*second)), ("4/6", "8/4"))
    ends = oracle.duel(first, second, ((4, 6), (8, 4)))
    assert [odds.first_wins, odds.both_out, odds.second_wins] == [
        exactly(ends.probability(n)) for n in (1, 0, -1)
    ]
