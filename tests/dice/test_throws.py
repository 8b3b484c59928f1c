"""Codes, the wild die, and dice rolled at the table."""

import pytest

from cabestan.dice.codes import Code
from cabestan.dice.physical import read_throw
from cabestan.dice.pools import Pool, throw
from tests.refusals import refused


def rolled(pool, *faces):
    """Every face must be used."""
    left = list(faces)
    thrown = throw(pool, lambda sides: left.pop(0))
    assert not left
    return thrown


def test_a_code_rolls_its_dice_and_adds_its_pips():
    assert rolled(Pool.of(Code.of(4, 2)), 1, 2, 3, 6).total == 14


def test_codes_add_and_subtract_as_pips():
    assert str(Code.of(4) - Code(1)) == "3D+2"
    assert str(Code.of(2, 2) + Code(1)) == "3D"


@pytest.mark.parametrize("pips", [2, 0, -7])
def test_a_code_under_one_die_is_rolled_as_one_die(pips):
    assert Pool.of(Code(pips)) == Pool(1)


def test_no_roll_has_more_than_a_hundred_dice():
    assert Pool.of(Code.of(150)).count == 100


def test_without_the_wild_die_sixes_and_ones_are_plain():
    assert rolled(Pool(2), 6, 6).total == 12
    assert not rolled(Pool(2), 1, 6).complication


@pytest.mark.parametrize("wild", ["explode", "cancel"])
def test_the_wild_die_is_one_of_the_dice_and_explodes_without_limit(wild):
    thrown = rolled(Pool(2, wild=wild), 6, 6, *[6] * 200, 1)
    assert (len(thrown.faces), thrown.total, thrown.complication) == (2, 6 * 202 + 1, False)


def test_a_first_one_on_an_exploding_die_counts_and_is_flagged():
    thrown = rolled(Pool(3, wild="explode"), 1, 5, 2)
    assert (thrown.total, thrown.complication) == (8, True)


@pytest.mark.parametrize(("faces", "total"), [((1, 2, 5, 5), 9), ((1, 1), 2), ((1,), 2), ((2, 1), 5)])
def test_a_cancelling_one_takes_the_highest_other_die_and_leaves_the_pips(faces, total):
    assert rolled(Pool(len(faces), bonus=2, wild="cancel"), *faces).total == total


@pytest.mark.parametrize("text", ["5 3", "5, 3", "5+3", "8", " 5\xa0 3 "])
def test_several_numbers_are_faces_and_one_is_the_sum_of_the_dice_alone(text):
    assert read_throw(text, Pool(2, bonus=2)).total == 10


def test_a_sum_is_final_whatever_the_wild_die():
    thrown = read_throw("3", Pool(3, wild="cancel"))
    assert (thrown.total, thrown.complication) == (3, False)
    assert read_throw("31", Pool(3, wild="explode")).total == 31


def test_the_wild_die_comes_first_with_its_explosion():
    assert read_throw("6+6+2 3 1", Pool(3, wild="explode")).total == 18


def test_zero_on_a_ten_sided_die_is_ten():
    assert read_throw("0", Pool.single(10, 8)).total == 18


@pytest.mark.parametrize(
    ("text", "pool", "reason"),
    [
        ("7", Pool(1), "no_such_face"),
        ("0", Pool(1), "no_such_face"),
        ("7 1", Pool(2), "no_such_face"),
        ("8", Pool(1, wild="explode"), "no_such_wild_face"),
        ("1", Pool(2), "impossible_sum"),
        ("13", Pool(2), "impossible_sum"),
        ("1 2 3", Pool(2), "wrong_dice_count"),
        ("6 3", Pool(2, wild="explode"), "six_explodes"),
        ("5+2 3", Pool(2, wild="explode"), "only_a_wild_six_explodes"),
        ("3 6+2", Pool(2, wild="explode"), "only_a_wild_six_explodes"),
        ("five", Pool(2), "not_dice"),
        ("-3", Pool(1), "not_dice"),
    ],
)
def test_typed_dice_are_checked_against_the_dice_asked_for(text, pool, reason):
    with refused(reason):
        read_throw(text, pool)
