"""Expect a refusal by its reason."""

from contextlib import contextmanager

import pytest

from cabestan.errors import CabestanError


@contextmanager
def refused(reason, **details):
    with pytest.raises(CabestanError) as caught:
        yield
    assert caught.value.reason == reason
    assert {key: caught.value.details.get(key) for key in details} == details
