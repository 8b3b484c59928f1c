"""`cabestan play`: a whole voyage, from a scenario or from where a campaign stands."""

from pathlib import Path

import click
import msgspec

from cabestan.api.results import voyage_result
from cabestan.campaign.facts import Record
from cabestan.campaign.writer import Writer
from cabestan.cli.command import command, print_json, seed, wants_json, whole
from cabestan.cli.console import say, warn
from cabestan.cli.playing.answerers import Answerers
from cabestan.cli.playing.sitting import answerers, enemy_option, play_options, rehearse, sit
from cabestan.cli.playing.transcript import latest
from cabestan.cli.saved import as_command, campaign_named
from cabestan.errors import StorageError
from cabestan.exchange import home
from cabestan.exchange.scenario import read_scenario
from cabestan.text.language import N_, _
from cabestan.text.refusals import explain

MAX_STEPS = 10**9


@command(
    "play",
    N_("Play a voyage. Give a scenario file, a campaign, or one of rome, new-france and caribbean."),
    "cabestan play caribbean",
    "cabestan play voyage.toml --auto --seed 7",
    "cabestan play friday.cabestan --auto-enemy",
)
@click.argument("source", metavar="SCENARIO|CAMPAIGN")
@play_options
@enemy_option
@click.option("--steps", metavar="N", type=whole(0, MAX_STEPS), help=N_("Stop after this many answers."))
def play(source: str, rolls: str | None, auto: bool, auto_enemy: bool, steps: int | None) -> None:
    who, path = answerers(rolls, auto, enemy=auto_enemy), campaign_named(source)
    with Writer.open(path, seed()) if path else _begin(source, who, steps) as writer:
        if path:
            rehearse(writer, who, steps)
        if wants_json():
            sit(writer, who, [], steps)
            print_json(msgspec.to_builtins(voyage_result(writer.head().voyage)))
            return
        try:
            sit(writer, who, _welcome(writer, new=not path), steps)
        except KeyboardInterrupt:
            say()
            _farewell(writer)
            raise
        _farewell(writer)


def _begin(source: str, who: Answerers, steps: int | None) -> Writer:
    """Play at the keyboard saves itself, if the data folder lets it."""
    voyage = read_scenario(source, tracks=who.attended)
    unsaved = Writer.start(voyage, seed=seed())
    try:
        rehearse(unsaved, who, steps)
        if not who.attended:
            return unsaved
        path = home.new_campaign_path(voyage.company.title or Path(source).stem)
        saved = Writer.start(voyage, path, unsaved.seed)
    except StorageError as error:
        warn(explain(error) + " " + _("This game will not be saved."))
        return unsaved
    unsaved.store.close()
    return saved


def _welcome(writer: Writer, *, new: bool) -> list[Record]:
    """Name the game, and give what to tell first: its opening, or the last things that happened."""
    head, path = writer.head(), writer.store.path
    company = head.voyage.company
    if company.title:
        say(company.title, bold=True)
    if company.summary and not head.step:
        say(company.summary)
    if new and path:
        say(_("Each step is saved in {file}", file=path), dim=True)
    return latest(writer)


def _farewell(writer: Writer) -> None:
    if not (path := writer.store.path):
        return
    if writer.head().voyage.finished:
        say()
        say(_("The voyage is over. To read its log: {command}", command=as_command("log", path)))
        say(_("To take back the last step: {command}", command=as_command("undo", path)))
        say(_("To add a crossing or a stay in port: {command}", command=as_command("gm", path)))
    else:
        say(_("Everything is saved. To go on: {command}", command=as_command("play", path)))
