"""The usual wind of each month, from the COADS climatology."""

from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np

from cabestan.chart import store
from cabestan.chart.sphere import Floats

UNIT = 0.125  # Metres a second in one stored step.
CELL = 2  # Degrees.
KNOTS = 3600 / 1852  # In one metre a second.


class Wind(NamedTuple):
    """In knots. The mean vector is short where the wind is fickle; the mean speed is not."""

    north: Floats
    east: Floats
    speed: Floats

    @property
    def steadiness(self) -> Floats:
        """From 0, for a wind that blows from anywhere, to 1, for one that never shifts."""
        share: Floats = (np.hypot(self.north, self.east) / self.speed).clip(max=1)
        return share


@cache
def _climate() -> Floats:
    arrays = store.load("winds")
    return np.stack([arrays[field] * np.float32(UNIT * KNOTS) for field in Wind._fields], axis=1)


def wind_at(positions: Floats, month: int) -> Wind:
    """Interpolated between the four nearest cells."""
    _, _, rows, columns = _climate().shape
    fields = _climate()[month - 1].reshape(len(Wind._fields), -1)
    y = ((positions[:, 0] + 90) / CELL - 0.5).clip(0, rows - 1.001)
    x = (positions[:, 1] + 180) / CELL - 0.5
    row, column = np.floor(y).astype(np.intp), np.floor(x).astype(np.intp)
    mean = np.zeros((len(fields), len(positions)))
    for r, c in product((row, row + 1), (column, column + 1)):
        mean += fields.take(r * columns + c % columns, axis=1) * ((1 - np.abs(y - r)) * (1 - np.abs(x - c)))
    north, east, speed = mean
    return Wind(north, east, np.maximum(speed, 1))
