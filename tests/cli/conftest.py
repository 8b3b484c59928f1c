import io
import json
import shlex
from typing import NamedTuple

import pytest

from cabestan.cli import main

VOYAGE = """
title = "To Québec"

[ship]
name = "Swallow"
manoeuvrability = 6
health = 40

[[crew]]
name = "Isabeau"
environment = "4D"
navigation = "5D"
wits = 7
navigation_die = "d12"
character_points = 1
fate_points = 1

[[crossings]]
from = "Avalon"
to = "Thule"
duration = "20 days"
difficulty = 7

[[crossings.events]]
kind = "sail"
day = 5
time = "16:00"
note = "She flies false colours."

[crossings.events.ship]
name = "Viper"
health = 9
wits = 8
navigation_die = "d10"

[[crossings.events]]
kind = "storm"
day = 9
"""


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Run a command line in a folder that holds only `voyage.toml`. `typed` is piped unless `terminal`."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "voyage.toml").write_text(VOYAGE, encoding="utf-8")

    def run(line, typed=(), terminal=False):
        keys = (Terminal if terminal else io.StringIO)("".join(f"{each}\n" for each in typed))
        monkeypatch.setattr("sys.stdin", keys)
        return Run(main(shlex.split(line)), *capsys.readouterr())

    return run


@pytest.fixture
def campaign(run):
    """`game.cabestan`, at the first ask of `voyage.toml`. Gives a way to read its status."""
    assert run("new game.cabestan --from voyage.toml").status == 0
    return lambda: run("status game.cabestan --json").json
