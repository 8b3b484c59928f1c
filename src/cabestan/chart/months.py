"""The calendar of a passage, which leaves in the middle of its month."""

import msgspec

DAYS = 365.25 / 12

_ENGLISH = "January February March April May June July August September October November December"
_FRENCH = "janvier février mars avril mai juin juillet août septembre octobre novembre décembre"


class Month(msgspec.Struct, frozen=True):
    """Like a port, it carries both its names, so that a refusal can be worded in either language."""

    number: int
    french: str
    english: str


def named(month: int) -> Month:
    return Month(month, _FRENCH.split()[month - 1], _ENGLISH.split()[month - 1])


def later(month: int, months: int) -> int:
    return (month - 1 + months) % 12 + 1


def turned(days: float) -> int:
    """How many times the month has changed after so many days under way."""
    return int(days / DAYS + 0.5)


def end_of(turns: int) -> float:
    """The days under way at the end of a month; the month of departure is 0."""
    return (turns + 0.5) * DAYS
