"""A line of the log."""

from typing import Literal, NamedTuple

from cabestan.dice.pools import Throw

Kind = Literal["heading", "staging", "roll", "result", "event", "note", "ruling"]


class Line(NamedTuple):
    """A `roll` shows its sums. Its `brief`, if it has one, tells the same without dice, for the journal."""

    kind: Kind
    text: str
    throws: tuple[Throw, ...] = ()
    secret: bool = False
    brief: str = ""
