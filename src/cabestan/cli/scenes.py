"""A crossing, a chase, a battle or an encounter played on its own, from flags and with no file."""

from collections.abc import Callable, Mapping

import msgspec

from cabestan.api.results import crossing_result, encounter_result
from cabestan.campaign.voyage import Voyage
from cabestan.campaign.writer import Writer
from cabestan.cli import flags
from cabestan.cli.command import command, print_json, seed, wants_json
from cabestan.cli.playing.answerers import Answerers, Standing
from cabestan.cli.playing.keyboard import at_terminal
from cabestan.cli.playing.sitting import answerers, enemy_option, play_options, rehearse, sit
from cabestan.exchange import quick
from cabestan.rules.asks import SIDES
from cabestan.text.language import N_

_SETTLED_BY = {"order": "order", "pursuit": "order", "stance": "stance"}


@command(
    "crossing",
    N_("Play one crossing. The captain's strategy, two rolls for safety, then two for speed."),
    "cabestan crossing --duration 10d --difficulty 7 --environment 4D --navigation 5D",
    "cabestan crossing --from Brest --to Québec --month 5 --environment 4D --navigation 5D --auto",
)
@flags.crossing_flags
@play_options
def crossing(rolls: str | None, auto: bool, **fields: str | None) -> None:
    standing: Standing = frozenset() if at_terminal() else frozenset({("shift", 0)})
    _play(quick.crossing(fields), answerers(rolls, auto, standing=standing), crossing_result)


@command(
    "chase",
    N_("Play a chase, until the quarry is caught or gone."),
    "cabestan chase --hunter frigate --quarry sloop,wits=8 --weather clear",
)
@flags.chase_flags
@play_options
@enemy_option
def chase(rolls: str | None, auto: bool, auto_enemy: bool, **fields: str | None) -> None:
    _play(quick.chase(fields), answerers(rolls, auto, enemy=auto_enemy), encounter_result)


@command(
    "battle",
    N_("Play a battle: guns, boarding and flight."),
    "cabestan battle --first frigate --second galleon --auto-enemy",
    "cabestan battle --first sloop,die=d10 --second fluyt --first-order 6/4 --second-order flee --auto",
)
@flags.battle_flags
@play_options
@enemy_option
def battle(rolls: str | None, auto: bool, auto_enemy: bool, **fields: str | None) -> None:
    who = answerers(rolls, auto, enemy=auto_enemy, standing=_standing(fields))
    _play(quick.battle(fields), who, encounter_result)


@command(
    "encounter",
    N_("Play an encounter, from the sighting to the last broadside."),
    "cabestan encounter --first fluyt --second sloop --weather overcast --time 16:00",
)
@flags.encounter_flags
@play_options
@enemy_option
def encounter(rolls: str | None, auto: bool, auto_enemy: bool, **fields: str | None) -> None:
    who = answerers(rolls, auto, enemy=auto_enemy, standing=_standing(fields))
    _play(quick.encounter(fields), who, encounter_result)


def _standing(fields: Mapping[str, str | None]) -> Standing:
    return frozenset(
        (topic, side)
        for side, ship in zip(SIDES, ("first", "second"), strict=True)
        for topic, flag in _SETTLED_BY.items()
        if fields.get(f"{ship}_{flag}")
    )


def _play(voyage: Voyage, who: Answerers, result: Callable[[Voyage], object]) -> None:
    with Writer.start(voyage, seed=seed()) as writer:
        rehearse(writer, who)
        sit(writer, who, writer.records())
        if wants_json():
            print_json(msgspec.to_builtins(result(writer.head().voyage)))
