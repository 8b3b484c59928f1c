"""Writing to a console that may know neither colour nor Unicode. Text is never read as markup."""

import codecs
import os
import re
import shutil
import sys
import textwrap
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Any

import click

from cabestan.text.language import ngettext

SPARE_SIGNS = "cabestan.spare_signs"
WIDEST = 100

_SPARES = {
    **dict.fromkeys("−–—─·", "-"),
    **dict.fromkeys("“”«»", '"'),
    **dict.fromkeys("‘’", "'"),
    **dict(zip("×█░▒│●▶•═°", "x#.!|o>*= ", strict=True)),
    **dict(zip("œŒæ→", ("oe", "Oe", "ae", "->"), strict=True)),
}


def _spare_signs(error: UnicodeError) -> tuple[str, int]:
    """The nearest ASCII to what the console cannot show."""
    assert isinstance(error, UnicodeEncodeError)
    signs = error.object[error.start : error.end]
    bare = (unicodedata.normalize("NFKD", sign).encode("ascii", "ignore").decode() for sign in signs)
    return "".join(_SPARES.get(s) or b or "?" for s, b in zip(signs, bare, strict=True)), error.end


codecs.register_error(SPARE_SIGNS, _spare_signs)


def width() -> int:
    return max(40, min(WIDEST, shutil.get_terminal_size((WIDEST, 24)).columns - 1))


def styled(text: str, **style: Any) -> str:
    """Coloured as `click.style` does it, at a terminal whose user has not set NO_COLOR."""
    unwanted = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return click.style(text, **style) if style and sys.stdout.isatty() and not unwanted else text


def say(text: str = "", *, margin: str = "", hang: str | None = None, **style: Any) -> None:
    """Print a paragraph. At a terminal it is folded between words; in a pipe each line stays whole."""
    hang = margin if hang is None else hang
    for paragraph in text.split("\n"):
        lines = [margin + paragraph]
        if sys.stdout.isatty():
            lines = textwrap.wrap(
                paragraph, width(), initial_indent=margin, subsequent_indent=hang, break_on_hyphens=False
            )
        print(styled("\n".join(lines), **style) if paragraph else "")
        margin = hang


def say_laid_out(text: str) -> None:
    """Print lines that are already in columns. A long one folds under its last column."""
    for line in text.rstrip("\n").split("\n"):
        margin = found[0] if (found := re.match(r" {2,}(?:\S.{0,8}? {2,})?", line)) else ""
        say(line[len(margin) :], margin=margin, hang=" " * len(margin))


def warn(text: str) -> None:
    sys.stdout.flush()
    print(text, file=sys.stderr)


def warn_of_unused(rolls: list[str]) -> None:
    if rolls:
        listed = "".join(filter(str.isprintable, "; ".join(rolls)))
        warn(
            ngettext(
                "{n} roll was not used: {rolls}", "{n} rolls were not used: {rolls}", len(rolls), rolls=listed
            )
        )


def table(rows: Iterable[Sequence[str]], header: Sequence[str] = (), *, margin: str = "  ") -> None:
    """Print aligned columns. The last one folds when the terminal is too narrow for it."""
    body = [list(row) for row in rows]
    every = [list(header), *body] if header else body
    count = max(map(len, every), default=0)
    widths = [max(len(row[n]) for row in every if n < len(row)) for n in range(count)]
    for number, row in enumerate(every):
        start = margin + "".join(cell.ljust(size + 2) for cell, size in zip(row[:-1], widths, strict=False))
        style = {"bold": True} if header and not number else {}
        if row[-1] and len(start) <= width() - 24:
            say(row[-1], margin=start, hang=" " * len(start), **style)
        else:
            print(styled((start + row[-1]).rstrip(), **style))
