"""Distances and courses, for legs short enough to be straight on the chart.

Positions are arrays whose last axis is (latitude, longitude), in degrees.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Integers = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]

MILES_PER_DEGREE = 60
POINTS = 256  # A bearing is one byte, so that differences of bearings wrap by themselves.


def wrap(lon: Floats) -> Floats:
    """The same longitudes, from -180 to 180."""
    turns: Floats = np.floor((lon + 180) / 360)
    return lon - 360 * turns


def unwrap(line: Floats) -> Floats:
    """The same line without a jump at the date line: longitudes may pass ±180."""
    return np.column_stack([line[:, 0], np.unwrap(line[:, 1], period=360)])


def offsets(start: Floats, end: Floats) -> tuple[Floats, Floats]:
    """Miles made to the north and to the east."""
    north = end[..., 0] - start[..., 0]
    east = wrap(end[..., 1] - start[..., 1]) * np.cos(np.radians(start[..., 0] + north / 2))
    return north * MILES_PER_DEGREE, east * MILES_PER_DEGREE


def miles(start: Floats, end: Floats) -> Floats:
    north, east = offsets(start, end)
    return np.sqrt(north * north + east * east)


def length(line: Floats) -> float:
    return float(miles(line[:-1], line[1:]).sum())


def bearing(north: Floats, east: Floats) -> NDArray[np.uint8]:
    """In 256ths of a turn, clockwise from north."""
    turns: Floats = np.arctan2(east, north) * (POINTS / (2 * np.pi))
    return np.rint(turns).astype(np.int16).astype(np.uint8)


def divide(start: Floats, end: Floats, pieces: Integers) -> tuple[Floats, Integers]:
    """Cut each leg into its number of pieces: where each piece begins, and which leg it is from."""
    leg = np.repeat(np.arange(len(pieces)), pieces)
    share = (np.arange(len(leg)) - (np.cumsum(pieces) - pieces)[leg]) / pieces[leg]
    run = np.column_stack([end[:, 0] - start[:, 0], wrap(end[:, 1] - start[:, 1])])
    return start[leg] + run[leg] * share[:, None], leg


def densify(line: Floats, longest: float) -> Floats:
    """The same line, with no leg over `longest` miles and no point repeated."""
    pieces = np.ceil(miles(line[:-1], line[1:]) / longest).astype(np.intp)
    return np.vstack([divide(line[:-1], line[1:], pieces)[0], line[-1:]])
