"""Where things stand on the small chart of a crossing. It reads only what the players may know."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple
from urllib.parse import urlencode

from cabestan.campaign.plans import Crossing, Point
from cabestan.campaign.views import View
from cabestan.campaign.voyage import Voyage
from cabestan.chart.ports import named_port
from cabestan.exchange.projection import Frame, unwrapped
from cabestan.exchange.tracks import astern

WIDTH, HEIGHT = 480, 220

_BLEED = 0.75  # Of each dimension, on each side: the land fills a box of any shape.
_FILL = 0.62


class Spot(NamedTuple):
    """`label` is a port's name, or the kind of an event."""

    x: float
    y: float
    label: str = ""


class Plot(NamedTuple):
    """`land` is the address of the coast, which the browser keeps, so that an update stays small."""

    land: str
    ports: list[Spot]
    track: str = ""
    wake: str = ""
    ship: Spot | None = None
    westward: bool = False
    marks: Sequence[Spot] = ()


def under_way(view: View) -> Plot:
    leg = view.leg
    assert isinstance(leg, Crossing)
    (line,) = unwrapped([leg.track])
    frame, wake = _frame(line), astern(line, view.way)
    start, end = Spot(*frame.xy(*line[0]), leg.origin), Spot(*frame.xy(*line[-1]), leg.destination)
    marks = [Spot(*frame.xy(*astern(line, Fraction(mark.way, 1000))[-1]), mark.kind) for mark in view.marks]
    ship = Spot(*frame.xy(*wake[-1]))
    return Plot(_land(frame), [start, end], frame.path(line), frame.path(wake), ship, end.x < start.x, marks)


def ports_of_call(voyage: Voyage) -> Plot | None:
    """With no track, which would take a search."""
    ends = (
        name for leg in voyage.legs if isinstance(leg, Crossing) for name in (leg.origin, leg.destination)
    )
    ports = {name: (match.port.lat, match.port.lon) for name in ends if (match := named_port(name))}
    if not ports:
        return None
    frame = _frame(unwrapped([list(ports.values())])[0])
    return Plot(_land(frame), [Spot(*frame.place(*place), name) for name, place in ports.items()])


def land_picture(west: float, top: float, scale: float) -> str:
    """It sets no colour, and takes those of the page that uses it."""
    left, above = WIDTH * _BLEED, HEIGHT * _BLEED
    wider = Frame(WIDTH + 2 * left, HEIGHT + 2 * above, west - left / scale, top + above / scale, scale)
    path = f'<path id="land" transform="translate({-left} {-above})" fill-rule="evenodd" d="{wider.land()}"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg">{path}</svg>'


def _frame(line: Sequence[Point]) -> Frame:
    return Frame.around(line, WIDTH, HEIGHT, _FILL)


def _land(frame: Frame) -> str:
    corner = {"west": frame.west, "top": frame.top, "scale": frame.scale}
    return "/land.svg?" + urlencode({name: f"{figure:.6g}" for name, figure in corner.items()})
