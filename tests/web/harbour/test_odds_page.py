import json

import pytest

from cabestan.cli import main
from cabestan.text.odds import chance

WINTER = {"duration": "20d", "difficulty": "15", "environment": "4D", "navigation": "5D"}


@pytest.fixture
def in_a_terminal(capsys):
    def ask(kind, fields):
        main(["odds", kind, "--json", *(f"--{key.replace('_', '-')}={text}" for key, text in fields.items())])
        return json.loads(capsys.readouterr().out)

    return ask


def test_a_crossing_shows_the_terminals_odds_for_the_shift_chosen(harbour, in_a_terminal):
    asked = WINTER | {"deadline": "19d"}
    row = next(each for each in in_a_terminal("crossing", asked)["strategies"] if each["shift_pips"] == 3)
    text = harbour.get("odds/crossing", asked | {"shift": "+1D"}).text.partition("+1D to speed Outcome")[2]
    assert f"In distress {chance(row['distress'])} Sunk {chance(row['sunk'])}" in text


def test_the_advice_follows_the_risk_that_is_accepted(harbour):
    careful, reckless = (
        harbour.get("odds/crossing", WINTER | {"max_loss": risk, "max_damage": risk}).text
        for risk in ("0%", "100%")
    )
    assert "the safest" in careful
    assert "the fastest" in reckless
    assert harbour.get("odds/crossing", WINTER | {"max_loss": "much"}).flagged == ["max_loss"]


def test_a_chase_tells_the_hunter_from_the_quarry_and_warns_of_nightfall(harbour, in_a_terminal):
    odds = in_a_terminal("chase", {"hunter": "sloop", "quarry": "brig", "time": "17:00"})
    text = harbour.get("odds/chase", {"hunter.type": "sloop", "quarry.type": "brig", "time": "17:00"}).text
    assert f"caught {chance(odds['caught'])} The quarry escapes {chance(odds['escaped'])}" in text
    assert "Before nightfall, in 3 h" in text


def test_a_battle_holds_each_ship_to_its_standing_order(harbour, in_a_terminal):
    odds = in_a_terminal("battle", {"first": "sloop,die=d10", "second": "frigate", "first_order": "4/6"})
    ships = {"first.type": "sloop", "first.navigation_die": "d10", "second.type": "frigate"}
    text = harbour.get("odds/battle", ships | {"first_order": "4/6"}).text
    assert f"Sloop wins {chance(odds['first_wins'])} Frigate wins {chance(odds['second_wins'])}" in text


def test_a_scenarios_odds_are_marked_as_estimates(harbour):
    text = harbour.get("odds/scenario", {"scenario": "rome", "deadline": "9d"}).text
    assert "Arrives in time ~" in text
    assert "95% confidence" in text
