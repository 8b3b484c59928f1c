"""What is wrong with a sheet, a scenario, a quick game or a ruling's form."""

from cabestan.text.language import N_

MESSAGES = {
    "unknown_key": N_("The key “{value}” has no meaning here. The keys are: {choices}."),
    "key_twice": N_("“{first}” and “{second}” give the same thing. Keep only one."),
    "missing_key": N_("A value is needed, such as “{example}”."),
    "table_wanted": N_("Keys and their values are wanted here, under a heading such as [ship] or [[crew]]."),
    "one_value_wanted": N_("One value is wanted here, not a list or a table. Remove the brackets."),
    "not_a_pair": N_(
        "“{value}” is not a key with its value. Write key=value, such as wits=8 or gun_range=3."
    ),
    "not_a_skill": N_(
        "“{value}” is not a skill with its code. Write, for example: Climbing 4D; Swimming 3D+1."
    ),
    "unknown_ship": N_("No ship is called “{value}”. Give one that you imported, or a type: {choices}."),
    "unknown_character": N_(
        "No imported character is called “{value}”. Import your crew table first, or write out the sheet."
    ),
    "unknown_order": N_(
        "“{value}” is not an order. Give a split such as 6/4, best, board, flee, or a temperament:"
        " cautious, bold, boarder."
    ),
    "illegal_split": N_("A d{die} cannot be split as {value}. Give attack/defence among: {choices}."),
    "shift_out_of_reach": N_(
        "A shift of {value} is more than this crew can afford, since no roll may fall under 1D or pass 100D."
        " Give one from {low} (safety) to {high} (speed)."
    ),
    "beyond_gun_range": N_(
        "At {value} miles the ships are beyond gun range. Give a distance of {limit} at most, or play a"
        " chase."
    ),
    "battle_out_of_sight": N_(
        "At {value} miles the ships cannot see each other in this weather. Give a distance of {limit} at"
        " most."
    ),
    "route_needed": N_(
        "A crossing needs a duration and a difficulty, such as 10 days and 7, or else two ports and a month"
        " to look them up."
    ),
    "season_needed": N_(
        "The figure depends on the season ({choices}). Give the crossing a month or a season, such as month"
        " = 7."
    ),
    "season_not_listed": N_(
        "None of these seasons covers the crossing's date: {choices}. Add one, or give the crossing one of"
        " them as its season."
    ),
    "role_held_twice": N_(
        "{first} and {second} both have the role “{role}”. A role has one holder: take it off one sheet."
    ),
    "scenario_without_crew": N_(
        'There is no crew. Add a [[crew]] section, with at least a line such as name = "Isabeau".'
    ),
    "scenario_without_crossing": N_(
        'There is no crossing. Add a [[crossings]] section, with lines such as duration = "10 days" and'
        " difficulty = 7."
    ),
    "unknown_scenario": N_(
        "No file and no built-in scenario is called “{value}”. Give a .toml file, or one of: {choices}."
    ),
    "not_a_scenario": N_(
        "This is not a scenario: its brackets or its numbers run on too long. Give a TOML file."
    ),
    "toml_syntax": N_(
        "This cannot be read: {text}. A line is a heading such as [[crew]], or a key and its value such as"
        ' name = "Isabeau".'
    ),
    "toml_unquoted": N_("Anything but a plain number goes between quotes. Write: {fix}"),
    "toml_unclosed": N_(
        'A quote or a bracket is left open: {text}. Close it, or put a text of several lines between """'
        ' and """.'
    ),
    "toml_backslash": N_("A backslash between double quotes must be written twice: {text}"),
    "toml_twice": N_(
        "This is given twice: {text}. Remove one, or open each character, crossing and event with its own"
        " heading in double brackets, such as [[crew]]."
    ),
    "no_data_folder": N_(
        "The data folder {folder} cannot be created. Set CABESTAN_HOME to a folder in which you can write."
    ),
    "unknown_ruling": N_("No ruling is called “{value}”. The rulings are: {choices}."),
    "words_left_over": N_(
        "There is no field left for “{value}”. Put a value of several words between double quotes."
    ),
    "off_the_chart": N_(
        "The ship's position is not on the chart, so the way cannot be reckoned. Give a duration, such as 3"
        " days."
    ),
    "no_leg_to_come": N_("No leg is planned after this one."),
    "nothing_planned": N_("No event is planned. Give a sail, a storm or an event a day to plan one."),
    "no_repair_needed": N_("The ship needs no repair."),
    "figures_shown": N_("The players already see that ship's figures."),
    "figures_hidden": N_("That ship's figures are already hidden from the players."),
}
