"""How a voyage stands, in the few figures that scripts ask for."""

from fractions import Fraction

from msgspec import Struct

from cabestan.campaign.plans import Crossing, PortStay
from cabestan.campaign.voyage import Voyage
from cabestan.dice.figures import HOUR, Duration
from cabestan.rules.boarding import OnDeck

UNFINISHED = "unfinished"


class VoyageSummary(Struct, frozen=True):
    """`outcome` is the last crossing's. `hours` covers every leg, and `events` counts those that happened."""

    finished: bool
    outcome: str
    hours: Fraction
    events: int


class CrossingSummary(Struct, frozen=True):
    """None where not rolled. `duration` is rounded, in the route's `unit`."""

    outcome: str
    safety_margin: int | None
    speed_margin: int | None
    time_percent: int | None
    hours: Fraction | None
    duration: int | None
    unit: str


class ShipSummary(Struct, frozen=True):
    name: str
    health: int


class EncounterSummary(Struct, frozen=True):
    outcome: str
    grappled: bool
    distance: int
    minutes: int
    first: ShipSummary
    second: ShipSummary


def voyage_summary(voyage: Voyage) -> VoyageSummary:
    played = (*voyage.past, voyage.progress)
    at_sea = [each.outcome for each in played if not isinstance(voyage.legs[each.leg], PortStay)]
    outcome = (at_sea or [voyage.progress.outcome])[-1] if voyage.finished else None
    hours = sum((each.elapsed for each in played), Fraction()) / HOUR
    return VoyageSummary(voyage.finished, outcome or UNFINISHED, hours, sum(each.events for each in played))


def crossing_summary(voyage: Voyage) -> CrossingSummary | None:
    """Of the current leg, if it is a crossing."""
    leg, progress, speed = voyage.leg, voyage.progress, voyage.progress.speed
    if not isinstance(leg, Crossing):
        return None
    time = (
        Duration(progress.elapsed, leg.duration.unit)
        if progress.outcome in ("intact", "minor", "major")
        else None
    )
    return CrossingSummary(
        outcome=progress.outcome or UNFINISHED,
        safety_margin=sum(progress.margins[:2]) if len(progress.margins) >= 2 else None,
        speed_margin=speed.margin if speed else None,
        time_percent=speed.percent if speed else None,
        hours=time.hours if time else None,
        duration=time.rounded if time else None,
        unit=leg.duration.unit,
    )


def encounter_summary(voyage: Voyage) -> EncounterSummary | None:
    """Of the encounter under way, or of the one that was played on its own."""
    over, meeting = voyage.progress.over, voyage.meeting
    if over:
        outcome, grappled, at = str(over.result), over.grappled, over.at
    elif meeting:
        outcome, grappled, at = UNFINISHED, isinstance(meeting.phase, OnDeck), meeting.at
    else:
        return None
    first, second = (ShipSummary(ship.name, ship.health) for ship in at.ships)
    return EncounterSummary(outcome, grappled, at.distance, int(voyage.progress.elapsed), first, second)
