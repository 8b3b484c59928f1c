"""Questions that the exact odds cannot answer."""

from cabestan.text.language import N_

MESSAGES = {
    "odds_of_too_many_legs": N_(
        "Your tables make this {count} crossings, too many to work out together. Ask for the odds as far as"
        " a port on the way."
    ),
    "odds_of_a_temperament": N_(
        "“{value}” is a temperament, whose orders change as the battle goes. Give a standing order such as"
        " 6/4, best, board or flee, or put the ship in a scenario for “cabestan odds scenario”."
    ),
}
