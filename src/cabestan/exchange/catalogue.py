"""Ships and characters that can be picked by name: the built-in types, and those on the GM's shelf."""

import tomllib
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any

from msgspec import Struct

from cabestan.dice.notation import read_modifier
from cabestan.dice.words import fold, nearest, read_word
from cabestan.errors import Malformed
from cabestan.rules.sheets import Character, Ship
from cabestan.text.language import LANGUAGES, language

CONTENT = Path(__file__).with_name("content")


class ShipType(Struct, frozen=True):
    key: str
    name: str
    about: str
    ship: Ship


@cache
def _entries() -> dict[str, dict[str, Any]]:
    return tomllib.loads((CONTENT / "ships.toml").read_text(encoding="utf-8"))


def ship_types() -> tuple[ShipType, ...]:
    """The built-in types, in the language spoken."""
    return tuple(map(_ship_type, _entries()))


def known_ships() -> dict[str, Ship]:
    """Every ship on offer, under the word that picks it. The GM's own come first."""
    return {ship.name: ship for ship in _shelved_ships()} | {each.key: each.ship for each in ship_types()}


def known_characters() -> dict[str, Character]:
    from cabestan.exchange.shelf import Shelf  # Late, since the shelf's tables are read with these sheets.

    return {character.name: character for character in Shelf().characters()}


def find_ship(text: str) -> Ship:
    """A ship of the GM's wins over a built-in type of the same name."""
    shelved = {ship.name: ship for ship in _shelved_ships()}
    if own := _called(text, shelved):
        return shelved[own]
    names = {key: [entry[lang] for lang in LANGUAGES] for key, entry in _entries().items()}
    try:
        return _ship_type(read_word(text, names)).ship
    except Malformed as error:
        close = nearest(text, shelved) or error.details["nearest"]
        types = tuple(each.name for each in ship_types())
        raise Malformed("unknown_ship", value=text, nearest=close, choices=types) from None


def shelved_character(text: str) -> Character | None:
    shelved = known_characters()
    return shelved.get(_called(text, shelved))


def find_character(text: str) -> Character:
    if not (found := shelved_character(text)):
        raise Malformed("unknown_character", value=text, nearest=nearest(text, known_characters()))
    return found


def _called(text: str, shelved: dict[str, Ship] | dict[str, Character]) -> str:
    wanted = fold(text)
    return text if text in shelved else next((name for name in shelved if fold(name) == wanted), "")


def _shelved_ships() -> tuple[Ship, ...]:
    from cabestan.exchange.shelf import Shelf

    return tuple(Shelf().ships())


def _ship_type(key: str) -> ShipType:
    entry = _entries()[key]
    name, health = entry[language()], entry["health"]
    handling, power = read_modifier(entry["handling"]), Fraction(entry["power"])
    ship = Ship(name, key, handling, entry["manoeuvrability"], health, health, power)
    return ShipType(key, name, entry["about"][language()], ship)
