import pytest

import cabestan


def test_the_library_gives_the_arrival_times_of_each_shift():
    advised = cabestan.crossing_odds(duration="10d", difficulty=7, environment="4D", navigation="5D").advised
    arrives = sum(each.chance for each in advised.arrivals)
    assert sum(each.hours * each.chance for each in advised.arrivals) / arrives == pytest.approx(
        advised.mean_hours
    )


def test_the_library_gives_the_sighting_and_the_chase_at_nightfall():
    odds = cabestan.chase_odds(hunter="wits=6,vigilance_die=d8", quarry="wits=6", time="17:00")
    night = odds.nightfall
    assert (night.minutes, night.caught + night.escaped + night.undecided) == (180, pytest.approx(1))
    assert odds.sighting["hunter"] == pytest.approx(5 / 8)


def test_the_library_gives_each_first_order():
    orders = cabestan.battle_odds(first="die=d10", second="die=d10").first
    assert [split.order for split in orders.splits] == ["6/4", "4/6"]
    assert (orders.boarding.now, orders.flight.now) == pytest.approx((0.45, 0.45))


def test_the_library_gives_a_scenarios_encounters():
    (pirates,) = cabestan.scenario_odds("rome", runs=10).encounters
    assert sum(result.value for result in pirates.results.values()) == pytest.approx(1)
