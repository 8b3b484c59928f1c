"""One round of battle as a zero-sum game, which is played again whenever nothing comes of it.

`payoffs[i][j]` is what a pair of orders is worth to the first ship once something happens, from -1 to 1, and
`paces[i][j]` the chance that something does. A pair of pace 0 is futile: given twice running, it ends the
battle in a stalemate, which is worth 0.
"""

from typing import NamedTuple

Matrix = list[list[float]]

TOLERANCE = 1e-13
_PIVOT = 1e-12


class Play(NamedTuple):
    """Each ship's chance of giving each order, and each pair's chance of being the one that tells."""

    first: list[float]
    second: list[float]
    telling: Matrix


def best_play(payoffs: Matrix, paces: Matrix, *, stalled: bool = False) -> Play:
    """The minimax solution. `stalled` is whether the last orders were futile."""
    floors, ceilings = [min(row) for row in payoffs], [max(column) for column in zip(*payoffs, strict=True)]
    low, high = max(floors), min(ceilings)
    if high - low <= TOLERANCE:
        first, second = _pure(floors, low), _pure(ceilings, high)
        return Play(first, second, [[x * y for y in second] for x in first])
    # The worth of the round is the one at which playing it again gains nothing. Newton's method finds it,
    # and a bracket keeps the method from straying.
    worth = (low + high) / 2
    while True:
        fresh, again = _at_worth(payoffs, paces, worth)
        found = sum(
            t * p for ts, ps in zip(fresh.telling, payoffs, strict=True) for t, p in zip(ts, ps, strict=True)
        )
        low, high = (worth, high) if found > worth else (low, worth)
        if abs(found - worth) <= TOLERANCE or high - low <= TOLERANCE:
            return again if stalled else fresh
        worth = found if low < found < high else (low + high) / 2


def _pure(bounds: list[float], best: float) -> list[float]:
    return [float(index == bounds.index(best)) for index in range(len(bounds))]


def _at_worth(payoffs: Matrix, paces: Matrix, worth: float) -> tuple[Play, Play]:
    """Best play if the next round is worth `worth`: in a fresh round, and after futile orders."""
    rows = [list(zip(*pair, strict=True)) for pair in zip(payoffs, paces, strict=True)]

    def gains(futile: float) -> Matrix:
        return [[pace * (payoff - worth) if pace else futile for payoff, pace in row] for row in rows]

    first, second, gain = minimax(gains(-worth))
    told = [
        [x * y * (pace or 1) for y, pace in zip(second, row, strict=True)]
        for x, row in zip(first, paces, strict=True)
    ]
    again = Play(first, second, _normalised(told))
    cells = [(i, j) for i in range(len(first)) for j in range(len(second))]
    # What a futile pair is worth changes nothing if neither ship gives its order.
    if all(paces[i][j] or not (first[i] or second[j]) for i, j in cells):
        return again, again
    first, second, _ = minimax(gains(gain))
    stalling = sum(first[i] * second[j] for i, j in cells if not paces[i][j])
    for i, j in cells:
        told[i][j] = first[i] * second[j] * paces[i][j] + stalling * told[i][j]
    return Play(first, second, _normalised(told)), again


def _normalised(weights: Matrix) -> Matrix:
    total = sum(map(sum, weights))
    return [[weight / total for weight in row] for row in weights]


def minimax(gains: Matrix) -> tuple[list[float], list[float], float]:
    """The mix of rows that gains most, the mix of columns that yields least, and the game's value.

    This is the simplex method on a tableau of at most six by six. The steepest column enters first, which
    takes fewer pivots. Bland's rule soon takes over, since it cannot cycle.
    """
    rows, columns = len(gains), len(gains[0])
    scale = max(abs(gain) for row in gains for gain in row) or 1.0
    tableau = [[*(gain / scale + 2 for gain in row), 1.0] for row in gains] + [[*[-1.0] * columns, 0.0]]
    free, basic = list(range(columns)), list(range(columns, columns + rows))
    pivots = 0
    while entering := [j for j in range(columns) if tableau[-1][j] < -_PIVOT]:
        j = min(entering, key=(tableau[-1] if pivots < columns else free).__getitem__)
        pivots += 1
        i = min((row[-1] / row[j], basic[i], i) for i, row in enumerate(tableau[:-1]) if row[j] > _PIVOT)[2]
        pivot, tableau[i][j] = tableau[i][j], 1.0
        tableau[i] = [cell / pivot for cell in tableau[i]]
        for k, row in enumerate(tableau):
            if k != i:
                factor, row[j] = row[j], 0.0
                tableau[k] = [cell - factor * step for cell, step in zip(row, tableau[i], strict=True)]
        free[j], basic[i] = basic[i], free[j]
    total = tableau[-1][-1]
    weights = dict(zip(free, tableau[-1], strict=False))
    first = [max(0.0, weights.get(columns + i, 0.0)) / total for i in range(rows)]
    weights = {label: row[-1] for label, row in zip(basic, tableau, strict=False)}
    second = [max(0.0, weights.get(j, 0.0)) / total for j in range(columns)]
    return first, second, (1 / total - 2) * scale
