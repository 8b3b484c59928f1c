"""The standard rules written again for icepool, in exact fractions. A ship is (base, die, health, power)."""

from bisect import bisect_right
from functools import cache
from math import ceil

import icepool
from icepool import Die, Reroll, d

OUTCOMES = ("sunk", "distress", "major", "minor", "intact")
DEDUCTIONS = {"major": 6, "minor": 3, "intact": 0}
PERCENTS = (150, 125, 110, 100, 90, 75, 67)


@cache
def dice(count, wild):
    if wild == "off":
        return count @ d(6)
    others, exploding = (count - 1) @ d(6), d(6).explode(depth=12)
    if wild == "explode":
        return exploding + others
    cancelled = d(6).lowest(count - 1, count - 2) if count > 2 else Die([0])
    return Die({cancelled: 1, exploding.reroll([1], depth="inf") + others: 5})


@cache
def pair(first, second, wild):
    return dice(first, wild) + dice(second, wild)


def margins(codes, difficulty, wild):
    (first, first_pips), (second, second_pips) = (divmod(max(3, code), 3) for code in codes)
    return pair(first, second, wild) + (first_pips + second_pips - 2 * difficulty)


def crossing(codes, difficulty, shift, wild):
    """A die of outcomes, and a die of the share of the usual time, given arrival. `codes` are in pips."""
    safety = margins([code - shift for code in codes], difficulty, wild)
    outcome = safety.map(lambda margin: OUTCOMES[bisect_right((-10, -5, 0, 4), margin)])
    deduction = outcome.map(lambda key: DEDUCTIONS.get(key, Reroll))
    speed = margins([code + shift for code in codes], difficulty, wild) - deduction
    return outcome, speed.map(lambda margin: PERCENTS[bisect_right((-10, -5, 0, 1, 8, 16), margin)])


def chase(hunter, quarry, visibility):
    """The chance of a catch. A distance of 1 is caught, and -1 escaped."""
    gain = d(quarry[1]) - d(hunter[1]) + (quarry[0] - hunter[0])
    out_of_sight = (gain > 0).if_else(-1, visibility)

    def roll(distance):
        if distance <= 1:
            return distance
        return out_of_sight if distance > visibility else (gain + distance).clip(1, visibility + 1)

    return Die([visibility]).map(roll, repeat="inf").probability(1)


def duel(first, second, splits):
    """A die of the ends: 1 if the first ship wins, -1 if the second does, 0 if both are out."""
    (attack, defence), (their_attack, their_defence) = splits

    @cache
    def volley(edge):
        dealt = (d(attack) - d(their_defence) + edge).map(lambda lead: ceil(max(0, lead) * first[3]))
        taken = (d(their_attack) - d(defence) - edge).map(lambda lead: ceil(max(0, lead) * second[3]))
        return icepool.map(lambda a, b: (a, b) if a or b else Reroll, taken, dealt)

    @cache
    def holds(base, die, health):
        return d(die) + base >= -health

    @cache
    def checked(ours, theirs, we_check, they_check):
        if not we_check and not they_check:
            return fight(ours, theirs)
        we = holds(*first[:2], ours) if we_check else True
        they = holds(*second[:2], theirs) if they_check else True
        return icepool.map(lambda a, b: fight(ours, theirs) if a and b else a - b, we, they, star=False)

    @cache
    def fight(ours, theirs):
        def after(taken, dealt):
            left, their_left = ours - taken, theirs - dealt
            return checked(left, their_left, taken > 0 >= left, dealt > 0 >= their_left)

        return volley(first[0] + min(0, ours) - second[0] - min(0, theirs)).map(after, star=True).simplify()

    # From the bottom up, so that the recursion stays shallow.
    for health in range(10, min(first[2], second[2]), 10):
        fight(health, health)
    return fight(first[2], second[2])
