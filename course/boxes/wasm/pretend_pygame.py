"""What `import pygame` gives in the wasm box, where pygame cannot run.

It has pygame's names and numbers. A few classes are made by the judge's real pygame, and lent.
Everything else can be called, and does nothing.
"""

import json
import sys
from collections.abc import Sequence
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from course.boxes.wire.link import Link


class error(RuntimeError):
    """`pygame.error`."""

    __module__ = "pygame"


class Part(type):
    """A class or function of pygame's. As a class it can stand in an annotation, too."""

    link: Link
    full_name: str

    def __call__(cls, *args: Any, **kwargs: Any) -> Any:
        if "full_name" not in vars(cls):  # A subclass of the student's own.
            return super().__call__(*args, **kwargs)
        made = cls.link.call(None, cls.full_name, *args, **kwargs)
        return Nothing() if made is None else made

    def __instancecheck__(cls, thing: object) -> bool:
        kind = type(thing)
        return kind.__module__.startswith("pygame") and kind.__name__ == cls.__name__


class Nothing:
    """What a font, a clock or the like is here."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        pass

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return Nothing

    def __bool__(self) -> bool:
        return False


class PretendPygame(Loader):
    """Makes all of pygame's modules when the first is imported."""

    def __init__(self, link: Link) -> None:
        self._link = link

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        """Claim `pygame`."""
        return ModuleSpec(name, self, is_package=True) if name == "pygame" else None

    def exec_module(self, module: ModuleType) -> None:
        """Fill it and its modules with what the judge says that they have."""
        contents = json.loads(self._link.call(None, "names"))
        things: dict[str, Any] = {name: ModuleType(name) for name in contents}
        things["pygame"] = module
        sys.modules.update(things)
        things["pygame.error"] = error
        for home, names in contents.items():
            for first in names.values():
                if isinstance(first, str) and first not in things:
                    members = {"link": self._link, "full_name": first}
                    things[first] = Part(first.rpartition(".")[2], (Nothing,), members)
            vars(things[home]).update({key: things.get(each, each) for key, each in names.items()})
