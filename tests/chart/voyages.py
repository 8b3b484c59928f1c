"""Passages by the names of their ports."""

from cabestan.chart.passage import Passage, estimate
from cabestan.chart.ports import find_port


def between(origin: str, destination: str, month: int = 7, year: int | None = None) -> Passage:
    return estimate(find_port(origin).port, find_port(destination).port, month, year)


def causes(passage: Passage) -> dict[str, int]:
    return {part.cause: part.points for part in passage.parts}
