"""The odds page: a crossing, a chase or a battle exactly, and a whole scenario by simulation."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from math import ceil

from starlette.exceptions import HTTPException
from starlette.responses import Response

from cabestan.campaign.simulation import simulate
from cabestan.campaign.voyage import Voyage
from cabestan.dice.codes import Code
from cabestan.dice.figures import read_chance, read_duration
from cabestan.errors import CabestanError
from cabestan.exchange import calculators, quick
from cabestan.exchange.fields import Fields
from cabestan.exchange.scenario import BUILT_IN, builtin_scenarios
from cabestan.odds.battle import order_odds
from cabestan.odds.strategy import MAX_DAMAGE, MAX_LOSS
from cabestan.rules.encounter import CONTACT
from cabestan.text import estimates
from cabestan.web.harbour import pages
from cabestan.web.harbour.front import ready_scenario
from cabestan.web.harbour.quick import ODDS_ONLY, example, game_fields
from cabestan.web.visit import Visit

RUNS = 300
"""Enough to tell a safe voyage from a deadly one while the GM waits."""

_MOST_DISTANCES = 8

Found = dict[str, object]


def calculator(visit: Visit) -> Response:
    kind = visit.request.path_params["kind"]
    if kind not in _CALCULATORS:
        raise HTTPException(404)
    visit.fields = visit.fields or (
        {"scenario": next(iter(BUILT_IN))} if kind == "scenario" else example(kind)
    )
    titles = [(name, voyage.company.title) for name, voyage in builtin_scenarios().items()]
    try:
        found = _CALCULATORS[kind](visit.fields)
    except CabestanError as error:
        return pages.refuse(visit, "odds", error, kind=kind, scenarios=titles)
    return pages.show(visit, "odds", kind=kind, scenarios=titles, **found)


def deadliness(voyage: Voyage, deadline: Fraction | None = None) -> Found:
    found = simulate(voyage, RUNS, deadline=deadline)
    return {"sections": estimates.sections(found, voyage.ship.name), "caution": estimates.caution(found)}


def _crossing(fields: Mapping[str, str]) -> Found:
    limits = _limits(fields)
    leg, table = calculators.crossing(
        quick.crossing(game_fields(fields)),
        limits.get("deadline", read_duration, None),
        limits.get("max_loss", read_chance, MAX_LOSS),
        limits.get("max_damage", read_chance, MAX_DAMAGE),
    )
    chosen = table.advised if leg.shift is None else table.row(leg.shift.pips)
    return {"leg": leg, "table": table, "chosen": chosen, "Code": Code}


def _chase(fields: Mapping[str, str]) -> Found:
    voyage = quick.chase(game_fields(fields))
    at, chase, sighting = calculators.chase(voyage)
    horizon = voyage.rules.visibility(at.weather)
    distances = range(horizon, CONTACT, -ceil(horizon / _MOST_DISTANCES))[::-1]
    by_distance = [(distance, calculators.chase(voyage, distance)[1].caught) for distance in distances]
    return {"voyage": voyage, "at": at, "chase": chase, "sighting": sighting, "by_distance": by_distance}


def _battle(fields: Mapping[str, str]) -> Found:
    voyage = quick.battle(game_fields(fields))
    at, battle = calculators.battle(voyage)
    return {"voyage": voyage, "at": at, "battle": battle, "orders": order_odds(voyage.rules, at)}


def _scenario(fields: Mapping[str, str]) -> Found:
    voyage = ready_scenario(fields.get("scenario", ""), tracks=False)
    deadline = _limits(fields).get("deadline", read_duration, None)
    return {
        "title": voyage.company.title,
        "trials": deadliness(voyage, deadline.minutes if deadline else None),
    }


def _limits(fields: Mapping[str, str]) -> Fields:
    return Fields({key: fields.get(key) for key in ODDS_ONLY}, ODDS_ONLY)


_CALCULATORS: dict[str, Callable[[Mapping[str, str]], Found]] = {
    "crossing": _crossing,
    "chase": _chase,
    "battle": _battle,
    "scenario": _scenario,
}
