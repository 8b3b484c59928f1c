import pytest

import cabestan


@pytest.mark.parametrize(("weather", "difficulty"), [("clear", 10), ("rough", 13)])
def test_the_jump_across_goes_by_the_sea_and_not_by_the_dark(weather, difficulty):
    game = cabestan.battle(first="sloop", second="brig", weather=weather, time="23:00")
    for answer in ("board", "board", "ordinary", "1", "1"):
        game.answer(answer)
    assert [(ask.topic, ask.against) for ask in game.asks] == [("jump", difficulty)] * 2
