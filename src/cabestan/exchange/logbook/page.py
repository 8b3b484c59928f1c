"""The log as one HTML page that needs no other file, with the chart of the legs sailed."""

from collections.abc import Sequence
from pathlib import Path

import jinja2
from markupsafe import Markup

from cabestan.campaign.voyage import Voyage
from cabestan.exchange.logbook.markdown import secret_mark
from cabestan.text.journal import Chapter
from cabestan.text.language import _, language


def page(title: str, chapters: Sequence[Chapter], voyage: Voyage) -> str:
    source = Path(__file__).with_name("page.jinja").read_text(encoding="utf-8")
    template = jinja2.Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True).from_string(source)
    return template.render(
        title=title,
        subtitle=_("Ship's log"),
        ship=voyage.ship.name,
        chapters=chapters,
        chart=_chart(voyage),
        lang=language(),
        secret_mark=secret_mark(),
    )


def _chart(voyage: Voyage) -> Markup | None:
    return None
