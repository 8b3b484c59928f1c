"""Compile the French catalogues and list their faults: `python -m tools.messages`."""

import re
import sys
from collections.abc import Iterator

from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir

from tools.catalogues import PACKAGE, catalogues, compile_french

SOURCES = [("**.py", "python"), ("**.html", "jinja2"), ("**.svg.jinja", "jinja2")]

Key = tuple[str | None, str]


def forms(message: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [message] if isinstance(message, str) else list(message or [""])


def placeholders(text: str) -> set[str]:
    return set(re.findall(r"\{(\w+)", text)) - {"n"}


def faults() -> Iterator[str]:
    """Messages with no French, French with no message, twins, and placeholders that differ."""
    used: dict[Key, str] = {
        (context, forms(message)[0]): f"{path}:{line}"
        for path, line, message, _, context in extract_from_dir(PACKAGE, SOURCES, keywords=DEFAULT_KEYWORDS)
    }
    translated: dict[Key, str] = {}
    for name, catalogue in catalogues().items():
        for message in filter(lambda message: message.id, catalogue):
            english, french = forms(message.id), forms(message.string)
            key = message.context, english[0]
            if key in translated:
                yield f"{name}: also in {translated[key]}: {english[0]}"
            if key not in used:
                yield f"{name}: unused: {english[0]}"
            if not all(french) or placeholders(english[-1]) != placeholders(french[-1]):
                yield f"{name}: empty, or other placeholders: {english[0]}"
            translated[key] = name
    for (context, text), place in used.items():
        if (context, text) not in translated:
            yield f"{place}: no French: {f'[{context}] ' if context else ''}{text}"


if __name__ == "__main__":
    compile_french()
    sys.exit("\n".join(faults()) or 0)
