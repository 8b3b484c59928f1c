"""The sea graph: where a ship can be, and the legs she can sail from there."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cabestan.chart import store
from cabestan.chart.sphere import Floats, Integers, bearing, offsets

PER_DEGREE = 1000  # Positions are stored as whole numbers.


class Graph(NamedTuple):
    nodes: Floats  # In order of latitude.
    degrees: Integers  # How many legs leave each node. Legs are in order of the node they leave.
    tails: Integers
    heads: Integers
    miles: Floats
    courses: NDArray[np.uint8]


@cache
def sea_graph() -> Graph:
    arrays = store.load("graph")
    nodes = arrays["nodes"].T / PER_DEGREE
    degrees = arrays["degrees"].astype(np.intp)
    tails = np.repeat(np.arange(len(nodes), dtype=np.int32), degrees)
    heads = tails + arrays["hops"]
    short = np.ascontiguousarray(nodes, dtype=np.float32)
    north, east = offsets(short.take(tails, axis=0), short.take(heads, axis=0))
    return Graph(nodes, degrees, tails, heads, np.sqrt(north * north + east * east), bearing(north, east))
