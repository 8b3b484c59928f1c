"""The GM's rulings as forms, and from the fields of a form to the ruling itself."""

from collections.abc import Mapping

from cabestan.campaign.rulings import AnyRuling
from cabestan.campaign.voyage import Voyage
from cabestan.exchange.fields import Fields, read_among
from cabestan.exchange.rulings import aboard, agenda, course, scene
from cabestan.exchange.rulings.form import Field, Form, Option
from cabestan.exchange.rulings.line import fields_from_line

__all__ = ["FORMS", "Field", "Form", "Option", "fields_from_line", "find_form", "read_ruling"]

FORMS = {form.name: form for form in (*agenda.FORMS, *scene.FORMS, *aboard.FORMS, *course.FORMS)}


def find_form(word: str) -> Form:
    """By its French or English name."""
    return FORMS[read_among(word, {name: form.aliases for name, form in FORMS.items()}, "unknown_ruling")]


def read_ruling(name: str, fields: Mapping[str, object], voyage: Voyage) -> AnyRuling:
    """What is left out keeps its current value, or takes its usual one."""
    form = find_form(name)
    return form.read(Fields(fields, form.keys(voyage)), voyage)
