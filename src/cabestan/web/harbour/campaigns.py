"""The campaigns in the data folder, as the harbour lists, finds and begins them."""

from datetime import date
from pathlib import Path
from typing import NamedTuple

from starlette.responses import Response

from cabestan.campaign.views import View, table_view
from cabestan.campaign.voyage import Voyage
from cabestan.campaign.writer import Writer
from cabestan.errors import CabestanError, StorageError
from cabestan.exchange import home
from cabestan.text.refusals import explain
from cabestan.web.table import Table
from cabestan.web.visit import Visit


class Saved(NamedTuple):
    """A campaign that cannot be opened has a `fault` in place of a `view`."""

    file: str
    played: date | None = None
    view: View | None = None
    fault: str = ""


def saved() -> list[Saved]:
    """The last played first."""
    return [_glimpse(path) for path in home.campaigns()]


def reopen(visit: Visit, file: str) -> Table:
    """Only a name from the list opens anything."""
    path = next((path for path in home.campaigns() if path.name == file), None)
    if not path:
        raise StorageError("no_such_campaign", file=file)
    return visit.site.open(path)


def set_sail(visit: Visit, voyage: Voyage) -> Response:
    return visit.play(visit.site.start(voyage, home.new_campaign_path(voyage.company.title)))


def _glimpse(path: Path) -> Saved:
    try:
        with Writer.open(path) as writer:
            return Saved(path.name, date.fromtimestamp(path.stat().st_mtime), table_view(writer.head()))
    except CabestanError as error:
        error.details["file"] = path.name
        return Saved(path.name, fault=explain(error))
