"""The language being spoken. It is per context, so one table can mix French and English."""

import gettext
import locale
import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

from cabestan.errors import Malformed

LANGUAGES = ("en", "fr")

_spoken = ContextVar("language", default="en")


def language() -> str:
    return _spoken.get()


@contextmanager
def speaking(lang: str) -> Iterator[None]:
    if lang not in LANGUAGES:
        raise Malformed("unknown_word", value=lang, nearest=None, choices=LANGUAGES)
    token = _spoken.set(lang)
    try:
        yield
    finally:
        _spoken.reset(token)


def system_language() -> str:
    """French if the user's locale is French, else English."""
    names = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, names), None) or locale.getlocale()[0] or ""
    return "fr" if name.lower().startswith("fr") else "en"


@cache
def _catalogue(lang: str) -> gettext.NullTranslations:
    return gettext.translation("cabestan", Path(__file__).with_name("locale"), [lang], fallback=True)


def _(message: str, /, **values: object) -> str:
    """Translate, then fill the `{placeholders}`. Values are never read as templates."""
    return _catalogue(language()).gettext(message).format(**values)


def ngettext(singular: str, plural: str, n: int, /, **values: object) -> str:
    """As `_`, in the form that suits `n`, which also fills `{n}` unless a value is given for it."""
    return _catalogue(language()).ngettext(singular, plural, n).format(**{"n": n, **values})


def pgettext(context: str, message: str, /, **values: object) -> str:
    """As `_`, for English words that French renders in more than one way."""
    return _catalogue(language()).pgettext(context, message).format(**values)


def N_(message: str) -> str:
    """Mark a message for the catalogue, to be translated where it is shown."""
    return message
