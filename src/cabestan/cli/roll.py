"""`cabestan roll`: a handful of dice, outside any game."""

import click

from cabestan.campaign import autoplay
from cabestan.cli.command import Read, command, digital_dice, print_json, wants_json
from cabestan.cli.console import say
from cabestan.cli.flags import flags
from cabestan.cli.playing.answerers import read_rolls, warn_of_unused
from cabestan.dice.notation import read_pool
from cabestan.dice.physical import read_throw
from cabestan.dice.words import read_word
from cabestan.errors import located
from cabestan.rules.vocabulary import WILD_DIE_WORDS
from cabestan.text import figures, names
from cabestan.text.language import N_, _


@command(
    "roll",
    N_("Roll dice. Give a D6 code such as 4D+2, or a score and one die such as 8+d10."),
    "cabestan roll 4D+2",
    'cabestan roll 4D+2 --wild-die explode --rolls "6+3 2 5 1"',
    "cabestan roll 8+d10",
)
@click.argument("dice", nargs=-1, required=True, metavar="DICE")
@flags("wild_die")
@click.option(
    "--rolls", metavar="ROLLS", type=Read(read_rolls), help=N_("Dice rolled at the table, to add up.")
)
@click.option("--auto", is_flag=True, expose_value=False, hidden=True)
def roll(dice: tuple[str, ...], wild_die: str | None, rolls: list[str] | None) -> None:
    with located(key="wild_die"):
        wild = read_word(wild_die or "off", WILD_DIE_WORDS)
    pool = read_pool(" ".join(dice), wild)
    with located(key="rolls"):
        throw = read_throw(rolls[0], pool) if rolls else autoplay.roll(pool, digital_dice())
    if wants_json():
        shown = {"faces": throw.faces, "rerolls": throw.rerolls, "complication": throw.complication}
        print_json({"code": str(pool), "total": throw.total, **shown})
    else:
        say(names.labelled(str(pool), figures.throw_sum(throw)))
        if throw.complication:
            say(_("A 1 on the wild die: complication!"))
    warn_of_unused((rolls or [])[1:])
