"""`cabestan roll`: a handful of dice, outside any game."""

import click
import msgspec

from cabestan.api.rolls import as_roll, read_dice
from cabestan.campaign import autoplay
from cabestan.cli.command import SIGNED_VALUES, Read, command, digital_dice, print_json, wants_json
from cabestan.cli.console import say
from cabestan.cli.flags import flags
from cabestan.cli.playing.answerers import read_rolls, warn_of_unused
from cabestan.dice.physical import read_throw
from cabestan.errors import located
from cabestan.text import figures, names
from cabestan.text.language import N_, _


@command(
    "roll",
    N_("Roll dice. Give a D6 code such as 4D+2, or a score and one die such as 8+d10."),
    "cabestan roll 4D+2",
    'cabestan roll 4D+2 --wild-die explode --rolls "6+3 2 5 1"',
    "cabestan roll 8+d10",
    context_settings=SIGNED_VALUES,
)
@click.argument("dice", nargs=-1, required=True, metavar="DICE")
@flags("wild_die")
@click.option(
    "--rolls", metavar="ROLLS", type=Read(read_rolls), help=N_("Dice rolled at the table, to add up.")
)
@click.option("--auto", is_flag=True, expose_value=False, hidden=True)
def roll(dice: tuple[str, ...], wild_die: str | None, rolls: list[str] | None) -> None:
    pool = read_dice(" ".join(dice), wild_die or "off")
    with located(key="rolls"):
        throw = read_throw(rolls[0], pool) if rolls else autoplay.roll(pool, digital_dice())
    if wants_json():
        print_json(msgspec.to_builtins(as_roll(throw)))
    else:
        say(names.labelled(str(pool), figures.throw_sum(throw)))
        if throw.complication:
            say(_("A 1 on the wild die: complication!"))
    warn_of_unused((rolls or [])[1:])
