"""The orders that a captain gives when nobody answers for the ship."""

from random import Random

from cabestan.campaign.plans import Conduct
from cabestan.rules import gunnery
from cabestan.rules.asks import Side
from cabestan.rules.encounter import Encounter
from cabestan.rules.ruleset import Ruleset


def order(rules: Ruleset, at: Encounter, side: Side, conduct: Conduct, rng: Random) -> str:
    """A standing split that the captain's die no longer allows gives way to the best."""
    splits = gunnery.splits(at.ships[side].die, rules.all_in)
    if conduct.tactic in (gunnery.BOARD, gunnery.FLEE, *map(str, splits)):
        return conduct.tactic
    return str(min(splits, key=lambda split: abs(split.attack - split.defence)))
