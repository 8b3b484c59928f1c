"""What the land does to a ship with a foul wind.

Off a tidal coast it holds her back: she has no room to tack, waits for the tide and stands off at night.
In an inland sea it helps her on, with land and sea breezes that no monthly mean shows.
"""

from functools import cache

import numpy as np

from cabestan.chart import hazards, store
from cabestan.chart.ships import Rig
from cabestan.chart.sphere import Floats, Integers

PER_DEGREE = 2
REACH = 100  # Miles over which a coast's hold fades to about a third.


@cache
def _offing() -> Integers:
    return store.load("offing")["miles"]


def hindrance(positions: Floats, rig: Rig) -> Floats:
    """The share of her time that the land adds, or saves, when the wind is dead ahead."""
    rows, columns = np.floor((positions + np.array([90, 180])) * PER_DEGREE).astype(np.intp).T
    offing = _offing()[rows.clip(max=180 * PER_DEGREE - 1), columns % (360 * PER_DEGREE)]
    return np.where(hazards.in_inland_sea(positions), -rig.breezes, rig.inshore * np.exp(offing / -REACH))
