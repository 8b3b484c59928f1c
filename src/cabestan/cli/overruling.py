"""The GM's rulings as lines of text, for the `gm` command and for any prompt."""

from cabestan.campaign.facts import Record
from cabestan.campaign.voyage import Voyage
from cabestan.campaign.writer import Writer
from cabestan.cli.console import say, table
from cabestan.cli.playing.keyboard import read_line
from cabestan.dice.words import read_text
from cabestan.errors import Illegal, Malformed
from cabestan.exchange.rulings import FORMS, Field, Form, fields_from_line, find_form, read_ruling
from cabestan.text.language import _, language


def typed_name(form: Form) -> str:
    return (form.aliases[0] if language() == "fr" and form.aliases else form.name).replace(" ", "_")


def is_ruling(word: str) -> bool:
    try:
        find_form(word)
    except Malformed:
        return False
    return True


def overrule(writer: Writer, name: str, values: str, reason: str, *, asking: bool = False) -> list[Record]:
    """If `asking`, what the ruling needs and was not given is asked for, and an empty answer calls it off."""
    form, head = find_form(name), writer.head()
    fields = fields_from_line(form, values, head.voyage)
    reason = fields.pop("reason", reason)
    if asking:
        for field in form.fields(head.voyage):
            if field.required and not fields.get(field.name):
                if not (typed := read_line(f"  {field.label} [{_hint(field)}] > ")):
                    raise Illegal("ruling_called_off")
                fields[field.name] = typed
    return writer.overrule(lambda voyage: read_ruling(form.name, fields, voyage), read_text(reason))


def print_forms(voyage: Voyage) -> None:
    """Those that apply as play stands, each with an example."""
    forms = [form for form in FORMS.values() if form.applies(voyage)]
    table([(_example(form, voyage), form.label) for form in forms], (_("For example"), _("Ruling")))


def print_form(name: str, voyage: Voyage) -> None:
    form = find_form(name)
    say(form.label, margin="  ", bold=True)
    say(form.about, margin="  ")
    if form.applies(voyage):
        rows = [(f"{each.name}=", each.label, _hint(each)) for each in form.fields(voyage)]
        table(rows, margin="    ")
        say(_("For example: {command}", command=_example(form, voyage)), margin="  ")
    else:
        say(_("It does not apply just now."), margin="  ")


def _hint(field: Field) -> str:
    if field.kind == "choice":
        return " | ".join(option.value for option in field.choices)
    return _("yes") if field.kind == "flag" else field.example


def _example(form: Form, voyage: Voyage) -> str:
    def value(field: Field) -> str:
        text = field.example or next((option.value for option in field.choices), "")
        return f'"{text}"' if " " in text and field.kind != "prose" else text

    return " ".join([typed_name(form), *(value(field) for field in form.fields(voyage) if field.required)])
