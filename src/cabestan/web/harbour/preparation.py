"""Preparing a voyage in one form, which has the shape of a scenario file and is read by the same reader."""

import re

from starlette.responses import Response

from cabestan.campaign.voyage import Voyage
from cabestan.errors import CabestanError
from cabestan.exchange.catalogue import find_character
from cabestan.exchange.scenario import voyage_from
from cabestan.exchange.sheets import character_fields
from cabestan.text.language import _
from cabestan.web.harbour import campaigns, outline, pages
from cabestan.web.harbour.calculators import deadliness
from cabestan.web.harbour.papers import as_scenario
from cabestan.web.visit import Visit


def prepare(visit: Visit) -> Response:
    """Its buttons send `do`, `add` or `remove`. Any of them also takes a chosen `recruit` aboard."""
    wish, added, removed, recruit = (
        visit.fields.pop(name, "") for name in ("do", "add", "remove", "recruit")
    )
    visit.fields = outline.without(visit.fields if visit.posted else first_draft(), removed)
    try:
        joined = _enlist(visit.fields, recruit) if recruit else ""
        if not (visit.posted and wish):
            return pages.show(visit, "prepare", fresh=_add_row(visit.fields, added) or joined)
        voyage = _read(visit, tracks=wish == "sail")
        if wish == "sail":
            return campaigns.set_sail(visit, voyage)
    except CabestanError as error:
        return pages.refuse(visit, "prepare", error)
    if wish == "save":
        return as_scenario(visit, voyage)
    return pages.show(visit, "prepare", voyage=voyage, trials=deadliness(voyage))


def first_draft() -> dict[str, str]:
    """Enough to sail as soon as there is a route."""
    return {
        "ship.type": "sloop",
        "crew[1].name": _("Captain"),
        "crew[1].roles": "captain",
        "crew[1].environment": "4D",
        "crew[1].navigation": "4D",
        "crossings[1].from": "",
    }


def _read(visit: Visit, *, tracks: bool) -> Voyage:
    """A row that was added and left blank is dropped, not refused."""
    extra = (row for name in ("crew", "crossings") for row in outline.rows(visit.fields, name)[1:])
    visit.fields = outline.without(
        visit.fields, *(row for row in extra if outline.is_blank(visit.fields, row))
    )
    return voyage_from(outline.nested(visit.fields), tracks=tracks)


def _enlist(fields: dict[str, str], name: str) -> str:
    """Copy a sheet from the GM's tables into a new row, or over the stand-in captain if nobody touched it."""
    sheet, crew = character_fields(find_character(name)), outline.rows(fields, "crew")
    stand_in = {key: text for key, text in first_draft().items() if key.startswith("crew")}
    if {key: text for key, text in fields.items() if key.startswith("crew") and text} == stand_in:
        fields.update(dict.fromkeys(stand_in, ""))
        crew = []
    row = f"crew[{len(crew) + 1}]"
    fields.update({f"{row}.{key}": text for key, text in sheet.items()})
    return row


def _add_row(fields: dict[str, str], wish: str) -> str:
    """`crew.name=` or `crossings[1].events.kind=storm`: a list, and the field that begins its new row."""
    if not (found := re.fullmatch(r"(.+)\.(\w+)=(\w*)", wish)):
        return ""
    name, key, value = found.groups()
    before = outline.rows(fields, name)
    row = f"{name}[{len(before) + 1}]"
    fields[f"{row}.{key}"] = value
    if before and key in ("from", "port"):  # A leg begins where the last one ended.
        fields[f"{row}.{key}"] = fields.get(f"{before[-1]}.to") or fields.get(f"{before[-1]}.port", "")
    return row
