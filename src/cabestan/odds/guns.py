"""What one ship's guns may do in one round, and what a ship may survive."""

from fractions import Fraction
from functools import lru_cache

import numpy as np
from msgspec.structs import replace

from cabestan.odds.spread import Floats, Ints, Spread, lead, spread
from cabestan.rules import gunnery
from cabestan.rules.encounter import Combatant

Ships = tuple[Combatant, Combatant]


def at_health(ship: Combatant, health: int) -> Combatant:
    return replace(ship, health=health)


def attack_lead(attacker: Combatant, order: str, target: Combatant, reply: str) -> Spread:
    """By how much the attack beats the defence. A ship that does not fire never does."""
    pools = gunnery.exchange(attacker, order, target, reply)
    return lead(*pools) if pools else Spread(0)


def damages(attack: Spread, power: Fraction) -> dict[int, float]:
    """The chance of each damage that an attack's lead can do."""
    found: dict[int, float] = {}
    for difference, weight in enumerate(attack.weights, attack.low):
        damage = damage_done(max(0, difference), power.numerator, power.denominator)
        found[damage] = found.get(damage, 0.0) + weight
    return found


@lru_cache(maxsize=4096)
def damage_done(difference: int, numerator: int, denominator: int) -> int:
    """The power comes as two integers, since hashing a fraction costs more than the cache saves."""
    return gunnery.damage(difference, Fraction(numerator, denominator))


def lowest_health(ship: Combatant) -> int:
    """The lowest at which the ship can still be fighting."""
    helm = ship.pool()
    return min(1, ship.health, ship.penalty - helm.fixed - helm.sides)


def holding(ship: Combatant, healths: Ints) -> Floats:
    """The chance of fighting on after a hit that leaves each of `healths`."""
    helm = spread(at_health(ship, 1).pool())
    return np.array([1.0 if health > 0 else helm.at_least(-health) for health in healths.tolist()])
