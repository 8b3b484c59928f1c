"""Compile the French catalogues, one `.po` file per topic, into the single `.mo` file that ships."""

import re
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

PACKAGE = Path(__file__).parents[1] / "src" / "cabestan"
FRENCH = PACKAGE / "text" / "locale" / "fr"


def catalogues() -> dict[str, Catalog]:
    found = {}
    for path in sorted(FRENCH.glob("*.po")):
        with path.open(encoding="utf-8") as file:
            found[path.name] = read_po(file, locale="fr", charset="utf-8", abort_invalid=True)
    return found


def typeset(text: str) -> str:
    """French typography, so that translators can type plain spaces and apostrophes."""
    text = re.sub(r"(?<=\w)'(?=[\w{])", "’", text)
    return re.sub(r" (?=[:;!?»%])|(?<=«) ", "\N{NO-BREAK SPACE}", text)


def compile_french() -> None:
    merged = Catalog(locale="fr", charset="utf-8", fuzzy=False)
    for catalogue in catalogues().values():
        for message in filter(lambda message: message.id, catalogue):
            forms = message.string or ""
            forms = typeset(forms) if isinstance(forms, str) else tuple(map(typeset, forms))
            merged.add(message.id, forms, context=message.context)
    target = FRENCH / "LC_MESSAGES" / "cabestan.mo"
    target.parent.mkdir(parents=True, exist_ok=True)
    with target.open("wb") as file:
        write_mo(file, merged)
