"""Advice on a name or an attribute that Python does not know."""

import ast
import difflib
from collections.abc import Iterable, Mapping
from enum import EnumType
from types import ModuleType

from course.runner.advice.crash import UNKNOWN, Crash, attribute
from course.runner.advice.imports import KNOWN, import_for
from course.runner.postponing import POSTPONED
from course.wording import a_or_an, code, kind_of, look_alike

OF_RANDOM = {"random", "randint", "randrange", "choice", "rng"}
IN_OTHER_LANGUAGES = {"true": "True", "false": "False", "null": "None", "none": "None"}
OF_COLLECTIONS = {
    "list": "To add to a list use `append`, and to count it use `len(...)`.",
    "set": "To add to a set use `add`, and to count it use `len(...)`.",
    "tuple": "A plain tuple never changes, and its parts have no names: `a, b = pair` unpacks one.",
}


def unknown_name(name: str, crash: Crash, homes: Mapping[str, str]) -> str:
    """Return advice on a `NameError`."""
    frame = crash.frame
    if name == "self":
        return "Only a method has `self`, and only if its `def` names it: `def name(self, ...)`."
    if name in IN_OTHER_LANGUAGES:
        return f"Python writes that as `{IN_OTHER_LANGUAGES[name]}`."
    if name in OF_RANDOM and "world" in frame.f_code.co_varnames:
        return "All chance comes from `world.rng`, which has `randint`, `choice` and the rest."
    for node in crash.tree.body:
        if crash.function is None and getattr(node, "name", None) == name:
            return f"Python reads a file from the top, and `{name}` is defined only further down."

    is_called = any(getattr(node, "func", None) is crash.node for node in crash.around)
    # A small name that is not called is more likely a variable that was never set.
    importable = name in KNOWN or not name.islower() or is_called
    if importable and (needed := import_for(name, frame.f_globals["__name__"], homes)):
        return f"This file does not import `{name}` yet. Add this line at its top:\n\n  {needed}"
    in_sight = {**frame.f_globals, **frame.f_locals}
    owners = [
        f"`{owner}.{name}`"
        for owner, thing in in_sight.items()
        if (owner in frame.f_locals or isinstance(thing, EnumType | ModuleType))
        and owner.isidentifier()
        and name in dir(thing)
    ]
    if owners:
        return f"Python does not know `{name}` by itself. Did you mean {' or '.join(owners[:3])}?"
    known = [*frame.f_code.co_varnames, *in_sight, *frame.f_builtins, *in_sight.get(POSTPONED, ())]
    if guess := did_you_mean(name, known):
        return guess
    for key, postponed in in_sight.get(POSTPONED, {}).items():
        if key.startswith("*") and postponed.outsider:
            return (
                f"Is `{name}` from `{postponed.outsider}`, which is not part of the course or of "
                "every Python? Your code has to run on other computers too, so write it without."
            )
    return (
        f"No line in reach of this one gives `{name}` a value. A variable of one function cannot "
        "be seen from another."
    )


def unset_variable(crash: Crash) -> str:
    """Return advice on an `UnboundLocalError`."""
    if not isinstance(crash.node, ast.Name):
        return "A variable is read before any line has given it a value."
    name, frame = crash.node.id, crash.frame
    outside = frame.f_globals.get(name, frame.f_builtins.get(name, UNKNOWN))
    is_imported = name in frame.f_globals.get(POSTPONED, ())
    if outside is UNKNOWN and not is_imported:
        return (
            f"`{name}` is read before any line has given it a value. Is the line that sets it "
            "further down, or in an `if` or a loop that did not run this time?"
        )
    hides = (
        f"This function assigns to `{name}`, which makes it a new variable of the function's own"
    )
    if is_imported or callable(outside):
        return f"{hides} and hides the `{name}` outside it. Give your variable another name."
    return (
        f"{hides} and hides the global `{name}` outside it. Work in a variable with another name. "
        f"(`global {name}` would change the outer one, and the change would last into every later "
        "call. What has to last belongs in the world or the tank.)"
    )


def unknown_attribute(owner: ast.expr | None, thing: object, name: str) -> str:
    """Return advice on an `AttributeError`, which came of reading or setting `owner.name`."""
    subject = code(owner) if owner else "The thing before the dot"
    is_record = hasattr(type(thing), "_fields")
    inherited = dir(tuple) if is_record else []
    known = [each for each in dir(thing) if not each.startswith("_") and each not in inherited]
    if guess := did_you_mean(name, known + ["_replace"] * is_record):
        return guess
    if isinstance(thing, ModuleType):
        return f"That module has nothing called `{name}`."
    if type(thing).__name__ in OF_COLLECTIONS:
        return f"{subject} is {kind_of(thing)}. {OF_COLLECTIONS[type(thing).__name__]}"
    is_enum = isinstance(thing, EnumType)
    if not (thing if is_enum else type(thing)).__module__.startswith("game.") or not known:
        return f"{subject} is {kind_of(thing)}, which has no `{name}`."
    if is_enum:
        return f"{subject} has only these: {', '.join(known)}."
    inside = [each for each in ("box", "kind", "gun") if name in dir(attribute(thing, each))]
    if owner and inside:
        return f"Did you mean {code(ast.Attribute(ast.Attribute(owner, inside[0]), name))}?"
    kind = a_or_an(type(thing).__name__)
    return f"{subject} is {kind}, which has only these: {', '.join(known)}."


def did_you_mean(name: str, known: Iterable[str]) -> str | None:
    """Return a guess at a misspelt name, if one of the known ones is close."""
    others = set(known) - {name}
    close = sorted(each for each in others if each.lower() == name.lower())
    close = close or difflib.get_close_matches(name, others, n=1, cutoff=0.75)
    guess = f"Python does not know `{name}`. Did you mean `{close[0]}`?" if close else None
    # A student who names things in their own language needs no word on letters.
    return guess if close and not close[0].isascii() else look_alike(name) or guess
