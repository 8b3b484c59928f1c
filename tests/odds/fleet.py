"""Ships and crews in as few figures as the odds need."""

from fractions import Fraction

from cabestan.dice.codes import Code
from cabestan.dice.pools import Pool
from cabestan.rules.crossing import Watch
from cabestan.rules.encounter import Combatant, Encounter, Hand
from cabestan.rules.sheets import Character


def ship(base, die, health=20, power=1):
    """`base` is manoeuvrability + wits."""
    lookout = Hand("Lookout", Pool.single(8, 6))
    return Combatant(
        "Ship", "Captain", base // 2, base - base // 2, die, health, health, Fraction(power), lookout
    )


def meeting(first, second, distance=1, weather="clear"):
    return Encounter((first, second), weather, distance)


def example(health):
    """The two ships of the source's example."""
    return meeting(ship(13, 10, health), ship(12, 12, health))


def watch(environment=12, navigation=15, charts=0, handling=0):
    """In pips. The defaults are the source's example."""
    skills = ("environment", Code(environment)), ("navigation", Code(navigation))
    return Watch((Character("Marcus", skills=skills),), Code(charts), Code(handling))
