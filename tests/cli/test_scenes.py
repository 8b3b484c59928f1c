"""Rolls, crossings and encounters played from flags, as scripts use them."""

import pytest

CROSSING = "crossing --duration 10d --difficulty 7 --environment 4D --navigation 5D"
SOURCE = f'{CROSSING} --shift +2D --rolls "5 3; 3 6 1; 18; 22'
BATTLE = "battle --first wits=8,die=d10,health=20 --second manoeuvrability=6,wits=6,die=d12,health=20"


def test_the_sources_crossing_arrives_unharmed_in_seven_days(run):
    assert run(SOURCE + '" --json').json == {
        "outcome": "intact",
        "safety_margin": 4,
        "speed_margin": 26,
        "time_percent": 67,
        "hours": 160.8,
        "duration": 7,
        "unit": "days",
    }
    assert "arrives unharmed in 7 days" in run(SOURCE + '"').out


def test_the_sources_volley_does_four_damage(run):
    line = f'{BATTLE} --first-order 6/4 --second-order 6/6 --rolls "4; 4; 1; 1"'
    assert "5 + 8 + 4 = 17 against 13" in run(line).out
    result = run(f"{line} --json").json
    assert (result["outcome"], result["first"]["health"], result["second"]["health"]) == (
        "unfinished",
        20,
        16,
    )


def test_a_chase_takes_the_hunters_die_first(run):
    result = run('chase --hunter wits=6 --quarry wits=6 --weather rough --rolls "8; 1" --json').json
    assert (result["outcome"], result["distance"], result["minutes"]) == ("caught", 1, 30)


def test_ships_that_see_nothing_do_not_meet(run):
    result = run('encounter --first sloop --second brig --weather storm --rolls "1; 1" --json').json
    assert result["outcome"] == "no_encounter"


def test_play_stops_unfinished_when_the_rolls_run_out(run):
    result = run(f'{CROSSING} --rolls "12; 15" --json').json
    assert (result["outcome"], result["safety_margin"], result["hours"]) == ("unfinished", 13, None)


def test_auto_rolls_on_after_the_list(run):
    result = run(f'{CROSSING} --rolls "12; 15" --auto --json').json
    assert (result["outcome"], result["safety_margin"]) == ("intact", 13)


def test_a_terminal_prompts_after_the_list(run):
    played = run(f'{CROSSING} --shift 0 --rolls "12; 15; 20"', ["25"], terminal=True)
    assert played.out.count("▶") == 1
    assert "arrives unharmed" in played.out


def test_rolls_left_over_get_a_warning_beside_the_json(run):
    played = run(SOURCE + '; 4; 5" --json')
    assert played.json["outcome"] == "intact"
    assert played.err == "2 rolls were not used: 4; 5\n"


def test_a_bad_roll_is_named_before_anything_is_printed(run):
    status, out, err = run(f'{CROSSING} --rolls "12; 3 7 1 1 1"')
    assert (status, out) == (2, "")
    assert "--rolls, #2 (3 7 1 1 1)" in err


def test_a_roll_in_the_list_may_spend_a_fate_point(run):
    assert run(f'{CROSSING} --fate-points 1 --rolls "fate 40; 15" --json').json["safety_margin"] == 41


def test_the_shift_is_asked_at_a_terminal_and_nowhere_else(run):
    assert "goes for speed" in run(CROSSING, ["+1D"], terminal=True).out
    assert "arrives unharmed" in run(CROSSING, [12, 15, 20, 25]).out


def test_standing_orders_are_never_prompted(run):
    played = run(f"{BATTLE} --first-order 6/4 --second-order flee", [1, 12, 1, 12, 1, 10], terminal=True)
    assert "secret order" not in played.out
    assert "Pursue it?" not in played.out
    assert "for the chase" in played.out


@pytest.mark.parametrize("line", [CROSSING, BATTLE, "play voyage.toml", "roll 20D"])
def test_a_seed_gives_the_same_json_on_either_side_of_the_command_and_in_either_language(run, line):
    def keys_and_figures(result):
        return {key: value for key, value in result.json.items() if not isinstance(value, dict)}

    assert keys_and_figures(run(f"--json --seed 4 --lang fr {line}")) == keys_and_figures(
        run(f"{line} --seed 4 --json")
    )


@pytest.mark.parametrize(
    ("line", "code", "total"),
    [
        ('roll 4 dés + 2 --rolls "1 2 3 4"', "4D+2", 12),
        ("roll 8+d10 --rolls 0", "8+d10", 18),
        ('roll 2D --wild-die explode --rolls "6+6+2 3"', "2D", 17),
        ('roll 3D+1 --wild-die cancel --rolls "1 5 2"', "3D+1", 3),
    ],
)
def test_a_roll_adds_up_the_dice_of_either_system(run, line, code, total):
    result = run(f"{line} --json").json
    assert (result["code"], result["total"]) == (code, total)
