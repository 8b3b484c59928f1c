"""The campaigns in the data folder, as the harbour lists, finds and begins them."""

from datetime import date
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from starlette.responses import Response

from cabestan.campaign import engine
from cabestan.campaign.views import View, table_view
from cabestan.campaign.voyage import Voyage
from cabestan.campaign.writer import Writer
from cabestan.errors import CabestanError, StorageError
from cabestan.exchange import home
from cabestan.text.refusals import explain
from cabestan.web.table import Table
from cabestan.web.visit import Visit

_launching = Lock()


class Saved(NamedTuple):
    """A campaign that cannot be opened has a `fault` in place of a `view`."""

    file: str
    played: date | None = None
    view: View | None = None
    fault: str = ""


def saved() -> list[Saved]:
    """The last played first, and the damaged ones last."""
    return sorted(map(_glimpse, home.campaigns()), key=lambda each: not each.view)


def reopen(visit: Visit, file: str) -> Table:
    """Only a name from the list opens anything."""
    path = next((path for path in home.campaigns() if path.name == file), None)
    if not path:
        raise StorageError("no_such_campaign", file=file)
    return visit.site.open(path)


def elsewhere(visit: Visit) -> list[Table]:
    """Games under way outside the data folder, the newest first: quick ones, or a file served by name."""
    listed = {path.resolve() for path in home.campaigns()}
    tables = ((table, table.writer.store.path) for table in reversed(visit.site.tables()))
    return [
        table
        for table, path in tables
        if (
            path.resolve() not in listed and path.exists()
            if path
            else not table.writer.head().voyage.finished
        )
    ]


def set_sail(visit: Visit, voyage: Voyage, *, keep: bool = True) -> Response:
    """A doubled tap finds the table that the first one laid, still unplayed, and goes to it."""
    begun = engine.begin(voyage).voyage
    with _launching:
        for table in visit.site.tables():
            path = table.writer.store.path
            alike = path.exists() and keep if path else not keep
            if alike and table.moment.entry.voyage == begun and table.writer.head().id == 1:
                return visit.play(table)
        return visit.play(
            visit.site.start(voyage, home.new_campaign_path(voyage.company.title) if keep else None)
        )


def _glimpse(path: Path) -> Saved:
    try:
        with Writer.open(path) as writer:
            return Saved(path.name, date.fromtimestamp(path.stat().st_mtime), table_view(writer.head()))
    except CabestanError as error:
        error.details["file"] = path.name
        return Saved(path.name, fault=explain(error))
