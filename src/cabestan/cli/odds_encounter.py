"""`cabestan odds chase` and `cabestan odds battle`."""

from typing import TYPE_CHECKING

from cabestan.cli.command import command, print_json, wants_json
from cabestan.cli.console import say
from cabestan.cli.flags import battle_flags, chase_flags, given
from cabestan.errors import Illegal, located
from cabestan.text.language import N_, _

if TYPE_CHECKING:
    from cabestan.campaign.plans import Conduct, Engagement
    from cabestan.campaign.voyage import Voyage
    from cabestan.rules.encounter import Encounter


@command(
    "chase",
    N_("The exact odds of a sighting and of a chase, and of its end before nightfall."),
    "cabestan odds chase --hunter sloop --quarry brig --weather overcast --time 17:00",
)
@chase_flags
def chase(**fields: str | None) -> None:
    from msgspec import to_builtins

    from cabestan.exchange import quick
    from cabestan.odds.chase import chase_odds, sighting_odds
    from cabestan.text import odds

    voyage = quick.chase(given(fields))
    leg, at = _opening(voyage)
    found = chase_odds(voyage.rules, *at.ships, leg.weather, at.distance, leg.departs)
    seen = sighting_odds(voyage.rules, *at.ships, at.weather)
    if wants_json():
        sighting = {"hunter": seen.first, "quarry": seen.second, "either": seen.either}
        print_json(to_builtins(found) | {"sighting": sighting})
        return
    say("\n".join(odds.chase_lines(*at.names, found)), bold=True)
    say("\n".join(odds.sighting_lines(at.names, seen)))


@command(
    "battle",
    N_("The exact odds of a battle to its end, with standing orders or best play, and of each first order."),
    "cabestan odds battle --first sloop,wits=8,die=d10 --second brig,die=d12",
    "cabestan odds battle --first sloop --second brig --first-order board --distance 2",
)
@battle_flags
def battle(**fields: str | None) -> None:
    from msgspec import to_builtins

    from cabestan.exchange import quick
    from cabestan.odds.battle import battle_odds, order_odds
    from cabestan.text import odds

    voyage = quick.battle(given(fields))
    leg, at = _opening(voyage)
    orders = _standing(voyage.company.conduct, "first_order"), _standing(leg.sail.conduct, "second_order")
    found, (first, second) = battle_odds(voyage.rules, at, orders), order_odds(voyage.rules, at)
    if wants_json():
        print_json(to_builtins(found) | to_builtins({"first": first, "second": second}))
        return
    say(odds.battle_ends(at.names, found), bold=True)
    say("\n" + _("The first order, against an enemy who fires as well as can be:"))
    say("\n".join([*odds.order_lines(first), *odds.order_lines(second)]))


def _opening(voyage: "Voyage") -> "tuple[Engagement, Encounter]":
    from cabestan.campaign.plans import Engagement
    from cabestan.rules.encounter import Combatant, Encounter

    rules, leg = voyage.rules, voyage.leg
    assert isinstance(leg, Engagement)
    ships = (
        Combatant.of(rules, voyage.ship, voyage.crew),
        Combatant.of(rules, leg.sail.ship, (leg.sail.captain,)),
    )
    weather = rules.seen_in(leg.weather, leg.departs)
    return leg, Encounter(ships, weather, leg.opening_distance(rules.visibility(weather)))


def _standing(conduct: "Conduct", field: str) -> str:
    from cabestan.odds.battle import BEST

    if conduct.temperament:
        with located(key=field):
            raise Illegal("odds_of_a_temperament", value=conduct.temperament)
    return BEST if conduct.tactic == "guns" else conduct.tactic
