"""Why a form of the harbour could not be taken."""

from cabestan.text.language import N_

MESSAGES = {
    "no_file_sent": N_("No file was chosen, or it is empty. Choose one such as voyage.toml."),
    "no_table_sent": N_("Choose a file such as routes.xlsx, or paste some rows with their titles."),
}
