"""pygame's values, as the judge handles them.

A box that has real pygame gets copies of events and surfaces. One that has none borrows the
judge's, and may use only the little of pygame that is listed here.
"""

import json
from collections.abc import Iterable
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any

from course.runner.values import Form, name_of

FORWARDED = ("Color", "Event", "FRect", "Rect", "Surface", "Vector2")
SURFACE = {
    *("blit", "copy", "fill", "get_at", "set_at", "subsurface", "convert", "convert_alpha"),
    *("width", "height", "size", "get_width", "get_height", "get_size", "get_rect", "get_frect"),
    *("get_flags", "get_bitsize", "get_alpha", "set_alpha", "get_colorkey", "set_colorkey"),
}
LARGEST = 2048
"""No number that a box hands to pygame is larger, so that no surface is huge."""


@cache
def forms() -> dict[str, Form]:
    """Return the forms in which pygame's values cross into and out of a box that has pygame."""
    import pygame

    def surface_parts(surface: pygame.Surface) -> list[Any]:
        return [*surface.size, pygame.image.tobytes(surface, "RGBA")]

    def make_surface(parts: list[Any]) -> pygame.Surface:
        keep_small(parts[:2])
        return pygame.image.frombytes(parts[2], (parts[0], parts[1]), "RGBA")

    def make_event(parts: list[Any]) -> pygame.Event:
        return pygame.Event(int(parts[0]), dict(parts[1]))

    both = (
        Form(pygame.Surface, surface_parts, make_surface),
        Form(pygame.Event, lambda event: [event.type, tuple(event.dict.items())], make_event),
    )
    return {name_of(form.kind): form for form in both}


def is_lendable(kind: type) -> bool:
    """Return whether a class is one of pygame's that a box may borrow objects of."""
    return kind.__module__.startswith("pygame") and kind.__name__ in FORWARDED


def shows(kind: type, name: str) -> bool:
    """Return whether a box may use this member of a borrowed object."""
    return is_lendable(kind) and (kind.__name__ != "Surface" or name in SURFACE)


def keep_small(values: Iterable[Any]) -> None:
    """Refuse numbers that could make pygame use a great deal of memory, or overflow."""
    for value in values:
        if isinstance(value, int | float) and not abs(value) <= LARGEST * 32:
            raise ValueError(f"{value} is too large")
        if isinstance(value, list | tuple) or is_lendable(type(value)):
            parts = value if hasattr(value, "__len__") else ()
            if not all(abs(part) <= LARGEST for part in parts if isinstance(part, int | float)):
                raise ValueError(f"{value} is too large")
            keep_small(part for part in parts if not isinstance(part, int | float))


def make(full_name: str, args: list[Any], kwargs: dict[str, Any]) -> Any:
    """Return a new object of pygame's for a box, or None if that is not among those forwarded."""
    name = full_name.removeprefix("pygame.")
    if name not in FORWARDED:
        return None
    keep_small([*args, *kwargs.values()])
    return getattr(import_module("pygame"), name)(*args, **kwargs)


@cache
def names() -> str:
    """List each module's numbers, and for anything else the first name that pygame has for it."""
    pygame = import_module("pygame")
    modules = {"pygame": pygame, "pygame.locals": import_module("pygame.locals")}
    for name, thing in vars(pygame).items():
        if isinstance(thing, ModuleType) and thing.__name__ == f"pygame.{name}":
            modules[thing.__name__] = thing
    first = {id(getattr(pygame, name)): f"pygame.{name}" for name in (*FORWARDED, "error")}
    first |= {id(module): name for name, module in modules.items()}
    return json.dumps(
        {
            home: {
                name: thing if type(thing) is int else first.setdefault(id(thing), f"{home}.{name}")
                for name, thing in vars(module).items()
                if not name.startswith("_")
            }
            for home, module in modules.items()
        }
    )
