"""How fast the ships of a period make good a course, in a month's usual wind."""

from functools import lru_cache

import msgspec
import numpy as np
from numpy.typing import NDArray

from cabestan.chart.sphere import POINTS, Floats, Integers, bearing
from cabestan.chart.wind import Wind

FRESH_BREEZE = 14  # Knots of wind in which a ship makes her rated speed.
GRADES = 64  # Of steadiness.
ANCIENT_UNTIL = 1300  # By then the compass has opened the Mediterranean's winter.


class Rig(msgspec.Struct, frozen=True):
    """What the wind does to a ship, whatever her speed."""

    windward: float  # Speed made good dead to windward, by tacking, as a share of her best.
    power: float  # Her speed goes as the wind's, to this power.


class Ship(msgspec.Struct, frozen=True):
    rig: Rig
    knots: float  # On her best point of sail in a fresh breeze, nights and foul bottom included.
    era: str  # Chooses the hazards that apply.


class Fleet(msgspec.Struct, frozen=True):
    """The figures that `benchmarks.chart_accuracy` fits to the logbooks."""

    knots: float = 5.0  # Until 1780.
    gain: float = 1.3  # Of 1830 on 1780: copper sheathing, chronometers, finer hulls.
    windward: float = 0.25
    power: float = 0.7

    def ship(self, year: int) -> Ship:
        # No logbook here is older than 1750: the earlier figures are the project's own.
        gain = np.interp(year, (1500, 1700, 1780, 1830), (0.9, 1, 1, self.gain))
        ancient = year < ANCIENT_UNTIL
        return Ship(
            Rig(self.windward, self.power), self.knots * float(gain), "ancient" if ancient else "modern"
        )


@lru_cache(maxsize=8)
def _slowness(rig: Rig) -> Floats:
    """By steadiness and by angle off the wind's mean direction: the time of a mile, the best being 1."""
    angles = np.arange(POINTS) * 360 / POINTS
    off_the_bow = np.abs(180 - angles)
    # A square-rigger points no higher than about 70°. Any course above that is made of two tacks.
    tacking = rig.windward / np.cos(np.radians(np.minimum(off_the_bow, 70)))
    polar = np.minimum(tacking, 1) + np.maximum(1 - tacking, 0) * np.clip((off_the_bow - 70) / 40, 0, 1)
    polar *= np.interp(off_the_bow, (140, 180), (1, 0.92))
    # Averaging over a wind that wanders about its mean (a wrapped normal law) damps each harmonic so.
    steadiness = np.linspace(0, 1, GRADES)[:, None]
    harmonics = np.fft.rfft(polar) * steadiness ** (np.arange(POINTS // 2 + 1) ** 2)
    return (1 / np.fft.irfft(harmonics)).astype(np.float32)


def pace(rig: Rig, wind: Wind, courses: NDArray[np.uint8], places: Integers) -> Floats:
    """Hours to the mile of a ship rated at one knot, on each course, in the wind at its place."""
    drive = ((FRESH_BREEZE / wind.speed) ** rig.power).astype(np.float32)
    row = np.rint(wind.steadiness * (GRADES - 1)).astype(np.int32) * POINTS
    angles = courses - bearing(wind.north, wind.east).take(places)
    hours: Floats = _slowness(rig).take(row.take(places) + angles) * drive.take(places)
    return hours
