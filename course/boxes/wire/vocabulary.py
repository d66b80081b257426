"""The classes and constants that both sides of a box know by name, such as `Tank` and `BRICK`."""

from collections.abc import Iterable
from functools import cache
from importlib import import_module
from types import NoneType
from typing import Any

from course.boxes.wire import pygames
from course.runner.shared import things_in
from course.runner.values import BUILT_IN, Form, form_of, is_data, name_of

OF_PYTHON = {name_of(kind): kind for kind in (int, float, NoneType)}
"""These are needed only to describe a function's parameters."""


class Vocabulary:
    """Both sides make it from the same modules. A name is only ever looked up in this."""

    def __init__(self, modules: Iterable[str], with_pygame: bool) -> None:
        self.things: dict[str, Any] = dict(OF_PYTHON)
        self.forms = {name_of(kind): form for kind, form in BUILT_IN.items()}
        if with_pygame:
            self.forms |= pygames.forms()
        for module in modules:
            things, forms = known_in(module)
            self.things |= things
            self.forms |= forms
        self.names = {id(thing): name for name, thing in self.things.items()}
        self._found: dict[type, tuple[str, Form | None]] = {}

    def form_of(self, kind: type) -> tuple[str, Form | None]:
        """Return the name of the form in which a class's values cross, and the form if any."""
        if kind not in self._found:
            form = form_of(kind)
            name = name_of(form.kind if form else kind)
            self._found[kind] = name, self.forms.get(name)
        return self._found[kind]


@cache
def known_in(module: str) -> tuple[dict[str, Any], dict[str, Form]]:
    """Return a module's public constants, and the forms of its data classes."""
    things, forms = {}, {}
    for name, thing in things_in(import_module(module)):
        is_class = isinstance(thing, type)
        if name.startswith("_") or "._" in name or type(thing) is tuple:
            continue  # A private table may be a cache, and a plain tuple has no identity to keep.
        if not is_class or is_data(thing):
            things[f"{module}:{name}"] = thing
        if is_class and is_data(thing) and (form := form_of(thing)):
            forms[name_of(thing)] = form
    return things, forms
