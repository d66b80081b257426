"""Watch how a task uses pygame, wherever that task runs."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any


@contextmanager
def faking_pygame(code: Any, fakes: Mapping[str, object]) -> Iterator[None]:
    """Give the student's code these functions in place of pygame's, such as `mixer.init`."""
    runner = code._trial.runner
    runner.fake(dict(fakes))
    try:
        yield
    finally:
        runner.fake({})
