"""Crossings, stays in port and lone encounters from their fields."""

from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction
from itertools import accumulate, pairwise
from math import cos, hypot, radians, remainder
from typing import Literal, TypeVar

from msgspec.structs import replace

from cabestan.campaign.plans import DEPARTURE, Crossing, Engagement, Point, PortStay, Sail
from cabestan.dice.codes import Code
from cabestan.dice.figures import Duration, read_duration, read_time
from cabestan.dice.notation import read_modifier
from cabestan.dice.words import fold, read_name, read_word
from cabestan.errors import CabestanError, Illegal, Malformed, located
from cabestan.exchange.events import read_difficulty, read_weather
from cabestan.exchange.fields import Fields, Reader, as_table, as_text, whole
from cabestan.rules.crossing import Watch
from cabestan.rules.encounter import CONTACT
from cabestan.rules.ruleset import MAX_VISIBILITY, Ruleset
from cabestan.rules.sheets import Crew, Ship
from cabestan.rules.vocabulary import Synonyms, read_month

T = TypeVar("T")
Opening = Literal["sighting", "chase", "battle"]

ROUTE_KEYS = ("from", "to", "month", "season", "year", "duration", "difficulty")
CROSSING_KEYS = (*ROUTE_KEYS, "shift", "charts", "conditions", "weather", "time")
STAY_KEYS = ("stay", "port")
ENGAGEMENT_KEYS = ("weather", "distance", "time")

OPENING_WORDS: dict[Opening, Synonyms] = {
    "sighting": ("repérage", "vigie"),
    "chase": ("poursuite", "chasse"),
    "battle": ("combat", "bataille"),
}
SEASON_WORDS: dict[str, Synonyms] = {
    "winter": ("hiver",),
    "spring": ("printemps",),
    "summer": ("été",),
    "autumn": ("automne", "fall"),
}

read_year = whole(-3000, 3000)
read_distance = whole(CONTACT, MAX_VISIBILITY)


def crossings_from(fields: Fields, *, tracks: bool = False) -> list[Crossing]:
    """One crossing, or several if the GM's tables join the ports by several legs.

    What the fields leave out comes from the tables or the chart. The chart is slow to load, so a crossing
    that needs nothing else from it gets its track only if `tracks` asks.
    """
    month, season = fields.get("month", read_month, None), fields.get("season", _read_season, None)
    duration = fields.raw("duration", lambda value: _seasonal(value, read_duration, month, season), None)
    difficulty = fields.raw(
        "difficulty", lambda value: _seasonal(value, read_difficulty, month, season), None
    )
    origin, destination = fields.get("from", read_name, ""), fields.get("to", read_name, "")
    year = fields.get("year", read_year, None)
    sailing_month = month or _heart_of(season)
    if duration is not None and difficulty is not None:
        track = _track(origin, destination, sailing_month, year) if tracks and origin and destination else ()
        legs = [Crossing(duration, difficulty, origin, destination, track=track)]
    elif origin and destination:
        legs = _looked_up(origin, destination, sailing_month, year)
        legs = legs if duration is None and difficulty is None else [joined(legs, duration, difficulty)]
    else:
        half_named = "to" if origin else "from" if destination else None
        wanted = "duration" if duration is None else "difficulty"
        with located(key=half_named if half_named and duration is None and difficulty is None else wanted):
            raise Malformed("route_needed")
    planned = {
        "month": month,
        "year": year,
        "shift": fields.get("shift", read_modifier, None),
        "charts": fields.get("charts", read_modifier, Code()),
        "conditions": fields.get("conditions", read_modifier, Code()),
        "weather": fields.get("weather", read_weather, "clear"),
        "departs": fields.get("time", read_time, DEPARTURE),
    }
    return [replace(leg, **planned) for leg in legs]


def check_shift(fields: Fields, crossing: Crossing, ship: Ship, crew: Crew, rules: Ruleset) -> None:
    legal = Watch.aboard(ship, crew, crossing.charts + crossing.conditions).legal_shifts(rules)
    if crossing.shift is not None and crossing.shift.pips not in legal:
        low, high = Code(legal[0]).signed(), Code(legal[-1]).signed()
        with located(key=fields.spelling("shift")):
            raise Illegal("shift_out_of_reach", value=crossing.shift.signed(), low=low, high=high)


def stay_from(fields: Fields) -> PortStay:
    return PortStay(fields.need("stay", read_duration, "7d"), fields.get("port", read_name, ""))


def engagement_from(fields: Fields, sail: Sail, opening: Opening, rules: Ruleset) -> Engagement:
    """A battle opens within gun range and in sight."""
    weather, departs = fields.get("weather", read_weather, "clear"), fields.get("time", read_time, None)
    distance = fields.get("distance", read_distance, None)
    reach = min(rules.gun_range, rules.visibility(rules.seen_in(weather, departs)))
    if opening == "battle" and distance and distance > reach:
        with located(key=fields.spelling("distance")):
            reason = "beyond_gun_range" if distance > rules.gun_range else "battle_out_of_sight"
            raise Illegal(reason, value=distance, limit=reach)
    return Engagement(replace(sail, weather=None), opening, weather, distance, departs)


def position(crossing: Crossing, way: Fraction) -> str:
    """Where a ship is after that share of the way, as `lat,lon`, or nothing on an invented sea."""
    track = crossing.track or _track(crossing.origin, crossing.destination, crossing.month, crossing.year)
    stretches = (
        hypot(lat - before[0], remainder(lon - before[1], 360) * cos(radians(lat)))
        for before, (lat, lon) in pairwise(track)
    )
    run = list(accumulate(stretches, initial=0.0))
    gaps = [abs(length - run[-1] * way) for length in run]
    return "{:.4f},{:.4f}".format(*track[gaps.index(min(gaps))]) if track else ""


def _read_season(text: str) -> str:
    """One of the four, or a season of the GM's own world."""
    try:
        return read_word(text, SEASON_WORDS)
    except Malformed:
        return fold(read_name(text))


def _heart_of(season: str | None) -> int | None:
    return 1 + 3 * list(SEASON_WORDS).index(season) if season in SEASON_WORDS else None


def _seasonal(value: object, read: Reader[T], month: int | None, season: str | None) -> T:
    """A figure, or this season's in a table of them. All are read, so that no slip waits for winter."""
    if not isinstance(value, Mapping):
        return read(as_text(value))
    figures: dict[str, T] = {}
    for name, figure in as_table(value).items():
        with located(key=name):
            figures[_read_season(name)] = read(as_text(figure))
    names = tuple(as_table(value))
    if season is None and month is None:
        raise Malformed("season_needed", choices=names)
    wanted = [season] if season else []
    if sailing_month := month or _heart_of(season):
        # With two seasons only, summer is May to October, as on the source's one route.
        halves = figures.keys() <= {"summer", "winter"}
        by_half = "summer" if 5 <= sailing_month <= 10 else "winter"
        wanted.append(by_half if halves else list(SEASON_WORDS)[sailing_month % 12 // 3])
    for name in wanted:
        if name in figures:
            return figures[name]
    raise Malformed("season_not_listed", choices=names)


def _looked_up(origin: str, destination: str, month: int | None, year: int | None) -> list[Crossing]:
    from cabestan.exchange import routes

    return [
        Crossing(route.duration, route.difficulty, route.origin, route.destination, track=route.track)
        for route in routes.journey(origin, destination, month, year)
    ]


def joined(legs: list[Crossing], duration: Duration | None = None, difficulty: int | None = None) -> Crossing:
    """A figure of the GM's stands for the whole way, which is then one crossing."""
    total = Duration(
        sum((leg.duration.minutes for leg in legs[1:]), legs[0].duration.minutes), legs[0].duration.unit
    )
    track = tuple(point for leg in legs for point in leg.track) if all(leg.track for leg in legs) else ()
    hardest = max(leg.difficulty for leg in legs) if difficulty is None else difficulty
    return Crossing(duration or total, hardest, legs[0].origin, legs[-1].destination, track=track)


def _track(origin: str, destination: str, month: int | None, year: int | None) -> tuple[Point, ...]:
    """Nothing for ports that the chart does not know: the GM's figures need none of its consent."""
    from cabestan.chart import ports

    with suppress(CabestanError):
        ends = ports.find_port(origin).port, ports.find_port(destination).port
        from cabestan.chart import passage

        return passage.estimate(*ends, month or 7, year).track
    return ()
