"""The fastest way through the sea graph, in winds and ice that change with each month under way."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import dijkstra

from cabestan.chart import hazards, months
from cabestan.chart.graph import sea_graph
from cabestan.chart.inshore import hindrance
from cabestan.chart.ships import Rig, Ship, pace
from cabestan.chart.sphere import Flags, Floats
from cabestan.chart.water import trace
from cabestan.chart.wind import wind_at

LONGEST = 24  # Months. Any sea that ever opens is reached sooner.


class Route(NamedTuple):
    nodes: list[int]
    waits: dict[int, float]  # Days spent before a node, for the ice there to open.


@lru_cache(maxsize=12)
def _month(month: int, rig: Rig, era: str) -> tuple[Floats, Flags]:
    """The hours of each leg for a ship rated at one knot, and the nodes that are frozen."""
    graph = sea_graph()
    hours = graph.miles * pace(
        rig, wind_at(graph.nodes, month), hindrance(graph.nodes, rig), graph.courses, graph.tails
    )
    frozen = hazards.frozen(graph.nodes, month)
    hours *= (
        np.where(frozen, np.inf, hazards.delay(graph.nodes, month, era)).astype(np.float32).take(graph.heads)
    )
    return hours, frozen


def fastest(starts: Mapping[int, float], ends: Mapping[int, float], month: int, ship: Ship) -> Route | None:
    """Between two sets of nodes, each given with its miles from the port.

    Dijkstra's search runs one month at a time. Each run sets out from an extra node, joined to the edge of
    the sea already covered by legs as long as the time it took to get there.
    """
    graph = sea_graph()
    count, legs = len(graph.nodes), len(graph.heads)
    day = 24 * ship.knots  # The search counts in hours of a one-knot ship, so that all speeds share weights.
    reached, previous, waits = np.full(count, np.inf), np.full(count, -1), np.zeros(count)
    goals, last_miles = np.array(list(ends)), np.array(list(ends.values()))
    firsts = np.r_[0, np.cumsum(graph.degrees), legs + count].astype(np.int32)
    heads = np.r_[graph.heads, np.arange(count, dtype=np.int32)]
    links = csr_matrix((np.empty(legs + count), heads, firsts), shape=(count + 1, count + 1))
    weights, entries = links.data[:legs], links.data[legs:]

    for turn in range(LONGEST):
        weights[:], frozen = _month(months.later(month, turn), ship.rig, ship.era)
        covered = np.isfinite(reached)
        behind = covered.take(graph.heads)
        edge = np.flatnonzero(covered.repeat(graph.degrees) & ~behind)
        due = reached[graph.tails[edge]] + weights[edge]
        order = np.argsort(-due)  # Of several legs to one node, the last written is the earliest.
        edge, due = edge[order], due[order]
        entries[:] = np.inf
        entries[list(starts)] = np.where(covered | frozen, np.inf, 0)[list(starts)] + list(starts.values())
        entries[graph.heads[edge]] = due
        previous[graph.heads[edge]] = graph.tails[edge]
        if turn:
            thawed = _month(months.later(month, turn - 1), ship.rig, ship.era)[1] & ~covered
            waits[thawed] = np.maximum(months.end_of(turn - 1) * day - entries[thawed], 0)
            entries[thawed] += waits[thawed]
        weights[behind] = np.inf

        times, before = dijkstra(
            links, indices=count, return_predecessors=True, limit=months.end_of(turn) * day
        )
        new = np.isfinite(times[:count])
        sailed_to = new & (before[:count] != count)
        reached[new] = times[:count][new]
        previous[sailed_to], waits[sailed_to] = before[:count][sailed_to], 0
        arrivals = reached[goals] + last_miles
        if np.isfinite(arrivals).any():
            path = trace(previous, int(goals[arrivals.argmin()]))
            return Route(path, {node: waits[node] / day for node in path if waits[node]})
    return None
