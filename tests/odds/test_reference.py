"""Figures that were worked out apart from the solvers."""

import json
from fractions import Fraction
from pathlib import Path

import pytest

from cabestan.odds.battle import battle_odds
from cabestan.odds.chase import chase_odds
from cabestan.odds.crossing import Prospect
from cabestan.odds.strategy import strategies
from cabestan.rules.ruleset import SAFETIES, STANDARD, WEATHERS
from tests.odds.fleet import meeting, ship, watch

REFERENCE = json.loads(Path(__file__).with_name("reference.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", REFERENCE["crossing"])
def test_a_crossing_has_its_reference_odds(case):
    rules = STANDARD.amended({"wild_die": case["wild_die"]})
    rollers = watch(case["environment"], case["navigation"], case["charts"], case["handling"])
    table = strategies(rules, rollers, case["difficulty"], Prospect(Fraction(60))).strategies
    rows = {row.shift_pips: row for row in table}
    assert [min(rows), max(rows)] == case["legal_shifts"]
    row = rows[case["shift"]]
    assert [row.of(key) for key in SAFETIES] == pytest.approx([case[key] for key in SAFETIES], abs=1e-11)
    assert row.mean_hours == pytest.approx(case["mean_time"], abs=1e-11)


@pytest.mark.parametrize("case", REFERENCE["chase"])
def test_a_chase_has_its_reference_odds(case):
    weather = WEATHERS[STANDARD.visibilities.index(case["visibility"])]
    odds = chase_odds(STANDARD, ship(**case["hunter"]), ship(**case["quarry"]), weather)
    assert (odds.caught, odds.escaped) == pytest.approx((case["caught"], 1 - case["caught"]), abs=1e-11)


@pytest.mark.parametrize("case", REFERENCE["battle"])
def test_a_battle_has_its_reference_score(case):
    odds = battle_odds(
        STANDARD, meeting(ship(**case["first"]), ship(**case["second"])), tuple(case["orders"])
    )
    assert odds.exact
    assert odds.score == pytest.approx(case["score"], abs=1e-11)
