"""A crossing, a chase, a battle or an encounter with no preparation. The odds page reads the same forms."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from starlette.exceptions import HTTPException
from starlette.responses import Response

from cabestan.campaign.voyage import Voyage
from cabestan.errors import CabestanError
from cabestan.exchange import quick
from cabestan.web.harbour import outline, pages
from cabestan.web.visit import Visit

ODDS_ONLY = ("deadline", "max_loss", "max_damage")


class Game(NamedTuple):
    read: Callable[[Mapping[str, object]], Voyage]
    example: dict[str, str]


_DUEL = {"first.type": "sloop", "second.type": "brig"}
GAMES = {
    "crossing": Game(
        partial(quick.crossing, tracks=True),
        {"duration": "10d", "difficulty": "7", "environment": "4D", "navigation": "5D"},
    ),
    "chase": Game(quick.chase, {"hunter.type": "sloop", "quarry.type": "fluyt"}),
    "battle": Game(quick.battle, _DUEL),
    "encounter": Game(quick.encounter, _DUEL),
}


def quick_game(visit: Visit) -> Response:
    kind = visit.request.path_params["kind"]
    if kind not in GAMES:
        raise HTTPException(404)
    if not visit.posted:
        visit.fields = visit.fields or dict(GAMES[kind].example)
        return pages.show(visit, "quick", kind=kind)
    try:
        return visit.play(visit.site.start(read_game(kind, visit.fields)))
    except CabestanError as error:
        return pages.refuse(visit, "quick", error, kind=kind)


def read_game(kind: str, fields: Mapping[str, str]) -> Voyage:
    return GAMES[kind].read(
        outline.nested({key: text for key, text in fields.items() if key not in ODDS_ONLY})
    )
