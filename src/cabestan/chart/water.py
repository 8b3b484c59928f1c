"""The world as pixels of land and water, a mile and a half high."""

from collections.abc import Callable
from enum import IntEnum
from functools import cache

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import dijkstra

from cabestan.chart import store
from cabestan.chart.sphere import Flags, Floats, Integers, divide, wrap

PER_DEGREE = 40
ROWS, COLUMNS = 180 * PER_DEGREE, 360 * PER_DEGREE


class Ground(IntEnum):
    OPEN = 0  # No shore touches it, and a ship can reach it.
    CHANNEL = 1  # A strait or a river, too narrow for a whole pixel.
    SHORE = 2  # Part water, or water behind a narrow mouth.
    LAND = 3


def pixel(positions: Floats) -> tuple[Integers, Integers]:
    row = np.floor((positions[..., 0] + 90) * PER_DEGREE).astype(np.int32)
    column = np.floor((positions[..., 1] + 180) * PER_DEGREE).astype(np.int32)
    return row.clip(0, ROWS - 1), column % COLUMNS


def centre(row: Integers, column: Integers) -> Floats:
    return np.stack([(row + 0.5) / PER_DEGREE - 90, (column + 0.5) / PER_DEGREE - 180], axis=-1)


@cache
def _runs() -> tuple[Integers, NDArray[np.uint8]]:
    # Whole, the picture would take 100 MB; as runs of like pixels it takes 3.
    arrays = store.load("water")
    return np.cumsum(arrays["lengths"], dtype=np.int32), arrays["grounds"]


def ground(positions: Floats) -> NDArray[np.uint8]:
    ends, grounds = _runs()
    row, column = pixel(positions)
    return grounds[np.searchsorted(ends, row * COLUMNS + column, side="right")]


def clear(start: Floats, end: Floats, survey: Callable[[Floats], NDArray[np.uint8]] = ground) -> Flags:
    """Which of these legs lie wholly in open water."""
    span = np.maximum(np.abs(end[:, 0] - start[:, 0]), np.abs(wrap(end[:, 1] - start[:, 1])))
    soundings, leg = divide(start, end, (span * PER_DEGREE * 3).astype(np.intp) + 1)
    free = np.ones(len(start), dtype=bool)
    free[leg[survey(soundings) != Ground.OPEN]] = False
    return free


class Flood:
    """The cheapest ways from one pixel to every other of a small picture, given each pixel's cost.

    Pixels are numbered row by row, and a step is measured in pixel heights.
    """

    def __init__(self, cost: Floats, start: int, latitude: float) -> None:
        steps = np.array([(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right])
        lengths = np.hypot(steps[:, 0], steps[:, 1] * np.cos(np.radians(latitude)))
        rows, columns = np.indices(cost.shape).reshape(2, -1, 1)
        # A step off the picture stays on its edge, which is never a short cut.
        heads = np.ravel_multi_index((rows + steps[:, 0], columns + steps[:, 1]), cost.shape, mode="clip")
        weights = cost.ravel()[heads] * lengths
        graph = csr_matrix((weights.ravel(), heads.ravel(), np.arange(cost.size + 1) * len(steps)))
        self.costs: Floats
        self.costs, self._previous = dijkstra(graph, indices=start, return_predecessors=True)

    def way_to(self, end: int) -> list[int]:
        return trace(self._previous, end)


def trace(previous: Integers, end: int) -> list[int]:
    """The path that a search left in its table of predecessors, from its start to `end`."""
    path = [end]
    while previous[path[-1]] >= 0:
        path.append(int(previous[path[-1]]))
    return path[::-1]
