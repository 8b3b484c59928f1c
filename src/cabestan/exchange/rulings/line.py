"""A ruling typed on one line: `sail sloop avoid day=12`, `stay 7 days`, `note the mate is a spy`."""

import re
from collections.abc import Callable
from typing import NamedTuple

from cabestan.campaign.voyage import Voyage
from cabestan.chart.ports import find_port
from cabestan.dice.figures import read_duration, read_time
from cabestan.dice.words import fold
from cabestan.errors import Ambiguous, CabestanError, Malformed
from cabestan.exchange import catalogue, events, sheets
from cabestan.exchange.fields import Reader, one_of, read_key
from cabestan.exchange.rulings.form import Field, Form
from cabestan.rules.ruleset import RULES
from cabestan.rules.vocabulary import SKILL_WORDS

_LONGEST_RUN = 6
_WORD = re.compile(r"""(?:(?P<key>[\w-]+)=)?(?:["“«](?P<quoted>[^"”»]*)["”»](?!\S)|(?P<bare>\S+))""")


class _Word(NamedTuple):
    text: str
    typed: str


def fields_from_line(form: Form, line: str, voyage: Voyage) -> dict[str, str]:
    """Words fill the form's fields in order, and `key=value` names one. A `reason=` comes back as it is.

    Quotes keep words together, but a value that is known, such as `7 days` or `La Rochelle`, needs none.
    """
    keys, fields = (*form.keys(voyage), "reason"), form.fields(voyage)
    in_prose = bool(fields) and fields[0].kind == "prose"
    given: dict[str, str] = {}
    words: list[_Word] = []
    for found in _WORD.finditer(line):
        text = found["bare"] or found["quoted"]
        if found["key"] and (not in_prose or _reads(lambda key: read_key(key, keys), found["key"])):
            if (key := read_key(found["key"], keys)) in given:
                raise Ambiguous("key_twice", first=key, second=found["key"])
            given[key] = text
        else:
            words.append(_Word(found[0] if found["key"] else text, found[0]))
    free = [field for field in fields if field.name not in given and field.kind != "flag"]
    while words and free:
        field = free.pop(0)
        run = len(words) if field.kind == "prose" or not free else _run(field, words)
        given[field.name] = words[0].text if run == 1 else " ".join(word.typed for word in words[:run])
        del words[:run]
    if words:
        raise Malformed("words_left_over", value=" ".join(word.typed for word in words))
    return given


def _run(field: Field, words: list[_Word]) -> int:
    """How many words the field takes: as many as make one of its values, or else one."""
    labels = {fold(option.label) for option in field.choices}
    for run in range(min(len(words), _LONGEST_RUN), 1, -1):
        text = " ".join(word.typed for word in words[:run])
        if fold(text) in labels or (field.name in _RUNS and _reads(_RUNS[field.name], text)):
            return run
    return 1


def _reads(read: Callable[[str], object], text: str) -> bool:
    try:
        return bool(read(text))
    except CabestanError:
        return False


def _whole_duration(text: str) -> bool:
    """In `36h 12` the 12 is the next field, not minutes."""
    return not text[-1].isdigit() and bool(read_duration(text))


def _whole_time(text: str) -> bool:
    return not re.fullmatch(r"\S+ [0-9]+", text) and read_time(text) >= 0


_RUNS: dict[str, Reader[object]] = {
    **dict.fromkeys(("duration", "stay", "hours"), _whole_duration),
    **dict.fromkeys(("to", "from"), find_port),
    "time": _whole_time,
    "ship": lambda text: " " not in text.partition(",")[2] and catalogue.find_ship(text.partition(",")[0]),
    "weather": events.read_weather,
    "damage": sheets.read_damage,
    "skill": one_of(SKILL_WORDS),
    "rule": lambda text: read_key(text, tuple(RULES)),
}
