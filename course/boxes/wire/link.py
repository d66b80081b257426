"""Calls between the judge and a box, in both directions and one inside another.

A message is one line of JSON, `[verb, packet]`, and the two sides take turns. The packet's values:

    call     a target, a method's name, the keywords' names, and the arguments
    begin    the same, for a call that can reach nothing of the calls before it
    return   the result
    raise    the exception

The target is something that the other side has lent, or None for that side itself.
"""

import builtins
import json
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any

from course.boxes.wire.mirror import Mirror
from course.boxes.wire.vocabulary import Vocabulary

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Stopped(BaseException):
    """Stands in for an exception that the other side need not understand, only pass back."""


class Link(ABC):
    """One side. `exchange` sends a line, and returns the next line from the other side."""

    def __init__(self, exchange: Callable[[str], str], vocabulary: Vocabulary, side: str) -> None:
        self.mirror = Mirror(vocabulary, side, self.lend, self.borrow)
        self._exchange = exchange
        self._depth = 0

    @abstractmethod
    def lend(self, thing: Any) -> list[Any]:
        """Describe something that is no plain value, and stays on this side."""

    @abstractmethod
    def borrow(self, parts: list[Any]) -> Any:
        """Return a stand-in for something that the other side has described."""

    @abstractmethod
    def answer(self, target: Any, method: str, args: list[Any], kwargs: dict[str, Any]) -> Any:
        """Carry out a call from the other side."""

    @abstractmethod
    def unreadable(self, error: Exception) -> tuple[str, list[Any]]:
        """Deal with a message that could not be read."""

    def call(self, target: Any, method: str, /, *args: Any, **kwargs: Any) -> Any:
        """Call something on the other side, and serve that side's calls until it returns."""
        # A checker often passes one world again and again. Walking it each time would be slow.
        is_fresh = not self._depth and not self.mirror.is_watching(args)
        if is_fresh:
            self.mirror.stop_watching()
        values = [target, method, sys.intern(" ".join(kwargs)), *args, *kwargs.values()]
        message = self._write("begin" if is_fresh else "call", values)
        self._depth += 1
        try:
            while True:
                verb, values = self._read(self._exchange(message))
                if verb == "return":
                    return values[0]
                if verb == "raise":
                    raise values[0]
                message = self._serve(values)
        finally:
            self._depth -= 1

    def _serve(self, values: list[Any]) -> str:
        try:
            target, method, keywords, *rest = values
            split = len(rest) - len(keywords.split())
            kwargs = dict(zip(keywords.split(), rest[split:], strict=True))
            return self._write("return", [self.answer(target, method, rest[:split], kwargs)])
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            try:
                return self._write("raise", [error])
            except Exception:  # Something that the call could reach can no longer be sent.
                self.mirror.stop_watching()
                return self._write("raise", [error])

    def _write(self, verb: str, values: Sequence[Any]) -> str:
        return _encode([verb, self.mirror.pack(values)])

    def _read(self, message: str) -> tuple[str, list[Any]]:
        try:
            verb, packet = json.loads(message)
            if verb == "begin":
                self.mirror.stop_watching()
            values = self.mirror.unpack(packet)
            if not values or (verb == "raise" and not isinstance(values[0], BaseException)):
                raise ValueError("nothing to return or raise")
        except Exception as error:
            return self.unreadable(error)
        return verb, values


def exception_parts(error: BaseException) -> list[Any]:
    """Describe an exception. Only an ordinary one shows its kind and its words."""
    known = _exceptions()
    name = next((kind.__name__ for kind in type(error).__mro__ if kind in known.values()), "")
    words = [each if type(each) in (str, int) else _Shown.of(each) for each in error.args[:2]]
    return ["exception", name, *words] if name else ["exception", ""]


def exception_from(name: str, *words: Any) -> BaseException:
    """Undo `exception_parts`."""
    kind = _exceptions().get(name, Stopped)
    error = kind.__new__(kind)
    error.args = tuple(_Shown(*each) if type(each) is tuple else each for each in words)
    return error


class _Shown:
    """An exception's argument, such as a missing key, of which only the looks cross."""

    def __init__(self, text: str) -> None:
        self._text = str(text)

    def __repr__(self) -> str:
        return self._text

    @staticmethod
    def of(value: object) -> tuple[str]:
        return (repr(value)[:200],)


_BUILT_IN: dict[str, type[BaseException]] = {
    name: kind
    for name, kind in vars(builtins).items()
    if isinstance(kind, type)
    and issubclass(kind, Exception)
    and not issubclass(kind, UnicodeError | ExceptionGroup | StopIteration)
}


def _exceptions() -> dict[str, type[BaseException]]:
    pygame = sys.modules.get("pygame")
    return _BUILT_IN | {"error": pygame.error} if pygame else _BUILT_IN
