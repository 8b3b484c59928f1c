"""Refusals in words. Each module of this package holds the `MESSAGES` of one topic, by reason."""

import pkgutil
from fractions import Fraction
from functools import cache
from importlib import import_module

from cabestan.errors import CabestanError
from cabestan.text.figures import number
from cabestan.text.language import _

_LONGEST_VALUE = 120


@cache
def messages() -> dict[str, str]:
    topics = (import_module(f"{__name__}.{module.name}") for module in pkgutil.iter_modules(__path__))
    return {reason: message for topic in topics for reason, message in topic.MESSAGES.items()}


def explain(error: CabestanError, *, place: bool = True) -> str:
    """Where, why, and what would do. A form that flags the field itself has no use for the `place`."""
    details = {name: _shown(detail) for name, detail in error.details.items()}
    if isinstance(value := details.get("value"), str) and len(value) > _LONGEST_VALUE:
        details["value"] = value[:_LONGEST_VALUE] + "…"
    text = _(messages()[error.reason], **details)
    if error.details.get("nearest"):
        text += " " + _("Did you mean “{nearest}”?", nearest=details["nearest"])
    where = _where(error) if place else ""
    return _("{place}: {message}", place=where, message=text) if where else text


def _where(error: CabestanError) -> str:
    place = {name: _shown(where) for name, where in error.place.items()}
    wordings = {
        "sheet": _("sheet “{name}”", name=place.get("sheet")),
        "line": _("line {n}", n=place.get("line")),
        "row": _("row {n}", n=place.get("row")),
        "column": _("column “{name}”", name=place.get("column")),
    }
    order = ("option", "file", "sheet", "line", "row", "column", "key")
    return ", ".join(wordings.get(name) or str(place[name]) for name in order if name in place)


def _shown(detail: object) -> object:
    """Text comes back without the control characters that would drive a terminal."""
    match detail:
        case str():
            return "".join(letter if letter.isprintable() else " " for letter in detail)
        case Fraction():
            return number(detail)
        case tuple() | list() if not hasattr(detail, "_fields"):
            return ", ".join(str(_shown(item)) for item in detail)
    return detail
