"""How a game came out, in plain values. The command line prints the same fields as JSON."""

from msgspec import Struct

from cabestan.campaign import summary
from cabestan.campaign.voyage import Voyage
from cabestan.dice.figures import HOUR, Duration


class VoyageResult(Struct, frozen=True):
    """`outcome` is the last crossing's. `hours` covers every leg, and `events` counts those that happened."""

    finished: bool
    outcome: str
    hours: float
    events: int


class CrossingResult(Struct, frozen=True):
    """None where not rolled. `hours` is exact; `duration` is rounded, in the route's `unit`."""

    outcome: str
    safety_margin: int | None
    speed_margin: int | None
    time_percent: int | None
    hours: float | None
    duration: int | None
    unit: str


class ShipResult(Struct, frozen=True):
    name: str
    health: int


class EncounterResult(Struct, frozen=True):
    """In a chase, the `first` ship is the hunter."""

    outcome: str
    grappled: bool
    distance: int
    minutes: int
    first: ShipResult
    second: ShipResult


def voyage_result(voyage: Voyage) -> VoyageResult:
    whole = summary.voyage_summary(voyage)
    return VoyageResult(whole.finished, whole.outcome, float(whole.hours), whole.events)


def crossing_result(voyage: Voyage) -> CrossingResult | None:
    """A quick crossing by way of other ports has the margins of its last leg, and the time of them all."""
    if not (leg := summary.crossing_summary(voyage)):
        return None
    outcome, hours = leg.outcome, leg.hours
    if voyage.company.quick:
        whole = summary.voyage_summary(voyage)
        outcome, hours = whole.outcome, whole.hours if whole.finished and hours is not None else None
    margins = leg.safety_margin, leg.speed_margin, leg.time_percent
    if hours is None:
        return CrossingResult(outcome, *margins, None, None, leg.unit)
    time = Duration(hours * HOUR, "hours" if leg.unit == "hours" else "days")
    return CrossingResult(outcome, *margins, float(hours), time.rounded, leg.unit)


def encounter_result(voyage: Voyage) -> EncounterResult | None:
    if not (met := summary.encounter_summary(voyage)):
        return None
    first, second = (ShipResult(ship.name, ship.health) for ship in (met.first, met.second))
    return EncounterResult(met.outcome, met.grappled, met.distance, met.minutes, first, second)
