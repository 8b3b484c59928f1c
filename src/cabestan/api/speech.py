"""The library's edge, where a language is chosen and refusals are put into it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from cabestan.errors import CabestanError
from cabestan.text.language import LANGUAGES, language, speaking, system_language
from cabestan.text.refusals import explain

Lang = Literal["en", "fr"]


@contextmanager
def spoken(lang: str | None) -> Iterator[str]:
    """Speak `lang`, or else the system's language. A refusal that leaves this block reads well as `str`."""
    with speaking(lang if lang in LANGUAGES else system_language()):
        try:
            with speaking(lang or language()):
                yield language()
        except CabestanError as error:
            error.args = (explain(error),)
            raise
